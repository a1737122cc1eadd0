//! How many cells of each kind a scene has.

use super::{AGES, Role, Scene};
use crate::search::{PerSide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LegendRow {
    pub role: Role,
    pub label: &'static str,
    pub count: usize,
}

impl Scene<'_> {
    /// The most telling kinds first. Exits and the ending are counted beside what they lie on.
    pub fn legend(&self) -> Vec<LegendRow> {
        let (story, run) = (self.story, &self.story.run);
        let covered = PerSide::from_fn(|side| run.before(side, self.minute + 1).len());
        let fire_front = run.frontier(Side::Fire, self.minute).len();
        let joe_front = run.frontier(Side::Joe, self.minute).len();
        let joes = covered.joe.saturating_sub(run.overtaken(self.minute));
        let floor = story.maze.size().cells().saturating_sub(story.walls + covered.fire + joes);
        let ending = self.verdict().and_then(|verdict| match verdict.route().len() {
            0 => verdict.nearest_miss().map(|_| (Role::Miss, "nearest miss", 1)),
            cells => Some((Role::Route, "route", cells)),
        });
        let rows = [
            (Role::FireFront, "fire's frontier", fire_front),
            (Role::Burning(AGES / 2), "burning", covered.fire - fire_front),
            (Role::JoeFront, "Joe's frontier", joe_front),
            (Role::Reached(AGES / 2), "reached", joes.saturating_sub(joe_front)),
            ending.unwrap_or((Role::Exit, "exit", story.exits)),
            (Role::Floor, "floor", floor),
            (Role::Wall, "wall", story.walls),
        ];
        rows.map(|(role, label, count)| LegendRow { role, label, count }).to_vec()
    }
}
