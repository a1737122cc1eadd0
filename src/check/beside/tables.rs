//! Working out which of a program's blocks is the fire's table, and which is Joe's.

use super::blocks::{Block, Value};
use super::guess::{Guess, Printed, first_at, open_cells, open_values};
use crate::maze::{Maze, Tile};
use crate::search::{NEVER, PerSide, Run, Side};

const FIRE_WORDS: [&str; 8] = ["fire", "burn", "flame", "monster", "water", "flood", "불", "火"];
const JOE_WORDS: [&str; 8] = ["joe", "jane", "player", "person", "human", "hedgehog", "지훈", "상근"];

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
