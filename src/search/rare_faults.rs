//! The faults that `check` knows, and that have no row in the catalogue.

use super::{Entry, Minute, NEVER, PerSide, Side};
use crate::maze::{Cell, Direction, Maze, Tile};

/// Some of the four directions, or of the four edges that lie in them, in the order of [`Direction::ALL`].
type Directions = [bool; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RareFaults {
    /// The directions in which a side never moves.
    pub lacks: PerSide<Directions>,
    /// The edges whose cells a side never enters.
    pub keeps_off: PerSide<Directions>,
    /// The edges that are no way out.
    pub closed: Directions,
    /// Of the fires in one row, only the first spreads.
    pub one_fire_a_row: bool,
    /// The fire spreads for one minute only.
    pub fire_spreads_once: bool,
    /// Joe keeps out of a cell in the minute before it ignites, too.
    pub fire_is_early: bool,
    /// The fires that are read after Joe lose ties to him, as in one queue that is filled in reading order.
    pub in_reading_order: bool,
    /// Joe does not go on from an exit. That matters only to a program that takes a later exit than the first.
    pub stays_at_exits: bool,
    /// All that the fire can reach burns before Joe's first step.
    pub fire_is_instant: bool,
    /// Joe's step is tested against the minute of the cell that he leaves.
    pub tests_cell_left: bool,
    pub joe_passes_walls: bool,
}

impl RareFaults {
    pub const NONE: Self = Self {
        lacks: PerSide { fire: [false; 4], joe: [false; 4] },
        keeps_off: PerSide { fire: [false; 4], joe: [false; 4] },
        closed: [false; 4],
        one_fire_a_row: false,
        fire_spreads_once: false,
        fire_is_early: false,
        in_reading_order: false,
        stays_at_exits: false,
        fire_is_instant: false,
        tests_cell_left: false,
        joe_passes_walls: false,
    };

    /// The faults of both.
    pub fn and(self, other: Self) -> Self {
        let either = |a: Directions, b: Directions| std::array::from_fn(|at| a[at] || b[at]);
        Self {
            lacks: PerSide::from_fn(|side| either(self.lacks[side], other.lacks[side])),
            keeps_off: PerSide::from_fn(|side| either(self.keeps_off[side], other.keeps_off[side])),
            closed: either(self.closed, other.closed),
            one_fire_a_row: self.one_fire_a_row || other.one_fire_a_row,
            fire_spreads_once: self.fire_spreads_once || other.fire_spreads_once,
            fire_is_early: self.fire_is_early || other.fire_is_early,
            in_reading_order: self.in_reading_order || other.in_reading_order,
            stays_at_exits: self.stays_at_exits || other.stays_at_exits,
            fire_is_instant: self.fire_is_instant || other.fire_is_instant,
            tests_cell_left: self.tests_cell_left || other.tests_cell_left,
            joe_passes_walls: self.joe_passes_walls || other.joe_passes_walls,
        }
    }

    /// Whether the step in the direction `to`, which gives `next`, is never tried.
    pub(super) fn skips(&self, maze: &Maze, to: Direction, next: Entry) -> bool {
        let is_kept_off = |edge: Direction| self.keeps_off[next.side][edge as usize] && is_on(maze, next.cell, edge);
        self.lacks[next.side][to as usize]
            || Direction::ALL.into_iter().any(is_kept_off)
            || self.fire_spreads_once && next.side == Side::Fire && next.minute > 1
            || self.stays_at_exits && next.side == Side::Joe && maze.is_exit(maze.neighbour(next.cell, to.opposite()))
    }

    /// The cell and the minute that are held against the fire's table when Joe steps from `from` to `next`.
    pub(super) fn tested(&self, from: Cell, next: Entry) -> (Cell, Minute) {
        let minute = if self.fire_is_instant { NEVER - 1 } else { next.minute + Minute::from(self.fire_is_early) };
        (if self.tests_cell_left { from } else { next.cell }, minute)
    }

    /// The minute at which the start at `cell` counts. To lose every tie is to be a minute late.
    pub(super) fn start_minute(&self, maze: &Maze, cell: Cell) -> Minute {
        Minute::from(self.in_reading_order && cell.index() > maze.start().index())
    }

    /// Whether `cell` is on an edge that is not closed.
    pub(super) fn lets_out(&self, maze: &Maze, cell: Cell) -> bool {
        Direction::ALL.into_iter().any(|edge| !self.closed[edge as usize] && is_on(maze, cell, edge))
    }

    /// Splits `fires`, which are in reading order, into those that spread and those that do not.
    pub(super) fn split(&self, maze: &Maze, fires: &[Cell]) -> (Vec<Cell>, Vec<Cell>) {
        let mut last_row = None;
        let mut starts_row = |fire: Cell| last_row.replace(maze.pos(fire).row) != Some(maze.pos(fire).row);
        fires.iter().partition(|&&fire| !self.one_fire_a_row || starts_row(fire))
    }
}

fn is_on(maze: &Maze, cell: Cell, edge: Direction) -> bool {
    maze.tile(maze.neighbour(cell, edge)) == Tile::Outside
}
