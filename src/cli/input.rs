//! The arguments that say which mazes a command works on.

use crate::judge::{JUDGES, Judge};
use crate::source::Source;
use crate::source::gallery::BuiltIn;
use crate::text::count;
use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use std::ffi::OsStr;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Input {
    /// A file, a built-in maze (see `list`), or - for standard input
    #[arg(value_name = "INPUT", value_parser = FileOrBuiltIn, hide_possible_values = true)]
    pub path: Option<PathBuf>,
}

impl Input {
    /// Whether there is neither an argument nor a pipe.
    pub fn is_absent(&self) -> bool {
        self.path.is_none() && io::stdin().is_terminal()
    }

    pub fn open_quietly(&self) -> Result<Source> {
        let path = self.path.as_deref().unwrap_or(Path::new("-"));
        if path == Path::new("-") && io::stdin().is_terminal() {
            let key = if cfg!(windows) { "Ctrl+Z, then Enter" } else { "Ctrl+D" };
            tell(&format!("Waiting for typed input. Type or paste a maze, and end it with {key} on a new line."));
        }
        Source::open(path)
    }

    /// Opens the input, and prints its warnings.
    pub fn open(&self) -> Result<Source> {
        self.open_quietly().inspect(warn)
    }
}

pub fn warn(source: &Source) {
    for warning in source.document.warnings() {
        tell(&format!("warning: {}: {warning}", source.name));
    }
}

/// Prints a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// The index of the case that `--case` names.
pub fn case_index(source: &Source, case: NonZeroUsize) -> Result<usize> {
    let cases = source.document.cases();
    ensure!(case.get() <= cases, "there is no case {case}: {} has {}", source.name, count(cases, "case"));
    Ok(case.get() - 1)
}

/// Parses the name of one of `rows`, and lists their names in help and completions.
pub fn one_of<T: Sync>(
    rows: &'static [T],
    describe: fn(&T) -> PossibleValue,
) -> impl TypedValueParser<Value = &'static T> {
    PossibleValuesParser::new(rows.iter().map(describe))
        .try_map(move |name| rows.iter().find(|row| describe(row).matches(&name, false)).ok_or("unknown name"))
}

pub fn judges() -> impl TypedValueParser<Value = &'static Judge> {
    one_of(&JUDGES, |judge| PossibleValue::new(judge.name).aliases(judge.aliases))
}

/// Takes any path, and offers the built-in names to shell completion.
#[derive(Clone)]
struct FileOrBuiltIn;

impl TypedValueParser for FileOrBuiltIn {
    type Value = PathBuf;

    fn parse_ref(&self, _: &clap::Command, _: Option<&clap::Arg>, value: &OsStr) -> Result<PathBuf, clap::Error> {
        Ok(value.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(BuiltIn::all().map(|built_in| PossibleValue::new(built_in.name))))
    }
}
