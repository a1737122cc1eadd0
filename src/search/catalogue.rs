//! The table of algorithms, and finding one by its name. Adding one is adding a row.

use super::{Algorithm, MISTAKES, Method};

const fn correct(name: &'static str, method: Method, summary: &'static str) -> Algorithm {
    Algorithm { name, summary, method, faults: &[], mistake: None }
}

/// Another name for the default.
pub const BFS: &str = "bfs";

/// The default.
pub static LOCKSTEP: &Algorithm = &ALGORITHMS[0];

pub static ALGORITHMS: &[Algorithm] = &[
    correct(
        "lockstep",
        Method::Lockstep,
        "Each minute the fire's whole frontier moves, then Joe's.",
    ),
    correct(
        "fires-first",
        Method::FiresFirst,
        "One queue holds both sides, with the fires ahead of Joe.",
    ),
    correct(
        "one-queue",
        Method::OneQueue,
        "The same with Joe ahead, so his entries that burn are dropped.",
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
    correct(
        "dfs",
        Method::DepthFirst,
        "Depth-first. Its way may be long, and with fire it can miss one.",
    ),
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
        let name = if name == BFS { LOCKSTEP.name } else { name };
        Self::listed().find(|algorithm| algorithm.name == name)
    }
}
