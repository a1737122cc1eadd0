//! Grading several programs, with a row or a JSON object for each.

use super::examine::{Examination, FOUND_FAILURE, Outcome};
use super::roster::Entry;
use super::saved;
use crate::check::{CompileError, PASSED};
use crate::cli::stderr::BAD_INPUT;
use crate::judge::Target;
use crate::search::Cancelled;
use crate::source::name_of;
use crate::text::{count, printable, printable_lines, shorten, width};
use anyhow::Result;
use serde::Serializer;
use serde_json::Value;
use std::path::Path;

const HEADINGS: [&str; 6] = ["Program", "Judge", "Verdict", "Mazes", "Saved input", "Cause"];

#[derive(Default)]
struct Grade {
    status: u8,
    target: Option<Target>,
    verdict: &'static str,
    mazes: usize,
    cause: Option<String>,
    saved: Option<String>,
    /// What a check of this program alone would say.
    report: String,
}

/// Returns the highest of their exit statuses. They take turns, since each check uses every core.
pub fn grade(examination: &Examination<'_>) -> Result<u8> {
    let Examination { args, roster, seed, console, .. } = examination;
    let paths: Vec<&Path> = roster.entries.iter().map(Entry::path).collect();
    let saves = if paths.len() > 1 {
        saved::names_for(&paths, &args.save)
    } else {
        vec![args.save.clone()]
    };
    // Each row is printed as soon as it is known, so the widths are what is likely.
    let judge_width =
        examination.target.map_or("labyrinth", Target::name).len().max(HEADINGS[1].len());
    let widths = [
        widest(&paths).max(HEADINGS[0].len()),
        judge_width,
        "Too many answers".len(),
        5,
        widest(&saves),
        0,
    ];
    if roster.has_suite {
        for input in &roster.inputs {
            let mazes = count(input.document.cases(), "maze");
            console.warn(&format!(
                "note: {} is an input of {mazes}, which is tried before the suite",
                input.name
            ));
        }
    }
    if !args.json {
        console.say(&row(HEADINGS, widths));
    }
    let mut status = 0;
    for (entry, save) in roster.entries.iter().zip(&saves) {
        let grade = match entry {
            Entry::Program(submission) => match examination.examine(submission, save) {
                Ok(outcome) => Grade::of(outcome, save, examination),
                // Only the user stops the whole class.
                Err(error) if error.is::<Cancelled>() => return Err(error),
                Err(error) => Grade::of_error(&error),
            },
            Entry::Header(_) => Grade { verdict: "Header", ..Grade::default() },
            Entry::Unusable(_, error) => Grade::of_error(error),
        };
        let grade = Grade { report: console.take_report() + &grade.report, ..grade };
        let line = if args.json { grade.json(entry, *seed)? } else { grade.row(entry, widths) };
        console.say(&line);
        status = status.max(grade.status);
    }
    if !args.json {
        console.warn(&format!(
            "note: --seed {seed} tries the same mazes. Check one file alone for its full report."
        ));
        if examination.target.is_none() {
            console.warn("note: for homework in a format of your own, add --like sample.txt");
        }
    }
    Ok(status)
}

impl Grade {
    fn of(outcome: Outcome, first_saved: &Path, examination: &Examination<'_>) -> Self {
        match outcome {
            Outcome::Misfit => {
                Self { status: FOUND_FAILURE, verdict: "No judge fits", ..Self::default() }
            }
            Outcome::Passed { target, mazes, verdict, cautions } => Self {
                target: Some(target),
                verdict,
                mazes,
                cause: (!cautions.is_empty()).then(|| cautions.join("; ")),
                ..Self::default()
            },
            Outcome::Failed { target, mazes, finding } => Self {
                status: FOUND_FAILURE,
                target: Some(target),
                verdict: finding.title,
                mazes,
                saved: examination.save(&finding, first_saved).map(|(path, _)| name_of(&path)),
                cause: finding.cause,
                report: String::new(),
            },
        }
    }

    fn of_error(error: &anyhow::Error) -> Self {
        let report = format!("{error:#}");
        let (verdict, cause) = match error.downcast_ref::<CompileError>() {
            Some(error) => ("Compile error", error.first_error()),
            None => ("Not checked", report.lines().next().map(String::from)),
        };
        let cause = cause.map(|line| shorten(line.trim(), 160));
        Self { status: BAD_INPUT, verdict, cause, report, ..Self::default() }
    }

    fn row(&self, entry: &Entry, widths: [usize; 6]) -> String {
        let program = name_of(entry.path());
        let judge = self.target.map_or("-", Target::name);
        let mazes = format!("{:>5}", self.mazes);
        let saved = self.saved.as_deref().unwrap_or("-");
        let cause = self.cause.as_deref().unwrap_or("-");
        row([&program, judge, self.verdict, &mazes, saved, cause], widths)
    }

    fn json(&self, entry: &Entry, seed: u64) -> Result<String> {
        let language = match entry {
            Entry::Program(submission) => submission.language().map(|language| language.name),
            _ => None,
        };
        let fields: [(&str, Value); 10] = [
            ("program", name_of(entry.path()).into()),
            ("language", language.into()),
            ("judge", self.target.map(Target::name).into()),
            ("passed", (self.verdict == PASSED).into()),
            ("verdict", self.verdict.into()),
            ("mazes", self.mazes.into()),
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

fn row(cells: [&str; 6], widths: [usize; 6]) -> String {
    let padded = |(cell, columns): (&str, usize)| {
        printable(cell) + &" ".repeat(columns.saturating_sub(width(cell)))
    };
    cells.into_iter().zip(widths).map(padded).collect::<Vec<_>>().join("  ")
}
