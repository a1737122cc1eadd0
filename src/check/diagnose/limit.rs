//! Finding the exact number of minutes, fires, rows or columns beyond which a program fails.

use super::evidence::{Clue, Evidence, Limit};
use super::inquiry::Inquiry;
use crate::check::cases::{TRANSPOSE, turned};
use crate::check::grade::{TestRunner, step_out};
use crate::judge::Judge;
use crate::maze::{Axis, Maze, Pos, Size, Tile};
use crate::search::Lockstep;
use anyhow::Result;

/// No limit is smaller, and a failure in a narrower maze has some other cause.
const LEAST_LINES: usize = 20;

/// Makes a maze with so many minutes, fires or lines. A roomy one is larger, and has more floor.
type Make = fn(&Judge, usize, bool) -> Option<Maze>;

pub fn limit(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let Some(failing) = inquiry.witness.maze() else { return Ok(Vec::new()) };
    let Some(limit) = find_limit(inquiry.runner, failing)? else { return Ok(Vec::new()) };
    Ok(vec![Evidence::Limit(limit).of_this_maze()])
}

/// A limit that `failing` is beyond.
fn find_limit(runner: &mut TestRunner, failing: &Maze) -> Result<Option<Limit>> {
    let minutes = Lockstep::default().answer(failing).unwrap_or(0) as usize;
    if let Some(most) = threshold(runner, corridor, 4, minutes)? {
        let beyond = Vec::from_iter(corridor(runner.judge(), most + 1, false));
        let gives_up = runner.answers(&beyond)? == [Some(None)];
        return Ok(Some(Limit::Minutes { most, gives_up }));
    }
    if let Some(most) = threshold(runner, fires, 2, failing.fires().count())? {
        return Ok(Some(Limit::Fires { most }));
    }
    let tall: Make =
        |judge, rows, is_roomy| wide(judge, rows, is_roomy).map(|maze| turned(&maze, TRANSPOSE));
    for (axis, make) in [(Axis::Column, wide as Make), (Axis::Row, tall)] {
        let lines = axis.turn_size(failing.size()).rows;
        if let Some(most) = threshold(runner, make, LEAST_LINES, lines)? {
            return Ok(Some(Limit::Lines { most, axis }));
        }
    }
    Ok(None)
}

/// The number between `least` and `most` at which the program passes, and after which it fails. It
/// must be the same in a roomy maze, or it would be a limit of the size, or of the cells that are
/// visited.
fn threshold(
    runner: &mut TestRunner,
    make: Make,
    least: usize,
    most: usize,
) -> Result<Option<usize>> {
    let mut passes = |number: usize, is_roomy: bool| -> Result<Option<bool>> {
        let Some(maze) = make(runner.judge(), number, is_roomy) else { return Ok(None) };
        Ok(match runner.test(&[maze], runner.time_limit)? {
            Err(failure) if failure.kind.is_runaway() => None,
            outcome => Some(outcome.is_ok()),
        })
    };
    let mut low = least;
    let mut high = most;
    if high <= low {
        return Ok(None);
    }
    let has_step = passes(high, false)? == Some(false) && passes(low, false)? == Some(true);
    if !has_step {
        return Ok(None);
    }
    while high - low > 1 {
        let middle = low.midpoint(high);
        match passes(middle, false)? {
            Some(true) => low = middle,
            Some(false) => high = middle,
            None => return Ok(None),
        }
    }
    // Bisection also finds a step in a program that fails on every odd number: 8 passes, 9 fails.
    // But then 10 passes, and beyond a true limit nothing does.
    for beyond in [high + 1, high + 2, 2 * high + 1] {
        if passes(beyond, false)? == Some(true) {
            return Ok(None);
        }
    }
    let is_same_when_roomy = passes(low, true)? == Some(true) && passes(high, true)? == Some(false);
    Ok(is_same_when_roomy.then_some(low))
}

/// A square of at least `side`, within the judge's limits. A roomy one is always the larger.
fn square(judge: &Judge, side: usize, is_roomy: bool) -> Option<Size> {
    let longest = judge.largest.rows.min(judge.largest.cols);
    let chosen = if is_roomy { (side + side / 4 + 2).min(longest) } else { side };
    (side < longest).then_some(Size::new(chosen, chosen))
}

/// A winding corridor that takes Joe `minutes`. In a roomy maze it goes on behind him. The fire is
/// walled in.
fn corridor(judge: &Judge, minutes: usize, is_roomy: bool) -> Option<Maze> {
    let size = square(judge, (2 * minutes).isqrt() + 4, is_roomy)?;
    let mut way = vec![Pos::new(0, 1)];
    for row in 1..size.rows - 1 {
        let cols = 1..size.cols - 1;
        match row % 4 {
            1 => way.extend(cols.map(|col| Pos::new(row, col))),
            3 => way.extend(cols.rev().map(|col| Pos::new(row, col))),
            _ => way.push(Pos::new(row, way[way.len() - 1].col)),
        }
    }
    let moves = minutes - step_out(judge) as usize;
    let mut maze = Maze::filled(size, Tile::Wall, *way.get(moves)?);
    let open_cells = if is_roomy { way.len() } else { moves };
    for &pos in &way[..open_cells] {
        maze.set(pos, Tile::Floor);
    }
    if judge.has_goal {
        maze.set(way[0], Tile::Goal);
    }
    if judge.has_fire() {
        maze.set(Pos::new(0, size.cols - 1), Tile::Fire);
    }
    Some(maze)
}

/// The first and the last of `count` fires cut off the two ends of Joe's corridor. The others are
/// walled in.
fn fires(judge: &Judge, count: usize, is_roomy: bool) -> Option<Maze> {
    let size = square(judge, count.isqrt() + 6, is_roomy)?;
    let tile_at = |pos: Pos| if pos.col == 1 { Tile::Floor } else { Tile::Wall };
    let mut maze = Maze::from_fn(size, Pos::new(3, 1), tile_at);
    let store =
        size.positions().filter(|pos| (2..size.rows - 3).contains(&pos.row) && pos.col >= 3);
    let ends = [Pos::new(1, 0), Pos::new(size.rows - 2, 2)];
    for pos in ends.into_iter().chain(store).take(count) {
        maze.set(pos, Tile::Fire);
    }
    if judge.has_goal {
        maze.set(Pos::new(size.rows - 1, 1), Tile::Goal);
    }
    Some(maze)
}

/// A maze of `cols` columns, in which Joe walks to the last. A roomy one has more rows, and he
/// starts further away.
fn wide(judge: &Judge, cols: usize, is_roomy: bool) -> Option<Maze> {
    let rows = if is_roomy { 7 } else { 3 };
    let steps = if is_roomy { 11 } else { 4 };
    let joe = Pos::new(rows - 2, cols - steps);
    let is_corridor = |pos: Pos| pos.row == joe.row && pos.col > joe.col;
    let mut maze = Maze::from_fn(Size::new(rows, cols), joe, |pos| {
        if is_corridor(pos) { Tile::Floor } else { Tile::Wall }
    });
    if judge.has_goal {
        maze.set(Pos::new(joe.row, cols - 1), Tile::Goal);
    }
    if judge.has_fire() {
        maze.set(Pos::new(0, 0), Tile::Fire);
    }
    judge.allows(maze.size()).then_some(maze)
}
