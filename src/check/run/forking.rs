//! Running a Python source on many small inputs for the price of one start.
//!
//! Python takes ten times as long to start as to search a small maze. So one process starts, and
//! forks a fresh copy of itself for each input. A fork is nearly the same as a run of its own, so a
//! pass counts. A failure does not, and is repeated in the ordinary way.

use super::program::{Place, Program};
use crate::platform;
use anyhow::Result;
use std::process::Stdio;
use std::time::Duration;

const DRIVER: &str = include_str!("forking.py");

impl Program {
    pub fn can_fork(&self) -> bool {
        let is_python = self.submission.built_as.is_some_and(|language| language.name == "Python");
        let is_private = matches!(self.place, Place::Private(_));
        let needs_files = !self.files.names.is_empty();
        platform::CAN_FORK && is_python && is_private && !needs_files
    }

    /// The outputs for the first of `inputs`: those that ended well within `limit`, which is for
    /// them all.
    pub fn run_forked(&self, inputs: &[String], limit: Duration) -> Result<Vec<String>> {
        let mut driver = self.clone();
        // The command is the interpreter, `-B`, the script, and its arguments.
        driver.command.splice(2..2, ["-c".into(), DRIVER.into()]);
        let all: String = inputs.iter().flat_map(|input| [input, "\0"]).collect();
        let printed = driver.run(&all, limit, Stdio::null())?.output;
        let finished = printed.split_inclusive('\0').filter_map(|output| output.strip_suffix('\0'));
        Ok(finished.take(inputs.len()).map(String::from).collect())
    }
}
