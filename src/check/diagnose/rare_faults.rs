//! The faults that `check` knows, and that have no row in the catalogue.

use crate::maze::{Cell, Direction, Maze, Tile};
use crate::search::{Entry, Listener, Minute, NEVER, Op, PerSide, Side, Step};
use std::ops::ControlFlow::{self, Continue};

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
    /// A cell is an exit if its row is the number of the last column, or its column that of the last row.
    pub swaps_border: bool,
    /// Joe may enter the goal even if it burns.
    pub goal_is_safe: bool,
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
}

impl RareFaults {
    pub const NONE: Self = Self {
        lacks: PerSide { fire: [false; 4], joe: [false; 4] },
        keeps_off: PerSide { fire: [false; 4], joe: [false; 4] },
        closed: [false; 4],
        swaps_border: false,
        goal_is_safe: false,
        one_fire_a_row: false,
        fire_spreads_once: false,
        fire_is_early: false,
        in_reading_order: false,
        stays_at_exits: false,
        fire_is_instant: false,
        tests_cell_left: false,
    };

    /// The faults of both.
    pub fn and(self, other: Self) -> Self {
        let either = |a: Directions, b: Directions| std::array::from_fn(|at| a[at] || b[at]);
        Self {
            lacks: PerSide::from_fn(|side| either(self.lacks[side], other.lacks[side])),
            keeps_off: PerSide::from_fn(|side| either(self.keeps_off[side], other.keeps_off[side])),
            closed: either(self.closed, other.closed),
            swaps_border: self.swaps_border || other.swaps_border,
            goal_is_safe: self.goal_is_safe || other.goal_is_safe,
            one_fire_a_row: self.one_fire_a_row || other.one_fire_a_row,
            fire_spreads_once: self.fire_spreads_once || other.fire_spreads_once,
            fire_is_early: self.fire_is_early || other.fire_is_early,
            in_reading_order: self.in_reading_order || other.in_reading_order,
            stays_at_exits: self.stays_at_exits || other.stays_at_exits,
            fire_is_instant: self.fire_is_instant || other.fire_is_instant,
            tests_cell_left: self.tests_cell_left || other.tests_cell_left,
        }
    }
}

/// Makes a search of `maze` with the `faults`, and notes what comes of it.
pub struct RareFaultSearch<'a> {
    maze: &'a Maze,
    faults: RareFaults,
    /// The answer at each exit that Joe takes, in order.
    pub answers: Vec<i64>,
    /// The fires that do not spread.
    pub idle_fires: Vec<Cell>,
}

impl<'a> RareFaultSearch<'a> {
    pub fn new(maze: &'a Maze, faults: RareFaults) -> Self {
        Self { maze, faults, answers: Vec::new(), idle_fires: Vec::new() }
    }

    fn is_idle(&self, cell: Cell) -> bool {
        let before = || &self.maze.row(self.maze.pos(cell).row)[..self.maze.pos(cell).col];
        self.faults.one_fire_a_row && self.maze.tile(cell) == Tile::Fire && before().contains(&Tile::Fire)
    }

    fn lets_out(&self, cell: Cell) -> bool {
        let is_open = |edge: Direction| !self.faults.closed[edge as usize] && is_on(self.maze, cell, edge);
        self.maze.has_goal() || Direction::ALL.into_iter().any(is_open)
    }
}

impl Listener for &mut RareFaultSearch<'_> {
    fn hear(&mut self, Op { entry, step }: Op) -> ControlFlow<()> {
        match step {
            Step::Take if self.faults.swaps_border && entry.side == Side::Joe => {
                let (pos, size) = (self.maze.pos(entry.cell), self.maze.size());
                if pos.row == 0 || pos.col == 0 || pos.row + 1 == size.cols || pos.col + 1 == size.rows {
                    self.answers.push(i64::from(entry.minute) + 1);
                }
            }
            Step::Leave { .. } if self.faults.swaps_border => {}
            Step::Leave { extra } if self.lets_out(entry.cell) => {
                self.answers.push(i64::from(entry.minute) + i64::from(extra))
            }
            Step::Seed if self.is_idle(entry.cell) => self.idle_fires.push(entry.cell),
            Step::Idle => self.idle_fires.push(entry.cell),
            _ => {}
        }
        Continue(())
    }

    fn skips(&self, to: Direction, next: Entry) -> bool {
        let (maze, faults, from) = (self.maze, &self.faults, self.maze.neighbour(next.cell, to.opposite()));
        let is_kept_off = |edge: Direction| faults.keeps_off[next.side][edge as usize] && is_on(maze, next.cell, edge);
        faults.lacks[next.side][to as usize]
            || Direction::ALL.into_iter().any(is_kept_off)
            || match next.side {
                Side::Fire => faults.fire_spreads_once && next.minute > 1 || self.is_idle(from),
                Side::Joe => faults.stays_at_exits && maze.is_exit(from),
            }
    }

    fn as_tested(&self, from: Cell, next: Entry) -> Entry {
        if self.faults.goal_is_safe && self.maze.tile(next.cell) == Tile::Goal {
            return Entry { minute: 0, ..next };
        }
        let RareFaults { fire_is_instant, fire_is_early, tests_cell_left, .. } = self.faults;
        let minute = if fire_is_instant { NEVER - 1 } else { next.minute + Minute::from(fire_is_early) };
        Entry { cell: if tests_cell_left { from } else { next.cell }, minute, ..next }
    }

    /// To lose every tie is to be a minute late.
    fn start_minute(&self, cell: Cell) -> Minute {
        Minute::from(self.faults.in_reading_order && cell > self.maze.start())
    }
}

fn is_on(maze: &Maze, cell: Cell, edge: Direction) -> bool {
    maze.tile(maze.neighbour(cell, edge)) == Tile::Outside
}
