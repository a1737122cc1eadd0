//! The lines of the user's source that a failure points to.

use crate::check::Interrupted;
use crate::check::examiner::Examiner;
use crate::check::excerpt::indented;
use crate::check::grade::Kind;
use crate::check::language::SANITIZERS;
use crate::check::shrink::Witness;
use crate::check::trace::read_traces;
use crate::text::shorten;
use anyhow::Result;
use std::time::Duration;
use std::{fmt, fs};

const MOST_SITES: usize = 3;
/// An overflow that makes a program loop happens early, and a program that is only slow is far slower when checked.
const AFTER_TIME_OUT: Duration = Duration::from_secs(2);

const TRACING: &[(&str, &str)] = &[
    // No judge minds a leak.
    ("ASAN_OPTIONS", "handle_abort=1:detect_leaks=0:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
    ("RUST_BACKTRACE", "1"),
    ("PYTHON_COLORS", "0"),
];

pub struct Site {
    /// Such as `main.cpp:12`.
    pub place: String,
    what: String,
    code: String,
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}{}", self.place, self.what, indented(&self.code))
    }
}

struct SourceFile {
    name: String,
    text: String,
}

impl SourceFile {
    fn of(examiner: &Examiner) -> Option<Self> {
        let path = examiner.program.submission.source()?;
        let text = String::from_utf8_lossy(&fs::read(path).ok()?).into_owned();
        Some(Self { name: path.file_name()?.to_string_lossy().into_owned(), text })
    }

    fn site(&self, line: usize, what: String) -> Option<Site> {
        let code = self.text.lines().nth(line.checked_sub(1)?)?.trim().replace('\t', " ");
        Some(Site { place: format!("{}:{line}", shorten(&self.name, 100)), what, code })
    }
}

/// Where the sanitizers object to a run on `witness`, or where its stack trace ends.
pub fn traced_sites(examiner: &Examiner, witness: &Witness) -> Result<Vec<Site>> {
    let (Some(source), Some(language)) = (SourceFile::of(examiner), examiner.program.submission.language()) else {
        return Ok(Vec::new());
    };
    let kind = witness.failure.kind;
    let (traced, prefix) = match language.tracing {
        SANITIZERS => (examiner.rebuilt(SANITIZERS), "under the sanitizers, "),
        _ if kind != Kind::Crash => return Ok(Vec::new()),
        [] => (Ok(examiner.clone()), ""),
        flags => (examiner.rebuilt(flags), ""),
    };
    let traced = match traced {
        Ok(traced) => traced.with_env(TRACING),
        Err(error) if error.is::<Interrupted>() => return Err(error),
        // The sanitizers are not installed.
        Err(_) => return Ok(Vec::new()),
    };
    let limit = examiner.time_limit.min(if kind.is_like(Kind::TimeOut) { AFTER_TIME_OUT } else { Duration::MAX });
    let errors = traced.execute(&witness.mazes, limit)?.error_tail;
    let site = |(line, what): (usize, String)| source.site(line, format!("{prefix}{}", shorten(&what, 200)));
    Ok(read_traces(&errors, &source.name).into_iter().filter_map(site).take(MOST_SITES).collect())
}

/// The lines with a number that is all but equal to `limit`, if they are few. Small numbers are everywhere.
pub fn sites_of_number(examiner: &Examiner, limit: usize) -> Vec<Site> {
    let Some(source) = SourceFile::of(examiner).filter(|_| limit >= 20) else { return Vec::new() };
    let is_near = |word: &&str| word.replace('_', "").parse().is_ok_and(|n: f64| (n - limit as f64).abs() <= 3.0);
    let site = |(code, line): (&str, usize)| {
        let number = code.split(|c: char| !c.is_alphanumeric() && c != '_').find(is_near)?;
        source.site(line, format!("this line has the number {number}"))
    };
    let sites: Vec<Site> = source.text.lines().zip(1..).filter_map(site).collect();
    if sites.len() <= MOST_SITES { sites } else { Vec::new() }
}
