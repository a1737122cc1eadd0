//! The arguments that say which mazes a command works on.

use super::stderr::tell;
use crate::maze::Pos;
use crate::platform::END_OF_INPUT;
use crate::player::{Start, StartOptions};
use crate::reader::{Alphabet, ReadOptions, parse_pos};
use crate::source::gallery::BuiltIn;
use crate::source::{Origin, Source};
use crate::text::count;
use crate::widgets::Styles;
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
    pub meaning: GridMeaning,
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

    /// For the player, which shows any warnings itself.
    pub fn start(&self, styles: Styles) -> Result<Start> {
        Ok(Start::of(origin(self.path_or_stdin())?, &self.meaning.options(), styles)?)
    }

    /// For a command that needs a maze.
    pub fn open(&self) -> Result<Source> {
        open_with_mazes(self.path_or_stdin(), &self.meaning)
    }

    /// It may be a deck with no maze.
    pub fn open_slides(&self) -> Result<Source> {
        open_with_warnings(self.path_or_stdin(), &self.meaning)
    }

    fn path_or_stdin(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new("-"))
    }
}

fn origin(path: &Path) -> Result<Origin> {
    if path == "-" && io::stdin().is_terminal() {
        tell(&format!(
            "Waiting for typed input. Type or paste a maze, and end it with {END_OF_INPUT} on a new line."
        ));
    }
    Origin::open(path)
}

fn open_with_warnings(path: &Path, meaning: &GridMeaning) -> Result<Source> {
    let source = origin(path)?.read(&meaning.options())?;
    let Source { name, document, .. } = &source;
    let mut assumptions: Vec<String> = Vec::new();
    // Only in a deck, or after a line of options, can the alphabet change.
    let is_new = |&case: &usize| {
        case == 0 || !Arc::ptr_eq(document.alphabet(case), document.alphabet(case - 1))
    };
    for assumption in
        (0..document.cases()).filter(is_new).filter_map(|case| document.assumption(case))
    {
        if !assumptions.contains(&assumption) {
            let subject = if source.is_deck() { "a maze of " } else { "" };
            tell(&format!("note: {subject}{name} is {assumption}"));
            assumptions.push(assumption);
        }
    }
    for note in source.notes_in(0..usize::MAX) {
        tell(&format!("note: {name}: {note}"));
    }
    for warning in document.warnings().into_iter().chain(bad_options(&source)) {
        tell(&format!("warning: {name}: {warning}"));
    }
    Ok(source)
}

/// Even a command that has no use for the player's options names a bad one, as it may be a misspelt
/// `--goal`.
fn bad_options(source: &Source) -> impl Iterator<Item = String> {
    let slides = if source.document.has_option_lines() { source.slides() } else { 0 };
    let slides = (0..slides).map(|number| source.slide(number));
    slides.filter(|slide| !slide.options.is_empty()).filter_map(|slide| {
        let complaint = StartOptions::from_caption(&slide.options).err()?;
        Some(format!("case {}: {complaint}", slide.case? + 1))
    })
}

pub fn open_with_mazes(path: &Path, meaning: &GridMeaning) -> Result<Source> {
    let source = open_with_warnings(path, meaning)?;
    ensure_mazes(&source)?;
    Ok(source)
}

pub fn ensure_mazes(source: &Source) -> Result<()> {
    ensure!(
        source.document.cases() > 0,
        "{} is a deck with no maze\nhelp: put a maze in a fence named maze, or open the deck in the player",
        source.name
    );
    Ok(())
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
