//! What each cell is at one moment.

use super::{AGES, History, Role};
use crate::maze::{Cell, Maze, Pos, Tile};
use crate::search::{Minute, NEVER, PerSide, Replay, Side, Verdict};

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
    replay: Option<Replay<'a>>,
    /// Of the history, or 0.
    last_minute: Minute,
}

impl<'a> Scene<'a> {
    /// Minute 0, which needs no search.
    pub fn unsearched(maze: &'a Maze) -> Self {
        Self { maze, minute: 0, fraction: 0.0, history: None, replay: None, last_minute: 0 }
    }

    /// At `minute`, or at the last minute if that is sooner.
    pub fn at(history: &'a History, minute: Minute) -> Self {
        let last_minute = history.last_minute();
        let (maze, minute) = (&*history.maze, minute.min(last_minute));
        Self { maze, minute, fraction: 0.0, history: Some(history), replay: None, last_minute }
    }

    /// The moment after the current operation of `replay`.
    pub fn within(history: &'a History, replay: Replay<'a>) -> Self {
        Self { replay: Some(replay), ..Self::at(history, replay.minute()) }
    }

    /// The whole minute that this scene is on its way to, if it is between two.
    pub(super) fn next_minute(&self) -> Option<Self> {
        let is_moving = self.fraction > 0.0 && self.minute < self.last_minute;
        is_moving.then_some(Self { minute: self.minute + 1, fraction: 0.0, ..*self })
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
        let is_over = self.replay.map_or(self.minute == self.last_minute, Replay::is_over);
        self.history.filter(|_| is_over).map(|history| &history.verdict)
    }

    /// The cell that is most worth keeping in view.
    pub fn focus(&self) -> Pos {
        let in_hand = self.replay.and_then(Replay::current).map(|op| op.entry.cell);
        let lead = || self.history.map(|history| history.lead(self.minute));
        in_hand.or_else(lead).map_or(self.maze.joe(), |cell| self.maze.pos(cell))
    }

    /// Whether the verdict is out, and `cell` is on its route.
    pub fn is_on_route(&self, cell: Cell) -> bool {
        // The route has one cell for each minute, so Joe's minute says where to look.
        self.verdict().is_some_and(|verdict| verdict.route().get(self.arrival(Side::Joe, cell) as usize) == Some(&cell))
    }

    /// Whether a branch runs through `cell`: a living one, or between operations any that has grown.
    pub fn is_on_tree(&self, cell: Cell) -> bool {
        match (self.replay, self.history) {
            (Some(replay), _) => replay.arrival(Side::Joe, cell) != NEVER || replay.is_waiting(Side::Joe, cell),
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
        match self.verdict() {
            _ if self.is_on_route(cell) => Role::Route,
            Some(Verdict::CutOff(miss)) if miss.exit == cell => Role::Miss,
            _ => self.state(cell),
        }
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
        let age = |arrival: Minute| self.minute.checked_sub(arrival).map(|minutes| self.age(minutes));
        age(arrivals.fire).map(Role::Burning).or_else(|| age(arrivals.joe).map(Role::Reached))
    }

    /// Between operations a frontier is whatever waits in a queue.
    fn covered_in(&self, replay: Replay<'_>, cell: Cell, arrivals: PerSide<Minute>) -> Option<Role> {
        let now = replay.minute();
        let age = |arrival: Minute| self.age(now.abs_diff(arrival));
        let is_fire_pass = replay.current().is_some_and(|op| op.entry.side == Side::Fire);
        let is_forecast = replay.trace.algorithm.method.has_passes() && !is_fire_pass && arrivals.fire > now;
        match arrivals {
            _ if replay.is_waiting(Side::Fire, cell) => Some(Role::FireFront),
            PerSide { fire, .. } if fire != NEVER && !is_forecast => Some(Role::Burning(age(fire))),
            _ if replay.is_waiting(Side::Joe, cell) => Some(Role::JoeFront),
            PerSide { joe, .. } if joe != NEVER => Some(Role::Reached(age(joe))),
            _ => (cell == self.maze.start()).then_some(Role::JoeFront),
        }
    }

    /// How far a cell has cooled `minutes` after it was reached. It cools fastest at first, and is
    /// cold after about half the run.
    pub(super) fn age(&self, minutes: Minute) -> u8 {
        let span = (self.last_minute as f32 * 0.6).max(8.0);
        let cooled = ((minutes as f32 + self.fraction - 1.0) / span).clamp(0.0, 1.0).powf(0.65);
        (cooled * f32::from(AGES - 1)) as u8
    }

    /// One row as plain text, a character for each cell.
    pub fn marks(&self, row: usize) -> String {
        let first = self.maze.cell(Pos::new(row, 0)).index();
        let mark = |cell: Cell| if self.is_on_route(cell) { Role::Route } else { self.state(cell) }.mark();
        (first..first + self.maze.size().cols).map(Cell::from_index).map(mark).collect()
    }
}
