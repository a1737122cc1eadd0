//! What the user has named to be checked: a source file, or a command.

use super::language::{LANGUAGES, Language};
use crate::source::name_of;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    command: Vec<OsString>,
}

impl Submission {
    /// `command` is a source file or a program, and then its arguments. It must not be empty.
    pub fn new(command: &[OsString]) -> Self {
        assert!(!command.is_empty(), "a command has a first word");
        Self { command: command.to_vec() }
    }

    pub fn command(&self) -> &[OsString] {
        &self.command
    }

    pub(super) fn first_word(&self) -> &Path {
        Path::new(&self.command[0])
    }

    /// The file name of the source, or else of the program. It is safe to show.
    pub fn name(&self) -> String {
        let path = self.source().unwrap_or(self.first_word());
        name_of(path.file_name().map_or(path, Path::new))
    }

    /// That of a source file, or of an interpreter such as `python3`.
    pub fn language(&self) -> Option<&'static Language> {
        Language::of_source(self.first_word()).or_else(|| Language::of_interpreter(self.first_word()))
    }

    /// A line that prints a table in its language. A program of no known language is most often C++.
    pub fn print_line(&self) -> &'static str {
        let language = self.language().or(LANGUAGES.iter().find(|language| language.name == "C++"));
        language.map_or("", |language| language.print_line)
    }

    /// The source file, also where it is an interpreter's argument.
    pub fn source(&self) -> Option<&Path> {
        let language = self.language()?;
        self.command.iter().map(Path::new).find(|word| Language::of_source(word) == Some(language))
    }

    /// The files whose change can change what it does.
    pub fn files(&self) -> Vec<PathBuf> {
        let first = self.first_word();
        // A bare word is looked for on the PATH. A path counts even while a compiler has taken its file away.
        let is_path = Language::of_source(first).is_some() || first.components().count() > 1;
        let arguments = self.command[1..].iter().map(PathBuf::from).filter(|path| path.is_file());
        is_path.then(|| first.to_owned()).into_iter().chain(arguments).collect()
    }
}
