//! Where a search first departs from the truth, whether it is a known mistake or a user's program.

use super::{Findings, Minute, NEVER, Outcome, PerSide, Run, Side, Table};
use crate::maze::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub cell: Cell,
    /// When it first shows.
    pub minute: Minute,
    pub departure: Departure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    /// `side` first reaches the cell at different minutes. Either is [`NEVER`] if it is not before
    /// the end.
    Arrival { side: Side, right: Minute, wrong: Minute },
    /// They move alike, but only one takes the cell for the way out, or they count it differently.
    Exit { right: Option<Minute>, wrong: Option<Minute> },
    /// A printed route ends here, and is no way out.
    Route,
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
        let arrivals = Side::BOTH.map(|side| Self::in_table(side, truth, other, other_end));
        earliest(arrivals).or_else(|| Self::at_exit(truth, other))
    }

    /// Whose table differs, if one does.
    pub fn side(self) -> Option<Side> {
        match self.departure {
            Departure::Arrival { side, .. } => Some(side),
            Departure::Exit { .. } | Departure::Route => None,
        }
    }

    fn in_table(side: Side, truth: &Run, other: &Findings, other_end: Minute) -> Option<Self> {
        let cell = truth.tables()[side].earliest_difference(&other.tables[side])?;
        let right = truth.arrival(side, cell);
        let wrong = other.tables[side].get(cell);
        let minute = right.min(wrong);
        if minute > truth.last_minute().min(other_end) {
            return None;
        }
        let until = |minute: Minute, end: Minute| if minute <= end { minute } else { NEVER };
        let departure = Departure::Arrival {
            side,
            right: until(right, truth.last_minute()),
            wrong: until(wrong, other_end),
        };
        Some(Self { cell, minute, departure })
    }

    fn at_exit(truth: &Run, other: &Findings) -> Option<Self> {
        let right = truth.outcome().minutes();
        let wrong = other.outcome.minutes();
        if right == wrong {
            return None;
        }
        let at_exit_of = |outcome: Outcome, tables: &PerSide<Table>| {
            let cell = outcome.exit()?;
            let departure = Departure::Exit { right, wrong };
            Some(Self { cell, minute: tables.joe.get(cell), departure })
        };
        earliest([
            at_exit_of(truth.outcome(), truth.tables()),
            at_exit_of(other.outcome, &other.tables),
        ])
    }
}

fn earliest(pair: [Option<Difference>; 2]) -> Option<Difference> {
    pair.into_iter().flatten().min_by_key(|difference| difference.minute)
}
