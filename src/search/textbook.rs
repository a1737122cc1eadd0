//! Breadth-first search, written to be read. Start here.
//!
//! A search keeps a queue of cells, each with the minute at which it is reached. It takes the oldest,
//! and adds each neighbour that is new, one minute later. So the cells leave the queue in the order
//! of their minutes, and the first exit that Joe takes is a nearest one.
//!
//! With no fire, and nobody watching, that is all there is to it:
//!
//! ```
//! # use firemaze::maze::{Maze, Tile};
//! # use std::collections::{HashSet, VecDeque};
//! fn minutes_to_escape(maze: &Maze) -> Option<u32> {
//!     let mut queue = VecDeque::from([(maze.start(), 0)]);
//!     let mut visited = HashSet::from([maze.start()]);
//!     while let Some((cell, minute)) = queue.pop_front() {
//!         for next in maze.neighbours(cell) {
//!             match maze.tile(next) {
//!                 Tile::Outside => return Some(minute + 1),
//!                 Tile::Floor if visited.insert(next) => queue.push_back((next, minute + 1)),
//!                 _ => {}
//!             }
//!         }
//!     }
//!     None
//! }
//! assert_eq!(minutes_to_escape(&"####\n#J..\n####".parse().unwrap()), Some(3));
//! ```
//!
//! Below, `visit` is the inside of that loop. It also minds the fire, and reports each step.
//! The four methods differ only in how the fire and Joe take turns. Wherever `faults` is read, a
//! classic mistake can be switched on: at a first reading, take them all to be off.

use super::{Entry, Faults, Listener, NEVER, Op, Parents, PerSide, Refusal, Side, Step, Table};
use crate::maze::{Cell, Direction, Maze, Tile};
use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Continue};

/// How the fire and Joe take turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Lockstep,
    OneQueue,
    TwoPass,
    PerFire,
}

/// Returns the minute at which each side first reaches each cell, and the cell that Joe came from.
///
/// `listener` hears every operation, and the first [`Step::Leave`] is the answer. The search goes on
/// until neither side can move, or until the listener breaks: that is what each `?` below passes on.
///
/// ```
/// # use firemaze::{maze::{Maze, Pos}, search::{Faults, Method, Op, textbook}};
/// # use std::ops::ControlFlow;
/// let maze: Maze = "####\nFJ..\n####".parse().unwrap();
/// let (reached, _) = textbook::search(&maze, Method::Lockstep, Faults::NONE, |_: Op| ControlFlow::Continue(()));
/// let exit = maze.cell(Pos::new(1, 3));
/// assert_eq!((reached.joe.get(exit), reached.fire.get(exit)), (2, 3));
/// ```
pub fn search(maze: &Maze, method: Method, faults: Faults, listener: impl Listener) -> (PerSide<Table>, Parents) {
    let (reached, parents) = (PerSide::from_fn(|_| Table::new(maze)), Parents::new(maze));
    let mut search = Search { maze, faults, listener, reached, parents };
    let _ = match method {
        Method::Lockstep => search.lockstep(),
        Method::OneQueue => search.one_queue(),
        Method::TwoPass => search.two_passes(usize::MAX),
        Method::PerFire => search.two_passes(1),
    };
    (search.reached, search.parents)
}

type Queue = VecDeque<Entry>;

struct Search<'a, L> {
    maze: &'a Maze,
    faults: Faults,
    listener: L,
    /// When each side first reaches each cell. A cell with a minute has been visited.
    reached: PerSide<Table>,
    /// Walking back along these from an exit gives Joe's route.
    parents: Parents,
}

impl<L: Listener> Search<'_, L> {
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

    /// The heart of the search: stops at a goal or an exit, and adds every neighbour that is new and safe.
    #[inline(always)]
    fn visit(&mut self, entry: Entry, queue: &mut Queue) -> ControlFlow<()> {
        if entry.side == Side::Joe && self.maze.tile(entry.cell) == Tile::Goal {
            return self.report(entry, Step::Leave { extra: 0 });
        } else if entry.side == Side::Joe && self.maze.way_out(entry.cell).is_some() && self.is_exit(entry.cell) {
            self.report(entry, Step::Leave { extra: u8::from(!self.faults.step_out_is_free) })?;
        }
        for (to, cell) in Direction::ALL.into_iter().zip(self.maze.neighbours(entry.cell)) {
            let next = Entry { cell, minute: entry.minute + 1, ..entry };
            if self.maze.tile(next.cell) == Tile::Outside || self.listener.skips(to, next) {
                continue;
            }
            if let Some(why) = self.refusal(entry.cell, next) {
                self.report(entry, Step::Refuse { to, why })?;
                continue;
            }
            // Marking it now keeps it from being added again while it waits.
            let is_marked = !self.faults.marks_on_take;
            if is_marked {
                self.mark(next);
            }
            // Of the copies that an unmarked cell gets, the first is the one that is taken first.
            if next.side == Side::Joe && (is_marked || self.parents.of(self.maze, next.cell).is_none()) {
                self.parents.set(next.cell, to);
            }
            queue.push_back(next);
            self.report(entry, Step::Add { to, is_marked })?;
        }
        Continue(())
    }

    /// Why `side` may not enter `cell` at `minute`, if there is a reason.
    #[inline(always)]
    fn refusal(&self, from: Cell, next @ Entry { side, cell, minute }: Entry) -> Option<Refusal> {
        let (is_wall, is_goal) = (self.maze.tile(cell) == Tile::Wall, self.maze.tile(cell) == Tile::Goal);
        match side {
            Side::Fire if is_wall && !self.faults.fire_passes_walls => Some(Refusal::Wall),
            Side::Fire if is_goal && !self.faults.fire_enters_goal => Some(Refusal::Goal),
            // With a search for each fire, a later one may still get there sooner.
            Side::Fire if self.reached.fire.get(cell) <= minute => Some(Refusal::Seen),
            Side::Joe if is_wall && !self.faults.joe_passes_walls => Some(Refusal::Wall),
            Side::Joe if self.reached.joe.get(cell) != NEVER => Some(Refusal::Seen),
            Side::Joe if self.is_burning(self.listener.as_tested(from, next)) => Some(Refusal::Fire),
            _ => None,
        }
    }

    /// The fire wins ties: Joe may not enter a cell in the minute it ignites.
    fn is_burning(&self, Entry { cell, minute, .. }: Entry) -> bool {
        match self.reached.fire.get(cell) {
            NEVER => self.faults.unreached_is_burnt,
            burns if self.faults.tie_is_safe => burns < minute,
            burns => burns <= minute,
        }
    }

    /// Whether Joe leaves the maze from `cell`, which is on the border.
    #[cold]
    fn is_exit(&self, cell: Cell) -> bool {
        let [_, right, below, _] = self.maze.neighbours(cell).map(|next| self.maze.tile(next) == Tile::Outside);
        let is_missed =
            self.faults.two_sides_only && !right && !below || self.faults.start_is_no_exit && cell == self.maze.start();
        !self.maze.has_goal() && !is_missed
    }

    /// Takes the oldest entry. Only that makes the search breadth-first: the newest makes it depth-first.
    #[inline(always)]
    fn take(&mut self, queue: &mut Queue) -> ControlFlow<(), Entry> {
        let is_stack = self.faults.takes_newest && queue[0].side == Side::Joe;
        let entry = if is_stack { queue.pop_back() } else { queue.pop_front() }.expect("the queue is not empty");
        self.report(entry, Step::Take)?;
        if self.faults.marks_on_take {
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
    fn seed(&mut self, side: Side, cells: &[Cell]) -> ControlFlow<(), Queue> {
        let start = |&cell| Entry { side, cell, minute: self.listener.start_minute(cell) };
        let queue: Queue = cells.iter().map(start).collect();
        for &entry in &queue {
            self.mark(entry);
            self.report(entry, Step::Seed)?;
        }
        Continue(queue)
    }

    /// A whole search from one queue.
    fn drain(&mut self, mut queue: Queue) -> ControlFlow<()> {
        while !queue.is_empty() {
            let entry = self.take(&mut queue)?;
            self.visit(entry, &mut queue)?;
        }
        Continue(())
    }

    /// Fills the fire's table, from `fires_at_once` fires at a time. Then Joe moves against it.
    fn two_passes(&mut self, fires_at_once: usize) -> ControlFlow<()> {
        for fires in self.spreading_fires()?.chunks(fires_at_once) {
            let queue = self.seed(Side::Fire, fires)?;
            self.drain(queue)?;
        }
        let queue = self.seed(Side::Joe, &[self.maze.start()])?;
        self.drain(queue)?;
        self.give_up()
    }

    /// Both sides share a queue. Joe is ahead in it, so his entries can burn while they wait.
    fn one_queue(&mut self) -> ControlFlow<()> {
        let mut starts = [(Side::Joe, vec![self.maze.start()]), (Side::Fire, self.spreading_fires()?)];
        if self.faults.fires_first {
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

    /// Every fire, unless a fault leaves some idle. Those are marked, and only block the way.
    fn spreading_fires(&mut self) -> ControlFlow<(), Vec<Cell>> {
        let fires: Vec<Cell> = self.maze.fires().collect();
        let (spreading, idle) = self.faults.spreading.split(&fires);
        for &cell in idle {
            let entry = Entry { side: Side::Fire, cell, minute: 0 };
            self.mark(entry);
            self.report(entry, Step::Idle)?;
        }
        Continue(spreading.to_vec())
    }

    fn give_up(&mut self) -> ControlFlow<()> {
        let minute = self.reached.joe.latest() + 1;
        self.report(Entry { side: Side::Joe, cell: self.maze.start(), minute }, Step::GiveUp)
    }

    fn report(&mut self, entry: Entry, step: Step) -> ControlFlow<()> {
        self.listener.hear(Op { entry, step })
    }
}
