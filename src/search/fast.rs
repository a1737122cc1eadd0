//! The lockstep search of `textbook`, tuned. A property test holds the two equal.

use super::{Minute, Outcome, PerSide, Side};
use crate::maze::{Cell, Direction, Maze, Tile};

// The bits of a cell on the board.
const OPEN_TO_FIRE: u8 = 1;
const OPEN_TO_JOE: u8 = 2;
const OPEN: u8 = OPEN_TO_FIRE | OPEN_TO_JOE;
const WALL: u8 = 4;
/// A step onto it ends the run: it is a goal or, in a maze with none, outside.
const FINISH: u8 = 8;
/// A goal that Joe has yet to enter. `OPEN_TO_JOE` would not do: a fire beside the goal may clear
/// that bit, although it cannot enter.
const GOAL_TO_REACH: u8 = 16;
const LIT: u8 = 0;

/// From this many cells on, a frontier can be regular enough for the branch predictor.
const WIDE: usize = 16;
/// How many cells Joe's surroundings reach in each direction.
const NEARBY: usize = 24;
/// How many slots the queue keeps spare, so that it is seldom compacted.
const SPARE_SLOTS: usize = 8192;

/// Watches a search. The search is generic over it, so a method left empty costs nothing.
pub trait Observer {
    /// Whether both sides go on until neither can move. If not, only Joe's cells are faithful, and
    /// only up to the answer.
    const TO_THE_END: bool;

    /// Whether Joe goes on from a goal. If not, a cell behind one gets the length of the way round.
    const PASSES_GOALS: bool = true;

    /// Called with each new frontier, in queue order.
    fn frontier(&mut self, _side: Side, _minute: Minute, _cells: &[Cell]) {}

    /// Called as Joe adds `cell`, which he enters by `step`.
    fn joe_enters(&mut self, _cell: Cell, _step: Direction) {}

    /// Asked once a minute. What a cancelled search returns means nothing.
    fn is_cancelled(&self) -> bool {
        false
    }
}

/// Watches nothing: the fastest way to the answer.
impl Observer for () {
    const TO_THE_END: bool = false;
}

/// The lockstep search. It keeps its buffers, so one value serves many mazes without allocating.
///
/// ```
/// # use firemaze::{maze::Maze, search::Lockstep};
/// let maze: Maze = "####\nFJ..\n####".parse().unwrap();
/// assert_eq!(Lockstep::default().answer(&maze), Some(3));
/// ```
#[derive(Default)]
pub struct Lockstep {
    board: Vec<u8>,
    /// The fire's frontier, then Joe's, with the next minute's being added behind them.
    queue: Vec<Cell>,
}

impl Lockstep {
    /// The earliest minute at which Joe is outside the maze, or on a goal if it has one. `None` if
    /// never.
    ///
    /// Stepping off the edge takes a minute. The fire wins ties: Joe never enters a cell in the
    /// minute it ignites.
    pub fn answer(&mut self, maze: &Maze) -> Option<Minute> {
        self.outcome(maze).minutes()
    }

    /// [`Self::answer`], with the exit.
    pub fn outcome(&mut self, maze: &Maze) -> Outcome {
        // In most small mazes Joe starts at an exit, and setting the board would be all the work.
        let start = maze.start();
        if maze.way_out(start).is_some() && maze.has_exits() {
            Outcome::Escaped { minutes: 1, exit: start }
        } else if self.is_trapped_nearby(maze) {
            Outcome::Trapped
        } else {
            self.search(maze, &mut ())
        }
    }

    /// Whether Joe cannot even leave his surroundings. Fires further off could only make that
    /// worse, so a large maze that is full of them need not be searched.
    fn is_trapped_nearby(&mut self, maze: &Maze) -> bool {
        let is_large = maze.size().cells() > (4 * NEARBY).pow(2);
        if !is_large || !maze.has_exits() {
            return false;
        }
        self.search(&maze.around_joe(NEARBY), &mut ()) == Outcome::Trapped
    }

    /// Searches `maze` and reports to `observer`.
    pub(super) fn search<O: Observer>(&mut self, maze: &Maze, observer: &mut O) -> Outcome {
        self.set_board(maze, LIT);
        self.race(maze, observer)
    }

    /// Searches `maze` as if its fires were floor.
    pub(super) fn search_without_fire<O: Observer>(
        &mut self,
        maze: &Maze,
        observer: &mut O,
    ) -> Outcome {
        self.set_board(maze, OPEN);
        self.race(maze, observer)
    }

    fn set_board(&mut self, maze: &Maze, fire: u8) {
        let outside = if maze.has_exits() { FINISH } else { WALL };
        self.board.clear();
        // Arithmetic, unlike a `match`, becomes vector instructions.
        self.board.extend(maze.tiles().iter().map(|&tile| {
            let bits_if = |kind: Tile, bits: u8| u8::from(tile == kind) * bits;
            bits_if(Tile::Floor, OPEN)
                | bits_if(Tile::Wall, WALL)
                | bits_if(Tile::Fire, fire)
                | bits_if(Tile::Goal, FINISH | GOAL_TO_REACH)
                | bits_if(Tile::Outside, outside)
        }));
    }

    fn race<O: Observer>(&mut self, maze: &Maze, observer: &mut O) -> Outcome {
        let start = maze.start();
        self.queue.clear();
        self.queue.extend(memchr::memchr_iter(LIT, &self.board).map(Cell::from_index));
        let fires = self.queue.len();
        self.queue.push(start);
        self.board[start.index()] &= !claim::<O>(Side::Joe);
        observer.frontier(Side::Fire, 0, &self.queue[..fires]);
        observer.frontier(Side::Joe, 0, &[start]);
        let mut progress = Progress {
            head: 0,
            sizes: PerSide { fire: fires, joe: 1 },
            shapes: PerSide::default(),
            minute: 0,
            outcome: Outcome::Trapped,
        };
        while !progress.is_over(observer) {
            self.queue.copy_within(progress.head..progress.tail(), 0);
            progress.head = 0;
            let slots = progress.slots_needed().min(2 * self.board.len())
                + SPARE_SLOTS.min(self.board.len());
            if self.queue.len() < slots {
                self.queue.resize(slots, Cell::default());
            }
            progress = run(maze, &mut self.board, &mut self.queue, observer, progress);
        }
        progress.outcome
    }
}

/// Where a search stands between two minutes.
#[derive(Clone, Copy)]
struct Progress {
    /// Where in the queue the frontiers start.
    head: usize,
    sizes: PerSide<usize>,
    shapes: PerSide<Shape>,
    minute: Minute,
    outcome: Outcome,
}

/// What is known of a wide frontier. One that grows by the same amount each minute is crossing open
/// floor, where the processor foresees every branch. Any other is faster with no branches at all.
#[derive(Clone, Copy, Default)]
struct Shape {
    growth: usize,
    is_steady: bool,
}

impl Progress {
    fn tail(&self) -> usize {
        self.head + self.sizes.fire + self.sizes.joe
    }

    /// How long the queue must be for one more minute: no cell has more than four neighbours.
    fn slots_needed(&self) -> usize {
        self.tail() + 4 * (self.sizes.fire + self.sizes.joe)
    }

    fn is_over<O: Observer>(&self, observer: &O) -> bool {
        if O::TO_THE_END {
            self.sizes.fire + self.sizes.joe == 0 || observer.is_cancelled()
        } else {
            self.sizes.joe == 0 || self.outcome != Outcome::Trapped
        }
    }
}

/// Plays at least one minute, and more until the search is over or the queue needs room.
#[inline(never)]
fn run<O: Observer>(
    maze: &Maze,
    board: &mut [u8],
    queue: &mut [Cell],
    observer: &mut O,
    progress: Progress,
) -> Progress {
    let mut race = Race { maze, board, queue, observer, tail: progress.tail(), now: progress };
    loop {
        race.advance(Side::Fire);
        race.advance(Side::Joe);
        race.now.minute += 1;
        if race.now.is_over(race.observer) || race.now.slots_needed() > race.queue.len() {
            return race.now;
        }
    }
}

/// The bits that `side` clears on a cell that it reaches.
///
/// For the answer alone Joe closes his cells to the fire too. Through them it could only follow
/// him, and would always arrive behind him.
const fn claim<O: Observer>(side: Side) -> u8 {
    match side {
        Side::Joe if O::TO_THE_END => OPEN_TO_JOE | GOAL_TO_REACH,
        _ => OPEN,
    }
}

/// A search in progress. Its methods are always inlined, which makes `side` a constant in each.
struct Race<'a, O> {
    maze: &'a Maze,
    board: &'a mut [u8],
    queue: &'a mut [Cell],
    observer: &'a mut O,
    tail: usize,
    now: Progress,
}

impl<O: Observer> Race<'_, O> {
    /// Takes the frontier of `side` from the head of the queue, and adds its next one at the tail.
    #[inline(always)]
    fn advance(&mut self, side: Side) {
        let (size, first_new) = (self.now.sizes[side], self.tail);
        if size == 0 {
            return;
        } else if size == 1 {
            // One or two cells are most often the ends of a straight corridor. A constant size
            // needs no loop.
            self.spread::<false>(side, 1);
        } else if size == 2 {
            self.spread::<false>(side, 2);
        } else if size < WIDE {
            self.spread::<true>(side, size);
        } else {
            let shape = self.now.shapes[side];
            if shape.is_steady {
                self.spread::<false>(side, size);
            } else {
                self.spread::<true>(side, size);
            }
            let growth = (self.tail - first_new).wrapping_sub(size);
            self.now.shapes[side] = Shape { growth, is_steady: growth == shape.growth };
        }
        self.now.head += size;
        self.now.sizes[side] = self.tail - first_new;
        self.observer.frontier(side, self.now.minute + 1, &self.queue[first_new..self.tail]);
    }

    #[inline(always)]
    fn spread<const BRANCHLESS: bool>(&mut self, side: Side, size: usize) {
        let open_to_side =
            if side == Side::Fire { OPEN_TO_FIRE } else { OPEN_TO_JOE | GOAL_TO_REACH };
        let Progress { head, minute, .. } = self.now;
        let stride = self.maze.stride();
        let offsets = [0, stride + 1, 2 * stride, stride - 1];
        let (taken, free) = self.queue.split_at_mut(self.tail);
        let mut added = 0;
        for &cell in &taken[head..][..size] {
            // One slice from the cell above to the cell below needs one bounds check, not four.
            let above = cell.index() - stride;
            let around = &mut self.board[above..][..2 * stride + 1];
            // Not `map`, which is inlined only if it lands in the same codegen unit.
            let states =
                [around[offsets[0]], around[offsets[1]], around[offsets[2]], around[offsets[3]]];
            if side == Side::Joe && !O::PASSES_GOALS && around[stride] & FINISH != 0 {
                continue;
            }
            let can_finish = (states[0] | states[1] | states[2] | states[3]) & FINISH != 0;
            if side == Side::Joe && can_finish && self.now.outcome == Outcome::Trapped {
                self.now.outcome = Outcome::Escaped {
                    minutes: minute + 1,
                    exit: finish(self.maze, cell, self.observer),
                };
                if !O::TO_THE_END {
                    break;
                }
            }
            for ((offset, state), step) in offsets.into_iter().zip(states).zip(Direction::ALL) {
                let to = Cell::from_index(above + offset);
                let open = state & open_to_side != 0;
                if side == Side::Joe && open {
                    self.observer.joe_enters(to, step);
                }
                // Writing a closed neighbour does no harm: it stays closed, and its slot is used
                // again.
                if BRANCHLESS || open {
                    around[offset] = state & !claim::<O>(side);
                    free[added] = to;
                    added += usize::from(open);
                }
            }
        }
        self.tail += added;
    }
}

/// The route's last cell, when Joe's next step from `cell` ends the run: that exit, or the goal
/// beside it.
#[cold]
fn finish(maze: &Maze, cell: Cell, observer: &mut impl Observer) -> Cell {
    let mut steps = Direction::ALL.into_iter().map(|step| (maze.neighbour(cell, step), step));
    let Some((goal, step)) = steps.find(|&(next, _)| maze.tile(next) == Tile::Goal) else {
        return cell;
    };
    observer.joe_enters(goal, step);
    goal
}
