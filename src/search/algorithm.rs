//! A method together with its faults, and what comes of running it.

use super::textbook::{self, TrueRules};
use super::{
    Cancel, Cancelled, Faults, FaultyRules, Method, Op, Outcome, Parents, PerSide, Step, Table,
};
use crate::maze::{Cell, Maze};
use std::ops::ControlFlow::{Break, Continue};

/// How many enqueues a search may make beyond the two a cell that a sound one can need.
const SPARE_ENQUEUES: u64 = 2_000_000;

/// One row of the catalogue.
///
/// ```
/// # use firemaze::{maze::Maze, search::Algorithm};
/// let maze: Maze = "###\n#J#\n#.F".parse().unwrap();
/// assert_eq!(Algorithm::named("two-pass").unwrap().outcome(&maze).minutes(), None);
/// assert_eq!(Algorithm::named("tie-is-safe").unwrap().outcome(&maze).minutes(), Some(2));
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Algorithm {
    pub name: &'static str,
    pub summary: &'static str,
    pub method: Method,
    pub faults: Faults,
    pub mistake: Option<Mistake>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How to mend a program that makes it.
    pub fix: &'static str,
    /// The lines of the method's pseudocode that it changes, and what they become.
    pub faulty_lines: &'static [(usize, &'static str)],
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
            dequeues: self.dequeues + u64::from(step == Step::Take),
            enqueues: self.enqueues + u64::from(matches!(step, Step::Seed | Step::Add { .. })),
        }
    }
}

/// What a search leaves behind.
pub struct Findings {
    pub tables: PerSide<Table>,
    pub parents: Parents,
    pub outcome: Outcome,
    /// The work up to the answer.
    pub counters: Counters,
}

impl Algorithm {
    /// Whether on `maze` it is the search that textbooks print, with nothing to say of any fire.
    pub fn is_plain_on(&self, maze: &Maze) -> bool {
        !maze.has_fire() && !self.faults.unreached_is_burnt
    }

    /// Whether the tuned search in `fast` does just what it does.
    pub fn is_true_lockstep(&self) -> bool {
        self.method == Method::Lockstep && self.faults == Faults::NONE
    }

    /// Its answer, however long that takes. Only a queue that would exhaust memory is stopped.
    pub fn outcome(&self, maze: &Maze) -> Outcome {
        self.run_unbounded(maze).outcome
    }

    /// [`Self::outcome`], with the route that it found.
    pub fn solve(&self, maze: &Maze) -> (Outcome, Vec<Cell>) {
        let found = self.run_unbounded(maze);
        (found.outcome, found.outcome.route(maze, &found.parents))
    }

    fn run_unbounded(&self, maze: &Maze) -> Findings {
        let most_enqueues = if self.faults.marks_on_take { work_limit(maze) } else { u64::MAX };
        self.run(maze, most_enqueues, |_, is_answered| !is_answered)
    }

    /// Searches up to the answer or the work limit, and passes each operation to `hear`.
    pub fn to_answer(
        &self,
        maze: &Maze,
        cancel: &Cancel,
        mut hear: impl FnMut(Op),
    ) -> Result<Findings, Cancelled> {
        let found = self.run(maze, work_limit(maze), |op, is_answered| {
            hear(op);
            !is_answered && cancel.check().is_ok()
        });
        cancel.check().map(|()| found)
    }

    /// Goes on past the answer, within the work limit, so that the tables are complete.
    pub fn to_end(&self, maze: &Maze, cancel: &Cancel) -> Result<Findings, Cancelled> {
        let found = self.run(maze, work_limit(maze), |_, _| cancel.check().is_ok());
        cancel.check().map(|()| found)
    }

    /// `goes_on` is asked after each operation, and is told whether the answer is known.
    fn run(
        &self,
        maze: &Maze,
        most_enqueues: u64,
        mut goes_on: impl FnMut(Op, bool) -> bool,
    ) -> Findings {
        let (mut counters, mut answer) = (Counters::default(), None);
        let listener = |op: Op| {
            counters = counters.after(op.step);
            match op.step {
                Step::Leave { extra } if answer.is_none() => {
                    let minutes = op.entry.minute + u32::from(extra);
                    answer = Some((Outcome::Escaped { minutes, exit: op.entry.cell }, counters));
                }
                Step::GiveUp if answer.is_none() => answer = Some((Outcome::Trapped, counters)),
                _ => {}
            }
            if goes_on(op, answer.is_some()) && counters.enqueues < most_enqueues {
                Continue(())
            } else {
                Break(())
            }
        };
        let (tables, parents) = if self.faults == Faults::NONE {
            textbook::search(maze, self.method, TrueRules, listener)
        } else {
            textbook::search(maze, self.method, FaultyRules::new(maze, self.faults), listener)
        };
        let (outcome, counters) =
            answer.unwrap_or((Outcome::Stopped { enqueues: counters.enqueues }, counters));
        Findings { tables, parents, outcome, counters }
    }
}

fn work_limit(maze: &Maze) -> u64 {
    2 * maze.size().cells() as u64 + SPARE_ENQUEUES
}
