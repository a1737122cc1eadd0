//! What to say when a program cannot be started.

use crate::source::name_of;
use anyhow::anyhow;
use std::ffi::OsStr;
use std::io;
use std::path::Path;

/// For a source file's extensions: how to build it, if it needs building, and how to run it.
const LANGUAGES: [(&[&str], &str, &str); 8] = [
    (&["cpp", "cc", "cxx", "c++"], "g++ -O2 -o solution {}", "./solution"),
    (&["c"], "gcc -O2 -o solution {} -lm", "./solution"),
    (&["rs"], "rustc -O -o solution {}", "./solution"),
    (&["go"], "go build -o solution {}", "./solution"),
    (&["java"], "javac -d . {}", "java {stem}"),
    (&["kt"], "kotlinc {} -include-runtime -d solution.jar", "java -jar solution.jar"),
    (&["py"], "", "python3 {}"),
    (&["js"], "", "node {}"),
];

pub fn explain_failure(program: &OsStr, error: &io::Error) -> anyhow::Error {
    let (path, name) = (Path::new(program), name_of(Path::new(program)));
    let language =
        LANGUAGES.iter().find(|(extensions, ..)| extensions.iter().any(|&own| path.extension() == Some(own.as_ref())));
    match language.filter(|_| path.is_file()) {
        Some((_, build, run)) => {
            let command = format!("{build}{}firemaze check -- {run}", if build.is_empty() { "" } else { " && " });
            let stem = quoted(path.file_stem().unwrap_or_default());
            anyhow!(
                "{name} is a source file, not a program\nhelp: {}",
                command.replace("{stem}", &stem).replace("{}", &quoted(program))
            )
        }
        None if path.is_file() && error.kind() == io::ErrorKind::NotFound && path.components().count() == 1 => {
            anyhow!("cannot start {name}: it is not on the PATH\nhelp: firemaze check -- ./{}", quoted(program))
        }
        None => anyhow!(
            "cannot start {name}: {error}\nhelp: give the program and each argument as separate words, after --"
        ),
    }
}

/// `word` as it must be typed in a shell.
pub fn quoted(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    shlex::try_quote(&word).map_or_else(|_| word.to_string(), String::from)
}
