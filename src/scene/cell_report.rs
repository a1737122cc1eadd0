//! Everything that the true run says about one cell.

use super::History;
use crate::maze::{Cell, Maze, Pos, Tile};
use crate::search::{Minute, NEVER, PerSide, Side, Table};
use crate::text::count;

pub struct CellReport {
    /// Each side's way to the cell. If the fire stops Joe, his is the one he would have taken.
    pub ways: PerSide<Polyline>,
    /// A sentence on each side.
    pub reasons: PerSide<String>,
    /// When either side first arrives, or [`NEVER`].
    pub first_reached: Minute,
    /// Every exit, or every goal and cell beside one: those that Joe makes, soonest first; those he
    /// misses, nearest miss first; the rest.
    pub exits: Vec<Cell>,
}

/// A way through a maze, as its ends and the cells at which it turns. A long corridor costs
/// nothing.
#[derive(Clone, Debug, Default)]
pub struct Polyline(Vec<Pos>);

impl Polyline {
    /// `cells` go from its end to its start.
    pub fn new(maze: &Maze, cells: impl Iterator<Item = Cell>) -> Self {
        let mut corners: Vec<Cell> = Vec::new();
        let mut last_step = None;
        for cell in cells {
            let step = corners.last().map(|last| cell.index().wrapping_sub(last.index()));
            if step.is_some() && step == last_step {
                corners.pop();
            }
            corners.push(cell);
            last_step = step;
        }
        Self(corners.into_iter().rev().map(|cell| maze.pos(cell)).collect())
    }

    /// Its straight stretches, each as its two ends.
    pub fn stretches(&self) -> impl Iterator<Item = (Pos, Pos)> {
        self.0.windows(2).map(|ends| (ends[0], ends[1]))
    }
}

impl CellReport {
    /// `distances` are Joe's, ignoring the fire.
    pub fn of(truth: &History, distances: &Table, pos: Pos) -> Self {
        let maze = &truth.maze;
        let tables = truth.run.tables();
        let cell = maze.cell(pos);
        let burns = tables.fire.get(cell);
        let arrives = tables.joe.get(cell);
        let fires_way = Polyline::new(maze, tables.fire.way_back(maze, cell));
        let joes_way = if arrives == NEVER {
            Polyline::new(maze, distances.way_back(maze, cell))
        } else {
            Polyline::new(maze, truth.run.parents().way_back(maze, cell))
        };
        let fires_reason = when_it_burns(maze, cell, &fires_way, burns);
        let joes_reason = if maze.tile(cell) == Tile::Wall {
            "Joe can never be there: it is a wall.".to_owned()
        } else if arrives == NEVER {
            why_joe_never_arrives(distances.get(cell), burns)
        } else {
            when_joe_arrives(maze, arrives, burns)
        };
        Self {
            ways: PerSide { fire: fires_way, joe: joes_way },
            reasons: PerSide { fire: fires_reason, joe: joes_reason },
            first_reached: burns.min(arrives),
            exits: exits_best_first(truth, distances),
        }
    }
}

fn when_it_burns(maze: &Maze, cell: Cell, fires_way: &Polyline, burns: Minute) -> String {
    if let Some(source) = fires_way.0.first() {
        if burns == 0 {
            "It burns from minute 0: a fire starts here.".to_owned()
        } else {
            format!("It burns at minute {burns}, from the fire at {source}.")
        }
    } else if !maze.has_fire() {
        String::new()
    } else if maze.tile(cell) == Tile::Goal {
        "The fire never enters a goal.".to_owned()
    } else {
        "It never burns.".to_owned()
    }
}

/// `needs` is his distance, ignoring the fire.
fn why_joe_never_arrives(needs: Minute, burns: Minute) -> String {
    if needs == NEVER {
        "Joe can never be there: there is no way to it.".to_owned()
    } else if burns == NEVER {
        "Joe can never be there: the fire cuts off every way to it.".to_owned()
    } else {
        format!("Joe can never be there: the fire is there by minute {burns} and he needs {needs}.")
    }
}

fn when_joe_arrives(maze: &Maze, arrives: Minute, burns: Minute) -> String {
    if !maze.has_fire() {
        format!("Joe can be there at minute {arrives}.")
    } else if burns == NEVER {
        format!("Joe can be there at minute {arrives}, in no danger.")
    } else {
        let spare = count(burns - arrives, "minute");
        format!("Joe can be there at minute {arrives}, {spare} before the fire.")
    }
}

/// How good an exit is. The derived order goes by variant and then by field, so the best is least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum ExitRank {
    Made { arrives: Minute, is_off_route: bool },
    Missed { late_by: Minute, needs: Minute },
    GoalCutOff { needs: Minute },
    WalledOff,
}

fn rank_of(exit: Cell, truth: &History, distances: &Table) -> ExitRank {
    let arrives = truth.run.arrival(Side::Joe, exit);
    let needs = distances.get(exit);
    if arrives != NEVER {
        let ends_route = truth.verdict.route().iter().rev().take(2).any(|&cell| cell == exit);
        ExitRank::Made { arrives, is_off_route: !ends_route }
    } else if needs == NEVER {
        ExitRank::WalledOff
    } else if truth.maze.tile(exit) == Tile::Goal {
        ExitRank::GoalCutOff { needs }
    } else {
        ExitRank::Missed { late_by: needs - truth.run.arrival(Side::Fire, exit), needs }
    }
}

fn exits_best_first(truth: &History, distances: &Table) -> Vec<Cell> {
    let mut exits: Vec<Cell> = truth.maze.goals().chain(truth.maze.last_steps()).collect();
    exits.sort_by_cached_key(|&exit| rank_of(exit, truth, distances));
    exits
}
