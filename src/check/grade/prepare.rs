//! From a submission to a runner that knows its judge, its files and its time limit.

use super::detect::{by_answers, by_source};
use super::file_use::needs_files;
use super::runner::TestRunner;
use crate::check::run::{BuildOptions, Files, Submission};
use crate::judge::{Target, UVA};
use crate::search::Cancel;
use anyhow::Result;
use std::time::Duration;

const USUAL_TIME_LIMIT: Duration = Duration::from_secs(10);
/// This machine may be slower than a site's, so a program fails only at this many times the site's
/// limit.
const LEEWAY: u64 = 3;

/// How the judge was chosen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detection {
    Named,
    ByAnswers,
    BySource,
    /// The runner's judge means nothing.
    Failed,
}

/// Builds `submission`. What is not given is found out, or follows from the site.
pub fn prepare(
    submission: &Submission,
    target: Option<Target>,
    time_limit: Option<Duration>,
    cancel: &Cancel,
) -> Result<(TestRunner, Detection)> {
    let options =
        BuildOptions { site: target.and_then(Target::only_site), ..BuildOptions::default() };
    let mut program = submission.build(options, std::slice::from_ref(cancel))?;
    if submission.is_built()
        && let Some(source) = submission.source_code()
    {
        program.files = Files::named_in(&source);
    }
    let mut runner = TestRunner::new(
        program,
        target.unwrap_or(UVA.into()),
        time_limit.unwrap_or(USUAL_TIME_LIMIT),
    );

    let (target, detection) = if let Some(named) = target {
        (named, Detection::Named)
    } else if let Some(judge) = by_answers(&mut runner)? {
        (judge.into(), Detection::ByAnswers)
    } else if let Some(judge) = by_source(&runner)? {
        (judge.into(), Detection::BySource)
    } else {
        (UVA.into(), Detection::Failed)
    };
    // From here on, all goes as it would if that judge had been named.
    let mut runner = TestRunner::new(runner.program, target, runner.time_limit);
    if !needs_files(&runner)? {
        runner.program.files = Files::default();
    }
    runner.time_limit = time_limit.or_else(|| limit_by_sites(&runner)).unwrap_or(USUAL_TIME_LIMIT);
    Ok((runner, detection))
}

/// An interpreter gets none, since a site may offer a faster one, such as PyPy.
fn limit_by_sites(runner: &TestRunner) -> Option<Duration> {
    if !runner.program.submission.is_compiled() {
        return None;
    }
    let limits: Option<Vec<u64>> = runner.target.sites().map(|site| site.seconds).collect();
    Some(Duration::from_secs(limits?.into_iter().max()? * LEEWAY))
}
