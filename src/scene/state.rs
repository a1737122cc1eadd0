//! What each cell is at one moment.

use super::{AGES, History, Role};
use crate::maze::{Cell, Maze, Pos, Tile};
use crate::search::{Entry, Method, Minute, NEVER, PerSide, Replay, Side, Verdict};

/// A maze at one minute of its history, or partway through one.
///
/// ```
/// # use firemaze::scene::{History, Scene};
/// let history = History::of("####\n#JF#\n#..#\n#..#".parse().unwrap());
/// assert_eq!(Scene::at(&history, 1).marks(1), "#Ff#");
/// assert_eq!(Scene::at(&history, 1).marks(2), "#JF#");
/// ```
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub minute: Minute,
    /// How much of the way to the next minute has passed, from 0 up to 1.
    pub fraction: f32,
    /// `None` until the maze has been searched.
    pub history: Option<&'a History>,
    /// With one, the cells are as its operations have left them.
    pub replay: Option<Replay<'a>>,
    /// How many minutes a cell takes to cool.
    pub cooling: f32,
    /// Whether the nearest miss is singled out at the verdict.
    pub shows_miss: bool,
    /// Of the history, or 0.
    last_minute: Minute,
    is_over: bool,
    /// How many of the route's cells are shown, counted from its end.
    walked: usize,
}

impl<'a> Scene<'a> {
    /// The least [`Self::cooling`], which tells nothing of the run's length.
    pub const QUICK_COOLING: f32 = 8.0;

    /// Minute 0, which needs no search.
    pub fn unsearched(maze: &'a Maze) -> Self {
        let cooling = Self::QUICK_COOLING;
        Self {
            maze,
            minute: 0,
            fraction: 0.0,
            history: None,
            replay: None,
            cooling,
            shows_miss: true,
            last_minute: 0,
            is_over: false,
            walked: 0,
        }
    }

    /// At `minute`, or at the last minute if that is sooner.
    pub fn at(history: &'a History, minute: Minute) -> Self {
        let last_minute = history.last_minute();
        let cooling = (last_minute as f32 * 0.6).max(Self::QUICK_COOLING);
        Self { history: Some(history), cooling, last_minute, ..Self::unsearched(&history.maze) }
            .moved_to(minute)
    }

    fn moved_to(self, minute: Minute) -> Self {
        let is_over = minute >= self.last_minute;
        let walked = if is_over { usize::MAX } else { 0 };
        Self { minute: minute.min(self.last_minute), fraction: 0.0, is_over, walked, ..self }
    }

    /// The moment after the current operation of `replay`, with so many of the route's cells
    /// `walked` back.
    pub fn within(history: &'a History, replay: Replay<'a>, walked: usize, is_over: bool) -> Self {
        let minute = if is_over { history.last_minute() } else { replay.minute() };
        Self { minute, replay: Some(replay), is_over, walked, ..Self::at(history, 0) }
    }

    /// The part of the route that is shown: its end, back to where the walk along the parents has
    /// got.
    pub fn walked(&self) -> &'a [Cell] {
        let route = self.history.map_or(&[][..], |history| history.verdict.route());
        &route[route.len().saturating_sub(self.walked)..]
    }

    /// The role of a cell in which `entry` waits.
    pub fn role_of(&self, entry: Entry) -> Role {
        let is_due = |replay: Replay<'_>| {
            !replay.trace.algorithm.has_stack(Side::Joe)
                && replay.newest(Side::Joe) > Some(entry.minute)
        };
        match entry.side {
            Side::Fire => Role::FireFront,
            Side::Joe if self.replay.is_some_and(is_due) => Role::JoeDue,
            Side::Joe => Role::JoeFront,
        }
    }

    /// The whole minute that this scene is on its way to, if it is between two.
    pub(super) fn next_minute(&self) -> Option<Self> {
        let is_moving = self.fraction > 0.0 && self.minute < self.last_minute;
        is_moving.then(|| self.moved_to(self.minute + 1))
    }

    /// The minute at which `side` reaches `cell`, as far as the search knows.
    pub fn arrival(&self, side: Side, cell: Cell) -> Minute {
        match (self.replay, self.history, side) {
            (Some(replay), ..) => replay.arrival(side, cell),
            (_, Some(history), _) => history.run.arrival(side, cell),
            (.., Side::Fire) if self.maze.tile(cell) == Tile::Fire => 0,
            (.., Side::Joe) if cell == self.maze.start() => 0,
            _ => NEVER,
        }
    }

    /// The verdict, which is kept for the very end.
    pub fn verdict(&self) -> Option<&'a Verdict> {
        self.is_over.then_some(&self.history?.verdict)
    }

    /// The cell that is most worth keeping in view.
    pub fn focus(&self, hides_future: bool) -> Pos {
        let in_hand = self.replay.and_then(|replay| {
            let walking = self.walked().first().copied();
            walking.or(replay.current().map(|op| op.entry.cell))
        });
        let lead = || {
            if hides_future {
                self.history?.run.frontier(Side::Joe, self.minute).first().copied()
            } else {
                Some(self.history?.lead(self.minute))
            }
        };
        in_hand.or_else(lead).map_or(self.maze.joe(), |cell| self.maze.pos(cell))
    }

    /// Whether `cell` is on the part of the route that is shown.
    pub fn is_on_route(&self, cell: Cell) -> bool {
        // The route has one cell for each minute, so Joe's minute says where to look.
        if self.walked == 0 {
            return false;
        }
        let route = self.history.map_or(&[][..], |history| history.verdict.route());
        let minute = self.arrival(Side::Joe, cell) as usize;
        route.get(minute) == Some(&cell) && route.len() - minute <= self.walked
    }

    /// The one role of the whole tree, where a dot is several cells.
    pub fn dotted_tree_role(&self) -> Role {
        let has_escaped = matches!(self.verdict(), Some(Verdict::Escaped { .. }));
        if has_escaped { Role::Route } else { Role::Branch(AGES / 4) }
    }

    /// Whether a branch runs through `cell`: a living one, or between operations any that has
    /// grown.
    pub fn is_on_tree(&self, cell: Cell) -> bool {
        match (self.replay, self.history) {
            (Some(replay), _) => {
                replay.arrival(Side::Joe, cell) != NEVER || replay.is_waiting(Side::Joe, cell)
            }
            (_, Some(history)) => history
                .tree()
                .life(&history.run, cell)
                .is_some_and(|(from, until)| (from..=until).contains(&self.minute)),
            _ => false,
        }
    }

    /// The cell that added `cell` to Joe's queue.
    pub(super) fn parent(&self, cell: Cell) -> Option<Cell> {
        self.history?.run.parents().of(self.maze, cell)
    }

    /// Whether Joe's start is behind him, so that it needs a mark.
    pub fn shows_start(&self) -> bool {
        self.state(self.maze.start()).letter().is_none()
            && self.verdict().is_none_or(|verdict| verdict.route().len() != 1)
    }

    /// The role of `cell` in a picture that has no lines, where the route covers its cells.
    pub fn role(&self, cell: Cell) -> Role {
        if self.is_on_route(cell) {
            Role::Route
        } else if self.miss() == Some(cell) {
            Role::Miss
        } else {
            self.state(cell)
        }
    }

    /// The nearest miss, if it is shown.
    pub fn miss(&self) -> Option<Cell> {
        let miss = self.verdict()?.nearest_miss()?;
        self.shows_miss.then_some(miss.exit)
    }

    /// The role of `cell` with no ending drawn over it.
    pub fn state(&self, cell: Cell) -> Role {
        let arrivals = PerSide::from_fn(|side| self.arrival(side, cell));
        let covered = match self.replay {
            Some(replay) => self.covered_in(replay, cell, arrivals),
            // Joe first, so that a mistake is seen to put him in a cell as it ignites.
            None if arrivals.joe == self.minute => Some(Role::JoeFront),
            None if arrivals.fire == self.minute => Some(Role::FireFront),
            None => self.covered(arrivals),
        };
        covered.unwrap_or_else(|| match self.maze.tile(cell) {
            Tile::Fire => Role::Burning(0),
            Tile::Goal => Role::Goal,
            Tile::Floor if self.maze.is_exit(cell) => Role::Exit,
            Tile::Floor => Role::Floor,
            Tile::Wall | Tile::Outside => Role::Wall,
        })
    }

    /// Burning or reached, if either side has arrived by now.
    pub(super) fn covered(&self, arrivals: PerSide<Minute>) -> Option<Role> {
        let age =
            |arrival: Minute| self.minute.checked_sub(arrival).map(|minutes| self.age(minutes));
        age(arrivals.fire).map(Role::Burning).or_else(|| age(arrivals.joe).map(Role::Reached))
    }

    /// Between operations a frontier is whatever waits in a queue.
    fn covered_in(
        &self,
        replay: Replay<'_>,
        cell: Cell,
        arrivals: PerSide<Minute>,
    ) -> Option<Role> {
        let now = replay.current().map_or(0, |op| op.entry.minute);
        let age = |arrival: Minute| self.age(now.abs_diff(arrival));
        let is_fire_pass = replay.current().is_some_and(|op| op.entry.side == Side::Fire);
        let is_forecast =
            replay.trace.algorithm.method.has_passes() && !is_fire_pass && arrivals.fire > now;
        if replay.is_waiting(Side::Fire, cell) {
            Some(Role::FireFront)
        } else if replay.trace.algorithm.method == Method::DepthFirst && arrivals.joe != NEVER {
            Some(self.depth_first_role(replay, cell))
        } else if arrivals.fire != NEVER && !is_forecast {
            Some(Role::Burning(age(arrivals.fire)))
        } else if let Some(entry) = replay.waiting_in(Side::Joe, cell)
            && !self.is_on_route(cell)
        {
            Some(self.role_of(entry))
        } else if arrivals.joe != NEVER {
            Some(Role::Reached(age(arrivals.joe)))
        } else {
            (cell == self.maze.start()).then_some(Role::JoeFront)
        }
    }

    /// Joe is on top of the stack. The rest of it is his way there, and other cells are dead ends.
    fn depth_first_role(&self, replay: Replay<'_>, cell: Cell) -> Role {
        if !replay.is_waiting(Side::Joe, cell) {
            return Role::Reached(AGES - 1);
        }
        let is_stacked_child =
            |&next: &Cell| self.parent(next) == Some(cell) && replay.is_waiting(Side::Joe, next);
        let is_top = !self.maze.neighbours(cell).iter().any(is_stacked_child);
        if is_top { Role::JoeFront } else { Role::Reached(0) }
    }

    /// How far a cell has cooled `minutes` after it was reached. It cools fastest at first.
    pub(super) fn age(&self, minutes: Minute) -> u8 {
        let cooled =
            ((minutes as f32 + self.fraction - 1.0) / self.cooling).clamp(0.0, 1.0).powf(0.65);
        (cooled * f32::from(AGES - 1)) as u8
    }

    /// One row as plain text, a character for each cell.
    pub fn marks(&self, row: usize) -> String {
        let first = self.maze.cell(Pos::new(row, 0)).index();
        let mark =
            |cell: Cell| if self.is_on_route(cell) { Role::Route } else { self.state(cell) }.mark();
        (first..first + self.maze.size().cols).map(Cell::from_index).map(mark).collect()
    }
}
