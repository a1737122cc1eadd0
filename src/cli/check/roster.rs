//! Sorting the files that `check` is given into programs and inputs.

use super::args::Args;
use super::saved;
use crate::check::{LANGUAGES, Language, Submission, quoted, unsupported_language};
use crate::cli::input::open_with_mazes;
use crate::source::{Source, name_of};
use anyhow::{Result, anyhow, ensure};
use std::path::{Path, PathBuf};

/// In a class, only a file with one of these endings, or with none, can be an input.
const INPUT_EXTENSIONS: [&str; 4] = ["txt", "in", "inp", "dat"];
const HEADER_EXTENSIONS: [&str; 4] = ["h", "hh", "hpp", "hxx"];

/// One row of a class.
pub enum Entry {
    Program(Submission),
    /// Part of some other file's program.
    Header(PathBuf),
    /// Why it cannot be checked.
    Unusable(PathBuf, anyhow::Error),
}

impl Entry {
    pub fn path(&self) -> &Path {
        match self {
            Self::Program(submission) => submission.path(),
            Self::Header(path) | Self::Unusable(path, _) => path,
        }
    }
}

pub struct Roster {
    /// There is at least one, unless there are files of answers.
    pub entries: Vec<Entry>,
    pub inputs: Vec<Source>,
    /// Whether the built-in suite is tried.
    pub has_suite: bool,
}

impl Roster {
    pub fn of(args: &Args) -> Result<Self> {
        // Where the program is named in another way, a source file is an input with a maze in a
        // comment.
        let takes_sources = args.command.is_empty() && args.answers.is_empty();
        let is_source = |file: &Path| {
            let has_language =
                Language::of_source(file).is_some() || unsupported_language(file).is_some();
            takes_sources && has_language
        };
        let sources = args.files.iter().filter(|file| is_source(file)).count();
        ensure!(
            !takes_sources || sources > 0,
            "there is no program to check\n\
             help: name a source file, as in firemaze check main.cpp, or a command, as in firemaze check -- ./a.out"
        );

        let is_class = sources > 1;
        let mut roster = Self { entries: Vec::new(), inputs: Vec::new(), has_suite: false };
        for file in &args.files {
            if is_source(file) {
                roster.entries.push(source_entry(file));
            } else if is_class {
                roster.add_other(file, args);
            } else if !has_extension(file, &HEADER_EXTENSIONS) || !takes_sources {
                roster.inputs.push(open_with_mazes(file, &args.meaning)?);
            }
        }
        if !args.command.is_empty() {
            roster.entries.push(Entry::Program(Submission::of_command(&args.command)));
        }
        ensure!(
            !args.no_suite || !roster.inputs.is_empty(),
            "--no-suite leaves nothing to try\nhelp: name an input too"
        );
        // A stray `input.txt` among the submissions must not take the place of the suite.
        let inputs_replace_suite = !is_class && !roster.inputs.is_empty();
        roster.has_suite = !args.no_suite && !inputs_replace_suite;
        Ok(roster)
    }

    /// A file among a class's that is no source in a language that we know.
    fn add_other(&mut self, file: &Path, args: &Args) {
        let is_named_like_input =
            file.extension().is_none() || has_extension(file, &INPUT_EXTENSIONS);
        let may_be_input = is_named_like_input && !file.is_dir();
        if saved::is_failure(file, &args.save) && !args.no_suite {
            // A file such as `failing-ann.c.txt` is no input for the class. `ann.c` gets it anyway.
        } else if has_extension(file, &HEADER_EXTENSIONS) {
            self.entries.push(Entry::Header(file.to_owned()));
        } else if may_be_input {
            match open_with_mazes(file, &args.meaning) {
                Ok(input) => self.inputs.push(input),
                Err(error) => self.entries.push(Entry::Unusable(
                    file.to_owned(),
                    error.context("no source, and no input"),
                )),
            }
        } else if file.is_dir() {
            let error =
                anyhow!("it is a folder: name the source in it, as in {}/*.cpp", name_of(file));
            self.entries.push(Entry::Unusable(file.to_owned(), error));
        } else {
            let languages =
                Vec::from_iter(LANGUAGES.iter().map(|language| language.name)).join(", ");
            let error = anyhow!(
                "it is no source in {languages}: if it is a program, build it and give its command after --"
            );
            self.entries.push(Entry::Unusable(file.to_owned(), error));
        }
    }
}

fn source_entry(file: &Path) -> Entry {
    match Submission::of_source(file) {
        Some(submission) => Entry::Program(submission),
        None => Entry::Unusable(
            file.to_owned(),
            anyhow!(
                "firemaze cannot build {}: build {} yourself, and run firemaze check -- COMMAND",
                unsupported_language(file).unwrap_or("it"),
                quoted(file.as_os_str())
            ),
        ),
    }
}

fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    file.extension().is_some_and(|ending| {
        extensions.iter().any(|extension| ending.eq_ignore_ascii_case(extension))
    })
}
