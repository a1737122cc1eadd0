//! Narrowing a wrong answer down to one part of the program, with mazes that need only some of its parts.

use super::fire_probes::probe_fire;
use crate::check::examiner::Examiner;
use crate::check::random_mazes::small_mazes;
use crate::maze::{Maze, Tile};
use crate::search::{Lockstep, Run};
use anyhow::Result;

/// How many mazes of each kind it must pass. A program that takes many cases in a run gets ten times as many.
const TRIALS: usize = 20;

/// The simplest kind of maze that it fails, and where to look for that.
pub fn narrow_down(examiner: &mut Examiner, failing: &Maze) -> Result<Option<String>> {
    let judge = examiner.judge;
    let trials = if judge.has_count() { 10 * TRIALS } else { TRIALS };
    let others = small_mazes(judge, 0).into_iter().filter(|maze| Run::of(maze).last_minute() > 2);
    let mazes: Vec<Maze> = [failing.clone()].into_iter().chain(others).take(trials).collect();
    let passes =
        |examiner: &mut Examiner, change: fn(&Maze) -> Maze| examiner.passes(&Vec::from_iter(mazes.iter().map(change)));
    if !passes(examiner, with_one_way_out)? {
        let starts_inside = |maze: &&Maze| !maze.is_exit(maze.start());
        let inside = Vec::from_iter(mazes.iter().filter(starts_inside).cloned());
        if !starts_inside(&failing) && examiner.passes(&inside)? {
            return Ok(Some(format!(
                "It is right on {} mazes in which Joe starts inside. Look at what it does when he starts on the border.",
                inside.len()
            )));
        }
        let has_way = |maze: &Maze| Lockstep::default().answer(maze).is_some();
        if judge.answers.needs_route()
            && let Some(answers) = examiner.answers(&mazes)?
            && answers.iter().map(Option::is_some).eq(mazes.iter().map(has_way))
        {
            return Ok(Some(format!(
                "Its YES or NO is right on {trials} mazes. Look at which route it keeps, and at how that and its length are printed."
            )));
        }
        return Ok(judge.has_fire().then(|| String::from(
            "It fails even with no fire and one way out, so the fire need not spread for that. Look at Joe's search and at what ends it, at the test for the way out, and at what a cell that never burns holds."
        )));
    } else if !judge.has_goal && !passes(examiner, Maze::without_fire)? {
        return Ok(Some(format!(
            "With no fire it is right on {trials} mazes that have one exit, and not when they have several. Look at how it chooses among the exits."
        )));
    } else if !failing.has_fire() {
        return Ok(None);
    }
    let finding = match probe_fire(examiner)? {
        Some(finding) => finding,
        None if failing.fires().count() > 1 && passes(examiner, with_one_fire)? => "It is also right with one fire in each. Look at how several fires start, and at what happens where two meet.".to_owned(),
        None => "Look at the fire's search, and at where Joe's step is tested against it.".to_owned(),
    };
    Ok(Some(format!("With no fire it is right on {trials} mazes. {finding}")))
}

fn with_one_way_out(maze: &Maze) -> Maze {
    let maze = maze.without_fire();
    let best = Lockstep::default().outcome(&maze).exit();
    maze.with(maze.exits().filter(|&exit| Some(exit) != best).map(|exit| maze.pos(exit)), Tile::Wall)
}

pub(super) fn with_one_fire(maze: &Maze) -> Maze {
    maze.with(maze.fires().skip(1).map(|fire| maze.pos(fire)), Tile::Floor)
}
