//! The small changes of rule that turn a correct search into a classic mistake.

use super::Side;
use crate::maze::{Cell, Maze};

/// What a search does at each point where people go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub spreading: Spreading,
    pub fire_passes_walls: bool,
    /// Joe keeps out of cells that the fire never reaches.
    pub unreached_is_burnt: bool,
    /// Joe may enter a cell in the minute it ignites.
    pub tie_is_safe: bool,
    /// How long the step off the edge takes.
    pub step_out: u32,
    pub start_can_be_exit: bool,
    /// The top row and the left column are exits too.
    pub all_sides_are_exits: bool,
    /// In a shared queue, the fires are entered ahead of Joe.
    pub fires_first: bool,
    /// Joe's newest entry is taken, not his oldest.
    pub takes_newest: bool,
    /// A cell is marked when it leaves the queue, not when it joins.
    pub marks_on_take: bool,
}

/// Which of the fires spread. The others only block the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spreading {
    All,
    First,
    Last,
    None,
}

impl Rules {
    pub const CORRECT: Self = Self {
        spreading: Spreading::All,
        fire_passes_walls: false,
        unreached_is_burnt: false,
        tie_is_safe: false,
        step_out: 1,
        start_can_be_exit: true,
        all_sides_are_exits: true,
        fires_first: false,
        takes_newest: false,
        marks_on_take: false,
    };

    /// The fires of `maze` that spread, and those that do not.
    pub(super) fn split_fires(&self, maze: &Maze) -> (Vec<Cell>, Vec<Cell>) {
        let mut idle: Vec<Cell> = maze.fires().collect();
        let spreading = match self.spreading {
            Spreading::All => 0..idle.len(),
            Spreading::First => 0..idle.len().min(1),
            Spreading::Last => idle.len().saturating_sub(1)..idle.len(),
            Spreading::None => 0..0,
        };
        (idle.drain(spreading).collect(), idle)
    }

    /// Whether the entries of `side` are taken newest first.
    pub fn is_stack(&self, side: Side) -> bool {
        self.takes_newest && side == Side::Joe
    }

    pub(super) fn is_exit(&self, maze: &Maze, cell: Cell) -> bool {
        let on_far_side = || {
            let pos = maze.pos(cell);
            pos.row + 1 == maze.size().rows || pos.col + 1 == maze.size().cols
        };
        maze.way_out(cell).is_some()
            && (self.all_sides_are_exits || on_far_side())
            && (self.start_can_be_exit || cell != maze.cell(maze.joe()))
    }
}
