//! Breadth-first searches of a maze, and the facts that they establish.

mod algorithm;
mod catalogue;
mod difference;
mod lockstep;
mod method;
mod op;
mod questions;
mod queued;
mod replay;
mod rules;
mod run;
mod table;
mod verdict;

pub use algorithm::{Algorithm, Mistake};
pub use catalogue::{ALGORITHMS, LOCKSTEP};
pub use difference::Difference;
pub use lockstep::Lockstep;
pub use method::{CODE_WIDTH, Method};
pub use op::{Extent, Op, Recorder, Refusal, Step};
pub use questions::{distances, escape_route, is_walled_in};
pub use queued::Entry;
pub use replay::{Counters, MOST_OPS, Replay};
pub use rules::Rules;
pub use run::Run;
pub use table::Table;
pub use verdict::{NearestMiss, Verdict};

use crate::maze::{Cell, Maze};
use std::ops::{Index, IndexMut};

/// Minutes since the fire broke out.
pub type Minute = u32;

/// Later than every real minute, so "never" needs no special case in a comparison.
pub const NEVER: Minute = Minute::MAX;

/// The two that spread through a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Fire,
    Joe,
}

impl Side {
    /// In the order in which they move.
    pub const BOTH: [Self; 2] = [Self::Fire, Self::Joe];
}

/// One value for each [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerSide<T> {
    pub fire: T,
    pub joe: T,
}

impl<T> PerSide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { fire: value(Side::Fire), joe: value(Side::Joe) }
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Fire => &self.fire,
            Side::Joe => &self.joe,
        }
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Fire => &mut self.fire,
            Side::Joe => &mut self.joe,
        }
    }
}

/// How a search ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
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
    /// Joe's cells from his start to the exit, going by his table. Empty if he does not escape.
    fn route(self, maze: &Maze, joe: &Table) -> Vec<Cell> {
        match self {
            Self::Escaped { exit, .. } => joe.way_to(maze, exit),
            Self::Trapped | Self::Stopped { .. } => Vec::new(),
        }
    }
    /// The minutes that Joe needs to get out, if he does.
    pub fn minutes(self) -> Option<Minute> {
        match self {
            Self::Escaped { minutes, .. } => Some(minutes),
            Self::Trapped | Self::Stopped { .. } => None,
        }
    }
}
