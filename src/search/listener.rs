//! Whoever follows the textbook search.

use super::{Entry, Minute, Op};
use crate::maze::{Cell, Direction};
use std::ops::ControlFlow;

/// Any closure that takes an [`Op`] is one. Only `check` writes more than `hear`: it bends the search to try
/// out mistakes that are too rare for the catalogue. A method that is left as it is costs nothing.
pub trait Listener {
    /// Hears each operation, and breaks to end the search.
    fn hear(&mut self, op: Op) -> ControlFlow<()>;

    /// Whether the step in the direction `to`, which gives `next`, is never tried.
    fn skips(&self, _to: Direction, _next: Entry) -> bool {
        false
    }

    /// What is held against the fire's table when Joe steps from the cell `from` to `next`.
    fn as_tested(&self, _from: Cell, next: Entry) -> Entry {
        next
    }

    /// The minute at which the start at `cell` counts.
    fn start_minute(&self, _cell: Cell) -> Minute {
        0
    }
}

impl<Hear: FnMut(Op) -> ControlFlow<()>> Listener for Hear {
    fn hear(&mut self, op: Op) -> ControlFlow<()> {
        self(op)
    }
}
