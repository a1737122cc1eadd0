//! How a search ends.

use super::{Minute, Parents};
use crate::maze::{Cell, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// `exit` is the route's last cell: the one that Joe leaves the maze from, or a goal.
    Escaped {
        minutes: Minute,
        exit: Cell,
    },
    Trapped,
    /// It reached its work limit, and has no answer.
    Stopped {
        enqueues: u64,
    },
}

impl Outcome {
    /// The minutes that Joe needs to get out, if he does.
    pub fn minutes(self) -> Option<Minute> {
        match self {
            Self::Escaped { minutes, .. } => Some(minutes),
            Self::Trapped | Self::Stopped { .. } => None,
        }
    }

    pub fn exit(self) -> Option<Cell> {
        match self {
            Self::Escaped { exit, .. } => Some(exit),
            Self::Trapped | Self::Stopped { .. } => None,
        }
    }

    /// Joe's cells from his start to the exit. Empty if he does not escape.
    pub(super) fn route(self, maze: &Maze, parents: &Parents) -> Vec<Cell> {
        self.exit().map_or(Vec::new(), |exit| parents.way_to(maze, exit))
    }
}
