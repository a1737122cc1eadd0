//! A maze's history summed up in ever larger blocks, so that a far view costs its dots and not its cells.

use crate::maze::{Cell, Maze, Pos, Size, Tile};
use crate::search::{Minute, NEVER, PerSide, Table};
use std::ops::Range;

/// The side of the smallest blocks. Each level doubles it.
const BASE: usize = 4;

/// What holds for a block of cells at every minute.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    pub earliest: PerSide<Minute>,
    pub walls: u32,
    pub cells: u32,
    pub has_exit: bool,
    pub has_route: bool,
}

impl Summary {
    const EMPTY: Self =
        Self { earliest: PerSide { fire: NEVER, joe: NEVER }, walls: 0, cells: 0, has_exit: false, has_route: false };

    fn with(self, other: Self) -> Self {
        Self {
            earliest: PerSide::from_fn(|side| self.earliest[side].min(other.earliest[side])),
            walls: self.walls + other.walls,
            cells: self.cells + other.cells,
            has_exit: self.has_exit | other.has_exit,
            has_route: self.has_route | other.has_route,
        }
    }

    /// Sums up a block from its cells. Without `tables`, only what burns at the start is known.
    pub fn of_cells(maze: &Maze, tables: Option<&PerSide<Table>>, route: &[Cell], block: &Block) -> Self {
        let (size, cols) = (maze.size(), block.cols.len());
        let on_border = block.rows.start == 0
            || block.cols.start == 0
            || block.rows.end == size.rows
            || block.cols.end == size.cols;
        let of_row = |row: usize| {
            let first = maze.cell(Pos::new(row, block.cols.start));
            let cells = (first.index()..first.index() + cols).map(Cell::from_index);
            let count =
                |kind: Tile| maze.row(row)[block.cols.clone()].iter().map(|&tile| u32::from(tile == kind)).sum();
            let earliest = match tables {
                Some(tables) => PerSide::from_fn(|side| tables[side].earliest(first, cols)),
                None => PerSide { fire: if count(Tile::Fire) > 0 { 0 } else { NEVER }, joe: NEVER },
            };
            let is_exit = |cell: Cell| maze.tile(cell) != Tile::Wall && maze.way_out(cell).is_some();
            let is_on_route =
                |cell: Cell| tables.is_some_and(|tables| route.get(tables.joe.get(cell) as usize) == Some(&cell));
            Self {
                earliest,
                walls: count(Tile::Wall),
                cells: cols as u32,
                has_exit: on_border && cells.clone().any(is_exit),
                has_route: (earliest.joe as usize) < route.len() && cells.clone().any(is_on_route),
            }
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
}

struct Level {
    size: Size,
    summaries: Vec<Summary>,
}

impl Level {
    /// One summary for each block of `side` by `side` in a grid of `finer` size.
    fn new(finer: Size, side: usize, summary_of: impl Fn(&Block) -> Summary) -> Self {
        let size = Size::new(finer.rows.div_ceil(side), finer.cols.div_ceil(side));
        let block = |pos: Pos| Block::new(Pos::new(pos.row * side, pos.col * side), Size::new(side, side), finer);
        let mut summaries = Vec::with_capacity(size.cells());
        summaries.extend(size.positions().map(|pos| summary_of(&block(pos))));
        Self { size, summaries }
    }

    fn sum(&self, block: &Block) -> Summary {
        let rows = block.rows.clone().map(|row| &self.summaries[row * self.size.cols..][block.cols.clone()]);
        rows.flatten().copied().fold(Summary::EMPTY, Summary::with)
    }
}

pub(super) struct Pyramid(Vec<Level>);

impl Pyramid {
    pub fn new(maze: &Maze, tables: &PerSide<Table>, route: &[Cell]) -> Self {
        let base = Level::new(maze.size(), BASE, |block| Summary::of_cells(maze, Some(tables), route, block));
        let coarser =
            |finer: &Level| (finer.size.cells() > 1).then(|| Level::new(finer.size, 2, |block| finer.sum(block)));
        Self(std::iter::successors(Some(base), coarser).collect())
    }

    /// The summary of about `block`, from a level whose blocks are at most half of `side`, if there is one.
    pub fn sum(&self, block: &Block, side: usize) -> Option<Summary> {
        let level = ((side / (2 * BASE)).checked_ilog2()? as usize).min(self.0.len() - 1);
        let (unit, level) = (BASE << level, &self.0[level]);
        // Rounding both ends alike gives each summary to exactly one block.
        let scaled = |cells: &Range<usize>, units: usize| {
            let end = cells.end.div_ceil(unit).min(units);
            cells.start.div_ceil(unit).min(end - 1)..end
        };
        Some(
            level
                .sum(&Block { rows: scaled(&block.rows, level.size.rows), cols: scaled(&block.cols, level.size.cols) }),
        )
    }
}
