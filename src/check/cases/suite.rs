//! The small mazes that a program is tried on. Each function gives only mazes that its judge
//! allows.

use super::random::{small_mazes, tight_mazes};
use crate::judge::Judge;
use crate::maze::{Axis, Maze, Pos};
use crate::search::Algorithm;
use crate::source::gallery::BuiltIn;
use std::collections::HashSet;

/// The first `count` small mazes under their headings, in the order in which they are tried. None
/// comes twice.
pub fn stages(judge: &Judge, seed: u64, mut count: usize) -> [(&'static str, Vec<Maze>); 5] {
    let mut stages = [
        ("the sample", sample(judge)),
        ("the mazes of known mistakes", mistake_mazes(judge)),
        ("tight mazes", tight_mazes(judge, seed)),
        ("edge shapes", edge_shapes(judge)),
        ("small random and close mazes", small_mazes(judge, seed)),
    ];
    let mut seen = HashSet::new();
    for (_, mazes) in &mut stages {
        mazes.retain(|maze| judge.allows(maze.size()) && seen.insert(judge.write(maze)));
        mazes.truncate(count);
        count -= mazes.len();
    }
    stages
}

/// Each drawing has a `/` between each two rows. For a judge with no fire, fire is floor.
pub fn drawn(judge: &Judge, drawings: &[&str]) -> Vec<Maze> {
    let read = |rows: &&str| {
        let text = rows.replace('/', "\n").replace('F', if judge.has_fire() { "F" } else { "." });
        let size = format!("{} {}", text.lines().count(), rows.find('/').unwrap_or(rows.len()));
        format!("{size}\n{text}").parse().expect("a test reads every maze of the suite")
    };
    drawings.iter().map(read).collect()
}

fn built_in(name: &str) -> Vec<Maze> {
    BuiltIn::named(name)
        .map(|built_in| built_in.open().document.mazes().collect())
        .unwrap_or_default()
}

/// The judge's own.
pub fn sample(judge: &Judge) -> Vec<Maze> {
    match (judge.has_goal, judge.has_fire()) {
        (false, true) => built_in("sample"),
        (false, false) => built_in("sample").iter().map(Maze::without_fire).collect(),
        (true, false) => drawn(judge, &["########/#.J#...#/#.##.#G#/#......#/########"]),
        (true, true) => drawn(judge, &["G.F/.../.J.", "G.F/.../..J", "G...F./.#.#../....J."]),
    }
}

/// Three with different answers, which hardly a known mistake gets wrong by more than a minute.
pub fn plain_mazes(judge: &Judge) -> Vec<Maze> {
    let with_exits = [
        "####/#JF#/#..#/#..#",
        "#######/#F....#/#####.#/#J....#/#.#####/#.....#/#####.#",
        "######/#F...#/####.#/####.#/#J..../######",
    ];
    // Walled all round, so that a program that looks for the border cannot be right by luck.
    let with_goal = [
        "#####/#F.J#/###.#/##G.#/#####",
        "#######/#F....#/#####.#/#J....#/#.#####/#....G#/#######",
        "######/#F..J#/####.#/####.#/##G..#/######",
    ];
    drawn(judge, if judge.has_goal { &with_goal } else { &with_exits })
}

/// A corridor in each direction, and each of another length. Few mistakes spoil them all.
pub fn corridors(judge: &Judge) -> Vec<Maze> {
    let corridor = |(turn, steps): (u8, usize)| {
        let (floor, wall) = (".".repeat(steps - 1), "#".repeat(steps + 3));
        let end = if judge.has_goal { "G#" } else { ".." };
        // Its fire is shut in.
        turned(&drawn(judge, &[&format!("##{wall}/#F#J{floor}{end}/##{wall}")])[0], turn)
    };
    [(0, 2), (2, 4), (4, 6), (6, 8), (0, 10), (6, 12)].map(corridor).into()
}

/// The player's mistakes that a program for `judge` can make.
pub fn mistakes(judge: &Judge) -> impl Iterator<Item = &'static Algorithm> {
    Algorithm::listed_mistakes()
        .filter(|mistake| mistake.is_possible(judge.has_fire(), judge.has_goal))
}

/// Small mazes on which every two of the judge's [`mistakes`] differ. None leaves room for the
/// details in which two programs with the same mistake could.
pub fn distinguishing_mazes(judge: &Judge) -> Vec<Maze> {
    let with_exits = [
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
    ];
    let with_goal = [
        "JG",
        "FJG",
        "J#G",
        "FG..J",
        "J.G/...",
        "J.G/#F#",
        "J..G/##F#",
        "F#J..G/####F#",
        "####F#/F#J..G",
        "J...G/#####/###F#",
        "J..../####./.G.#./.###./.....",
    ];
    drawn(judge, if judge.has_goal { &with_goal } else { &with_exits })
}

/// The telling mazes, then those of the gallery, then the smallest turned every way.
pub fn mistake_mazes(judge: &Judge) -> Vec<Maze> {
    let gallery = mistakes(judge)
        .flat_map(|mistake| built_in(mistake.name))
        .filter(|maze| judge.objection(maze).is_none());
    let upright: Vec<Maze> = distinguishing_mazes(judge).into_iter().chain(gallery).collect();
    let turned = (1..8).flat_map(|turn| {
        upright
            .iter()
            .filter(|maze| (4..=12).contains(&maze.size().cells()))
            .map(move |maze| turned(maze, turn))
    });
    upright.iter().cloned().chain(turned).collect()
}

const FLIP_ROWS: u8 = 1;
pub const FLIP_COLUMNS: u8 = 2;
/// Rows become columns, after any flips.
pub const TRANSPOSE: u8 = 4;

/// One of a maze's eight rotations and reflections. `turn` is a sum of the three above.
pub fn turned(maze: &Maze, turn: u8) -> Maze {
    let (size, axis) = (maze.size(), if turn & TRANSPOSE == 0 { Axis::Row } else { Axis::Column });
    let flip = |at: usize, side: usize, bit: u8| if turn & bit == 0 { at } else { side - 1 - at };
    let flipped = |pos: Pos| {
        Pos::new(flip(pos.row, size.rows, FLIP_ROWS), flip(pos.col, size.cols, FLIP_COLUMNS))
    };
    Maze::from_fn(axis.turn_size(size), axis.turn(flipped(maze.joe())), |pos| {
        maze.at(flipped(axis.turn(pos)))
    })
}

/// A fire that is walled in on one edge, and Joe's way out on the opposite one. It shows an index
/// that wraps around.
pub fn across_the_edge(judge: &Judge) -> Maze {
    drawn(judge, &[if judge.has_goal { "G####F/...J#F/#####F" } else { "#####F/...J#F/#####F" }])
        .remove(0)
}

/// Joe's only way is through the cell where a fire starts. It shows a minute 0 that is taken for
/// never.
pub fn through_a_fire(judge: &Judge) -> Maze {
    drawn(judge, &[if judge.has_goal { "#####/#JFG#/#####" } else { "###/#JF/###" }]).remove(0)
}

/// One row or column, Joe in each corner, not square, no fire, a fire that burns out, no way
/// through, and a fire that must go round a corner.
pub fn edge_shapes(judge: &Judge) -> Vec<Maze> {
    let with_exits = [
        "..J..",
        "F.J#.",
        "J.F/.../...",
        "#######/#J...../#######",
        "######/#F#J.#/####.#",
        "#####/#J..#/#####",
        "..F###/.#####/....J#/######",
    ];
    let with_goal = [
        "JG",
        ".J.G.",
        "FG.J",
        "J.F.G",
        "J../.../F.G",
        "J..../....G",
        "F#J.../#####G",
        "J..#./...#G",
        "JF/FG",
    ];
    let mut shapes = drawn(judge, if judge.has_goal { &with_goal } else { &with_exits });
    shapes.extend([across_the_edge(judge), through_a_fire(judge)]);
    shapes.iter().flat_map(|maze| (0..8).map(move |turn| turned(maze, turn))).collect()
}
