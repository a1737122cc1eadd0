//! Narrowing a wrong answer down to one part of the program, with mazes that need only some of its
//! parts.

use super::evidence::{Clue, Evidence, Part};
use super::fire_probes::{probe_fire, would_show};
use super::inquiry::Inquiry;
use crate::check::cases::small_mazes;
use crate::check::grade::{Tally, TestRunner};
use crate::maze::{Maze, Pos, Size, Tile};
use crate::search::{Lockstep, Run};
use anyhow::Result;

/// How many mazes of each kind it must pass. A program that takes many cases in a run gets four
/// times as many.
const TRIALS: usize = 50;

/// The simplest kind of maze that it fails, such as one with no fire and one exit. That explains
/// the failing maze only if, with its fire and its other exits gone, it gets the same wrong answer.
pub fn narrow_down(inquiry: &mut Inquiry<'_>) -> Result<Vec<Clue>> {
    let Some(failing) = inquiry.witness.maze() else { return Ok(Vec::new()) };
    if !inquiry.witness.is_printable() {
        return Ok(Vec::new());
    }
    let judge = inquiry.runner.judge();
    let trials = if judge.has_count() { 4 * TRIALS } else { TRIALS };
    let others = small_mazes(judge, 0).into_iter().filter(|maze| Run::of(maze).last_minute() > 2);
    let mazes: Vec<Maze> = [failing.clone()].into_iter().chain(others).take(trials).collect();

    // A change to these mazes can be seen to help only if it fails some of them as they are.
    let fails_others = inquiry.runner.tally(&mazes[1..])?.is_wrong();
    if judge.has_goal
        && fails_others
        && let walled = inquiry.runner.gradable(mazes.iter().map(with_outer_wall).collect())
        && inquiry.runner.passes(&[with_outer_wall(failing)])?
        && let walled = inquiry.runner.tally(&walled)?
        && walled.is_right()
    {
        return Ok(vec![Evidence::Part(Part::Edge(walled.right)).of_this_maze()]);
    }
    let mut clues = Vec::new();
    let simplest = tally_when(inquiry.runner, &mazes, with_one_way_out)?;
    let mut fireless = Tally::default();
    if simplest.is_wrong() {
        if let Some(part) = border_start_or_route(inquiry.runner, &mazes)? {
            return Ok(vec![Evidence::Part(part).of_this_maze()]);
        } else if judge.has_fire() {
            let explains = inquiry.fails_alike(&with_one_way_out(failing))?;
            clues.push(Evidence::Part(Part::NoFireOneExit).of_this_maze_if(explains));
        }
    } else if simplest.is_right() {
        fireless = tally_when(inquiry.runner, &mazes, Maze::without_fire)?;
        if fireless.is_wrong() && !judge.has_goal {
            let explains = inquiry.fails_alike(&failing.without_fire())?;
            let part = Part::ChoiceOfExit(simplest.right);
            clues.push(Evidence::Part(part).of_this_maze_if(explains));
        }
    }
    let here = inquiry.runner.tally(&[failing.without_fire()])?;
    if !failing.has_fire() || here.is_wrong() {
        return Ok(clues);
    }
    if !clues.is_empty() {
        // The races below would only show that other fault again.
        clues.extend(here.is_right().then(|| Evidence::Part(Part::Fire(1)).of_this_maze()));
        return Ok(clues);
    }
    if let Some(fault) = probe_fire(inquiry.runner)? {
        if would_show(&fault, failing, inquiry.runner.answer(failing)?.flatten()) {
            return Ok(vec![Evidence::Fire(fault).of_this_maze()]);
        }
        clues.push(Evidence::Fire(fault).of_other_mazes());
    }
    if failing.fires().count() > 1
        && fails_others
        && inquiry.runner.passes(&[with_one_fire(failing)])?
        && let one_fire = tally_when(inquiry.runner, &mazes, with_one_fire)?
        && one_fire.is_right()
    {
        clues.push(Evidence::Part(Part::SeveralFires(one_fire.right)).of_this_maze());
    } else if here.is_right() && fireless.is_right() {
        clues.push(Evidence::Part(Part::Fire(fireless.right)).of_this_maze());
    }
    Ok(clues)
}

fn tally_when(runner: &mut TestRunner, mazes: &[Maze], change: fn(&Maze) -> Maze) -> Result<Tally> {
    runner.tally(&Vec::from_iter(mazes.iter().map(change)))
}

/// The first of `mazes` is the one that fails.
fn border_start_or_route(runner: &mut TestRunner, mazes: &[Maze]) -> Result<Option<Part>> {
    let starts_inside = |maze: &&Maze| !maze.is_exit(maze.start());
    if !starts_inside(&&mazes[0])
        && let inside =
            runner.tally(&Vec::from_iter(mazes.iter().filter(starts_inside).cloned()))?
        && inside.is_right()
    {
        return Ok(Some(Part::BorderStart(inside.right)));
    }
    if !runner.judge().answers.needs_route() {
        return Ok(None);
    }
    let mut answered = 0;
    for (maze, answer) in mazes.iter().zip(runner.answers(mazes)?) {
        let Some(answer) = answer else { continue };
        if answer.is_some() != Lockstep::default().answer(maze).is_some() {
            return Ok(None);
        }
        answered += 1;
    }
    Ok((answered > 0).then_some(Part::Route(answered)))
}

fn with_outer_wall(maze: &Maze) -> Maze {
    let size = Size::new(maze.size().rows + 2, maze.size().cols + 2);
    let joe = Pos::new(maze.joe().row + 1, maze.joe().col + 1);
    Maze::from_fn(size, joe, |pos| match size.is_on_border(pos) {
        true => Tile::Wall,
        false => maze.at(Pos::new(pos.row - 1, pos.col - 1)),
    })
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
