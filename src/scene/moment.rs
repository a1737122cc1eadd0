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
        Self { maze, minute: 0, history: None, replay: None, last_minute: 0 }
    }

    /// At `minute`, or at the last minute if that is sooner.
    pub fn at(history: &'a History, minute: Minute) -> Self {
        let last_minute = history.last_minute();
        Self { maze: &history.maze, minute: minute.min(last_minute), history: Some(history), replay: None, last_minute }
    }

    /// The moment after the current operation of `replay`.
    pub fn within(history: &'a History, replay: Replay<'a>) -> Self {
        Self { replay: Some(replay), ..Self::at(history, replay.minute()) }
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

    pub fn role(&self, cell: Cell) -> Role {
        match (self.verdict(), self.history) {
            (Some(_), Some(history)) if history.is_on_route(cell) => Role::Route,
            (Some(Verdict::CutOff(miss)), _) if miss.exit == cell => Role::Miss,
            _ => self.state(cell),
        }
    }

    /// The role of `cell` with no ending drawn over it.
    fn state(&self, cell: Cell) -> Role {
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
            Tile::Floor if self.maze.way_out(cell).is_some() => Role::Exit,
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
    fn age(&self, minutes: Minute) -> u8 {
        let span = (self.last_minute as f32 * 0.6).max(8.0);
        let cooled = (minutes.saturating_sub(1) as f32 / span).min(1.0).sqrt();
        (cooled * f32::from(AGES - 1)) as u8
    }

    /// What a tile shows in place of the mark of its `role`: Joe's start, or the way out.
    pub fn sign(&self, cell: Cell, role: Role) -> Option<char> {
        let arrow = || self.maze.way_out(cell).map(|direction| ['^', '>', 'v', '<'][direction as usize]);
        match role {
            Role::FireFront | Role::JoeFront | Role::Miss | Role::Wall | Role::Floor => None,
            Role::Route if self.history?.run.outcome().exit() == Some(cell) => arrow(),
            _ if cell == self.maze.start() => Some(Role::Start.mark()),
            Role::Exit => arrow(),
            _ => None,
        }
    }

    /// One row as plain text, a character for each cell.
    pub fn marks(&self, row: usize) -> String {
        let first = self.maze.cell(Pos::new(row, 0)).index();
        let mark = |cell: Cell| match (self.role(cell), self.state(cell)) {
            (Role::Route, _) => Role::Route.mark(),
            (_, Role::Exit) => Role::Floor.mark(),
            (_, state) => state.mark(),
        };
        (first..first + self.maze.size().cols).map(Cell::from_index).map(mark).collect()
    }
}
