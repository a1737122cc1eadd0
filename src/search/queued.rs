//! The algorithms that work from a plain queue and tables of minutes, as textbooks write them.

use super::{Extent, Minute, NEVER, Op, Outcome, PerSide, Recorder, Refusal, Rules, Side, Step, Table};
use crate::maze::{Cell, Maze, Tile};
use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};

/// What waits in a queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub side: Side,
    pub cell: Cell,
    pub minute: Minute,
}

pub(super) struct Search<'a, R> {
    maze: &'a Maze,
    rules: &'a Rules,
    recorder: &'a mut R,
    queue: VecDeque<Entry>,
    enqueues: u64,
    most_enqueues: u64,
    pub tables: PerSide<Table>,
    pub outcome: Outcome,
}

impl<'a, R: Recorder> Search<'a, R> {
    pub fn new(maze: &'a Maze, rules: &'a Rules, recorder: &'a mut R, most_enqueues: u64) -> Self {
        let tables = PerSide::from_fn(|_| Table::new(maze));
        Self {
            maze,
            rules,
            recorder,
            queue: VecDeque::new(),
            enqueues: 0,
            most_enqueues,
            tables,
            outcome: Outcome::Trapped,
        }
    }

    /// Both sides share the queue, so Joe's entries can burn while they wait.
    pub fn one_queue(&mut self) -> ControlFlow<()> {
        let (fires, joe) = (self.light_fires(), [self.maze.cell(self.maze.joe())]);
        let mut order = [(Side::Joe, &joe[..]), (Side::Fire, &fires[..])];
        if self.rules.fires_first {
            order.reverse();
        }
        order.into_iter().for_each(|(side, cells)| self.seed(side, cells));
        self.drain(true)?;
        self.give_up()
    }

    /// Fills the fire's table, from all fires at once or from each in turn. Then Joe moves.
    pub fn two_passes(&mut self, fire_by_fire: bool) -> ControlFlow<()> {
        let fires = self.light_fires();
        for sources in fires.chunks(if fire_by_fire { 1 } else { usize::MAX }) {
            self.seed(Side::Fire, sources);
            self.drain(false)?;
        }
        self.seed(Side::Joe, &[self.maze.cell(self.maze.joe())]);
        self.drain(false)?;
        self.give_up()
    }

    /// Enters the fires that only block the way in the table, and returns the others.
    fn light_fires(&mut self) -> Vec<Cell> {
        let (spreading, idle) = self.rules.split_fires(self.maze);
        idle.into_iter().for_each(|cell| self.tables.fire.set(cell, 0));
        spreading
    }

    fn report(&mut self, Entry { side, cell, minute }: Entry, step: Step) {
        self.recorder.op(Op { side, cell, minute, step });
    }

    fn enqueue(&mut self, entry: Entry) {
        self.queue.push_back(entry);
        self.enqueues += 1;
    }

    fn seed(&mut self, side: Side, cells: &[Cell]) {
        for &cell in cells {
            let entry = Entry { side, cell, minute: 0 };
            self.report(entry, Step::Seed { was: self.tables[side].get(cell) });
            self.tables[side].set(cell, 0);
            self.enqueue(entry);
        }
    }

    fn give_up(&mut self) -> ControlFlow<()> {
        if self.outcome == Outcome::Trapped {
            let minute = self.tables.joe.latest() + 1;
            self.report(Entry { side: Side::Joe, cell: self.maze.cell(self.maze.joe()), minute }, Step::GiveUp);
        }
        Continue(())
    }

    fn take(&mut self) -> Option<Entry> {
        if self.rules.is_stack(self.queue.back()?.side) { self.queue.pop_back() } else { self.queue.pop_front() }
    }

    /// Works until the queue is empty. Breaks if the whole search is over.
    fn drain(&mut self, drops_burnt: bool) -> ControlFlow<()> {
        while let Some(entry @ Entry { side, cell, minute }) = self.take() {
            self.report(entry, Step::Take);
            if self.rules.marks_on_take {
                let was = self.tables[side].get(cell);
                self.tables[side].set(cell, was.min(minute));
                self.report(entry, Step::Mark { was });
            }
            if side == Side::Joe && drops_burnt && self.tables.fire.get(cell) != NEVER {
                self.report(entry, Step::Drop);
                if self.tables.fire.get(cell) <= minute {
                    // He was never really there, so it is no part of the run.
                    self.tables.joe.set(cell, NEVER);
                }
                continue;
            }
            if side == Side::Joe && self.outcome == Outcome::Trapped && self.rules.is_exit(self.maze, cell) {
                self.report(entry, Step::Leave);
                self.outcome = Outcome::Escaped { minutes: minute + self.rules.step_out, exit: cell };
                if R::EXTENT != Extent::Exhaustive {
                    return Break(());
                }
            }
            for to in self.maze.neighbours(cell) {
                self.look(entry, to);
            }
            if self.enqueues >= self.most_enqueues {
                if self.outcome == Outcome::Trapped {
                    self.outcome = Outcome::Stopped { enqueues: self.enqueues };
                }
                return Break(());
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn look(&mut self, from: Entry, to: Cell) {
        let (side, minute) = (from.side, from.minute + 1);
        let was = self.tables[side].get(to);
        let why = match (self.maze.tile(to), side) {
            (Tile::Outside, _) => return,
            (Tile::Wall, _) if side == Side::Joe || !self.rules.fire_passes_walls => Refusal::Wall,
            (_, Side::Fire) if was <= minute => Refusal::Seen,
            (_, Side::Joe) if was != NEVER => Refusal::Seen,
            (_, Side::Joe) if self.is_unsafe(to, minute) => Refusal::Fire,
            _ => {
                self.report(from, Step::Add { to, was });
                if !self.rules.marks_on_take {
                    self.tables[side].set(to, minute);
                }
                return self.enqueue(Entry { side, cell: to, minute });
            }
        };
        self.report(from, Step::Refuse { to, why });
    }

    fn is_unsafe(&self, cell: Cell, arrival: Minute) -> bool {
        match self.tables.fire.get(cell) {
            NEVER => self.rules.unreached_is_burnt,
            burns => burns < arrival || burns == arrival && !self.rules.tie_is_safe,
        }
    }
}
