//! Taking one program from its source to its outcome.

use super::args::Args;
use super::console::Console;
use super::roster::Roster;
use super::saved;
use crate::check::{
    Check, Detection, Failed, Finding, Observer, Shrinking, Submission, describe_misfit, prepare,
};
use crate::judge::{Judge, Target};
use crate::maze::Maze;
use crate::search::Cancel;
use crate::source::Source;
use anyhow::{Result, bail, ensure};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The exit status when a program fails.
pub const FOUND_FAILURE: u8 = 1;

/// `mazes` is how many were tried.
pub enum Outcome {
    /// It answers in no judge's format.
    Misfit,
    Passed {
        target: Target,
        mazes: usize,
        /// A pass may be too slow for its site.
        verdict: &'static str,
        cautions: Vec<String>,
    },
    Failed {
        target: Target,
        mazes: usize,
        finding: Finding,
    },
}

/// A failure on one of the user's inputs.
struct InputFailure<'a> {
    failed: Failed,
    input: &'a Source,
    /// The index in the input of each case that was tried.
    cases: Vec<usize>,
}

/// What is the same for every program.
pub struct Examination<'a> {
    pub args: &'a Args,
    pub roster: &'a Roster,
    /// `None` to find it by trying.
    pub target: Option<Target>,
    pub seed: u64,
    pub cancel: Cancel,
    pub console: &'a Console,
}

impl Examination<'_> {
    /// Reports to the console as it goes. The program's earlier failures are under names like
    /// `first_saved`.
    pub fn examine(&self, submission: &Submission, first_saved: &Path) -> Result<Outcome> {
        let Self { args, console, .. } = *self;
        console.turn_to(submission.name());
        console.progress("building it, and finding its judge", 0, 1);
        let time_limit = args.time_limit.map(Duration::from_secs_f64);
        let (mut runner, detection) = prepare(submission, self.target, time_limit, &self.cancel)?;
        let target = runner.target;
        let tell_judge = |why: &str| {
            console.note(&format!("Judge: {} ({why}; --judge picks another).", target.name()))
        };
        match detection {
            Detection::Named => {}
            Detection::ByAnswers => tell_judge("the program understands its format"),
            Detection::BySource => {
                tell_judge("going by the program's symbols and how it reads, since no answers fit")
            }
            Detection::Failed => {
                console.report(&describe_misfit(&mut runner)?);
                return Ok(Outcome::Misfit);
            }
        }

        let mut check = Check::new(runner, self.seed, console);
        let finding = self.find(&mut check, first_saved)?;
        let mazes = check.summary.mazes_tried();
        ensure!(
            mazes > 0,
            "nothing was checked: no case is within the limits of {}",
            target.name()
        );
        Ok(match finding {
            Some(finding) => Outcome::Failed { target, mazes, finding },
            None => {
                let (verdict, cautions) = check.report_pass(self.roster.has_suite)?;
                Outcome::Passed { target, mazes, verdict, cautions }
            }
        })
    }

    /// Looks for a failure, and reports it.
    fn find<'a>(&'a self, check: &mut Check<'a>, first_saved: &Path) -> Result<Option<Finding>> {
        let mut failed = None;
        let mut origin = None;
        if let Some(failure) = self.try_inputs(check)? {
            failed = Some(failure.failed);
            origin = Some((failure.input, failure.cases));
        } else if self.roster.has_suite {
            failed = self.try_saved_and_suite(check, first_saved)?;
        }
        let Some(shrunk) = check.shrink(failed)? else { return check.report_files() };
        if let Some((input, cases)) = origin {
            let case = shrunk
                .case
                .and_then(|case| cases.get(case))
                .map(|case| format!("Case {} of ", case + 1));
            self.console.report(&format!("{}{} fails.", case.unwrap_or_default(), input.name));
        }
        check.explain(shrunk).map(Some)
    }

    fn try_inputs(&self, check: &mut Check<'_>) -> Result<Option<InputFailure<'_>>> {
        let judge = check.runner.judge();
        let mut usable = Vec::new();
        for input in &self.roster.inputs {
            match objection(judge, input) {
                None => usable.push(input),
                Some(why) if self.roster.has_suite => {
                    self.console.report(&format!("{} is passed over: {why}.", input.name))
                }
                Some(why) => bail!("{} cannot be given to this program: {why}", input.name),
            }
        }
        for input in usable {
            let (cases, mazes) = self.allowed_cases(judge, input);
            if let Err(failed) = check.try_file(&input.name, &mazes, Shrinking::Fully)? {
                return Ok(Some(InputFailure { failed, input, cases }));
            }
        }
        Ok(None)
    }

    /// A saved failure is reported in place of the suite's. But a seed repeats a run, whatever that
    /// run has saved.
    fn try_saved_and_suite<'a>(
        &'a self,
        check: &mut Check<'a>,
        first_saved: &Path,
    ) -> Result<Option<Failed>> {
        let mut again = Check::new(check.runner.clone(), self.seed, self.console);
        let saved = self.retry(&mut again, first_saved)?;
        let runs_suite = saved.is_none() || self.args.seed.is_some();
        let found = if runs_suite { check.try_suite()? } else { None };
        if found.is_none() && saved.is_some() {
            *check = again;
        }
        Ok(found.or(saved))
    }

    /// Tries every saved failure, and returns the latest that still fails.
    fn retry(&self, check: &mut Check<'_>, first_saved: &Path) -> Result<Option<Failed>> {
        let judge = check.runner.judge();
        let mut latest = None;
        for path in saved::failures(first_saved) {
            let Ok(source) = Source::from_file(&path, &self.args.options_of_saved()) else {
                continue;
            };
            let tell = |verdict: &str| {
                self.console.aside(&format!("{}, a saved failure, {verdict}.", source.name))
            };
            if let Some(why) = objection(judge, &source) {
                tell(&format!("is passed over: {why}"));
                continue;
            }
            let (_, mazes) = self.allowed_cases(judge, &source);
            match check.try_file(&source.name, &mazes, Shrinking::IfQuick)? {
                Ok(true) if mazes.len() == source.document.cases() => tell("passes"),
                Ok(true) => {}
                Ok(false) => tell("still fails"),
                Err(failed) => {
                    tell("still fails");
                    latest = Some(failed);
                }
            }
        }
        Ok(latest)
    }

    /// The cases of `source` whose size `judge` allows: their indices, and their mazes.
    fn allowed_cases(&self, judge: &Judge, source: &Source) -> (Vec<usize>, Vec<Maze>) {
        let document = &source.document;
        let (allowed, too_large): (Vec<usize>, Vec<usize>) =
            (0..document.cases()).partition(|&case| judge.allows(document.size(case)));
        for case in too_large {
            let why = format!(
                "it is {}, and {} stops at {}",
                document.size(case),
                judge.name,
                judge.largest
            );
            self.console.warn(&format!(
                "warning: case {} of {} is skipped: {why}",
                case + 1,
                source.name
            ));
        }
        allowed.into_iter().map(|case| (case, document.maze(case))).unzip()
    }

    /// Saves the failing input, and returns its file and whether that is new. The verdict stands if
    /// it cannot.
    pub fn save(&self, finding: &Finding, first_saved: &Path) -> Option<(PathBuf, bool)> {
        let input = finding.input.as_ref()?;
        match saved::save(input, first_saved) {
            Ok(saved) => Some(saved),
            Err(error) => {
                self.console.warn(&format!("warning: the failing input is not saved: {error:#}"));
                None
            }
        }
    }
}

/// Why the format of `judge` cannot hold all of `source`.
pub fn objection(judge: &Judge, source: &Source) -> Option<String> {
    for (maze, case) in source.document.mazes().zip(1..) {
        if let Some(why) = judge.objection(&maze) {
            return Some(format!("case {case} {why}"));
        }
    }
    None
}
