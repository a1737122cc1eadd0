//! The table of algorithms and classic mistakes. Adding one is adding a row.

use super::faults::Spreading;
use super::{Algorithm, Faults, Method, Mistake};
use crate::maze::Maze;

const fn correct(name: &'static str, method: Method, summary: &'static str) -> Algorithm {
    Algorithm { name, summary, method, faults: Faults::NONE, mistake: None }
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
        faults: Faults { takes_newest: true, ..Faults::NONE },
        ..correct(
            "dfs",
            Method::TwoPass,
            "A stack in place of the queue. It finds a way, but not a shortest one.",
        )
    },
    Algorithm {
        name: "only-first-fire",
        summary: "Only the first fire spreads.",
        method: Method::TwoPass,
        faults: Faults { spreading: Spreading::First, ..Faults::NONE },
        mistake: Some(Mistake {
            fix: "Put every fire in the queue before the search starts.",
            faulty_lines: &[(1, "add the first fire; its burns = 0")],
        }),
    },
    Algorithm {
        name: "only-last-fire",
        summary: "Only the last fire spreads.",
        method: Method::TwoPass,
        faults: Faults { spreading: Spreading::Last, ..Faults::NONE },
        mistake: Some(Mistake {
            fix: "Keep a list of the fires, not one variable.",
            faulty_lines: &[(1, "add the last fire; its burns = 0")],
        }),
    },
    Algorithm {
        name: "unreached-looks-burnt",
        summary: "Cells that the fire never reaches look burnt to Joe.",
        method: Method::TwoPass,
        faults: Faults { unreached_is_burnt: true, ..Faults::NONE },
        mistake: Some(Mistake {
            fix: "Start the fire's table at infinity, not at 0 or -1.",
            faulty_lines: &[(0, "burns[every cell] = 0")],
        }),
    },
    Algorithm {
        name: "tie-is-safe",
        summary: "Joe may enter a cell in the minute it catches fire.",
        method: Method::TwoPass,
        faults: Faults { tie_is_safe: true, ..Faults::NONE },
        mistake: Some(Mistake {
            fix: "Compare with <, not <=. In a single queue, add the fires first.",
            faulty_lines: &[(9, "  skip n unless t+1 <= burns[n]")],
        }),
    },
    Algorithm {
        name: "exit-off-by-one",
        summary: "The step off the edge is not counted.",
        method: Method::TwoPass,
        faults: Faults { step_out_is_free: true, ..Faults::NONE },
        mistake: Some(Mistake {
            fix: "Add 1 to the minute at which Joe stands on the border.",
            faulty_lines: &[(7, "  if on the edge: return t")],
        }),
    },
    Algorithm {
        name: "border-start-missed",
        summary: "Joe's starting cell is never tested for being an exit.",
        method: Method::TwoPass,
        faults: Faults { start_is_no_exit: true, ..Faults::NONE },
        mistake: Some(Mistake {
            fix: "Test each cell as it leaves the queue, the first included.",
            faulty_lines: &[(7, "  if t > 0 and on edge: return t+1")],
        }),
    },
    Algorithm {
        name: "two-sides-only",
        summary: "Only the bottom row and the right column count as exits.",
        method: Method::TwoPass,
        faults: Faults { two_sides_only: true, ..Faults::NONE },
        mistake: Some(Mistake {
            fix: "Test for row 0 and column 0 too.",
            faulty_lines: &[(7, "  if bottom or right: return t+1")],
        }),
    },
    Algorithm {
        name: "burnt-as-he-leaves",
        summary: "Joe dies if the fire reaches the cell he is leaving.",
        method: Method::OneQueue,
        faults: Faults { fires_first: true, ..Faults::NONE },
        mistake: Some(Mistake {
            fix: "If the fire moves first, test only the cell he enters.",
            faulty_lines: &[
                (0, "add Joe, but behind the fires"),
                (1, "add every fire ahead of him"),
            ],
        }),
    },
    Algorithm {
        name: "fire-stands-still",
        summary: "The fire never spreads.",
        method: Method::TwoPass,
        faults: Faults { spreading: Spreading::None, ..Faults::NONE },
        mistake: Some(Mistake {
            fix: "Spread it one cell a minute before Joe moves, and test his steps against it.",
            faulty_lines: &[(1, "add no fire; each one's burns = 0")],
        }),
    },
    Algorithm {
        name: "fire-through-walls",
        summary: "The fire spreads into and through walls.",
        method: Method::TwoPass,
        faults: Faults { fire_passes_walls: true, ..Faults::NONE },
        mistake: Some(Mistake {
            fix: "Test for a wall in the fire's search too.",
            faulty_lines: &[(3, "  skip neighbour n if timed")],
        }),
    },
    Algorithm {
        name: "fire-enters-goal",
        summary: "The fire spreads into the goal.",
        method: Method::TwoPass,
        faults: Faults { fire_enters_goal: true, ..Faults::NONE },
        mistake: Some(Mistake {
            fix: "Treat the goal as a wall in the fire's search.",
            faulty_lines: &[(3, "  skip n if wall or timed, not goal")],
        }),
    },
    Algorithm {
        name: "stack-not-queue",
        summary: "Joe's newest entry is taken, not his oldest.",
        method: Method::TwoPass,
        faults: Faults { takes_newest: true, ..Faults::NONE },
        mistake: Some(Mistake {
            fix: "Take from the front: only a queue finds shortest routes.",
            faulty_lines: &[(6, "while any: take the newest (cell, t)")],
        }),
    },
    Algorithm {
        name: "marked-on-dequeue",
        summary: "Cells are marked on leaving the queue, so it fills with copies.",
        method: Method::TwoPass,
        faults: Faults { marks_on_take: true, ..Faults::NONE },
        mistake: Some(Mistake {
            fix: "Mark a cell when it is added.",
            faulty_lines: &[
                (2, "while any: take oldest; set burns"),
                (4, "  else add n, with no time yet"),
                (6, "while any: take oldest; mark it"),
                (10, "  else add n at t+1, unmarked"),
            ],
        }),
    },
];

impl Algorithm {
    pub fn named(name: &str) -> Option<&'static Self> {
        ALGORITHMS.iter().find(|algorithm| algorithm.name == name)
    }

    /// Where there is no fire to be late for, a stack is no mistake but another algorithm.
    pub fn on(&'static self, maze: &Maze) -> &'static Self {
        let is_same = |other: &&Self| {
            other.faults == self.faults && other.method == self.method && !maze.has_fire()
        };
        ALGORITHMS.iter().find(is_same).unwrap_or(self)
    }

    pub fn mistakes() -> impl Iterator<Item = &'static Self> + Clone {
        ALGORITHMS.iter().filter(|algorithm| algorithm.mistake.is_some())
    }
}
