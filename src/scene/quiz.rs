//! The questions that a class is asked about a run, with their answers and the reason for each cell.

use super::view::Mark;
use super::{Analysis, StepUnit, sentence};
use crate::maze::{Cell, Pos, Tile};
use crate::search::{Entry, Minute, NEVER, Op, Refusal, Replay, Side, Step, Trace};
use std::collections::BTreeSet;

/// A question whose answer is some cells. It is graded on the picture that asks it.
#[derive(Clone, Copy)]
pub struct Quiz<'a> {
    analysis: &'a Analysis,
    subject: Subject<'a>,
}

#[derive(Clone, Copy)]
enum Subject<'a> {
    /// Joe's frontier at this minute.
    Frontier(Minute),
    /// The neighbours that the entry adds. The replay has just taken it.
    Joining(Replay<'a>, Entry),
}

/// What there is to say of one cell of a guess. What teaches most sorts first.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade {
    pub mark: Mark,
    pub pos: Pos,
    /// Such as `Wrong: (1, 1) is a wall.`
    pub reason: String,
}

impl<'a> Quiz<'a> {
    /// What there is to ask at `position` about what comes next, if anything.
    pub fn at(analysis: &'a Analysis, position: u32) -> Option<Self> {
        if position >= analysis.last_position() {
            return None;
        }
        let subject = match analysis.step_unit() {
            StepUnit::Operations(trace) => next_turn(trace, position)?,
            // No cell could foretell the step out of the maze.
            _ if is_step_out(analysis, position + 1) => return None,
            _ => Subject::Frontier(position + 1),
        };
        Some(Self { analysis, subject })
    }

    pub fn question(self) -> String {
        let (replay, entry) = match self.subject {
            Subject::Frontier(minute) => {
                return format!("Which cells does Joe first reach at minute {minute}?");
            }
            Subject::Joining(replay, entry) => (replay, entry),
        };
        let here = self.pos(entry.cell);
        let container = self.container(entry.side);
        match entry.side {
            _ if replay.current().is_some_and(|op| op.step == Step::Resume) => format!(
                "The search is at {here}. Which is its first new neighbour, if any, going up, right, down, left?"
            ),
            Side::Fire => format!("The fire is at {here}. Which cells join {container}?"),
            Side::Joe => format!("The search is at {here}. Which cells join {container}?"),
        }
    }

    pub fn answer(self) -> BTreeSet<Pos> {
        let history = &self.analysis.history;
        let cells = match self.subject {
            Subject::Frontier(minute) => history.run.frontier(Side::Joe, minute).to_vec(),
            Subject::Joining(replay, _) => {
                let adds = rest_of_turn(replay).filter(|op| matches!(op.step, Step::Add { .. }));
                adds.filter_map(|op| op.neighbour(&history.maze)).collect()
            }
        };
        cells.into_iter().map(|cell| self.pos(cell)).collect()
    }

    /// A grade for each cell that is picked or should be. Each depends on that cell alone.
    pub fn grade(self, picks: &BTreeSet<Pos>) -> Vec<Grade> {
        let answer = self.answer();
        let grade = |&pos: &Pos| {
            let (mark, word) = match (answer.contains(&pos), picks.contains(&pos)) {
                (true, true) => (Mark::Right, "Right"),
                (true, false) => (Mark::Missed, "Missed"),
                (false, _) => (Mark::Wrong, "Wrong"),
            };
            Grade { mark, pos, reason: format!("{word}: {pos} {}.", self.reason(pos)) }
        };
        let mut grades: Vec<Grade> = answer.union(picks).map(grade).collect();
        grades.sort_unstable();
        grades
    }

    /// What stands above the grades.
    pub fn headline(self, is_right: bool) -> &'static str {
        if !is_right {
            "Not quite."
        } else if self.answer().is_empty() {
            "That is right: there is no such cell."
        } else {
            "That is right."
        }
    }

    /// Why `pos` is or is not part of the answer, as words to follow its name.
    fn reason(self, pos: Pos) -> String {
        let history = &self.analysis.history;
        let cell = history.maze.cell(pos);
        match self.subject {
            _ if history.maze.tile(cell) == Tile::Wall => "is a wall".to_owned(),
            Subject::Frontier(minute) => sentence::frontier_reason(history, cell, minute),
            Subject::Joining(replay, entry) => self.why_joining(replay, entry, cell),
        }
    }

    fn why_joining(self, replay: Replay<'_>, entry: Entry, cell: Cell) -> String {
        let maze = &self.analysis.history.maze;
        let here = self.pos(entry.cell);
        if cell == entry.cell {
            return "is where the search is already".to_owned();
        } else if maze.direction(entry.cell, cell).is_none() {
            return format!("is not next to {here}");
        }
        let is_visited = replay.arrival(entry.side, cell) != NEVER;
        let (if_new, if_visited) = match entry.side {
            Side::Fire => ("not yet burning", "is burning already"),
            Side::Joe => ("not yet visited", "has been visited"),
        };
        match rest_of_turn(replay).find(|op| op.neighbour(maze) == Some(cell)).map(|op| op.step) {
            Some(Step::Add { .. }) => format!("is next to {here}, and {if_new}"),
            Some(Step::Refuse { why: Refusal::Fire, .. }) => {
                "burns by the time he is there".to_owned()
            }
            Some(Step::Refuse { why: Refusal::Goal, .. }) => {
                "is a goal, which no fire enters".to_owned()
            }
            _ if replay.is_waiting(entry.side, cell) => {
                format!("is in {} already", self.container(entry.side))
            }
            _ if is_visited => if_visited.to_owned(),
            _ => "is not the first new neighbour in the order up, right, down, left".to_owned(),
        }
    }

    fn container(self, side: Side) -> &'static str {
        let algorithm = self.analysis.query.algorithm;
        let has_two = algorithm.has_two_queues(&self.analysis.history.maze);
        match side {
            _ if algorithm.has_stack(side) => "the stack",
            Side::Fire if has_two => "the fire's queue",
            Side::Joe if has_two => "Joe's queue",
            _ => "the queue",
        }
    }

    fn pos(self, cell: Cell) -> Pos {
        self.analysis.history.maze.pos(cell)
    }
}

fn is_step_out(analysis: &Analysis, minute: Minute) -> bool {
    let history = &analysis.history;
    history.run.outcome().minutes() == Some(minute) && !history.maze.has_goal()
}

/// Whether a presenter's click may stop at `position`. Between two questions it never does.
pub fn is_stop(analysis: &Analysis, position: u32) -> bool {
    let is_beyond_operations = analysis.trace.as_ref().is_none_or(|trace| position >= trace.ops());
    is_beyond_operations || Quiz::at(analysis, position).is_some()
}

/// The turn that begins after `done` operations, unless it looks at no neighbour.
fn next_turn(trace: &Trace, done: u32) -> Option<Subject<'_>> {
    let first = (done < trace.ops()).then(|| trace.op(done))?;
    let replay = Replay { trace, done: done + 1 };
    let takes = matches!(first.step, Step::Take | Step::Resume);
    let ends = |op: Op| matches!(op.step, Step::Leave { .. } | Step::Drop);
    (takes && !rest_of_turn(replay).any(ends)).then_some(Subject::Joining(replay, first.entry))
}

/// The operations that are still to come with the entry in hand.
fn rest_of_turn(replay: Replay<'_>) -> impl Iterator<Item = Op> {
    let end = replay.trace.turn_of(replay.done - 1).end;
    (replay.done..end).map(move |index| replay.trace.op(index))
}
