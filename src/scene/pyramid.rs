//! A maze's history summed up in ever larger blocks, so that a far view costs its dots and not its
//! cells.

use super::tree::Tree;
use crate::maze::{Cell, Maze, Pos, Size, Tile};
use crate::search::{Minute, NEVER, PerSide, Run};
use std::ops::Range;

/// The side of the smallest blocks. Each level doubles it.
const BASE: usize = 4;

/// What holds for a block of cells at every minute.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    pub earliest: PerSide<Minute>,
    pub walls: u32,
    /// The first minute at which no branch lives here any more.
    withered: Minute,
    /// A bit for each 32nd of the run, set if a branch lives here during it.
    eras: u32,
}

impl Summary {
    const EMPTY: Self =
        Self { earliest: PerSide { fire: NEVER, joe: NEVER }, walls: 0, withered: 0, eras: 0 };

    fn with(self, other: Self) -> Self {
        Self {
            earliest: PerSide::from_fn(|side| self.earliest[side].min(other.earliest[side])),
            walls: self.walls + other.walls,
            withered: self.withered.max(other.withered),
            eras: self.eras | other.eras,
        }
    }

    /// The walls and the arrivals of some cells of a row. With no `run`, only the first fires are
    /// known.
    #[inline]
    fn of_row(maze: &Maze, run: Option<&Run>, row: usize, cols: Range<usize>) -> Self {
        let first = maze.cell(Pos::new(row, cols.start));
        let tiles = &maze.row(row)[cols];
        let (walls, has_fire) = walls_and_fire(tiles);
        let earliest = match run {
            Some(run) => PerSide::from_fn(|side| run.tables()[side].earliest(first, tiles.len())),
            None => PerSide { fire: if has_fire { 0 } else { NEVER }, joe: NEVER },
        };
        Self { earliest, walls, ..Self::EMPTY }
    }

    /// One for each of `blocks`, which lie side by side. Their cells are read row by row, as they
    /// lie in memory. Block by block, the largest mazes would take over a frame.
    pub fn of_blocks(maze: &Maze, run: Option<&Run>, blocks: &[Rectangle]) -> Vec<Self> {
        let mut summaries = vec![Self::EMPTY; blocks.len()];
        for row in blocks.first().map_or(0..0, |block| block.rows.clone()) {
            for (summary, block) in summaries.iter_mut().zip(blocks) {
                *summary = summary.with(Self::of_row(maze, run, row, block.cols.clone()));
            }
        }
        summaries
    }

    /// The walls and the arrivals of a block, and when branches live there. An `era` is so many minutes.
    fn with_branches(maze: &Maze, run: &Run, tree: &Tree, era: Minute, block: &Rectangle) -> Self {
        let rows =
            block.rows.clone().map(|row| Self::of_row(maze, Some(run), row, block.cols.clone()));
        let mut summary = rows.fold(Self::EMPTY, Self::with);
        if summary.earliest.joe == NEVER {
            return summary;
        }
        for row in block.rows.clone() {
            for col in block.cols.clone() {
                if let Some((from, until)) = tree.life(run, maze.cell(Pos::new(row, col))) {
                    summary.withered = summary.withered.max(until + 1);
                    summary.eras |= bits_between(from / era, until / era);
                }
            }
        }
        summary
    }
}

/// How many of `tiles` are walls, and whether any is fire. It counts in bytes and without branches,
/// so that it becomes vector code.
#[inline]
fn walls_and_fire(tiles: &[Tile]) -> (u32, bool) {
    let (mut walls, mut has_fire) = (0, false);
    for chunk in tiles.chunks(224) {
        let (mut chunk_walls, mut chunk_fires) = (0_u8, 0_u8);
        for &tile in chunk {
            chunk_walls += u8::from(tile == Tile::Wall);
            chunk_fires += u8::from(tile == Tile::Fire);
        }
        walls += u32::from(chunk_walls);
        has_fire |= chunk_fires > 0;
    }
    (walls, has_fire)
}

/// The bits from `first` to `last`: 1 and 3 give `0b1110`.
fn bits_between(first: u32, last: u32) -> u32 {
    let from_first = u32::MAX << first;
    let up_to_last = u32::MAX >> (u32::BITS - 1 - last);
    from_first & up_to_last
}

/// A rectangle of cells, or of one level's summaries.
#[derive(Clone)]
pub(super) struct Rectangle {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Rectangle {
    /// The block of `size` whose top left is `corner`, as far as it lies within `whole`.
    pub fn new(corner: Pos, size: Size, whole: Size) -> Self {
        Self {
            rows: corner.row..whole.rows.min(corner.row + size.rows),
            cols: corner.col..whole.cols.min(corner.col + size.cols),
        }
    }

    pub fn area(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    pub fn cells(&self, maze: &Maze) -> impl Iterator<Item = Cell> {
        self.rows
            .clone()
            .flat_map(move |row| self.cols.clone().map(move |col| maze.cell(Pos::new(row, col))))
    }
}

struct Level {
    size: Size,
    summaries: Vec<Summary>,
}

impl Level {
    /// One summary for each block of `side` by `side` in a grid of `finer` size.
    fn new(finer: Size, side: usize, summary_of: impl Fn(&Rectangle) -> Summary) -> Self {
        let size = Size::new(finer.rows.div_ceil(side), finer.cols.div_ceil(side));
        let block = |pos: Pos| {
            Rectangle::new(Pos::new(pos.row * side, pos.col * side), Size::new(side, side), finer)
        };
        let mut summaries = Vec::with_capacity(size.cells());
        summaries.extend(size.positions().map(|pos| summary_of(&block(pos))));
        Self { size, summaries }
    }

    fn sum(&self, block: Rectangle) -> Summary {
        self.within(block).copied().fold(Summary::EMPTY, Summary::with)
    }

    fn within(&self, block: Rectangle) -> impl Iterator<Item = &Summary> {
        block.rows.flat_map(move |row| &self.summaries[row * self.size.cols..][block.cols.clone()])
    }
}

pub(super) struct Pyramid {
    maze: Size,
    levels: Vec<Level>,
    /// How many minutes a bit of [`Summary::eras`] stands for.
    era: Minute,
}

impl Pyramid {
    pub fn new(maze: &Maze, run: &Run, tree: &Tree) -> Self {
        let era = run.last_minute() / u32::BITS + 1;
        let finest = Level::new(maze.size(), BASE, |block| {
            Summary::with_branches(maze, run, tree, era, block)
        });
        let mut levels = vec![finest];
        while let Some(finer) = levels.last()
            && finer.size.cells() > 1
        {
            let coarser = Level::new(finer.size, 2, |block| finer.sum(block.clone()));
            levels.push(coarser);
        }
        Self { maze: maze.size(), levels, era }
    }

    pub fn has_walls(&self) -> bool {
        self.levels[self.levels.len() - 1].summaries[0].walls > 0
    }

    /// The side of the blocks of `level`.
    pub fn side(level: usize) -> usize {
        BASE << level
    }

    /// The largest level whose blocks are at most `side` wide, if there is one.
    pub fn level_for(&self, side: usize) -> Option<usize> {
        let level = (side / BASE).checked_ilog2()? as usize;
        Some(level.min(self.levels.len() - 1))
    }

    /// The summaries that stand for `block`. Rounding both ends alike gives each to just one block.
    fn covering(&self, level: usize, block: &Rectangle) -> Rectangle {
        let scaled = |cells: &Range<usize>| {
            let start = cells.start.div_ceil(Self::side(level));
            let end = cells.end.div_ceil(Self::side(level));
            start.min(end - 1)..end
        };
        Rectangle { rows: scaled(&block.rows), cols: scaled(&block.cols) }
    }

    /// The summary of about `block`, and how many cells that is of.
    pub fn sum(&self, level: usize, block: &Rectangle) -> (Summary, usize) {
        let units = self.covering(level, block);
        let side = Self::side(level);
        let corner = Pos::new(units.rows.start * side, units.cols.start * side);
        let size = Size::new(units.rows.len() * side, units.cols.len() * side);
        let cells = Rectangle::new(corner, size, self.maze).area();
        (self.levels[level].sum(units), cells)
    }

    /// Whether a branch lives in about `block` at `minute`. It misses none. Where one branch dies
    /// and a later one passes close by, it may see one for up to a 32nd of the run too long.
    pub fn has_branch(&self, level: usize, block: &Rectangle, minute: Minute) -> bool {
        let lives = |summary: &Summary| {
            let lifetime = summary.earliest.joe..summary.withered;
            lifetime.contains(&minute) && summary.eras & (1 << (minute / self.era)) != 0
        };
        self.levels[level].within(self.covering(level, block)).any(lives)
    }
}
