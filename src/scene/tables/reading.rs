//! Reading a block of values as one side's minutes. Only its label says whose it is.

use super::blocks::{PrintedTable, Value};
use crate::maze::{Cell, Maze, Tile};
use crate::search::{Minute, NEVER, Run, Side, Table};

/// One side's minutes, as a program printed them.
#[derive(Clone)]
pub struct Printed {
    /// Counted from 0.
    pub minutes: Table,
    /// What the program counts from.
    pub base: Minute,
    /// Two starting cells whose values differ, so that the `base` is not known. The first has less.
    pub unequal_starts: Option<[(Cell, Minute); 2]>,
    /// It has a 0 on an open cell that is no start.
    pub has_stray_zero: bool,
}

impl Printed {
    pub fn of(block: &PrintedTable, side: Side, maze: &Maze, truth: &Run) -> Self {
        let is_start = |cell: Cell| truth.arrival(side, cell) == 0;
        let values = || open_values(block, maze).filter_map(|(cell, value)| Some((cell, value?)));
        // No search takes as many minutes as there are cells, so such a value is an infinity.
        let values = || values().filter(|&(_, value)| value as usize <= maze.size().cells());
        let mut starts = Vec::from_iter(values().filter(|&(cell, _)| is_start(cell)));
        // Where 0 means unvisited, a right search steps back onto its start, and writes a 2 there.
        if starts.iter().all(|&(_, value)| matches!(value, 0 | 2)) {
            starts.iter_mut().for_each(|(_, value)| *value = 0);
        }
        starts.sort_by_key(|&(_, value)| value);
        let ends = starts.first().zip(starts.last());
        let base = Minute::from(ends.is_some_and(|(least, _)| least.1 == 1));

        let mut minutes = Table::new(maze);
        let reached = values().filter(|&(cell, value)| value > 0 && !is_start(cell));
        for (cell, value) in reached.chain(starts.iter().copied()) {
            minutes.set(cell, value - base);
        }
        Self {
            minutes,
            base,
            unequal_starts: ends.filter(|(least, most)| least.1 != most.1).map(|(a, b)| [*a, *b]),
            has_stray_zero: values().any(|(cell, value)| value == 0 && !is_start(cell)),
        }
    }

    /// Minutes that we have worked out ourselves.
    pub fn exact(minutes: Table) -> Self {
        Self { minutes, base: 0, unequal_starts: None, has_stray_zero: false }
    }
}

/// Whose table a block's label says that it is.
pub fn owner(block: &PrintedTable) -> Option<Side> {
    match ["fire", "joe"].map(|word| block.label.contains(word)) {
        [true, false] => Some(Side::Fire),
        [false, true] => Some(Side::Joe),
        _ => None,
    }
}

fn open_values(block: &PrintedTable, maze: &Maze) -> impl Iterator<Item = (Cell, Value)> {
    let values =
        maze.size().positions().map(|pos| maze.cell(pos)).zip(block.values.iter().copied());
    values.filter(|&(cell, _)| maze.tile(cell) != Tile::Wall)
}

pub fn open_cells(maze: &Maze) -> impl Iterator<Item = Cell> {
    maze.size().positions().map(|pos| maze.cell(pos)).filter(|&cell| maze.tile(cell) != Tile::Wall)
}

pub fn first_at(truth: &Run, cell: Cell) -> Side {
    if truth.arrival(Side::Joe, cell) == NEVER { Side::Fire } else { Side::Joe }
}

/// Whether Joe's `minute` is on a cell that burns by then. Right programs write those too: some
/// give his plain distances and compare at the exits, and some drop a burnt entry as it leaves the
/// queue.
pub fn is_idle_mark(truth: &Run, cell: Cell, minute: Minute) -> bool {
    first_at(truth, cell) == Side::Fire && minute >= truth.arrival(Side::Fire, cell)
}
