//! An input, read: its text, and where in that text each maze lies.

use super::caption::Caption;
use super::formats::Judge;
use super::index::{Case, Index, Layout};
use super::read::{self, ReadError};
use super::symbols::Symbols;
use crate::maze::{Maze, Pos, Size, Tile};
use bytestring::ByteString;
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

impl Document {
    /// Reads any judge's input, in any of the forms that `docs/input.md` lists.
    pub fn read(text: impl Into<ByteString>) -> Result<Self, ReadError> {
        let text = text.into();
        Ok(Self { index: read::index(&text)?, text })
    }

    /// The judge whose format the text is in.
    pub fn judge(&self) -> &'static Judge {
        Judge::writing(self.index.symbols, self.index.counted)
    }

    pub fn text(&self) -> &str {
        &self.text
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
        Caption::parse(&self.text[start..self.index.cases[case].span().start], case > 0, self.index.symbols)
    }

    pub fn maze(&self, case: usize) -> Maze {
        let size = self.size(case);
        let Case { joe, cols, layout, .. } = self.index.cases[case];
        // A copy stays in registers while the tiles are written.
        let (bytes, symbols) = (self.text().as_bytes(), *self.index.symbols);
        let joe = Pos::new((joe / cols) as usize, (joe % cols) as usize);
        match layout {
            Layout::Even { first, stride } if stride == cols + 1 => {
                Maze::from_lines(size, joe, &bytes[first as usize..], move |byte| symbols.tile(byte))
            }
            Layout::Even { .. } => Maze::from_rows(size, joe, |row, tiles| {
                fill(tiles, symbols, bytes[self.row_start(case, row)..].iter().copied());
            }),
            Layout::Uneven { .. } => Maze::from_rows(size, joe, |row, tiles| {
                fill(tiles, symbols, self.cell_offsets(case, row).map(|at| bytes[at]));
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
        let bytes = self.index.unwrapped.as_deref().unwrap_or(self.text()).as_bytes();
        // The unwrapped text may have stand-ins for the cells, so it only says what is blank.
        let is_cell =
            move |&at: &usize| bytes[at].is_ascii_graphic() && self.index.symbols.is_cell(self.text.as_bytes()[at]);
        (self.row_start(case, row)..self.text.len()).filter(is_cell).take(self.size(case).cols)
    }
}

fn fill(tiles: &mut [Tile], symbols: Symbols, cells: impl Iterator<Item = u8>) {
    tiles.iter_mut().zip(cells).for_each(|(tile, cell)| *tile = symbols.tile(cell));
}

/// The first maze of a text.
impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Document::read(text)?.maze(0))
    }
}
