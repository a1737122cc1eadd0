//! Everything that the true run says about one cell.

use super::History;
use crate::maze::{Cell, Maze, Pos, Tile};
use crate::search::{Minute, NEVER, PerSide, Side, Table};
use crate::text::count;

pub struct CellReport {
    /// Each side's way to the cell. If the fire stops Joe, his is the one he would have taken.
    pub ways: PerSide<Way>,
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
pub struct Way(Vec<Pos>);

impl Way {
    /// `cells` go from its end to its start.
    pub fn new(maze: &Maze, cells: impl Iterator<Item = Cell>) -> Self {
        let (mut corners, mut last_step) = (Vec::<Cell>::new(), None);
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
        let (maze, tables, cell) = (&truth.maze, truth.run.tables(), truth.maze.cell(pos));
        let [burns, arrives] = Side::BOTH.map(|side| tables[side].get(cell));
        let joes = match arrives {
            NEVER => Way::new(maze, distances.way_back(maze, cell)),
            _ => Way::new(maze, truth.run.parents().way_back(maze, cell)),
        };
        let ways = PerSide { fire: Way::new(maze, tables.fire.way_back(maze, cell)), joe: joes };
        let fire = match ways.fire.0.first() {
            None if !maze.has_fire() => String::new(),
            None if maze.tile(cell) == Tile::Goal => "The fire never enters a goal.".to_owned(),
            None => "It never burns.".to_owned(),
            Some(_) if burns == 0 => "It burns from minute 0: a fire starts here.".to_owned(),
            Some(source) => format!("It burns at minute {burns}, from the fire at {source}."),
        };
        let joe = match (arrives, distances.get(cell)) {
            _ if maze.tile(cell) == Tile::Wall => {
                "Joe can never be there: it is a wall.".to_owned()
            }
            (NEVER, NEVER) => "Joe can never be there: there is no way to it.".to_owned(),
            (NEVER, _) if burns == NEVER => {
                "Joe can never be there: the fire cuts off every way to it.".to_owned()
            }
            (NEVER, needs) => {
                format!(
                    "Joe can never be there: the fire is there by minute {burns} and he needs {needs}."
                )
            }
            _ if !maze.has_fire() => format!("Joe can be there at minute {arrives}."),
            _ if burns == NEVER => format!("Joe can be there at minute {arrives}, in no danger."),
            _ => format!(
                "Joe can be there at minute {arrives}, with {} to spare.",
                count(burns - arrives, "minute")
            ),
        };
        let exits = exits_best_first(truth, distances);
        Self { ways, reasons: PerSide { fire, joe }, first_reached: burns.min(arrives), exits }
    }
}

fn exits_best_first(truth: &History, distances: &Table) -> Vec<Cell> {
    let mut exits: Vec<Cell> = truth.maze.goals().chain(truth.maze.last_steps()).collect();
    let is_last_step =
        |cell: Cell| truth.verdict.route().iter().rev().take(2).any(|&own| own == cell);
    exits.sort_by_cached_key(|&exit| {
        match (truth.run.arrival(Side::Joe, exit), distances.get(exit)) {
            (NEVER, NEVER) => (NEVER, NEVER, NEVER),
            (NEVER, needs) if truth.maze.tile(exit) == Tile::Goal => (NEVER, NEVER, needs),
            (NEVER, needs) => (NEVER, needs - truth.run.arrival(Side::Fire, exit), needs),
            (arrives, _) => (arrives, Minute::from(!is_last_step(exit)), 0),
        }
    });
    exits
}
