//! `export`: a picture of a run, or the mazes as clean input.

use super::input::{Input, case_index, pick_case};
use super::stderr::{progress_bar, tell, warn_of_limits};
use super::values::{judges, theme_variable, themes};
use crate::export::{Subject, gif, svg};
use crate::judge::Judge;
use crate::scene::{DARK, History, Theme};
use crate::search::Minute;
use crate::source::{Source, name_of, save};
use anyhow::{Result, bail, ensure};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

/// Write a GIF, an SVG, or clean input
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  firemaze export warehouse -o run.gif\n  firemaze export two-doors --at 0 --theme mono -o worksheet.svg"
)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// FILE.gif for the run, FILE.svg for one minute, FILE.txt or - for the mazes
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Only this case [default: the first in a picture, all in text]
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
    /// The minute of an SVG [default: the last]
    #[arg(long, value_name = "MINUTE")]
    at: Option<usize>,
    /// Write each side's minutes on the tiles of an SVG
    #[arg(long)]
    times: bool,
    /// The colours of a picture
    #[arg(long, value_name = "NAME", env = theme_variable(), hide_env_values = true, value_parser = themes(), default_value = DARK.name)]
    theme: &'static Theme,
    /// The format of the text [default: the input's]
    #[arg(long, value_name = "NAME", value_parser = judges())]
    judge: Option<&'static Judge>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Gif,
    Svg,
    Text,
}

pub fn run(args: &Args) -> Result<()> {
    let (output, name) = (&*args.output, name_of(&args.output));
    let format = match output.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
        Some("gif") => Format::Gif,
        Some("svg") => Format::Svg,
        Some("txt" | "in") => Format::Text,
        _ if output == "-" => Format::Text,
        _ => bail!("cannot tell the format of {name}\nhelp: end the name in .gif, .svg or .txt, or use - for text"),
    };
    ensure!(
        format == Format::Svg || args.at.is_none() && !args.times,
        "--at and --times are for .svg, and {name} is not one"
    );
    ensure!(format == Format::Text || args.judge.is_none(), "--judge is for .txt or -, and {name} is a picture");
    let source = args.input.open()?;
    // With no argument, the input is whatever file standard input was redirected from.
    let named_input = args.input.path.as_deref().filter(|&path| path != "-");
    let input = named_input.unwrap_or(Path::new("/dev/stdin"));
    let is_input = output.canonicalize().is_ok_and(|output| input.canonicalize().is_ok_and(|input| input == output));
    let refusal = format!("{name} is the input, and export never writes over that\nhelp: choose another name");
    ensure!(!is_input, refusal);
    if format != Format::Text {
        return write_picture(args, &source, format);
    }
    let text = clean_text(args, &source)?;
    if output == "-" {
        return Ok(io::stdout().write_all(text.as_bytes())?);
    }
    // A pipe does not say which file it came from, but that file holds the same text.
    let holds_input = || Source::from_file(output).is_ok_and(|old| old.document.text() == source.document.text());
    ensure!(named_input.is_some() || text == source.document.text() || !output.is_file() || !holds_input(), refusal);
    save::replace(output, |file| Ok(file.write_all(text.as_bytes())?))
}

fn clean_text(args: &Args, source: &Source) -> Result<String> {
    let (document, only) = (&source.document, args.case.map(|case| case_index(source, case)).transpose()?);
    let cases = only.map_or(0..document.cases(), |case| case..case + 1);
    if let Some(judge) = args.judge {
        ensure!(
            judge.has_count() || cases.len() == 1,
            "an input for {} holds one case, and {} has more\nhelp: pick one with --case N",
            judge.name,
            source.name
        );
        warn_of_limits(judge, cases.clone().map(|case| document.size(case)));
    }
    let own = document.judge();
    let judge = args.judge.unwrap_or(Judge::writing(own.symbols, own.has_count() || cases.len() > 1));
    let mut text = judge.count_line(cases.len());
    for case in cases {
        let maze = document.maze(case);
        if !judge.symbols.can_write(&maze) {
            let (case, objection) = (case + 1, judge.objection(&maze).unwrap_or_default());
            bail!("case {case} of {} {objection}\nhelp: leave out --judge, or pick another", source.name);
        }
        text += &judge.symbols.write(&maze);
    }
    Ok(text)
}

fn write_picture(args: &Args, source: &Source, format: Format) -> Result<()> {
    let (document, case) = (&source.document, pick_case(source, args.case)?);
    let history = History::of(document.maze(case));
    let file = source.short_name();
    let title = if document.cases() > 1 {
        format!("case {}/{} of {file}", case + 1, document.cases())
    } else {
        file.to_owned()
    };
    let mut subject = Subject {
        history: &history,
        theme: args.theme,
        title,
        caption: document.caption(case).scene,
        times: args.times,
    };
    if args.times && !subject.has_room_for_times() {
        tell(
            "warning: the maze is too large for numbers on its tiles, so they are left out; `firemaze show --times` prints them",
        );
        subject.times = false;
    }
    save::replace(&args.output, |out| {
        if format == Format::Svg {
            return Ok(svg::write(
                out,
                &subject,
                args.at.unwrap_or(usize::MAX).min(history.last_minute() as usize) as Minute,
            )?);
        }
        let bar = progress_bar().with_message("drawing frames");
        gif::write(out, &subject, |done, all| {
            bar.set_length(all);
            bar.set_position(done);
        })
    })
}
