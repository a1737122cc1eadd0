//! What the textbook search reports as it goes.

use super::{Minute, Side};
use crate::maze::{Cell, Direction, Maze};

/// What waits in a queue: `side` is at `cell` at `minute`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub side: Side,
    pub cell: Cell,
    pub minute: Minute,
}

/// One operation of a search, on the entry that it has in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Op {
    pub entry: Entry,
    pub step: Step,
}

/// What an [`Op`] does. To mark a cell is to write its minute in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The entry is a starting point. It is marked, and joins the queue.
    Seed,
    /// The entry is a fire that is marked, but left out of the queue.
    Idle,
    /// The entry leaves the queue.
    Take,
    /// Its cell is marked only now, on leaving the queue.
    Mark,
    /// Its cell has burnt while it waited, so it is thrown away.
    Drop,
    /// The neighbour joins the queue, one minute later.
    Add { to: Direction, is_marked: bool },
    /// The neighbour does not.
    Refuse { to: Direction, why: Refusal },
    /// Its cell is an exit or a goal, and the answer is its minute and `extra` more.
    Leave { extra: u8 },
    /// A depth-first search turns to the entry on top of its stack, which stays there.
    Resume,
    /// That entry has no neighbour left to try, and leaves the stack.
    Back,
    /// Joe has no entry left.
    GiveUp,
}

/// Why a neighbour is not added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Wall,
    /// The same side has been there.
    Seen,
    /// Joe takes it to be burning.
    Fire,
    /// The fire never enters a goal.
    Goal,
}

impl Entry {
    /// The same side, a step and a minute further.
    pub fn next(self, maze: &Maze, to: Direction) -> Self {
        Self { cell: maze.neighbour(self.cell, to), minute: self.minute + 1, ..self }
    }
}

impl Op {
    /// The neighbour that this operation looks at.
    pub fn neighbour(self, maze: &Maze) -> Option<Cell> {
        match self.step {
            Step::Add { to, .. } | Step::Refuse { to, .. } => {
                Some(maze.neighbour(self.entry.cell, to))
            }
            _ => None,
        }
    }

    /// The minute of the maze that this operation is working out.
    pub fn minute(self) -> Minute {
        self.entry.minute + u32::from(!matches!(self.step, Step::Seed | Step::Idle | Step::GiveUp))
    }
}
