//! Probes that read a program's output as a whole, and the last resorts when nothing is found.

use super::depth_first::is_depth_first;
use super::evidence::{Clue, Evidence, Part, Unexplained};
use super::inquiry::Inquiry;
use super::matching::matching_mistakes;
use crate::check::cases::{distinguishing_mazes, plain_mazes};
use crate::check::grade::{FailureKind, Reading, attempt_of, grade};
use crate::search::{Algorithm, Lockstep};
use anyhow::Result;
use std::sync::Arc;

/// Whether reversing its route makes it right, on the failure and on the plain mazes. One alone
/// could be luck.
pub fn backwards_route(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let runner = &inquiry.runner;
    let judge = runner.judge();
    if !judge.answers.needs_route() {
        return Ok(Vec::new());
    }
    for maze in [inquiry.witness.mazes.clone(), plain_mazes(judge)].concat().chunks(1) {
        let mut execution = runner.execute(maze, runner.time_limit)?;
        let [answer] = &Reading::of(&execution.output, judge).answers[..] else {
            return Ok(Vec::new());
        };
        execution.output =
            format!("{}\n{}\n", answer.written, answer.moves.chars().rev().collect::<String>());
        if grade(&execution, maze, judge).is_err() {
            return Ok(Vec::new());
        }
    }
    Ok(vec![Evidence::Backwards.of_this_maze()])
}

/// Whether it prints the same whatever it is given.
pub fn same_output(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let runner = &inquiry.runner;
    // Different answers, and where the judge allows it different numbers of them.
    let plain = plain_mazes(runner.judge());
    let first = runner.execute(&plain[..1], runner.time_limit)?.output;
    for input in [
        &plain[1..][..runner.judge().most_cases.min(2)],
        &distinguishing_mazes(runner.judge())[..1],
    ] {
        if runner.execute(input, runner.time_limit)?.output != first {
            return Ok(Vec::new());
        }
    }
    let algorithm = known_mistakes(inquiry)?.first().and_then(|clue| clue.evidence.algorithm());
    Ok(vec![Evidence::SameOutput(algorithm).of_this_maze()])
}

/// The known mistakes that give its answers.
pub fn known_mistakes(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let Some(failing) = inquiry.witness.maze() else { return Ok(Vec::new()) };
    let Some(answer) = inquiry.runner.answer(failing)? else { return Ok(Vec::new()) };
    // Then only its route is wrong, and answers cannot tell why.
    if answer == Lockstep::default().answer(failing).map(i64::from) {
        return Ok(Vec::new());
    }
    let clues = matching_mistakes(inquiry.runner, failing, answer)?;
    let stack = Algorithm::named("stack-not-queue").expect("the catalogue has it");
    if clues.is_empty() && is_depth_first(inquiry.runner, stack, failing, answer)? {
        return Ok(vec![Evidence::Mistakes(vec![stack]).of_this_maze()]);
    }
    Ok(clues)
}

pub fn only_together(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let mazes = &inquiry.witness.mazes;
    let each_passes = mazes.len() > 1 && inquiry.passes_alone(mazes)? == mazes.len();
    Ok(Vec::from_iter(each_passes.then(|| Evidence::OnlyTogether.of_this_maze())))
}

/// The last resort, when neither a cause nor a line is known.
pub fn where_to_look(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let kind = inquiry.witness.failure.kind;
    let failure = match (inquiry.witness.is_printable(), kind.is_runaway()) {
        _ if inquiry.has_cause() => Unexplained::BetweenCases,
        (false, true) => Unexplained::LargeAndSlow,
        (false, false) => Unexplained::Large,
        (true, true) => Unexplained::SmallAndSlow,
        (true, false) if kind == FailureKind::Crash || inquiry.evidence().next().is_some() => {
            return Ok(Vec::new());
        }
        (true, false) => Unexplained::WrongAnswer,
    };
    Ok(vec![Evidence::NoKnownCause(failure).of_this_maze()])
}

/// What its debug tables and its route show on the failing maze.
pub fn own_tables(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let (runner, witness) = (&inquiry.runner, inquiry.witness);
    let Some(maze) = witness.maze() else { return Ok(Vec::new()) };
    if !witness.is_printable() {
        return Ok(Vec::new());
    }
    let execution = runner.execute(&witness.mazes, runner.time_limit)?;
    let attempt = attempt_of(&execution, Arc::new(maze.clone()), runner.judge());
    let mut found = Vec::from_iter(attempt.findings().into_iter().map(Evidence::OwnTables));
    // Tables of minutes cannot show what is wrong with a route.
    let suspects_search = inquiry.evidence().any(
        |evidence| matches!(evidence, Evidence::Part(part) if !matches!(part, Part::Route(_))),
    );
    if witness.failure.kind == FailureKind::WrongAnswer
        && attempt.headline().is_none()
        && !inquiry.is_explained()
    {
        let advice = (suspects_search && found.is_empty()).then_some(Evidence::NoTables);
        found.extend(attempt.on_tables().map(Evidence::OwnTables).or(advice));
    }
    Ok(found.into_iter().map(Evidence::of_this_maze).collect())
}
