//! Finding out which judge a program was written for.

use super::answers::{Reading, step_out};
use super::excerpt::indented;
use super::failure::FailureKind;
use super::output::{grade, grade_ending};
use super::runner::{FIRST_TRY, TestRunner};
use crate::check::cases::{corridors, plain_mazes, sample};
use crate::check::run::Submission;
use crate::judge::{JUDGES, Judge, UVA};
use crate::maze::Maze;
use crate::search::Lockstep;
use anyhow::Result;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::process::Stdio;
use std::time::Duration;

/// This many different answers that are about right cannot be luck.
const CONVINCING: usize = 2;

/// How a program did on the plain mazes in one judge's format. Earlier fields count for more.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    passes: usize,
    /// Different answers that are right to within a minute, as even a faulty program's mostly are.
    near: usize,
    /// Outputs that have `Case 1` if and only if the judge wants it.
    in_style: usize,
    /// Whether it passes as many cases as the judge may give. One for `waterloo` can pass a count
    /// of 1 by luck.
    takes_all_cases: bool,
    /// Whether it says "impossible" in a word that only this judge has. One common mistake never
    /// says anything else.
    knows_the_word: bool,
}

impl Fit {
    fn is_convincing(&self) -> bool {
        self.near.max(self.passes) >= CONVINCING || self.knows_the_word
    }
}

/// A program that forgets the fire must not pass for one that was never meant to have any.
fn candidates() -> impl Iterator<Item = &'static Judge> {
    JUDGES.iter().filter(|judge| !judge.leaves_out_fire)
}

/// The judge in whose format the program answers best, if it answers in any.
pub(super) fn by_answers(runner: &mut TestRunner) -> Result<Option<&'static Judge>> {
    let named = judges_with_its_symbols(&runner.program.submission);
    let judges = if named.is_empty() { candidates().collect() } else { named };
    let hurried = FIRST_TRY.min(runner.time_limit);
    let (best, all_timed_out) = try_each(runner, &judges, hurried)?;
    if !all_timed_out {
        return if best.is_some() { Ok(best) } else { by_corridors(runner, &judges, hurried) };
    }
    // It may only be slow to start.
    if hurried < runner.time_limit && fit(runner, judges[0], runner.time_limit)?.is_some() {
        return Ok(try_each(runner, &judges, runner.time_limit)?.0);
    }
    Ok(None)
}

/// For a program whose answers fit no judge: the one that has its symbols, and a count if it reads
/// one.
pub(super) fn by_source(runner: &TestRunner) -> Result<Option<&'static Judge>> {
    let Some(source) = runner.program.submission.source_code() else { return Ok(None) };
    let literals = source.literals();
    let says_case = literals.iter().any(|literal| literal.starts_with("Case"));
    let mut judges = judges_with_its_symbols(&runner.program.submission);
    // An `'S'` alone does not make a program one for `slikar`.
    judges.retain(|judge| symbols_in(&literals, judge) >= 0);
    if judges.is_empty() {
        // One that crashes whatever it is given still has a line to show.
        let crashes = runner.execute(&plain_mazes(runner.judge())[..1], FIRST_TRY)?;
        if grade_ending(&crashes).is_ok() {
            return Ok(None);
        }
        judges.extend(candidates().filter(|judge| judge.symbols == UVA.symbols));
    }
    let reads_count = reads_count(runner, judges[0])?;
    let rank = |judge: &&Judge| {
        let agrees_on_count = judge.has_count() == reads_count;
        let agrees_on_numbering = judge.answers.has_prefix() == says_case;
        Reverse((symbols_in(&literals, judge), agrees_on_count, agrees_on_numbering))
    };
    Ok(judges.into_iter().min_by_key(rank))
}

/// The judges whose symbols its source has, the best fit first. Empty if it does not name its
/// symbols.
fn judges_with_its_symbols(submission: &Submission) -> Vec<&'static Judge> {
    let Some(source) = submission.source_code() else { return Vec::new() };
    let literals = source.literals();
    let is_named = |judge: &&Judge| {
        has_symbol(&literals, judge.symbols.joe) || has_symbol(&literals, judge.symbols.fire)
    };
    let mut judges: Vec<&Judge> = candidates().filter(is_named).collect();
    judges.sort_by_key(|judge| Reverse(symbols_in(&literals, judge)));
    judges
}

fn has_symbol(literals: &[&str], symbol: char) -> bool {
    literals.iter().any(|literal| literal.chars().eq([symbol]))
}

/// How many of the symbols that `judge` uses are among `literals`, less how many are not.
fn symbols_in(literals: &[&str], judge: &Judge) -> i32 {
    let symbols = judge.symbols;
    let mut used = vec![symbols.joe];
    if judge.has_fire() {
        used.push(symbols.fire);
    }
    if judge.has_goal {
        used.push(symbols.goal);
    }
    used.into_iter().map(|symbol| if has_symbol(literals, symbol) { 1 } else { -1 }).sum()
}

/// Whether it takes its first number for a count: with a 0 there, it ends well and in silence.
fn reads_count(runner: &TestRunner, judge: &Judge) -> Result<bool> {
    let input = format!("0\n{}", judge.write(&plain_mazes(judge)[0]));
    let execution = runner.program.run(&input, FIRST_TRY, Stdio::null())?;
    Ok(execution.ending.is_success() && Reading::of(&execution.output, judge).answers.is_empty())
}

/// For a program with a mistake that spoils the plain mazes, such as a direction that it never
/// takes.
fn by_corridors(
    runner: &mut TestRunner,
    judges: &[&'static Judge],
    limit: Duration,
) -> Result<Option<&'static Judge>> {
    let mut best = None;
    let mut most_passes = CONVINCING - 1;
    for &judge in judges {
        runner.target = judge.into();
        let mut passes = 0;
        for maze in corridors(judge).chunks(1) {
            match runner.test(maze, limit)? {
                Ok(_) => passes += 1,
                Err(failure) if failure.kind.is_runaway() || failure.kind == FailureKind::Flood => {
                    break;
                }
                Err(_) => {}
            }
        }
        if passes > most_passes {
            best = Some(judge);
            most_passes = passes;
        }
    }
    Ok(best)
}

/// The judge that fits best, and whether the program timed out for every one.
fn try_each(
    runner: &mut TestRunner,
    judges: &[&'static Judge],
    limit: Duration,
) -> Result<(Option<&'static Judge>, bool)> {
    let mut best: Option<&Judge> = None;
    let mut best_fit = Fit::default();
    let mut all_timed_out = true;
    for &judge in judges {
        // A program that finds the border is not one that looks for a goal, so it is spared those
        // runs.
        if best.is_some_and(|best| best.has_goal != judge.has_goal) {
            continue;
        }
        let Some(fit) = fit(runner, judge, limit)? else { continue };
        all_timed_out = false;
        if fit.is_convincing() && fit > best_fit {
            best = Some(judge);
            best_fit = fit;
        }
        if best_fit.passes == plain_mazes(judge).len() && best_fit.takes_all_cases {
            break;
        }
    }
    Ok((best, all_timed_out))
}

/// `None` if the program gave no answer in time.
fn fit(runner: &mut TestRunner, judge: &'static Judge, limit: Duration) -> Result<Option<Fit>> {
    runner.target = judge.into();
    let mut fit = Fit::default();
    let mut near = HashSet::new();
    // Each alone, so that a bug between cases does not hide the format.
    for maze in plain_mazes(judge).chunks(1) {
        let execution = runner.execute(maze, limit)?;
        let output = execution.output.to_lowercase();
        near.extend(near_answer(&output, &maze[0], judge));
        let is_number = |rest: &str| {
            rest.trim_start_matches([' ', '#']).starts_with(|c: char| c.is_ascii_digit())
        };
        let is_numbered = output.split("case").skip(1).any(is_number);
        if is_numbered == judge.answers.has_prefix() {
            fit.in_style += 1;
        }
        if has_own_word(judge) && output.trim().eq_ignore_ascii_case(judge.answers.no_way()) {
            fit.knows_the_word = true;
        }
        match grade(&execution, maze, judge).map_err(|failure| failure.kind) {
            Ok(_) => fit.passes += 1,
            Err(FailureKind::TimeOut) if near.is_empty() && fit.passes == 0 => return Ok(None),
            Err(FailureKind::RunawayMemory | FailureKind::Flood) => break,
            Err(_) => {}
        }
    }
    let takes_all_cases = if judge.has_count() {
        fit.passes > 0 && runner.test(&plain_mazes(judge), limit)?.is_ok()
    } else {
        true
    };
    Ok(Some(Fit { near: near.len(), takes_all_cases, ..fit }))
}

fn has_own_word(judge: &Judge) -> bool {
    JUDGES.iter().filter(|other| other.answers.no_way() == judge.answers.no_way()).count() == 1
}

/// The first or last answer in `output`, if it is right to within a minute.
fn near_answer(output: &str, maze: &Maze, judge: &Judge) -> Option<i64> {
    let truth = Lockstep::default().answer(maze).map_or(0, i64::from);
    let near_in = |text: &str, slack: u64| {
        let answers = Reading::of(text, judge).answers;
        // Among several numbers, one is too easily near by luck.
        let slack = if answers.len() == 1 { slack } else { 0 };
        // The length that stands above a route may be wrong, or missing.
        let moves = answers.first()?.moves.len() as i64;
        let by_route = (moves > 0).then(|| moves + i64::from(step_out(judge)));
        let given = [answers.first()?.minutes, answers.last()?.minutes, by_route];
        given.into_iter().flatten().find(|given| given.abs_diff(truth) <= slack)
    };
    // A prompt may share a line with the answer, and debug prints may come before or after it.
    let last_words: Vec<&str> =
        output.lines().filter_map(|line| line.trim().rsplit([' ', ':']).next()).collect();
    near_in(output, 1).or_else(|| near_in(&last_words.join("\n"), 0))
}

/// What a program that fits no judge does with the sample, which has a count only if it reads one.
pub fn describe_misfit(runner: &mut TestRunner) -> Result<String> {
    let judge = Judge::writing(UVA.symbols, reads_count(runner, UVA)?);
    runner.target = judge.into();
    let mazes = Vec::from_iter(sample(judge).into_iter().take(judge.most_cases));
    let execution = runner.execute(&mazes, FIRST_TRY.min(runner.time_limit))?;
    let mut lines = execution.output.trim_end().lines();
    let shown: String = lines.by_ref().take(10).map(indented).collect();
    let printed = if shown.is_empty() { " nothing.".to_owned() } else { format!(":{shown}") };
    let more = if lines.next().is_some() { indented("...") } else { String::new() };
    let ending = match grade_ending(&execution) {
        Ok(()) => String::new(),
        Err(failure) => format!("\nThen {}", failure.detail),
    };
    Ok(format!(
        "No judge fits: in no judge's format did the program answer two plain mazes rightly.\n\
         It may be for another judge, but this is the sample as {} gives it:\n\n{}\nThe program printed{printed}{more}{ending}\n\
         To check it all the same, name its judge with --judge. `firemaze gen maze --judge NAME` shows each one's input.\n\
         For a format of your own, give a sample input with --like FILE, and the word for no way with --no-way.",
        judge.name,
        judge.input(&mazes),
    ))
}
