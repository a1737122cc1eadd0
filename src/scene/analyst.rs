//! Working out the answer to a query.

use super::{Analysis, CellReport, Comparison, Extras, History, Query};
use crate::maze::Pos;
use crate::search::{
    Algorithm, Cancel, Cancelled, Counters, Difference, Findings, LOCKSTEP, Repeats, Table, Trace,
    Verdict, distances,
};
use std::sync::Arc;

/// No screen has room for a number on each tile of a larger maze.
const MOST_COUNTED_CELLS: usize = 10_000;

/// Remembers what it knows of the latest maze, so that another mode needs no new search of it.
#[derive(Default)]
pub struct Analyst {
    truth: Option<Arc<History>>,
    /// Joe's distances with no fire, for as long as cells are being explained.
    distances: Option<Table>,
}

impl Analyst {
    /// `other_maze` cancels the work that every query about this maze needs, and `other_query` the
    /// rest.
    pub fn analyse(
        &mut self,
        query: Query,
        other_maze: &Cancel,
        other_query: &Cancel,
    ) -> Result<Analysis, Cancelled> {
        let Extras { rival, cell, .. } = query.extras;
        let truth = self.truth(&query, other_maze)?;
        let true_answer = truth.run.outcome().minutes();
        let report = self.report(&truth, cell, other_maze)?;

        let search = |algorithm: &'static Algorithm| {
            Searched::of(algorithm, &truth, rival.is_some(), other_query)
        };
        let main = search(query.algorithm)?;
        let rival = rival.map(search).transpose()?;
        let reason = true_answer.is_none().then(|| truth.verdict.clone());
        // Memory holds two histories, so the truth makes way if it is not one of them.
        drop(truth);
        if main.found.is_some() && rival.as_ref().is_none_or(|rival| rival.found.is_some()) {
            self.truth = None;
        }

        let main_counters = main.counters;
        let main_difference = main.difference;
        let history = self.history_of(main, &query, reason.clone(), other_query)?;
        let mut comparison = None;
        if let Some(rival) = rival {
            comparison = Some(Comparison {
                algorithm: rival.algorithm,
                counters: [main_counters, rival.counters],
                repeats: repeats_of(rival.algorithm, &query, other_query)?,
                difference: rival.difference.or(main_difference),
                rivals_trace: trace_of(rival.algorithm, &query, other_query)?,
                rival: self.history_of(rival, &query, reason, other_query)?,
            });
        }
        let trace = trace_of(query.algorithm, &query, other_query)?;
        Ok(Analysis { query, history, true_answer, trace, comparison, report })
    }

    fn report(
        &mut self,
        truth: &History,
        cell: Option<Pos>,
        cancel: &Cancel,
    ) -> Result<Option<CellReport>, Cancelled> {
        let Some(pos) = cell else {
            self.distances = None;
            return Ok(None);
        };
        let known = match self.distances.take() {
            Some(known) => known,
            None => distances(&truth.maze, cancel)?,
        };
        Ok(Some(CellReport::of(truth, self.distances.insert(known), pos)))
    }

    /// `reason` is the true verdict, if that is that there is no way out.
    fn history_of(
        &self,
        searched: Searched,
        query: &Query,
        reason: Option<Verdict>,
        cancel: &Cancel,
    ) -> Result<Arc<History>, Cancelled> {
        let history = match searched.found {
            Some(found) => {
                let maze = Arc::clone(&query.maze);
                Arc::new(History::claimed(maze, searched.algorithm, found, reason))
            }
            None => self.truth.clone().expect("the truth is kept where it is shown"),
        };
        cancel.check()?;
        history.prepare();
        Ok(history)
    }

    fn truth(&mut self, query: &Query, cancel: &Cancel) -> Result<Arc<History>, Cancelled> {
        if let Some(truth) = self.truth.take().filter(|truth| Arc::ptr_eq(&truth.maze, &query.maze))
        {
            return Ok(Arc::clone(self.truth.insert(truth)));
        }
        self.distances = None;
        let truth = History::search(Arc::clone(&query.maze), cancel)?;
        Ok(Arc::clone(self.truth.insert(Arc::new(truth))))
    }
}

fn repeats_of(
    rival: &Algorithm,
    query: &Query,
    cancel: &Cancel,
) -> Result<Option<[Repeats; 2]>, Cancelled> {
    match rival.repeats_work_of() {
        Some(side) if query.maze.size().cells() <= MOST_COUNTED_CELLS => Ok(Some([
            Repeats::count(query.algorithm, side, &query.maze, cancel)?,
            Repeats::count(rival, side, &query.maze, cancel)?,
        ])),
        _ => Ok(None),
    }
}

fn trace_of(
    algorithm: &'static Algorithm,
    query: &Query,
    cancel: &Cancel,
) -> Result<Option<Trace>, Cancelled> {
    query.extras.trace.then(|| Trace::record(algorithm, &query.maze, cancel)).transpose()
}

/// One algorithm's search, before it is made a history.
struct Searched {
    algorithm: &'static Algorithm,
    /// `None` for the default algorithm, whose history is the truth.
    found: Option<Findings>,
    counters: Counters,
    difference: Option<(&'static Algorithm, Difference)>,
}

impl Searched {
    fn of(
        algorithm: &'static Algorithm,
        truth: &History,
        compares: bool,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let found =
            (algorithm != LOCKSTEP).then(|| algorithm.to_end(&truth.maze, cancel)).transpose()?;
        let counters = match &found {
            Some(found) => found.counters,
            None if compares => algorithm.to_answer(&truth.maze, cancel, drop)?.counters,
            None => Counters::default(),
        };
        let difference = match &found {
            Some(found) if compares && algorithm.mistake.is_some() => {
                Difference::between(&truth.run, found).map(|difference| (algorithm, difference))
            }
            _ => None,
        };
        Ok(Self { algorithm, found, counters, difference })
    }
}
