//! Narrowing a wrong answer down to one part of the program, with mazes that need only some of its
//! parts.

use super::evidence::{Clue, Evidence, Part};
use super::fire_probes::{probe_fire, would_show};
use super::inquiry::Inquiry;
use crate::check::cases::small_mazes;
use crate::check::grade::TestRunner;
use crate::maze::{Maze, Tile};
use crate::search::{Lockstep, Run};
use anyhow::Result;

/// How many mazes of each kind it must pass. A program that takes many cases in a run gets ten
/// times as many.
const TRIALS: usize = 20;

/// The simplest kind of maze that it fails, such as one with no fire and one exit. That explains
/// the failing maze only if, with its fire and its other exits gone, it gets the same wrong answer.
pub fn narrow_down(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let Some(failing) = inquiry.witness.maze() else { return Ok(Vec::new()) };
    if !inquiry.witness.is_printable() {
        return Ok(Vec::new());
    }
    let judge = inquiry.runner.judge();
    let trials = if judge.has_count() { 10 * TRIALS } else { TRIALS };
    let others = small_mazes(judge, 0).into_iter().filter(|maze| Run::of(maze).last_minute() > 2);
    let mazes: Vec<Maze> = [failing.clone()].into_iter().chain(others).take(trials).collect();

    let mut clues = Vec::new();
    if !passes_when(inquiry.runner, &mazes, with_one_way_out)? {
        if let Some(part) = border_start_or_route(inquiry.runner, &mazes)? {
            return Ok(vec![Evidence::Part(part).of_this_maze()]);
        } else if judge.has_fire() {
            let explains = inquiry.fails_alike(&with_one_way_out(failing))?;
            clues.push(Evidence::Part(Part::NoFireOneExit).of_this_maze_if(explains));
        }
    } else if !judge.has_goal && !passes_when(inquiry.runner, &mazes, Maze::without_fire)? {
        let explains = inquiry.fails_alike(&failing.without_fire())?;
        clues.push(Evidence::Part(Part::ChoiceOfExit(trials)).of_this_maze_if(explains));
    }
    if !failing.has_fire() || !inquiry.runner.passes(&[failing.without_fire()])? {
        return Ok(clues);
    }
    if !clues.is_empty() {
        // The races below would only show that other fault again.
        clues.push(Evidence::Part(Part::Fire(1)).of_this_maze());
        return Ok(clues);
    }
    let needs_several =
        failing.fires().count() > 1 && passes_when(inquiry.runner, &mazes, with_one_fire)?;
    let part = if needs_several { Part::SeveralFires(trials) } else { Part::Fire(trials) };
    clues.push(Evidence::Part(part).of_this_maze());
    if let Some(fault) = probe_fire(inquiry.runner)? {
        let answer = inquiry.runner.answers(&mazes[..1])?.and_then(|answers| answers[0]);
        let explains = would_show(&fault, failing, answer);
        clues.push(Evidence::Fire(fault).of_this_maze_if(explains));
    }
    Ok(clues)
}

fn passes_when(runner: &mut TestRunner, mazes: &[Maze], change: fn(&Maze) -> Maze) -> Result<bool> {
    runner.passes(&Vec::from_iter(mazes.iter().map(change)))
}

/// The first of `mazes` is the one that fails.
fn border_start_or_route(runner: &mut TestRunner, mazes: &[Maze]) -> Result<Option<Part>> {
    let starts_inside = |maze: &Maze| !maze.is_exit(maze.start());
    let inside = Vec::from_iter(mazes.iter().filter(|maze| starts_inside(maze)).cloned());
    if !starts_inside(&mazes[0]) && runner.passes(&inside)? {
        return Ok(Some(Part::BorderStart(inside.len())));
    }
    let has_way = |maze: &Maze| Lockstep::default().answer(maze).is_some();
    if runner.judge().answers.needs_route()
        && let Some(answers) = runner.answers(mazes)?
    {
        let knows_if_there_is_a_way =
            answers.iter().map(Option::is_some).eq(mazes.iter().map(has_way));
        if knows_if_there_is_a_way {
            return Ok(Some(Part::Route(mazes.len())));
        }
    }
    Ok(None)
}

fn with_one_way_out(maze: &Maze) -> Maze {
    let maze = maze.without_fire();
    let best = Lockstep::default().outcome(&maze).exit();
    let other_exits = maze.exits().filter(|&exit| Some(exit) != best);
    maze.with(other_exits.map(|exit| maze.pos(exit)), Tile::Wall)
}

pub(super) fn with_one_fire(maze: &Maze) -> Maze {
    maze.with(maze.fires().skip(1).map(|fire| maze.pos(fire)), Tile::Floor)
}
