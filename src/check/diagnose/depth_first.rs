//! Telling a stack from a queue. A stack's answers depend on the order of the directions, so they
//! cannot be matched.

use crate::check::cases::{corridors, turned};
use crate::check::grade::{Minutes, TestRunner};
use crate::maze::{Maze, Pos, Tile};
use crate::search::{Algorithm, Lockstep};
use anyhow::Result;

/// It has one exit, so a program that only picks the wrong exit is right on it.
const RING: &str = "#####\n#J..#\n#.#.#\n#...#\n#.###";
const RING_EXIT: Pos = Pos::new(4, 1);
/// How much longer the long way round is.
const DETOUR: i64 = 4;

/// Whether `stack` or a recursive search can give `answer` on `failing`, and the program goes round a ring by the way
/// that it tries first.
pub fn is_depth_first(
    runner: &mut TestRunner,
    stack: &Algorithm,
    failing: &Maze,
    answer: Minutes,
) -> Result<bool> {
    let truth = |maze: &Maze| Lockstep::default().answer(maze).map(i64::from);
    let can_explain = match (truth(failing), answer) {
        (Some(least), Some(minutes)) => minutes > least,
        (Some(_), None) => {
            let recursive = Algorithm::named("dfs").expect("the catalogue has it");
            let gives_up = |search: &Algorithm| {
                (0..8).any(|turn| search.outcome(&turned(failing, turn)).minutes().is_none())
            };
            gives_up(stack) || gives_up(recursive)
        }
        (None, _) => false,
    };
    if !can_explain {
        return Ok(false);
    }
    let mut ring: Maze = RING.parse().expect("the ring is a maze");
    if runner.judge().has_goal {
        ring.set(RING_EXIT, Tile::Goal);
    }
    let (short, rings) = (truth(&ring), Vec::from_iter((0..8).map(|turn| turned(&ring, turn))));
    let ways = [short, short.map(|minutes| minutes + DETOUR)];
    let answers = Vec::from_iter(runner.answers(&rings)?.into_iter().flatten());
    let goes_both_ways = ways.iter().all(|way| answers.contains(way))
        && answers.iter().all(|answer| ways.contains(answer));
    // With only one way to go, a stack is right. A program that miscounts in one direction is not.
    let corridors = runner.gradable(corridors(runner.judge()));
    Ok(goes_both_ways && runner.tally(&corridors)?.is_right())
}
