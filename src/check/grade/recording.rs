//! A file of answers, from a program that ran elsewhere.

use super::attempt::attempt_of_output;
use super::failure::{Failure, FailureKind, Witness};
use super::format_issue::FormatIssue;
use super::output::grade_output;
use super::trial::wrong_answers;
use crate::check::run::MOST_OUTPUT;
use crate::judge::{JUDGES, Judge, Target};
use crate::maze::Maze;
use crate::reader::Document;
use crate::scene::tables::without_tables;
use crate::source::name_of;
use crate::text::grouped;
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

/// How many wrong cases are listed by number.
const MOST_LISTED: usize = 10;

pub struct Recording {
    pub output: String,
}

/// The first thing that is wrong with a recording.
pub struct Objection {
    /// The index of the case, if one is to blame.
    pub case: Option<usize>,
    pub report: String,
}

impl Recording {
    pub fn read(path: &Path) -> Result<Self> {
        let name = name_of(path);
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MOST_OUTPUT as u64 + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {name}"))?;
        ensure!(
            bytes.len() <= MOST_OUTPUT,
            "{name} has over {} MiB, which is too much for answers",
            MOST_OUTPUT >> 20
        );
        // PowerShell's `>` writes UTF-16, which this knows by its mark. The kind of line end, and
        // what follows the last answer, come from the system and from copying more often than from
        // the program.
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        Ok(Self { output: format!("{}\n", text.trim_end().replace("\r\n", "\n")) })
    }

    /// Several judges write the same input. Numbered answers, or a goal, tell which one it is for.
    pub fn likely_judge(&self, input: &Document) -> &'static Judge {
        let is_numbered =
            self.output.trim_start().get(..4).is_some_and(|word| word.eq_ignore_ascii_case("case"));
        let has_goal = input.maze(0).has_goal();
        let given = input.judge();
        let fits = |judge: &&Judge| {
            let has_style = is_numbered == judge.answers.has_prefix();
            let has_symbols = judge.symbols == given.symbols;
            let suits_goal = is_numbered || judge.has_goal == has_goal;
            has_symbols && has_style && suits_goal
        };
        [given].into_iter().chain(&JUDGES).find(fits).unwrap_or(given)
    }

    /// Returns the issues that are no failure, if there is no fault.
    pub fn grade(&self, mazes: &[Maze], target: Target) -> Result<Vec<FormatIssue>, Objection> {
        let failure = match grade_output(&self.output, mazes, target.judge) {
            Ok(issues) => match FormatIssue::failure(&issues, &self.output, target) {
                Some(failure) => failure,
                None => return Ok(issues),
            },
            Err(failure) => failure,
        };
        if failure.kind.says_too_much() {
            let answers = without_tables(&self.output, mazes.iter().map(Maze::size));
            if let Err(behind) = grade_output(&answers, mazes, target.judge)
                && behind.kind == FailureKind::WrongAnswer
            {
                return Err(self.wrong_answer(&behind, &answers, mazes, target.judge));
            }
        } else if failure.kind == FailureKind::WrongAnswer {
            return Err(self.wrong_answer(&failure, &self.output, mazes, target.judge));
        }
        Err(Objection {
            case: None,
            report: format!("{}.\n{}", failure.kind.title(), failure.detail),
        })
    }

    /// `answers` is the output without any tables.
    fn wrong_answer(
        &self,
        failure: &Failure,
        answers: &str,
        mazes: &[Maze],
        judge: &Judge,
    ) -> Objection {
        let case = failure.case.unwrap_or(0);
        let maze = &mazes[case];
        let heading = if Witness::can_print(maze) {
            format!("Wrong answer:\n\n{}", judge.write(maze))
        } else {
            format!("Wrong answer, on a maze of {}.", maze.size())
        };
        let mut lines = vec![heading, failure.detail.clone()];
        if mazes.len() > 1 {
            lines.push(list_wrong_cases(answers, mazes, judge));
        } else if Witness::can_print(maze) {
            lines.extend(
                attempt_of_output(&self.output, "", Arc::new(maze.clone()), judge).findings(),
            );
        }
        Objection { case: Some(case), report: lines.join("\n") }
    }
}

fn list_wrong_cases(answers: &str, mazes: &[Maze], judge: &Judge) -> String {
    let wrong: Vec<usize> =
        wrong_answers(answers, mazes.iter().cloned(), judge).map(|(case, _)| case).collect();
    let mut listed: Vec<String> =
        wrong.iter().take(MOST_LISTED).map(|case| (case + 1).to_string()).collect();
    if wrong.len() > MOST_LISTED {
        listed.push("...".to_owned());
    }
    format!(
        "Wrong in {} of {} cases: {}",
        grouped(wrong.len() as u64),
        grouped(mazes.len() as u64),
        listed.join(", ")
    )
}
