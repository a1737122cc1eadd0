//! Finding the known mistakes that give all of a program's answers.

use super::evidence::{Clue, Evidence};
use super::hypothesis::{Answer, Hypothesis};
use crate::check::cases::small_mazes;
use crate::check::cases::{distinguishing_mazes, edge_shapes, mistake_mazes};
use crate::check::grade::TestRunner;
use crate::judge::Judge;
use crate::maze::{Cell, Maze, Tile};
use anyhow::Result;
use std::time::Instant;

/// On this many mazes each mistake must show, and on as many more the program must have no other.
/// A program that takes many cases in a run gets ten times as many.
const TRIALS: usize = 12;
const BORDER_STARTS: usize = 300;

/// The one mistake, or failing that the one pair, that gives `answer` on `failing` and all its
/// other answers. Empty if there is none, or if the answers fit several.
pub fn matching_mistakes(
    runner: &mut TestRunner,
    failing: &Maze,
    answer: Answer,
) -> Result<Vec<Clue>> {
    let judge = runner.judge();
    let mut left = Hypothesis::all(judge);
    let telling = runner.gradable(distinguishing_mazes(judge));
    if !keep_fitting(runner, &mut left, &telling)? {
        return Ok(Vec::new());
    }
    left.retain(|hypothesis| hypothesis.allows(failing, answer));
    let pool = runner.gradable(pool(judge));
    let trials = if judge.has_count() { 10 * TRIALS } else { TRIALS };
    while let Some(best) = left.first().cloned() {
        // First the mazes that tell it from its rivals, since those rule out the most for one run.
        let tells_apart =
            |rival: &Hypothesis| pool.iter().find(|maze| is_told_apart(&best, rival, maze));
        let rivals =
            || left[1..].iter().filter(|rival| rival.mistakes.len() == best.mistakes.len());
        if let Some(maze) = rivals().find_map(tells_apart) {
            let before = left.len();
            keep_fitting(runner, &mut left, std::slice::from_ref(maze))?;
            if left.len() < before {
                continue;
            }
        }
        keep_fitting(runner, &mut left, &trial_mazes(&best, &pool, trials))?;
        if left.first().is_some_and(|first| first.mistakes == best.mistakes) {
            let has_twin =
                left.get(1).is_some_and(|rival| rival.mistakes.len() == best.mistakes.len());
            // Two mistakes can keep Joe from moving at all, and so can a great many that we do not
            // know.
            let is_stuck =
                best.mistakes.len() > 1 && pool.iter().all(|maze| best.answer(maze) < Some(4));
            let is_needless = best
                .simpler()
                .any(|simpler| pool.iter().all(|maze| simpler.allows(maze, best.answer(maze))));
            let is_doubtful = has_twin || is_stuck || is_needless;
            return Ok(if is_doubtful { Vec::new() } else { clues_of(&best, failing, answer) });
        }
    }
    Ok(Vec::new())
}

/// Of two mistakes, one alone may be enough to give `answer` on `failing`. The other is then
/// another finding.
fn clues_of(hypothesis: &Hypothesis, failing: &Maze, answer: Answer) -> Vec<Clue> {
    let evidence = |own: &Hypothesis| Evidence::Mistakes(own.mistakes.clone());
    let alone = hypothesis.simpler().filter(|simpler| simpler.mistakes.len() == 1);
    let (enough, others): (Vec<_>, Vec<_>) = alone.partition(|alone| alone.allows(failing, answer));
    match (&enough[..], &others[..]) {
        ([enough], [other]) => {
            vec![evidence(enough).of_this_maze(), evidence(other).of_other_mazes()]
        }
        _ => vec![evidence(hypothesis).of_this_maze()],
    }
}

/// The mazes from which those of each trial are chosen.
fn pool(judge: &Judge) -> Vec<Maze> {
    let small = small_mazes(judge, 0);
    let border_starts = small.iter().take(BORDER_STARTS).enumerate().filter_map(start_on_border);
    let border_starts: Vec<Maze> = border_starts.collect();
    [small, mistake_mazes(judge), edge_shapes(judge), border_starts].concat()
}

/// A Joe who never moves left meets the left edge only if he starts there.
fn start_on_border((number, maze): (usize, &Maze)) -> Option<Maze> {
    let exits: Vec<Cell> = maze.exits().filter(|&exit| maze.tile(exit) == Tile::Floor).collect();
    let mut moved = maze.clone();
    moved.move_joe(maze.pos(exits[number.checked_rem(exits.len())?]));
    Some(moved)
}

/// Whether neither allows the other's answer on `maze`.
fn is_told_apart(a: &Hypothesis, b: &Hypothesis, maze: &Maze) -> bool {
    !a.allows(maze, b.answer(maze)) && !b.allows(maze, a.answer(maze))
}

/// Mazes on which each mistake of `hypothesis` changes the answer, and others on which an unknown
/// one might.
fn trial_mazes(hypothesis: &Hypothesis, pool: &[Maze], trials: usize) -> Vec<Maze> {
    let mut mazes: Vec<Maze> = pool.iter().take(2 * trials).cloned().collect();
    for simpler in hypothesis.simpler() {
        let shows = |maze: &&Maze| !simpler.allows(maze, hypothesis.answer(maze));
        mazes.extend(pool[2 * trials..].iter().filter(shows).take(trials).cloned());
    }
    mazes
}

/// Keeps the hypotheses that allow the program's answers on `mazes`. Returns whether any is left.
fn keep_fitting(
    runner: &mut TestRunner,
    left: &mut Vec<Hypothesis>,
    mazes: &[Maze],
) -> Result<bool> {
    let mut rest = mazes;
    let mut size = runner.batch_size();
    while !left.is_empty() && !rest.is_empty() {
        let (batch, later) = rest.split_at(rest.len().min(size));
        let started = Instant::now();
        rest = later;
        let answers = runner.answers(batch)?;
        // Most of a quick run is the program's start.
        if started.elapsed() < runner.time_limit / 10 {
            size = (2 * size).min(runner.judge().most_cases);
        }
        left.retain(|hypothesis| {
            let fits = |(maze, &answer)| hypothesis.allows(maze, answer);
            answers.as_ref().is_some_and(|answers| batch.iter().zip(answers).all(fits))
        });
    }
    Ok(!left.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::JUDGES;

    /// Of two mistakes that no maze tells apart, neither would ever be named.
    #[test]
    fn every_two_known_mistakes_are_told_apart() {
        let mut twins = Vec::new();
        for judge in &JUDGES {
            let pool = pool(judge);
            for pair in
                Hypothesis::all(judge).iter().filter(|hypothesis| hypothesis.mistakes.len() == 2)
            {
                let alone = Vec::from_iter(pair.simpler());
                if !pool.iter().any(|maze| is_told_apart(&alone[0], &alone[1], maze)) {
                    twins.push((judge.name, pair.mistakes[0].name, pair.mistakes[1].name));
                }
            }
        }
        assert_eq!(twins, []);
    }
}
