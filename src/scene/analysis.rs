//! What the player wants to know, and the immutable result.

use super::{CellReport, History, Scene};
use crate::maze::{Maze, Pos};
use crate::search::{Algorithm, Counters, Difference, Minute, Replay, Trace};
use std::sync::Arc;

/// This maze, by this algorithm, with these extras.
#[derive(Clone, Debug)]
pub struct Query {
    pub maze: Arc<Maze>,
    pub algorithm: &'static Algorithm,
    pub extras: Extras,
}

/// What is wanted beyond the algorithm's history.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extras {
    /// Its operations, one by one.
    pub trace: bool,
    /// Another algorithm to compare it with.
    pub rival: Option<&'static Algorithm>,
    /// A cell to explain.
    pub cell: Option<Pos>,
}

impl Query {
    /// A maze is told by its identity, since comparing millions of cells would hold up a key.
    pub fn has_history_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.maze, &other.maze) && self.algorithm == other.algorithm
    }
}

impl PartialEq for Query {
    fn eq(&self, other: &Self) -> bool {
        self.has_history_of(other) && self.extras == other.extras
    }
}

/// The result of a [`Query`]. Each of the query's extras has its part here.
///
/// A *position* is a place in its course: a minute, or with a trace a number of operations. Where
/// the trace is cut, the positions go on in whole minutes.
pub struct Analysis {
    pub query: Query,
    pub history: Arc<History>,
    pub true_answer: Option<Minute>,
    pub trace: Option<Trace>,
    pub comparison: Option<Comparison>,
    pub report: Option<CellReport>,
}

pub struct Comparison {
    pub rival: Arc<History>,
    /// The first algorithm's, then the rival's.
    pub counters: [Counters; 2],
    /// A mistake among the two, and where it first departs from the truth.
    pub difference: Option<(&'static Algorithm, Difference)>,
}

impl Analysis {
    /// The last minute of either algorithm.
    pub fn last_minute(&self) -> Minute {
        let rivals = self.comparison.as_ref().map_or(0, |comparison| comparison.rival.last_minute());
        self.history.last_minute().max(rivals)
    }

    pub fn last_position(&self) -> u32 {
        let Some(trace) = &self.trace else { return self.last_minute() };
        trace.ops() + trace.cut_at.map_or(0, |cut| 1 + self.last_minute().saturating_sub(cut))
    }

    /// The position at which `minute` is complete, or the last.
    pub fn position_of(&self, minute: Minute) -> u32 {
        match &self.trace {
            _ if minute >= self.last_minute().max(1) => self.last_position(),
            Some(trace @ Trace { cut_at: Some(cut), .. }) if minute >= *cut => trace.ops() + 1 + (minute - cut),
            Some(trace) => trace.end_of_minute(minute),
            None => minute,
        }
    }

    pub fn minute_at(&self, position: u32) -> Minute {
        let minute = match (&self.trace, self.replay(position)) {
            (_, Some(replay)) => replay.minute(),
            (Some(trace), None) => trace.cut_at.unwrap_or(0) + (position - trace.ops() - 1),
            (None, None) => position,
        };
        minute.min(self.last_minute())
    }

    /// The queues at `position`, if its operation is kept.
    pub fn replay(&self, position: u32) -> Option<Replay<'_>> {
        self.trace.as_ref().filter(|trace| position <= trace.ops()).map(|trace| Replay { trace, done: position })
    }

    pub fn scene(&self, position: u32) -> Scene<'_> {
        match self.replay(position) {
            Some(replay) => Scene::within(&self.history, replay),
            None => Scene::at(&self.history, self.minute_at(position)),
        }
    }
}
