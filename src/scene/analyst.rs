//! Working out the answer to a query.

use super::{Analysis, CellReport, Comparison, Extras, History, Query};
use crate::search::{
    Algorithm, Cancel, Cancelled, Counters, Difference, Findings, LOCKSTEP, Table, Trace, distances,
};
use std::sync::Arc;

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
        let Extras { trace, rival, cell, .. } = query.extras;
        let truth = self.truth(&query, other_maze)?;
        let true_answer = truth.run.outcome().minutes();
        self.distances.take_if(|_| cell.is_none());
        if cell.is_some() && self.distances.is_none() {
            self.distances = Some(distances(&query.maze, other_maze)?);
        }
        let report = cell
            .zip(self.distances.as_ref())
            .map(|(pos, distances)| CellReport::of(&truth, distances, pos));

        let search = |algorithm: &'static Algorithm| {
            Searched::of(algorithm, &truth, rival.is_some(), other_query)
        };
        let (main, rival) = (search(query.algorithm)?, rival.map(search).transpose()?);
        let reason = true_answer.is_none().then(|| truth.verdict.clone());
        // Memory holds two histories, so the truth makes way if it is not one of them.
        let shows_truth =
            main.found.is_none() || rival.as_ref().is_some_and(|rival| rival.found.is_none());
        let truth = shows_truth.then_some(truth);
        self.truth.clone_from(&truth);
        let history_of = |Searched { algorithm, found, .. }: Searched| {
            let claimed = found.map(|found| {
                History::claimed(Arc::clone(&query.maze), algorithm, found, reason.clone())
            });
            let history = claimed
                .map(Arc::new)
                .or(truth.clone())
                .expect("the truth is kept where it is shown");
            other_query.check()?;
            history.prepare();
            Ok(history)
        };

        let record = |algorithm: &'static Algorithm| {
            trace.then(|| Trace::record(algorithm, &query.maze, other_query)).transpose()
        };
        let (counters, difference) = (main.counters, main.difference);
        let history = history_of(main)?;
        let comparison = rival.map(|rival| {
            let (counters, difference) =
                ([counters, rival.counters], rival.difference.or(difference));
            let rivals_trace = record(rival.algorithm)?;
            Ok(Comparison { rival: history_of(rival)?, rivals_trace, counters, difference })
        });
        let comparison = comparison.transpose()?;
        let trace = record(query.algorithm)?;
        Ok(Analysis { query, history, true_answer, trace, comparison, report })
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
        let mistaken = found.as_ref().filter(|_| compares && algorithm.mistake.is_some());
        let difference =
            mistaken.and_then(|found| Some((algorithm, Difference::between(&truth.run, found)?)));
        Ok(Self { algorithm, found, counters, difference })
    }
}
