//! Printing around the progress bar.

use crate::check::Observer;
use crate::cli::stderr::{progress_bar, tell};
use crate::text::{printable, printable_lines};
use indicatif::ProgressBar;
use std::cell::RefCell;
use std::io::{self, Write};

pub struct Console {
    bar: ProgressBar,
    /// The program that is being checked.
    name: RefCell<String>,
    /// Where each program gets one row, its report is kept here, and not printed.
    kept: Option<RefCell<String>>,
}

impl Observer for Console {
    fn progress(&self, what: &str, done: usize, all: usize) {
        self.bar.set_message(printable(&format!("{}: {what}", self.name.borrow())));
        self.bar.set_length(all as u64);
        self.bar.set_position(done as u64);
    }

    fn report(&self, text: &str) {
        match &self.kept {
            Some(kept) => kept.borrow_mut().extend([text, "\n"]),
            None => self.say(text),
        }
    }
}

impl Console {
    pub fn new(has_rows: bool) -> Self {
        Self {
            bar: progress_bar(),
            name: RefCell::default(),
            kept: has_rows.then(RefCell::default),
        }
    }

    pub fn turn_to(&self, name: String) {
        self.name.replace(name);
    }

    /// What has been kept since this was last called.
    pub fn take_report(&self) -> String {
        self.kept.as_ref().map(RefCell::take).unwrap_or_default()
    }

    /// A result. A closed pipe must not turn a failure into a quiet success, so it is ignored.
    pub fn say(&self, text: &str) {
        self.bar.suspend(|| writeln!(io::stdout(), "{}", printable_lines(text))).ok();
    }

    /// A result that no row has, since it depends on what earlier checks have left.
    pub fn aside(&self, text: &str) {
        if self.kept.is_none() {
            self.say(text);
        }
    }

    /// What goes with a printed report, on standard error.
    pub fn note(&self, text: &str) {
        if self.kept.is_none() {
            self.warn(text);
        }
    }

    pub fn warn(&self, text: &str) {
        self.bar.suspend(|| tell(text));
    }
}
