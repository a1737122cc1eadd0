//! Probes for a run that took too long: what must change for it to be quick.

use super::evidence::{Clue, Evidence};
use super::inquiry::Inquiry;
use super::parts::with_one_fire;
use crate::check::cases::Extreme;
use crate::check::grade::Witness;
use crate::maze::{Maze, Pos, Tile};
use crate::search::Lockstep;
use anyhow::Result;
use std::process::Stdio;
use std::time::Duration;

/// Less than this on standard error takes no time to speak of.
const MANY_ERROR_BYTES: usize = 100_000;
/// With fewer fires than this, a search for each would hardly show.
const MANY_FIRES: usize = 20;

/// If the slow run wrote much to standard error, times it again with that thrown away.
pub fn error_output(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let Witness { mazes, failure } = inquiry.witness;
    let bytes = failure.usage.error_bytes;
    if bytes < MANY_ERROR_BYTES {
        return Ok(Vec::new());
    }
    let half = failure.usage.cpu_time / 2;
    let input = inquiry.runner.judge().input(mazes);
    let run = inquiry.runner.program.run(&input, half, Stdio::null())?;
    let is_quick = run.ending.is_success() && run.usage.cpu_time <= half;
    let quiet = is_quick.then_some(run.usage.cpu_time);
    Ok(vec![Evidence::ErrorOutput { bytes, quiet }.of_this_maze()])
}

/// If the slow maze has many fires, times it again with one.
pub fn many_fires(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let Some(maze) = inquiry.witness.maze() else { return Ok(Vec::new()) };
    let fires = maze.fires().count();
    if fires < MANY_FIRES {
        return Ok(Vec::new());
    }
    let Some(with_one) = time_if_quick(inquiry, with_one_fire(maze))? else {
        return Ok(Vec::new());
    };
    Ok(vec![Evidence::ManyFires { fires, with_one }.of_this_maze()])
}

/// If the slow maze is nearly all floor, times a corridor that fills the same square.
pub fn open_floor(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let Some(maze) = inquiry.witness.maze() else { return Ok(Vec::new()) };
    let size = maze.size();
    let floor = size.positions().filter(|&pos| maze.at(pos) == Tile::Floor).count();
    let is_large_square = !inquiry.witness.is_printable() && size.rows == size.cols;
    let is_nearly_all_floor = floor * 10 >= size.cells() * 9;
    if !is_large_square || !is_nearly_all_floor {
        return Ok(Vec::new());
    }
    let corridor = Extreme::winding_corridor().at(inquiry.runner.judge(), size.rows, 0);
    let Some(in_corridor) = time_if_quick(inquiry, corridor)? else { return Ok(Vec::new()) };
    Ok(vec![Evidence::OpenFloor { in_corridor }.of_this_maze()])
}

/// If the slow maze has a route far longer than its sides, times open floor of the same size.
pub fn long_route(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let Some(maze) = inquiry.witness.maze() else { return Ok(Vec::new()) };
    let size = maze.size();
    let minutes = Lockstep::default().answer(maze).unwrap_or(0);
    let is_large_square = !inquiry.witness.is_printable() && size.rows == size.cols;
    let is_long = minutes as usize >= 10 * size.rows;
    if !is_large_square || !is_long {
        return Ok(Vec::new());
    }
    let open = Extreme::farthest_corner().at(inquiry.runner.judge(), size.rows, 0);
    let Some(on_open_floor) = time_if_quick(inquiry, open)? else { return Ok(Vec::new()) };
    Ok(vec![Evidence::LongRoute { minutes, on_open_floor }.of_this_maze()])
}

/// Times a maze of the same size in which there is next to nothing to search.
pub fn work_each_minute(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let Some(size) = inquiry.witness.maze().map(Maze::size) else { return Ok(Vec::new()) };
    if inquiry.witness.is_printable() || size.rows != size.cols {
        return Ok(Vec::new());
    }
    let end = if inquiry.runner.judge().has_goal { Tile::Goal } else { Tile::Floor };
    let corridor = |length: usize| {
        let maze = Maze::filled(size, Tile::Wall, Pos::new(1, length));
        maze.with((1..length).map(|col| Pos::new(1, col)), Tile::Floor).with([Pos::new(1, 0)], end)
    };
    let limit = inquiry.witness.failure.usage.cpu_time / 8;
    let long_walk = inquiry.runner.test(&[corridor(size.cols - 2)], limit)?;
    let is_slow = long_walk.is_err_and(|failure| failure.kind.is_runaway());
    if !is_slow {
        return Ok(Vec::new());
    }
    let short_walk = inquiry.runner.test(&[corridor(1)], limit / 2)?;
    if short_walk.is_err() {
        return Ok(Vec::new());
    }
    Ok(vec![Evidence::WorkEachMinute.of_this_maze()])
}

/// The time that it needs for `maze`, if that is at most a quarter of the slow run's.
fn time_if_quick(inquiry: &mut Inquiry<'_>, maze: Maze) -> Result<Option<Duration>> {
    let limit = inquiry.witness.failure.usage.cpu_time / 4;
    let time = inquiry.runner.test(&[maze], limit)?.ok().map(|pass| pass.usage.cpu_time);
    Ok(time.filter(|&time| time <= limit))
}
