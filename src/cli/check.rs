//! `check`: find the smallest maze that breaks a program.

use super::input::open_with_warnings;
use super::stderr::{progress_bar, tell};
use super::values::{fresh_seed, judges, positive};
use crate::check::{
    Check, Examiner, Finding, Interrupted, Language, Shrinking, Stop, Submission, Summary, describe_misfit, detect,
    quoted,
};
use crate::judge::{Judge, UVA};
use crate::maze::Maze;
use crate::source::Source;
use crate::source::save::{create_numbered, numbered};
use crate::text::printable_lines;
use anyhow::{Result, bail, ensure};
use indicatif::ProgressBar;
use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The exit status when the program fails.
const FOUND_FAILURE: u8 = 1;
const DEFAULT_TIME_LIMIT: f64 = 10.0;

/// Find the smallest maze that breaks your program
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  firemaze check main.cpp\n  firemaze check -- ./a.out\n  firemaze check in.txt --judge waterloo -- python3 fire.py"
)]
pub struct Args {
    /// A source file to build and check, and any inputs to use in place of the built-in suite
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The judge that the program is written for [default: found by trying]
    #[arg(long, value_name = "NAME", value_parser = judges())]
    judge: Option<&'static Judge>,
    /// How much CPU time one run may take
    #[arg(long, value_name = "SECONDS", value_parser = positive, default_value_t = DEFAULT_TIME_LIMIT)]
    time_limit: f64,
    /// The same seed tries the same mazes
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Where to save the failing input; a number is added if the file exists
    #[arg(long, value_name = "FILE", default_value = "failing.txt")]
    save: PathBuf,
    /// A program or a source file, and its arguments. It reads standard input
    #[arg(value_name = "PROGRAM", last = true)]
    command: Vec<OsString>,
}

pub fn run(args: &Args) -> Result<u8> {
    // After `--` stands the program, so a source file before it is an input with a maze in a comment.
    let (code, inputs): (Vec<&PathBuf>, Vec<&PathBuf>) =
        args.files.iter().partition(|file| args.command.is_empty() && Language::of_source(file).is_some());
    let submission = match (&code[..], &args.command[..]) {
        ([], []) => bail!("there is no program to check\nhelp: firemaze check main.cpp, or firemaze check -- ./a.out"),
        ([], command) => Submission::new(command),
        ([file], _) => Submission::new(&[file.into()]),
        _ => bail!("give one source file"),
    };
    let sources: Vec<Source> = inputs.iter().map(|input| open_with_warnings(input)).collect::<Result<_>>()?;
    let bar = progress_bar();
    let status = check(args, &submission, &sources, &bar);
    bar.finish_and_clear();
    status.or_else(|error| error.downcast().map(|Interrupted(status)| status))
}

fn check(args: &Args, submission: &Submission, sources: &[Source], bar: &ProgressBar) -> Result<u8> {
    let time_limit = Duration::from_secs_f64(args.time_limit);
    bar.set_message(format!("building {}", submission.name()));
    let mut examiner = Examiner::new(submission.build(&Stop::on_signals()?)?, args.judge.unwrap_or(UVA), time_limit);
    if args.judge.is_none() {
        bar.set_message("finding its judge");
        let Some(judge) = detect(&mut examiner)? else {
            say(bar, &describe_misfit(&mut examiner)?);
            return Ok(FOUND_FAILURE);
        };
        examiner.judge = judge;
        let note = format!("Judge: {} (the program understands its format; --judge picks another).", judge.name);
        bar.suspend(|| tell(&note));
    }
    let progress = |what: &str, done: usize, all: usize| {
        bar.set_message(what.to_owned());
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    };
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let mut check = Check { examiner, seed, progress: &progress, summary: Summary::default() };
    let saved = saved_failures(&args.save);
    let finding = if !sources.is_empty() {
        try_inputs(&mut check, sources, bar)?
    } else if let Some(finding) = retry(&mut check, &saved, bar)? {
        Some(finding)
    } else {
        check.try_suite()?
    };
    let Some(finding) = finding else {
        let judge = check.examiner.judge.name;
        ensure!(check.summary.mazes() > 0, "nothing was checked: no case is within the limits of {judge}");
        say(bar, &check.describe_pass()?);
        return Ok(0);
    };
    say(bar, &finding.to_string());
    say(bar, &save_finding(&finding, saved, &args.save)?);
    say(bar, &format!("Repeat this run: {}", repeat_command(args, &check)));
    Ok(FOUND_FAILURE)
}

/// Saves the failing input under a name like `first`, unless one of `saved` holds it. Returns where it is, in words.
fn save_finding(finding: &Finding, saved: Vec<PathBuf>, first: &Path) -> Result<String> {
    let input = finding.input();
    let (verb, path) = match saved.into_iter().find(|path| fs::read(path).is_ok_and(|text| text == input.as_bytes())) {
        Some(path) => ("Already saved", path),
        None => ("Saved", create_numbered(first, &input)?),
    };
    let path = quoted(path.as_os_str());
    let versus = finding.mistake().map(|mistake| format!(" --versus {}", mistake.name));
    Ok(format!("{verb} as {path}. Watch it: firemaze {path}{}", versus.unwrap_or_default()))
}

/// A closed pipe must not turn a failure into a quiet success, so it is ignored.
fn say(bar: &ProgressBar, text: &str) {
    _ = bar.suspend(|| writeln!(io::stdout(), "{}", printable_lines(text)));
}

/// The files that earlier checks saved, oldest first.
fn saved_failures(first: &Path) -> Vec<PathBuf> {
    // The user may have deleted some, so the first gap is not the end.
    const MOST_NAMES: usize = 10_000;
    numbered(first).take(MOST_NAMES).filter(|path| path.is_file()).collect()
}

fn try_inputs(check: &mut Check<'_>, sources: &[Source], bar: &ProgressBar) -> Result<Option<Finding>> {
    if let Some((name, why)) =
        sources.iter().find_map(|source| Some((&source.name, objection(check.examiner.judge, source)?)))
    {
        bail!("{name} cannot be given to this program: {why}");
    }
    for source in sources {
        let (cases, mazes) = allowed_cases(check.examiner.judge, source, bar);
        if let Some(failed) = check.try_file(&source.name, &mazes)? {
            let finding = check.investigate(failed, Shrinking::Fully)?;
            let case = finding.case.map(|case| format!("Case {} of ", cases[case] + 1));
            say(bar, &format!("{}{} fails.", case.unwrap_or_default(), source.name));
            return Ok(Some(finding));
        }
    }
    Ok(None)
}

/// Tries every saved failure, and explains the latest that still fails.
fn retry(check: &mut Check<'_>, saved: &[PathBuf], bar: &ProgressBar) -> Result<Option<Finding>> {
    let mut latest = None;
    for source in saved.iter().filter_map(|path| Source::from_file(path).ok()) {
        if let Some(why) = objection(check.examiner.judge, &source) {
            say(bar, &format!("{}, a saved failure, is passed over: {why}.", source.name));
            continue;
        }
        let (_, mazes) = allowed_cases(check.examiner.judge, &source, bar);
        let failed = check.try_file(&source.name, &mazes)?;
        if failed.is_some() || mazes.len() == source.document.cases() {
            let verdict = if failed.is_some() { "still fails" } else { "now passes" };
            say(bar, &format!("{}, a saved failure, {verdict}.", source.name));
        }
        latest = failed.or(latest);
    }
    latest.map(|failed| check.investigate(failed, Shrinking::IfQuick)).transpose()
}

/// Why the format of `judge` cannot hold all of `source`.
fn objection(judge: &Judge, source: &Source) -> Option<String> {
    source.document.mazes().zip(1..).find_map(|(maze, case)| Some(format!("case {case} {}", judge.objection(&maze)?)))
}

/// The cases of `source` whose size `judge` allows: their indices, and their mazes.
fn allowed_cases(judge: &Judge, source: &Source, bar: &ProgressBar) -> (Vec<usize>, Vec<Maze>) {
    let document = &source.document;
    let (allowed, too_large): (Vec<usize>, Vec<usize>) =
        (0..document.cases()).partition(|&case| judge.allows(document.size(case)));
    for case in too_large {
        let (size, side) = (document.size(case), judge.largest_side);
        let why = format!("it is {size}, and {} stops at {side}x{side}", judge.name);
        bar.suspend(|| tell(&format!("warning: case {} of {} is skipped: {why}", case + 1, source.name)));
    }
    allowed.into_iter().map(|case| (case, document.maze(case))).unzip()
}

fn repeat_command(args: &Args, check: &Check<'_>) -> String {
    let mut words = vec!["firemaze check".to_owned()];
    words.extend(args.files.iter().map(|file| quoted(file.as_os_str())));
    words.push(format!("--judge {} --seed {}", check.examiner.judge.name, check.seed));
    words.extend((args.time_limit != DEFAULT_TIME_LIMIT).then(|| format!("--time-limit {}", args.time_limit)));
    words.extend((!args.command.is_empty()).then(|| "--".to_owned()));
    words.extend(args.command.iter().map(|word| quoted(word)));
    words.join(" ")
}
