//! The symbols in which the judges write their mazes.

use crate::maze::{Maze, Size, Tile};

pub const WALL: u8 = b'#';
pub const FLOOR: u8 = b'.';

/// The symbol of a tile that an alphabet does not have. No UTF-8 text holds this byte.
pub const NONE: u8 = 0xff;

/// One way to draw a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols {
    /// What a note calls it, as in `read as bapc`.
    pub name: &'static str,
    pub joe: u8,
    pub fire: u8,
    pub goal: u8,
    pub wall: u8,
    /// Each of its mazes has a goal.
    pub needs_goal: bool,
    /// The size line is `width height`, not `rows columns`.
    pub width_first: bool,
}

/// Our own, which has a goal although its judges do not.
pub const JOE_AND_FIRE: Symbols = Symbols {
    name: "uva",
    joe: b'J',
    fire: b'F',
    goal: b'G',
    wall: WALL,
    needs_goal: false,
    width_first: false,
};

const PLAIN: Symbols = Symbols { fire: NONE, goal: NONE, ..JOE_AND_FIRE };

pub const AT_AND_STAR: Symbols =
    Symbols { name: "bapc", joe: b'@', fire: b'*', width_first: true, ..PLAIN };
pub const MONSTERS: Symbols = Symbols { name: "cses", joe: b'A', fire: b'M', ..PLAIN };
pub const LABYRINTH: Symbols =
    Symbols { name: "labyrinth", joe: b'A', goal: b'B', needs_goal: true, ..PLAIN };
pub const SLIKAR: Symbols = Symbols {
    name: "slikar",
    joe: b'S',
    fire: b'*',
    goal: b'D',
    wall: b'X',
    needs_goal: true,
    ..PLAIN
};

pub const ALL: [&Symbols; 5] = [&JOE_AND_FIRE, &AT_AND_STAR, &MONSTERS, &LABYRINTH, &SLIKAR];

impl Symbols {
    pub fn has_goal(&self) -> bool {
        self.goal != NONE
    }

    /// Whether a judge that has these symbols could write `maze`.
    pub fn can_write(&self, maze: &Maze) -> bool {
        let lacks_goal = maze.has_goal() && !self.has_goal();
        let lacks_fire = maze.has_fire() && self.fire == NONE;
        if lacks_goal || lacks_fire {
            return false;
        }
        !self.needs_goal || maze.goals().count() == 1
    }

    /// The tile that a cell's character stands for. Joe's is floor.
    pub fn tile(&self, byte: u8) -> Tile {
        let open = if byte == self.fire { Tile::Fire } else { Tile::Floor };
        let unless_wall = if byte == self.goal { Tile::Goal } else { open };
        if byte == self.wall { Tile::Wall } else { unless_wall }
    }

    /// Turns a size line's two numbers into a size, or a size into them.
    pub fn ordered(&self, size: Size) -> Size {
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
