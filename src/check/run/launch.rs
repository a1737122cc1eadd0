//! What to say when a program cannot be started.

use crate::source::name_of;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::{fmt, io};

#[derive(Debug, thiserror::Error)]
pub struct NotStarted {
    pub program: PathBuf,
    pub cause: io::Error,
}

impl fmt::Display for NotStarted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { program, cause } = self;
        write!(f, "cannot start {}: ", name_of(program))?;
        let is_file_here = program.is_file() && program.components().count() == 1;
        if cause.kind() == io::ErrorKind::NotFound && is_file_here {
            let name = quoted(program.as_os_str());
            write!(f, "it is not on the PATH\nhelp: firemaze check -- ./{name}")
        } else {
            write!(
                f,
                "{cause}\nhelp: give the program and each argument as separate words, after --"
            )
        }
    }
}

/// `word` as it must be typed in a shell.
pub fn quoted(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    shlex::try_quote(&word).map_or_else(|_| word.to_string(), String::from)
}
