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
        let given = given_minutes(block, base, maze);
        let mut first_ring = given.clone().filter(|&(_, minute)| minute == 1).map(|(cell, _)| cell);
        // Where 0 means unvisited, the search steps back onto its start, and writes a 2 there.
        let steps_back = match side {
            Some(side) => base == 0 && is_true_first_ring(first_ring.clone(), side, truth),
            None => false,
        };
        // In a wrong program, one cell that has Joe's minute may as well be a slip in the fire's
        // table.
        let least_unpainted = if is_right { 1 } else { 2 };
        let is_painted = side.is_none() && left_unpainted(given.clone(), truth) >= least_unpainted;

        let mut minutes = Table::new(maze);
        let mut anchored = PerSide::<bool>::default();
        let mut agreements = PerSide::<usize>::default();
        let mut disagreements = 0;
        for (cell, minute) in given {
            let owner = side.unwrap_or(first_at(truth, cell));
            let true_minute = truth.arrival(owner, cell);
            let looks_like_start = minute == 0 || (steps_back && minute == 2);
            let may_be_painted = is_painted && owner == Side::Joe;
            let means_unvisited = minute == 0 && base == 0;
            if true_minute == 0 && looks_like_start {
                anchored[owner] = true;
                minutes.set(cell, 0);
            } else if may_be_painted && minute == truth.arrival(Side::Fire, cell) {
                agreements.fire += 1;
                anchored.joe |= true_minute == 0;
                minutes.set(cell, true_minute);
            } else if !means_unvisited {
                let is_harmless = owner == Side::Joe && is_idle_mark(truth, cell, minute);
                if minute == true_minute {
                    agreements[owner] += 1;
                } else if !is_harmless {
                    disagreements += 1;
                }
                minutes.set(cell, minute);
            }
        }

        let is_anchored = match side {
            None => anchored.fire && anchored.joe,
            // A table that is full of zeroes has one on the start by chance. So if the least value
            // is on other cells too, it must be a 0, and every 1 must lie beside a start.
            Some(side) => {
                let grows_from_start =
                    base == 0 && first_ring.all(|cell| is_beside_start(maze, truth, side, cell));
                let is_by_chance = !grows_from_start && stands_off_the_starts(base, block, maze);
                anchored[side] && !is_by_chance
            }
        };
        let is_faultless = disagreements == 0 && !has_hole(&minutes, side, maze, truth);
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

/// The open cells on which `block` has a minute, each with that minute counted from 0.
fn given_minutes(
    block: &Block,
    base: Minute,
    maze: &Maze,
) -> impl Iterator<Item = (Cell, Minute)> + Clone {
    let cells = maze.size().cells();
    open_values(block, maze).filter_map(move |(cell, value)| {
        let minute = value?.checked_sub(base)?;
        // No search takes as many minutes as there are cells, so such a value is an infinity.
        if (minute as usize) < cells { Some((cell, minute)) } else { None }
    })
}

/// Whether there are any `cells`, and `side` is on each by minute 1.
fn is_true_first_ring(cells: impl Iterator<Item = Cell>, side: Side, truth: &Run) -> bool {
    let latest = cells.map(|cell| truth.arrival(side, cell)).max();
    latest.is_some_and(|minute| minute <= 1)
}

/// Whether `block` has `value` on a cell where nobody starts, be it a wall.
fn stands_off_the_starts(value: Minute, block: &Block, maze: &Maze) -> bool {
    let mut values = maze.size().positions().zip(&block.values);
    values.any(|(pos, &given)| given == Some(value) && !is_start(maze, maze.cell(pos)))
}

/// Whether `minutes` lacks a cell that is reached before the latest one that it has.
fn has_hole(minutes: &Table, side: Option<Side>, maze: &Maze, truth: &Run) -> bool {
    let latest = minutes.latest().min(truth.last_minute());
    open_cells(maze).any(|cell| {
        let first = first_at(truth, cell);
        let belongs_in_table = side.is_none() || side == Some(first);
        let is_due = belongs_in_table && truth.arrival(first, cell) < latest;
        is_due && minutes.get(cell) == NEVER
    })
}

/// If `given` is one table in which the fire paints over Joe's minutes as it spreads: how many of
/// his are left.
fn left_unpainted(given: impl Iterator<Item = (Cell, Minute)> + Clone, truth: &Run) -> usize {
    let joes_cells = given.filter(|&(cell, _)| first_at(truth, cell) == Side::Joe);
    // When those of his cells burn that show the minute of `side`.
    let burn_minutes = |side: Side| {
        let showing =
            joes_cells.clone().filter(move |&(cell, minute)| minute == truth.arrival(side, cell));
        showing.map(|(cell, _)| truth.arrival(Side::Fire, cell))
    };
    let painted = burn_minutes(Side::Fire);
    let unpainted = burn_minutes(Side::Joe);
    // The fire paints in order: if it has a cell that burns at 5, it has those that burn at 4.
    if painted.max() <= unpainted.clone().min() { unpainted.count() } else { 0 }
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
