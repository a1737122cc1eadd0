//! Putting mazes to a program in one judge's format.

use super::answers::Reading;
use super::blemish::Blemish;
use super::grade::{Failure, grade};
use super::program::{Execution, Program, Usage};
use crate::judge::Judge;
use crate::maze::Maze;
use anyhow::Result;
use std::process::Stdio;
use std::time::Duration;

#[derive(Clone)]
pub struct Examiner {
    pub program: Program,
    pub judge: &'static Judge,
    pub time_limit: Duration,
    /// How long a case took in the latest run that passed, its share of the start included.
    time_per_case: Duration,
    /// The slowest run that passed.
    pub slowest: Duration,
    /// Each run counts as if it did not have this.
    pub(super) forgiven: Option<Blemish>,
}

impl Examiner {
    pub fn new(program: Program, judge: &'static Judge, time_limit: Duration) -> Self {
        Self { program, judge, time_limit, time_per_case: time_limit / 10, slowest: Duration::ZERO, forgiven: None }
    }

    /// An examiner of the same source, built again with more `flags` for its compiler.
    /// A command that was not built stays as it is.
    pub fn rebuilt(&self, flags: &[&str]) -> Result<Self> {
        Ok(Self { program: self.program.submission.build_with(flags, &self.program.stop)?, ..self.clone() })
    }

    /// An examiner of the same program, which runs it with more environment variables.
    pub fn with_env(&self, variables: &[(&str, &str)]) -> Self {
        Self { program: self.program.clone().with_env(variables), ..self.clone() }
    }

    /// Those of `mazes` that a run can be graded on. A table of one column cannot be told from the answers.
    pub(super) fn gradable(&self, mut mazes: Vec<Maze>) -> Vec<Maze> {
        mazes.retain(|maze| maze.size().cols > 1 || self.forgiven != Some(Blemish::Tables));
        mazes
    }

    pub fn execute(&self, mazes: &[Maze], limit: Duration) -> Result<Execution> {
        debug_assert!(mazes.len() <= self.judge.most_cases && mazes.iter().all(|maze| self.judge.allows(maze.size())));
        debug_assert_eq!(mazes.iter().find_map(|maze| self.judge.objection(maze)), None);
        let mut execution = self.program.run(&self.judge.input(mazes), limit, Stdio::piped())?;
        if let Some(blemish) = self.forgiven {
            blemish.remove(&mut execution, mazes);
        }
        Ok(execution)
    }

    /// One run: what it cost, or how it failed.
    pub fn test(&mut self, mazes: &[Maze], limit: Duration) -> Result<Result<Usage, Failure>> {
        let execution = self.execute(mazes, limit)?;
        Ok(grade(&execution, mazes, self.judge).map(|()| {
            self.note_pass(mazes.len(), execution.usage);
            execution.usage
        }))
    }

    /// Whether it is right on all of these small `mazes`.
    pub fn passes(&mut self, mut mazes: &[Maze]) -> Result<bool> {
        while !mazes.is_empty() {
            let batch;
            (batch, mazes) = mazes.split_at(self.batch_size().min(mazes.len()));
            if self.test(batch, self.time_limit)?.is_err() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(super) fn note_pass(&mut self, cases: usize, usage: Usage) {
        self.time_per_case = usage.wall_time / cases as u32;
        self.slowest = self.slowest.max(usage.wall_time);
    }

    /// A limit for small mazes. One that takes many times as long as any run so far is as good as a time-out.
    pub(super) fn brisk_limit(&self) -> Duration {
        let brisk = (self.slowest * 4).max(Duration::from_millis(300)).min(self.time_limit);
        if self.slowest.is_zero() { self.time_limit } else { brisk }
    }

    /// The program's answers, in our way of counting, if it gives one for each of `mazes`.
    pub fn answers(&mut self, mazes: &[Maze]) -> Result<Option<Vec<Option<i64>>>> {
        let mut minutes = Vec::new();
        for batch in mazes.chunks(self.judge.most_cases) {
            let output = self.execute(batch, self.time_limit)?.output;
            let answers = Reading::of(&output, self.judge).answers;
            if answers.len() != batch.len() {
                return Ok(None);
            }
            minutes.extend(answers.iter().map(|answer| answer.minutes));
        }
        Ok(Some(minutes))
    }

    /// How many small mazes go into the next run. A program that is slow for each case, say because
    /// it clears huge arrays, gets few, so that their number alone never causes a time-out.
    pub fn batch_size(&self) -> usize {
        let in_time = (self.time_limit / 5).div_duration_f64(self.time_per_case) as usize;
        in_time.clamp(1, self.judge.most_cases)
    }
}
