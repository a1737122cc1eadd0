//! Faults of form that show on the very first maze, and so would hide the fault that a contestant is after.

use super::beside::without_tables;
use super::program::Execution;
use crate::maze::Maze;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blemish {
    /// Debug tables on standard output.
    Tables,
    NoLineEnd,
}

impl Blemish {
    /// Makes `execution` what it would have been without it.
    pub(super) fn remove(self, execution: &mut Execution, mazes: &[Maze]) {
        match self {
            Self::Tables => {
                let answers = without_tables(&execution.output, mazes.iter().map(Maze::size));
                let output = std::mem::replace(&mut execution.output, answers);
                execution.error_tail.insert_str(0, &(output + "\n"));
            }
            Self::NoLineEnd => execution.output.push('\n'),
        }
    }

    /// What the program does, to follow "It".
    pub fn describe(self) -> &'static str {
        match self {
            Self::Tables => "prints its tables to standard output, which a judge would refuse",
            Self::NoLineEnd => "prints no line end after its last answer, which a judge may refuse",
        }
    }
}
