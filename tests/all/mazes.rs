//! Mazes for tests.

use firemaze::generate::{Random, seeded};
use firemaze::maze::{Maze, Pos, Size, Tile};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::RngExt;

pub const SAMPLE: &str = "2\n4 4\n####\n#JF#\n#..#\n#..#\n3 3\n###\n#J.\n#.F\n";

pub fn drawn(rows: &str) -> Maze {
    rows.replace('/', "\n").parse().unwrap()
}

/// The same cases at every run.
pub fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(11624),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..Config::default()
    }
}

/// Half of them have a wall all round with a few gaps, so that runs are long and often close.
pub fn random_maze(size: Size, random: &mut Random) -> Maze {
    let joe = Pos::new(random.random_range(0..size.rows), random.random_range(0..size.cols));
    let walls = random.random_range(0.0..0.4);
    let border = if random.random_bool(0.5) { 0.92 } else { walls };
    let fires = (f64::from(random.random_range(0..4)) / size.cells() as f64).min(0.5);
    Maze::from_fn(size, joe, |pos| match () {
        () if random.random_bool(fires) => Tile::Fire,
        () if random.random_bool(if size.is_on_border(pos) { border } else { walls }) => Tile::Wall,
        () => Tile::Floor,
    })
}

pub fn any_maze(largest_side: usize) -> impl Strategy<Value = Maze> {
    (1..=largest_side, 1..=largest_side, any::<u64>())
        .prop_map(|(rows, cols, seed)| random_maze(Size::new(rows, cols), &mut seeded(seed)))
}

pub fn every_maze(size: Size) -> impl Iterator<Item = Maze> {
    size.positions().flat_map(move |joe| {
        (0..3usize.pow(size.cells() as u32 - 1)).map(move |mut code| {
            Maze::from_fn(size, joe, |pos| {
                if pos == joe {
                    return Tile::Floor;
                }
                let tile = [Tile::Floor, Tile::Wall, Tile::Fire][code % 3];
                code /= 3;
                tile
            })
        })
    })
}

/// Half of `mazes` get up to three goals.
pub fn maybe_with_goals(mazes: impl Strategy<Value = Maze>) -> impl Strategy<Value = Maze> {
    let places = prop::collection::vec((0..1000usize, 0..1000usize), 1..4);
    (mazes, prop::option::weighted(0.5, places)).prop_map(|(mut maze, places)| {
        let size = maze.size();
        places.into_iter().flatten().for_each(|(row, col)| {
            maze.set(Pos::new(row % size.rows, col % size.cols), Tile::Goal)
        });
        maze
    })
}
