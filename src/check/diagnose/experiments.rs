//! Small changes to a shrunk failure, and which of them make the program right.

use crate::check::examiner::Examiner;
use crate::check::shrink::Witness;
use crate::check::suite::{FLIP_COLUMNS, FLIP_ROWS, TRANSPOSE, plain_mazes, turned};
use crate::maze::{Axis, Maze, Pos, Size, Tile};
use crate::search::Lockstep;
use anyhow::Result;
use std::time::{Duration, Instant};

const BUDGET: Duration = Duration::from_secs(5);
/// How many cells are tried for each kind of change.
const MOST_CELLS: usize = 12;
const SAME_ANSWER: &str = "which does not change the true answer";

/// A changed input, and the change in words.
type Change = (Vec<Maze>, String);

/// One sentence for each kind of change that makes the program right.
pub fn experiments(examiner: &mut Examiner, witness: &Witness) -> Result<Vec<String>> {
    let kinds = match &witness.mazes[..] {
        [maze] => changes_of_maze(examiner, maze),
        [first, second] => changes_of_pair(first, second),
        _ => Vec::new(),
    };
    let limit = examiner.brisk_limit();
    let (deadline, mut facts) = (Instant::now() + BUDGET, Vec::new());
    let mut tried = vec![witness.mazes.clone()];
    for changes in kinds {
        for (mazes, change) in changes.into_iter().take(MOST_CELLS) {
            if tried.contains(&mazes) || Instant::now() > deadline {
                continue;
            }
            let passes = examiner.test(&mazes, limit)?.is_ok();
            tried.push(mazes);
            if passes {
                facts.push(format!("It is right {change}."));
                break;
            }
        }
    }
    Ok(facts)
}

fn changes_of_maze(examiner: &Examiner, maze: &Maze) -> Vec<Vec<Change>> {
    let (judge, truth) = (examiner.judge, Lockstep::default().answer(maze));
    let turn = |turn: u8, words: &str| vec![(vec![turned(maze, turn)], format!("when the maze is {words}"))];
    // A change of the true answer would make a different problem, and tell nothing of this one.
    let replace = |old: Tile, new: Tile, words: &dyn Fn(Pos) -> String| -> Vec<Change> {
        let cells = maze.size().positions().filter(|&pos| maze.at(pos) == old && pos != maze.joe());
        let changed = cells.map(|pos| (maze.with([pos], new), pos));
        let same = changed.filter(|(maze, _)| Lockstep::default().answer(maze) == truth);
        same.map(|(maze, pos)| (vec![maze], format!("{}, {SAME_ANSWER}", words(pos)))).collect()
    };
    let mut kinds = vec![
        turn(FLIP_COLUMNS, "mirrored left to right"),
        turn(FLIP_ROWS, "mirrored top to bottom"),
        turn(TRANSPOSE, "turned so that its rows become columns"),
        replace(Tile::Fire, Tile::Floor, &|pos| format!("without the fire at {pos}")),
        replace(Tile::Floor, Tile::Wall, &|pos| format!("with a wall at {pos}")),
    ];
    if judge.has_fire() && !maze.has_fire() {
        let add = |old| replace(old, Tile::Fire, &|pos| format!("with a fire at {pos}"));
        let Size { rows, cols } = maze.size();
        let taller = maze.with_line(Axis::Row, rows, &vec![Tile::Fire; cols]);
        let below = (Lockstep::default().answer(&taller) == truth && judge.allows(taller.size()))
            .then(|| (vec![taller], format!("with a row of fire below it, {SAME_ANSWER}")));
        kinds.push([add(Tile::Wall), add(Tile::Floor), Vec::from_iter(below)].concat());
    }
    if judge.has_count() {
        let other = plain_mazes(judge).swap_remove(0);
        kinds.push(vec![(vec![other, maze.clone()], "when another case comes first".to_owned())]);
    }
    kinds
}

fn changes_of_pair(first: &Maze, second: &Maze) -> Vec<Vec<Change>> {
    let fireless = first.without_fire();
    let exits = first.exits().filter(|&exit| first.tile(exit) == Tile::Floor);
    let closed = Some(first.with(exits.map(|exit| first.pos(exit)), Tile::Wall))
        .filter(|closed| Lockstep::default().answer(closed).is_none());
    let change = |first: Maze, words: &str| vec![(vec![first, second.clone()], format!("when case 1 {words}"))];
    let closed = closed.map(|closed| change(closed, "has no way out"));
    let size = Size::new(first.size().rows.min(second.size().rows), first.size().cols.min(second.size().cols));
    let cut = Maze::from_fn(size, size.clamp(first.joe()), |pos| first.at(pos));
    let others = [change(fireless, "has no fire"), change(cut, "is cut down to fit inside case 2")];
    closed.into_iter().chain(others).collect()
}
