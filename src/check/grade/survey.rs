//! A program's answers on many small mazes.
//!
//! A run that crashes or is stopped says nothing of a search, so its maze is left out.

use super::answers::Reading;
use super::budget::Budget;
use super::failure::Witness;
use super::runner::{RunResult, TestRunner};
use crate::maze::Maze;
use anyhow::Result;
use std::ops::{ControlFlow, Range};

/// In our way of counting. `None` for "impossible".
pub type Minutes = Option<i64>;

/// How a program did, up to its first failure.
#[derive(Default)]
pub struct Tally {
    pub right: usize,
    pub failure: Option<Witness>,
}

impl Tally {
    /// Whether it was right on some mazes, and wrong on none.
    pub fn is_right(&self) -> bool {
        self.right > 0 && !self.is_wrong()
    }

    pub fn is_wrong(&self) -> bool {
        self.failure.is_some()
    }
}

impl TestRunner {
    pub fn tally(&mut self, mazes: &[Maze]) -> Result<Tally> {
        let mut tally = Tally::default();
        self.survey(mazes, |batch, _, result| match result {
            Ok(_) => {
                tally.right += batch.len();
                ControlFlow::Continue(())
            }
            Err(failure) => {
                tally.failure = Some(Witness { mazes: mazes[batch].to_vec(), failure });
                ControlFlow::Break(())
            }
        })?;
        Ok(tally)
    }

    /// For each of `mazes`, its answer if it gives one.
    pub fn answers(&mut self, mazes: &[Maze]) -> Result<Vec<Option<Minutes>>> {
        let judge = self.judge();
        let mut answers = vec![None; mazes.len()];
        self.survey(mazes, |batch, output, _| {
            let given = Reading::of(output, judge).answers;
            if given.len() == batch.len() {
                answers.splice(batch, given.iter().map(|answer| Some(answer.minutes)));
            }
            ControlFlow::Continue(())
        })?;
        Ok(answers)
    }

    pub fn answer(&mut self, maze: &Maze) -> Result<Option<Minutes>> {
        Ok(self.answers(std::slice::from_ref(maze))?[0])
    }

    /// Shows `visit` each run that comes to a good end: which of `mazes` it had, its output, and its
    /// result. One that does not is cut in two.
    fn survey(
        &mut self,
        mazes: &[Maze],
        mut visit: impl FnMut(Range<usize>, &str, RunResult) -> ControlFlow<()>,
    ) -> Result<()> {
        let size = self.batch_size();
        let starts = (0..mazes.len()).step_by(size);
        let mut batches = Vec::from_iter(starts.map(|at| at..mazes.len().min(at + size)).rev());
        let mut budget = Budget::of(self);
        budget.cut_to_a_quarter();
        while let Some(batch) = batches.pop() {
            let input = &mazes[batch.clone()];
            let execution = self.execute(input, self.for_batch(self.short_limit(), input))?;
            let result = self.grade(&execution, input);
            if execution.ending.is_success() {
                if visit(batch, &execution.output, result).is_break() {
                    break;
                }
                continue;
            }
            budget.pay(input, &result);
            if budget.is_spent() {
                break;
            } else if batch.len() > 1 {
                let middle = batch.start.midpoint(batch.end);
                batches.extend([middle..batch.end, batch.start..middle]);
            }
        }
        Ok(())
    }
}
