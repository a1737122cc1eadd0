//! Naming the cause of a failure, but only on evidence.

use super::examiner::Examiner;
use super::grade::Kind;
use super::shrink::Witness;
use super::suite::{plain_mazes, telling_mazes};
use crate::search::Algorithm;
use anyhow::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Mistake(&'static Algorithm),
    /// Its output is empty, or the same for every input.
    IgnoresInput,
    /// Each case passes alone.
    StateNotReset,
    Unknown,
}

pub fn diagnose(examiner: &mut Examiner, witness: &Witness) -> Result<Cause> {
    Ok(match witness.failure.kind {
        Kind::TimeOut | Kind::Memory | Kind::Flood if witness.mazes.len() == 1 => Cause::Unknown,
        Kind::NoOutput | Kind::WrongAnswer | Kind::TooFew | Kind::TooMany if ignores_input(examiner)? => {
            Cause::IgnoresInput
        }
        Kind::WrongAnswer | Kind::Crash | Kind::TimeOut | Kind::Memory | Kind::Flood if witness.mazes.len() > 1 => {
            if each_passes_alone(examiner, witness)? {
                Cause::StateNotReset
            } else {
                Cause::Unknown
            }
        }
        Kind::WrongAnswer => known_mistake(examiner, witness)?.map_or(Cause::Unknown, Cause::Mistake),
        _ => Cause::Unknown,
    })
}

fn ignores_input(examiner: &mut Examiner) -> Result<bool> {
    let mazes = plain_mazes();
    let longer = &mazes[1..][..examiner.judge.most_cases.min(2)];
    let outputs = [&mazes[..1], longer, &telling_mazes()[..1]]
        .map(|mazes| examiner.execute(mazes, examiner.time_limit).map(|run| run.output));
    let [first, second, third] = outputs;
    let first = first?;
    Ok(first == second? && first == third?)
}

fn each_passes_alone(examiner: &mut Examiner, witness: &Witness) -> Result<bool> {
    for maze in witness.mazes.chunks(1).take(10) {
        if examiner.test(maze, examiner.time_limit)?.is_err() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The one mistake that gives all the program's answers, on the telling mazes and on the failure.
fn known_mistake(examiner: &mut Examiner, witness: &Witness) -> Result<Option<&'static Algorithm>> {
    let mazes = [telling_mazes(), witness.mazes.clone()].concat();
    let Some(answers) = examiner.answers(&mazes)? else { return Ok(None) };
    let reproduces = |mistake: &&Algorithm| {
        mazes.iter().zip(&answers).all(|(maze, &answer)| mistake.outcome(maze).minutes().map(i64::from) == answer)
    };
    let mut matches = Algorithm::mistakes().filter(|mistake| !mistake.rules.marks_on_take).filter(reproduces);
    Ok(matches.next().filter(|_| matches.next().is_none()))
}
