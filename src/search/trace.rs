//! The operations of one search, kept so that the state after any of them is a look-up.

use super::{Algorithm, Cancel, Cancelled, Counters, Entry, Minute, Op, PerSide, Side, Step};
use crate::maze::{Cell, Maze};
use std::collections::VecDeque;
use std::ops::Range;

/// How many operations of a search can be stepped through.
pub const MOST_OPS: u32 = 1_000_000;

/// One entry's time in a queue. Each time is the number of operations done by then.
#[derive(Clone, Copy, Debug)]
pub(super) struct QueueInterval {
    pub entry: Entry,
    pub joined: u32,
    pub marked: u32,
    pub left: u32,
    /// Its cell had joined a queue of this side before.
    pub is_copy: bool,
}

/// The time of what has not happened.
const NOT_YET: u32 = u32::MAX;

/// The operations that are done while one entry is in hand.
#[derive(Clone, Copy, Debug)]
struct Turn {
    first_op: u32,
    interval: u32,
}

#[derive(Debug)]
pub struct Trace {
    pub algorithm: &'static Algorithm,
    /// The counters at the end of the search, however long it was.
    pub totals: Counters,
    /// If the search went on beyond what is kept, the first minute that is not complete here.
    pub cut_at: Option<Minute>,
    pub(super) steps: Vec<Step>,
    turns: Vec<Turn>,
    /// In the order in which they joined.
    pub(super) intervals: Vec<QueueInterval>,
    /// How many operations are done when Joe has taken no entry yet, one, two, and so on.
    entry_ends: Vec<u32>,
    /// Indices into `intervals`, sorted by cell.
    by_cell: Vec<u32>,
}

impl Trace {
    /// Runs `algorithm` on `maze`, and keeps its first [`MOST_OPS`] operations.
    pub fn record(
        algorithm: &'static Algorithm,
        maze: &Maze,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut trace = Self {
            algorithm,
            totals: Counters::default(),
            cut_at: None,
            steps: Vec::new(),
            turns: Vec::new(),
            intervals: Vec::new(),
            entry_ends: Vec::new(),
            by_cell: Vec::new(),
        };
        let mut waiting = PerSide::default();
        let mut is_cut = false;
        let found = algorithm.to_answer(maze, cancel, |op| {
            if trace.ops() < MOST_OPS {
                trace.apply(op, maze, &mut waiting[op.entry.side]);
            } else {
                is_cut = true;
            }
        })?;
        trace.totals = found.counters;
        if is_cut {
            trace.cut_at = Some(trace.minutes().map(|(_, minute)| minute).fold(1, Minute::max));
        }
        trace.entry_ends = trace.find_entry_ends();
        trace.by_cell = (0..trace.intervals.len() as u32).collect();
        trace.by_cell.sort_by_key(|&interval| trace.intervals[interval as usize].entry.cell);
        trace.mark_copies();
        Ok(trace)
    }

    fn mark_copies(&mut self) {
        // For each side, the cell that the latest of its intervals is of.
        let mut latest = PerSide::default();
        for &index in &self.by_cell {
            let interval = &mut self.intervals[index as usize];
            let Entry { side, cell, .. } = interval.entry;
            interval.is_copy = latest[side] == Some(cell);
            latest[side] = Some(cell);
        }
    }

    fn find_entry_ends(&self) -> Vec<u32> {
        let mut ends = Vec::new();
        for (index, op) in self.turn_starts() {
            if matches!(op.step, Step::Take | Step::Resume) && op.entry.side == Side::Joe {
                if ends.is_empty() {
                    ends.push(index);
                }
                ends.push(self.turn_of(index).end);
            }
        }
        if ends.is_empty() {
            ends.push(self.ops());
        }
        ends
    }

    /// `waiting` holds the intervals of the operation's side that have not ended, oldest first.
    fn apply(&mut self, Op { entry, step }: Op, maze: &Maze, waiting: &mut VecDeque<u32>) {
        let first_op = self.ops();
        let now = first_op + 1;
        let new = self.intervals.len() as u32;
        self.steps.push(step);
        match step {
            Step::Seed | Step::Idle | Step::GiveUp => {
                let marked = if step == Step::GiveUp { NOT_YET } else { now };
                let left = if step == Step::Seed { NOT_YET } else { now };
                self.intervals.push(QueueInterval {
                    entry,
                    joined: now,
                    marked,
                    left,
                    is_copy: false,
                });
                self.turns.push(Turn { first_op, interval: new });
                if step == Step::Seed {
                    waiting.push_back(new);
                }
            }
            Step::Add { to, is_marked } => {
                let marked = if is_marked { now } else { NOT_YET };
                self.intervals.push(QueueInterval {
                    entry: entry.next(maze, to),
                    joined: now,
                    marked,
                    left: NOT_YET,
                    is_copy: false,
                });
                waiting.push_back(new);
            }
            Step::Take => {
                let oldest =
                    waiting.pop_front_if(|oldest| self.intervals[*oldest as usize].entry == entry);
                let interval =
                    oldest.or_else(|| waiting.pop_back()).expect("what is taken has been added");
                self.intervals[interval as usize].left = now;
                self.turns.push(Turn { first_op, interval });
            }
            Step::Resume => {
                let &interval = waiting.back().expect("what is resumed is on the stack");
                self.turns.push(Turn { first_op, interval });
            }
            Step::Back => {
                let interval = waiting.pop_back().expect("what goes back is on the stack");
                self.intervals[interval as usize].left = now;
            }
            Step::Mark => {
                let in_hand =
                    &mut self.intervals[self.turns[self.turns.len() - 1].interval as usize];
                in_hand.marked = in_hand.marked.min(now);
            }
            Step::Drop | Step::Refuse { .. } | Step::Leave { .. } => {}
        }
    }

    /// How many operations are kept.
    pub fn ops(&self) -> u32 {
        self.steps.len() as u32
    }

    /// # Panics
    /// If `index` is not below [`Self::ops`].
    pub fn op(&self, index: u32) -> Op {
        let turn = self.turns[self.turns.partition_point(|turn| turn.first_op <= index) - 1];
        Op { entry: self.intervals[turn.interval as usize].entry, step: self.steps[index as usize] }
    }

    /// The operations that are done with the same entry in hand as the one at `index`.
    pub fn turn_of(&self, index: u32) -> Range<u32> {
        let next = self.turns.partition_point(|turn| turn.first_op <= index);
        self.turns[next - 1].first_op..self.turns.get(next).map_or(self.ops(), |turn| turn.first_op)
    }

    /// How many entries Joe takes.
    pub fn entries(&self) -> u32 {
        self.entry_ends.len() as u32 - 1
    }

    /// How many operations are done when he has dealt with so many entries, or with all.
    pub fn after_entries(&self, entries: u32) -> u32 {
        self.entry_ends[entries.min(self.entries()) as usize]
    }

    /// How many entries he has dealt with after `done` operations.
    pub fn entries_within(&self, done: u32) -> u32 {
        self.entry_ends[1..].partition_point(|&end| end <= done) as u32
    }

    pub(super) fn intervals_of(
        &self,
        side: Side,
        cell: Cell,
    ) -> impl Iterator<Item = &QueueInterval> {
        let first = self
            .by_cell
            .partition_point(|&interval| self.intervals[interval as usize].entry.cell < cell);
        let intervals =
            self.by_cell[first..].iter().map(|&interval| &self.intervals[interval as usize]);
        intervals
            .take_while(move |interval| interval.entry.cell == cell)
            .filter(move |interval| interval.entry.side == side)
    }

    /// The first operation of each turn, with its index.
    fn turn_starts(&self) -> impl DoubleEndedIterator<Item = (u32, Op)> {
        let start = |turn: &Turn| Op {
            entry: self.intervals[turn.interval as usize].entry,
            step: self.steps[turn.first_op as usize],
        };
        self.turns.iter().map(move |turn| (turn.first_op, start(turn)))
    }

    /// The minute of each turn that moves the maze's clock. With passes, only Joe's do.
    fn minutes(&self) -> impl Iterator<Item = (u32, Minute)> {
        let counts =
            |(_, op): &(u32, Op)| op.entry.side == Side::Joe || !self.algorithm.method.has_passes();
        self.turn_starts().filter(counts).map(|(index, op)| (index, op.minute()))
    }

    /// The number of operations after which `minute` is first complete.
    pub fn end_of_minute(&self, minute: Minute) -> u32 {
        let end = match minute {
            0 => self.turn_starts().find(|(_, op)| op.minute() > 0).map(|(index, _)| index),
            _ => self.minutes().find(|&(_, later)| later > minute).map(|(index, _)| index),
        };
        end.unwrap_or(self.ops())
    }

    /// The nearest number of operations above `done` at which the minute changes.
    pub fn next_minute(&self, done: u32) -> u32 {
        let minute = self.op(done).minute();
        let change = self.turn_starts().find(|&(index, op)| index > done && op.minute() != minute);
        change.map_or(self.ops(), |(index, _)| index)
    }

    /// The nearest number of operations below `done` at which the minute changes.
    pub fn previous_minute(&self, done: u32) -> u32 {
        let minute = self.op(done - 1).minute();
        let past = self.turn_starts().rev().skip_while(|&(index, _)| index >= done);
        past.take_while(|(_, op)| op.minute() == minute).last().map_or(0, |(index, _)| index)
    }
}
