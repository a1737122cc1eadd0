//! Finding out which judge a program was written for.

use super::answers::{Reading, step_out};
use super::examiner::Examiner;
use super::excerpt::indented;
use super::grade::{Kind, grade, grade_ending};
use super::suite::{corridors, plain_mazes, sample};
use crate::judge::{AnswerStyle, JUDGES, Judge, UVA};
use crate::maze::Maze;
use crate::search::Lockstep;
use anyhow::Result;
use std::collections::HashSet;
use std::time::Duration;

/// A program often hangs on another judge's format, so a first try gets only this long.
const FIRST_TRY: Duration = Duration::from_millis(1500);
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
    /// Whether it passes as many cases as the judge may give. One for `waterloo` can pass a count of 1 by luck.
    takes_all_cases: bool,
    /// Whether it says `KAKTUS`, as only programs for that judge do. One common mistake never says anything else.
    knows_the_word: bool,
}

impl Fit {
    fn is_convincing(&self) -> bool {
        self.near.max(self.passes) >= CONVINCING || self.knows_the_word
    }
}

/// The judge in whose format the program answers best, if it answers in any.
pub fn detect(examiner: &mut Examiner) -> Result<Option<&'static Judge>> {
    let hurried = FIRST_TRY.min(examiner.time_limit);
    let (judge, all_timed_out) = try_each(examiner, hurried)?;
    // It may only be slow to start.
    if all_timed_out && hurried < examiner.time_limit && fit(examiner, UVA, examiner.time_limit)?.is_some() {
        return Ok(try_each(examiner, examiner.time_limit)?.0);
    }
    if judge.is_none() && !all_timed_out { by_corridors(examiner, hurried) } else { Ok(judge) }
}

/// For a program with a mistake that spoils the plain mazes, such as a direction that it never takes.
fn by_corridors(examiner: &mut Examiner, limit: Duration) -> Result<Option<&'static Judge>> {
    let mut best = (CONVINCING - 1, None);
    for judge in &JUDGES {
        examiner.judge = judge;
        let mut passes = 0;
        for maze in corridors(judge).chunks(1) {
            match examiner.test(maze, limit)?.map_err(|failure| failure.kind) {
                Ok(_) => passes += 1,
                Err(Kind::TimeOut | Kind::Memory | Kind::Flood) => break,
                Err(_) => {}
            }
        }
        if passes > best.0 {
            best = (passes, Some(judge));
        }
    }
    Ok(best.1)
}

fn try_each(examiner: &mut Examiner, limit: Duration) -> Result<(Option<&'static Judge>, bool)> {
    let (mut best, mut best_fit, mut all_timed_out) = (None, Fit::default(), true);
    for judge in &JUDGES {
        // A program that finds the border is not one that looks for a goal, so it is spared those runs.
        if best.is_some_and(|best: &Judge| best.has_goal != judge.has_goal) {
            continue;
        }
        let fit = fit(examiner, judge, limit)?;
        all_timed_out &= fit.is_none();
        if let Some(fit) = fit.filter(|fit| fit.is_convincing() && *fit > best_fit) {
            (best, best_fit) = (Some(judge), fit);
        }
        if best_fit.passes == plain_mazes(judge).len() && best_fit.takes_all_cases {
            break;
        }
    }
    Ok((best, all_timed_out))
}

/// `None` if the program gave no answer in time.
fn fit(examiner: &mut Examiner, judge: &'static Judge, limit: Duration) -> Result<Option<Fit>> {
    examiner.judge = judge;
    let (mut fit, mut near) = (Fit::default(), HashSet::new());
    // Each alone, so that a bug between cases does not hide the format.
    for maze in plain_mazes(judge).chunks(1) {
        let execution = examiner.execute(maze, limit)?;
        let output = execution.output.to_lowercase();
        near.extend(near_answer(&output, &maze[0], judge));
        let is_number = |rest: &str| rest.trim_start_matches([' ', '#']).starts_with(|c: char| c.is_ascii_digit());
        let is_numbered = output.split("case").skip(1).any(is_number);
        fit.in_style += usize::from(is_numbered == (judge.answers == AnswerStyle::Numbered));
        fit.knows_the_word |= judge.answers == AnswerStyle::Kaktus && output.trim() == "kaktus";
        match grade(&execution, maze, judge).map_err(|failure| failure.kind) {
            Ok(()) => fit.passes += 1,
            Err(Kind::TimeOut) if near.is_empty() && fit.passes == 0 => return Ok(None),
            Err(Kind::Memory | Kind::Flood) => break,
            Err(_) => {}
        }
    }
    let takes_all_cases = !judge.has_count() || (fit.passes > 0 && examiner.test(&plain_mazes(judge), limit)?.is_ok());
    Ok(Some(Fit { near: near.len(), takes_all_cases, ..fit }))
}

/// The first or last answer in `output`, if it is right to within a minute.
fn near_answer(output: &str, maze: &Maze, judge: &Judge) -> Option<i64> {
    let truth = Lockstep::default().answer(maze).map_or(0, i64::from);
    let near_in = |text: &str, slack: u64| {
        let answers = Reading::of(text, judge).answers;
        // Among several numbers, one is too easily near by luck.
        let slack = if answers.len() == 1 { slack } else { 0 };
        // The length that stands above a route may be wrong, or missing.
        let moves = Some(answers.first()?.moves.len() as i64).filter(|&moves| moves > 0);
        let by_route = moves.map(|moves| moves + i64::from(step_out(judge)));
        [answers.first()?.minutes, answers.last()?.minutes, by_route]
            .into_iter()
            .flatten()
            .find(|given| given.abs_diff(truth) <= slack)
    };
    // A prompt may share a line with the answer, and debug prints may come before or after it.
    let last_words: Vec<&str> = output.lines().filter_map(|line| line.trim().rsplit([' ', ':']).next()).collect();
    near_in(output, 1).or_else(|| near_in(&last_words.join("\n"), 0))
}

/// What a program that fits no judge does with the sample.
pub fn describe_misfit(examiner: &mut Examiner) -> Result<String> {
    examiner.judge = UVA;
    let execution = examiner.execute(&sample(UVA), FIRST_TRY.min(examiner.time_limit))?;
    let mut lines = execution.output.trim_end().lines();
    let shown: String = lines.by_ref().take(10).map(indented).collect();
    let printed = if shown.is_empty() { " nothing.".to_owned() } else { format!(":{shown}") };
    Ok(format!(
        "No judge fits: in no judge's format did the program answer two plain mazes rightly.\n\
         This is the sample, as uva gives it:\n\n{}\nThe program printed{printed}{}{}\n\
         To check it all the same, name its judge with --judge.",
        UVA.input(&sample(UVA)),
        lines.next().map(|_| indented("...")).unwrap_or_default(),
        grade_ending(&execution).err().map(|failure| format!("\nThen {}", failure.detail)).unwrap_or_default(),
    ))
}
