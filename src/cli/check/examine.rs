//! Taking one program from its source to its outcome.

use super::args::Args;
use super::console::Console;
use super::saved;
use crate::check::{Check, Examiner, Finding, Shrinking, Stop, Submission, describe_misfit, detect};
use crate::judge::{Judge, UVA};
use crate::maze::Maze;
use crate::source::Source;
use anyhow::{Result, bail, ensure};
use std::path::Path;
use std::time::Duration;

/// The exit status when a program fails.
pub const FOUND_FAILURE: u8 = 1;

pub enum Outcome {
    /// It answers in no judge's format.
    Misfit(String),
    Passed {
        judge: &'static Judge,
        report: String,
        slow_run: Option<Duration>,
    },
    Failed {
        judge: &'static Judge,
        finding: Box<Finding>,
    },
}

/// What is the same for every program.
pub struct Examination<'a> {
    pub args: &'a Args,
    pub sources: &'a [Source],
    pub seed: u64,
    pub stop: Stop,
    pub console: &'a Console,
}

impl Examination<'_> {
    /// Its earlier failures are under names like `first_saved`.
    pub fn examine(&self, submission: &Submission, first_saved: &Path) -> Result<Outcome> {
        let Self { args, console, .. } = self;
        let name = submission.name();
        let progress = |what: &str, done: usize, all: usize| console.progress(&format!("{name}: {what}"), done, all);
        progress("building it", 0, 1);
        let (program, time_limit) = (submission.build(&self.stop)?, Duration::from_secs_f64(args.time_limit));
        let mut examiner = Examiner::new(program, args.judge.unwrap_or(UVA), time_limit);
        if args.judge.is_none() {
            progress("finding its judge", 0, 1);
            let Some(judge) = detect(&mut examiner)? else {
                return describe_misfit(&mut examiner).map(Outcome::Misfit);
            };
            examiner.judge = judge;
            console
                .note(&format!("Judge: {} (the program understands its format; --judge picks another).", judge.name));
        }
        let judge = examiner.judge;
        let mut check = Check::new(examiner, self.seed, &progress);
        let mut finding = self.find(&mut check, first_saved)?;
        if let Some(first) = &finding
            && let Some(blemish) = check.forgive(first)?
        {
            console.note(&format!("It {}. Looking for a fault behind that.", blemish.describe()));
            let behind = self.find(&mut check, first_saved)?;
            finding = finding.map(|first| first.or_behind(blemish, behind));
        }
        if let Some(finding) = finding {
            return Ok(Outcome::Failed { judge, finding: Box::new(finding) });
        }
        ensure!(check.summary.mazes() > 0, "nothing was checked: no case is within the limits of {}", judge.name);
        Ok(Outcome::Passed { judge, report: check.describe_pass()?, slow_run: check.slow_run() })
    }

    fn find(&self, check: &mut Check<'_>, first_saved: &Path) -> Result<Option<Finding>> {
        if !self.sources.is_empty() {
            return self.try_inputs(check);
        }
        self.retry(check, first_saved)?.map_or_else(|| check.try_suite(), |finding| Ok(Some(finding)))
    }

    fn try_inputs(&self, check: &mut Check<'_>) -> Result<Option<Finding>> {
        let judge = check.examiner.judge;
        if let Some((name, why)) =
            self.sources.iter().find_map(|source| Some((&source.name, objection(judge, source)?)))
        {
            bail!("{name} cannot be given to this program: {why}");
        }
        for source in self.sources {
            let (cases, mazes) = self.allowed_cases(judge, source);
            if let Some(failed) = check.try_file(&source.name, &mazes)? {
                let finding = check.investigate(failed, Shrinking::Fully)?;
                let case = finding.case.map(|case| format!("Case {} of ", cases[case] + 1));
                self.console.remark(&format!("{}{} fails.", case.unwrap_or_default(), source.name));
                return Ok(Some(finding));
            }
        }
        Ok(None)
    }

    /// Tries every saved failure, and explains the latest that still fails.
    fn retry(&self, check: &mut Check<'_>, first_saved: &Path) -> Result<Option<Finding>> {
        let (judge, mut latest) = (check.examiner.judge, None);
        for source in saved::failures(first_saved).iter().filter_map(|path| Source::from_file(path).ok()) {
            if let Some(why) = objection(judge, &source) {
                self.console.remark(&format!("{}, a saved failure, is passed over: {why}.", source.name));
                continue;
            }
            let (_, mazes) = self.allowed_cases(judge, &source);
            let failed = check.try_file(&source.name, &mazes)?;
            if failed.is_some() || mazes.len() == source.document.cases() {
                let verdict = if failed.is_some() { "still fails" } else { "now passes" };
                self.console.remark(&format!("{}, a saved failure, {verdict}.", source.name));
            }
            latest = failed.or(latest);
        }
        latest.map(|failed| check.investigate(failed, Shrinking::IfQuick)).transpose()
    }

    /// The cases of `source` whose size `judge` allows: their indices, and their mazes.
    fn allowed_cases(&self, judge: &Judge, source: &Source) -> (Vec<usize>, Vec<Maze>) {
        let document = &source.document;
        let (allowed, too_large): (Vec<usize>, Vec<usize>) =
            (0..document.cases()).partition(|&case| judge.allows(document.size(case)));
        for case in too_large {
            let (size, side) = (document.size(case), judge.largest_side);
            let why = format!("it is {size}, and {} stops at {side}x{side}", judge.name);
            self.console.warn(&format!("warning: case {} of {} is skipped: {why}", case + 1, source.name));
        }
        allowed.into_iter().map(|case| (case, document.maze(case))).unzip()
    }
}

/// Why the format of `judge` cannot hold all of `source`.
pub fn objection(judge: &Judge, source: &Source) -> Option<String> {
    source.document.mazes().zip(1..).find_map(|(maze, case)| Some(format!("case {case} {}", judge.objection(&maze)?)))
}
