//! What a compiler says of a source that it refuses.

use super::program::{Ending, Execution};
use crate::text::{count, printable_lines, shorten};

/// The first errors matter, and one in a C++ template can go on for pages.
const MOST_LINES: usize = 40;

#[derive(Debug, thiserror::Error)]
#[error("{name} does not compile:\n{words}")]
pub struct CompileError {
    name: String,
    /// The start of what the compiler printed. It is safe to show.
    pub words: String,
    /// How many errors it reported in all.
    pub(super) errors: usize,
}

impl CompileError {
    pub(super) fn new(name: String, compiler: &Execution) -> Self {
        let all = format!("{}{}", compiler.error_tail, compiler.output);
        let all: Vec<&str> = all.trim_end().lines().collect();
        let mut lines: Vec<String> =
            all.iter().take(MOST_LINES).map(|line| shorten(line, 400)).collect();
        if all.len() > MOST_LINES {
            lines.push(format!("... and {}", count(all.len() - MOST_LINES, "more line")));
        }
        match compiler.ending {
            Ending::Exited(status) if lines.is_empty() => {
                lines.push(format!("The compiler ended with {status}."))
            }
            Ending::Exited(_) => {}
            _ => lines.push(
                "The compiler was stopped at the limit of time, memory or output.".to_owned(),
            ),
        }
        let errors = all.iter().filter(|line| is_error(line)).count();
        Self { name, words: printable_lines(&lines.join("\n")), errors }
    }

    /// The line of the compiler's words that best stands for them, with its place in the source.
    pub fn first_error(&self) -> Option<String> {
        let lines = || self.words.lines().map(str::trim);
        // Go's errors have no such word, and follow a heading that starts with `#`.
        let error = lines()
            .find(|line| is_error(line))
            .or_else(|| lines().find(|line| !line.starts_with('#')))?;
        // Python, Node.js and Rust give the place on a line of its own.
        match lines().find(|line| line.contains(&self.name)) {
            Some(place) if !error.contains(&self.name) => {
                Some(format!("{}: {error}", place.trim_start_matches("--> ")))
            }
            _ => Some(error.to_owned()),
        }
    }
}

fn is_error(line: &str) -> bool {
    ["error:", "error[", "Error:", "undefined reference"].iter().any(|word| line.contains(word))
}
