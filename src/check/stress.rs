//! Looking for a failure: which mazes are tried, in what order, and on how many cores.

use super::blemish::Blemish;
use super::diagnose::slowness;
use super::examiner::Examiner;
use super::extremes::Extreme;
use super::grade::{Failure, Kind};
use super::parallel::{most_runs, test_together};
use super::program::Usage;
use super::report::{Finding, Summary};
use super::shrink::{Shrinking, Witness};
use super::{beside, suite};
use crate::maze::Maze;
use anyhow::Result;
use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// The small mazes stop after this long, which matters where each costs a start of the program.
const SMALL_BUDGET: Duration = Duration::from_secs(20);
/// The last of them, the random ones, seldom find what the tight ones have missed. They only fill up this much time.
const RANDOM_BUDGET: Duration = Duration::from_secs(7);
/// How many runs of small mazes each core gets before the progress is shown, and the batches are sized again.
const RUNS_IN_A_ROUND: usize = 16;

const EXTREMES: &str = "judge-size extremes";

/// Told what is being done, how much of it is done, and how much there is.
pub type Progress<'a> = &'a dyn Fn(&str, usize, usize);

/// How a run went while others ran, if it has been tried so.
type ParallelResult = Option<Result<Usage, Failure>>;

/// A run that failed, before it is shrunk and explained.
pub struct Failed {
    pub(super) name: String,
    /// How many cases of the same file went into earlier runs.
    pub(super) skipped: usize,
    pub(super) witness: Witness,
}

pub struct Check<'a> {
    pub examiner: Examiner,
    pub seed: u64,
    pub progress: Progress<'a>,
    pub summary: Summary,
    /// How many runs may go on at once.
    at_once: usize,
    /// How a run failed beside others, if it then passed alone.
    failed_in_parallel: Option<Kind>,
}

impl<'a> Check<'a> {
    pub fn new(examiner: Examiner, seed: u64, progress: Progress<'a>) -> Self {
        Self { examiner, seed, progress, summary: Summary::default(), at_once: most_runs(), failed_in_parallel: None }
    }

    /// If `finding` may come from a blemish, returns that, and forgives it from now on.
    pub fn forgive(&mut self, Finding { witness, .. }: &Finding) -> Result<Option<Blemish>> {
        let (judge, limit) = (self.examiner.judge, self.examiner.time_limit);
        self.examiner.forgiven = match witness.failure.kind {
            kind if kind.says_too_much() => {
                let maze = &suite::plain_mazes(judge)[..1];
                let output = self.examiner.execute(maze, limit)?.output;
                let answers = beside::without_tables(&output, [maze[0].size()]);
                (answers.lines().count() < output.lines().count()).then_some(Blemish::Tables)
            }
            Kind::WrongForm if judge.compares_lines => {
                (!self.examiner.execute(&witness.mazes, limit)?.output.ends_with('\n')).then_some(Blemish::NoLineEnd)
            }
            _ => None,
        };
        Ok(self.examiner.forgiven)
    }

    /// Tries the built-in suite, the most revealing mazes first.
    pub fn try_suite(&mut self) -> Result<Option<Finding>> {
        let started = Instant::now();
        for (name, mazes) in suite::stages(self.examiner.judge, self.seed) {
            let mazes = self.examiner.gradable(mazes);
            let deadline = started + if name == suite::RANDOM_STAGE { RANDOM_BUDGET } else { SMALL_BUDGET };
            let mut done = 0;
            while done < mazes.len() && (done == 0 || Instant::now() < deadline) {
                (self.progress)(name, done, mazes.len());
                match self.try_round(name, &mazes[done..], deadline)? {
                    Ok(passed) => done += passed,
                    Err(failed) => return self.investigate(failed, Shrinking::Fully).map(Some),
                }
            }
        }
        self.try_extremes()
    }

    /// Tries some of the first of `mazes`, on every core. Returns how many, if they pass.
    fn try_round(&mut self, name: &str, mazes: &[Maze], deadline: Instant) -> Result<Result<usize, Failed>> {
        let batches: Vec<&[Maze]> =
            mazes.chunks(self.examiner.batch_size()).take(self.at_once * RUNS_IN_A_ROUND).collect();
        let results = self.try_together(&batches, self.examiner.brisk_limit(), Some(deadline))?;
        let mut passed = 0;
        for (batch, result) in batches.into_iter().zip(results) {
            if let Err(failed) = self.settle(name, name, batch, result)? {
                return Ok(Err(failed));
            }
            passed += batch.len();
        }
        Ok(Ok(passed))
    }

    /// The results of the first few `inputs`, or `None` for one that is still to be run alone.
    fn try_together(
        &mut self,
        inputs: &[&[Maze]],
        limit: Duration,
        deadline: Option<Instant>,
    ) -> Result<Vec<ParallelResult>> {
        // The very first run is alone too, since it may fill a cache that the others read.
        if self.at_once == 1 || inputs.len() == 1 || self.summary.mazes() == 0 {
            return Ok(vec![None]);
        }
        Ok(test_together(&mut self.examiner, inputs, limit, self.at_once, deadline)?.into_iter().map(Some).collect())
    }

    /// As [`Self::try_run`], but it takes a pass in company as it is. Only a run that is alone can fail.
    fn settle(
        &mut self,
        group: &str,
        name: &str,
        mazes: &[Maze],
        result: ParallelResult,
    ) -> Result<Result<Duration, Failed>> {
        if let Some(Ok(usage)) = result {
            self.summary.note(group, name, mazes, usage);
            return Ok(Ok(usage.cpu_time));
        }
        let alone = self.try_run(group, name, mazes)?;
        if let (Ok(_), Some(Err(Failure { kind, .. }))) = (&alone, result)
            && kind != Kind::TimeOut
        {
            // Its runs disturb each other, or it fails now and then. Runs that are alone will tell which.
            (self.at_once, self.failed_in_parallel) = (1, Some(kind));
        }
        Ok(alone)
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
        let mazes: Vec<Maze> =
            extremes.iter().map(|extreme| extreme.at(judge, judge.largest_side, self.seed)).collect();
        let inputs: Vec<&[Maze]> = mazes.chunks(1).collect();
        let mut results = VecDeque::new();
        for (done, &extreme) in extremes.iter().enumerate() {
            (self.progress)(EXTREMES, done, extremes.len());
            if results.is_empty() {
                results = self.try_together(&inputs[done..], self.examiner.time_limit, None)?.into();
            }
            let result = results.pop_front().flatten();
            // A second time-out is enough waiting.
            if slow.is_some() && matches!(&result, Some(Err(failure)) if failure.kind == Kind::TimeOut) {
                break;
            }
            match self.settle(EXTREMES, extreme.name, inputs[done], result)? {
                Ok(time) if time < time_left && several.len() < judge.most_cases => {
                    time_left -= time;
                    several.push(mazes[done].clone());
                }
                Ok(_) => {}
                Err(failed) if failed.witness.failure.kind != Kind::TimeOut => {
                    return self.investigate(failed, Shrinking::BySize(extreme)).map(Some);
                }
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

    /// Two runs that share a core's hardware take up to twice the CPU time, which may cross the judge's limit.
    fn time_slowest_alone(&mut self) -> Result<()> {
        let (usage, _, mazes) = &mut self.summary.slowest;
        let limit = self.examiner.judge.seconds.map(Duration::from_secs);
        if limit.is_some_and(|limit| self.at_once > 1 && (limit..limit * 2).contains(&usage.cpu_time)) {
            *usage = self.examiner.test(mazes, self.examiner.time_limit)?.unwrap_or(*usage);
        }
        Ok(())
    }

    /// The CPU time of the slowest run that passed, if a judge may not allow it.
    pub fn slow_run(&self) -> Option<Duration> {
        self.summary.is_slow(self.examiner.judge).then_some(self.summary.slowest.0.cpu_time)
    }

    /// The report of a check that found no failure.
    pub fn describe_pass(&mut self) -> Result<String> {
        self.time_slowest_alone()?;
        let (judge, (usage, _, mazes)) = (self.examiner.judge, &self.summary.slowest);
        let cause = if self.summary.is_slow(judge) { slowness(&mut self.examiner, mazes, *usage)? } else { None };
        let doubt = self.failed_in_parallel.map(|kind| {
            format!(
                "\nOne run failed while others were going ({}), and passed when it was repeated alone. \
                 Unless its runs share a file, look for uninitialised memory or randomness.",
                kind.title().to_lowercase()
            )
        });
        Ok(self.summary.describe(judge, cause) + &doubt.unwrap_or_default())
    }
}
