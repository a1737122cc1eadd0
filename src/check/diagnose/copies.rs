//! Whether a program enters a cell once for each shortest way to it.

use super::evidence::{Clue, Evidence};
use super::inquiry::Inquiry;
use crate::check::grade::{FailureKind, TestRunner};
use crate::judge::Judge;
use crate::maze::{Maze, Pos, Size, Tile};
use crate::search::{Algorithm, Cancel, Outcome, Side};
use anyhow::Result;
use std::time::Duration;

/// Within the limits of every judge.
const SIDE: usize = 48;
/// Along a diagonal passage of this length, the number of shortest ways doubles 39 times.
const LENGTH: usize = 40;
/// A search that marks too late must add this many entries for each cell of the failure, to be its
/// cause.
const MANY_TIMES: u64 = 4;

pub fn copies(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let late_marking = Algorithm::named("marked-on-dequeue").expect("the catalogue has it");
    let sides = sides_with_copies(inquiry.runner, late_marking, &inquiry.witness.mazes)?;
    if sides.is_empty() {
        return Ok(Vec::new());
    }
    Ok(vec![Evidence::Copies(late_marking, sides).of_this_maze()])
}

/// The sides whose search fails in a diagonal passage and passes in a straight one. Both are three
/// cells wide. A search that tries every way, or marks nothing, fails in both, and one that is
/// merely slow passes in both.
fn sides_with_copies(
    runner: &mut TestRunner,
    late_marking: &Algorithm,
    failing: &[Maze],
) -> Result<Vec<Side>> {
    let makes_copies = |maze: &Maze| {
        let found = Cancel::never(|cancel| late_marking.to_answer(maze, cancel, |_| {}));
        let many = MANY_TIMES * maze.size().cells() as u64;
        found.counters.enqueues > many || matches!(found.outcome, Outcome::Stopped { .. })
    };
    let judge = runner.judge();
    let mut sides = Vec::new();
    if !failing.iter().any(makes_copies) {
        return Ok(sides);
    }
    for side in Side::BOTH {
        if side == Side::Fire && !judge.has_fire() {
            continue;
        }
        let straight = passage(judge, side, |row, _| row < 3);
        let Ok(pass) = runner.test(&[straight], runner.time_limit)? else { continue };
        let limit =
            (pass.usage.cpu_time * 10).max(Duration::from_millis(500)).min(runner.time_limit);
        let diagonal = passage(judge, side, |row, col| row.abs_diff(col) <= 1);
        let Err(failure) = runner.test(&[diagonal], limit)? else { continue };
        // A queue of a fixed size overflows before the time is up.
        if failure.kind.is_runaway() || failure.kind == FailureKind::Crash {
            sides.push(side);
        }
    }
    Ok(sides)
}

/// A closed passage with `side` at its start. If that is the fire, a long corridor keeps Joe busy
/// meanwhile.
fn passage(judge: &Judge, side: Side, is_open: impl Fn(usize, usize) -> bool) -> Maze {
    let start = Pos::new(1, 3);
    let exit = Pos::new(SIDE - 2, SIDE - 1);
    let joe = if side == Side::Joe { start } else { Pos::new(1, 1) };
    let fire = if side == Side::Joe { Pos::new(0, SIDE - 1) } else { start };
    Maze::from_fn(Size::new(SIDE, SIDE), joe, |pos| {
        // Counted from the start. A cell above it or to its left wraps to a huge number.
        let row = pos.row.wrapping_sub(start.row);
        let col = pos.col.wrapping_sub(start.col);
        let is_passage = row.max(col) < LENGTH && is_open(row, col);
        let is_way_down = pos.col == 1 && (1..exit.row).contains(&pos.row);
        let is_way_across = pos.row == exit.row && pos.col >= 1;
        let is_corridor = is_way_down || is_way_across;
        if pos == fire && judge.has_fire() {
            Tile::Fire
        } else if pos == exit && judge.has_goal {
            Tile::Goal
        } else if is_corridor || is_passage {
            Tile::Floor
        } else {
            Tile::Wall
        }
    })
}
