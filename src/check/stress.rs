//! Looking for a failure: which mazes are tried, in what order, and on how many cores.

use super::cases::{Extreme, RANDOM_STAGE, Shrinking, plain_mazes, stages};
use super::grade::{Failure, FailureKind, Pass, RunResult, TestRunner};
use super::parallel::{is_time_out, most_runs, test_forked, test_together};
use super::summary::{Failed, Summary};
use crate::maze::Maze;
use crate::scene::tables::without_tables;
use anyhow::Result;
use std::time::{Duration, Instant};

/// The small mazes stop after this long, which matters where each costs a start of the program.
const SMALL_BUDGET: Duration = Duration::from_secs(20);
/// The last of them, the random ones, seldom find what the tight ones have missed. They only fill
/// up this much time.
const RANDOM_BUDGET: Duration = Duration::from_secs(7);
/// How many runs of small mazes each core gets before the progress is shown, and the batches are
/// sized again.
const RUNS_IN_A_ROUND: usize = 16;
/// The same for forked runs.
const FORKS_IN_A_ROUND: usize = 64;
/// A program that is slow to start gets fewer forks in a round: as many as it could start in this
/// time. With a start of 0.1 s, that is 30.
const FORK_ROUND_TIME: Duration = Duration::from_secs(3);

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

    /// Tries the built-in suite, the most revealing mazes first.
    pub fn try_suite(&mut self) -> Result<Option<Failed>> {
        let started = Instant::now();
        let passed_before = self.summary.mazes_passed();
        for (name, mazes) in stages(self.runner.judge(), self.seed) {
            let mut mazes = self.runner.gradable(mazes);
            let mut deadline = started + SMALL_BUDGET;
            if name == RANDOM_STAGE {
                deadline = started + RANDOM_BUDGET;
                let passed = self.summary.mazes_passed() - passed_before;
                mazes.truncate(self.most_small_mazes().saturating_sub(passed));
            }
            let mut done = 0;
            while done < mazes.len() {
                // Every stage gets its first round, however late it is.
                if done > 0 && Instant::now() >= deadline {
                    break;
                }
                self.observer.progress(name, done, mazes.len());
                match self.try_round(name, &mazes[done..], deadline)? {
                    Ok(passed) => done += passed,
                    Err(failed) => return Ok(Some(failed)),
                }
            }
        }
        self.try_extremes()
    }

    /// How long an ordinary start takes, if the small mazes are given to forks in its place.
    fn time_saved_by_fork(&self) -> Option<Duration> {
        let runner = &self.runner;
        let uses_forks =
            runner.program.can_fork() && !runner.judge().has_count() && !runner.ignores_tables;
        if uses_forks { runner.start_time() } else { None }
    }

    /// Forks are there to save time, not to try more mazes. If a start takes 0.1 s, two cores
    /// manage 140 starts in the 7 s of [`RANDOM_BUDGET`], and so the forks get 140 mazes.
    fn most_small_mazes(&self) -> usize {
        let Some(start) = self.time_saved_by_fork() else { return usize::MAX };
        let starts_on_each_core = RANDOM_BUDGET.div_duration_f64(start).ceil() as usize;
        starts_on_each_core * self.at_once
    }

    /// Tries some of the first of `mazes`, on every core. Returns how many, if they pass.
    fn try_round(
        &mut self,
        name: &str,
        mazes: &[Maze],
        deadline: Instant,
    ) -> Result<Result<usize, Failed>> {
        let batches: Vec<&[Maze]> = mazes.chunks(self.runner.batch_size()).collect();
        let results = if let Some(start) = self.time_saved_by_fork() {
            let starts_in_time = FORK_ROUND_TIME.div_duration_f64(start) as usize;
            let forks = starts_in_time.clamp(1, FORKS_IN_A_ROUND) * self.at_once;
            test_forked(&self.runner, &mazes[..forks.min(mazes.len())], self.at_once)?
        } else {
            let round = &batches[..batches.len().min(self.at_once * RUNS_IN_A_ROUND)];
            self.try_together(round, self.runner.brisk_limit(), Some(deadline))?
        };
        let mut passed = 0;
        for (batch, result) in batches.into_iter().zip(results) {
            passed += batch.len();
            if let Err(failed) = self.settle(name, name, batch, result, Shrinking::Fully)? {
                return Ok(Err(Failed { untried: mazes[passed..].to_vec(), ..failed }));
            }
        }
        Ok(Ok(passed))
    }

    /// The results of the first few `inputs`, with `None` for one that is still to be run alone.
    fn try_together(
        &mut self,
        inputs: &[&[Maze]],
        limit: Duration,
        deadline: Option<Instant>,
    ) -> Result<Vec<Option<RunResult>>> {
        // The very first run is alone too, since it may fill a cache that the others read.
        let is_first_run = self.summary.mazes_passed() == 0;
        let has_company = self.at_once != 1 && inputs.len() != 1;
        if is_first_run || !has_company {
            return Ok(vec![None]);
        }
        test_together(&mut self.runner, inputs, limit, self.at_once, deadline)
    }

    /// Takes a pass that was got `in_company` as it is, and otherwise runs `mazes` alone. A pass
    /// goes into the summary, under `group`.
    fn settle(
        &mut self,
        group: &str,
        name: &str,
        mazes: &[Maze],
        in_company: Option<RunResult>,
        shrinking: Shrinking,
    ) -> Result<Result<Pass, Failed>> {
        let result = match in_company {
            Some(Ok(pass)) => Ok(pass),
            Some(Err(Failure { kind, .. })) => {
                let ignored_tables_before = self.runner.ignores_tables;
                let alone = self.run_alone(name, mazes)?;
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
            None => self.run_alone(name, mazes)?,
        };
        let pass = match result {
            Ok(pass) => pass,
            Err(failure) => return Ok(Err(self.fail(name, mazes, failure, shrinking))),
        };
        self.summary.count(group, mazes, &pass);
        // How many judge-size cases go into one run is our choice, so that time says nothing.
        if group != SEVERAL_EXTREMES {
            self.summary.time(name, mazes, pass.usage);
        }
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
    fn run_alone(&mut self, name: &str, mazes: &[Maze]) -> Result<RunResult> {
        let failure = match self.runner.test(mazes, self.runner.time_limit)? {
            Ok(pass) => return Ok(Ok(pass)),
            Err(failure) => failure,
        };
        let may_be_tables = failure.kind.says_too_much() && !self.runner.ignores_tables;
        if !may_be_tables || !self.prints_tables()? {
            return Ok(Err(failure));
        }
        self.with_tables = Some(Failed::new(name, mazes, failure, Shrinking::Fully));
        self.runner.ignores_tables = true;
        self.runner.test(mazes, self.runner.time_limit)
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
            match self.settle(name, name, batch, None, shrinking)? {
                Ok(pass) => is_taken &= pass.refusal.is_none() && self.with_tables.is_none(),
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
            .map(|extreme| extreme.at(judge, judge.largest_side, self.seed))
            .collect();
        let inputs: Vec<&[Maze]> = mazes.chunks(1).collect();
        // They must fit well within the limit, so that their number alone never causes a time-out.
        let mut time_left = self.runner.time_limit / 2;
        let mut several = Vec::new();
        let mut done = 0;
        while done < extremes.len() {
            self.observer.progress(EXTREMES, done, extremes.len());
            let results = self.try_together(&inputs[done..], self.runner.time_limit, None)?;

            let has_time_out = results.iter().flatten().any(is_time_out);
            let mut slow = None;
            for (result, index) in results.into_iter().zip(done..) {
                let name = extremes[index].name;
                let shrinking = Shrinking::BySize(extremes[index]);
                done += 1;
                let in_company = match result {
                    // Another run's time-out ended this one.
                    None if has_time_out => continue,
                    // The limit is several times a judge's, so a time-out is not repeated alone.
                    // It is reported only if no other run of this round fails in a worse way.
                    Some(Err(failure)) if failure.kind == FailureKind::TimeOut => {
                        let failed = self.fail(name, inputs[index], failure, shrinking);
                        if slow.is_none() {
                            slow = Some(failed);
                        }
                        continue;
                    }
                    other => other,
                };
                let pass =
                    match self.settle(EXTREMES, name, inputs[index], in_company, shrinking)? {
                        Ok(pass) => pass,
                        Err(failed) => return Ok(Some(failed)),
                    };
                if pass.usage.cpu_time < time_left && several.len() < judge.most_cases {
                    time_left -= pass.usage.cpu_time;
                    several.push(mazes[index].clone());
                }
            }
            if slow.is_some() {
                return Ok(slow);
            }
        }
        if several.len() < 2 {
            return Ok(None);
        }
        self.observer.progress(SEVERAL_EXTREMES, 0, 1);
        let result =
            self.settle(SEVERAL_EXTREMES, SEVERAL_EXTREMES, &several, None, Shrinking::IfQuick)?;
        Ok(result.err())
    }
}
