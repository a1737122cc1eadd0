//! The characters that judges draw mazes with.

use crate::maze::{Maze, Size, Tile};
use std::fmt;

pub const WALL: u8 = b'#';
pub const FLOOR: u8 = b'.';

/// The symbol of a tile that a judge does not have. No UTF-8 text holds this byte.
pub const NONE: u8 = 0xff;

/// One way to draw a maze. Letters are read in either case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols {
    pub joe: u8,
    pub fire: u8,
    pub goal: u8,
    pub wall: u8,
    /// The size line is `width height`, not `rows columns`.
    pub width_first: bool,
}

/// Our own, which has a goal although its judges do not.
pub static JOE_AND_FIRE: Symbols = Symbols { joe: b'J', fire: b'F', goal: b'G', wall: WALL, width_first: false };
pub static AT_AND_STAR: Symbols = Symbols { joe: b'@', fire: b'*', goal: NONE, wall: WALL, width_first: true };
pub static MONSTERS: Symbols = Symbols { joe: b'A', fire: b'M', goal: NONE, wall: WALL, width_first: false };
pub static LABYRINTH: Symbols = Symbols { joe: b'A', fire: NONE, goal: b'B', wall: WALL, width_first: false };
pub static SLIKAR: Symbols = Symbols { joe: b'S', fire: b'*', goal: b'D', wall: b'X', width_first: false };

impl Symbols {
    /// Those that a line is known to be a row by, and that a bare grid may use.
    pub(super) fn all() -> impl Iterator<Item = &'static Self> {
        [&JOE_AND_FIRE, &AT_AND_STAR, &MONSTERS].into_iter()
    }

    pub(super) fn is_joe(&self, byte: u8) -> bool {
        (byte == self.joe) | (byte == self.joe.to_ascii_lowercase())
    }

    /// The offsets of Joe's symbol in `bytes`.
    pub(super) fn joes_in<'a>(&self, bytes: &'a [u8]) -> memchr::Memchr2<'a> {
        memchr::memchr2_iter(self.joe, self.joe.to_ascii_lowercase(), bytes)
    }

    pub(super) fn has_joe(&self, text: &str) -> bool {
        self.joes_in(text.as_bytes()).next().is_some()
    }

    pub(super) fn is_fire(&self, byte: u8) -> bool {
        (byte == self.fire) | (byte == self.fire.to_ascii_lowercase())
    }

    pub(super) fn is_goal(&self, byte: u8) -> bool {
        (byte == self.goal) | (byte == self.goal.to_ascii_lowercase())
    }

    /// The offsets of the goal's symbol in `bytes`.
    pub(super) fn goals_in<'a>(&self, bytes: &'a [u8]) -> memchr::Memchr2<'a> {
        memchr::memchr2_iter(self.goal, self.goal.to_ascii_lowercase(), bytes)
    }

    pub fn has_goal(&self) -> bool {
        self.goal != NONE
    }

    /// Whether every maze in these symbols has exactly one goal. Ours have any number.
    pub(super) fn has_one_goal(&self) -> bool {
        self.has_goal() && self.goal != JOE_AND_FIRE.goal
    }

    /// Whether `maze` can be written in these symbols, and read back.
    pub fn can_write(&self, maze: &Maze) -> bool {
        let goals_fit =
            if self.has_one_goal() { maze.goals().count() == 1 } else { self.has_goal() || !maze.has_goal() };
        goals_fit && (self.fire != NONE || maze.fires().next().is_none())
    }

    fn is_wall(&self, byte: u8) -> bool {
        (byte == self.wall) | (byte == self.wall.to_ascii_lowercase())
    }

    /// Any cell but Joe. Written with `|`, which has no branches, so that a loop over a row becomes vector code.
    pub(super) fn is_tile(&self, byte: u8) -> bool {
        self.is_wall(byte) | (byte == FLOOR) | self.is_fire(byte) | self.is_goal(byte)
    }

    pub(super) fn is_cell(&self, byte: u8) -> bool {
        self.is_tile(byte) | self.is_joe(byte)
    }

    pub(super) fn is_cell_char(&self, c: char) -> bool {
        c.is_ascii() && self.is_cell(c as u8)
    }

    /// The tile that a cell's character stands for. Joe's is set apart, by his position.
    pub(super) fn tile(&self, byte: u8) -> Tile {
        let open = if byte == FLOOR { Tile::Floor } else { Tile::Fire };
        let unless_wall = if self.is_goal(byte) { Tile::Goal } else { open };
        if self.is_wall(byte) { Tile::Wall } else { unless_wall }
    }

    /// Turns a size line's two numbers into a size, or a size into them.
    pub(super) fn ordered(&self, size: Size) -> Size {
        if self.width_first { size.transposed() } else { size }
    }

    /// The characters of one row of `maze`.
    pub fn row(&self, maze: &Maze, row: usize) -> Vec<u8> {
        let symbol = |tile: &Tile| match tile {
            Tile::Floor => FLOOR,
            Tile::Fire => self.fire,
            Tile::Goal => self.goal,
            Tile::Wall | Tile::Outside => self.wall,
        };
        let mut symbols: Vec<u8> = maze.row(row).iter().map(symbol).collect();
        if maze.joe().row == row {
            symbols[maze.joe().col] = self.joe;
        }
        symbols
    }

    /// One case in clean form: the size line, then the rows. See [`Self::can_write`] first.
    pub fn write(&self, maze: &Maze) -> String {
        let Size { rows: first, cols: second } = self.ordered(maze.size());
        let mut text = format!("{first} {second}\n");
        for row in 0..maze.size().rows {
            text.push_str(&String::from_utf8_lossy(&self.row(maze, row)));
            text.push('\n');
        }
        text
    }
}

/// As in `# . J F G`.
impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut others = [FLOOR, self.joe, self.fire, self.goal].into_iter().filter(|&symbol| symbol != NONE);
        write!(f, "{}", char::from(self.wall))?;
        others.try_for_each(|symbol| write!(f, " {}", char::from(symbol)))
    }
}
