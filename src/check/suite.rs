//! The mazes that a program is tried on.

use crate::generate::{Kind, Random, seeded};
use crate::maze::{Axis, Maze, Pos, Size, Tile};
use crate::search::Algorithm;
use crate::source::gallery::BuiltIn;
use rand::RngExt;

const SMALL_MAZES: usize = 2000;

/// `rows` has a `/` between each two.
fn drawn(rows: &str) -> Maze {
    rows.replace('/', "\n").parse().expect("a test reads every maze of the suite")
}

fn built_in(name: &str) -> Vec<Maze> {
    BuiltIn::named(name).map(|built_in| built_in.open().document.mazes().collect()).unwrap_or_default()
}

pub fn sample() -> Vec<Maze> {
    built_in("sample")
}

/// The sample's escape, and two that no known mistake gets wrong by more than a minute.
pub fn plain_mazes() -> [Maze; 3] {
    [
        "####/#JF#/#..#/#..#",
        "#######/#F....#/#####.#/#J....#/#.#####/#.....#/#####.#",
        "######/#F...#/####.#/####.#/#J..../######",
    ]
    .map(drawn)
}

/// Small mazes on which every two mistakes differ. None leaves room for the details in which two
/// programs with the same mistake could.
pub fn telling_mazes() -> Vec<Maze> {
    [
        "J",
        "FJ",
        "J#/##",
        "###/#J#/#.F",
        "###/#J#/#.#",
        "###/#J./#FF",
        "###/.J#/F#F",
        "####/#.J#/#.#F",
        "####/#.J#/#..#",
        "####/#J.#/##.#/#F.#",
        "#F###/#####/#J..#/###.#/##F.#/###.#/F##.#",
        "########/#J....../######.#/##F....#/########",
        "########/#J....../######.#/F......#/########",
    ]
    .map(drawn)
    .into()
}

/// The telling mazes, then those of the gallery, then the smallest turned every way.
pub fn mistake_mazes() -> Vec<Maze> {
    let gallery = Algorithm::mistakes().flat_map(|mistake| built_in(mistake.name));
    let upright: Vec<Maze> = telling_mazes().into_iter().chain(gallery).collect();
    let turned = (1..8).flat_map(|turn| {
        upright.iter().filter(|maze| (4..=12).contains(&maze.size().cells())).map(move |maze| turned(maze, turn))
    });
    upright.iter().cloned().chain(turned).collect()
}

/// One of a maze's eight rotations and reflections.
fn turned(maze: &Maze, turn: u8) -> Maze {
    let (size, axis) = (maze.size(), if turn & 4 == 0 { Axis::Row } else { Axis::Column });
    let flip = |at: usize, side: usize, bit: u8| if turn & bit == 0 { at } else { side - 1 - at };
    let flipped = |pos: Pos| Pos::new(flip(pos.row, size.rows, 1), flip(pos.col, size.cols, 2));
    Maze::from_fn(axis.turn_size(size), axis.turn(flipped(maze.joe())), |pos| maze.at(flipped(axis.turn(pos))))
}

/// One row or column, Joe in each corner, not square, no fire, a fire that burns out, no exit.
pub fn edge_shapes() -> Vec<Maze> {
    let shapes =
        ["..J..", "F.J#.", "J.F/.../...", "#######/#J...../#######", "######/#F#J.#/####.#", "#####/#J..#/#####"];
    shapes.into_iter().map(drawn).flat_map(|maze| (0..8).map(move |turn| turned(&maze, turn))).collect()
}

/// Random and close mazes in turn, in sizes that go up and down.
pub fn small_mazes(seed: u64) -> Vec<Maze> {
    let mut random = seeded(seed);
    let mut make = |at: usize| {
        let most = [6, 9, 13][at % 3];
        let size = Size::new(random.random_range(3..=most), random.random_range(3..=most));
        match at % 2 {
            0 => Kind::named("close").make(size, Some(random.random_range(1..=3)), &mut random),
            _ => Kind::named("random").make(size, Some(random.random_range(0..=3)), &mut random),
        }
    };
    (0..SMALL_MAZES).map(&mut make).collect()
}

/// A maze that is hard because of its size. It can be made at any size from 5x5.
pub struct Extreme {
    pub name: &'static str,
    make: fn(Size, &mut Random) -> Maze,
}

impl Extreme {
    pub fn at(&self, side: usize, seed: u64) -> Maze {
        (self.make)(Size::new(side, side), &mut seeded(seed))
    }
}

pub static EXTREMES: [Extreme; 10] = [
    Extreme {
        name: "the longest row",
        make: |size, _| hall(Size::new(3, size.cols), Pos::new(1, 2), &[Pos::new(1, 1)]),
    },
    Extreme {
        name: "the longest column",
        make: |size, _| hall(Size::new(size.rows, 3), Pos::new(2, 1), &[Pos::new(1, 1)]),
    },
    Extreme {
        name: "the longest run, with no fire",
        make: |size, random| Kind::named("snake").make(size, Some(0), random),
    },
    Extreme {
        name: "the longest run, with fire",
        make: |size, random| Kind::named("snake").make(size, Some(1), random),
    },
    Extreme { name: "the farthest exit", make: |size, _| hall(size, Pos::new(1, 1), &[]) },
    Extreme {
        name: "the widest frontier",
        make: |size, _| hall(size, Pos::new(size.rows / 2, size.cols / 2), &[Pos::new(1, 1)]),
    },
    Extreme {
        name: "fire in the last row and column",
        make: |size, _| {
            let is_last = |pos: Pos| pos.row + 1 == size.rows || pos.col + 1 == size.cols;
            open_but(size, |pos| if is_last(pos) { Tile::Fire } else { Tile::Floor })
        },
    },
    Extreme { name: "a large close race", make: |size, random| Kind::named("close").make(size, Some(3), random) },
    Extreme { name: "many fires", make: |size, random| Kind::named("fires").make(size, None, random) },
    Extreme {
        name: "the most fires",
        make: |size, _| {
            open_but(size, |pos| [Tile::Floor, Tile::Wall, Tile::Fire][pos.row.abs_diff(size.rows / 2).min(2)])
        },
    },
];

/// Walls all round, with one door at the far end.
fn hall(size: Size, joe: Pos, fires: &[Pos]) -> Maze {
    let door = if size.rows == 3 { Pos::new(1, size.cols - 1) } else { Pos::new(size.rows - 1, size.cols - 2) };
    Maze::from_fn(size, joe, |pos| match pos {
        _ if fires.contains(&pos) => Tile::Fire,
        _ if size.is_on_border(pos) && pos != door => Tile::Wall,
        _ => Tile::Floor,
    })
}

fn open_but(size: Size, tile_at: impl Fn(Pos) -> Tile) -> Maze {
    Maze::from_fn(size, Pos::new(size.rows / 2, size.cols / 2), tile_at)
}
