//! Probes for a program that is right or wrong by the shape of a maze.

use super::evidence::{Clue, Evidence, Oblongs};
use super::inquiry::Inquiry;
use crate::check::cases::{TRANSPOSE, drawn, small_mazes, turned};
use crate::maze::{Axis, Maze, Size, Tile};
use crate::search::Lockstep;
use anyhow::Result;
use std::cmp::Ordering;

/// Of so many wide mazes, or tall ones, a quarter must fail.
const OBLONGS: usize = 12;
/// A bug that spoils a quarter of all mazes spares so many squares once in a thousand times.
const SQUARES: usize = 24;

/// Joe goes to the far end and back, and leaves near the first corner. Only the search needs to
/// know the width.
const THERE_AND_BACK: &str = "#.#########/#.........#/#########.#/#J........#/###########";

/// Whether it has rows in the place of columns. Then it is right on square mazes only.
pub fn swapped_size(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    if !inquiry.witness.is_printable() {
        return Ok(Vec::new());
    }
    let judge = inquiry.runner.judge();
    let mut pool = small_mazes(judge, 0);
    pool.retain(|maze| Lockstep::default().answer(maze) > Some(3));
    let pick = |has_shape: fn(Size) -> bool, count: usize| -> Vec<Maze> {
        pool.iter().filter(|maze| has_shape(maze.size())).take(count).cloned().collect()
    };
    let mut many_fail = |mazes: &[Maze]| {
        let failures = mazes.len() - inquiry.passes_alone(mazes)?;
        anyhow::Ok(failures * 4 >= mazes.len())
    };
    let wide_fail = many_fail(&pick(|size| size.cols >= size.rows + 3, OBLONGS))?;
    let tall_fail = many_fail(&pick(|size| size.rows >= size.cols + 3, OBLONGS))?;
    let oblongs = match (wide_fail, tall_fail) {
        (true, true) => Oblongs::Both,
        (true, false) => Oblongs::Wide,
        (false, true) => Oblongs::Tall,
        (false, false) => return Ok(Vec::new()),
    };
    for square in pick(|size| size.rows == size.cols, SQUARES).chunks(1) {
        if !inquiry.runner.passes(square)? {
            return Ok(Vec::new());
        }
    }

    let only_at_border = !judge.has_goal && fails_only_at_border(inquiry, &pool)?;
    let explains = |maze: &Maze| match maze.size().cols.cmp(&maze.size().rows) {
        Ordering::Equal => false,
        Ordering::Greater => wide_fail,
        Ordering::Less => tall_fail,
    };
    let mazes = &inquiry.witness.mazes;
    let transposed = Vec::from_iter(mazes.iter().map(|maze| turned(maze, TRANSPOSE)));
    let is_oblong = mazes.iter().any(|maze| maze.size().rows != maze.size().cols);
    let has_failing_shape = mazes.iter().any(explains);
    let explains_failure =
        has_failing_shape || (is_oblong && inquiry.runner.tally(&transposed)?.is_right());
    Ok(vec![Evidence::SwappedSize { oblongs, only_at_border }.of_this_maze_if(explains_failure)])
}

/// Whether its search crosses an oblong maze rightly, while it fails some that have no fire to
/// blame.
fn fails_only_at_border(inquiry: &mut Inquiry<'_>, pool: &[Maze]) -> Result<bool> {
    let wide = drawn(inquiry.runner.judge(), &[THERE_AND_BACK]).remove(0);
    let oblongs = pool.iter().filter(|maze| maze.size().rows.abs_diff(maze.size().cols) >= 3);
    let without_fire = Vec::from_iter(oblongs.take(2 * OBLONGS).map(Maze::without_fire));
    let crosses_both_ways = inquiry.passes_alone(&[turned(&wide, TRANSPOSE), wide])? == 2;
    Ok(crosses_both_ways && inquiry.passes_alone(&without_fire)? < without_fire.len())
}

/// Whether it gives up on a long route, and finds the same one once the maze has more walls around
/// it.
pub fn limit_from_size(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let Some(failing) = inquiry.witness.maze() else { return Ok(Vec::new()) };
    let Size { rows, cols } = failing.size();
    let Some(minutes) = Lockstep::default().answer(failing) else { return Ok(Vec::new()) };
    let is_long = minutes as usize > rows.max(cols);
    if !is_long || !inquiry.witness.is_printable() {
        return Ok(Vec::new());
    }
    let gives_up = inquiry.runner.answer(failing)? == Some(None);
    if !gives_up {
        return Ok(Vec::new());
    }
    // Walls above the maze close an exit in its top row, so a side that changes the answer is left
    // out. It must be right with walls on each of the others: walls above or on the left also move
    // every cell, which could hide a different bug by luck.
    let sides =
        [(Axis::Row, true), (Axis::Row, false), (Axis::Column, true), (Axis::Column, false)];
    let mut larger = Vec::from(sides.map(|(axis, is_first)| with_walls(failing, axis, is_first)));
    larger.retain(|maze| {
        Lockstep::default().answer(maze) == Some(minutes)
            && inquiry.runner.judge().allows(maze.size())
    });
    let is_by_size = larger.len() > 1 && inquiry.passes_alone(&larger)? == larger.len();
    if !is_by_size {
        return Ok(Vec::new());
    }
    Ok(vec![Evidence::LimitFromSize.of_this_maze()])
}

/// `maze` with many lines of wall before its first, or after its last.
fn with_walls(maze: &Maze, axis: Axis, is_first: bool) -> Maze {
    const LINES: usize = 10;
    let mut maze = maze.clone();
    for _ in 0..LINES {
        let size = axis.turn_size(maze.size());
        let at = if is_first { 0 } else { size.rows };
        maze = maze.with_line(axis, at, &vec![Tile::Wall; size.cols]);
    }
    maze
}
