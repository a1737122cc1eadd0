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

    /// The walls and the arrivals of a block, from its cells. With no `run`, only the first fires
    /// are known.
    pub fn of_cells(maze: &Maze, run: Option<&Run>, block: &Block) -> Self {
        let of_row = |row: usize| {
            let (first, tiles) =
                (maze.cell(Pos::new(row, block.cols.start)), &maze.row(row)[block.cols.clone()]);
            // In bytes and without branches, so that it becomes vector code.
            let count = |kind: Tile| {
                let in_chunk =
                    |tiles: &[Tile]| tiles.iter().map(|&tile| u8::from(tile == kind)).sum::<u8>();
                tiles.chunks(224).map(|tiles| u32::from(in_chunk(tiles))).sum::<u32>()
            };
            let earliest = match run {
                Some(run) => {
                    PerSide::from_fn(|side| run.tables()[side].earliest(first, tiles.len()))
                }
                None => PerSide { fire: if count(Tile::Fire) > 0 { 0 } else { NEVER }, joe: NEVER },
            };
            Self { earliest, walls: count(Tile::Wall), ..Self::EMPTY }
        };
        block.rows.clone().map(of_row).fold(Self::EMPTY, Self::with)
    }
}

/// A rectangle of cells, or of one level's summaries.
pub(super) struct Block {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Block {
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
    fn new(finer: Size, side: usize, summary_of: impl Fn(&Block) -> Summary) -> Self {
        let size = Size::new(finer.rows.div_ceil(side), finer.cols.div_ceil(side));
        let block = |pos: Pos| {
            Block::new(Pos::new(pos.row * side, pos.col * side), Size::new(side, side), finer)
        };
        let mut summaries = Vec::with_capacity(size.cells());
        summaries.extend(size.positions().map(|pos| summary_of(&block(pos))));
        Self { size, summaries }
    }

    fn within(&self, block: Block) -> impl Iterator<Item = &Summary> {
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
        let with_branches = |block: &Block| {
            let summary = Summary::of_cells(maze, Some(run), block);
            let reached =
                (summary.earliest.joe != NEVER).then(|| block.cells(maze)).into_iter().flatten();
            let branch = |(from, until): (Minute, Minute)| {
                let eras = (u32::MAX << (from / era)) & (u32::MAX >> (u32::BITS - 1 - until / era));
                Summary { withered: until + 1, eras, ..Summary::EMPTY }
            };
            reached.filter_map(|cell| tree.life(run, cell)).map(branch).fold(summary, Summary::with)
        };
        let coarser = |finer: &Level| {
            let sum = |Block { rows, cols }: &Block| {
                let block = Block { rows: rows.clone(), cols: cols.clone() };
                finer.within(block).copied().fold(Summary::EMPTY, Summary::with)
            };
            (finer.size.cells() > 1).then(|| Level::new(finer.size, 2, sum))
        };
        let levels =
            std::iter::successors(Some(Level::new(maze.size(), BASE, with_branches)), coarser)
                .collect();
        Self { maze: maze.size(), levels, era }
    }

    /// The side of the blocks of `level`.
    pub fn side(level: usize) -> usize {
        BASE << level
    }

    /// The largest level whose blocks are at most `side` wide, if there is one.
    pub fn level_for(&self, side: usize) -> Option<usize> {
        Some(((side / BASE).checked_ilog2()? as usize).min(self.levels.len() - 1))
    }

    /// The summaries that stand for `block`. Rounding both ends alike gives each to just one block.
    fn covering(&self, level: usize, block: &Block) -> Block {
        let scaled = |cells: &Range<usize>| {
            let end = cells.end.div_ceil(BASE << level);
            cells.start.div_ceil(BASE << level).min(end - 1)..end
        };
        Block { rows: scaled(&block.rows), cols: scaled(&block.cols) }
    }

    /// The summary of about `block`, and how many cells that is of.
    pub fn sum(&self, level: usize, block: &Block) -> (Summary, usize) {
        let (units, unit) = (self.covering(level, block), BASE << level);
        let corner = Pos::new(units.rows.start * unit, units.cols.start * unit);
        let cells = Block::new(
            corner,
            Size::new(units.rows.len() * unit, units.cols.len() * unit),
            self.maze,
        )
        .area();
        (self.levels[level].within(units).copied().fold(Summary::EMPTY, Summary::with), cells)
    }

    /// Whether a branch lives in about `block` at `minute`. It misses none. Where one branch dies
    /// and a later one passes close by, it may see one for up to a 32nd of the run too long.
    pub fn has_branch(&self, level: usize, block: &Block, minute: Minute) -> bool {
        let lives = |summary: &Summary| {
            (summary.earliest.joe..summary.withered).contains(&minute)
                && summary.eras >> (minute / self.era) & 1 == 1
        };
        self.levels[level].within(self.covering(level, block)).any(lives)
    }
}
