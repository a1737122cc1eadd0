//! The table of alphabets that need no option. Adding one is adding a row.

use crate::maze::{Maze, Size, Tile};

pub const WALL: u8 = b'#';
pub const FLOOR: u8 = b'.';

/// The symbol of a tile that an alphabet does not have. No UTF-8 text holds this byte.
pub const NONE: u8 = 0xff;

/// One way to draw a maze. Letters are read in either case, and floor is `.` or a space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols {
    /// What a note calls it, as in `read as bapc`.
    pub name: &'static str,
    pub joe: u8,
    pub fire: u8,
    pub goal: u8,
    pub wall: u8,
    pub goals: Goals,
    /// The size line is `width height`, not `rows columns`.
    pub width_first: bool,
}

/// How many goals a maze has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goals {
    Any,
    One,
    OneOrMore,
}

/// Our own, which has a goal although its judges do not.
pub const JOE_AND_FIRE: Symbols = Symbols {
    name: "uva",
    joe: b'J',
    fire: b'F',
    goal: b'G',
    wall: WALL,
    goals: Goals::Any,
    width_first: false,
};

const PLAIN: Symbols = Symbols { fire: NONE, goal: NONE, ..JOE_AND_FIRE };

pub const AT_AND_STAR: Symbols =
    Symbols { name: "bapc", joe: b'@', fire: b'*', width_first: true, ..PLAIN };
pub const MONSTERS: Symbols = Symbols { name: "cses", joe: b'A', fire: b'M', ..PLAIN };
pub const LABYRINTH: Symbols =
    Symbols { name: "labyrinth", joe: b'A', goal: b'B', goals: Goals::One, ..PLAIN };
pub const SLIKAR: Symbols = Symbols {
    name: "slikar",
    joe: b'S',
    fire: b'*',
    goal: b'D',
    wall: b'X',
    goals: Goals::One,
    ..PLAIN
};

/// A text is read in the first of these that its first maze is a maze in. `docs/input.md` lists
/// them.
pub static ALPHABETS: &[Symbols] = &[
    JOE_AND_FIRE,
    AT_AND_STAR,
    MONSTERS,
    LABYRINTH,
    SLIKAR,
    Symbols { name: "start-end", joe: b'S', goal: b'E', goals: Goals::OneOrMore, ..PLAIN },
    Symbols { name: "start-goal", joe: b'S', goal: b'G', goals: Goals::OneOrMore, ..PLAIN },
];

impl Goals {
    pub fn allow(self, goals: usize) -> bool {
        match self {
            Self::Any => true,
            Self::One => goals == 1,
            Self::OneOrMore => goals >= 1,
        }
    }
}

/// Whether `byte` is `symbol`, in either case. Written with `|`, which has no branches, so that a
/// loop over a row becomes vector code.
pub(super) fn is(byte: u8, symbol: u8) -> bool {
    (byte == symbol) | (byte == symbol.to_ascii_lowercase())
}

impl Symbols {
    pub fn has_goal(&self) -> bool {
        self.goal != NONE
    }

    /// Whether `letter` is one of them.
    pub(super) fn has(&self, letter: u8) -> bool {
        [self.joe, self.fire, self.goal, self.wall].into_iter().any(|symbol| is(letter, symbol))
    }

    /// Whether `maze` can be written in these symbols, and read back.
    pub fn can_write(&self, maze: &Maze) -> bool {
        let lacks_goal = maze.has_goal() && !self.has_goal();
        let lacks_fire = maze.has_fire() && self.fire == NONE;
        if lacks_goal || lacks_fire {
            return false;
        }
        self.goals.allow(maze.goals().count())
    }

    /// The tile that a cell's character stands for. Joe's is floor.
    pub(super) fn tile(&self, byte: u8) -> Tile {
        let open = if is(byte, self.fire) { Tile::Fire } else { Tile::Floor };
        let unless_wall = if is(byte, self.goal) { Tile::Goal } else { open };
        if is(byte, self.wall) { Tile::Wall } else { unless_wall }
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
