//! Every wrong answer that a search can give to the questions in [`Rules`].

use super::faults::Spreading;
use super::textbook::{Rules, TrueRules};
use super::{Entry, Faults, Minute, NEVER, Side, Table};
use crate::maze::{Cell, Direction, Maze, Tile};

/// The rules of a program that has these `faults`. Wherever none applies, they are the true ones.
pub struct FaultyRules<'a> {
    maze: &'a Maze,
    faults: Faults,
    /// Some step is never tried. Knowing that none is saves most of the time.
    skips_steps: bool,
}

impl<'a> FaultyRules<'a> {
    pub fn new(maze: &'a Maze, faults: Faults) -> Self {
        let lacks_any = |side: Side| {
            faults.lacks[side].contains(&true) || faults.keeps_off[side].contains(&true)
        };
        let stops_early = faults.fire_spreads_once || faults.stays_at_exits;
        Self {
            maze,
            faults,
            skips_steps: lacks_any(Side::Fire) || lacks_any(Side::Joe) || stops_early,
        }
    }

    /// Whether `cell` lies on an edge of the maze that `is_meant`.
    fn is_on_edge(&self, cell: Cell, is_meant: impl Fn(Direction) -> bool) -> bool {
        let is_outside =
            |edge: Direction| self.maze.tile(self.maze.neighbour(cell, edge)) == Tile::Outside;
        Direction::ALL.into_iter().any(|edge| is_meant(edge) && is_outside(edge))
    }

    fn skips(&self, from: Entry, to: Direction) -> bool {
        let Self { maze, faults, .. } = self;
        let has_stopped = match from.side {
            Side::Fire => faults.fire_spreads_once && from.minute > 0,
            Side::Joe => faults.stays_at_exits && maze.is_exit(from.cell),
        };
        let next = maze.neighbour(from.cell, to);
        let is_kept_off = self.is_on_edge(next, |edge| faults.keeps_off[from.side][edge as usize]);
        has_stopped || is_kept_off || faults.lacks[from.side][to as usize]
    }

    fn is_exit(&self, cell: Cell) -> bool {
        let Self { maze, faults, .. } = self;
        if maze.has_goal() || faults.start_is_no_exit && cell == maze.start() {
            return false;
        }
        if faults.swaps_border {
            let (pos, size) = (maze.pos(cell), maze.size());
            return pos.row == 0
                || pos.col == 0
                || pos.row + 1 == size.cols
                || pos.col + 1 == size.rows;
        }
        let is_forgotten = |edge: Direction| {
            faults.two_sides_only && matches!(edge, Direction::Up | Direction::Left)
        };
        self.is_on_edge(cell, |edge| !faults.closed[edge as usize] && !is_forgotten(edge))
    }
}

impl Rules for FaultyRules<'_> {
    #[inline]
    fn is_burning(&self, fire: &Table, from: Cell, next: Entry) -> bool {
        let faults = &self.faults;
        let burns = fire.get(if faults.tests_cell_left { from } else { next.cell });
        if burns == NEVER {
            return faults.unreached_is_burnt;
        }
        if faults.goal_is_safe && self.maze.tile(next.cell) == Tile::Goal {
            return false;
        }
        let minute = next.minute + Minute::from(faults.fire_is_early);
        faults.fire_is_instant || if faults.tie_is_safe { burns < minute } else { burns <= minute }
    }

    #[inline]
    fn may_enter(&self, side: Side, tile: Tile) -> bool {
        match (side, tile) {
            (Side::Fire, Tile::Wall) => self.faults.fire_passes_walls,
            (Side::Fire, Tile::Goal) => self.faults.fire_enters_goal,
            (Side::Joe, Tile::Wall) => self.faults.joe_passes_walls,
            _ => TrueRules.may_enter(side, tile),
        }
    }

    #[inline]
    fn minutes_to_step_out(&self, _: &Maze, cell: Cell) -> Option<u8> {
        let may_be_exit = self.faults.swaps_border || self.maze.way_out(cell).is_some();
        (may_be_exit && self.is_exit(cell)).then_some(u8::from(!self.faults.step_out_is_free))
    }

    fn spreads(&self, fires: &[Cell], at: usize) -> bool {
        let is_queued = match self.faults.spreading {
            Spreading::All => true,
            Spreading::First => at == 0,
            Spreading::Last => at + 1 == fires.len(),
            Spreading::None => false,
        };
        let row = |at: usize| self.maze.pos(fires[at]).row;
        is_queued && !(self.faults.one_fire_a_row && at > 0 && row(at - 1) == row(at))
    }

    /// To lose every tie is to be a minute late.
    fn start_minute(&self, cell: Cell) -> Minute {
        Minute::from(self.faults.in_reading_order && cell > self.maze.start())
    }

    #[inline]
    fn tries(&self, from: Entry, to: Direction) -> bool {
        !(self.skips_steps && self.skips(from, to))
    }

    fn takes_oldest(&self, side: Side) -> bool {
        side == Side::Fire || !self.faults.takes_newest
    }

    fn marks_when_added(&self) -> bool {
        !self.faults.marks_on_take
    }

    fn is_joe_first_in_line(&self) -> bool {
        !self.faults.fires_first
    }
}
