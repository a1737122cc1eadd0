//! Where in a text each maze lies.

use super::symbols::Symbols;
use std::ops::Range;

/// What the reader finds out about a text.
#[derive(Debug)]
pub struct Index {
    pub symbols: &'static Symbols,
    /// The text starts with a count.
    pub counted: bool,
    pub cases: Vec<Case>,
    /// Where each row of the [`Layout::Uneven`] cases starts.
    pub row_starts: Vec<u32>,
    pub warnings: Vec<String>,
    /// If the mazes are in source code: the text with that code blanked out.
    pub unwrapped: Option<String>,
}

impl Index {
    pub fn rows(&self) -> u32 {
        self.cases.iter().map(|case| case.rows).sum()
    }

    /// Whether it has more rows than `other`, or as many and fewer warnings.
    pub fn is_better_than(&self, other: &Self) -> bool {
        (self.rows(), other.warnings.len()) > (other.rows(), self.warnings.len())
    }
}

/// One maze's place in the text. The fields are narrow because a file may hold a million.
#[derive(Debug)]
pub struct Case {
    pub rows: u32,
    pub cols: u32,
    /// Joe's cell, counted in reading order.
    pub joe: u32,
    /// It has a size line.
    pub sized: bool,
    /// From the size, if there is one, to the last cell.
    pub span: Range<u32>,
    pub layout: Layout,
}

#[derive(Clone, Copy, Debug)]
pub enum Layout {
    /// Unbroken rows, `stride` bytes apart.
    Even { first: u32, stride: u32 },
    /// Rows that start where [`Index::row_starts`] says, from `first` on. They may hold spaces.
    Uneven { first: u32 },
}

impl Case {
    pub fn span(&self) -> Range<usize> {
        self.span.start as usize..self.span.end as usize
    }
}
