//! What a search reports as it goes, and who listens.

use super::{Minute, Side};
use crate::maze::Cell;

/// One operation of a search, on the queue entry `(cell, minute)` of `side`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Op {
    pub side: Side,
    pub cell: Cell,
    pub minute: Minute,
    pub step: Step,
}

/// What an [`Op`] does. `was` is the minute that it overwrites, so that it can be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The entry is a starting point, and joins the queue.
    Seed { was: Minute },
    /// The entry leaves the queue.
    Take,
    /// Its cell is marked only now, on leaving the queue.
    Mark { was: Minute },
    /// Its cell has burnt while it waited, so it is thrown away.
    Drop,
    /// The neighbour `to` joins the queue, one minute later.
    Add { to: Cell, was: Minute },
    /// The neighbour `to` does not.
    Refuse { to: Cell, why: Refusal },
    /// Its cell is an exit: Joe is out.
    Leave,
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
}

impl Op {
    /// The neighbour that this operation looks at.
    pub fn neighbour(&self) -> Option<Cell> {
        match self.step {
            Step::Add { to, .. } | Step::Refuse { to, .. } => Some(to),
            _ => None,
        }
    }
}

/// How much of the search a [`Recorder`] needs to see.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// Only what decides Joe's fate. The fire may be left short.
    Answer,
    /// Both sides faithfully, until the answer is known.
    UntilAnswer,
    /// Both sides, until neither can move.
    Exhaustive,
}

/// Listens to a search. Searches are generic over it, so a hook left empty costs nothing.
pub trait Recorder {
    const EXTENT: Extent;

    /// Called for every operation, in order.
    fn op(&mut self, _op: Op) {}

    /// Called by the lockstep kernel with each new frontier, in queue order.
    fn frontier(&mut self, _side: Side, _minute: Minute, _cells: &[Cell]) {}
}

/// Records nothing: the fastest way to the answer.
impl Recorder for () {
    const EXTENT: Extent = Extent::Answer;
}
