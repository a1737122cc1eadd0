//! Looking for a failure: which mazes are tried, in what order, and on how many cores.
//!
//! The mazes follow from the judge, the seed and the language. No clock has a say in them.

use super::cases::{Extreme, Shrinking, plain_mazes, stages};
use super::grade::{Failure, FailureKind, Pass, RunResult, TestRunner};
use super::parallel::{most_runs, test_forked, test_together};
use super::summary::{Failed, Summary};
use crate::maze::Maze;
use crate::scene::tables::without_tables;
use anyhow::Result;
use std::time::Duration;

/// How many runs of small mazes each core gets before the progress is shown.
const RUNS_IN_A_ROUND: usize = 16;
/// The same for forked runs.
const FORKS_IN_A_ROUND: usize = 64;
/// How many of the next small mazes a failure keeps, to look for a wrong answer among.
const MOST_UNTRIED: usize = 200;

const EXTREMES: &str = "judge-size extremes";
const SEVERAL_EXTREMES: &str = "judge-size cases in one run";

/// Whoever is waiting for a check.
pub trait Observer {
    /// What is being done, how much of it is done, and how much there is.
    fn progress(&self, what: &str, done: usize, all: usize);
    /// The next part of the report.
    fn report(&self, text: &str);
}

pub struct Check<'a> {
    pub runner: TestRunner,
    pub summary: Summary,
    pub(super) seed: u64,
    pub(super) observer: &'a dyn Observer,
    /// How many runs may go on at once.
    pub(super) at_once: usize,
    /// How a run failed beside others, if it then passed alone.
    pub(super) failed_in_parallel: Option<FailureKind>,
    /// The first run with debug tables on standard output. The check goes on with the tables
    /// ignored, since a wrong answer would matter more.
    pub(super) with_tables: Option<Failed>,
    /// The first run with right answers that the site would refuse, say for a blank line. The check
    /// goes on after that too.
    pub(super) refused: Option<Failed>,
}

impl<'a> Check<'a> {
    pub fn new(runner: TestRunner, seed: u64, observer: &'a dyn Observer) -> Self {
        Self {
            runner,
            summary: Summary::default(),
            seed,
            observer,
            at_once: most_runs(),
            failed_in_parallel: None,
            with_tables: None,
            refused: None,
        }
    }

    /// Tries the built-in suite, the most telling mazes first.
    pub fn try_suite(&mut self) -> Result<Option<Failed>> {
        let stages = stages(self.runner.judge(), self.seed, self.small_mazes());
        for (number, (name, mazes)) in stages.iter().enumerate() {
            let mazes = self.runner.gradable(mazes.clone());
            let mut done = 0;
            while done < mazes.len() {
                self.observer.progress(name, done, mazes.len());
                let (tried, failed) = self.try_round(name, &mazes[done..])?;
                done += tried;
                if let Some(failed) = failed {
                    let later = stages[number + 1..].iter().flat_map(|(_, mazes)| mazes);
                    let untried = mazes[done..].iter().chain(later).take(MOST_UNTRIED);
                    let untried = self.runner.gradable(untried.cloned().collect());
                    return Ok(Some(Failed { untried, ..failed }));
                }
            }
        }
        self.try_extremes()
    }

    /// How many are tried. Each costs a start of the program unless the judge has a count, and only
    /// machine code starts quickly. `benches/mutants.py` measures what each number catches.
    fn small_mazes(&self) -> usize {
        match (self.runner.program.submission.is_compiled(), self.runner.judge().has_count()) {
            (true, true) => 2400,
            (true, false) | (false, true) => 1200,
            (false, false) => 300,
        }
    }

    /// Tries some of the first of `mazes`, on every core. Returns how many, and any failure.
    fn try_round(&mut self, name: &str, mazes: &[Maze]) -> Result<(usize, Option<Failed>)> {
        let runner = &self.runner;
        let batches: Vec<&[Maze]> = mazes.chunks(runner.batch_size()).collect();
        let is_timed = runner.start_time().is_some();
        let uses_forks = is_timed
            && runner.program.can_fork()
            && !runner.judge().has_count()
            && !runner.ignores_tables;
        let results = if uses_forks {
            let forks = mazes.len().min(self.at_once * FORKS_IN_A_ROUND);
            test_forked(runner, &mazes[..forks], self.at_once)?
        } else {
            let round = &batches[..batches.len().min(self.at_once * RUNS_IN_A_ROUND)];
            self.try_together(round, runner.for_batch(runner.brisk_limit(), round[0]))?
        };
        let mut tried = 0;
        for (batch, result) in batches.into_iter().zip(results) {
            tried += batch.len();
            let limit = self.runner.for_batch(self.runner.time_limit, batch);
            if let Err(failed) = self.settle(name, batch, limit, result, Shrinking::Fully)? {
                return Ok((tried, Some(failed)));
            }
        }
        Ok((tried, None))
    }

    /// The results of the first few `inputs`, with `None` for one that is still to be run alone.
    fn try_together(
        &mut self,
        inputs: &[&[Maze]],
        limit: Duration,
    ) -> Result<Vec<Option<RunResult>>> {
        // The very first run is alone too, since it may fill a cache that the others read.
        if self.at_once == 1 || inputs.len() == 1 || self.runner.start_time().is_none() {
            return Ok(vec![None]);
        }
        let results = test_together(&mut self.runner, inputs, limit, self.at_once)?;
        Ok(results.into_iter().map(Some).collect())
    }

    /// Takes a pass that was got `in_company` as it is, and otherwise runs `mazes` alone. A pass
    /// is counted under `name`, or with the other extremes.
    fn settle(
        &mut self,
        name: &str,
        mazes: &[Maze],
        limit: Duration,
        in_company: Option<RunResult>,
        shrinking: Shrinking,
    ) -> Result<Result<Pass, Failed>> {
        let result = match in_company {
            Some(Ok(pass)) => Ok(pass),
            Some(Err(Failure { kind, .. })) => {
                let ignored_tables_before = self.runner.ignores_tables;
                let alone = self.run_alone(name, mazes, limit)?;
                let tables_were_to_blame = self.runner.ignores_tables != ignored_tables_before;
                let is_explained = kind == FailureKind::TimeOut || tables_were_to_blame;
                if alone.is_ok() && !is_explained {
                    // Its runs disturb each other, or it fails now and then. Runs that are alone
                    // will tell which.
                    self.at_once = 1;
                    self.failed_in_parallel = Some(kind);
                }
                alone
            }
            None => self.run_alone(name, mazes, limit)?,
        };
        let pass = match result {
            Ok(pass) => pass,
            Err(failure) => return Ok(Err(self.fail(name, mazes, failure, shrinking))),
        };
        let group = if matches!(shrinking, Shrinking::BySize(_)) { EXTREMES } else { name };
        self.summary.count(group, mazes, &pass);
        if let Some(refusal) = &pass.refusal
            && self.refused.is_none()
        {
            let is_memory = refusal.kind == FailureKind::TooMuchMemory;
            let shrinking = if is_memory { Shrinking::CasesOnly } else { shrinking };
            self.refused = Some(Failed::new(name, mazes, refusal.clone(), shrinking));
        }
        Ok(Ok(pass))
    }

    fn fail(
        &mut self,
        name: &str,
        mazes: &[Maze],
        failure: Failure,
        shrinking: Shrinking,
    ) -> Failed {
        self.summary.failed_mazes += mazes.len();
        Failed::new(name, mazes, failure, shrinking)
    }

    /// One run. If debug tables spoil it, they are set aside from now on, and it is run again.
    fn run_alone(&mut self, name: &str, mazes: &[Maze], limit: Duration) -> Result<RunResult> {
        let failure = match self.runner.test(mazes, limit)? {
            Ok(pass) => return Ok(Ok(pass)),
            Err(failure) => failure,
        };
        let may_be_tables = failure.kind.says_too_much() && !self.runner.ignores_tables;
        if !may_be_tables || !self.prints_tables()? {
            return Ok(Err(failure));
        }
        self.with_tables = Some(Failed::new(name, mazes, failure, Shrinking::Fully));
        self.runner.ignores_tables = true;
        self.runner.test(mazes, limit)
    }

    fn prints_tables(&self) -> Result<bool> {
        let maze = &plain_mazes(self.runner.judge())[..1];
        let output = self.runner.execute(maze, self.runner.time_limit)?.output;
        Ok(without_tables(&output, [maze[0].size()]).lines().count() < output.lines().count())
    }

    /// Tries a file's `mazes` in one run, or in as few as the judge's number of cases allows.
    /// With no failure, it returns whether the site would take every run.
    pub fn try_file(
        &mut self,
        name: &str,
        mazes: &[Maze],
        shrinking: Shrinking,
    ) -> Result<Result<bool, Failed>> {
        let most = self.runner.judge().most_cases;
        let mut is_taken = true;
        for (skipped, batch) in (0..).step_by(most).zip(mazes.chunks(most)) {
            self.observer.progress(name, skipped, mazes.len());
            match self.settle(name, batch, self.runner.time_limit, None, shrinking)? {
                Ok(pass) => {
                    self.summary.time(name, batch, pass.usage);
                    is_taken &= pass.refusal.is_none() && self.with_tables.is_none();
                }
                Err(failed) => return Ok(Err(Failed { skipped, ..failed })),
            }
        }
        Ok(Ok(is_taken))
    }

    /// Tries each extreme alone, then several in one run.
    fn try_extremes(&mut self) -> Result<Option<Failed>> {
        let judge = self.runner.judge();
        let extremes = Extreme::all(judge);
        let mazes: Vec<Maze> = extremes
            .iter()
            .map(|extreme| extreme.at(judge, judge.longest_side(), self.seed))
            .collect();
        let inputs: Vec<&[Maze]> = mazes.chunks(1).collect();
        let limit = self.runner.time_limit;
        let mut done = 0;
        while done < extremes.len() {
            self.observer.progress(EXTREMES, done, extremes.len());
            for result in self.try_together(&inputs[done..], limit)? {
                let (name, input) = (extremes[done].name, inputs[done]);
                let shrinking = Shrinking::BySize(extremes[done]);
                done += 1;
                let result = match result {
                    // The limit is several times a judge's, so a time-out is not repeated alone.
                    Some(Err(failure)) if failure.kind == FailureKind::TimeOut => {
                        Err(self.fail(name, input, failure, shrinking))
                    }
                    in_company => self.settle(name, input, limit, in_company, shrinking)?,
                };
                match result {
                    Ok(pass) => self.summary.time(name, input, pass.usage),
                    Err(failed) => return Ok(Some(failed)),
                }
            }
        }
        self.try_in_one_run(&mazes)
    }

    /// How many of the `extremes` go into the run is our choice, so its time says nothing.
    fn try_in_one_run(&mut self, extremes: &[Maze]) -> Result<Option<Failed>> {
        // The first two are only a row and a column.
        let most = if self.runner.program.submission.is_compiled() { extremes.len() } else { 5 };
        let several = &extremes[..most.min(extremes.len()).min(self.runner.judge().most_cases)];
        if several.len() < 2 {
            return Ok(None);
        }
        self.observer.progress(SEVERAL_EXTREMES, 0, 1);
        let limit = self.runner.time_limit.max(self.summary.total_time * 3);
        Ok(self.settle(SEVERAL_EXTREMES, several, limit, None, Shrinking::IfQuick)?.err())
    }
}
