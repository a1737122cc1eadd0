//! What a check has seen so far: the runs that passed, and any that failed.

use super::cases::Shrinking;
use super::grade::{Failure, FormatIssue, Pass, Witness};
use super::run::Usage;
use crate::maze::Maze;
use crate::text::{count, grouped};
use std::time::Duration;

/// A run that failed, before it is shrunk and explained.
pub struct Failed {
    /// Which mazes it was found among.
    pub(super) name: String,
    /// How many cases of the same file went into earlier runs.
    pub(super) skipped: usize,
    pub(super) witness: Witness,
    pub(super) shrinking: Shrinking,
    /// Small mazes that would have come next.
    pub(super) untried: Vec<Maze>,
}

impl Failed {
    pub(super) fn new(name: &str, mazes: &[Maze], failure: Failure, shrinking: Shrinking) -> Self {
        let witness = Witness { mazes: mazes.to_vec(), failure };
        Self { name: name.to_owned(), skipped: 0, witness, shrinking, untried: Vec::new() }
    }
}

/// A run that passed.
#[derive(Default)]
pub(super) struct PassedRun {
    pub name: String,
    pub mazes: Vec<Maze>,
    pub usage: Usage,
}

#[derive(Default)]
pub struct Summary {
    /// How many mazes have passed under each heading.
    passed: Vec<(String, usize)>,
    /// How many mazes were in runs that failed.
    pub(super) failed_mazes: usize,
    /// The run that took the most CPU time.
    pub(super) slowest: PassedRun,
    /// Of all the runs that were timed.
    pub(super) total_time: Duration,
    pub(super) peak_memory: u64,
    pub(super) format_issues: Vec<FormatIssue>,
}

impl Summary {
    /// Counts a run under the heading `group`.
    pub(super) fn count(&mut self, group: &str, mazes: &[Maze], pass: &Pass) {
        match self.passed.last_mut() {
            Some((last, passed)) if last == group => *passed += mazes.len(),
            _ => self.passed.push((group.to_owned(), mazes.len())),
        }
        self.peak_memory = self.peak_memory.max(pass.usage.peak_memory);
        for issue in &pass.format_issues {
            if !self.format_issues.contains(issue) {
                self.format_issues.push(*issue);
            }
        }
    }

    /// Keeps the run called `name` if it is the slowest.
    pub(super) fn time(&mut self, name: &str, mazes: &[Maze], usage: Usage) {
        self.total_time += usage.cpu_time;
        if usage.cpu_time >= self.slowest.usage.cpu_time {
            self.slowest = PassedRun { name: name.to_owned(), mazes: mazes.to_vec(), usage };
        }
    }

    fn mazes_passed(&self) -> usize {
        self.passed.iter().map(|(_, mazes)| mazes).sum()
    }

    pub fn mazes_tried(&self) -> usize {
        self.mazes_passed() + self.failed_mazes
    }

    /// The report of a pass, which starts with `title`.
    pub(super) fn describe(&self, title: &str) -> String {
        let mut lines = vec![format!(
            "{title}: every answer was right, on {}.",
            count(self.mazes_passed(), "maze")
        )];
        lines.extend(
            self.passed
                .iter()
                .map(|(name, mazes)| format!("{:>7}  {name}", grouped(*mazes as u64))),
        );
        let seconds = self.slowest.usage.cpu_time.as_secs_f64();
        lines.push(format!("The slowest run took {seconds:.2} s of CPU time."));
        if self.peak_memory > 0 {
            lines.push(format!(
                "Its memory was seen to reach {} MiB.",
                grouped(self.peak_memory.div_ceil(1 << 20))
            ));
        }
        lines.join("\n")
    }
}
