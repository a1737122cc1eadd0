//! The small mazes that come from a seed. Each function gives only mazes that its judge allows.

use crate::generate::{MazeKind, Random, seeded};
use crate::judge::Judge;
use crate::maze::{Maze, Pos, Size, Tile};
use crate::search::Lockstep;
use rand::RngExt;
use rand::seq::SliceRandom;
use std::ops::RangeInclusive;

const SMALL_MAZES: usize = 2400;
const TIGHT_MAZES: usize = 100;

/// In sizes that go up and down.
pub fn small_mazes(judge: &Judge, seed: u64) -> Vec<Maze> {
    let mut random = seeded(seed);
    let make = |at: usize| {
        let longest_side = [6, 9, 13][at % 3];
        random_maze(judge, at, 3..=longest_side, &mut random)
    };
    (0..SMALL_MAZES).map(make).collect()
}

/// Mazes with no more walls than their answer needs. They grow, since the smaller a failure is, the
/// sooner it is shrunk.
pub fn tight_mazes(judge: &Judge, seed: u64) -> Vec<Maze> {
    let mut random = seeded(!seed);
    let make = |at: usize| {
        let most = 8 + at / 8;
        tightened(random_maze(judge, at, most / 2..=most, &mut random), &mut random)
    };
    (0..TIGHT_MAZES).map(make).collect()
}

/// Takes away each wall that the answer does not depend on.
///
/// A run gives only one answer, and most walls keep the search from cells that might have changed
/// it. Without them the fire runs along the border and comes close to Joe, more exits compete, and
/// the frontiers are wide. `benches/mutants.py` measures what that gains.
fn tightened(mut maze: Maze, random: &mut Random) -> Maze {
    let mut kernel = Lockstep::default();
    let answer = kernel.answer(&maze);
    let mut walls: Vec<Pos> =
        maze.size().positions().filter(|&pos| maze.at(pos) == Tile::Wall).collect();
    walls.shuffle(random);
    for wall in walls {
        maze.set(wall, Tile::Floor);
        if kernel.answer(&maze) != answer {
            maze.set(wall, Tile::Wall);
        }
    }
    maze
}

/// Maze number `at` of a series that has close and random ones in turn.
fn random_maze(
    judge: &Judge,
    at: usize,
    sides: RangeInclusive<usize>,
    random: &mut Random,
) -> Maze {
    let size = Size::new(random.random_range(sides.clone()), random.random_range(sides));
    let size = Size::new(size.rows.min(judge.largest.rows), size.cols.min(judge.largest.cols));
    let is_close = at.is_multiple_of(2);
    let kind = MazeKind::named(if is_close { "close" } else { "random" });
    let least_fires = if is_close { 1 } else { 0 };
    let fires = if judge.has_fire() { random.random_range(least_fires..=3) } else { 0 };
    if !judge.has_goal {
        return kind.make(size, Some(fires), random);
    }
    let mut maze = kind.make_with_goal(size, Some(fires), random).expect("3x3 has room for a goal");
    // That goal is far away and nearly always within reach. Some should be near, or walled off.
    let anywhere = Pos::new(random.random_range(0..size.rows), random.random_range(0..size.cols));
    if at % 4 == 3 && anywhere != maze.joe() {
        let far = maze.goals().next().expect("it was made with a goal");
        maze.set(maze.pos(far), Tile::Floor);
        maze.set(anywhere, Tile::Goal);
    }
    maze
}
