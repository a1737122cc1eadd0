//! What the user has named to be checked: a source file, or a command.

use super::language::{LANGUAGES, Language};
use super::source_code::SourceCode;
use crate::platform;
use crate::source::name_of;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    /// A source file or a program, and then its arguments.
    command: Vec<OsString>,
    /// The language of a source that we build, and run in private. `None` for the user's own
    /// command.
    pub(super) built_as: Option<&'static Language>,
}

impl Submission {
    /// A source file, whatever its permissions. `None` if we do not build its language.
    pub fn of_source(path: &Path) -> Option<Self> {
        // Without the `./` it is still a source when the user copies it after a `--`.
        let path = path.strip_prefix(".").unwrap_or(path);
        Some(Self { command: vec![path.into()], built_as: Some(Language::of_source(path)?) })
    }

    /// The words after `--`, of which there is at least one. `./fire.py` starts as it would in a
    /// shell, if it can.
    pub fn of_command(command: &[OsString]) -> Self {
        let first = Path::new(command.first().expect("a command has a first word"));
        let starts_itself =
            first.starts_with(".") && platform::is_executable(first) && names_interpreter(first);
        let built_as = if starts_itself { None } else { Language::of_source(first) };
        Self { command: command.to_vec(), built_as }
    }

    pub fn command(&self) -> &[OsString] {
        &self.command
    }

    pub(super) fn first_word(&self) -> &Path {
        Path::new(&self.command[0])
    }

    /// Whether we build it, and run it in a private folder.
    pub fn is_built(&self) -> bool {
        self.built_as.is_some()
    }

    /// The source file, or else the program.
    pub fn path(&self) -> &Path {
        self.source().unwrap_or(self.first_word())
    }

    /// The file name of [`Self::path`]. It is safe to show.
    pub fn name(&self) -> String {
        name_of(self.path().file_name().map_or(self.path(), Path::new))
    }

    /// That of a source file, or of an interpreter such as `python3`.
    pub fn language(&self) -> Option<&'static Language> {
        Language::of_source(self.first_word())
            .or_else(|| Language::of_interpreter(self.first_word()))
    }

    /// Whether it is machine code, as `main.cpp` becomes and `./a.out` is.
    pub fn is_compiled(&self) -> bool {
        match self.language() {
            Some(language) => language.is_compiled(),
            None => {
                self.first_word().components().count() > 1 && !names_interpreter(self.first_word())
            }
        }
    }

    /// A line that prints a table in its language. A program of no known language is most often C
    /// or C++.
    pub fn print_line(&self) -> &'static str {
        self.language().unwrap_or(&LANGUAGES[0]).print_line
    }

    /// The source file, also where it is an interpreter's argument.
    fn source(&self) -> Option<&Path> {
        let language = self.language()?;
        self.command.iter().map(Path::new).find(|word| Language::of_source(word) == Some(language))
    }

    pub fn source_code(&self) -> Option<SourceCode> {
        SourceCode::read(self.source()?, self.language()?).ok()
    }

    /// The files whose change can change what it does.
    pub fn files(&self) -> Vec<PathBuf> {
        let first = self.first_word();
        // A bare word is looked for on the PATH. A path counts even while a compiler has taken its
        // file away.
        let is_path = self.is_built() || first.components().count() > 1;
        let arguments = self.command[1..].iter().map(PathBuf::from).filter(|path| path.is_file());
        let mut files = Vec::new();
        if is_path {
            files.push(first.to_owned());
        }
        files.extend(arguments);
        files
    }
}

/// Whether the file starts with `#!`.
fn names_interpreter(path: &Path) -> bool {
    let mut start = [0; 2];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && &start == b"#!"
}
