//! Where in a text each maze lies.

use super::alphabet::Alphabet;
use crate::maze::{Pos, Size};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

/// What the reader finds out about a text.
#[derive(Debug, Default, PartialEq)]
pub struct Index {
    pub cases: Vec<Case>,
    /// Each holds from the case at its key on. Only a line of options makes a second one.
    pub alphabets: BTreeMap<usize, Arc<Alphabet>>,
    /// The cells of the [`Layout::Listed`] cases.
    pub cells: Vec<CellSpot>,
    /// The goals that `--goal` has placed, by case.
    pub placed_goals: BTreeMap<usize, Vec<Pos>>,
    /// The text starts with a count.
    pub counted: bool,
    pub warnings: Vec<String>,
    /// How it was read, unless that is beyond doubt.
    pub assumption: Option<String>,
}

impl Index {
    /// Whether a maze ends in this part of the text.
    pub fn has_case_in(&self, range: &Range<usize>) -> bool {
        let next = self.cases.partition_point(|case| case.span().end <= range.start);
        self.cases.get(next).is_some_and(|case| case.span().end <= range.end)
    }

    pub fn alphabet(&self, case: usize) -> &Alphabet {
        self.alphabets.range(..=case).next_back().expect("the first case has an alphabet").1
    }
}

/// One maze's place in the text. The fields are narrow because a file may hold a million.
#[derive(Debug, PartialEq)]
pub struct Case {
    pub rows: u32,
    pub cols: u32,
    /// Joe's cell, counted in reading order.
    pub joe: u32,
    /// From the size, if there is one, to the last cell.
    pub span: Range<u32>,
    pub layout: Layout,
    pub form: Form,
    /// It has a size line.
    pub sized: bool,
    /// It stands between quotes or tags.
    pub is_in_code: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// Unbroken rows of one byte a cell, `stride` bytes apart.
    Even { first: u32, stride: u32 },
    /// Cells that lie where [`Index::cells`] says, from `first` on.
    Listed { first: u32 },
}

/// How a row is cut into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `#J.`
    Word,
    /// `# J .`
    Spaced,
    /// `#,J,` with this separator. A field may be empty.
    Sheet(u8),
    /// `#J ` in which a space is a cell, and the last ones may be lost.
    Picture,
    /// `['#', 'J', '.']`, or a row of a table in HTML.
    List,
}

/// The offset of a cell's character. A cell that has none has the offset at which one would go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSpot(u32);

impl CellSpot {
    /// No input is so long that an offset needs this bit.
    const EMPTY: u32 = 1 << 31;

    pub fn filled(offset: usize) -> Self {
        Self(offset as u32)
    }

    pub fn empty(offset: usize) -> Self {
        Self(offset as u32 | Self::EMPTY)
    }

    pub fn offset(self) -> usize {
        (self.0 & !Self::EMPTY) as usize
    }

    /// Any kind of space is a plain one.
    pub fn character(self, text: &str) -> Option<char> {
        if self.0 & Self::EMPTY != 0 {
            return None;
        }
        let c = text[self.offset()..].chars().next()?;
        Some(if c.is_whitespace() && c != '\t' { ' ' } else { c })
    }

    /// The bytes that it takes up.
    pub fn span(self, text: &str) -> Range<usize> {
        let start = self.offset();
        if self.0 & Self::EMPTY != 0 {
            return start..start;
        }
        let length = text[start..].chars().next().map_or(0, char::len_utf8);
        start..start + length
    }
}

impl Case {
    pub fn span(&self) -> Range<usize> {
        self.span.start as usize..self.span.end as usize
    }

    pub fn size(&self) -> Size {
        Size::new(self.rows as usize, self.cols as usize)
    }
}
