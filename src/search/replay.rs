//! A search's queues and tables after some number of its operations.

use super::trace::QueueInterval;
use super::{Counters, Entry, Minute, NEVER, Op, Side, Step, Trace};
use crate::maze::Cell;

/// It only looks things up, so it costs nothing to make, and going back is as easy as going on.
#[derive(Clone, Copy, Debug)]
pub struct Replay<'a> {
    pub trace: &'a Trace,
    /// How many operations have been performed.
    pub done: u32,
}

impl<'a> Replay<'a> {
    /// The operation that was performed last.
    pub fn current(self) -> Option<Op> {
        self.done.checked_sub(1).map(|index| self.trace.op(index))
    }

    /// The operations so far on the entry in hand.
    pub fn turn(self) -> impl Iterator<Item = Op> + 'a {
        let first = self.done.checked_sub(1).map_or(0, |index| self.trace.turn_of(index).start);
        (first..self.done).map(|index| self.trace.op(index))
    }

    /// The minute of the entry in hand or, once that is dealt with, of the one that is taken next.
    pub fn minute(self) -> Minute {
        let next = (self.done < self.trace.ops())
            .then(|| self.trace.op(self.done))
            .filter(|op| op.step != Step::GiveUp);
        next.or(self.current()).map_or(0, |op| op.entry.minute)
    }

    /// The minute of the entry that joined a queue last.
    pub fn newest(self, side: Side) -> Option<Minute> {
        self.intervals()
            .iter()
            .rfind(|interval| interval.entry.side == side)
            .map(|interval| interval.entry.minute)
    }

    fn intervals(self) -> &'a [QueueInterval] {
        &self.trace.intervals
            [..self.trace.intervals.partition_point(|interval| interval.joined <= self.done)]
    }

    /// How many entries of `side` have joined a queue so far.
    pub fn joined(self, side: Side) -> usize {
        self.entries().filter(|entry| entry.side == side).count()
    }

    /// Every entry so far, in the order in which they joined.
    pub fn entries(self) -> impl Iterator<Item = Entry> + 'a {
        let was_queued = |interval: &&QueueInterval| interval.left > interval.joined;
        self.intervals().iter().filter(was_queued).map(|interval| interval.entry)
    }

    /// The entries that have been taken so far, in that order.
    pub fn taken(self) -> impl Iterator<Item = Entry> + 'a {
        let ops = (0..self.done).map(|index| self.trace.op(index));
        ops.filter(|op| op.step == Step::Take).map(|op| op.entry)
    }

    pub fn counters(self) -> Counters {
        self.trace.steps[..self.done as usize]
            .iter()
            .fold(Counters::default(), |counters, &step| counters.after(step))
    }

    /// What the table of `side` holds for `cell`.
    pub fn arrival(self, side: Side, cell: Cell) -> Minute {
        let marks =
            self.trace.intervals_of(side, cell).filter(|interval| interval.marked <= self.done);
        marks.map(|interval| interval.entry.minute).min().unwrap_or(NEVER)
    }

    pub fn is_waiting(self, side: Side, cell: Cell) -> bool {
        self.waiting_in(side, cell).is_some()
    }

    /// The entry for `cell` that has the least minute, of those that wait in the queue of `side`.
    pub fn waiting_in(self, side: Side, cell: Cell) -> Option<Entry> {
        let waits =
            |interval: &&QueueInterval| (interval.joined..interval.left).contains(&self.done);
        let entries =
            self.trace.intervals_of(side, cell).filter(waits).map(|interval| interval.entry);
        entries.min_by_key(|entry| entry.minute)
    }

    /// The entries that wait in any queue, oldest first.
    pub fn waiting(self) -> impl Iterator<Item = Entry> + 'a {
        self.waiting_and_copies().map(|(entry, _)| entry)
    }

    /// [`Self::waiting`], each with whether its cell had joined that queue before.
    pub fn waiting_and_copies(self) -> impl Iterator<Item = (Entry, bool)> + 'a {
        let waiting = self.intervals().iter().filter(move |interval| interval.left > self.done);
        waiting.map(|interval| (interval.entry, interval.is_copy))
    }
}
