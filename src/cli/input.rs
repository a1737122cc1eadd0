//! The arguments that say which mazes a command works on.

use super::stderr::tell;
use crate::judge::{Alphabet, ReadOptions, parse_pos};
use crate::maze::Pos;
use crate::platform::END_OF_INPUT;
use crate::source::Source;
use crate::source::gallery::BuiltIn;
use crate::text::count;
use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, TypedValueParser};
use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Input {
    /// A file, a built-in maze (see `list`), or - for standard input
    #[arg(value_name = "INPUT", value_parser = FileOrBuiltIn, hide_possible_values = true)]
    pub path: Option<PathBuf>,
    #[command(flatten)]
    meaning: GridMeaning,
}

/// The arguments that say what a grid means.
#[derive(clap::Args)]
pub struct GridMeaning {
    /// What the grid's characters are, as in 'wall=% floor=" " start=P goal=.'
    #[arg(long, value_name = "ROLES", value_parser = Alphabet::from_str)]
    symbols: Option<Alphabet>,
    /// Where Joe starts, counted from 0
    #[arg(long, value_name = "ROW,COL", value_parser = parse_pos)]
    start: Option<Pos>,
    /// Where a goal is; give it again for another
    #[arg(long, value_name = "ROW,COL", value_parser = parse_pos)]
    goal: Vec<Pos>,
}

impl GridMeaning {
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            symbols: self.symbols.clone().map(Arc::new),
            start: self.start,
            goals: self.goal.clone(),
        }
    }
}

impl Input {
    /// Whether there is neither an argument nor a pipe.
    pub fn is_absent(&self) -> bool {
        self.path.is_none() && io::stdin().is_terminal()
    }

    /// The argument, unless it is standard input.
    pub fn file(&self) -> Option<&Path> {
        self.path.as_deref().filter(|&path| path != "-")
    }

    pub fn open_quietly(&self) -> Result<Source> {
        open(self.path_or_stdin(), &self.meaning)
    }

    pub fn open(&self) -> Result<Source> {
        open_with_warnings(self.path_or_stdin(), &self.meaning)
    }

    fn path_or_stdin(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new("-"))
    }
}

fn open(path: &Path, meaning: &GridMeaning) -> Result<Source> {
    if path == "-" && io::stdin().is_terminal() {
        tell(&format!(
            "Waiting for typed input. Type or paste a maze, and end it with {END_OF_INPUT} on a new line."
        ));
    }
    Source::open(path, &meaning.options())
}

pub fn open_with_warnings(path: &Path, meaning: &GridMeaning) -> Result<Source> {
    let source = open(path, meaning)?;
    if let Some(assumption) = source.document.assumption() {
        tell(&format!("note: {} is {assumption}", source.name));
    }
    for warning in source.document.warnings() {
        tell(&format!("warning: {}: {warning}", source.name));
    }
    Ok(source)
}

/// The index of the case that `--case` names.
pub fn case_index(source: &Source, case: NonZeroUsize) -> Result<usize> {
    let cases = source.document.cases();
    ensure!(
        case.get() <= cases,
        "there is no case {case}: {} has {}",
        source.name,
        count(cases, "case")
    );
    Ok(case.get() - 1)
}

/// [`case_index`] for a command that shows one case. If it has to choose, it says so.
pub fn pick_case(source: &Source, case: Option<NonZeroUsize>) -> Result<usize> {
    let cases = source.document.cases();
    if case.is_none() && cases > 1 {
        tell(&format!(
            "note: this is case 1 of {cases} in {}; --case N picks another",
            source.name
        ));
    }
    case_index(source, case.unwrap_or(NonZeroUsize::MIN))
}

/// Takes any path, and offers the built-in names to shell completion.
#[derive(Clone)]
struct FileOrBuiltIn;

impl TypedValueParser for FileOrBuiltIn {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<PathBuf, clap::Error> {
        Ok(value.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(BuiltIn::all().map(|built_in| PossibleValue::new(built_in.name))))
    }
}
