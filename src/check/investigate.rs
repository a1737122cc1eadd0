//! From a run that failed to its report: shrinking it, confirming it, and looking for its cause.

use super::cases::{Shrinker, Shrinking, Smaller};
use super::diagnose::{Evidence, Inquiry, LineReason, Scope, Tracer, diagnose};
use super::grade::{FailureKind, Witness, lines_that_need_files};
use super::stress::Check;
use super::summary::Failed;
use crate::maze::Maze;
use crate::search::Algorithm;
use crate::text::count;
use anyhow::Result;
use std::time::{Duration, Instant};

/// How long a wrong answer is looked for, once a run has failed in a less telling way.
const WRONG_ANSWER_BUDGET: Duration = Duration::from_secs(3);
/// How many mazes beyond the failing run are tried for that.
const MOST_UNTRIED: usize = 30;

/// A failure, made as small as it can be.
pub struct Shrunk {
    /// The index of the case in its file, if one case is to blame.
    pub case: Option<usize>,
    /// Which mazes it was found among.
    found_in: String,
    shrinking: Shrinking,
    witness: Witness,
    smaller: Smaller,
    /// The cause, if it is known without a probe.
    known_cause: Option<Evidence>,
    /// A failure that came first, and gave way to this wrong answer.
    other: Option<Witness>,
}

/// What is left of a report for a row of a table.
pub struct Finding {
    /// The verdict, such as `Wrong answer`.
    pub title: &'static str,
    /// The cause and its line in a few words.
    pub cause: Option<String>,
    /// The failing input, as the program was given it.
    pub input: Option<String>,
    /// The row of the catalogue that behaves like the program.
    pub mistake: Option<&'static Algorithm>,
}

impl Check<'_> {
    /// The failure to report, shrunk: the one that was `found`, or else one that the check set
    /// aside, such as debug tables on standard output.
    pub fn shrink(&mut self, found: Option<Failed>) -> Result<Option<Shrunk>> {
        // Printing the tables may be what is slow, or what floods the output.
        let is_in_search = |failed: &Failed| {
            matches!(failed.witness.failure.kind, FailureKind::WrongAnswer | FailureKind::Crash)
        };
        if !found.as_ref().is_some_and(is_in_search)
            && let Some(with_tables) = self.with_tables.take()
        {
            self.runner.ignores_tables = false;
            let shrunk = self.shrink_failure(with_tables)?;
            return Ok(Some(Shrunk { known_cause: Some(Evidence::PrintsTables), ..shrunk }));
        }
        if let Some(found) = found {
            return self.shrink_failure(found).map(Some);
        }
        let Some(refused) = self.refused.take() else { return Ok(None) };
        self.runner.is_strict = true;
        self.shrink_failure(refused).map(Some)
    }

    fn shrink_failure(&mut self, failed: Failed) -> Result<Shrunk> {
        self.observer.progress("shrinking the failure", 0, 2);
        let (found, other) = self.most_telling(&failed)?;
        let mut shrinker = Shrinker::new(&mut self.runner, found.clone());
        shrinker.drop_cases()?;
        let alone = failed.witness.mazes.iter().position(|maze| shrinker.best.maze() == Some(maze));
        let case = alone.or(found.failure.case).map(|case| failed.skipped + case);
        let (mut witness, mut smaller) = shrinker.finish(failed.shrinking, self.seed)?;

        // A whole time limit is too long to wait for a second time.
        let is_confirmed = |witness: &Witness| {
            witness.failure.kind == FailureKind::TimeOut && witness.mazes == failed.witness.mazes
        };
        let mut is_steady = is_confirmed(&witness) || self.confirm(&mut witness)?;
        if is_confirmed(&witness) {
            witness = failed.witness.clone();
        } else if !is_steady && witness.mazes != failed.witness.mazes {
            // The shrunk input did not fail again, so go back to the one that was found.
            witness = failed.witness.clone();
            smaller = Smaller::default();
            is_steady = is_confirmed(&witness) || self.confirm(&mut witness)?;
        }
        let known_cause = if is_steady { None } else { Some(Evidence::Unsteady) };
        Ok(Shrunk {
            case,
            found_in: failed.name,
            shrinking: failed.shrinking,
            witness,
            smaller,
            known_cause,
            other,
        })
    }

    /// One small wrong answer says more than any other failure. So this tries the cases of the
    /// failing run one by one, and after a crash or a runaway some more mazes. Returns the failure
    /// to go on with, and any that it has replaced.
    fn most_telling(&mut self, failed: &Failed) -> Result<(Witness, Option<Witness>)> {
        let Witness { mazes, failure } = &failed.witness;
        let mut candidates: Vec<&Maze> = Vec::new();
        if mazes.len() > 1 {
            candidates.extend(failure.case.map(|case| &mazes[case]));
            candidates.extend(mazes.iter().filter(|maze| Witness::can_print(maze)));
        }
        if failure.kind.is_cut_short() {
            candidates.extend(failed.untried.iter().take(MOST_UNTRIED));
        }

        let deadline = Instant::now() + WRONG_ANSWER_BUDGET;
        let mut alike = None;
        for maze in candidates {
            let limit = if Witness::can_print(maze) {
                self.runner.short_limit()
            } else {
                self.runner.time_limit
            };
            let mazes = vec![maze.clone()];
            if let Err(alone) = self.runner.test(&mazes, limit)? {
                let witness = Witness { mazes, failure: alone };
                if witness.failure.kind == FailureKind::WrongAnswer {
                    if !failure.kind.is_cut_short() {
                        return Ok((witness, None));
                    }
                    let replaced = alike.unwrap_or_else(|| failed.witness.clone());
                    return Ok((witness, Some(replaced)));
                }
                let is_same_failure = witness.failure.kind.is_like(failure.kind)
                    && failed.witness.mazes.contains(maze);
                if is_same_failure && alike.is_none() {
                    alike = Some(witness);
                }
            }
            if Instant::now() > deadline {
                break;
            }
        }
        Ok((alike.unwrap_or_else(|| failed.witness.clone()), None))
    }

    /// Runs it again with the full time limit. A quick failure must repeat three times.
    fn confirm(&mut self, witness: &mut Witness) -> Result<bool> {
        let started = Instant::now();
        for _ in 0..3 {
            match self.runner.test(&witness.mazes, self.runner.time_limit)? {
                Err(failure) if failure.kind.is_like(witness.failure.kind) => {
                    witness.failure = failure
                }
                _ => return Ok(false),
            }
            if started.elapsed() > Duration::from_millis(300) {
                break;
            }
        }
        Ok(true)
    }

    /// Reports the failing input at once, then each thing that explains it, and last what else was
    /// found.
    pub fn explain(&mut self, shrunk: Shrunk) -> Result<Finding> {
        let observer = self.observer;
        let judge = self.runner.judge();
        let title = self.title(&shrunk);
        let input = judge.input(&shrunk.witness.mazes);
        observer.report(&heading(title, &shrunk, &input));

        observer.progress("looking for the cause", 1, 2);
        let mut inquiry = Inquiry::new(&mut self.runner, &shrunk.witness);
        inquiry.smaller = shrunk.smaller;
        if let Shrinking::BySize(extreme) = shrunk.shrinking
            && !shrunk.witness.is_printable()
        {
            inquiry.extreme = Some((extreme, self.seed));
        }
        if let Some(cause) = shrunk.known_cause {
            observer.report(&cause.describe(judge));
            inquiry.clues.push(cause.of_this_maze());
        }
        diagnose(&mut inquiry, &|evidence| observer.report(&evidence.describe(judge)))?;

        let cause = inquiry.evidence().find(|evidence| evidence.is_cause());
        let line = inquiry.evidence().find(|evidence| matches!(evidence, Evidence::Line(..)));
        let in_short: Vec<String> =
            cause.into_iter().chain(line).filter_map(Evidence::in_short).collect();
        let mistake = cause.and_then(Evidence::algorithm);
        let others = inquiry.clues.iter().filter(|clue| clue.scope == Scope::OtherMazes);
        let others: Vec<String> = others.map(|clue| clue.evidence.describe(judge)).collect();
        if !others.is_empty() {
            observer.report(&format!(
                "Another finding, which may not be why this input fails:\n{}",
                others.join("\n")
            ));
        }
        if let Some(other) = &shrunk.other {
            self.report_other_failure(other)?;
        }
        self.report_set_aside()?;

        let cause = if !in_short.is_empty() {
            Some(in_short.join(", "))
        } else if self.runner.is_strict {
            // A refusal is its own cause: "it prints extra blank lines, which ..." up to the comma.
            shrunk.witness.failure.detail.split(", ").next().map(String::from)
        } else {
            None
        };
        Ok(Finding { title, cause, input: Some(input), mistake })
    }

    fn title(&self, shrunk: &Shrunk) -> &'static str {
        let is_extreme =
            matches!(shrunk.shrinking, Shrinking::BySize(_)) && !shrunk.witness.is_printable();
        match shrunk.witness.failure.kind {
            // A program that answers other mazes has merely left this one out.
            FailureKind::NoOutput if self.runner.start_time().is_some() => {
                FailureKind::TooFew.title()
            }
            FailureKind::TimeOut if is_extreme => "Right but slow",
            kind => kind.title(),
        }
    }

    fn report_other_failure(&mut self, other: &Witness) -> Result<()> {
        let kind = other.failure.kind;
        let input = other
            .maze()
            .map_or("several cases".to_owned(), |maze| format!("a maze of {}", maze.size()));
        self.observer.report(&format!(
            "Another finding: it also fails on {input} ({}).",
            kind.title().to_lowercase()
        ));
        if kind == FailureKind::Crash
            && let Some(tracer) = Tracer::new(&self.runner)?
            && let Some((line, what)) = tracer.trace(&other.mazes, self.runner.time_limit)?.pop()
        {
            self.observer.report(
                &Evidence::Line(line, LineReason::Crash(what)).describe(self.runner.judge()),
            );
        }
        Ok(())
    }

    /// What the check set aside, such as debug tables, and a judge would refuse too.
    fn report_set_aside(&mut self) -> Result<()> {
        if self.with_tables.is_some() {
            self.observer
                .report("Another finding: it also prints its tables to standard output, which a judge would refuse.");
        }
        if let Some(refused) = &self.refused {
            self.observer.report(&format!("Another finding: {}.", refused.witness.failure.detail));
        }
        for line in self.file_lines()? {
            self.observer
                .report(&format!("Another finding:\n{}", line.describe(self.runner.judge())));
        }
        Ok(())
    }

    /// The lines to take out, if the program needs files.
    pub(super) fn file_lines(&self) -> Result<Vec<Evidence>> {
        let lines = lines_that_need_files(&self.runner)?;
        Ok(lines
            .into_iter()
            .map(|(line, name)| Evidence::Line(line, LineReason::NeedsFile(name)))
            .collect())
    }
}

/// The verdict, the failing `input` if it is small, and what happened.
fn heading(title: &str, shrunk: &Shrunk, input: &str) -> String {
    let Witness { mazes, failure } = &shrunk.witness;
    let name = &shrunk.found_in;
    let sizes = match &mazes[..] {
        [maze] => maze.size().to_string(),
        [first, second] => format!("two cases, {} and {}", first.size(), second.size()),
        _ => count(mazes.len(), "case"),
    };
    let verdict = if shrunk.witness.is_printable() {
        format!("{title}, shrunk to {sizes}:\n\n{input}")
    } else {
        match shrunk.shrinking {
            Shrinking::BySize(_) if failure.kind.is_runaway() => {
                format!("{title} on {name}, of {sizes}. It passed the small mazes.")
            }
            Shrinking::BySize(_) => format!("{title} on {name}, starting at about {sizes}."),
            Shrinking::CasesOnly => format!("{title} on {name}, of {sizes}."),
            Shrinking::Fully | Shrinking::IfQuick => {
                format!("{title}, shrunk to {sizes}, which is too large to print.")
            }
        }
    };
    let place = match failure.case {
        Some(case) if mazes.len() > 1 => format!("case {}: ", case + 1),
        _ => String::new(),
    };
    format!("{verdict}\n{place}{}", failure.detail)
}
