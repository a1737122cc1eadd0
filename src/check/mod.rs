//! Stress-testing a contestant's program: find a failure, shrink it, and name its cause.

mod answers;
mod detect;
mod diagnose;
mod examiner;
mod family;
mod grade;
mod launch;
mod program;
mod report;
mod shrink;
mod suite;

pub use detect::detect;
pub use examiner::Examiner;
pub use launch::quoted;
pub use program::{Interrupted, Program};
pub use report::{Finding, Summary};
pub use suite::telling_mazes;

use crate::maze::Maze;
use anyhow::Result;
use diagnose::{Cause, diagnose};
use grade::Kind;
use shrink::{Shrinker, Witness};
use std::time::{Duration, Instant};
use suite::{EXTREMES, Extreme};

/// The small mazes stop after this long, which matters where each costs a start of the program.
const SMALL_BUDGET: Duration = Duration::from_secs(20);
const SHRINK_BUDGET: Duration = Duration::from_secs(10);

/// Told what is being done, how much of it is done, and how much there is.
pub type Progress<'a> = &'a dyn Fn(&str, usize, usize);

pub struct Check<'a> {
    pub examiner: Examiner,
    pub seed: u64,
    pub progress: Progress<'a>,
    pub summary: Summary,
}

impl Check<'_> {
    /// Tries the built-in suite, the most revealing mazes first.
    pub fn try_suite(&mut self) -> Result<Option<Finding>> {
        let deadline = Instant::now() + SMALL_BUDGET;
        let stages = [
            ("the sample", suite::sample()),
            ("the mazes of known mistakes", suite::mistake_mazes()),
            ("edge shapes", suite::edge_shapes()),
            ("small random and close mazes", suite::small_mazes(self.seed)),
        ];
        for (name, mazes) in stages {
            if let Some(finding) = self.try_mazes(name, &mazes, Some(deadline))? {
                return Ok(Some(finding));
            }
        }
        self.try_extremes()
    }

    /// Tries `mazes` in order, until they or the time run out.
    pub fn try_mazes(&mut self, name: &str, mazes: &[Maze], deadline: Option<Instant>) -> Result<Option<Finding>> {
        let mut done = 0;
        while done < mazes.len() && (done == 0 || deadline.is_none_or(|deadline| Instant::now() < deadline)) {
            (self.progress)(name, done, mazes.len());
            let batch = &mazes[done..][..self.examiner.batch_size(&mazes[done..])];
            match self.examiner.test(batch, self.examiner.time_limit)? {
                Ok(time) => self.summary.note(name, batch.len(), time, false),
                Err(failure) => {
                    let mut finding = self.investigate(name, Witness { mazes: batch.to_vec(), failure }, None)?;
                    finding.case += done;
                    return Ok(Some(finding));
                }
            }
            done += batch.len();
        }
        Ok(None)
    }

    /// A time-out here is reported only if nothing worse turns up.
    fn try_extremes(&mut self) -> Result<Option<Finding>> {
        let mut slow: Option<(&Extreme, Witness)> = None;
        for (done, extreme) in EXTREMES.iter().enumerate() {
            (self.progress)(extreme.name, done, EXTREMES.len());
            let mazes = vec![extreme.at(self.examiner.judge.largest_side, self.seed)];
            match self.examiner.test(&mazes, self.examiner.time_limit)? {
                Ok(time) => self.summary.note(extreme.name, 1, time, true),
                Err(failure) if failure.kind != Kind::TimeOut => {
                    return self.investigate(extreme.name, Witness { mazes, failure }, Some(extreme)).map(Some);
                }
                // A second time-out is enough waiting.
                Err(_) if slow.is_some() => break,
                Err(failure) => slow = Some((extreme, Witness { mazes, failure })),
            }
        }
        slow.map(|(extreme, witness)| self.investigate(extreme.name, witness, Some(extreme))).transpose()
    }

    fn investigate(&mut self, name: &str, found: Witness, extreme: Option<&Extreme>) -> Result<Finding> {
        (self.progress)("shrinking the failure", 0, 2);
        let mut shrinker = Shrinker::new(&mut self.examiner, found.clone(), SHRINK_BUDGET);
        shrinker.drop_cases()?;
        let culprit = &shrinker.best.mazes[shrinker.best.failure.case.unwrap_or(shrinker.best.mazes.len() - 1)];
        let case = found.mazes.iter().position(|maze| maze == culprit).unwrap_or(0);
        if let Some(extreme) = extreme {
            shrinker.scale_down(extreme, self.seed)?;
            // A failure that only happened to show at this size shrinks fast. Others never do.
            shrinker.hurry(SHRINK_BUDGET / 5);
        }
        let scaled = shrinker.best.clone();
        if extreme.is_none() || !found.failure.kind.is_like(Kind::TimeOut) {
            shrinker.simplify_mazes()?;
        }
        // If it stays large, its size is the point, and the regular maze shows that best.
        let mut witness =
            if extreme.is_some() && !report::is_printable(&shrinker.best) { scaled } else { shrinker.best };

        (self.progress)("looking for the cause", 1, 2);
        let mut is_steady = self.confirm(&mut witness)?;
        if !is_steady && witness.mazes != found.mazes {
            witness = found;
            is_steady = self.confirm(&mut witness)?;
        }
        let cause = if is_steady { diagnose(&mut self.examiner, &witness)? } else { Cause::Unknown };
        Ok(Finding {
            found_in: name.to_owned(),
            case,
            is_extreme: extreme.is_some(),
            judge: self.examiner.judge,
            witness,
            cause,
            is_steady,
        })
    }

    /// Runs it again with the full time limit. A quick failure must repeat three times.
    fn confirm(&mut self, witness: &mut Witness) -> Result<bool> {
        let started = Instant::now();
        for _ in 0..3 {
            match self.examiner.test(&witness.mazes, self.examiner.time_limit)? {
                Err(failure) if failure.kind.is_like(witness.failure.kind) => witness.failure = failure,
                _ => return Ok(false),
            }
            if started.elapsed() > Duration::from_millis(300) {
                break;
            }
        }
        Ok(true)
    }
}
