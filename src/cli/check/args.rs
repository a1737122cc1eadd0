//! The arguments of `check`.

use crate::check::{Language, Submission, quoted};
use crate::cli::values::{judges, positive};
use crate::judge::Judge;
use anyhow::{Result, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const DEFAULT_TIME_LIMIT: f64 = 10.0;

/// Find the smallest maze that breaks your program
#[derive(clap::Args)]
#[command(after_help = "Examples:
  firemaze check main.cpp
  firemaze check in.txt --judge waterloo -- python3 fire.py
  firemaze check in.txt --answers my.out
  firemaze check a.cpp b.py c.java")]
pub struct Args {
    /// Source files to build and check, and any inputs to use in place of the built-in suite
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The judge that the program is written for [default: found by trying]
    #[arg(long, value_name = "NAME", value_parser = judges())]
    pub judge: Option<&'static Judge>,
    /// How much CPU time one run may take
    #[arg(long, value_name = "SECONDS", value_parser = positive, default_value_t = DEFAULT_TIME_LIMIT)]
    pub time_limit: f64,
    /// The same seed tries the same mazes
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Where to save the failing input; a number is added if the file exists
    #[arg(long, value_name = "FILE", default_value = "failing.txt")]
    pub save: PathBuf,
    /// Check this file of answers in place of a program; give one for each input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["command", "json"])]
    pub answers: Vec<PathBuf>,
    /// Print one JSON object for each program
    #[arg(long)]
    pub json: bool,
    /// A program or a source file, and its arguments. It reads standard input
    #[arg(value_name = "PROGRAM", last = true)]
    command: Vec<OsString>,
}

impl Args {
    /// There is at least one submission, unless there are files of answers.
    pub fn submissions_and_inputs(&self) -> Result<(Vec<Submission>, Vec<&Path>)> {
        // Where the program is named in another way, a source file is an input with a maze in a comment.
        let takes_sources = self.command.is_empty() && self.answers.is_empty();
        let (code, inputs): (Vec<&Path>, Vec<&Path>) = self
            .files
            .iter()
            .map(PathBuf::as_path)
            .partition(|file| takes_sources && Language::of_source(file).is_some());
        ensure!(
            !takes_sources || !code.is_empty(),
            "there is no program to check\n\
             help: name a source file, as in firemaze check main.cpp, or a command, as in firemaze check -- ./a.out"
        );
        let command = (!self.command.is_empty()).then(|| Submission::new(&self.command));
        Ok((code.into_iter().map(|file| Submission::new(&[file.into()])).chain(command).collect(), inputs))
    }

    /// The command that tries the same mazes again.
    pub fn repeated(&self, judge: Option<&Judge>, seed: u64) -> String {
        let mut words = vec!["firemaze check".to_owned()];
        words.extend(self.files.iter().map(|file| quoted(file.as_os_str())));
        words.extend(judge.map(|judge| format!("--judge {}", judge.name)));
        words.push(format!("--seed {seed}"));
        words.extend((self.time_limit != DEFAULT_TIME_LIMIT).then(|| format!("--time-limit {}", self.time_limit)));
        words.extend((!self.command.is_empty()).then(|| "--".to_owned()));
        words.extend(self.command.iter().map(|word| quoted(word)));
        words.join(" ")
    }
}
