//! Where a search first departs from the truth.

use super::{Findings, Minute, NEVER, Outcome, Run, Side};
use crate::maze::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// `side` first reaches `cell` at different minutes. Either is [`NEVER`] if it is not before
    /// the end.
    Arrival { side: Side, cell: Cell, right: Minute, wrong: Minute },
    /// They move alike, but only one takes `cell` for the way out, or they count it differently.
    Exit { cell: Cell, minute: Minute, right: Option<Minute>, wrong: Option<Minute> },
}

impl Difference {
    /// The earliest cell that the two reach differently while both last; failing that, the exit
    /// that gives them different answers. A stopped search has no answer, and so no difference.
    pub fn between(truth: &Run, other: &Findings) -> Option<Self> {
        let other_end = match other.outcome {
            Outcome::Escaped { minutes, .. } => minutes,
            Outcome::Trapped => other.tables.joe.latest() + 1,
            Outcome::Stopped { .. } => return None,
        };
        let arrival = |side: Side| {
            let cell = truth.tables()[side].earliest_difference(&other.tables[side])?;
            let (right, wrong) = (truth.arrival(side, cell), other.tables[side].get(cell));
            let until = |minute: Minute, end: Minute| if minute <= end { minute } else { NEVER };
            (right.min(wrong) <= truth.last_minute().min(other_end)).then(|| Self::Arrival {
                side,
                cell,
                right: until(right, truth.last_minute()),
                wrong: until(wrong, other_end),
            })
        };
        let (right, wrong) = (truth.outcome().minutes(), other.outcome.minutes());
        let exits = [(truth.outcome(), truth.tables()), (other.outcome, &other.tables)].map(
            |(outcome, tables)| {
                let cell = outcome.exit().filter(|_| right != wrong)?;
                Some(Self::Exit { cell, minute: tables.joe.get(cell), right, wrong })
            },
        );
        let earliest =
            |pair: [Option<Self>; 2]| pair.into_iter().flatten().min_by_key(|found| found.minute());
        earliest(Side::BOTH.map(arrival)).or_else(|| earliest(exits))
    }

    pub fn cell(self) -> Cell {
        let (Self::Arrival { cell, .. } | Self::Exit { cell, .. }) = self;
        cell
    }

    /// When it first shows.
    pub fn minute(self) -> Minute {
        match self {
            Self::Arrival { right, wrong, .. } => right.min(wrong),
            Self::Exit { minute, .. } => minute,
        }
    }
}
