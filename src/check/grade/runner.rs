//! Putting mazes to a program in one judge's format.

use super::answers::Reading;
use super::failure::{Failure, FailureKind};
use super::format_issue::FormatIssue;
use super::output::grade;
use crate::check::run::{BuildOptions, Execution, Program, Usage};
use crate::judge::{Judge, Site, Target};
use crate::maze::Maze;
use crate::scene::tables::without_tables;
use anyhow::{Result, ensure};
use std::process::Stdio;
use std::time::Duration;

/// The limit for a small maze while nothing is known of the program, which often hangs on another
/// judge's format.
pub(super) const FIRST_TRY: Duration = Duration::from_millis(1500);

/// A run with the right answers.
#[derive(Clone)]
pub struct Pass {
    pub usage: Usage,
    pub format_issues: Vec<FormatIssue>,
    /// Why every site would refuse it all the same, if they would.
    pub refusal: Option<Failure>,
}

pub type RunResult = Result<Pass, Failure>;

/// A probe has made a maze that is larger than the judge allows.
#[derive(Debug, thiserror::Error)]
#[error("a maze is beyond the judge's limits")]
pub struct BeyondLimits;

#[derive(Clone)]
pub struct TestRunner {
    pub program: Program,
    pub target: Target,
    /// Of CPU time, for one run.
    pub time_limit: Duration,
    /// Debug tables on standard output are moved to standard error before a run is graded.
    pub ignores_tables: bool,
    /// A pass's `refusal` is a failure. At first it is not, so that it hides no wrong answer.
    pub is_strict: bool,
    /// How long the runs that passed have taken. `None` before the first.
    timing: Option<Timing>,
}

#[derive(Clone, Copy)]
struct Timing {
    quickest: Duration,
    slowest: Duration,
}

impl TestRunner {
    pub fn new(program: Program, target: Target, time_limit: Duration) -> Self {
        Self { program, target, time_limit, ignores_tables: false, is_strict: false, timing: None }
    }

    pub fn judge(&self) -> &'static Judge {
        self.target.judge
    }

    /// How its source is built for its target.
    pub fn build_options(&self) -> BuildOptions {
        BuildOptions { site: self.target.only_site(), ..BuildOptions::default() }
    }

    /// A runner of the same source, built in another way. A command that was not built stays as it
    /// is.
    pub fn rebuilt(&self, options: BuildOptions) -> Result<Self> {
        let mut program = self.program.submission.build(options, &self.program.cancels)?;
        program.files = self.program.files.clone();
        Ok(Self { program, ..self.clone() })
    }

    /// Those of `mazes` that a run can be graded on. A table of one column cannot be told from the
    /// answers.
    pub fn gradable(&self, mut mazes: Vec<Maze>) -> Vec<Maze> {
        mazes.retain(|maze| self.judge().allows(maze.size()));
        mazes.retain(|maze| maze.size().cols > 1 || !self.ignores_tables);
        mazes
    }

    pub fn execute(&self, mazes: &[Maze], limit: Duration) -> Result<Execution> {
        let judge = self.judge();
        ensure!(mazes.iter().all(|maze| judge.allows(maze.size())), BeyondLimits);
        debug_assert!(mazes.len() <= judge.most_cases);
        debug_assert_eq!(mazes.iter().find_map(|maze| judge.objection(maze)), None);
        let mut execution = self.program.run(&judge.input(mazes), limit, Stdio::piped())?;

        let has_answers = |text: &str| !Reading::of(text, judge).answers.is_empty();
        if let Some(file) = execution.files_written.iter().find(|text| has_answers(text))
            && !has_answers(&execution.output)
        {
            execution.output = file.clone();
        }
        if self.ignores_tables {
            let answers = without_tables(&execution.output, mazes.iter().map(Maze::size));
            let output = std::mem::replace(&mut execution.output, answers);
            execution.error_tail.insert_str(0, &(output + "\n"));
        }
        Ok(execution)
    }

    /// One run, graded.
    pub fn test(&mut self, mazes: &[Maze], limit: Duration) -> Result<RunResult> {
        let result = self.grade(&self.execute(mazes, limit)?, mazes);
        if let Ok(pass) = &result {
            self.note_pass(pass.usage);
        }
        Ok(result)
    }

    pub fn grade(&self, execution: &Execution, mazes: &[Maze]) -> RunResult {
        let mut format_issues = grade(execution, mazes, self.judge())?;
        if self.ignores_tables {
            // The white space that is left may have belonged to the tables.
            format_issues.clear();
        }
        let usage = execution.usage;
        let refusal = FormatIssue::failure(&format_issues, &execution.output, self.target)
            .or_else(|| self.memory_failure(usage.peak_memory))
            .map(|failure| Failure { usage, ..failure });
        if self.is_strict
            && let Some(failure) = refusal
        {
            return Err(failure);
        }
        Ok(Pass { usage, format_issues, refusal })
    }

    /// Whether the limits that `site` states are the ones for this program's language.
    pub fn has_limits_of(&self, site: &Site) -> bool {
        self.program.submission.is_compiled() || !site.gives_slow_languages_more
    }

    /// Only a compiled program fails on a site's limit. What an interpreter takes depends on its
    /// version.
    fn memory_failure(&self, bytes: u64) -> Option<Failure> {
        let is_over = |site: &Site| site.megabytes.is_some_and(|most| bytes > most << 20);
        if !self.program.submission.is_compiled() || !self.target.all_refuse(is_over) {
            return None;
        }
        let site = self.target.sites().max_by_key(|site| site.megabytes)?;
        let detail = format!(
            "it used {} MiB, and {} allows {} MB",
            bytes >> 20,
            site.title,
            site.megabytes?
        );
        Some(FailureKind::TooMuchMemory.failure(detail))
    }

    /// Whether it passes one run of small `mazes`.
    pub fn passes(&mut self, mazes: &[Maze]) -> Result<bool> {
        Ok(self.test(mazes, self.for_batch(self.short_limit(), mazes))?.is_ok())
    }

    pub fn note_pass(&mut self, usage: Usage) {
        let time = usage.cpu_time + usage.slept;
        let quickest = self.timing.map_or(time, |timing| timing.quickest.min(time));
        let slowest = self.timing.map_or(time, |timing| timing.slowest.max(time));
        self.timing = Some(Timing { quickest, slowest });
    }

    /// About how long it takes to start. That is known once it has passed a run.
    pub fn start_time(&self) -> Option<Duration> {
        self.timing.map(|timing| timing.quickest)
    }

    /// A limit for small mazes. One that takes many times as long as any run so far is as good as a
    /// time-out.
    pub fn brisk_limit(&self) -> Duration {
        let brisk = self.timing.map_or(FIRST_TRY, |timing| timing.slowest * 4);
        brisk.max(Duration::from_millis(300)).min(self.time_limit)
    }

    /// A limit that shows a run to be slow, with little waiting.
    pub fn short_limit(&self) -> Duration {
        let five_starts = self.start_time().map_or(FIRST_TRY, |start| start * 5);
        (self.time_limit / 20).max(five_starts).min(self.time_limit)
    }

    /// A `limit` for one maze, raised for a run of small `mazes`. A program may be slow for each
    /// case, say because it clears huge arrays, and their number alone must cause no time-out.
    pub fn for_batch(&self, limit: Duration, mazes: &[Maze]) -> Duration {
        limit.max(self.start_time().unwrap_or_default() * 3 * mazes.len() as u32)
    }

    /// How many small mazes go into one run.
    pub fn batch_size(&self) -> usize {
        let most = if self.program.submission.is_compiled() { 100 } else { 25 };
        self.judge().most_cases.min(most)
    }
}
