//! Adding and removing rows and columns.

use super::{Axis, Maze, Pos, Size, Tile};
use std::ops::Range;

impl Maze {
    /// A copy in which `tiles` are row or column number `line`, and the later ones have moved on.
    pub fn with_line(&self, axis: Axis, line: usize, tiles: &[Tile]) -> Self {
        let (size, joe) = (axis.turn_size(self.size), axis.turn(self.joe));
        let joe = Pos::new(joe.row + usize::from(joe.row >= line), joe.col);
        Self::from_fn(axis.turn_size(Size::new(size.rows + 1, size.cols)), axis.turn(joe), |pos| match axis.turn(pos) {
            Pos { row, col } if row == line => tiles[col],
            Pos { row, col } => self.at(axis.turn(Pos::new(row - usize::from(row > line), col))),
        })
    }

    /// A copy without some rows or columns, or `None` if Joe is on one of them.
    pub fn without_lines(&self, axis: Axis, gone: Range<usize>) -> Option<Self> {
        let (size, joe) = (axis.turn_size(self.size), axis.turn(self.joe));
        if gone.contains(&joe.row) {
            return None;
        }
        let skipped = |row: usize| if row < gone.start { 0 } else { gone.len() };
        let joe = Pos::new(joe.row - skipped(joe.row), joe.col);
        Some(Self::from_fn(axis.turn_size(Size::new(size.rows - gone.len(), size.cols)), axis.turn(joe), |pos| {
            let Pos { row, col } = axis.turn(pos);
            self.at(axis.turn(Pos::new(row + skipped(row), col)))
        }))
    }
}
