//! The one point of a search that a screen speaks of.

use super::Scene;
use crate::maze::Cell;
use crate::search::{Minute, Op, Refusal, Replay, Step};

/// The header's minute, the boxed cell, the lit line and the sentence all come from this.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    /// No operation has been done.
    Unstarted,
    /// This minute is complete, and no cell is in hand.
    Minute(Minute),
    /// An entry has been dealt with, and this operation tells most about it.
    Turn(Op),
    Operation(Op),
    WalkBack {
        parent: Cell,
        child: Cell,
    },
}

/// How much of a search the user goes by in one step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stride {
    Minute,
    Turn,
    Operation,
}

impl Moment {
    pub fn of(scene: &Scene<'_>, stride: Stride) -> Self {
        let Some(replay) = scene.replay else { return Self::Minute(scene.minute) };
        let Some(latest) = replay.current() else { return Self::Unstarted };
        if let Some(&[parent, child]) = scene.walked().first_chunk() {
            return Self::WalkBack { parent, child };
        }
        match (stride, completed_minute(replay)) {
            (Stride::Minute, Some(minute)) => Self::Minute(minute),
            (Stride::Operation, _) => Self::Operation(latest),
            _ => Self::Turn(telling_op(replay).unwrap_or(latest)),
        }
    }

    /// The operation whose lines are lit.
    pub fn op(self) -> Option<Op> {
        match self {
            Self::Turn(op) | Self::Operation(op) => Some(op),
            _ => None,
        }
    }

    /// With an entry in hand, it is that entry's.
    pub fn minute(self) -> Option<Minute> {
        match self {
            Self::Minute(minute) => Some(minute),
            _ => self.op_on_entry().map(|op| op.entry.minute),
        }
    }

    /// The cell that the search is at.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::WalkBack { parent, .. } => Some(parent),
            _ => self.op_on_entry().map(|op| op.entry.cell),
        }
    }

    fn op_on_entry(self) -> Option<Op> {
        self.op().filter(|op| op.step != Step::GiveUp)
    }
}

/// The minute of all that waits, once the last entry of the minute before has been dealt with.
fn completed_minute(replay: Replay<'_>) -> Option<Minute> {
    let next = replay.current()?.entry.minute + 1;
    let is_between_turns =
        replay.done < replay.trace.ops() && replay.trace.op(replay.done).step == Step::Take;
    let all_are_next = replay.waiting().all(|entry| entry.minute == next);
    (is_between_turns && all_are_next).then_some(next)
}

/// The last neighbour that a turn adds, or else the first that the fire keeps it from.
fn telling_op(replay: Replay<'_>) -> Option<Op> {
    let last_add = replay.turn().filter(|op| matches!(op.step, Step::Add { .. })).last();
    let is_stopped = |op: &Op| matches!(op.step, Step::Refuse { why: Refusal::Fire, .. });
    last_add.or_else(|| replay.turn().find(is_stopped))
}
