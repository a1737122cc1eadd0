//! Whose minutes are written on the tiles.

use crate::maze::Maze;
use crate::search::Side;

/// In the order in which `t` goes through them.
const WITH_FIRE: [(&[Side], &str); 4] = [
    (&[], "No numbers on the tiles."),
    (&[Side::Fire], "On the tiles: when each cell burns."),
    (&[Side::Joe], "On the tiles: when Joe can be there."),
    (&Side::BOTH, "On the tiles: the fire's minute (f) and Joe's (j)."),
];

const WITHOUT_FIRE: [(&[Side], &str); 2] =
    [WITH_FIRE[0], (&[Side::Joe], "On the tiles: the distance from the start.")];

#[derive(Clone, Copy, Default)]
pub struct Numbers(&'static [Side]);

impl Numbers {
    pub const ALL: Self = Self(&Side::BOTH);

    /// Those that `maze` has.
    pub fn on(self, maze: &Maze) -> &'static [Side] {
        if self.0.is_empty() || maze.has_fire() { self.0 } else { &[Side::Joe] }
    }

    /// Goes on to the next choice, and says what that is.
    pub fn cycle(&mut self, maze: &Maze) -> &'static str {
        let choices = if maze.has_fire() { &WITH_FIRE[..] } else { &WITHOUT_FIRE };
        let current = choices.iter().position(|&(sides, _)| sides == self.on(maze)).unwrap_or(0);
        let (sides, description) = choices[(current + 1) % choices.len()];
        self.0 = sides;
        description
    }
}
