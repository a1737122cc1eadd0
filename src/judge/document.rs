//! An input, read: its text, and where in that text each maze lies.

use super::{Caption, Judge, ReadError, read, symbols};
use crate::maze::{Maze, Pos, Size};
use bytestring::ByteString;
use std::ops::Range;
use std::str::FromStr;

/// A text that holds one or more valid mazes.
///
/// The mazes stay in the text until one is asked for, so a file of many costs little more than its
/// own size, and an edit can change one character and leave the rest alone.
///
/// ```
/// # use firemaze::{judge::Document, maze::Size};
/// let document = Document::read("A tight spot\n// 3 2\n// #@.\n// *..").unwrap();
/// assert_eq!(document.judge().name, "bapc");
/// assert_eq!(document.maze(0).size(), Size::new(2, 3));
/// assert_eq!(document.caption(0).scene, "A tight spot");
/// ```
#[derive(Debug)]
pub struct Document {
    pub(super) text: ByteString,
    pub(super) index: Index,
}

/// What the reader finds out about a text.
#[derive(Debug)]
pub(super) struct Index {
    pub judge: &'static Judge,
    pub cases: Vec<Case>,
    /// Where each row of the [`Layout::Uneven`] cases starts.
    pub row_starts: Vec<u32>,
    pub warnings: Vec<String>,
}

/// One maze's place in the text. The fields are narrow because a file may hold millions.
#[derive(Debug)]
pub(super) struct Case {
    pub rows: u32,
    pub cols: u32,
    /// Joe's cell, counted in reading order.
    pub joe: u32,
    /// From the size, if there is one, to the last cell.
    pub span: Range<u32>,
    pub layout: Layout,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Layout {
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

impl Document {
    /// Reads any judge's input, in any of the forms that `docs/input.md` lists.
    pub fn read(text: impl Into<ByteString>) -> Result<Self, ReadError> {
        let text = text.into();
        Ok(Self { index: read::index(&text)?, text })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The judge whose format the text is in.
    pub fn judge(&self) -> &'static Judge {
        self.index.judge
    }

    /// How many mazes there are: at least one.
    pub fn cases(&self) -> usize {
        self.index.cases.len()
    }

    /// What looks wrong with the text, though every maze could be read.
    pub fn warnings(&self) -> &[String] {
        &self.index.warnings
    }

    pub fn size(&self, case: usize) -> Size {
        let case = &self.index.cases[case];
        Size::new(case.rows as usize, case.cols as usize)
    }

    pub fn caption(&self, case: usize) -> Caption {
        let start = case.checked_sub(1).map_or(0, |previous| self.index.cases[previous].span().end);
        Caption::parse(&self.text[start..self.index.cases[case].span().start])
    }

    pub fn maze(&self, case: usize) -> Maze {
        let size = self.size(case);
        let Case { joe, cols, layout, .. } = self.index.cases[case];
        let bytes = self.text().as_bytes();
        let joe = Pos::new((joe / cols) as usize, (joe % cols) as usize);
        match layout {
            Layout::Even { first, stride } if stride == cols + 1 => {
                Maze::from_lines(size, joe, &bytes[first as usize..], symbols::tile)
            }
            Layout::Even { .. } => Maze::from_rows(size, joe, |row, tiles| {
                tiles
                    .iter_mut()
                    .zip(&bytes[self.row_start(case, row)..])
                    .for_each(|(tile, &byte)| *tile = symbols::tile(byte));
            }),
            Layout::Uneven { .. } => Maze::from_rows(size, joe, |row, tiles| {
                tiles
                    .iter_mut()
                    .zip(self.cell_offsets(case, row))
                    .for_each(|(tile, at)| *tile = symbols::tile(bytes[at]));
            }),
        }
    }

    pub fn mazes(&self) -> impl Iterator<Item = Maze> {
        (0..self.cases()).map(|case| self.maze(case))
    }

    pub(super) fn row_start(&self, case: usize, row: usize) -> usize {
        match self.index.cases[case].layout {
            Layout::Even { first, stride } => first as usize + row * stride as usize,
            Layout::Uneven { first } => self.index.row_starts[first as usize + row] as usize,
        }
    }

    /// Where in the text each cell of a row is.
    pub(super) fn cell_offsets(&self, case: usize, row: usize) -> impl Iterator<Item = usize> {
        let is_cell = |&at: &usize| self.judge().symbols.is_cell(self.text().as_bytes()[at]);
        (self.row_start(case, row)..self.text.len()).filter(is_cell).take(self.size(case).cols)
    }
}

/// The first maze of a text.
impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Document::read(text)?.maze(0))
    }
}
