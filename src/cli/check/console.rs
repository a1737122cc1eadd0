//! Printing around the progress bar.

use crate::cli::stderr::{progress_bar, tell};
use crate::text::{printable, printable_lines};
use indicatif::ProgressBar;
use std::io::{self, Write};

pub struct Console {
    bar: ProgressBar,
    /// Whether each program gets one row, and so no remarks.
    is_brief: bool,
}

impl Console {
    pub fn new(is_brief: bool) -> Self {
        Self { bar: progress_bar(), is_brief }
    }

    pub fn progress(&self, what: &str, done: usize, all: usize) {
        self.bar.set_message(printable(what));
        self.bar.set_length(all as u64);
        self.bar.set_position(done as u64);
    }

    /// A result. A closed pipe must not turn a failure into a quiet success, so it is ignored.
    pub fn say(&self, text: &str) {
        _ = self.bar.suspend(|| writeln!(io::stdout(), "{}", printable_lines(text)));
    }

    /// A part of the full report.
    pub fn remark(&self, text: &str) {
        if !self.is_brief {
            self.say(text);
        }
    }

    /// What goes with the full report on standard error.
    pub fn note(&self, text: &str) {
        if !self.is_brief {
            self.warn(text);
        }
    }

    pub fn warn(&self, text: &str) {
        self.bar.suspend(|| tell(text));
    }
}
