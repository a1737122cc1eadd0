//! Breadth-first search, written to be read. Start here.
//!
//! A search keeps a queue of cells, each with the minute at which it is reached. It takes the
//! oldest, and adds each neighbour that is new, one minute later. So the cells leave the queue in
//! the order of their minutes, and the first exit that Joe takes is a nearest one.
//!
//! That is `visit`, and the loop around it is `drain`. With no fire they are the whole search. With
//! fire, a [`Method`] orders its turns and Joe's.
//!
//! The search asks its [`Rules`] for each decision, so that the same code can show what other
//! answers do. It also reports each step, so that the player can show it. Whoever listens may end
//! the search, and that is all that a `?` below passes on.

use super::{Entry, Minute, NEVER, Op, Parents, PerSide, Refusal, Side, Step, Table};
use crate::maze::{Cell, Direction, Maze, Tile};
use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Continue};

type Queue = VecDeque<Entry>;

pub(super) struct Search<'a, R, L> {
    pub maze: &'a Maze,
    rules: R,
    listener: L,
    /// When each side first reaches each cell. A cell with a minute has been visited.
    reached: PerSide<Table>,
    /// Walking back along these from an exit gives Joe's route.
    parents: Parents,
}

impl<R: Rules, L: FnMut(Op) -> ControlFlow<()>> Search<'_, R, L> {
    /// A whole search from one queue.
    fn drain(&mut self, mut queue: Queue) -> ControlFlow<()> {
        while !queue.is_empty() {
            let entry = self.take(&mut queue)?;
            self.visit(entry, &mut queue)?;
        }
        Continue(())
    }

    /// The heart of the search: is this the end, and which neighbours are new?
    fn visit(&mut self, entry: Entry, queue: &mut Queue) -> ControlFlow<()> {
        if entry.side == Side::Joe {
            self.test_for_end(entry)?;
        }
        for (to, cell) in Direction::ALL.into_iter().zip(self.maze.neighbours(entry.cell)) {
            self.try_step(entry, to, cell, queue)?;
        }
        Continue(())
    }

    /// Reports a goal or an exit. The first is the answer, and a listener that wants no more ends
    /// the search there.
    pub(super) fn test_for_end(&mut self, entry: Entry) -> ControlFlow<()> {
        if self.maze.tile(entry.cell) == Tile::Goal {
            self.report(entry, Step::Leave { extra: 0 })?;
        } else if let Some(extra) = self.rules.minutes_to_step_out(self.maze, entry.cell) {
            self.report(entry, Step::Leave { extra })?;
        }
        Continue(())
    }

    /// Adds `cell`, the neighbour in the direction `to`, if it is new and safe.
    #[inline]
    pub(super) fn try_step(
        &mut self,
        from: Entry,
        to: Direction,
        cell: Cell,
        queue: &mut Queue,
    ) -> ControlFlow<()> {
        if self.maze.tile(cell) == Tile::Outside || !self.rules.tries(from, to) {
            return Continue(());
        }
        let next = Entry { side: from.side, cell, minute: from.minute + 1 };
        let step = match self.refusal(from.cell, next) {
            Some(why) => Step::Refuse { to, why },
            None => self.add(next, to, queue),
        };
        self.report(from, step)
    }

    /// Why the step to `next` is not made, if there is a reason.
    fn refusal(&self, from: Cell, next: Entry) -> Option<Refusal> {
        let tile = self.maze.tile(next.cell);
        if !self.rules.may_enter(next.side, tile) {
            return Some(if tile == Tile::Goal { Refusal::Goal } else { Refusal::Wall });
        }
        match next.side {
            // With a search for each fire, a later one may still get there sooner.
            Side::Fire if self.reached.fire.get(next.cell) <= next.minute => Some(Refusal::Seen),
            Side::Joe if self.reached.joe.get(next.cell) != NEVER => Some(Refusal::Seen),
            Side::Joe if self.rules.is_burning(&self.reached.fire, from, next) => {
                Some(Refusal::Fire)
            }
            _ => None,
        }
    }

    /// Puts `next`, which a step in the direction `to` reaches, at the back of the queue.
    fn add(&mut self, next: Entry, to: Direction, queue: &mut Queue) -> Step {
        let is_marked = self.rules.marks_when_added();
        if is_marked {
            self.mark(next);
        }
        // An unmarked cell can be added again, and keeps its first parent.
        if next.side == Side::Joe && (is_marked || self.parents.of(self.maze, next.cell).is_none())
        {
            self.parents.set(next.cell, to);
        }
        queue.push_back(next);
        Step::Add { to, is_marked }
    }

    fn take(&mut self, queue: &mut Queue) -> ControlFlow<(), Entry> {
        let entry = if self.rules.takes_oldest(queue[0].side) {
            queue.pop_front()
        } else {
            queue.pop_back()
        };
        let entry = entry.expect("the queue is not empty");
        self.report(entry, Step::Take)?;
        if !self.rules.marks_when_added() {
            self.mark(entry);
            self.report(entry, Step::Mark)?;
        }
        Continue(entry)
    }

    fn mark(&mut self, Entry { side, cell, minute }: Entry) {
        let earlier = self.reached[side].get(cell);
        self.reached[side].set(cell, minute.min(earlier));
    }

    /// A queue that starts with `cells`, all at minute 0.
    pub(super) fn seed(&mut self, side: Side, cells: &[Cell]) -> ControlFlow<(), Queue> {
        let start = |&cell| Entry { side, cell, minute: self.rules.start_minute(cell) };
        let queue: Queue = cells.iter().map(start).collect();
        for &entry in &queue {
            self.mark(entry);
            self.report(entry, Step::Seed)?;
        }
        Continue(queue)
    }

    /// Each minute the fire's whole frontier moves, then Joe's.
    fn lockstep(&mut self) -> ControlFlow<()> {
        let fires = self.spreading_fires()?;
        let mut fire = self.seed(Side::Fire, &fires)?;
        let mut joe = self.seed(Side::Joe, &[self.maze.start()])?;
        while !joe.is_empty() {
            // What a queue holds now is one minute's frontier. What joins it is the next one's.
            for queue in [&mut fire, &mut joe] {
                for _ in 0..queue.len() {
                    let entry = self.take(queue)?;
                    self.visit(entry, queue)?;
                }
            }
        }
        self.give_up()?;
        // The fire burns on without him.
        self.drain(fire)
    }

    /// The first of two passes: it fills the fire's table, from so many fires at a time.
    fn time_the_fire(&mut self, fires_at_once: usize) -> ControlFlow<()> {
        for fires in self.spreading_fires()?.chunks(fires_at_once) {
            let queue = self.seed(Side::Fire, fires)?;
            self.drain(queue)?;
        }
        Continue(())
    }

    /// Joe moves against the fire's finished table.
    fn two_passes(&mut self, method: Method) -> ControlFlow<()> {
        self.time_the_fire(if method == Method::PerFire { 1 } else { usize::MAX })?;
        if method == Method::DepthFirst {
            self.depth_first()?;
        } else {
            let queue = self.seed(Side::Joe, &[self.maze.start()])?;
            self.drain(queue)?;
        }
        self.give_up()
    }

    /// Both sides share a queue. The fires are ahead in it, so they move first in every minute.
    fn fires_first(&mut self) -> ControlFlow<()> {
        let fires = self.spreading_fires()?;
        let mut queue = self.seed(Side::Fire, &fires)?;
        queue.extend(self.seed(Side::Joe, &[self.maze.start()])?);
        self.drain(queue)?;
        self.give_up()
    }

    /// Both sides share a queue. Joe is ahead in it, so his entries can burn while they wait.
    fn one_queue(&mut self) -> ControlFlow<()> {
        let mut starts =
            [(Side::Joe, vec![self.maze.start()]), (Side::Fire, self.spreading_fires()?)];
        if !self.rules.is_joe_first_in_line() {
            starts.reverse();
        }
        let mut queue = Queue::new();
        for (side, cells) in starts {
            queue.extend(self.seed(side, &cells)?);
        }
        while !queue.is_empty() {
            let entry = self.take(&mut queue)?;
            let burns = self.reached.fire.get(entry.cell);
            if entry.side == Side::Fire || burns == NEVER {
                self.visit(entry, &mut queue)?;
                continue;
            }
            if burns <= entry.minute {
                // He was never really there.
                self.reached.joe.set(entry.cell, NEVER);
            }
            self.report(entry, Step::Drop)?;
        }
        self.give_up()
    }

    /// The fires that spread. Any other is marked, and only blocks the way.
    fn spreading_fires(&mut self) -> ControlFlow<(), Vec<Cell>> {
        let fires: Vec<Cell> = self.maze.fires().collect();
        let mut spreading = Vec::new();
        for (at, &cell) in fires.iter().enumerate() {
            if self.rules.spreads(&fires, at) {
                spreading.push(cell);
            } else {
                let entry = Entry { side: Side::Fire, cell, minute: 0 };
                self.mark(entry);
                self.report(entry, Step::Idle)?;
            }
        }
        Continue(spreading)
    }

    fn give_up(&mut self) -> ControlFlow<()> {
        let minute = self.reached.joe.latest() + 1;
        self.report(Entry { side: Side::Joe, cell: self.maze.start(), minute }, Step::GiveUp)
    }

    pub(super) fn report(&mut self, entry: Entry, step: Step) -> ControlFlow<()> {
        (self.listener)(Op { entry, step })
    }
}

/// How the fire and Joe take turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Lockstep,
    FiresFirst,
    OneQueue,
    TwoPass,
    PerFire,
    /// As [`Self::TwoPass`], but Joe's pass is no breadth-first search.
    DepthFirst,
}

impl Method {
    /// Whether the fire's table is finished before Joe takes a step.
    pub fn has_passes(self) -> bool {
        !matches!(self, Self::Lockstep | Self::FiresFirst | Self::OneQueue)
    }
}

/// Returns the minute at which each side first reaches each cell, and the cell that Joe came from.
///
/// `listener` hears every operation, and the first [`Step::Leave`] is the answer. The search goes
/// on until neither side can move, or until the listener breaks.
///
/// ```
/// # use firemaze::maze::{Maze, Pos};
/// # use firemaze::search::textbook::{Method, TrueRules, search};
/// # use std::ops::ControlFlow;
/// let maze: Maze = "####\nFJ..\n####".parse().unwrap();
/// let (reached, _) = search(&maze, Method::Lockstep, TrueRules, |_| ControlFlow::Continue(()));
/// let exit = maze.cell(Pos::new(1, 3));
/// assert_eq!((reached.joe.get(exit), reached.fire.get(exit)), (2, 3));
/// ```
pub fn search(
    maze: &Maze,
    method: Method,
    rules: impl Rules,
    listener: impl FnMut(Op) -> ControlFlow<()>,
) -> (PerSide<Table>, Parents) {
    let reached = PerSide::from_fn(|_| Table::new(maze));
    let mut search = Search { maze, rules, listener, reached, parents: Parents::new(maze) };
    // The tables hold what was found, whether or not the listener cut the search short.
    let _ = match method {
        Method::Lockstep => search.lockstep(),
        Method::FiresFirst => search.fires_first(),
        Method::OneQueue => search.one_queue(),
        Method::TwoPass | Method::PerFire | Method::DepthFirst => search.two_passes(method),
    };
    (search.reached, search.parents)
}

/// The decisions of a search. The answers that are given here are the true ones.
pub trait Rules {
    /// Whether Joe's step to `next` meets the fire. The fire wins ties.
    fn is_burning(&self, fire: &Table, _from: Cell, next: Entry) -> bool {
        fire.get(next.cell) <= next.minute
    }

    fn may_enter(&self, side: Side, tile: Tile) -> bool {
        match tile {
            Tile::Wall => false,
            Tile::Goal => side == Side::Joe,
            _ => true,
        }
    }

    /// How long it takes to leave the maze from `cell`, if that is an exit.
    fn minutes_to_step_out(&self, maze: &Maze, cell: Cell) -> Option<u8> {
        maze.is_exit(cell).then_some(1)
    }

    /// Whether this one of the maze's fires spreads.
    fn spreads(&self, _fires: &[Cell], _at: usize) -> bool {
        true
    }

    fn start_minute(&self, _cell: Cell) -> Minute {
        0
    }

    /// Whether the neighbour in this direction is looked at.
    fn tries(&self, _from: Entry, _to: Direction) -> bool {
        true
    }

    /// Only this makes the search breadth-first.
    fn takes_oldest(&self, _side: Side) -> bool {
        true
    }

    /// Marking a cell as it joins the queue keeps it from being added again while it waits.
    fn marks_when_added(&self) -> bool {
        true
    }

    /// In a queue that both sides share.
    fn is_joe_first_in_line(&self) -> bool {
        true
    }
}

pub struct TrueRules;

impl Rules for TrueRules {}
