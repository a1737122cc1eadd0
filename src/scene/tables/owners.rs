//! Working out which of a program's blocks is the fire's table, and which is Joe's.

use super::blocks::{Block, Value};
use super::reading::{Printed, TableReading, first_at, is_start, open_cells, open_values};
use crate::maze::{Maze, Tile};
use crate::search::{NEVER, PerSide, Run, Side};

const FIRE_WORDS: [&str; 8] = ["fire", "burn", "flame", "monster", "water", "flood", "불", "火"];
const JOE_WORDS: [&str; 8] =
    ["joe", "jane", "player", "person", "human", "hedgehog", "지훈", "상근"];

/// Whose each table is.
pub struct Owners {
    /// The best table of each side.
    pub tables: PerSide<Option<Printed>>,
    /// A side has none, and a block with no label could be either side's.
    pub needs_label: bool,
}

impl Owners {
    /// Where the program's answer `is_right`, a block that is mostly untrue is taken for something
    /// else, such as a table of parents.
    pub fn of(blocks: &[Block], maze: &Maze, truth: &Run, is_right: bool) -> Self {
        let mut readings = Vec::new();
        let mut has_unclear = false;
        for block in blocks.iter().filter(|block| !is_maze(block, maze)) {
            let candidates = candidates(block, maze, truth, is_right);
            if is_unclear(block, &candidates) {
                has_unclear = true;
            } else {
                readings.extend(best_reading(block, candidates, maze, is_right));
            }
        }
        let tables = PerSide::from_fn(|side| table_of(side, &readings, maze, truth, is_right));
        Self { needs_label: has_unclear && (tables.fire.is_none() || tables.joe.is_none()), tables }
    }
}

fn table_of(
    side: Side,
    readings: &[TableReading],
    maze: &Maze,
    truth: &Run,
    is_right: bool,
) -> Option<Printed> {
    let own = readings.iter().filter(|reading| reading.side.is_none_or(|own| own == side));
    // Of a table that is printed as it fills, this is the last.
    let best = own.max_by_key(|reading| {
        (is_right && reading.is_faultless, reading.agreements[side], reading.is_anchored)
    })?;
    let mut table = best.table.clone();
    if best.side.is_none() {
        for cell in open_cells(maze).filter(|&cell| first_at(truth, cell) != side) {
            table.minutes.set(cell, NEVER);
        }
    }
    Some(table)
}

/// The value that `block` has on every `tile` but Joe's, if there are at `least` so many and it has
/// only one.
fn value_on_every(tile: Tile, least: usize, block: &Block, maze: &Maze) -> Option<Value> {
    let cells = maze
        .size()
        .positions()
        .zip(&block.values)
        .filter(|&(pos, _)| pos != maze.joe() && maze.at(pos) == tile);
    let mut values = cells.map(|(_, &value)| value);
    values.clone().nth(least - 1).filter(|&one| values.all(|value| value == one))
}

/// Whether `block` is the maze itself, with a number for each kind of cell.
fn is_maze(block: &Block, maze: &Maze) -> bool {
    let joe = block.values[maze.joe().row * maze.size().cols + maze.joe().col];
    match [Tile::Floor, Tile::Fire].map(|tile| value_on_every(tile, 1, block, maze)) {
        [Some(floor @ Some(_)), Some(fire)] => floor < joe.min(fire) && joe != fire,
        _ => false,
    }
}

/// The ways to read `block` that its label or its starts allow.
fn candidates(block: &Block, maze: &Maze, truth: &Run, is_right: bool) -> Vec<TableReading> {
    let named = named_side(&block.label);
    let sides = [Some(Side::Fire), Some(Side::Joe), None];
    let readings = sides.into_iter().flat_map(|side| {
        [0, 1].map(|base| TableReading::of(block, side, base, maze, truth, is_right))
    });
    // Where 0 also means never, a table of one side has it on the other's start too.
    let has_many_zeroes =
        block.values.iter().filter(|&&value| value == Some(0)).count() > 1 + maze.fires().count();
    let is_shared = |TableReading { table, agreements, .. }: &TableReading| {
        table.base == 1
            || agreements.fire > 0 && agreements.joe > 0 && (is_right || !has_many_zeroes)
    };
    let is_allowed = |reading: &TableReading| match (reading.side, named) {
        (None, _) => reading.is_anchored && is_shared(reading),
        (Some(side), Some(named)) if side == named => true,
        (Some(_), _) => reading.is_anchored,
    };
    readings.filter(is_allowed).collect()
}

/// Whether it has no label, and starts as the fire's table would and also as Joe's would.
fn is_unclear(block: &Block, candidates: &[TableReading]) -> bool {
    let may_be = |side: Option<Side>| candidates.iter().any(|reading| reading.side == side);
    named_side(&block.label).is_none()
        && may_be(Some(Side::Fire))
        && may_be(Some(Side::Joe))
        && !may_be(None)
}

fn best_reading(
    block: &Block,
    mut readings: Vec<TableReading>,
    maze: &Maze,
    is_right: bool,
) -> Option<TableReading> {
    let named = named_side(&block.label);
    let is_named = |reading: &TableReading| named.is_some() && reading.side == named;
    let rank = |reading: &TableReading| {
        (
            reading.is_anchored,
            is_named(reading),
            reading.is_faultless && (is_right || reading.score() > 1),
            reading.score(),
            reading.table.base == 0,
        )
    };
    readings.sort_by_key(rank);
    let best = readings.pop()?;
    let is_tied = readings.last().is_some_and(|second| rank(second) == rank(&best));
    // Ones and zeroes are most likely marks of the visited cells, unless there is also a value for
    // never.
    let is_flags = block.values.iter().flatten().all(|&value| value <= 1);
    let has_never = best.table.base == 0 && block.values.contains(&None);
    let is_other = best.disagreements > 0
        && (is_flags && (is_right || !is_named(&best) && !has_never)
            || is_right && best.score() <= 0);
    // A table has the same value on all its walls, and stray lines seldom do.
    let is_credible = !block.is_doubtful
        || best.is_faultless && best.score() > 1
        || value_on_every(Tile::Wall, 3, block, maze).is_some() && (best.is_faultless || !is_right);
    (is_credible && !is_tied && !is_other).then_some(best)
}

/// Whether `block` has a 0 on an open cell where nobody starts.
pub fn has_stray_zero(block: &Block, maze: &Maze) -> bool {
    open_values(block, maze).any(|(cell, value)| value == Some(0) && !is_start(maze, cell))
}

fn named_side(label: &str) -> Option<Side> {
    let names = |words: &[&str], letter: &str| {
        label == letter || words.iter().any(|word| label.contains(word))
    };
    match (names(&FIRE_WORDS, "f"), names(&JOE_WORDS, "j")) {
        (true, false) => Some(Side::Fire),
        (false, true) => Some(Side::Joe),
        _ => None,
    }
}
