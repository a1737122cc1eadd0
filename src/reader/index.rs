//! Where in a text each maze lies.

use super::alphabet::{ALPHABETS, Alphabet, Role};
use super::row::{Form, symbol_of};
use super::slices::line_at;
use crate::maze::{Maze, Pos, Size, Tile};
use crate::text::listed;
use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

/// What the reader finds out about a text.
#[derive(Debug, Default)]
pub struct Index {
    pub cases: Vec<Case>,
    /// The text starts with a count.
    pub has_count: bool,
    pub warnings: Vec<Warning>,
}

/// Something that looks wrong, though the mazes could be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    /// An offset in each line that it is about.
    pub places: Vec<usize>,
    pub words: String,
}

impl Warning {
    /// Those of `all` that are about this `part` of `text`. Of many, only the first few are given.
    pub fn all_in_words(all: &[Self], text: &str, part: Range<usize>) -> Vec<String> {
        const MOST: usize = 12;
        let mut in_part = all.iter().filter(|warning| part.contains(&warning.places[0]));
        let first = in_part.by_ref().take(MOST);
        let mut told: Vec<String> = first.map(|warning| warning.in_words(text)).collect();
        if let more @ 1.. = in_part.count() {
            told.push(format!("there are {more} more like these"));
        }
        told
    }

    /// As in `lines 2 and 4: short rows are filled with floor`.
    fn in_words(&self, text: &str) -> String {
        const MOST_NAMED: usize = 4;
        let named = self.places.iter().take(MOST_NAMED);
        let mut lines: Vec<String> = named.map(|&at| line_at(text, at).to_string()).collect();
        lines.dedup();
        if self.places.len() > MOST_NAMED {
            lines.push(format!("{} more", self.places.len() - MOST_NAMED));
        }
        let noun = if lines.len() > 1 { "lines" } else { "line" };
        format!("{noun} {}: {}", listed(&lines), self.words)
    }
}

/// One maze's place in the text. The fields are narrow because a file may hold a million.
#[derive(Debug)]
pub struct Case {
    rows: u32,
    cols: u32,
    joe: [u32; 2],
    /// From the size, if there is one, to the last cell.
    span: Range<u32>,
    layout: Arrangement,
}

#[derive(Debug)]
pub(super) enum Arrangement {
    /// As a judge writes it: each row is a word in the alphabet that has this place in the table,
    /// after a line end of so many bytes.
    Exact {
        alphabet: u8,
        line_end: u8,
    },
    Found(Box<Grid>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Grid {
    /// Each from its first cell to its last. In a picture, some may be short.
    pub rows: Vec<Range<u32>>,
    pub form: Form,
    pub alphabet: Arc<Alphabet>,
    /// Those of `--goal`.
    pub placed_goals: Vec<Pos>,
    pub has_size: bool,
    /// It stands between quotes or tags.
    pub is_in_code: bool,
}

impl Case {
    pub(super) fn new(size: Size, joe: Pos, span: Range<usize>, layout: Arrangement) -> Self {
        Self {
            rows: size.rows as u32,
            cols: size.cols as u32,
            joe: [joe.row as u32, joe.col as u32],
            span: span.start as u32..span.end as u32,
            layout,
        }
    }

    pub fn span(&self) -> Range<usize> {
        self.span.start as usize..self.span.end as usize
    }

    pub fn size(&self) -> Size {
        Size::new(self.rows as usize, self.cols as usize)
    }

    pub fn has_size_line(&self) -> bool {
        self.grid().has_size
    }

    /// Whether it stands between quotes or tags.
    pub fn is_in_code(&self) -> bool {
        self.grid().is_in_code
    }

    pub fn alphabet(&self) -> &Arc<Alphabet> {
        match &self.layout {
            Arrangement::Exact { alphabet, .. } => &ALPHABETS[usize::from(*alphabet)],
            Arrangement::Found(grid) => &grid.alphabet,
        }
    }

    pub(super) fn is_exact(&self) -> bool {
        matches!(self.layout, Arrangement::Exact { .. })
    }

    pub(super) fn grid(&self) -> Cow<'_, Grid> {
        let stride = match &self.layout {
            Arrangement::Exact { line_end, .. } => self.cols + u32::from(*line_end),
            Arrangement::Found(grid) => return Cow::Borrowed(grid),
        };
        let ends = (0..self.rows).rev().map(|below| self.span.end - below * stride);
        Cow::Owned(Grid {
            rows: ends.map(|end| end - self.cols..end).collect(),
            form: Form::Word,
            alphabet: Arc::clone(self.alphabet()),
            placed_goals: Vec::new(),
            has_size: true,
            is_in_code: false,
        })
    }

    pub fn maze(&self, text: &str) -> Maze {
        let size = self.size();
        let joe = Pos::new(self.joe[0] as usize, self.joe[1] as usize);
        if let Arrangement::Exact { line_end, .. } = self.layout
            && let Some(&symbols) = self.alphabet().of_judge
        {
            let stride = size.cols + usize::from(line_end);
            let first = self.span().end - size.cols - (size.rows - 1) * stride;
            // A copy of the symbols stays in registers while the tiles are written.
            let tile = move |byte| symbols.tile(byte);
            return Maze::from_lines(size, joe, &text.as_bytes()[first..], stride, tile);
        }
        let grid = self.grid();
        let tile_of = |c: char| grid.alphabet.role(c).map_or(Tile::Floor, Role::tile);
        let mut maze =
            Maze::from_rows(size, joe, |row, tiles| grid.fill(text, row, tiles, tile_of));
        for &goal in &grid.placed_goals {
            maze.set(goal, Tile::Goal);
        }
        maze
    }
}

impl Grid {
    pub fn row<'a>(&self, text: &'a str, row: usize) -> &'a str {
        &text[self.rows[row].start as usize..self.rows[row].end as usize]
    }

    /// The cells of a `row`. A short one is filled to the `width` with empty cells at its end.
    pub fn cells<'a>(
        &self,
        text: &'a str,
        row: usize,
        width: usize,
    ) -> impl Iterator<Item = &'a str> {
        let row = self.row(text, row);
        self.form.cells(row).chain(std::iter::repeat(&row[row.len()..])).take(width)
    }

    /// Sets each of `values` to what `value_of` makes of the symbol of its cell in a `row`.
    pub fn fill<T>(
        &self,
        text: &str,
        row: usize,
        values: &mut [T],
        mut value_of: impl FnMut(char) -> T,
    ) {
        let bytes = self.row(text, row).as_bytes();
        // Nearly all of a large grid goes this quicker way.
        if self.form.is_solid() && bytes.len() == values.len() && bytes.is_ascii() {
            for (value, &byte) in values.iter_mut().zip(bytes) {
                *value = value_of(byte.into());
            }
        } else {
            let cells = self.cells(text, row, values.len());
            for (value, cell) in values.iter_mut().zip(cells) {
                *value = value_of(symbol_of(cell));
            }
        }
    }
}
