//! Grading several programs, with a row or a JSON object for each.

use super::examine::{Examination, FOUND_FAILURE, Outcome};
use super::saved;
use crate::check::{CompileError, Interrupted, Submission};
use crate::cli::stderr::BAD_INPUT;
use crate::judge::Judge;
use crate::source::name_of;
use crate::text::{printable, printable_lines, shorten, width};
use anyhow::Result;
use serde::Serializer;
use serde_json::Value;
use std::path::{Path, PathBuf};

const HEADINGS: [&str; 5] = ["Program", "Judge", "Verdict", "Saved input", "Cause"];

#[derive(Default)]
struct Grade {
    status: u8,
    judge: Option<&'static Judge>,
    verdict: String,
    cause: Option<String>,
    saved: Option<String>,
    /// What a check of this program alone would say.
    report: String,
}

/// Returns the highest of their exit statuses. They take turns, since each check uses every core.
pub fn grade(examination: &Examination<'_>, submissions: &[Submission]) -> Result<u8> {
    let Examination { args, seed, console, .. } = examination;
    let paths: Vec<&Path> = submissions.iter().map(|own| own.source().unwrap_or(own.command()[0].as_ref())).collect();
    let first_saved = |path: &Path| if paths.len() > 1 { saved::name_for(path, &args.save) } else { args.save.clone() };
    let saves: Vec<PathBuf> = paths.iter().map(|path| first_saved(path)).collect();
    // Each row is printed as soon as it is known, so the widths are what is likely.
    let widths =
        [widest(&paths).max(HEADINGS[0].len()), "labyrinth".len(), "Too many answers".len(), widest(&saves), 0];
    if !args.json {
        console.say(&row(HEADINGS, widths));
    }
    let mut status = 0;
    for ((submission, path), save) in submissions.iter().zip(&paths).zip(&saves) {
        let grade = examination.examine(submission, save).and_then(|outcome| Grade::of(outcome, save));
        let (grade, name) = (grade.or_else(Grade::of_error)?, name_of(path));
        console.say(&if args.json { grade.json(&name, submission, *seed)? } else { row(grade.cells(&name), widths) });
        status = status.max(grade.status);
    }
    if !args.json {
        console.warn(&format!("note: --seed {seed} tries the same mazes. Check one file alone for its full report."));
    }
    Ok(status)
}

impl Grade {
    fn of(outcome: Outcome, first_saved: &Path) -> Result<Self> {
        Ok(match outcome {
            Outcome::Misfit(report) => {
                Self { status: FOUND_FAILURE, verdict: "No judge fits".to_owned(), report, ..Self::default() }
            }
            Outcome::Passed { judge, report, slow_run } => Self {
                judge: Some(judge),
                verdict: "Passed".to_owned(),
                cause: slow_run.map(|time| format!("slow: a run took {:.1} s", time.as_secs_f64())),
                report,
                ..Self::default()
            },
            Outcome::Failed { judge, finding } => Self {
                status: FOUND_FAILURE,
                judge: Some(judge),
                verdict: finding.title().to_owned(),
                cause: finding.cause_in_short(),
                saved: Some(name_of(&saved::save(&finding.input(), first_saved)?.0)),
                report: finding.to_string(),
            },
        })
    }

    /// Only the user stops the whole class.
    fn of_error(error: anyhow::Error) -> Result<Self> {
        if error.is::<Interrupted>() {
            return Err(error);
        }
        let report = format!("{error:#}");
        let (verdict, cause) = match error.downcast_ref::<CompileError>() {
            Some(error) => ("Compile error", error.first_error()),
            None => ("Not checked", report.lines().next()),
        };
        let cause = cause.map(|line| shorten(line.trim(), 160));
        Ok(Self { status: BAD_INPUT, verdict: verdict.to_owned(), cause, report, ..Self::default() })
    }

    fn cells<'a>(&'a self, name: &'a str) -> [&'a str; 5] {
        let [saved, cause] = [&self.saved, &self.cause].map(|cell| cell.as_deref().unwrap_or("-"));
        [name, self.judge.map_or("-", |judge| judge.name), &self.verdict, saved, cause]
    }

    fn json(&self, name: &str, submission: &Submission, seed: u64) -> Result<String> {
        let fields: [(&str, Value); 9] = [
            ("program", name.into()),
            ("language", submission.language().map(|language| language.name).into()),
            ("judge", self.judge.map(|judge| judge.name).into()),
            ("passed", (self.status == 0).into()),
            ("verdict", self.verdict.as_str().into()),
            ("cause", self.cause.as_deref().map(printable).into()),
            ("saved", self.saved.as_deref().into()),
            ("seed", seed.into()),
            ("report", printable_lines(&self.report).into()),
        ];
        let mut line = Vec::new();
        serde_json::Serializer::new(&mut line).collect_map(fields)?;
        Ok(String::from_utf8(line)?)
    }
}

fn widest(paths: &[impl AsRef<Path>]) -> usize {
    paths.iter().map(|path| width(&name_of(path.as_ref()))).max().unwrap_or(0)
}

fn row(cells: [&str; 5], widths: [usize; 5]) -> String {
    let padded = |(cell, columns): (&str, usize)| printable(cell) + &" ".repeat(columns.saturating_sub(width(cell)));
    cells.into_iter().zip(widths).map(padded).collect::<Vec<_>>().join("  ")
}
