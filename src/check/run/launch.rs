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
        match cause.kind() {
            io::ErrorKind::NotFound if program.is_file() && program.components().count() == 1 => {
                write!(
                    f,
                    "it is not on the PATH\nhelp: firemaze check -- ./{}",
                    quoted(program.as_os_str())
                )
            }
            _ => write!(
                f,
                "{cause}\nhelp: give the program and each argument as separate words, after --"
            ),
        }
    }
}

/// `word` as it must be typed in a shell.
pub fn quoted(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    shlex::try_quote(&word).map_or_else(|_| word.to_string(), String::from)
}
