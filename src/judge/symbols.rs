//! The symbols in which the judges write their mazes.

use crate::maze::{Maze, Size, Tile};

/// The symbol of a tile that an alphabet does not have. It is no character, and as a byte it is one
/// that no UTF-8 text holds.
pub const NONE: char = '\u{ffff}';

/// One way to draw a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols {
    /// What a note calls it, as in `read as bapc`.
    pub name: &'static str,
    pub joe: char,
    pub fire: char,
    pub goal: char,
    pub wall: char,
    pub floor: char,
    /// Each of its mazes has a goal.
    pub needs_goal: bool,
    /// The size line is `width height`, not `rows columns`.
    pub width_first: bool,
}

/// Our own, which has a goal although its judges do not.
pub const JOE_AND_FIRE: Symbols = Symbols {
    name: "uva",
    joe: 'J',
    fire: 'F',
    goal: 'G',
    wall: '#',
    floor: '.',
    needs_goal: false,
    width_first: false,
};

const PLAIN: Symbols = Symbols { fire: NONE, goal: NONE, ..JOE_AND_FIRE };

pub const AT_AND_STAR: Symbols =
    Symbols { name: "bapc", joe: '@', fire: '*', width_first: true, ..PLAIN };
pub const MONSTERS: Symbols = Symbols { name: "cses", joe: 'A', fire: 'M', ..PLAIN };
pub const LABYRINTH: Symbols =
    Symbols { name: "labyrinth", joe: 'A', goal: 'B', needs_goal: true, ..PLAIN };
pub const SLIKAR: Symbols = Symbols {
    name: "slikar",
    joe: 'S',
    fire: '*',
    goal: 'D',
    wall: 'X',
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

    /// The tile that a cell's byte stands for, if the symbols are ASCII. Joe's is floor.
    pub fn tile(&self, byte: u8) -> Tile {
        let open = if byte == self.fire as u8 { Tile::Fire } else { Tile::Floor };
        let unless_wall = if byte == self.goal as u8 { Tile::Goal } else { open };
        if byte == self.wall as u8 { Tile::Wall } else { unless_wall }
    }

    /// Turns a size line's two numbers into a size, or a size into them.
    pub fn ordered(&self, size: Size) -> Size {
        if self.width_first { size.transposed() } else { size }
    }

    /// The characters of one row of `maze`.
    pub fn row(&self, maze: &Maze, row: usize) -> Vec<char> {
        let symbol = |tile: &Tile| match tile {
            Tile::Floor => self.floor,
            Tile::Fire => self.fire,
            Tile::Goal => self.goal,
            Tile::Wall | Tile::Outside => self.wall,
        };
        let mut symbols: Vec<char> = maze.row(row).iter().map(symbol).collect();
        if maze.joe().row == row {
            symbols[maze.joe().col] = self.joe;
        }
        symbols
    }
}
