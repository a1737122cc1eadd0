//! What the commands say on standard error.

use crate::judge::Judge;
use crate::maze::Size;
use crate::text::{count, printable_lines};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::{self, Write};

/// The exit status for bad input or usage, which is also clap's.
pub const BAD_INPUT: u8 = 2;

/// Shows on standard error if that is a terminal, and leaves nothing behind.
pub fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:30}] {wide_msg}")
        .expect("a valid template")
        .progress_chars("=> ");
    ProgressBar::new(1).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Warns if an input with mazes of these `sizes` is more than `judge` would give a program.
pub fn warn_of_limits(judge: &Judge, mut sizes: impl ExactSizeIterator<Item = Size>) {
    if sizes.len() > judge.most_cases || !sizes.all(|size| judge.allows(size)) {
        let cases = count(judge.most_cases, "case");
        tell(&format!("warning: {} stops at {cases} of {}", judge.name, judge.largest));
    }
}

/// Prints to standard error, as text only. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(text: &str) {
    writeln!(io::stderr(), "{}", printable_lines(text)).ok();
}
