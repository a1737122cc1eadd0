//! From a run that failed to its report: shrinking it, confirming it, and looking for its cause.

use super::cases::{Shrinker, Shrinking, Smaller};
use super::cautions::RIGHT_BUT_SLOW;
use super::diagnose::{Evidence, Inquiry, LineReason, Scope, Tracer, diagnose};
use super::grade::{Budget, FailureKind, Witness, lines_that_need_files};
use super::stress::Check;
use super::summary::Failed;
use crate::search::Algorithm;
use crate::text::count;
use anyhow::Result;
use std::process::Stdio;

/// A failure, made as small as it can be.
pub struct Shrunk {
    /// The index of the case in its file, if one case is to blame.
    pub case: Option<usize>,
    /// Which mazes it was found among.
    found_in: String,
    shrinking: Shrinking,
    witness: Witness,
    smaller: Smaller,
    /// It does not fail in the same way with no input at all.
    needs_input: bool,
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
    /// The failing input, as the program was given it. `None` if any would do.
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

    fn shrink_failure(&mut self, mut failed: Failed) -> Result<Shrunk> {
        self.observer.progress("shrinking the failure", 0, 2);
        let needs_input = !self.needs_no_input(&failed.witness)?;
        if !needs_input {
            failed.witness.mazes.truncate(1);
            failed.untried.clear();
            failed.shrinking = Shrinking::CasesOnly;
        }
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
            needs_input,
            known_cause,
            other,
        })
    }

    /// One small wrong answer says more than any other failure. So this tries the cases of the
    /// failing run one by one, and after a crash or a runaway some more mazes. Returns the failure
    /// to go on with, and any that it has replaced.
    fn most_telling(&mut self, failed: &Failed) -> Result<(Witness, Option<Witness>)> {
        let Witness { mazes, failure } = &failed.witness;
        let mut alike = None;
        let mut wrong = None;
        let blamed = failure.case.map(|case| &mazes[case]);
        let cases = blamed.into_iter().chain(mazes.iter().filter(|maze| Witness::can_print(maze)));
        let mut budget = Budget::of(&self.runner);
        budget.cut_to_a_quarter();
        for maze in cases.filter(|_| mazes.len() > 1) {
            let limit = if Witness::can_print(maze) {
                self.runner.short_limit()
            } else {
                self.runner.time_limit
            };
            let mazes = vec![maze.clone()];
            let result = self.runner.test(&mazes, limit)?;
            budget.pay(&mazes, &result);
            match result {
                Err(alone) if alone.kind == FailureKind::WrongAnswer => {
                    wrong = Some(Witness { mazes, failure: alone });
                }
                Err(alone) if alone.kind.is_like(failure.kind) => {
                    alike.get_or_insert(Witness { mazes, failure: alone });
                }
                _ => {}
            }
            if wrong.is_some() || budget.is_spent() {
                break;
            }
        }
        if wrong.is_none() && failure.kind.is_cut_short() {
            wrong = self.runner.tally(&failed.untried)?.failure;
            wrong.take_if(|other| other.failure.kind != FailureKind::WrongAnswer);
        }
        let first = alike.unwrap_or_else(|| failed.witness.clone());
        Ok(match wrong {
            Some(wrong) => (wrong, failure.kind.is_cut_short().then_some(first)),
            None => (first, None),
        })
    }

    /// Runs it again with the full time limit. A small failure that is quick must repeat three times.
    fn confirm(&mut self, witness: &mut Witness) -> Result<bool> {
        let is_quick = witness.is_printable() && !witness.failure.kind.is_runaway();
        for _ in 0..if is_quick { 3 } else { 1 } {
            match self.runner.test(&witness.mazes, self.runner.time_limit)? {
                Err(failure) if failure.kind.is_like(witness.failure.kind) => {
                    witness.failure = failure
                }
                _ => return Ok(false),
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
        let input = shrunk.needs_input.then(|| judge.input(&shrunk.witness.mazes));
        observer.report(&match &input {
            Some(input) => heading(title, &shrunk, input),
            None => format!("{title}, even with no input.\n{}", shrunk.witness.failure.detail),
        });

        observer.progress("looking for the cause", 1, 2);
        let mut inquiry = Inquiry::new(&mut self.runner, &shrunk.witness);
        inquiry.smaller = shrunk.smaller;
        if let Some(cause) = shrunk.known_cause {
            observer.report(&cause.describe(judge));
            inquiry.clues.push(cause.of_this_maze());
        }
        diagnose(&mut inquiry, &|evidence| observer.report(&evidence.describe(judge)))?;

        let in_short = Vec::from_iter(inquiry.evidence().filter_map(Evidence::in_short).take(2));
        let mistake = inquiry.evidence().find_map(Evidence::algorithm);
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

        let failure = &shrunk.witness.failure;
        let cause = if !in_short.is_empty() {
            Some(in_short.join(", "))
        } else if failure.kind == FailureKind::WrongAnswer || failure.kind.is_runaway() {
            None
        } else {
            // What happened is its own cause, as in "it prints extra blank lines".
            let first_line = failure.detail.lines().next();
            first_line.and_then(|line| line.split(", which ").next()).map(String::from)
        };
        Ok(Finding { title, cause, input, mistake })
    }

    /// Whether it crashes without reading, and in the very same way when there is nothing to read.
    fn needs_no_input(&self, witness: &Witness) -> Result<bool> {
        let runner = &self.runner;
        if witness.failure.kind != FailureKind::Crash || runner.start_time().is_some() {
            return Ok(false);
        }
        let with_maze = runner.execute(&witness.mazes, runner.time_limit)?;
        if with_maze.has_read {
            return Ok(false);
        }
        let with_none = runner.program.run("", runner.short_limit(), Stdio::piped())?;
        Ok((with_none.ending, with_none.error_tail) == (with_maze.ending, with_maze.error_tail))
    }

    fn title(&self, shrunk: &Shrunk) -> &'static str {
        let is_extreme =
            matches!(shrunk.shrinking, Shrinking::BySize(_)) && !shrunk.witness.is_printable();
        match shrunk.witness.failure.kind {
            // A program that answers other mazes has merely left this one out.
            FailureKind::NoOutput if self.runner.start_time().is_some() => {
                FailureKind::TooFew.title()
            }
            FailureKind::TimeOut if is_extreme => RIGHT_BUT_SLOW,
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
    let cut = if shrunk.smaller.was_cut_short {
        "\nShrinking was cut short, so a smaller input may fail too."
    } else {
        ""
    };
    format!("{verdict}\n{place}{}{cut}", failure.detail)
}
