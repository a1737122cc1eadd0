//! The whole history of a search, in a form where any minute is a look-up.

use super::fast::Observer;
use super::{
    Cancel, Cancelled, Findings, Lockstep, Minute, Outcome, Parents, PerSide, Side, Table,
};
use crate::maze::{Cell, Direction, Maze};

/// How many cells of a queue lie between two entries of [`Run::signposts`].
const SIGNPOST: usize = 64;

/// Who reaches which cell at which minute, with both sides run until they cannot move.
///
/// Memory depends on the cells alone, however many minutes there are: a side's queue is sorted by
/// minute, so a frontier is a slice of it that a binary search finds.
///
/// ```
/// # use firemaze::{maze::Maze, search::{Run, Side}};
/// let maze: Maze = "####\n#JF#\n#..#\n#..#".parse().unwrap();
/// let run = Run::of(&maze);
/// assert_eq!(run.last_minute(), 3);
/// assert_eq!(run.frontier(Side::Fire, 1).len(), 2);
/// ```
#[derive(Debug)]
pub struct Run {
    arrivals: Arrivals,
    /// The minute of every [`SIGNPOST`]th cell in each queue. They lie close together, so a binary
    /// search of them misses the cache far less than one that looks each cell up.
    signposts: PerSide<Vec<Minute>>,
    outcome: Outcome,
    last_minute: Minute,
}

#[derive(Debug)]
struct Arrivals {
    tables: PerSide<Table>,
    queues: PerSide<Vec<Cell>>,
    parents: Parents,
}

impl Observer for (Arrivals, &Cancel) {
    const TO_THE_END: bool = true;

    #[inline(always)]
    fn frontier(&mut self, side: Side, minute: Minute, cells: &[Cell]) {
        let (Arrivals { tables, queues, .. }, _) = self;
        for &cell in cells {
            tables[side].set(cell, minute);
            queues[side].push(cell);
        }
    }

    fn joe_enters(&mut self, cell: Cell, step: Direction) {
        self.0.parents.set(cell, step);
    }

    fn is_cancelled(&self) -> bool {
        self.1.check().is_err()
    }
}

impl Run {
    /// The true run.
    pub fn of(maze: &Maze) -> Self {
        Cancel::never(|cancel| Self::search(maze, cancel))
    }

    /// [`Self::of`], unless it is cancelled.
    pub fn search(maze: &Maze, cancel: &Cancel) -> Result<Self, Cancelled> {
        let tables = PerSide::from_fn(|_| Table::new(maze));
        let queues = PerSide::from_fn(|_| Vec::with_capacity(maze.size().cells()));
        let mut observer = (Arrivals { tables, queues, parents: Parents::new(maze) }, cancel);
        let outcome = Lockstep::default().search(maze, &mut observer);
        cancel.check().map(|()| Self::index(observer.0, outcome))
    }

    /// The run that another algorithm's tables describe.
    pub fn from_findings(Findings { tables, parents, outcome, .. }: Findings) -> Self {
        let queues = PerSide::from_fn(|side| tables[side].cells_by_minute());
        Self::index(Arrivals { tables, queues, parents }, outcome)
    }

    fn index(arrivals: Arrivals, outcome: Outcome) -> Self {
        let signposts = PerSide::from_fn(|side| {
            arrivals.queues[side]
                .iter()
                .step_by(SIGNPOST)
                .map(|&cell| arrivals.tables[side].get(cell))
                .collect()
        });
        let stuck =
            || arrivals.queues.joe.last().map_or(0, |&cell| arrivals.tables.joe.get(cell) + 1);
        Self { last_minute: outcome.minutes().unwrap_or_else(stuck), arrivals, signposts, outcome }
    }

    /// Lets it go on until `minute`, for tables that say too little of Joe.
    pub fn last_until(&mut self, minute: Minute) {
        self.last_minute = self.last_minute.max(minute);
    }

    /// Ends it with Joe's last cell, and not with the empty frontier after that.
    pub fn end_at_last_cell(&mut self) {
        self.last_minute = self.furthest(Side::Joe).map_or(0, |(_, minute)| minute).max(1);
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn tables(&self) -> &PerSide<Table> {
        &self.arrivals.tables
    }

    pub fn parents(&self) -> &Parents {
        &self.arrivals.parents
    }

    /// The minute at which `side` first reaches `cell`, or `NEVER`.
    pub fn arrival(&self, side: Side, cell: Cell) -> Minute {
        self.arrivals.tables[side].get(cell)
    }

    /// The answer if Joe escapes, otherwise the first minute at which his frontier is empty.
    pub fn last_minute(&self) -> Minute {
        self.last_minute
    }

    /// The last cell that `side` reaches, and when.
    pub fn furthest(&self, side: Side) -> Option<(Cell, Minute)> {
        self.arrivals.queues[side].last().map(|&cell| (cell, self.arrival(side, cell)))
    }

    /// The cells that `side` reaches before `minute`, in the order it reaches them.
    pub fn before(&self, side: Side, minute: Minute) -> &[Cell] {
        let queue = &self.arrivals.queues[side];
        let passed =
            self.signposts[side].partition_point(|&earlier| earlier < minute).saturating_sub(1)
                * SIGNPOST;
        let stretch = &queue[passed..queue.len().min(passed + SIGNPOST)];
        &queue[..passed + stretch.partition_point(|&cell| self.arrival(side, cell) < minute)]
    }

    /// The cells that `side` first reaches at `minute`.
    pub fn frontier(&self, side: Side, minute: Minute) -> &[Cell] {
        &self.before(side, minute + 1)[self.before(side, minute).len()..]
    }

    /// Joe's cells from his start to the exit, or none if he does not escape.
    pub fn route(&self, maze: &Maze) -> Vec<Cell> {
        self.outcome.route(maze, self.parents())
    }
}
