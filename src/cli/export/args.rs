//! The arguments of `export`.

use crate::cli::input::Input;
use crate::cli::program_spec::EntrantArgs;
use crate::cli::values::{screen_size, targets, theme_variable, themes};
use crate::judge::Target;
use crate::player::StartOptions;
use crate::scene::Theme;
use crate::source::name_of;
use anyhow::{Result, bail, ensure};
use ratatui::layout::Size;
use std::num::NonZeroUsize;
use std::path::PathBuf;

/// Write a picture, a web page or a worksheet, or the mazes as clean input
#[derive(clap::Args)]
#[command(after_help = "Examples:
  firemaze export warehouse -o run.gif
  firemaze export detour --versus dfs --theme light -o slide.png
  firemaze export lesson -o lesson.html
  firemaze export homework.txt --worksheet -o homework.html")]
#[command(mut_arg("at", |at| at.help("The minute of a picture [default: the last], or where a GIF or a page starts")))]
pub struct Args {
    #[command(flatten)]
    pub input: Input,
    /// FILE.png or .svg for one screen, .gif for the run, .html for a deck, .txt or - for the mazes
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Only this case [default: the first in a picture, all in HTML and text]
    #[arg(long, value_name = "N")]
    pub case: Option<NonZeroUsize>,
    #[command(flatten)]
    pub start_options: StartOptions,
    /// An answer key: the verdict, and each side's minutes on the tiles
    #[arg(long, conflicts_with_all = ["algorithm", "versus", "ask", "predict", "program_or_answers"])]
    pub times: bool,
    /// The size of the screen, in characters [default: what suits the maze]
    #[arg(long, value_name = "COLSxROWS", value_parser = screen_size)]
    pub size: Option<Size>,
    /// Only the maze
    #[arg(long)]
    pub bare: bool,
    /// HTML to print for students: numbered questions, a line for a name, and no answers
    #[arg(long, conflicts_with_all = ["key", "times", "program_or_answers"])]
    pub worksheet: bool,
    /// HTML to print for yourself: the answers to --worksheet
    #[arg(long, conflicts_with_all = ["times", "program_or_answers"])]
    pub key: bool,
    /// The colours [default: dark, and on a web page those of the reader's system]
    #[arg(long, value_name = "NAME", env = theme_variable(), hide_env_values = true, value_parser = themes())]
    pub theme: Option<&'static Theme>,
    /// The format of the text [default: the input's], or the judge that the program is written for
    #[arg(long, value_name = "NAME", value_parser = targets())]
    pub judge: Option<Target>,
    #[command(flatten)]
    pub program_spec: EntrantArgs,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Png,
    Svg,
    Gif,
    Html,
    Text,
}

impl Args {
    /// The format that the output's name asks for, if the other options go with it.
    pub(super) fn format(&self) -> Result<Format> {
        let name = name_of(&self.output);
        let format = match self
            .output
            .extension()
            .map(|ending| ending.to_string_lossy().to_lowercase())
            .as_deref()
        {
            Some("png") => Format::Png,
            Some("svg") => Format::Svg,
            Some("gif") => Format::Gif,
            Some("html") => Format::Html,
            Some("txt" | "in") => Format::Text,
            _ if self.output == *"-" => Format::Text,
            _ => bail!(
                "cannot tell the format of {name}\nhelp: end the name in .png, .svg, .gif, .html or .txt, or use - for text"
            ),
        };
        let has_program = self.program_spec.files().next().is_some();
        let shapes_picture = self.start_options != StartOptions::default()
            || self.size.is_some()
            || self.bare
            || has_program;
        ensure!(
            !self.times || matches!(format, Format::Png | Format::Svg),
            "--times is for .png and .svg, and {name} is neither"
        );
        ensure!(
            !(self.worksheet || self.key) || format == Format::Html,
            "--worksheet and --key are for .html, and {name} is not that\nhelp: a browser prints it, or saves it as PDF"
        );
        ensure!(
            format != Format::Text || !shapes_picture,
            "{name} is text, which takes only --case and --judge"
        );
        ensure!(
            !has_program || !self.start_options.picks_mode(),
            "a program takes the place of --algorithm, --versus and --predict\nhelp: leave out one or the other"
        );
        ensure!(
            format == Format::Text || self.judge.is_none() || has_program,
            "--judge is for text or for a program, and {name} is a picture with none"
        );
        Ok(format)
    }
}
