//! Which cells are in view, and at what scale.

use crate::maze::{Pos, Size};

/// The part of a maze that is drawn, in dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The cells that one dot stands for.
    pub block: Size,
    /// The top left dot.
    pub first: Pos,
    pub dots: Size,
}

impl Window {
    /// All of a maze of `size`.
    pub fn whole(size: Size, block: Size) -> Self {
        Self {
            block,
            first: Pos::default(),
            dots: Size::new(size.rows.div_ceil(block.rows), size.cols.div_ceil(block.cols)),
        }
    }

    /// The dot that stands for `pos`, counted from [`Self::first`], if it is in the window.
    pub fn dot_of(&self, pos: Pos) -> Option<Pos> {
        let row = (pos.row / self.block.rows).checked_sub(self.first.row)?;
        let col = (pos.col / self.block.cols).checked_sub(self.first.col)?;
        Some(Pos::new(row, col)).filter(|&dot| self.dots.contains(dot))
    }

    /// The top left cell of `dot`.
    pub fn corner_of(&self, dot: Pos) -> Pos {
        Pos::new(
            (self.first.row + dot.row) * self.block.rows,
            (self.first.col + dot.col) * self.block.cols,
        )
    }

    /// Where `dot` is among the dots, which lie in reading order.
    pub fn index(&self, dot: Pos) -> usize {
        dot.row * self.dots.cols + dot.col
    }
}
