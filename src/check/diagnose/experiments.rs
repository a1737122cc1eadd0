//! Small changes to a shrunk failure, and which of them make the program right.

use super::evidence::{Change, Clue, Evidence};
use super::inquiry::Inquiry;
use crate::check::cases::{FLIP_COLUMNS, FLIP_ROWS, TRANSPOSE, plain_mazes, turned};
use crate::judge::Judge;
use crate::maze::{Axis, Maze, Pos, Size, Tile};
use crate::search::Lockstep;
use anyhow::Result;
use std::time::{Duration, Instant};

const BUDGET: Duration = Duration::from_secs(5);
/// How many cells are tried for each kind of change.
const MOST_CELLS: usize = 12;

/// A changed input, and the change.
type Experiment = (Vec<Maze>, Change);

/// For each kind of change, the first that makes the program right.
pub fn experiments(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    if !inquiry.witness.is_printable() {
        return Ok(Vec::new());
    }
    let kinds = match &inquiry.witness.mazes[..] {
        [maze] => changes_of_maze(maze, inquiry.runner.judge()),
        [first, second] => changes_of_pair(first, second, inquiry.runner.judge()),
        _ => Vec::new(),
    };
    let limit = inquiry.runner.brisk_limit();
    let deadline = Instant::now() + BUDGET;
    let mut tried = vec![inquiry.witness.mazes.clone()];
    let mut clues = Vec::new();
    for experiments in kinds {
        for (mazes, change) in experiments.into_iter().take(MOST_CELLS) {
            if tried.contains(&mazes) || Instant::now() > deadline {
                continue;
            }
            let passes = inquiry.runner.test(&mazes, limit)?.is_ok();
            tried.push(mazes);
            if passes {
                clues.push(Evidence::RightWhen(change).of_this_maze());
                break;
            }
        }
    }
    Ok(clues)
}

fn changes_of_maze(maze: &Maze, judge: &Judge) -> Vec<Vec<Experiment>> {
    let truth = Lockstep::default().answer(maze);
    // A change of the true answer would make a different problem, and tell nothing of this one.
    let has_same_answer = |changed: &Maze| Lockstep::default().answer(changed) == truth;
    let turn = |turn: u8, change: Change| vec![(vec![turned(maze, turn)], change)];
    let replace = |old: Tile, new: Tile, change: fn(Pos) -> Change| -> Vec<Experiment> {
        let cells = maze.size().positions().filter(|&pos| maze.at(pos) == old && pos != maze.joe());
        let changed = cells.map(|pos| (vec![maze.with([pos], new)], change(pos)));
        changed.filter(|(mazes, _)| has_same_answer(&mazes[0])).collect()
    };
    let mut kinds = vec![
        turn(FLIP_COLUMNS, Change::MirroredLeftToRight),
        turn(FLIP_ROWS, Change::MirroredTopToBottom),
        turn(TRANSPOSE, Change::Transposed),
        replace(Tile::Fire, Tile::Floor, Change::WithoutFire),
        replace(Tile::Floor, Tile::Wall, Change::WithWall),
    ];
    if judge.has_fire() && !maze.has_fire() {
        let mut with_fire = replace(Tile::Wall, Tile::Fire, Change::WithFire);
        with_fire.extend(replace(Tile::Floor, Tile::Fire, Change::WithFire));
        let Size { rows, cols } = maze.size();
        let taller = maze.with_line(Axis::Row, rows, &vec![Tile::Fire; cols]);
        if has_same_answer(&taller) && judge.allows(taller.size()) {
            with_fire.push((vec![taller], Change::WithFireBelow));
        }
        kinds.push(with_fire);
    }
    if judge.has_count() {
        let other = plain_mazes(judge).swap_remove(0);
        kinds.push(vec![(vec![other, maze.clone()], Change::AfterAnotherCase)]);
    }
    kinds
}

fn changes_of_pair(first: &Maze, second: &Maze, judge: &Judge) -> Vec<Vec<Experiment>> {
    let exits = first.exits().filter(|&exit| first.tile(exit) == Tile::Floor);
    let closed = first.with(exits.map(|exit| first.pos(exit)), Tile::Wall);
    let size = Size::new(
        first.size().rows.min(second.size().rows),
        first.size().cols.min(second.size().cols),
    );
    let cut = Maze::from_fn(size, size.clamp(first.joe()), |pos| first.at(pos));

    let mut firsts =
        vec![(first.without_fire(), Change::FirstCaseWithoutFire), (cut, Change::FirstCaseCutDown)];
    if Lockstep::default().answer(&closed).is_none() {
        firsts.insert(0, (closed, Change::FirstCaseClosed));
    }
    // Cutting may have taken the goal.
    firsts.retain(|(first, _)| judge.objection(first).is_none());
    firsts.into_iter().map(|(first, change)| vec![(vec![first, second.clone()], change)]).collect()
}
