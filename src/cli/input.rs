//! The arguments that say which mazes a command works on.

use super::stderr::tell;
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

    /// The argument, unless it is standard input.
    pub fn file(&self) -> Option<&Path> {
        self.path.as_deref().filter(|&path| path != "-")
    }

    pub fn open_quietly(&self) -> Result<Source> {
        open(self.path_or_stdin())
    }

    pub fn open(&self) -> Result<Source> {
        open_with_warnings(self.path_or_stdin())
    }

    fn path_or_stdin(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new("-"))
    }
}

fn open(path: &Path) -> Result<Source> {
    if path == "-" && io::stdin().is_terminal() {
        tell(&format!("Waiting for typed input. Type or paste a maze, and end it with {END_OF_INPUT} on a new line."));
    }
    Source::open(path)
}

pub fn open_with_warnings(path: &Path) -> Result<Source> {
    let source = open(path)?;
    for warning in source.document.warnings() {
        tell(&format!("warning: {}: {warning}", source.name));
    }
    Ok(source)
}

/// The index of the case that `--case` names.
pub fn case_index(source: &Source, case: NonZeroUsize) -> Result<usize> {
    let cases = source.document.cases();
    ensure!(case.get() <= cases, "there is no case {case}: {} has {}", source.name, count(cases, "case"));
    Ok(case.get() - 1)
}

/// [`case_index`] for a command that shows one case. If it has to choose, it says so.
pub fn pick_case(source: &Source, case: Option<NonZeroUsize>) -> Result<usize> {
    let cases = source.document.cases();
    if case.is_none() && cases > 1 {
        tell(&format!("note: this is case 1 of {cases} in {}; --case N picks another", source.name));
    }
    case_index(source, case.unwrap_or(NonZeroUsize::MIN))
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
