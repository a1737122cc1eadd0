//! `export`: a picture of a run, or the mazes as clean input.

use super::input::{Input, case_index, pick_case};
use super::values::{judges, themes};
use super::{progress_bar, tell};
use crate::export::{Subject, gif, svg};
use crate::judge::Judge;
use crate::scene::{DARK, Story, Theme};
use crate::search::Minute;
use crate::source::{Source, name_of, save};
use anyhow::{Result, bail, ensure};
use std::io::{self, BufWriter, Write};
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
    #[arg(long, value_name = "NAME", env = "FIREMAZE_THEME", hide_env_values = true, value_parser = themes(), default_value = DARK.name)]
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
    let input = args.input.path.as_deref().filter(|&path| path != "-").unwrap_or(Path::new("/dev/stdin"));
    let is_input = output.canonicalize().is_ok_and(|output| input.canonicalize().is_ok_and(|input| input == output));
    ensure!(!is_input, "{name} is the input, and export never writes over that\nhelp: choose another name");
    match format {
        Format::Text if output == "-" => {
            write_text(&mut BufWriter::new(io::stdout().lock()), args, &source, &text_cases(args, &source)?)
        }
        Format::Text => text_cases(args, &source)
            .and_then(|cases| save::replace(output, |file| write_text(file, args, &source, &cases))),
        Format::Gif | Format::Svg => write_picture(args, &source, format),
    }
}

fn text_cases(args: &Args, source: &Source) -> Result<std::ops::Range<usize>> {
    let cases = args
        .case
        .map(|case| case_index(source, case))
        .transpose()?
        .map_or(0..source.document.cases(), |case| case..case + 1);
    let judge = args.judge.filter(|judge| !judge.has_count() && cases.len() > 1);
    judge.map_or(Ok(cases), |judge| {
        bail!("an input for {} holds one case, and {} has more\nhelp: pick one with --case N", judge.name, source.name)
    })
}

fn write_text(out: &mut dyn Write, args: &Args, source: &Source, cases: &std::ops::Range<usize>) -> Result<()> {
    let own = source.document.judge();
    let judge = args.judge.unwrap_or(Judge::writing(own.symbols, own.has_count() || cases.len() > 1));
    out.write_all(judge.count_line(cases.len()).as_bytes())?;
    for case in cases.clone() {
        out.write_all(judge.symbols.write(&source.document.maze(case)).as_bytes())?;
    }
    Ok(out.flush()?)
}

fn write_picture(args: &Args, source: &Source, format: Format) -> Result<()> {
    let (document, case) = (&source.document, pick_case(source, args.case)?);
    let story = Story::new(document.maze(case));
    let file = source.short_name();
    let title = if document.cases() > 1 {
        format!("case {}/{} of {file}", case + 1, document.cases())
    } else {
        file.to_owned()
    };
    let mut subject =
        Subject { story: &story, theme: args.theme, title, caption: document.caption(case).scene, times: args.times };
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
                args.at.unwrap_or(usize::MAX).min(story.last_minute() as usize) as Minute,
            )?);
        }
        let bar = progress_bar().with_message("drawing frames");
        gif::write(out, &subject, |done, all| {
            bar.set_length(all);
            bar.set_position(done);
        })
    })
}
