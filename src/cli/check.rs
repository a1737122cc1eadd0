//! `check`: find the smallest maze that breaks a program.

use super::input::open_with_warnings;
use super::values::{fresh_seed, judges, positive};
use super::{progress_bar, tell};
use crate::check::{Check, Examiner, Finding, Interrupted, Program, Summary, detect, quoted};
use crate::judge::{Judge, UVA};
use crate::maze::Maze;
use crate::source::Source;
use crate::source::save::{create_numbered, numbered};
use crate::text::printable_lines;
use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

/// The exit status when the program fails.
const FOUND_FAILURE: u8 = 1;
const DEFAULT_TIME_LIMIT: f64 = 10.0;

/// Find the smallest maze that breaks your program
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  firemaze check -- ./a.out\n  firemaze check in.txt --judge waterloo -- python3 fire.py"
)]
pub struct Args {
    /// Check on these files, not on the built-in suite
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// The judge that the program is written for [default: found by trying]
    #[arg(long, value_name = "NAME", value_parser = judges())]
    judge: Option<&'static Judge>,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", value_parser = positive, default_value_t = DEFAULT_TIME_LIMIT)]
    time_limit: f64,
    /// The same seed tries the same mazes
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Where to save the failing input; a number is added if the file exists
    #[arg(long, value_name = "FILE", default_value = "failing.txt")]
    save: PathBuf,
    /// The program and its arguments. It reads standard input
    #[arg(value_name = "PROGRAM", last = true, required = true)]
    command: Vec<OsString>,
}

pub fn run(args: &Args) -> Result<u8> {
    let sources: Vec<Source> = args.inputs.iter().map(|input| open_with_warnings(input)).collect::<Result<_>>()?;
    let bar = progress_bar();
    let status = check(args, &sources, &bar);
    bar.finish_and_clear();
    status.or_else(|error| error.downcast().map(|Interrupted(status)| status))
}

fn check(args: &Args, sources: &[Source], bar: &ProgressBar) -> Result<u8> {
    // A closed pipe must not turn a failure into a quiet success, so it is ignored.
    let say = |text: &str| _ = bar.suspend(|| writeln!(io::stdout(), "{}", printable_lines(text)));
    let mut examiner = Examiner::new(
        Program::new(&args.command)?,
        args.judge.unwrap_or(UVA),
        Duration::from_secs_f64(args.time_limit),
    );
    if args.judge.is_none() {
        bar.set_message("finding its judge");
        let judge = detect(&mut examiner)?;
        examiner.judge = judge.unwrap_or(UVA);
        let why =
            if judge.is_some() { "the program understands its format" } else { "the program's own could not be told" };
        bar.suspend(|| tell(&format!("Judge: {} ({why}; --judge picks another).", examiner.judge.name)));
    }
    let progress = |what: &str, done: usize, all: usize| {
        bar.set_message(what.to_owned());
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    };
    let mut check = Check {
        examiner,
        seed: args.seed.unwrap_or_else(fresh_seed),
        progress: &progress,
        summary: Summary::default(),
    };
    let mut finding = None;
    for source in sources {
        if let Some((case, found)) = try_source(&mut check, source, bar)? {
            say(&format!("Case {} of {} fails.", case + 1, source.name));
            finding = Some(found);
            break;
        }
    }
    if sources.is_empty() {
        let last_saved = numbered(&args.save).take_while(|path| path.is_file()).last();
        if let Some(source) = last_saved.and_then(|path| Source::from_file(&path).ok()) {
            finding = try_source(&mut check, &source, bar)?.map(|(_, finding)| finding);
            say(&format!(
                "{}, the failure saved last time, {}.",
                source.name,
                if finding.is_some() { "still fails" } else { "now passes" }
            ));
        }
        finding = if finding.is_some() { finding } else { check.try_suite()? };
    }
    bar.finish_and_clear();
    let Some(finding) = finding else {
        ensure!(
            check.summary.mazes() > 0,
            "nothing was checked: no case is within the limits of {}",
            check.examiner.judge.name
        );
        say(&check.summary.to_string());
        return Ok(0);
    };
    say(&finding.to_string());
    let saved = quoted(create_numbered(&args.save, &finding.input())?.as_os_str());
    let versus = finding.mistake().map(|mistake| format!(" --versus {}", mistake.name));
    say(&format!("Saved as {saved}. Watch it: firemaze {saved}{}", versus.unwrap_or_default()));
    say(&format!("Repeat this run: {}", repeat_command(args, &check)));
    Ok(FOUND_FAILURE)
}

/// Tries the cases of `source` that the judge allows. A failure comes with its case's index.
fn try_source(check: &mut Check<'_>, source: &Source, bar: &ProgressBar) -> Result<Option<(usize, Finding)>> {
    let (judge, document) = (check.examiner.judge, &source.document);
    let (allowed, too_large): (Vec<usize>, Vec<usize>) =
        (0..document.cases()).partition(|&case| judge.allows(document.size(case)));
    for case in too_large {
        let (name, size, side) = (&source.name, document.size(case), judge.largest_side);
        bar.suspend(|| {
            tell(&format!(
                "warning: case {} of {name} is skipped: it is {size}, and {} stops at {side}x{side}",
                case + 1,
                judge.name
            ))
        });
    }
    let mazes: Vec<Maze> = allowed.iter().map(|&case| document.maze(case)).collect();
    Ok(check.try_mazes(&source.name, &mazes, None)?.map(|finding| (allowed[finding.case], finding)))
}

fn repeat_command(args: &Args, check: &Check<'_>) -> String {
    let mut words = vec!["firemaze check".to_owned()];
    words.extend(args.inputs.iter().map(|input| quoted(input.as_os_str())));
    words.push(format!("--judge {} --seed {}", check.examiner.judge.name, check.seed));
    words.extend((args.time_limit != DEFAULT_TIME_LIMIT).then(|| format!("--time-limit {}", args.time_limit)));
    words.push("--".to_owned());
    words.extend(args.command.iter().map(|word| quoted(word)));
    words.join(" ")
}
