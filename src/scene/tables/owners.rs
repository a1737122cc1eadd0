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
        let lacks_table = tables.fire.is_none() || tables.joe.is_none();
        Self { tables, needs_label: has_unclear && lacks_table }
    }
}

fn table_of(
    side: Side,
    readings: &[TableReading],
    maze: &Maze,
    truth: &Run,
    is_right: bool,
) -> Option<Printed> {
    let of_side =
        readings.iter().filter(|reading| reading.side.is_none() || reading.side == Some(side));
    // A program may print its table after every minute. Of equals, `max_by_key` takes the last.
    let best = of_side.max_by_key(|reading| {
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
    let mut values = Vec::new();
    for (pos, &value) in maze.size().positions().zip(&block.values) {
        if pos != maze.joe() && maze.at(pos) == tile {
            values.push(value);
        }
    }
    let first = *values.first()?;
    let is_uniform = values.iter().all(|&value| value == first);
    if is_uniform && values.len() >= least { Some(first) } else { None }
}

/// Whether `block` is the maze itself, with a number for each kind of cell.
fn is_maze(block: &Block, maze: &Maze) -> bool {
    let joe = block.values[maze.joe().row * maze.size().cols + maze.joe().col];
    let Some(floor) = value_on_every(Tile::Floor, 1, block, maze) else { return false };
    let Some(fire) = value_on_every(Tile::Fire, 1, block, maze) else { return false };
    // As with 0 for floor, 2 for Joe and 3 for a fire. In a table of minutes, a start has the
    // least.
    let is_floor_least = floor.is_some() && floor < joe.min(fire);
    is_floor_least && joe != fire
}

/// The ways to read `block` that its label or its starts allow.
fn candidates(block: &Block, maze: &Maze, truth: &Run, is_right: bool) -> Vec<TableReading> {
    let named = named_side(&block.label);
    // Where 0 also means never, a table of one side has it on the other's start too.
    let zeroes = block.values.iter().filter(|&&value| value == Some(0)).count();
    let has_many_zeroes = zeroes > 1 + maze.fires().count();
    let may_trust_zeroes = is_right || !has_many_zeroes;
    let mut candidates = Vec::new();
    for side in [Some(Side::Fire), Some(Side::Joe), None] {
        for base in [0, 1] {
            let reading = TableReading::of(block, side, base, maze, truth, is_right);
            let is_allowed = if side.is_some() {
                side == named || reading.is_anchored
            } else {
                let agrees_with_both = reading.agreements.fire > 0 && reading.agreements.joe > 0;
                let looks_shared = agrees_with_both && may_trust_zeroes;
                reading.is_anchored && (base == 1 || looks_shared)
            };
            if is_allowed {
                candidates.push(reading);
            }
        }
    }
    candidates
}

/// Whether it has no label, and starts as the fire's table would and also as Joe's would.
fn is_unclear(block: &Block, candidates: &[TableReading]) -> bool {
    let may_be = |side: Option<Side>| candidates.iter().any(|reading| reading.side == side);
    let may_be_either = may_be(Some(Side::Fire)) && may_be(Some(Side::Joe));
    let is_open_question = may_be_either && !may_be(None);
    is_open_question && named_side(&block.label).is_none()
}

/// How likely a reading is to be the right one. The derived order goes by the fields, top first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_anchored: bool,
    is_named: bool,
    is_convincing: bool,
    score: isize,
    counts_from_zero: bool,
}

fn best_reading(
    block: &Block,
    mut readings: Vec<TableReading>,
    maze: &Maze,
    is_right: bool,
) -> Option<TableReading> {
    let named = named_side(&block.label);
    let rank = |reading: &TableReading| {
        let has_evidence = is_right || reading.score() > 1;
        Rank {
            is_anchored: reading.is_anchored,
            is_named: is_named(reading, named),
            is_convincing: reading.is_faultless && has_evidence,
            score: reading.score(),
            counts_from_zero: reading.table.base == 0,
        }
    };
    readings.sort_by_key(rank);
    let best = readings.pop()?;
    let is_tied = readings.last().is_some_and(|second| rank(second) == rank(&best));
    if is_tied || holds_no_minutes(block, &best, is_right) {
        return None;
    }
    if is_credible(block, &best, maze, is_right) { Some(best) } else { None }
}

/// Whether `reading` is for the side that its block's label has `named`.
fn is_named(reading: &TableReading, named: Option<Side>) -> bool {
    named.is_some() && reading.side == named
}

/// Whether `block`, going by its `best` reading, is a table of something else.
fn holds_no_minutes(block: &Block, best: &TableReading, is_right: bool) -> bool {
    if best.disagreements == 0 {
        return false;
    }
    // Ones and zeroes are most likely marks of the visited cells, unless there is also a value for
    // never.
    let is_flags = block.values.iter().flatten().all(|&value| value <= 1);
    if is_right {
        return is_flags || best.score() <= 0;
    }
    let has_never = best.table.base == 0 && block.values.contains(&None);
    let looks_like_minutes = has_never || is_named(best, named_side(&block.label));
    is_flags && !looks_like_minutes
}

/// Whether `block` is a table at all, and not stray lines of the right width.
fn is_credible(block: &Block, best: &TableReading, maze: &Maze, is_right: bool) -> bool {
    let is_plainly_true = best.is_faultless && best.score() > 1;
    if !block.is_doubtful || is_plainly_true {
        return true;
    }
    // A table has the same value on all its walls, and stray lines seldom do.
    let has_even_walls = value_on_every(Tile::Wall, 3, block, maze).is_some();
    let fits_answer = best.is_faultless || !is_right;
    has_even_walls && fits_answer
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
