//! The table of algorithms, and finding one by its name. Adding one is adding a row.

use super::{Algorithm, Fault, MISTAKES, Method};
use crate::maze::Maze;

const fn correct(name: &'static str, method: Method, summary: &'static str) -> Algorithm {
    Algorithm { name, summary, method, faults: &[], mistake: None }
}

/// The default.
pub static LOCKSTEP: &Algorithm = &ALGORITHMS[0];

pub static ALGORITHMS: &[Algorithm] = &[
    correct(
        "lockstep",
        Method::Lockstep,
        "Each minute the fire's whole frontier moves, then Joe's.",
    ),
    correct(
        "one-queue",
        Method::OneQueue,
        "One queue holds both sides; Joe's entries that burn are dropped.",
    ),
    correct(
        "two-pass",
        Method::TwoPass,
        "One BFS times the fire; a second moves Joe against that table.",
    ),
    correct(
        "per-fire",
        Method::PerFire,
        "As two-pass, with a BFS for each fire. Right, but slow with many.",
    ),
    Algorithm {
        faults: &[Fault::TakesNewest],
        ..correct(
            "dfs",
            Method::TwoPass,
            "A stack in place of the queue. It finds a way, but not a shortest one.",
        )
    },
];

impl Algorithm {
    /// Those that a user can name: the algorithms, and then the mistakes that the player can show.
    pub fn listed() -> impl Iterator<Item = &'static Self> + Clone {
        ALGORITHMS.iter().chain(Self::listed_mistakes())
    }

    pub fn listed_mistakes() -> impl Iterator<Item = &'static Self> + Clone {
        MISTAKES.iter().filter(|mistake| mistake.is_listed())
    }

    pub fn is_listed(&self) -> bool {
        self.mistake.as_ref().is_none_or(|mistake| !mistake.faulty_lines.is_empty())
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::listed().find(|algorithm| algorithm.name == name)
    }

    /// Where there is no fire to be late for, a stack is no mistake but another algorithm.
    pub fn on(&'static self, maze: &Maze) -> &'static Self {
        let is_same = |other: &&Self| {
            other.faults == self.faults && other.method == self.method && !maze.has_fire()
        };
        ALGORITHMS.iter().find(is_same).unwrap_or(self)
    }
}
