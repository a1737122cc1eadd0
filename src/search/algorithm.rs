//! A method together with its faults, and what comes of running it.

use super::recipe::goes_on_until_answered;
use super::{
    Cancel, Cancelled, Fault, Findings, Method, Mistake, Op, Outcome, Purpose, Recipe, Side,
};
use crate::maze::{Cell, Maze};

/// How many enqueues a search may make beyond the two a cell that a sound one can need.
const SPARE_ENQUEUES: u64 = 2_000_000;

/// A row of the table of algorithms, or of the table of mistakes.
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
    pub faults: &'static [Fault],
    pub mistake: Option<Mistake>,
}

impl Algorithm {
    pub fn has(&self, fault: Fault) -> bool {
        self.faults.contains(&fault)
    }

    /// Whether the fire and Joe each have a queue at the same time.
    pub fn has_two_queues(&self, maze: &Maze) -> bool {
        self.method == Method::Lockstep && maze.has_fire()
    }

    /// Whether `side` takes its newest entry, and not its oldest.
    pub fn has_stack(&self, side: Side) -> bool {
        side == Side::Joe && (self.method == Method::DepthFirst || self.has(Fault::TakesNewest))
    }

    /// The side whose cells it may work on more than once, if there is one.
    pub fn repeats_work_of(&self) -> Option<Side> {
        if self.method == Method::PerFire {
            Some(Side::Fire)
        } else {
            self.has(Fault::MarksOnTake).then_some(Side::Joe)
        }
    }

    /// Whether its answer is always the true one.
    pub fn is_exact(&self) -> bool {
        self.faults.is_empty() && self.method != Method::DepthFirst
    }

    /// The lines of pseudocode that its mistake changes, and what they become.
    pub fn faulty_lines(&self) -> &'static [(Purpose, &'static str)] {
        self.mistake.as_ref().map_or(&[], |mistake| mistake.faulty_lines)
    }

    /// Whether its mistake, if it has one, can be made in a problem of this kind.
    pub fn is_possible(&self, has_fire: bool, has_goal: bool) -> bool {
        self.mistake.as_ref().is_none_or(|mistake| mistake.is_possible(has_fire, has_goal))
    }

    /// Whether on `maze` it is the search that textbooks print, with nothing to say of any fire.
    pub fn is_plain_on(&self, maze: &Maze) -> bool {
        !maze.has_fire() && !self.has(Fault::UnreachedIsBurnt)
    }

    /// What a screen calls it. With no fire, all the right methods are one.
    pub fn name_on(&self, maze: &Maze) -> &'static str {
        if self.method == Method::DepthFirst {
            "recursive depth-first"
        } else if self.is_exact() && !maze.has_fire() {
            "breadth-first"
        } else {
            self.name
        }
    }

    /// Whether the tuned search in `fast` does just what it does.
    pub fn is_true_lockstep(&self) -> bool {
        self.method == Method::Lockstep && self.faults.is_empty()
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
        let most_enqueues = if self.has(Fault::MarksOnTake) { work_limit(maze) } else { u64::MAX };
        self.recipe().run(maze, most_enqueues, goes_on_until_answered)
    }

    /// Searches up to the answer or the work limit, and passes each operation to `hear`.
    pub fn to_answer(
        &self,
        maze: &Maze,
        cancel: &Cancel,
        mut hear: impl FnMut(Op),
    ) -> Result<Findings, Cancelled> {
        let found = self.recipe().run(maze, work_limit(maze), |op, is_answered| {
            hear(op);
            !is_answered && cancel.check().is_ok()
        });
        cancel.check().map(|()| found)
    }

    /// Goes on past the answer, within the work limit, so that the tables are complete.
    pub fn to_end(&self, maze: &Maze, cancel: &Cancel) -> Result<Findings, Cancelled> {
        let found = self.recipe().run(maze, work_limit(maze), |_, _| cancel.check().is_ok());
        cancel.check().map(|()| found)
    }

    fn recipe(&self) -> Recipe<'static> {
        Recipe { method: self.method, faults: self.faults }
    }
}

fn work_limit(maze: &Maze) -> u64 {
    2 * maze.size().cells() as u64 + SPARE_ENQUEUES
}
