//! Stress-testing a contestant's program: find a failure, shrink it, and name its cause.

mod answers;
pub mod beside;
mod build;
mod detect;
mod diagnose;
mod examiner;
mod excerpt;
mod extremes;
mod family;
mod grade;
mod investigate;
mod java;
mod language;
mod launch;
mod program;
mod report;
mod shrink;
mod stop;
mod submission;
mod suite;

pub use build::CompileError;
pub use detect::{describe_misfit, detect};
pub use examiner::Examiner;
pub use language::{LANGUAGES, Language};
pub use launch::quoted;
pub use program::Program;
pub use report::{Finding, Summary};
pub use shrink::Shrinking;
pub use stop::{Interrupted, Stop};
pub use submission::Submission;
pub use suite::{mistakes, telling_mazes};

use crate::maze::Maze;
use anyhow::Result;
use diagnose::error_output;
use extremes::Extreme;
use grade::Kind;
use shrink::Witness;
use std::time::{Duration, Instant};

/// The small mazes stop after this long, which matters where each costs a start of the program.
const SMALL_BUDGET: Duration = Duration::from_secs(20);

/// Told what is being done, how much of it is done, and how much there is.
pub type Progress<'a> = &'a dyn Fn(&str, usize, usize);

/// A run that failed, before it is shrunk and explained.
pub struct Failed {
    name: String,
    /// How many cases of the same file went into earlier runs.
    skipped: usize,
    witness: Witness,
}

pub struct Check<'a> {
    pub examiner: Examiner,
    pub seed: u64,
    pub progress: Progress<'a>,
    pub summary: Summary,
}

impl Check<'_> {
    /// Tries the built-in suite, the most revealing mazes first.
    pub fn try_suite(&mut self) -> Result<Option<Finding>> {
        let (judge, deadline) = (self.examiner.judge, Instant::now() + SMALL_BUDGET);
        let stages = [
            ("the sample", suite::sample(judge)),
            ("the mazes of known mistakes", suite::mistake_mazes(judge)),
            ("edge shapes", suite::edge_shapes(judge)),
            ("small random and close mazes", suite::small_mazes(judge, self.seed)),
        ];
        for (name, mazes) in stages {
            let mut done = 0;
            while done < mazes.len() && (done == 0 || Instant::now() < deadline) {
                (self.progress)(name, done, mazes.len());
                let batch = &mazes[done..mazes.len().min(done + self.examiner.batch_size())];
                if let Err(failed) = self.try_run(name, name, batch)? {
                    return self.investigate(failed, Shrinking::Fully).map(Some);
                }
                done += batch.len();
            }
        }
        self.try_extremes()
    }

    /// Tries a file's `mazes` in one run, or in as few as the judge's number of cases allows.
    pub fn try_file(&mut self, name: &str, mazes: &[Maze]) -> Result<Option<Failed>> {
        let most = self.examiner.judge.most_cases;
        for (skipped, batch) in (0..).step_by(most).zip(mazes.chunks(most)) {
            (self.progress)(name, skipped, mazes.len());
            if let Err(failed) = self.try_run(name, name, batch)? {
                return Ok(Some(Failed { skipped, ..failed }));
            }
        }
        Ok(None)
    }

    /// One run: its CPU time, or its failure. A pass goes into the summary, under `group`.
    fn try_run(&mut self, group: &str, name: &str, mazes: &[Maze]) -> Result<Result<Duration, Failed>> {
        Ok(match self.examiner.test(mazes, self.examiner.time_limit)? {
            Ok(usage) => {
                self.summary.note(group, name, mazes, usage);
                Ok(usage.cpu_time)
            }
            Err(failure) => {
                Err(Failed { name: name.to_owned(), skipped: 0, witness: Witness { mazes: mazes.to_vec(), failure } })
            }
        })
    }

    /// Tries each extreme alone, then several in one run. A time-out is reported only if nothing worse turns up.
    fn try_extremes(&mut self) -> Result<Option<Finding>> {
        let (judge, mut slow, mut several) = (self.examiner.judge, None, Vec::new());
        // They must fit well within the limit, so that their number alone never causes a time-out.
        let mut time_left = self.examiner.time_limit / 2;
        let extremes = Extreme::all(judge);
        for (done, &extreme) in extremes.iter().enumerate() {
            (self.progress)(extreme.name, done, extremes.len());
            let maze = [extreme.at(judge, judge.largest_side, self.seed)];
            match self.try_run("judge-size extremes", extreme.name, &maze)? {
                Ok(time) if time < time_left && several.len() < judge.most_cases => {
                    time_left -= time;
                    several.extend(maze);
                }
                Ok(_) => {}
                Err(failed) if failed.witness.failure.kind != Kind::TimeOut => {
                    return self.investigate(failed, Shrinking::BySize(extreme)).map(Some);
                }
                // A second time-out is enough waiting.
                Err(_) if slow.is_some() => break,
                Err(failed) => slow = Some((failed, Shrinking::BySize(extreme))),
            }
        }
        if slow.is_none() && several.len() > 1 {
            let name = "judge-size cases in one run";
            (self.progress)(name, 0, 1);
            if let Err(failed) = self.try_run(name, name, &several)? {
                return self.investigate(failed, Shrinking::IfQuick).map(Some);
            }
        }
        slow.map(|(failed, shrinking)| self.investigate(failed, shrinking)).transpose()
    }

    /// The report of a check that found no failure.
    pub fn describe_pass(&mut self) -> Result<String> {
        let (judge, (usage, _, mazes)) = (self.examiner.judge, &self.summary.slowest);
        let cause = if self.summary.is_slow(judge) { error_output(&mut self.examiner, mazes, *usage)? } else { None };
        Ok(self.summary.describe(judge, cause))
    }
}
