//! The small changes that turn a correct search into a mistake, and what each of them does.

use crate::maze::{Cell, Direction, Maze, Tile};
use crate::search::textbook::{Rules, TrueRules};
use crate::search::{Entry, Minute, NEVER, Outcome, Side, Table};

/// One thing that a search gets wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    // Which fires spread. The others only block the way.
    OnlyFirstFire,
    OnlyLastFire,
    /// Of the fires in one row, only the first spreads.
    OneFireARow,
    NoFireSpreads,
    FireSpreadsOnce,

    // Where a side goes.
    PassesWalls(Side),
    FireEntersGoal,
    NeverMoves(Side, Direction),
    /// It never enters the cells of the edge that lies in this direction.
    KeepsOffEdge(Side, Direction),
    /// Joe does not go on from an exit. That matters only with [`Self::TakesLastExit`].
    StaysAtExits,

    // When Joe takes a cell to be burning.
    IgnoresFire,
    /// He keeps out of cells that the fire never reaches.
    UnreachedIsBurnt,
    /// He may enter a cell in the minute it ignites.
    TieIsSafe,
    /// He keeps out of a cell in the minute before it ignites, too.
    FireIsEarly,
    /// All that the fire can reach burns before his first step.
    FireIsInstant,
    /// His step is tested against the minute of the cell that he leaves.
    TestsCellLeft,
    /// He may enter the goal even if it burns.
    GoalIsSafe,

    // The queue.
    /// Joe's newest entry is taken, not his oldest.
    TakesNewest,
    /// A cell is marked when it leaves the queue, not when it joins.
    MarksOnTake,
    /// In a shared queue, the fires are entered ahead of Joe.
    FiresFirst,
    /// The fires that are read after Joe lose ties to him.
    QueuedAsRead,

    // The exits.
    /// The step off the edge takes no time.
    StepOutIsFree,
    StartIsNoExit,
    /// The edge that lies in this direction is no way out.
    EdgeIsClosed(Direction),
    /// A row is compared with the last column, and a column with the last row.
    SwapsBorder,

    // The answer that is taken from the search.
    OneTooMany,
    ZeroOnBorder,
    TakesLastExit,
    /// Joe gives up if the fire takes the exit that is nearest to him.
    NearestExitOnly,
    /// No way out is found later than so many minutes after the fire's last step.
    EndsWithFire(Minute),
}

use Fault::*;

impl Fault {
    /// Whether a program with it finds the same routes as one without.
    pub fn changes_only_the_length(self) -> bool {
        matches!(self, StepOutIsFree | OneTooMany | ZeroOnBorder | TakesLastExit)
    }

    /// Whether the answer depends on what the search does after its first exit.
    pub(in crate::search) fn needs_whole_search(self) -> bool {
        matches!(self, TakesLastExit | EndsWithFire(_))
    }

    fn skips_steps(self) -> bool {
        matches!(self, NeverMoves(..) | KeepsOffEdge(..) | FireSpreadsOnce | StaysAtExits)
    }
}

/// The rules of a program that has some faults. Wherever none applies, they are the true ones.
#[derive(Clone, Copy)]
pub struct FaultyRules<'a> {
    maze: &'a Maze,
    faults: &'a [Fault],
    // These are asked for at every step, so they are looked up once.
    skips_steps: bool,
    takes_newest: bool,
    marks_on_take: bool,
}

impl<'a> FaultyRules<'a> {
    pub fn new(maze: &'a Maze, faults: &'a [Fault]) -> Self {
        Self {
            maze,
            faults,
            skips_steps: faults.iter().any(|fault| fault.skips_steps()),
            takes_newest: faults.contains(&TakesNewest),
            marks_on_take: faults.contains(&MarksOnTake),
        }
    }

    #[inline]
    #[expect(
        clippy::manual_contains,
        reason = "that is not inlined, and this is asked at every step"
    )]
    fn has(&self, fault: Fault) -> bool {
        self.faults.iter().any(|&present| present == fault)
    }

    /// Whether `cell` lies on an edge of the maze that `is_meant`.
    fn is_on_edge(&self, cell: Cell, is_meant: impl Fn(Direction) -> bool) -> bool {
        let is_outside =
            |edge: Direction| self.maze.tile(self.maze.neighbour(cell, edge)) == Tile::Outside;
        Direction::ALL.into_iter().any(|edge| is_outside(edge) && is_meant(edge))
    }

    fn skips(&self, from: Entry, to: Direction) -> bool {
        let has_stopped = match from.side {
            Side::Fire => self.has(FireSpreadsOnce) && from.minute > 0,
            Side::Joe => self.has(StaysAtExits) && self.maze.is_exit(from.cell),
        };
        let next = self.maze.neighbour(from.cell, to);
        let is_inside = self.maze.tile(next) != Tile::Outside;
        let is_kept_off =
            is_inside && self.is_on_edge(next, |edge| self.has(KeepsOffEdge(from.side, edge)));
        has_stopped || is_kept_off || self.has(NeverMoves(from.side, to))
    }

    fn is_exit(&self, cell: Cell) -> bool {
        let maze = self.maze;
        if !maze.has_exits() || cell == maze.start() && self.has(StartIsNoExit) {
            return false;
        }
        if self.has(SwapsBorder) {
            let pos = maze.pos(cell);
            let is_first = pos.row == 0 || pos.col == 0;
            let is_last = pos.row + 1 == maze.size().cols || pos.col + 1 == maze.size().rows;
            return is_first || is_last;
        }
        self.is_on_edge(cell, |edge| !self.has(EdgeIsClosed(edge)))
    }

    /// What the program answers, when its search has found the exits `first` and `last`.
    ///
    /// `with_fires_as_walls` gives its answer if no fire spread.
    pub(in crate::search) fn answer(
        &self,
        [first, last]: [Outcome; 2],
        fire: &Table,
        with_fires_as_walls: impl Fn() -> Option<Minute>,
    ) -> Outcome {
        let maze = self.maze;
        if self.has(ZeroOnBorder) && maze.is_exit(maze.start()) {
            return Outcome::Escaped { minutes: 0, exit: maze.start() };
        }
        let found = if self.has(TakesLastExit) { last } else { first };
        let Outcome::Escaped { minutes, exit } = found else { return found };
        let has_fire = maze.has_fire() && !self.has(IgnoresFire);
        let is_too_late = |fault: &Fault| match *fault {
            EndsWithFire(more) => !has_fire || minutes > fire.latest() + more,
            _ => false,
        };
        if self.faults.iter().any(is_too_late) {
            return Outcome::Trapped;
        }
        let minutes = minutes + Minute::from(self.has(OneTooMany));
        if self.has(NearestExitOnly) && has_fire && Some(minutes) > with_fires_as_walls() {
            return Outcome::Trapped;
        }
        Outcome::Escaped { minutes, exit }
    }
}

impl Rules for FaultyRules<'_> {
    #[inline]
    fn is_burning(&self, fire: &Table, from: Cell, next: Entry) -> bool {
        let burns = fire.get(if self.has(TestsCellLeft) { from } else { next.cell });
        if self.has(IgnoresFire) {
            return false;
        }
        if burns == NEVER {
            return self.has(UnreachedIsBurnt);
        }
        if self.has(GoalIsSafe) && self.maze.tile(next.cell) == Tile::Goal {
            return false;
        }
        if self.has(FireIsInstant) {
            return true;
        }
        let minute = next.minute + Minute::from(self.has(FireIsEarly));
        if self.has(TieIsSafe) { burns < minute } else { burns <= minute }
    }

    #[inline]
    fn may_enter(&self, side: Side, tile: Tile) -> bool {
        match (side, tile) {
            (_, Tile::Wall) => self.has(PassesWalls(side)),
            (Side::Fire, Tile::Goal) => self.has(FireEntersGoal),
            _ => TrueRules.may_enter(side, tile),
        }
    }

    #[inline]
    fn minutes_to_step_out(&self, _: &Maze, cell: Cell) -> Option<u8> {
        let may_be_exit = self.maze.way_out(cell).is_some() || self.has(SwapsBorder);
        if may_be_exit && self.is_exit(cell) {
            Some(if self.has(StepOutIsFree) { 0 } else { 1 })
        } else {
            None
        }
    }

    fn spreads(&self, fires: &[Cell], at: usize) -> bool {
        let row = |at: usize| self.maze.pos(fires[at]).row;
        let holds_back = |fault: &Fault| match fault {
            OnlyFirstFire => at > 0,
            OnlyLastFire => at + 1 < fires.len(),
            OneFireARow => at > 0 && row(at - 1) == row(at),
            NoFireSpreads => true,
            _ => false,
        };
        !self.faults.iter().any(holds_back)
    }

    /// To lose every tie is to be a minute late.
    fn start_minute(&self, cell: Cell) -> Minute {
        Minute::from(self.has(QueuedAsRead) && cell > self.maze.start())
    }

    #[inline]
    fn tries(&self, from: Entry, to: Direction) -> bool {
        !(self.skips_steps && self.skips(from, to))
    }

    fn takes_oldest(&self, side: Side) -> bool {
        side == Side::Fire || !self.takes_newest
    }

    fn marks_when_added(&self) -> bool {
        !self.marks_on_take
    }

    fn is_joe_first_in_line(&self) -> bool {
        !self.has(FiresFirst)
    }
}
