//! A file of answers, from a program that ran elsewhere.

use super::answers::Reading;
use super::beside::{Attempt, without_tables};
use super::grade::{Kind, grade, grade_output};
use super::program::{Ending, Execution, MOST_OUTPUT, Usage};
use super::shrink::Witness;
use crate::judge::{AnswerStyle, JUDGES, Judge};
use crate::maze::Maze;
use crate::search::Lockstep;
use crate::source::name_of;
use crate::text::grouped;
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::ExitStatus;
use std::sync::Arc;

/// How many wrong cases are listed by number.
const MOST_LISTED: usize = 10;

pub struct Recording {
    /// As if the program had run here.
    pub execution: Execution,
}

/// The first thing that is wrong with a recording.
pub struct Fault {
    /// The index of the case, if one is to blame.
    pub case: Option<usize>,
    pub report: String,
}

impl Recording {
    pub fn read(path: &Path) -> Result<Self> {
        let (name, mut bytes) = (name_of(path), Vec::new());
        File::open(path)
            .and_then(|file| file.take(MOST_OUTPUT as u64 + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {name}"))?;
        ensure!(bytes.len() <= MOST_OUTPUT, "{name} has over {} MiB, which is too much for answers", MOST_OUTPUT >> 20);
        // PowerShell's `>` writes UTF-16, which this knows by its mark. Copying often loses the last line end.
        let output = format!("{}\n", encoding_rs::UTF_8.decode(&bytes).0.trim_end());
        let ending = Ending::Exited(ExitStatus::default());
        Ok(Self { execution: Execution { ending, output, error_tail: String::new(), usage: Usage::default() } })
    }

    /// The judge of the input, unless the answers are numbered: LightOJ's input looks like UVa's.
    pub fn likely_judge(&self, of_input: &'static Judge) -> &'static Judge {
        let is_numbered =
            self.execution.output.trim_start().get(..4).is_some_and(|word| word.eq_ignore_ascii_case("case"));
        let numbering = |judge: &&Judge| judge.answers == AnswerStyle::Numbered && judge.symbols == of_input.symbols;
        JUDGES.iter().find(numbering).filter(|_| is_numbered).unwrap_or(of_input)
    }

    pub fn fault(&self, mazes: &[Maze], judge: &Judge) -> Option<Fault> {
        let (output, mut failure) = (&self.execution.output, grade(&self.execution, mazes, judge).err()?);
        let answers = failure.kind.says_too_much().then(|| without_tables(output, mazes.iter().map(Maze::size)));
        if let Some(answers) = &answers
            && let Err(behind) = grade_output(answers, mazes, judge)
            && behind.kind == Kind::WrongAnswer
        {
            failure = behind;
        }
        let is_wrong = failure.kind == Kind::WrongAnswer;
        let case = failure.case.or((is_wrong && mazes.len() == 1).then_some(0));
        let witness = Witness { mazes: case.map(|case| mazes[case].clone()).into_iter().collect(), failure };
        let mut report = match &witness.mazes[..] {
            [maze] if witness.is_printable() => format!("Wrong answer:\n\n{}\n", judge.symbols.write(maze)),
            [maze] => format!("Wrong answer, on a maze of {}.\n", maze.size()),
            _ => format!("{}.\n", witness.failure.kind.title()),
        };
        report += &witness.failure.detail;
        match mazes {
            [maze] if is_wrong && witness.is_printable() => {
                let findings = Attempt::printed(output, "", Arc::new(maze.clone()), judge).findings();
                report.extend(findings.iter().flat_map(|finding| ["\n", finding]));
            }
            [_, _, ..] if is_wrong => {
                report += &Self::list_wrong_cases(answers.as_ref().unwrap_or(output), mazes, judge)
            }
            _ => {}
        }
        Some(Fault { case, report })
    }

    fn list_wrong_cases(said: &str, mazes: &[Maze], judge: &Judge) -> String {
        let (answers, mut search) = (Reading::of(said, judge).answers, Lockstep::default());
        let wrong: Vec<usize> = (0..mazes.len())
            .filter(|&case| answers[case].minutes != search.answer(&mazes[case]).map(i64::from))
            .collect();
        let mut listed: Vec<String> = wrong.iter().take(MOST_LISTED).map(|case| (case + 1).to_string()).collect();
        listed.extend((wrong.len() > MOST_LISTED).then(|| "...".to_owned()));
        let (some, all) = (grouped(wrong.len() as u64), grouped(mazes.len() as u64));
        format!("\nWrong in {some} of {all} cases: {}", listed.join(", "))
    }
}
