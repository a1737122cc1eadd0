//! Stepping through a search one operation at a time, in either direction.

use super::{Algorithm, Entry, Extent, Method, Minute, NEVER, Op, PerSide, Recorder, Side, Step, Table};
use crate::maze::{Cell, Maze};
use std::collections::VecDeque;

/// How many operations of a search can be stepped through.
pub const MOST_OPS: usize = 1_000_000;

/// How much work a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    pub dequeues: u64,
    pub enqueues: u64,
}

impl Counters {
    /// The work that `algorithm` does on `maze` before it answers.
    pub fn of(algorithm: &Algorithm, maze: &Maze) -> Self {
        let mut counters = Self::default();
        algorithm.search(maze, &mut counters);
        counters
    }
}

impl Recorder for Counters {
    const EXTENT: Extent = Extent::UntilAnswer;

    fn op(&mut self, op: Op) {
        self.dequeues += u64::from(op.step == Step::Take);
        self.enqueues += u64::from(matches!(op.step, Step::Seed { .. } | Step::Add { .. }));
    }
}

#[derive(Default)]
struct Trace {
    ops: Vec<Op>,
    is_cut: bool,
    totals: Counters,
}

impl Recorder for Trace {
    const EXTENT: Extent = Extent::UntilAnswer;

    fn op(&mut self, op: Op) {
        self.totals.op(op);
        if self.ops.len() < MOST_OPS {
            self.ops.push(op);
        } else {
            self.is_cut = true;
        }
    }
}

/// The recorded operations of one search, and its queues and tables after some number of them.
pub struct Replay {
    pub algorithm: &'static Algorithm,

    trace: Trace,
    done: usize,
    counters: Counters,
    tables: PerSide<Table>,
    queues: PerSide<VecDeque<Entry>>,
    /// How many entries for each cell are in a queue.
    waiting: PerSide<Vec<u32>>,
}

impl Replay {
    /// Runs `algorithm` on `maze`, and stands before its first operation.
    pub fn new(algorithm: &'static Algorithm, maze: &Maze) -> Self {
        let mut trace = Trace::default();
        algorithm.search(maze, &mut trace);
        let mut tables = PerSide::from_fn(|_| Table::new(maze));
        algorithm.rules.split_fires(maze).1.into_iter().for_each(|idle| tables.fire.set(idle, 0));
        let waiting = PerSide::from_fn(|_| vec![0; maze.tiles().len()]);
        Self { algorithm, trace, done: 0, counters: Counters::default(), tables, queues: PerSide::default(), waiting }
    }

    /// The first [`MOST_OPS`] operations at most.
    pub fn ops(&self) -> &[Op] {
        &self.trace.ops
    }

    /// Whether the search went on beyond [`Self::ops`].
    pub fn is_cut(&self) -> bool {
        self.trace.is_cut
    }

    /// How many operations have been performed.
    pub fn done(&self) -> usize {
        self.done
    }

    /// The operation that was performed last.
    pub fn current(&self) -> Option<Op> {
        self.trace.ops[..self.done].last().copied()
    }

    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// The counters at the end of the search, however long it was.
    pub fn totals(&self) -> Counters {
        self.trace.totals
    }

    pub fn tables(&self) -> &PerSide<Table> {
        &self.tables
    }

    pub fn is_waiting(&self, side: Side, cell: Cell) -> bool {
        self.waiting[side][cell.index()] > 0
    }

    /// Each queue, oldest entry first, and the side that owns it if it is not shared.
    pub fn queues(&self) -> Vec<(Option<Side>, &VecDeque<Entry>)> {
        match self.algorithm.method {
            Method::Lockstep => Side::BOTH.map(|side| (Some(side), &self.queues[side])).to_vec(),
            _ => vec![(None, &self.queues.fire)],
        }
    }

    /// The maze minute that the current operation is working out.
    pub fn minute(&self) -> Minute {
        self.current().as_ref().map_or(0, minute_of)
    }

    /// Performs or undoes operations until `target` of them are done, or all there are.
    pub fn seek(&mut self, target: usize) {
        while self.done < target.min(self.trace.ops.len()) {
            self.perform(self.trace.ops[self.done]);
            self.done += 1;
        }
        while self.done > target {
            self.done -= 1;
            self.undo(self.trace.ops[self.done]);
        }
    }

    /// The number of operations after which `minute` is first complete. With passes, for Joe.
    pub fn end_of_minute(&self, minute: Minute) -> usize {
        let counts = |op: &Op| op.side == Side::Joe || !self.algorithm.method.has_passes();
        match minute {
            0 => self.ops().iter().position(|op| minute_of(op) > 0),
            _ => self.ops().iter().position(|op| counts(op) && minute_of(op) > minute),
        }
        .unwrap_or(self.ops().len())
    }

    /// The nearest place after or before this one at which the minute changes.
    pub fn minute_boundary(&self, forward: bool) -> usize {
        let (past, future) = self.ops().split_at(self.done);
        let same_minute = |a: &Op, b: &Op| minute_of(a) == minute_of(b);
        match forward {
            true => self.done + future.chunk_by(same_minute).next().map_or(0, <[Op]>::len),
            false => self.done - past.chunk_by(same_minute).next_back().map_or(0, <[Op]>::len),
        }
    }

    fn queue(&mut self, side: Side) -> &mut VecDeque<Entry> {
        &mut self.queues[if self.algorithm.method == Method::Lockstep { side } else { Side::Fire }]
    }

    fn perform(&mut self, op: Op) {
        let Entry { side, cell, minute } = entry_of(op);
        match op.step {
            Step::Seed { .. } | Step::Add { .. } => {
                self.queue(side).push_back(entry_of(op));
                self.waiting[side][cell.index()] += 1;
                self.counters.enqueues += 1;
                if minute == 0 || !self.algorithm.rules.marks_on_take {
                    self.tables[side].set(cell, minute);
                }
            }
            Step::Take => {
                if self.algorithm.rules.is_stack(side) {
                    self.queue(side).pop_back()
                } else {
                    self.queue(side).pop_front()
                };
                self.waiting[side][cell.index()] -= 1;
                self.counters.dequeues += 1;
            }
            Step::Mark { was } => self.tables[side].set(cell, was.min(minute)),
            Step::Drop if self.tables.fire.get(cell) <= minute => self.tables.joe.set(cell, NEVER),
            Step::Drop | Step::Refuse { .. } | Step::Leave | Step::GiveUp => {}
        }
    }

    fn undo(&mut self, op: Op) {
        let Entry { side, cell, minute } = entry_of(op);
        match op.step {
            Step::Seed { was } | Step::Add { was, .. } => {
                self.queue(side).pop_back();
                self.waiting[side][cell.index()] -= 1;
                self.counters.enqueues -= 1;
                self.tables[side].set(cell, was);
            }
            Step::Take => {
                if self.algorithm.rules.is_stack(side) {
                    self.queue(side).push_back(entry_of(op))
                } else {
                    self.queue(side).push_front(entry_of(op))
                };
                self.waiting[side][cell.index()] += 1;
                self.counters.dequeues -= 1;
            }
            Step::Mark { was } => self.tables[side].set(cell, was),
            Step::Drop => self.tables.joe.set(cell, minute),
            Step::Refuse { .. } | Step::Leave | Step::GiveUp => {}
        }
    }
}

/// The entry that `op` adds, or else the one that it works on.
fn entry_of(Op { side, cell, minute, step }: Op) -> Entry {
    match step {
        Step::Add { to, .. } => Entry { side, cell: to, minute: minute + 1 },
        _ => Entry { side, cell, minute },
    }
}

fn minute_of(op: &Op) -> Minute {
    op.minute + u32::from(!matches!(op.step, Step::Seed { .. } | Step::GiveUp))
}
