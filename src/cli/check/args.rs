//! The arguments of `check`.

use crate::check::quoted;
use crate::cli::input::GridMeaning;
use crate::cli::target::TargetArgs;
use crate::cli::values::positive;
use crate::judge::Target;
use crate::reader::ReadOptions;
use std::ffi::OsString;
use std::path::PathBuf;

const USUAL_SAVE: &str = "failing.txt";

/// Find the smallest maze that breaks your program
#[derive(clap::Args)]
#[command(after_help = "Examples:
  firemaze check main.cpp
  firemaze check in.txt --judge boj-4179 -- python3 fire.py
  firemaze check in.txt --answers my.out
  firemaze check submissions/* --like sample.txt --no-way -1")]
pub struct Args {
    /// Source files to build and check, and any inputs. For one program, those replace the built-in
    /// suite
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub meaning: GridMeaning,
    #[command(flatten)]
    pub target: TargetArgs,
    /// How much CPU time one run may take [default: 10, or three times the site's limit]
    #[arg(long, value_name = "SECONDS", value_parser = positive)]
    pub time_limit: Option<f64>,
    /// The same seed tries the same mazes
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Give a class only the inputs that are named, and not the built-in suite too
    #[arg(long)]
    pub no_suite: bool,
    /// Where to save the failing input; a number is added if the file exists
    #[arg(long, value_name = "FILE", default_value = USUAL_SAVE)]
    pub save: PathBuf,
    /// Check this file of answers in place of a program; give one for each input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["command", "json"])]
    pub answers: Vec<PathBuf>,
    /// Print one JSON object for each program
    #[arg(long)]
    pub json: bool,
    /// A program or a source file, and its arguments. It reads standard input
    #[arg(value_name = "PROGRAM", last = true)]
    pub command: Vec<OsString>,
}

impl Args {
    /// The command that tries the same mazes again.
    pub fn repeated(&self, target: Target, seed: u64) -> String {
        let mut words = vec!["firemaze check".to_owned()];
        words.extend(self.files.iter().map(|file| quoted(file.as_os_str())));
        let named = self.target.words();
        words.extend(if named.is_empty() {
            vec![format!("--judge {}", target.name())]
        } else {
            named
        });
        words.push(self.meaning.options().to_string());
        words.push(format!("--seed {seed}"));
        words.extend(self.time_limit.map(|limit| format!("--time-limit {limit}")));
        if self.save.as_os_str() != USUAL_SAVE {
            words.push(format!("--save {}", quoted(self.save.as_os_str())));
        }
        words.retain(|word| !word.is_empty());
        if !self.command.is_empty() {
            words.push("--".to_owned());
            words.extend(self.command.iter().map(|word| quoted(word)));
        }
        words.join(" ")
    }

    /// What a saved failure is read with. It is in the program's format, and so only that of a sample
    /// needs any.
    pub fn options_of_saved(&self) -> ReadOptions {
        if self.target.is_like() { self.meaning.options() } else { ReadOptions::default() }
    }
}
