//! What a maze looks like at one moment, for the terminal, plain text and pictures alike.

mod colour;
mod fate;
mod legend;
mod overview;
mod role;
pub mod sentence;
mod story;
mod theme;

pub use colour::Rgb;
pub use fate::{Fate, exits_best_first};
pub use legend::LegendRow;
pub use overview::{Dot, Window};
pub use role::{AGES, Role};
pub use story::Story;
pub use theme::{DARK, MONO, THEMES, Theme};

use crate::maze::{Cell, Maze, Tile};
use crate::search::{Minute, NEVER, PerSide, Replay, Side, Table, Verdict};

/// A story at one minute, or partway through one.
///
/// ```
/// # use firemaze::scene::Story;
/// let story = Story::new("####\n#JF#\n#..#\n#..#".parse().unwrap());
/// assert_eq!(story.at(1).marks(1), "#Ff#");
/// assert_eq!(story.at(1).marks(2), "#JF#");
/// ```
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub story: &'a Story,
    pub minute: Minute,
    /// With one, the cells are as its operations have left them.
    replay: Option<&'a Replay>,
}

impl<'a> Scene<'a> {
    /// The moment after the current operation of `replay`.
    pub fn within(story: &'a Story, replay: &'a Replay) -> Self {
        Self { story, minute: replay.minute().min(story.last_minute()), replay: Some(replay) }
    }

    pub fn maze(&self) -> &'a Maze {
        &self.story.maze
    }

    pub fn tables(&self) -> &'a PerSide<Table> {
        self.replay.map_or(self.story.run.tables(), Replay::tables)
    }

    /// The verdict, which is kept for the very end.
    pub fn verdict(&self) -> Option<&'a Verdict> {
        let is_over = match self.replay {
            Some(replay) => replay.done() == replay.ops().len(),
            None => self.minute == self.story.last_minute(),
        };
        is_over.then_some(&self.story.verdict)
    }

    /// Whether the route or the nearest miss is drawn.
    fn shows_ending(&self) -> bool {
        self.verdict().is_some() && !self.replay.is_some_and(Replay::is_cut)
    }

    pub fn role(&self, cell: Cell) -> Role {
        match self.shows_ending() {
            true if self.story.is_on_route(cell) => Role::Route,
            true if self.story.verdict.nearest_miss().is_some_and(|miss| miss.exit == cell) => Role::Miss,
            _ => self.state(cell),
        }
    }

    /// The role of `cell` with no ending drawn over it.
    fn state(&self, cell: Cell) -> Role {
        let arrivals = PerSide::from_fn(|side| self.tables()[side].get(cell));
        let covered = match self.replay {
            Some(replay) => self.covered_in(replay, cell, arrivals),
            // Joe first, so that a mistake is seen to put him in a cell as it ignites.
            None if arrivals.joe == self.minute => Some(Role::JoeFront),
            None if arrivals.fire == self.minute => Some(Role::FireFront),
            None => self.covered(arrivals),
        };
        covered.unwrap_or_else(|| match self.maze().tile(cell) {
            Tile::Fire => Role::Burning(0),
            Tile::Floor if self.maze().way_out(cell).is_some() => Role::Exit,
            Tile::Floor => Role::Floor,
            Tile::Wall | Tile::Outside => Role::Wall,
        })
    }

    /// Burning or reached, if either side has arrived by now.
    fn covered(&self, arrivals: PerSide<Minute>) -> Option<Role> {
        let age = |arrival: Minute| self.minute.checked_sub(arrival).map(|minutes| self.story.age(minutes));
        age(arrivals.fire).map(Role::Burning).or_else(|| age(arrivals.joe).map(Role::Reached))
    }

    /// Between operations a frontier is whatever waits in a queue.
    fn covered_in(&self, replay: &Replay, cell: Cell, arrivals: PerSide<Minute>) -> Option<Role> {
        let now = replay.minute();
        let age = |arrival: Minute| self.story.age(now.abs_diff(arrival));
        let is_fire_pass = replay.current().is_some_and(|op| op.side == Side::Fire);
        let is_forecast = replay.algorithm.method.has_passes() && !is_fire_pass && arrivals.fire > now;
        match arrivals {
            _ if replay.is_waiting(Side::Fire, cell) => Some(Role::FireFront),
            PerSide { fire, .. } if fire != NEVER && !is_forecast => Some(Role::Burning(age(fire))),
            _ if replay.is_waiting(Side::Joe, cell) => Some(Role::JoeFront),
            PerSide { joe, .. } if joe != NEVER => Some(Role::Reached(age(joe))),
            _ => (cell == self.story.start() && self.tables().joe.get(cell) == NEVER).then_some(Role::JoeFront),
        }
    }

    /// What a tile shows in place of the mark of its `role`: Joe's start, or the way out.
    pub fn sign(&self, cell: Cell, role: Role) -> Option<char> {
        let arrow = || self.maze().way_out(cell).map(|direction| ['^', '>', 'v', '<'][direction as usize]);
        match role {
            Role::FireFront | Role::JoeFront | Role::Miss | Role::Wall | Role::Floor => None,
            Role::Route if self.story.verdict.route().last() == Some(&cell) => arrow(),
            _ if cell == self.story.start() => Some(Role::Start.mark()),
            Role::Exit => arrow(),
            _ => None,
        }
    }

    /// One row as plain text, a character for each cell.
    pub fn marks(&self, row: usize) -> String {
        let first = self.maze().cell(crate::maze::Pos::new(row, 0)).index();
        let mark = |cell: Cell| match self.role(cell) {
            Role::Miss => self.state(cell).mark(),
            Role::Exit => Role::Floor.mark(),
            role => role.mark(),
        };
        (first..first + self.maze().size().cols).map(Cell::from_index).map(mark).collect()
    }
}
