//! Reading a block of values as one side's minutes, and scoring that against the truth.

use super::blocks::{Block, Value};
use crate::maze::{Cell, Maze, Tile};
use crate::search::{Minute, NEVER, PerSide, Run, Side, Table};

/// One side's minutes, as a program printed them.
#[derive(Clone)]
pub struct Printed {
    /// Counted from 0.
    pub minutes: Table,
    /// What the program counts from.
    pub base: Minute,
}

/// One way to read a block.
pub struct TableReading {
    /// `None` for a table that both sides share, where a cell has the minute of whoever is there
    /// first.
    pub side: Option<Side>,
    pub table: Printed,
    /// Whether its least value stands on a start.
    pub is_anchored: bool,
    /// How many of its minutes after 0 are true for each side, and how many for neither.
    pub agreements: PerSide<usize>,
    pub disagreements: usize,
    /// Nothing in it is untrue, and nothing is missing before its latest minute.
    pub is_faultless: bool,
}

impl TableReading {
    pub fn of(
        block: &Block,
        side: Option<Side>,
        base: Minute,
        maze: &Maze,
        truth: &Run,
        is_right: bool,
    ) -> Self {
        let (mut minutes, cells) = (Table::new(maze), maze.size().cells());
        let (mut anchored, mut agreements, mut disagreements) =
            (PerSide::<bool>::default(), PerSide::<usize>::default(), 0);
        // No search takes as many minutes as there are cells, so such a value is an infinity.
        let minute_of =
            |value: Value| value?.checked_sub(base).filter(|&minute| (minute as usize) < cells);
        let given =
            || open_values(block, maze).filter_map(|(cell, value)| Some((cell, minute_of(value)?)));
        // Where 0 means unvisited, the search steps back onto its start, and writes a 2 there.
        let first_ring = || given().filter(|&(_, minute)| minute == 1);
        let steps_back = side.is_some_and(|side| {
            base == 0
                && first_ring().next().is_some()
                && first_ring().all(|(cell, _)| truth.arrival(side, cell) <= 1)
        });
        // One cell that has Joe's minute may as well be a slip in the fire's table.
        let is_painted = side.is_none() && left_unpainted(given(), truth) > usize::from(!is_right);
        for (cell, mut minute) in given() {
            let owner = side.unwrap_or(first_at(truth, cell));
            match truth.arrival(owner, cell) {
                0 if minute == 0 || minute == 2 && steps_back => {
                    (anchored[owner], minute) = (true, 0)
                }
                right
                    if is_painted
                        && owner == Side::Joe
                        && minute == truth.arrival(Side::Fire, cell) =>
                {
                    agreements.fire += 1;
                    anchored.joe |= right == 0;
                    minute = right;
                }
                _ if minute == 0 && base == 0 => continue,
                right if right == minute => agreements[owner] += 1,
                _ if owner == Side::Joe && is_idle_mark(truth, cell, minute) => {}
                _ => disagreements += 1,
            }
            minutes.set(cell, minute);
        }
        // Its least value must not be on other cells too. A 0 may be, where it also means never.
        // But then it says nothing, unless the ones lie around it.
        let mut cells = maze.size().positions().map(|pos| maze.cell(pos)).zip(&block.values);
        let is_least_elsewhere =
            cells.any(|(cell, &value)| value == Some(base) && !is_start(maze, cell));
        let grows_from = |side: Side| {
            base == 0 && first_ring().all(|(cell, _)| is_beside_start(maze, truth, side, cell))
        };
        let is_anchored = match side {
            Some(side) => anchored[side] && (!is_least_elsewhere || grows_from(side)),
            None => anchored.fire && anchored.joe,
        };
        let latest = minutes.latest().min(truth.last_minute());
        let is_hole = |cell: Cell| {
            let first = first_at(truth, cell);
            side.is_none_or(|side| side == first)
                && truth.arrival(first, cell) < latest
                && minutes.get(cell) == NEVER
        };
        let is_faultless = disagreements == 0 && !open_cells(maze).any(is_hole);
        Self {
            side,
            table: Printed { minutes, base },
            is_anchored,
            agreements,
            disagreements,
            is_faultless,
        }
    }

    pub fn score(&self) -> isize {
        (self.agreements.fire + self.agreements.joe) as isize - self.disagreements as isize
    }
}

/// If `given` is one table in which the fire paints over Joe's minutes as it spreads: how many of
/// his are left.
fn left_unpainted(given: impl Iterator<Item = (Cell, Minute)> + Clone, truth: &Run) -> usize {
    let joes = given.filter(|&(cell, _)| first_at(truth, cell) == Side::Joe);
    let burns_of = |side: Side| {
        let own = joes.clone().filter(move |&(cell, minute)| minute == truth.arrival(side, cell));
        own.map(|(cell, _)| truth.arrival(Side::Fire, cell))
    };
    // The fire does not pass over a cell.
    if burns_of(Side::Fire).max() <= burns_of(Side::Joe).min() {
        burns_of(Side::Joe).count()
    } else {
        0
    }
}

pub fn is_start(maze: &Maze, cell: Cell) -> bool {
    cell == maze.start() || maze.tile(cell) == Tile::Fire
}

fn is_beside_start(maze: &Maze, truth: &Run, side: Side, cell: Cell) -> bool {
    maze.neighbours(cell).into_iter().any(|next| truth.arrival(side, next) == 0)
}

pub fn open_values(block: &Block, maze: &Maze) -> impl Iterator<Item = (Cell, Value)> + Clone {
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
