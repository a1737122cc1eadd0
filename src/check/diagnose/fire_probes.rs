//! Measuring a program's fire from its answers alone, in mazes where one thing decides them.

use super::evidence::{FireFault, RaceKind, Timing};
use crate::check::cases::{
    FLIP_COLUMNS, TRANSPOSE, across_the_edge, drawn, through_a_fire, turned,
};
use crate::check::grade::TestRunner;
use crate::maze::{Axis, Cell, Direction, Maze, Pos, Size, Tile};
use crate::search::{Lockstep, NEVER, Run, Side};
use anyhow::Result;

/// The fire is this many cells from a junction that Joe must pass. He comes at any minute up to the
/// latest.
const DISTANCE: usize = 6;
const LATEST: usize = 9;
const JUNCTION: Pos = Pos::new(14, 12);

/// The turns that make a fire that moves to the right move in each direction.
const WAYS: [(u8, Direction); 4] = [
    (FLIP_COLUMNS | TRANSPOSE, Direction::Up),
    (0, Direction::Right),
    (TRANSPOSE, Direction::Down),
    (FLIP_COLUMNS, Direction::Left),
];

/// The first probe that it fails.
pub fn probe_fire(runner: &mut TestRunner) -> Result<Option<FireFault>> {
    let mut wrong = Vec::new();
    for (turn, way) in WAYS {
        if let Some(timing) = timing(runner, turn, None)? {
            wrong.push((way, timing));
        }
    }
    if let Some(&(_, timing)) = wrong.first() {
        let ways =
            Vec::from_iter(wrong.iter().filter(|(_, found)| *found == timing).map(|&(way, _)| way));
        let only = if ways.len() == WAYS.len() { RaceKind::Any } else { RaceKind::FireMoves(ways) };
        return Ok(Some(FireFault::Race { distance: DISTANCE, timing, only }));
    }
    for side in [Side::Fire, Side::Joe] {
        if let Some(timing) = timing(runner, 0, Some(side))? {
            return Ok(Some(FireFault::Race {
                distance: DISTANCE,
                timing,
                only: RaceKind::WithRoom(side),
            }));
        }
    }
    let judge = runner.judge();
    if needs_wall_behind(runner, &across_the_edge(judge))? {
        return Ok(Some(FireFault::WrapsAround));
    }
    let along = format!(
        "########/#######F/########/#J....../#######{}",
        if judge.has_goal { 'G' } else { '#' }
    );
    if needs_wall_behind(runner, &drawn(judge, &[&along])[0])? {
        return Ok(Some(FireFault::SpreadsOutside));
    }
    let walks_in = matches!(runner.answer(&through_a_fire(judge))?, Some(Some(_)));
    Ok(walks_in.then_some(FireFault::StartIsPassable))
}

/// Whether `fault` could cause the program's `answer` to `failing`. For example, a fire that wraps
/// around must reach the border, and can only make the answer worse than the true one.
pub fn would_show(fault: &FireFault, failing: &Maze, answer: Option<i64>) -> bool {
    let truth = Run::of(failing);
    let right = truth.outcome().minutes().map_or(i64::MAX, i64::from);
    let is_too_good = answer.unwrap_or(i64::MAX) < right;
    let burns = |cell: Cell| truth.arrival(Side::Fire, cell);
    let mut burning = failing
        .size()
        .positions()
        .map(|pos| failing.cell(pos))
        .filter(|&cell| burns(cell) != NEVER);
    match fault {
        FireFault::Race { distance, timing, only } => {
            let fire_is_late = !matches!(timing, Timing::Stops(minute) if minute < distance);
            let agrees = fire_is_late == is_too_good;
            match only {
                RaceKind::Any => agrees,
                RaceKind::FireMoves(ways) => {
                    let moves =
                        |cell: Cell, way| burns(failing.neighbour(cell, way)) == burns(cell) + 1;
                    agrees && burning.any(|cell| ways.iter().any(|&way| moves(cell, way)))
                }
                // A minute that moves the wrong number of cells makes some early, and others late.
                RaceKind::WithRoom(side) => {
                    (0..=truth.last_minute()).any(|minute| truth.frontier(*side, minute).len() > 1)
                }
            }
        }
        FireFault::WrapsAround | FireFault::SpreadsOutside => {
            !is_too_good && burning.any(|cell| failing.way_out(cell).is_some())
        }
        FireFault::StartIsPassable => {
            let without_fire = Lockstep::default().answer(&failing.without_fire());
            is_too_good && without_fire.map(i64::from) <= answer
        }
    }
}

/// Until when the program lets Joe through the junction, unless it is right about that.
fn timing(runner: &mut TestRunner, turn: u8, room: Option<Side>) -> Result<Option<Timing>> {
    let has_goal = runner.judge().has_goal;
    let races = |minutes: &[usize]| {
        Vec::from_iter(minutes.iter().map(|&at| turned(&race(at, room, has_goal), turn)))
    };
    if !runner.tally(&races(&[DISTANCE - 1, DISTANCE]))?.is_wrong() {
        return Ok(None);
    }
    let answers = runner.answers(&races(&Vec::from_iter(1..=LATEST)))?;
    let Some(answers) = answers.into_iter().collect::<Option<Vec<_>>>() else { return Ok(None) };
    let passed = answers.iter().take_while(|answer| answer.is_some()).count();
    let is_erratic = answers[passed..].iter().any(Option::is_some);
    if is_erratic || passed + 1 == DISTANCE {
        return Ok(None);
    }
    Ok(Some(if passed == LATEST { Timing::NeverStops(LATEST) } else { Timing::Stops(passed + 1) }))
}

/// The fire comes from the left, and Joe from above at `minute`. The junction is the exit, or the
/// goal is below it. One side may have a `room` behind it, and so a frontier of many cells.
fn race(minute: usize, room: Option<Side>, has_goal: bool) -> Maze {
    let joe = Pos::new(JUNCTION.row - minute, JUNCTION.col);
    let fire = Pos::new(JUNCTION.row, JUNCTION.col - DISTANCE);
    let size = Size::new(JUNCTION.row + 1 + usize::from(has_goal), JUNCTION.col + 2);
    Maze::from_fn(size, joe, |pos @ Pos { row, col }| {
        let is_joes_way = col == joe.col && row >= joe.row;
        let is_fires_way = row == fire.row && (fire.col..joe.col).contains(&col);
        let is_corridor = is_joes_way || is_fires_way;
        let is_room = match room {
            None => false,
            Some(Side::Fire) => {
                (1..fire.col).contains(&col) && (fire.row - 5..=fire.row).contains(&row)
            }
            Some(Side::Joe) => {
                (joe.col - 4..=joe.col).contains(&col) && (joe.row - 4..joe.row).contains(&row)
            }
        };
        let is_corridor_end = is_corridor && row + 1 == size.rows;
        if pos == fire {
            Tile::Fire
        } else if has_goal && is_corridor_end {
            Tile::Goal
        } else if is_corridor || is_room {
            Tile::Floor
        } else {
            Tile::Wall
        }
    })
}

/// Whether a fire on the right edge of `open` stops Joe, and not once it has a wall on its right.
fn needs_wall_behind(runner: &mut TestRunner, open: &Maze) -> Result<bool> {
    let Size { rows, cols } = open.size();
    // Joe's way out goes on through the new column.
    let behind = |row| {
        if open.at(Pos::new(row, cols - 1)) == Tile::Floor { Tile::Floor } else { Tile::Wall }
    };
    let backed = open.with_line(Axis::Column, cols, &Vec::from_iter((0..rows).map(behind)));
    for (turn, _) in WAYS {
        let stops_joe = runner.answer(&turned(open, turn))? == Some(None);
        if stops_joe && runner.passes(&[turned(&backed, turn)])? {
            return Ok(true);
        }
    }
    Ok(false)
}
