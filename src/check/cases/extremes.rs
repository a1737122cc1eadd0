//! The judge-size mazes that a program is tried on.

use crate::generate::{MazeKind, Random, seeded};
use crate::judge::Judge;
use crate::maze::{Cell, Maze, Pos, Size, Tile};
use crate::search::{NEVER, Run, Side};

/// A maze that is hard because of its size. It can be made at any size from 5x5.
pub struct Extreme {
    pub name: &'static str,
    suits: fn(&Judge) -> bool,
    make: fn(Size, &mut Random) -> Maze,
}

impl Extreme {
    pub fn all(judge: &Judge) -> Vec<&'static Self> {
        EXTREMES.iter().filter(|extreme| (extreme.suits)(judge)).collect()
    }

    /// The longest row and the longest column.
    pub fn longest_lines() -> [&'static Self; 2] {
        ["the longest row", "the longest column"].map(Self::named)
    }

    pub fn winding_corridor() -> &'static Self {
        Self::named("the longest run, with no fire")
    }

    pub fn farthest_corner() -> &'static Self {
        Self::named("the farthest corner")
    }

    fn named(name: &str) -> &'static Self {
        EXTREMES.iter().find(|extreme| extreme.name == name).expect("the table has it")
    }

    /// For a judge with a goal, that is the last exit that Joe can reach, or any if he can reach
    /// none.
    pub fn at(&self, judge: &Judge, side: usize, seed: u64) -> Maze {
        let mut maze = (self.make)(judge.square(side), &mut seeded(seed));
        if !judge.has_fire() {
            maze = maze.without_fire();
        }
        if judge.has_goal && !maze.has_goal() {
            let run = Run::of(&maze);
            // `None` is less than any minute.
            let arrival = |&exit: &Cell| {
                let minute = run.arrival(Side::Joe, exit);
                if minute == NEVER { None } else { Some(minute) }
            };
            let goal = maze.exits().max_by_key(arrival).expect("every extreme has an exit");
            maze.set(maze.pos(goal), Tile::Goal);
        }
        maze
    }
}

/// Those that make a program slow come early, so that the others run while we wait for it.
static EXTREMES: &[Extreme] = &[
    Extreme {
        name: "the longest row",
        suits: |_| true,
        make: |size, _| hall(Size::new(3, size.cols), Pos::new(1, 2), &[Pos::new(1, 1)]),
    },
    Extreme {
        name: "the longest column",
        suits: |_| true,
        make: |size, _| hall(Size::new(size.rows, 3), Pos::new(2, 1), &[Pos::new(1, 1)]),
    },
    Extreme {
        name: "many fires",
        suits: Judge::has_fire,
        make: |size, random| MazeKind::named("fires").make(size, None, random),
    },
    Extreme {
        name: "the widest frontier",
        suits: |_| true,
        make: |size, _| hall(size, Pos::new(size.rows / 2, size.cols / 2), &[Pos::new(1, 1)]),
    },
    Extreme {
        name: "a sealed room",
        suits: |judge| !judge.has_goal,
        make: |size, _| {
            open_but(size, |pos| if size.is_on_border(pos) { Tile::Wall } else { Tile::Floor })
        },
    },
    Extreme {
        name: "the longest run, with no fire",
        suits: |_| true,
        make: |size, random| MazeKind::named("snake").make(size, Some(0), random),
    },
    Extreme {
        name: "the longest run, with fire",
        suits: Judge::has_fire,
        make: |size, random| MazeKind::named("snake").make(size, Some(1), random),
    },
    Extreme {
        name: "the farthest corner",
        suits: |_| true,
        make: |size, _| hall(size, Pos::new(1, 1), &[]),
    },
    Extreme {
        name: "fire in the last row and column",
        suits: Judge::has_fire,
        make: |size, _| {
            let is_last = |pos: Pos| pos.row + 1 == size.rows || pos.col + 1 == size.cols;
            open_but(size, |pos| if is_last(pos) { Tile::Fire } else { Tile::Floor })
        },
    },
    Extreme {
        name: "a large close race",
        suits: Judge::has_fire,
        make: |size, random| MazeKind::named("close").make(size, Some(3), random),
    },
    Extreme {
        name: "the most fires",
        suits: Judge::has_fire,
        make: |size, _| {
            // Joe's row has a wall above it and below it, and all the rest burns.
            open_but(size, |pos| match pos.row.abs_diff(size.rows / 2) {
                0 => Tile::Floor,
                1 => Tile::Wall,
                _ => Tile::Fire,
            })
        },
    },
    Extreme {
        name: "open floor with no wall around it",
        suits: |judge| judge.has_goal,
        make: |size, _| Maze::filled(size, Tile::Floor, Pos::new(0, 0)),
    },
    Extreme {
        name: "a large maze of corridors",
        suits: |judge| judge.has_goal,
        make: |size, random| MazeKind::named("maze").make(size, Some(0), random),
    },
    Extreme {
        name: "a goal that is walled in",
        suits: |judge| judge.has_goal,
        make: |size, _| {
            // The goal is in the first corner, and both cells beside it are walls.
            open_but(size, |pos| match pos.row + pos.col {
                0 => Tile::Goal,
                1 => Tile::Wall,
                _ => Tile::Floor,
            })
        },
    },
];

/// Walls all round, with one door at the far end.
fn hall(size: Size, joe: Pos, fires: &[Pos]) -> Maze {
    let door = if size.rows == 3 {
        Pos::new(1, size.cols - 1)
    } else {
        Pos::new(size.rows - 1, size.cols - 2)
    };
    Maze::from_fn(size, joe, |pos| {
        if fires.contains(&pos) {
            Tile::Fire
        } else if size.is_on_border(pos) && pos != door {
            Tile::Wall
        } else {
            Tile::Floor
        }
    })
}

fn open_but(size: Size, tile_at: impl Fn(Pos) -> Tile) -> Maze {
    Maze::from_fn(size, Pos::new(size.rows / 2, size.cols / 2), tile_at)
}
