//! The whole history of a search, in a form where any minute is a look-up.

use super::{Extent, Lockstep, Minute, NEVER, Outcome, PerSide, Recorder, Side, Table};
use crate::maze::{Cell, Maze};

/// How many of the fire's cells lie between two entries of [`Run::overtaken`].
const CHECKPOINT: usize = 1024;

/// How many cells of a queue lie between two entries of [`Run::signposts`].
const SIGNPOST: usize = 16;

/// Who reaches which cell at which minute, with both sides run until they cannot move.
///
/// Memory depends on the cells alone, however many minutes there are: a side's queue is sorted by
/// minute, so a frontier is a slice of it that a binary search finds.
///
/// ```
/// # use firemaze::{maze::Maze, search::{Run, Side}};
/// let maze: Maze = "####\n#JF#\n#..#\n#..#".parse().unwrap();
/// let run = Run::new(&maze);
/// assert_eq!(run.last_minute(), 3);
/// assert_eq!(run.frontier(Side::Fire, 1).len(), 2);
/// ```
#[derive(Debug)]
pub struct Run {
    arrivals: Arrivals,
    /// For every [`CHECKPOINT`]th place in the fire's queue, how many cells before it Joe visited.
    overtaken: Vec<usize>,
    /// The minute of every [`SIGNPOST`]th cell in each queue. They lie close together, so a binary
    /// search of them misses the cache far less than one that looks each cell up.
    signposts: PerSide<Vec<Minute>>,
    outcome: Outcome,
}

#[derive(Debug)]
struct Arrivals {
    tables: PerSide<Table>,
    queues: PerSide<Vec<Cell>>,
}

impl Recorder for Arrivals {
    const EXTENT: Extent = Extent::Exhaustive;

    #[inline(always)]
    fn frontier(&mut self, side: Side, minute: Minute, cells: &[Cell]) {
        for &cell in cells {
            self.tables[side].set(cell, minute);
            self.queues[side].push(cell);
        }
    }
}

impl Run {
    /// The true run.
    pub fn new(maze: &Maze) -> Self {
        let mut arrivals = Arrivals {
            tables: PerSide::from_fn(|_| Table::new(maze)),
            queues: PerSide::from_fn(|_| Vec::with_capacity(maze.size().cells())),
        };
        let outcome = Lockstep::default().search(maze, &mut arrivals);
        Self::index(arrivals, outcome)
    }

    /// The run that another algorithm's tables describe. Joe is never later than the fire in them.
    pub fn from_tables(tables: PerSide<Table>, outcome: Outcome) -> Self {
        let queues = PerSide::from_fn(|side| tables[side].cells_by_minute());
        Self::index(Arrivals { tables, queues }, outcome)
    }

    fn index(arrivals: Arrivals, outcome: Outcome) -> Self {
        let mut overtaken = vec![0];
        let mut total = 0;
        for cells in arrivals.queues.fire.chunks(CHECKPOINT) {
            total += visited_among(&arrivals.tables.joe, cells);
            overtaken.push(total);
        }
        let signposts = PerSide::from_fn(|side| {
            arrivals.queues[side].iter().step_by(SIGNPOST).map(|&cell| arrivals.tables[side].get(cell)).collect()
        });
        Self { arrivals, overtaken, signposts, outcome }
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn tables(&self) -> &PerSide<Table> {
        &self.arrivals.tables
    }

    /// The minute at which `side` first reaches `cell`, or [`NEVER`].
    pub fn arrival(&self, side: Side, cell: Cell) -> Minute {
        self.arrivals.tables[side].get(cell)
    }

    /// The answer if Joe escapes, otherwise the first minute at which his frontier is empty.
    pub fn last_minute(&self) -> Minute {
        self.outcome.minutes().unwrap_or_else(|| self.furthest(Side::Joe).map_or(0, |(_, minute)| minute + 1))
    }

    /// The last cell that `side` reaches, and when.
    pub fn furthest(&self, side: Side) -> Option<(Cell, Minute)> {
        self.arrivals.queues[side].last().map(|&cell| (cell, self.arrival(side, cell)))
    }

    /// The cells that `side` reaches before `minute`, in the order it reaches them.
    pub fn before(&self, side: Side, minute: Minute) -> &[Cell] {
        let queue = &self.arrivals.queues[side];
        let passed = self.signposts[side].partition_point(|&earlier| earlier < minute).saturating_sub(1) * SIGNPOST;
        let stretch = &queue[passed..queue.len().min(passed + SIGNPOST)];
        &queue[..passed + stretch.partition_point(|&cell| self.arrival(side, cell) < minute)]
    }

    /// The cells that `side` first reaches at `minute`.
    pub fn frontier(&self, side: Side, minute: Minute) -> &[Cell] {
        &self.before(side, minute + 1)[self.before(side, minute).len()..]
    }

    /// How many of Joe's cells the fire has taken by the end of `minute`.
    pub fn overtaken(&self, minute: Minute) -> usize {
        let burnt = self.before(Side::Fire, minute + 1);
        let checkpoint = burnt.len() / CHECKPOINT;
        self.overtaken[checkpoint] + visited_among(&self.arrivals.tables.joe, &burnt[checkpoint * CHECKPOINT..])
    }

    /// Joe's cells from his start to the exit, or none if he does not escape.
    pub fn route(&self, maze: &Maze) -> Vec<Cell> {
        self.outcome.route(maze, &self.arrivals.tables.joe)
    }
}

fn visited_among(joe: &Table, cells: &[Cell]) -> usize {
    cells.iter().filter(|&&cell| joe.get(cell) != NEVER).count()
}
