//! How many runs a search for more evidence may make.
//!
//! A clock would make a report depend on how busy the machine is. So each run has a price, which
//! follows from its language and its input, and is about what it takes in milliseconds.

use super::runner::{RunResult, TestRunner};
use crate::maze::Maze;

const WHOLE: usize = 12_000;
/// The extra price of a run that is stopped for its time or its memory.
const RUNAWAY: usize = 850;

pub struct Budget {
    left: usize,
    start_price: usize,
    cells_for_one: usize,
}

impl Budget {
    pub fn of(runner: &TestRunner) -> Self {
        let (start_price, cells_for_one) = match runner.program.submission.is_compiled() {
            true => (4, 40_000),
            false => (25, 1_000),
        };
        Self { left: WHOLE, start_price, cells_for_one }
    }

    /// For a search that seldom gains from going on.
    pub fn cut_to_a_quarter(&mut self) {
        self.left = self.left.min(WHOLE / 4);
    }

    pub fn pay(&mut self, mazes: &[Maze], result: &RunResult) {
        let cells: usize = mazes.iter().map(|maze| maze.size().cells()).sum();
        let ran_away = result.as_ref().is_err_and(|failure| failure.kind.is_runaway());
        let extra = if ran_away { RUNAWAY } else { 0 };
        self.left = self.left.saturating_sub(self.start_price + cells / self.cells_for_one + extra);
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }
}
