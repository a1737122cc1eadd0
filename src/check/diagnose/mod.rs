//! Naming the cause of a failure, but only on evidence.

mod cause;
mod clues;
mod copies;
mod depth_first;
mod experiments;
mod fire_probes;
mod hypothesis;
mod known;
mod limit;
mod matching;
mod parts;
mod rare_faults;
mod site;

pub use cause::Cause;
pub use clues::Clues;

use crate::check::answers::Reading;
use crate::check::examiner::Examiner;
use crate::check::grade::{Kind, grade, grade_ending};
use crate::check::program::Usage;
use crate::check::random_mazes::small_mazes;
use crate::check::shrink::Witness;
use crate::check::suite::{plain_mazes, telling_mazes};
use crate::maze::Maze;
use crate::search::{Algorithm, Lockstep};
use anyhow::Result;
use known::KnownMistake;
use std::ops::RangeInclusive;
use std::process::Stdio;

/// Less than this on standard error takes no time to speak of.
const MANY_ERROR_BYTES: usize = 100_000;
/// With fewer fires than this, a search for each would hardly show.
const MANY_FIRES: usize = 20;

pub fn diagnose(examiner: &mut Examiner, witness: &Witness) -> Result<Cause> {
    use Kind::{Crash, NoOutput, TooFew, TooMany, WrongAnswer};
    let (kind, is_one_case) = (witness.failure.kind, witness.mazes.len() == 1);
    let is_one_answer = kind == WrongAnswer && is_one_case;
    if is_one_answer && examiner.judge.answers.needs_route() && prints_backwards(examiner, witness)? {
        return Ok(Cause::Backwards);
    }
    let mistakes = if is_one_answer { mistakes_in(examiner, &witness.mazes[0])? } else { Vec::new() };
    if matches!(kind, WrongAnswer | NoOutput | TooFew | TooMany) && ignores_input(examiner)? {
        return Ok(Cause::SameOutput(Cause::Mistakes(mistakes).algorithm()));
    }
    if kind == Kind::TimeOut
        && let Some(cause) = error_output(examiner, &witness.mazes, witness.failure.usage)?
    {
        return Ok(cause);
    }
    if !mistakes.is_empty() {
        return Ok(Cause::Mistakes(mistakes));
    }
    if kind.is_like(Kind::TimeOut) || kind == Crash {
        let late_marking = catalogued("marked-on-dequeue");
        let sides = copies::sides_with_copies(examiner, late_marking, &witness.mazes)?;
        if !sides.is_empty() {
            return Ok(Cause::Copies(late_marking, sides));
        }
    }
    if kind == Kind::TimeOut
        && let Some(cause) = many_fires(examiner, &witness.mazes, witness.failure.usage)?
    {
        return Ok(cause);
    }
    if matches!(kind, WrongAnswer | Crash)
        && is_one_case
        && let Some(limit) = limit::find_limit(examiner, &witness.mazes[0])?
    {
        return Ok(Cause::Limit(limit));
    }
    if matches!(kind, WrongAnswer | Crash | TooFew | TooMany)
        && witness.is_printable()
        && let Some(oblongs) = oblongs_that_fail(examiner)?
    {
        return Ok(Cause::SwappedSize(oblongs));
    }
    if !is_one_case && passes_alone(examiner, &witness.mazes)? == witness.mazes.len() {
        return Ok(Cause::OnlyTogether);
    }
    Ok(Cause::Unknown)
}

/// Why a run that passed was slow.
pub fn slowness(examiner: &mut Examiner, mazes: &[Maze], usage: Usage) -> Result<Option<Cause>> {
    error_output(examiner, mazes, usage)?.map_or_else(|| many_fires(examiner, mazes, usage), |cause| Ok(Some(cause)))
}

/// If the slow run that cost `usage` had many fires, times it again with one.
fn many_fires(examiner: &mut Examiner, mazes: &[Maze], usage: Usage) -> Result<Option<Cause>> {
    let ([maze], limit) = (mazes, usage.cpu_time / 4) else { return Ok(None) };
    let fires = maze.fires().count();
    let quick = if fires < MANY_FIRES { None } else { examiner.test(&[parts::with_one_fire(maze)], limit)?.ok() };
    Ok(quick.filter(|quick| quick.cpu_time <= limit).map(|quick| Cause::ManyFires { fires, with_one: quick.cpu_time }))
}

/// If the slow run that cost `usage` wrote much to standard error, times it again with that thrown away.
fn error_output(examiner: &mut Examiner, mazes: &[Maze], usage: Usage) -> Result<Option<Cause>> {
    if usage.error_bytes < MANY_ERROR_BYTES {
        return Ok(None);
    }
    let half = usage.cpu_time / 2;
    let execution = examiner.program.run(&examiner.judge.input(mazes), half, Stdio::null())?;
    let quiet = grade_ending(&execution).ok().map(|()| execution.usage.cpu_time).filter(|&time| time <= half);
    Ok(Some(Cause::ErrorOutput { bytes: usage.error_bytes, quiet }))
}

/// Whether reversing its route makes it right, on the failure and on the plain mazes. One alone could be luck.
fn prints_backwards(examiner: &mut Examiner, witness: &Witness) -> Result<bool> {
    let judge = examiner.judge;
    for maze in [witness.mazes.clone(), plain_mazes(judge)].concat().chunks(1) {
        let mut execution = examiner.execute(maze, examiner.time_limit)?;
        let [answer] = &Reading::of(&execution.output, judge).answers[..] else { return Ok(false) };
        execution.output = format!("{}\n{}\n", answer.written, answer.moves.chars().rev().collect::<String>());
        if grade(&execution, maze, judge).is_err() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Which mazes it mostly fails, if it passes the square ones.
fn oblongs_that_fail(examiner: &mut Examiner) -> Result<Option<&'static str>> {
    let mut mazes = small_mazes(examiner.judge, 0);
    mazes.retain(|maze| Lockstep::default().answer(maze) > Some(4));
    let mut passes = |wider_by: RangeInclusive<isize>, trials: usize| {
        let fits = |maze: &&Maze| wider_by.contains(&(maze.size().cols as isize - maze.size().rows as isize));
        passes_alone(examiner, &Vec::from_iter(mazes.iter().filter(fits).take(trials).cloned()))
    };
    let failing = match (passes(3..=9, 8)? <= 3, passes(-9..=-3, 8)? <= 3) {
        (true, true) => "others",
        (true, false) => "wide ones",
        (false, true) => "tall ones",
        (false, false) => return Ok(None),
    };
    Ok((passes(0..=0, 16)? == 16).then_some(failing))
}

fn ignores_input(examiner: &mut Examiner) -> Result<bool> {
    // Different answers, and where the judge allows it different numbers of them.
    let plain = plain_mazes(examiner.judge);
    let inputs = [&plain[..1], &plain[1..][..examiner.judge.most_cases.min(2)], &telling_mazes(examiner.judge)[..1]];
    let first = examiner.execute(inputs[0], examiner.time_limit)?.output;
    for input in &inputs[1..] {
        if examiner.execute(input, examiner.time_limit)?.output != first {
            return Ok(false);
        }
    }
    Ok(true)
}

/// How many of `mazes` pass in a run of their own.
fn passes_alone(examiner: &mut Examiner, mazes: &[Maze]) -> Result<usize> {
    let mut passes = 0;
    for maze in mazes.chunks(1) {
        match examiner.test(maze, examiner.time_limit)? {
            Ok(_) => passes += 1,
            // One long wait is enough.
            Err(failure) if failure.kind.is_like(Kind::TimeOut) => break,
            Err(_) => {}
        }
    }
    Ok(passes)
}

/// The known mistakes that explain a wrong answer on `failing`.
fn mistakes_in(examiner: &mut Examiner, failing: &Maze) -> Result<Vec<KnownMistake>> {
    let Some(&[answer]) = examiner.answers(std::slice::from_ref(failing))?.as_deref() else { return Ok(Vec::new()) };
    // Then only its route is wrong, and answers cannot tell why.
    if answer == Lockstep::default().answer(failing).map(i64::from) {
        return Ok(Vec::new());
    }
    let (mut mistakes, stack) = (matching::known_mistakes(examiner, failing, answer)?, catalogued("stack-not-queue"));
    if mistakes.is_empty() && depth_first::is_depth_first(examiner, stack, failing, answer)? {
        mistakes.push(KnownMistake::of(stack));
    }
    Ok(mistakes)
}

fn catalogued(name: &str) -> &'static Algorithm {
    Algorithm::named(name).expect("the catalogue has it")
}
