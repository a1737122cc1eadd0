//! The questions that a class is asked about a run, with their answers and the reason for each cell.

use super::{Analysis, StepUnit, sentence};
use crate::maze::{Cell, Pos, Tile};
use crate::search::{Entry, Minute, Op, Refusal, Replay, Side, Step, Trace};
use std::collections::BTreeSet;
use std::fmt::Display;

/// A question whose answer is some cells.
#[derive(Clone, Copy)]
pub struct Quiz<'a> {
    analysis: &'a Analysis,
    subject: Subject<'a>,
}

#[derive(Clone, Copy)]
enum Subject<'a> {
    /// Joe's frontier at this minute.
    Frontier(Minute),
    /// The entry that the next operation takes.
    Leaving(Replay<'a>, Entry),
    /// The neighbours that the entry in hand adds.
    Joining(Replay<'a>, Entry),
}

impl<'a> Quiz<'a> {
    /// What there is to ask at `position` about what comes next, if anything.
    pub fn at(analysis: &'a Analysis, position: u32) -> Option<Self> {
        if position >= analysis.last_position() {
            return None;
        }
        let subject = match analysis.step_unit() {
            StepUnit::Operations(trace) => queue_subject(trace, position)?,
            // No mark could foretell the step out of the maze.
            _ if is_step_out(analysis, position + 1) => return None,
            _ => Subject::Frontier(position + 1),
        };
        Some(Self { analysis, subject })
    }

    pub fn question(self) -> String {
        match self.subject {
            Subject::Frontier(minute) => {
                format!("Which cells does Joe first reach at minute {minute}?")
            }
            Subject::Leaving(replay, entry)
                if replay.trace.op(replay.done).step == Step::Resume =>
            {
                format!("Which cell is on top of {}?", self.container(entry.side))
            }
            Subject::Leaving(_, entry) => {
                format!("Which cell leaves {} next?", self.container(entry.side))
            }
            Subject::Joining(_, entry) => {
                format!(
                    "The search is at {}. Which cells join {}?",
                    self.pos(entry.cell),
                    self.container(entry.side)
                )
            }
        }
    }

    pub fn answer(self) -> BTreeSet<Pos> {
        let history = &self.analysis.history;
        let cells = match self.subject {
            Subject::Frontier(minute) => history.run.frontier(Side::Joe, minute).to_vec(),
            Subject::Leaving(_, entry) => vec![entry.cell],
            Subject::Joining(replay, _) => {
                let adds = rest_of_turn(replay).filter(|op| matches!(op.step, Step::Add { .. }));
                adds.filter_map(|op| op.neighbour(&history.maze)).collect()
            }
        };
        cells.into_iter().map(|cell| self.pos(cell)).collect()
    }

    /// What to say if nothing is marked, and rightly so.
    pub fn empty_answer(self) -> &'static str {
        match self.subject {
            Subject::Frontier(_) => "Joe reaches no new cell.",
            _ => "Right: no cell joins.",
        }
    }

    /// Why `pos` is or is not part of the answer, as words to follow its name.
    pub fn reason(self, pos: Pos) -> String {
        let history = &self.analysis.history;
        let cell = history.maze.cell(pos);
        match self.subject {
            Subject::Frontier(minute) => sentence::frontier_reason(history, cell, minute),
            _ if history.maze.tile(cell) == Tile::Wall => "is a wall".to_owned(),
            Subject::Leaving(replay, entry) => self.why_leaving(replay, entry, cell),
            Subject::Joining(replay, entry) => self.why_joining(replay, entry, cell),
        }
    }

    fn why_leaving(self, replay: Replay<'_>, entry: Entry, cell: Cell) -> String {
        let is_stack = replay.trace.algorithm.has_stack(entry.side);
        let has_joined = replay.entries().any(|own| own.side == entry.side && own.cell == cell);
        let container = self.container(entry.side);
        if cell == entry.cell {
            format!("is the {} in {container}", if is_stack { "newest" } else { "oldest" })
        } else if replay.is_waiting(entry.side, cell) {
            format!(
                "waits, but joined {} {}",
                if is_stack { "before" } else { "after" },
                self.pos(entry.cell)
            )
        } else if has_joined {
            format!("has left {container} already")
        } else {
            format!("is not in {container}")
        }
    }

    fn why_joining(self, replay: Replay<'_>, entry: Entry, cell: Cell) -> String {
        let maze = &self.analysis.history.maze;
        let here = self.pos(entry.cell);
        match rest_of_turn(replay).find(|op| op.neighbour(maze) == Some(cell)).map(|op| op.step) {
            Some(Step::Refuse { why: Refusal::Fire, .. }) => {
                "burns by the time he is there".to_owned()
            }
            Some(Step::Refuse { why: Refusal::Goal, .. }) => {
                "is a goal, which no fire enters".to_owned()
            }
            Some(Step::Refuse { .. }) if replay.is_waiting(entry.side, cell) => {
                format!("is in {} already", self.container(entry.side))
            }
            Some(Step::Refuse { .. }) => "has been visited".to_owned(),
            Some(_) => format!("is next to {here}, and not marked as visited"),
            None if cell == entry.cell => "is the cell in hand".to_owned(),
            None if maze.direction(entry.cell, cell).is_some() => {
                "is not tried in this turn".to_owned()
            }
            None => format!("is not next to {here}"),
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

/// How many marks were right and wrong, and how many cells were missed.
pub fn summary<T: Display>(right: T, wrong: T, missed: T) -> String {
    format!("{right} right, {wrong} wrong, {missed} missed")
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

fn queue_subject(trace: &Trace, done: u32) -> Option<Subject<'_>> {
    let takes = |op: Op| matches!(op.step, Step::Take | Step::Resume);
    let replay = Replay { trace, done };
    let next = (done < trace.ops()).then(|| trace.op(done))?;
    if takes(next) {
        return Some(Subject::Leaving(replay, next.entry));
    }
    let taken = replay.current().filter(|&op| takes(op))?;
    let ends = |op: Op| matches!(op.step, Step::Leave { .. } | Step::Drop);
    (!rest_of_turn(replay).any(ends)).then_some(Subject::Joining(replay, taken.entry))
}

/// The operations that are still to come with the entry in hand.
fn rest_of_turn(replay: Replay<'_>) -> impl Iterator<Item = Op> {
    let end = replay.trace.turn_of(replay.done - 1).end;
    (replay.done..end).map(move |index| replay.trace.op(index))
}
