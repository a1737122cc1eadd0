//! Everything that the true run says about one cell.

use super::Story;
use crate::maze::{Cell, Tile};
use crate::search::{Minute, NEVER, PerSide, Side};
use crate::text::count;

pub struct Fate {
    pub cell: Cell,
    /// Each side's way to the cell. If the fire stops Joe, his is the one he would have taken.
    pub ways: PerSide<Vec<Cell>>,
    /// A sentence on each side.
    pub reasons: PerSide<String>,
    /// When either side first arrives, or [`NEVER`].
    pub first_reached: Minute,
}

impl Fate {
    pub fn of(story: &Story, cell: Cell) -> Self {
        let (maze, tables) = (&story.maze, story.run.tables());
        let [burns, arrives] = Side::BOTH.map(|side| tables[side].get(cell));
        let is_wall = maze.tile(cell) == Tile::Wall;
        let joes_table = if arrives == NEVER && !is_wall { story.distances() } else { &tables.joe };
        let ways = PerSide { fire: tables.fire.way_to(maze, cell), joe: joes_table.way_to(maze, cell) };
        let fire = match ways.fire.first() {
            None => "It never burns.".to_owned(),
            Some(_) if burns == 0 => "It burns from minute 0: a fire starts here.".to_owned(),
            Some(&source) => format!("It burns at minute {burns}, from the fire at {}.", maze.pos(source)),
        };
        let joe = match (arrives, joes_table.get(cell)) {
            _ if is_wall => "Joe can never be there: it is a wall.".to_owned(),
            (NEVER, NEVER) => "Joe can never be there: there is no way to it.".to_owned(),
            (NEVER, needs) => {
                format!("Joe can never be there: the fire is there by minute {burns} and he needs {needs}.")
            }
            _ if burns == NEVER => format!("Joe can be there at minute {arrives}, in no danger."),
            _ => format!("Joe can be there at minute {arrives}, with {} to spare.", count(burns - arrives, "minute")),
        };
        Self { cell, ways, reasons: PerSide { fire, joe }, first_reached: burns.min(arrives) }
    }
}

/// The exits that Joe makes, soonest first; then those he misses, nearest miss first; then the rest.
pub fn exits_best_first(story: &Story) -> Vec<Cell> {
    let mut exits: Vec<Cell> = story.maze.exits().collect();
    exits.sort_by_cached_key(|&exit| match story.run.arrival(Side::Joe, exit) {
        NEVER => match story.distances().get(exit) {
            NEVER => (NEVER, NEVER, NEVER),
            needs => (NEVER, needs - story.run.arrival(Side::Fire, exit), needs),
        },
        arrives => (arrives, Minute::from(story.verdict.route().last() != Some(&exit)), 0),
    });
    exits
}
