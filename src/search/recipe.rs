//! Running the textbook search, and taking an answer from what it reports.

use super::textbook::{self, TrueRules};
use super::{Fault, FaultyRules, Method, Op, Outcome, Parents, PerSide, Step, Table};
use crate::maze::{Maze, Tile};
use std::ops::ControlFlow::{Break, Continue};

/// All that decides what a search does.
#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub method: Method,
    pub faults: &'a [Fault],
}

/// What a search leaves behind.
pub struct Findings {
    pub tables: PerSide<Table>,
    pub parents: Parents,
    pub outcome: Outcome,
    /// The work up to the answer.
    pub counters: Counters,
}

/// How much work a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    pub dequeues: u64,
    pub enqueues: u64,
}

impl Counters {
    pub(super) fn after(self, step: Step) -> Self {
        Self {
            dequeues: self.dequeues + u64::from(matches!(step, Step::Take | Step::Back)),
            enqueues: self.enqueues + u64::from(matches!(step, Step::Seed | Step::Add { .. })),
        }
    }
}

impl Recipe<'_> {
    /// `goes_on` is asked after each operation, and is told whether the answer is known.
    pub fn run(
        self,
        maze: &Maze,
        most_enqueues: u64,
        mut goes_on: impl FnMut(Op, bool) -> bool,
    ) -> Findings {
        let answers_at_once = !self.faults.iter().any(|fault| fault.needs_whole_search());
        let mut counters = Counters::default();
        // How the search first ended, with the work up to then, and the last exit that it took.
        let mut first = None;
        let mut last = Outcome::Trapped;
        let mut is_answered = false;
        let listener = |op: Op| {
            counters = counters.after(op.step);
            if matches!(op.step, Step::Leave { .. } | Step::GiveUp) {
                if let Step::Leave { extra } = op.step {
                    let minutes = op.entry.minute + u32::from(extra);
                    last = Outcome::Escaped { minutes, exit: op.entry.cell };
                }
                first.get_or_insert((last, counters));
                is_answered = answers_at_once;
            }
            if goes_on(op, is_answered) && counters.enqueues < most_enqueues {
                Continue(())
            } else {
                Break(())
            }
        };
        let rules = FaultyRules::new(maze, self.faults);
        let (tables, parents) = if self.faults.is_empty() {
            textbook::search(maze, self.method, TrueRules, listener)
        } else {
            textbook::search(maze, self.method, rules, listener)
        };
        let stopped = Outcome::Stopped { enqueues: counters.enqueues };
        let (first, counters) = first.unwrap_or((stopped, counters));
        let outcome = rules.answer([first, last], &tables.fire, || self.with_fires_as_walls(maze));
        Findings { tables, parents, outcome, counters }
    }

    fn with_fires_as_walls(self, maze: &Maze) -> Option<u32> {
        let walled = maze.with(maze.fires().map(|fire| maze.pos(fire)), Tile::Wall);
        self.run(&walled, u64::MAX, goes_on_until_answered).outcome.minutes()
    }
}

pub(super) fn goes_on_until_answered(_: Op, is_answered: bool) -> bool {
    !is_answered
}
