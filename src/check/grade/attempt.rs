//! Making an [`Attempt`] of what a program printed for one maze.

use super::answers::{Reading, step_out};
use super::failure::FailureKind;
use super::output::{grade_ending, grade_output};
use crate::check::run::Execution;
use crate::judge::Judge;
use crate::maze::Maze;
use crate::scene::tables::{Attempt, Claim, Prints, Walk, without_tables};
use crate::search::{Minute, Run};
use crate::text::shorten;
use std::sync::Arc;

pub fn attempt_of(execution: &Execution, maze: Arc<Maze>, judge: &Judge) -> Attempt {
    let mut attempt = attempt_of_output(&execution.output, &execution.error_tail, maze, judge);
    if let Err(failure) = grade_ending(execution) {
        attempt.fail(failure.kind.title(), &failure.detail);
    }
    attempt
}

/// From the standard `output` and the standard `errors` of a run that ended well.
pub fn attempt_of_output(output: &str, errors: &str, maze: Arc<Maze>, judge: &Judge) -> Attempt {
    let truth = Run::of(&maze);
    let right = truth.outcome().minutes();
    let said = without_tables(output, [maze.size()]);
    let failure = grade_output(&said, std::slice::from_ref(&maze), judge).err();
    let is_wrong = failure.as_ref().is_some_and(|failure| failure.kind == FailureKind::WrongAnswer);
    let mut answers = Reading::of(&said, judge).answers;
    let answer = if answers.len() == 1 { answers.pop() } else { None };

    let walk = match &answer {
        Some(answer) if is_wrong && !answer.moves.is_empty() => {
            Some(Walk::of(&maze, &truth, &answer.moves))
        }
        _ => None,
    };
    let claim = match answer.as_ref().map(|answer| answer.minutes) {
        None => Claim::Nothing,
        Some(minutes) if !is_wrong || minutes == right.map(i64::from) => Claim::Right,
        Some(None) => Claim::NoWay,
        Some(Some(minutes)) => {
            let on_last_cell = minutes - i64::from(!maze.has_goal());
            Claim::Arrives(on_last_cell.clamp(0, maze.size().cells() as i64) as Minute)
        }
    };
    let in_words = |minutes| judge.answers.restate(&maze, minutes);
    let expected = in_words(right);
    let answer = answer.map(|answer| {
        let Some(number) = answer.minutes else { return in_words(None) };
        match Minute::try_from(number) {
            Ok(minutes) if minutes >= step_out(judge) => in_words(Some(minutes)),
            // No route takes that long, as with -5, so it is shown as it was written.
            _ => shorten(&answer.written, 20),
        }
    });

    // Answers must not be taken for a table.
    let has_tables = said.lines().count() < output.lines().count();
    let prints = Prints { output: if has_tables { output } else { "" }, errors };
    let mut attempt = Attempt::of_prints(maze, &truth, prints, claim, walk);
    attempt.expected = expected;
    attempt.answer = answer;
    if let Some(failure) = failure {
        attempt.fail(failure.kind.title(), &failure.detail);
    }
    attempt.is_wrong_number = is_wrong && attempt.walk.is_none();
    attempt
}
