//! Finding the known mistakes that give all of a program's answers.

use super::evidence::{Clue, Evidence};
use super::hypothesis::Hypothesis;
use crate::check::cases::small_mazes;
use crate::check::cases::{distinguishing_mazes, edge_shapes, mistake_mazes};
use crate::check::grade::{Minutes, TestRunner};
use crate::judge::Judge;
use crate::maze::{Cell, Maze, Tile};
use anyhow::Result;

/// On this many mazes each mistake must show, and on as many more the program must have no other.
/// A program that takes many cases in a run gets ten times as many.
const TRIALS: usize = 12;
/// So many mazes that would tell two mistakes apart may get no answer.
const MOST_CRASHES: usize = 40;
const BORDER_STARTS: usize = 300;

/// The one mistake, or failing that the one pair, that gives `answer` on `failing` and all its
/// other answers. Empty if there is none, or if the answers fit several.
pub fn matching_mistakes(
    runner: &mut TestRunner,
    failing: &Maze,
    answer: Minutes,
) -> Result<Vec<Clue>> {
    let judge = runner.judge();
    let mut left = Hypothesis::all(judge);
    let telling = runner.gradable(distinguishing_mazes(judge));
    left.retain(|hypothesis| hypothesis.allows(failing, answer));
    keep_fitting(runner, &mut left, &telling)?;
    let mut pool = runner.gradable(pool(judge));
    let trials = if judge.has_count() { 10 * TRIALS } else { TRIALS };
    let mut crashes = 0;
    while let Some(best) = left.first().cloned() {
        // First the mazes that tell it from its rivals, since those rule out the most for one run.
        let tells_apart =
            |rival: &Hypothesis| pool.iter().position(|maze| is_told_apart(&best, rival, maze));
        let rivals =
            || left[1..].iter().filter(|rival| rival.mistakes.len() == best.mistakes.len());
        if let Some(at) = rivals().find_map(tells_apart) {
            let before = left.len();
            if keep_fitting(runner, &mut left, &pool[at..=at])? == 0 && crashes < MOST_CRASHES {
                pool.remove(at);
                crashes += 1;
                continue;
            } else if left.len() < before {
                continue;
            }
        }
        let mut is_seen = true;
        for mazes in trial_mazes(&best, &pool, trials) {
            is_seen &= 3 * keep_fitting(runner, &mut left, &mazes)? >= mazes.len().min(TRIALS);
        }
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
            let is_doubtful = has_twin || is_stuck || is_needless || !is_seen;
            return Ok(if is_doubtful { Vec::new() } else { clues_of(&best, failing, answer) });
        }
    }
    Ok(Vec::new())
}

/// Of two mistakes, one alone may be enough to give `answer` on `failing`. The other is then
/// another finding.
fn clues_of(hypothesis: &Hypothesis, failing: &Maze, answer: Minutes) -> Vec<Clue> {
    let evidence = |hypothesis: &Hypothesis| Evidence::Mistakes(hypothesis.mistakes.clone());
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

/// Mazes on which an unknown mistake might change the answer, and for each of `hypothesis` some on
/// which it does.
fn trial_mazes(hypothesis: &Hypothesis, pool: &[Maze], trials: usize) -> Vec<Vec<Maze>> {
    let (any, rest) = pool.split_at(2 * trials);
    let showing = |simpler: Hypothesis| {
        let shows = |maze: &&Maze| !simpler.allows(maze, hypothesis.answer(maze));
        rest.iter().filter(shows).take(trials).cloned().collect()
    };
    [any.to_vec()].into_iter().chain(hypothesis.simpler().map(showing)).collect()
}

/// Keeps the hypotheses that allow the program's answers on `mazes`, for as long as any is left.
/// Returns how many answers it gave.
fn keep_fitting(
    runner: &mut TestRunner,
    left: &mut Vec<Hypothesis>,
    mazes: &[Maze],
) -> Result<usize> {
    let mut answered = 0;
    for batch in mazes.chunks(runner.batch_size()) {
        if left.is_empty() {
            break;
        }
        for (maze, answer) in batch.iter().zip(runner.answers(batch)?) {
            let Some(answer) = answer else { continue };
            left.retain(|hypothesis| hypothesis.allows(maze, answer));
            answered += 1;
        }
    }
    Ok(answered)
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
