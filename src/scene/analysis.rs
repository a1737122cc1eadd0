//! What the player wants to know, and the immutable result.

use super::{CellReport, History, Scene};
use crate::maze::{Maze, Pos};
use crate::search::{Algorithm, Counters, Difference, Minute, Repeats, Replay, Trace};
use std::sync::Arc;

/// The walk back takes at most this many steps, however long the route.
const MOST_WALK_STEPS: u32 = 8;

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
    /// Its operations one by one, and those of any rival.
    pub trace: bool,
    /// Another algorithm to compare it with.
    pub rival: Option<&'static Algorithm>,
    /// A cell to explain.
    pub cell: Option<Pos>,
    /// How long whatever stands beside it lasts.
    pub least_minutes: Minute,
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
pub struct Analysis {
    pub query: Query,
    pub history: Arc<History>,
    pub true_answer: Option<Minute>,
    pub trace: Option<Trace>,
    pub comparison: Option<Comparison>,
    pub report: Option<CellReport>,
}

pub struct Comparison {
    pub algorithm: &'static Algorithm,
    pub rival: Arc<History>,
    pub rivals_trace: Option<Trace>,
    /// The first algorithm's, then the rival's.
    pub counters: [Counters; 2],
    /// The same for each cell, if the rival repeats work and the maze is small enough to show it.
    pub repeats: Option<[Repeats; 2]>,
    /// A mistake among the two, and where it first departs from the truth.
    pub difference: Option<(&'static Algorithm, Difference)>,
}

impl Comparison {
    /// How often each of the two adds each cell, if that is all in which they differ.
    pub fn extra_work(&self) -> Option<&[Repeats; 2]> {
        let repeats = self.repeats.as_ref()?;
        (self.difference.is_none() && repeats[1].most() > 1).then_some(repeats)
    }
}

/// What an analysis's *positions* count, from 0 to its last.
#[derive(Clone, Copy)]
pub enum StepUnit<'a> {
    Minutes,
    /// After them comes the walk back or, if the trace is cut, the remaining minutes.
    Operations(&'a Trace),
    /// Joe's entries, taken by two algorithms in step.
    Entries([&'a Trace; 2]),
}

impl Analysis {
    pub fn step_unit(&self) -> StepUnit<'_> {
        match (
            &self.trace,
            self.comparison.as_ref().and_then(|comparison| comparison.rivals_trace.as_ref()),
        ) {
            (Some(firsts), Some(rivals)) => StepUnit::Entries([firsts, rivals]),
            (Some(firsts), None) => StepUnit::Operations(firsts),
            _ => StepUnit::Minutes,
        }
    }

    /// Whether its positions are minutes, and not operations or entries.
    pub fn counts_minutes(&self) -> bool {
        self.trace.is_none()
    }

    /// The last minute of either algorithm.
    pub fn last_minute(&self) -> Minute {
        let rivals =
            self.comparison.as_ref().map_or(0, |comparison| comparison.rival.last_minute());
        self.history.last_minute().max(rivals).max(self.query.extras.least_minutes)
    }

    fn walk_steps(&self) -> u32 {
        (self.history.verdict.route().len().saturating_sub(1) as u32).min(MOST_WALK_STEPS)
    }

    pub fn last_position(&self) -> u32 {
        match self.step_unit() {
            StepUnit::Minutes => self.last_minute(),
            StepUnit::Operations(trace) => match trace.cut_at {
                Some(cut) => trace.ops() + 1 + self.last_minute().saturating_sub(cut),
                None => trace.ops() + self.walk_steps(),
            },
            StepUnit::Entries(traces) => {
                // After a trace that is cut, one more step shows the verdict.
                let steps = |trace: &Trace| trace.entries() + u32::from(trace.cut_at.is_some());
                steps(traces[0]).max(steps(traces[1]))
            }
        }
    }

    /// The position at which `minute` is complete, or the last.
    pub fn position_of(&self, minute: Minute) -> u32 {
        if minute >= self.last_minute().max(1) {
            return self.last_position();
        }
        match self.step_unit() {
            StepUnit::Minutes => minute,
            StepUnit::Operations(trace) => match trace.cut_at {
                Some(cut) if minute >= cut => trace.ops() + 1 + (minute - cut),
                _ => trace.end_of_minute(minute),
            },
            StepUnit::Entries([trace, _]) => trace.entries_within(trace.end_of_minute(minute)),
        }
    }

    /// The first algorithm's scene.
    pub fn scene(&self, position: u32) -> Scene<'_> {
        let history = &self.history;
        match self.step_unit() {
            StepUnit::Minutes => Scene::at(history, position),
            StepUnit::Operations(trace) => self.after_operations(trace, position),
            StepUnit::Entries([trace, _]) => self.after_entries(history, trace, position),
        }
    }

    fn after_operations<'a>(&'a self, trace: &'a Trace, position: u32) -> Scene<'a> {
        let history = &self.history;
        match (position.checked_sub(trace.ops()), trace.cut_at) {
            (Some(beyond @ 1..), Some(cut)) => Scene::at(history, cut + beyond - 1),
            (Some(step), None) => {
                let steps = self.walk_steps();
                let length = history.verdict.route().len().saturating_sub(1);
                let walked = 1 + (length * step as usize).div_ceil(steps.max(1) as usize);
                Scene::within(history, Replay { trace, done: trace.ops() }, walked, step == steps)
            }
            _ => Scene::within(history, Replay { trace, done: position }, 0, false),
        }
    }

    pub fn rivals_scene(&self, position: u32) -> Option<Scene<'_>> {
        let Comparison { rival, rivals_trace, .. } = self.comparison.as_ref()?;
        Some(
            rivals_trace.as_ref().map_or(Scene::at(rival, position), |trace| {
                self.after_entries(rival, trace, position)
            }),
        )
    }

    fn after_entries<'a>(&self, history: &'a History, trace: &'a Trace, entries: u32) -> Scene<'a> {
        match trace.cut_at {
            Some(_) if entries == self.last_position() => Scene::at(history, history.last_minute()),
            None if entries >= trace.entries() => {
                Scene::within(history, Replay { trace, done: trace.ops() }, usize::MAX, true)
            }
            _ => Scene::within(
                history,
                Replay { trace, done: trace.after_entries(entries) },
                0,
                false,
            ),
        }
    }

    pub fn minute_at(&self, position: u32) -> Minute {
        if let StepUnit::Minutes = self.step_unit() {
            position
        } else {
            self.scene(position).minute
        }
    }
}
