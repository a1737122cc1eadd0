//! Working out which of a program's blocks is the fire's table, and which is Joe's.

use super::blocks::{Block, Value};
use crate::maze::{Cell, Maze, Tile};
use crate::search::{Minute, NEVER, PerSide, Run, Side, Table};

const FIRE_WORDS: [&str; 8] = ["fire", "burn", "flame", "monster", "water", "flood", "불", "火"];
const JOE_WORDS: [&str; 8] = ["joe", "jane", "player", "person", "human", "hedgehog", "지훈", "상근"];

/// One side's minutes, as a program printed them.
#[derive(Clone)]
pub struct Printed {
    /// Counted from 0.
    pub minutes: Table,
    /// What the program counts from.
    pub base: Minute,
}

/// One way to read a block.
struct Guess {
    /// `None` for a table that both sides share, where a cell has the minute of whoever is there first.
    side: Option<Side>,
    table: Printed,
    /// Whether its least value stands on a start.
    is_anchored: bool,
    /// How many of its minutes after 0 are true for each side, and how many for neither.
    agreements: PerSide<usize>,
    disagreements: usize,
    /// Nothing in it is untrue, and nothing is missing before its latest minute.
    is_faultless: bool,
}

/// The best table of each side. Where the program's answer `is_right`, a block that is mostly
/// untrue is taken for something else, such as a table of parents.
pub fn tables(blocks: &[Block], maze: &Maze, truth: &Run, is_right: bool) -> PerSide<Option<Printed>> {
    let blocks = blocks.iter().filter(|block| !is_maze(block, maze));
    let guesses: Vec<Guess> = blocks.filter_map(|block| best_guess(block, maze, truth, is_right)).collect();
    PerSide::from_fn(|side| {
        let own = guesses.iter().filter(|guess| guess.side.is_none_or(|own| own == side));
        // Of a table that is printed as it fills, this is the last.
        let Guess { side: owner, table, .. } =
            own.max_by_key(|guess| (is_right && guess.is_faultless, guess.agreements[side], guess.is_anchored))?;
        let mut table = table.clone();
        if owner.is_none() {
            open_cells(maze)
                .filter(|&cell| first_at(truth, cell) != side)
                .for_each(|cell| table.minutes.set(cell, NEVER));
        }
        Some(table)
    })
}

/// The value that `block` has on every `tile` but Joe's, if there are at `least` so many and it has only one.
fn value_on_every(tile: Tile, least: usize, block: &Block, maze: &Maze) -> Option<Value> {
    let cells =
        maze.size().positions().zip(&block.values).filter(|&(pos, _)| pos != maze.joe() && maze.at(pos) == tile);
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

fn best_guess(block: &Block, maze: &Maze, truth: &Run, is_right: bool) -> Option<Guess> {
    let named = named_side(&block.label);
    let sides = [Some(Side::Fire), Some(Side::Joe), None];
    let mut guesses: Vec<Guess> = sides
        .into_iter()
        .flat_map(|side| [0, 1].map(|base| Guess::of(block, side, base, maze, truth, is_right)))
        .collect();
    let is_named = |guess: &Guess| named.is_some() && guess.side == named;
    // Where 0 also means never, a table of one side has it on the other's start too.
    let has_many_zeroes = block.values.iter().filter(|&&value| value == Some(0)).count() > 1 + maze.fires().count();
    let is_shared = |Guess { table, agreements, .. }: &Guess| {
        table.base == 1 || agreements.fire > 0 && agreements.joe > 0 && (is_right || !has_many_zeroes)
    };
    guesses.retain(|guess| is_named(guess) || guess.is_anchored && (guess.side.is_some() || is_shared(guess)));
    let rank = |guess: &Guess| {
        (
            guess.is_anchored,
            is_named(guess),
            guess.is_faultless && (is_right || guess.score() > 1),
            guess.score(),
            guess.table.base == 0,
        )
    };
    guesses.sort_by_key(rank);
    let best = guesses.pop()?;
    let is_tied = guesses.last().is_some_and(|second| rank(second) == rank(&best));
    // Ones and zeroes are most likely marks of the visited cells, unless there is also a value for never.
    let is_flags = block.values.iter().flatten().all(|&value| value <= 1);
    let has_never = best.table.base == 0 && block.values.contains(&None);
    let is_other = best.disagreements > 0
        && (is_flags && (is_right || !is_named(&best) && !has_never) || is_right && best.score() <= 0);
    // A table has the same value on all its walls, and stray lines seldom do.
    let is_credible = !block.is_doubtful
        || best.is_faultless && best.score() > 1
        || value_on_every(Tile::Wall, 3, block, maze).is_some() && (best.is_faultless || !is_right);
    (is_credible && !is_tied && !is_other).then_some(best)
}

impl Guess {
    fn of(block: &Block, side: Option<Side>, base: Minute, maze: &Maze, truth: &Run, is_right: bool) -> Self {
        let (mut minutes, cells) = (Table::new(maze), maze.size().cells());
        let (mut anchored, mut agreements, mut disagreements) =
            (PerSide::<bool>::default(), PerSide::<usize>::default(), 0);
        // No search takes as many minutes as there are cells, so such a value is an infinity.
        let minute_of = |value: Value| value?.checked_sub(base).filter(|&minute| (minute as usize) < cells);
        let given = || open_values(block, maze).filter_map(|(cell, value)| Some((cell, minute_of(value)?)));
        // Where 0 means unvisited, the search steps back onto its start, and writes a 2 there.
        let first_ring = || given().filter(|&(_, minute)| minute == 1);
        let steps_back = side.is_some_and(|side| {
            base == 0 && first_ring().count() > 0 && first_ring().all(|(cell, _)| truth.arrival(side, cell) <= 1)
        });
        // One cell that has Joe's minute may as well be a slip in the fire's table.
        let is_painted = side.is_none() && left_unpainted(given(), truth) > usize::from(!is_right);
        for (cell, mut minute) in given() {
            let owner = side.unwrap_or(first_at(truth, cell));
            match truth.arrival(owner, cell) {
                0 if minute == 0 || minute == 2 && steps_back => (anchored[owner], minute) = (true, 0),
                right if is_painted && owner == Side::Joe && minute == truth.arrival(Side::Fire, cell) => {
                    agreements.fire += 1;
                    anchored.joe |= right == 0;
                    minute = right;
                }
                _ if minute == 0 && base == 0 => continue,
                right if right == minute => agreements[owner] += 1,
                _ if owner == Side::Joe && is_idle_mark(truth, cell, minute) => {}
                _ => disagreements += 1,
            }
            minutes.set(cell, minute);
        }
        let is_anchored = side.map_or(anchored.fire && anchored.joe, |side| anchored[side]);
        let latest = minutes.latest().min(truth.last_minute());
        let is_hole = |cell: Cell| {
            let first = first_at(truth, cell);
            side.is_none_or(|side| side == first) && truth.arrival(first, cell) < latest && minutes.get(cell) == NEVER
        };
        let is_faultless = disagreements == 0 && !open_cells(maze).any(is_hole);
        Self { side, table: Printed { minutes, base }, is_anchored, agreements, disagreements, is_faultless }
    }

    fn score(&self) -> isize {
        (self.agreements.fire + self.agreements.joe) as isize - self.disagreements as isize
    }
}

/// If `given` is one table in which the fire paints over Joe's minutes as it spreads: how many of his are left.
fn left_unpainted(given: impl Iterator<Item = (Cell, Minute)> + Clone, truth: &Run) -> usize {
    let joes = given.filter(|&(cell, _)| first_at(truth, cell) == Side::Joe);
    let burns_of = |side: Side| {
        let own = joes.clone().filter(move |&(cell, minute)| minute == truth.arrival(side, cell));
        own.map(|(cell, _)| truth.arrival(Side::Fire, cell))
    };
    // The fire does not pass over a cell.
    if burns_of(Side::Fire).max() <= burns_of(Side::Joe).min() { burns_of(Side::Joe).count() } else { 0 }
}

fn open_values(block: &Block, maze: &Maze) -> impl Iterator<Item = (Cell, Value)> + Clone {
    let values = maze.size().positions().map(|pos| maze.cell(pos)).zip(block.values.iter().copied());
    values.filter(|&(cell, _)| maze.tile(cell) != Tile::Wall)
}

/// Whether `block` has a 0 on an open cell where nobody starts.
pub fn has_stray_zero(block: &Block, maze: &Maze) -> bool {
    open_values(block, maze)
        .any(|(cell, value)| value == Some(0) && cell != maze.start() && maze.tile(cell) != Tile::Fire)
}

fn named_side(label: &str) -> Option<Side> {
    let names = |words: &[&str], letter: &str| label == letter || words.iter().any(|word| label.contains(word));
    match (names(&FIRE_WORDS, "f"), names(&JOE_WORDS, "j")) {
        (true, false) => Some(Side::Fire),
        (false, true) => Some(Side::Joe),
        _ => None,
    }
}

pub fn open_cells(maze: &Maze) -> impl Iterator<Item = Cell> {
    maze.size().positions().map(|pos| maze.cell(pos)).filter(|&cell| maze.tile(cell) != Tile::Wall)
}

pub fn first_at(truth: &Run, cell: Cell) -> Side {
    if truth.arrival(Side::Joe, cell) == NEVER { Side::Fire } else { Side::Joe }
}

/// Whether Joe's `minute` is on a cell that burns by then. Right programs write those too: some give
/// his plain distances and compare at the exits, and some drop a burnt entry as it leaves the queue.
pub fn is_idle_mark(truth: &Run, cell: Cell, minute: Minute) -> bool {
    first_at(truth, cell) == Side::Fire && minute >= truth.arrival(Side::Fire, cell)
}
