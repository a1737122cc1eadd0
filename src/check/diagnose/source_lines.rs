//! Probes for the lines of the user's source that a failure points to.

use super::evidence::{Clue, Evidence, LineReason};
use super::inquiry::Inquiry;
use crate::check::cases::plain_mazes;
use crate::check::grade::{FailureKind, Reading, TestRunner, Witness};
use crate::check::run::{
    BuildOptions, Files, SANITIZERS, SourceCode, SourceLine, TokenKind, read_traces,
};
use crate::maze::Maze;
use crate::search::Cancelled;
use anyhow::Result;
use std::time::Duration;

const MOST_LINES: usize = 3;
/// An overflow that makes a program loop happens early, and a program that is only slow is far
/// slower when checked.
const BRIEF: Duration = Duration::from_secs(2);

const TRACING: &[(&str, &str)] = &[
    // No judge minds a leak.
    ("ASAN_OPTIONS", "handle_abort=1:halt_on_error=0:detect_leaks=0:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
    ("RUST_BACKTRACE", "1"),
    ("PYTHON_COLORS", "0"),
];

/// A program, built so that it tells the line at which it goes wrong.
pub struct Tracer {
    pub(super) runner: TestRunner,
    source: SourceCode,
}

impl Tracer {
    /// Whether tracing finds faults in a run that does not crash.
    pub fn has_sanitizers(runner: &TestRunner) -> bool {
        runner.program.submission.language().is_some_and(|language| language.tracing == SANITIZERS)
    }

    /// `None` if its source is not known, or the sanitizers are not installed.
    pub fn new(runner: &TestRunner) -> Result<Option<Self>> {
        let submission = &runner.program.submission;
        let Some(source) = submission.source_code() else { return Ok(None) };
        let Some(language) = submission.language() else { return Ok(None) };
        let built = match language.tracing {
            [] => Ok(runner.clone()),
            flags => runner.rebuilt(BuildOptions { flags, ..runner.build_options() }),
        };
        match built {
            Ok(mut runner) => {
                runner.program = runner.program.with_env(TRACING);
                Ok(Some(Self { runner, source }))
            }
            Err(error) if error.is::<Cancelled>() => Err(error),
            Err(_) => Ok(None),
        }
    }

    /// Where the sanitizers object to a run on `mazes`, or where its stack trace ends, and why.
    pub fn trace(&self, mazes: &[Maze], limit: Duration) -> Result<Vec<(SourceLine, String)>> {
        let errors = self.runner.execute(mazes, limit)?.error_tail;
        let traces = read_traces(&errors, &self.source.name).into_iter();
        Ok(traces.filter_map(|(number, what)| Some((self.source.line(number)?, what))).collect())
    }
}

/// The line of a crash, or the first that the sanitizers object to. One that they also object to on a
/// maze that passes may be harmless, as a read at index -1 often is.
pub fn traced(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let kind = inquiry.witness.failure.kind;
    let has_sanitizers = Tracer::has_sanitizers(inquiry.runner);
    let is_merely_slow = kind.is_runaway() && inquiry.has_cause();
    let can_tell_line = has_sanitizers || kind == FailureKind::Crash;
    if is_merely_slow || !can_tell_line {
        return Ok(Vec::new());
    }
    let Some(tracer) = Tracer::new(inquiry.runner)? else { return Ok(Vec::new()) };
    let time_limit = inquiry.runner.time_limit;
    let limit = if kind.is_runaway() { BRIEF.min(time_limit) } else { time_limit };
    let traces = tracer.trace(&inquiry.witness.mazes, limit)?;
    if !has_sanitizers {
        let clue = |(line, what)| Evidence::Line(line, LineReason::Crash(what)).of_this_maze();
        return Ok(traces.into_iter().take(1).map(clue).collect());
    }

    let on_passes = if traces.is_empty() { Vec::new() } else { lines_on_passes(inquiry, &tracer)? };
    let (mut doubtful, mut telling): (Vec<_>, Vec<_>) =
        traces.into_iter().partition(|(line, _)| on_passes.contains(line));
    // Whatever else it does, a crash happens somewhere.
    if kind == FailureKind::Crash && telling.is_empty() {
        telling.extend(doubtful.pop());
    }
    // A known mistake gives its very answer, so it needs no fault of memory to explain it.
    let is_needed = !inquiry.evidence().any(|evidence| matches!(evidence, Evidence::Mistakes(_)));
    let telling = telling.into_iter().map(|(line, what)| {
        Evidence::Line(line, LineReason::Sanitizer(what)).of_this_maze_if(is_needed)
    });
    let doubtful = doubtful.into_iter().map(|(line, what)| {
        Evidence::Line(line, LineReason::SanitizerOnPasses(what)).of_other_mazes()
    });
    // Whatever follows the first fault may only come of it.
    Ok(telling.chain(doubtful).take(1).collect())
}

/// The lines that the sanitizers object to on small inputs that the program gets right. A large one
/// that passes may have the very overflow that fails a larger one.
fn lines_on_passes(inquiry: &mut Inquiry<'_>, tracer: &Tracer) -> Result<Vec<SourceLine>> {
    let mut passing = inquiry.smaller.passing.clone();
    passing.retain(|mazes| mazes.iter().all(Witness::can_print));
    for maze in plain_mazes(inquiry.runner.judge()).chunks(1) {
        if inquiry.runner.test(maze, inquiry.runner.brisk_limit())?.is_ok() {
            passing.push(maze.to_vec());
        }
    }
    let mut lines = Vec::new();
    for mazes in passing {
        lines.extend(tracer.trace(&mazes, BRIEF)?.into_iter().map(|(line, _)| line));
    }
    Ok(lines)
}

/// The lines with a number close to a limit that was found, such as `int grid[25][25]` for a limit
/// of 24 rows. A limit below 20 is passed over, since small numbers are everywhere.
pub fn with_the_limit(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let limit = inquiry.evidence().find_map(|evidence| match evidence {
        Evidence::Limit(limit) if limit.most() >= 20 => Some(limit.most() as f64),
        _ => None,
    });
    let Some(limit) = limit else { return Ok(Vec::new()) };
    let is_near = |word: &str| number_in(word).is_some_and(|number| (number - limit).abs() <= 3.0);
    Ok(few_lines(inquiry, TokenKind::Word, is_near, LineReason::HasNumber))
}

/// The value of a number as sources write it, such as `10_000`, `1e4` or `0x3f3f`.
fn number_in(word: &str) -> Option<f64> {
    let word = word.replace('_', "").to_lowercase();
    match word.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).ok().map(f64::from),
        None => word.parse().ok(),
    }
}

/// The lines with the text of a prompt, a debug print or a misspelt answer that is in its output.
pub fn with_stray_text(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let runner = &inquiry.runner;
    let output = runner.execute(&inquiry.witness.mazes, runner.time_limit)?.output;
    let reading = Reading::of(&output, runner.judge());
    let is_misspelt = |word: &&str| {
        ![runner.judge().answers.no_way(), "YES"].iter().any(|right| word.starts_with(right))
    };
    let misspelt = reading.answers.iter().map(|answer| answer.written.as_str()).filter(is_misspelt);
    let strays: Vec<&str> = reading.strays.iter().map(String::as_str).chain(misspelt).collect();
    let is_printed = |literal: &str| {
        // Up to the first escape, or the first place for a value.
        let start = literal.split(['\\', '%', '{', '$']).next().unwrap_or_default().trim();
        let letters = start.chars().filter(|c| c.is_alphabetic()).count();
        letters >= 2 && strays.iter().any(|line| line.contains(start))
    };
    Ok(few_lines(inquiry, TokenKind::Literal, is_printed, LineReason::HasStrayText))
}

/// If it has never been right: the lines that name a file which it was not given, such as one at an
/// absolute path.
pub fn with_file_name(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let ignores_input =
        inquiry.evidence().any(|evidence| matches!(evidence, Evidence::SameOutput(_)));
    let crashes_always =
        inquiry.witness.failure.kind.is_cut_short() && inquiry.runner.start_time().is_none();
    if !ignores_input && !crashes_always {
        return Ok(Vec::new());
    }
    let is_built = inquiry.runner.program.submission.is_built();
    let is_provided = |name: &str| is_built && Files::can_provide(name);
    let is_missing = |name: &str| Files::is_name(name) && !is_provided(name);
    Ok(few_lines(inquiry, TokenKind::Literal, is_missing, LineReason::NamesFile))
}

/// The lines with a token that `is_wanted`, unless they are too many to point at anything.
fn few_lines(
    inquiry: &Inquiry<'_>,
    kind: TokenKind,
    is_wanted: impl Fn(&str) -> bool,
    reason: fn(String) -> LineReason,
) -> Vec<Clue> {
    let Some(source) = inquiry.runner.program.submission.source_code() else { return Vec::new() };
    let lines = source.lines_with(|token| token.kind == kind && is_wanted(token.text));
    if lines.len() > MOST_LINES {
        return Vec::new();
    }
    lines
        .into_iter()
        .map(|(line, text)| Evidence::Line(line, reason(text.to_owned())).of_this_maze())
        .collect()
}
