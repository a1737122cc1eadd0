//! Where one run first departs from another.

use super::{Minute, Outcome, Run, Side};
use crate::maze::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub cell: Cell,
    pub minute: Minute,
    /// Whose arrival at the cell differs. `None` for an exit that the two judge differently.
    pub side: Option<Side>,
}

impl Difference {
    /// The earliest cell that the runs reach differently while both last; failing that, the exit
    /// that gives them different answers. A stopped run has no answer, and so no difference.
    pub fn between(a: &Run, b: &Run) -> Option<Self> {
        if [a, b].iter().any(|run| matches!(run.outcome(), Outcome::Stopped { .. })) {
            return None;
        }
        let end = a.last_minute().min(b.last_minute());
        let first_only_in = |run: &Run, other: &Run, side: Side| {
            let differs = |&&cell: &&Cell| run.arrival(side, cell) != other.arrival(side, cell);
            let &cell = run.before(side, end + 1).iter().find(differs)?;
            Some(Self { cell, minute: run.arrival(side, cell), side: Some(side) })
        };
        let exit_of = |run: &Run| match run.outcome() {
            Outcome::Escaped { exit, .. } => {
                Some(Self { cell: exit, minute: run.arrival(Side::Joe, exit), side: None })
            }
            Outcome::Trapped | Outcome::Stopped { .. } => None,
        };
        let cells = Side::BOTH.into_iter().flat_map(|side| [first_only_in(a, b, side), first_only_in(b, a, side)]);
        let exits = [exit_of(a), exit_of(b)].into_iter().filter(|_| a.outcome().minutes() != b.outcome().minutes());
        let earliest = |difference: &Self| difference.minute;
        cells.flatten().min_by_key(earliest).or_else(|| exits.flatten().min_by_key(earliest))
    }
}
