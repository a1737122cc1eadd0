//! Rows that belong together, before anything is known of what they mean.

use super::form;
use crate::judge::index::{CellSpot, Form};
use crate::judge::options::ReadOptions;
use crate::judge::read::error::Fault;
use crate::judge::read::slices::{end_of, start_of};
use crate::judge::read::tokens::{Dress, Kind, Line};
use crate::maze::Size;
use std::ops::Range;
use std::sync::Arc;

/// The two numbers of a size line.
#[derive(Clone, Copy, Debug)]
pub struct Numbers {
    /// As they are written. Only an alphabet knows whether the first is the rows.
    pub size: Size,
    pub offset: usize,
    /// Single cells follow on the same line, so nothing shows where a row ends.
    pub is_flowing: bool,
    /// The offset of another line of two numbers beside it, which is passed over.
    pub beside: Option<usize>,
}

#[derive(Debug)]
pub struct Block<'a> {
    pub numbers: Option<Numbers>,
    /// The number on a line of its own before it.
    pub count: Option<&'a str>,
    /// Slices of the text, each from its first cell to its last.
    pub rows: Vec<&'a str>,
    pub form: Form,
    /// How many cells a row should have.
    pub width: usize,
    /// The comment mark, such as `#`, that was taken off every row.
    pub margin: &'a str,
    /// Some row is mostly signs, so it is more than a title such as `WA`.
    pub is_drawn: bool,
    /// Each row is a string or a list in source code.
    pub is_literal: bool,
    /// It stands between quotes or tags.
    pub is_in_code: bool,
    /// There is more than blank lines between it and the block before.
    pub follows_text: bool,
    /// What is wrong with its shape. That matters only if it is meant as a maze.
    pub fault: Option<Fault>,
    pub options: Arc<ReadOptions>,
}

impl<'a> Block<'a> {
    /// Of at least one line. A picture's rows start after an `indent`, if that is known.
    pub(super) fn new(
        lines: &[Line<'a>],
        width: Option<usize>,
        indent: Option<usize>,
        cells: &str,
    ) -> Self {
        let (form, rows, width) = form::cut(lines, width, indent, cells);
        Self {
            numbers: None,
            count: None,
            rows,
            form,
            width,
            margin: "",
            is_drawn: lines.iter().any(|line| line.kind == Kind::Drawn),
            is_literal: lines[0].dress.is_literal(),
            is_in_code: lines.iter().any(|line| line.dress != Dress::Plain),
            follows_text: false,
            fault: None,
            options: Arc::default(),
        }
    }

    /// Where in `text` the cells of one of its rows are. There are [`Self::width`] of them, unless
    /// the row is faulty.
    pub fn cells(&self, text: &str, row: &str) -> Vec<CellSpot> {
        let spot = |cell: &str| {
            if cell.is_empty() {
                CellSpot::empty(start_of(text, cell))
            } else {
                CellSpot::filled(start_of(text, cell))
            }
        };
        let mut cells: Vec<CellSpot> = form::cells(row, self.form).into_iter().map(spot).collect();
        if self.form == Form::Picture && cells.len() < self.width {
            cells.resize(self.width, CellSpot::empty(end_of(text, row)));
        }
        cells
    }

    /// How many cells one of its rows has written out.
    pub fn width_of(&self, row: &str) -> usize {
        form::width_of(row, self.form)
    }

    /// From its size, if it has one, to its last cell.
    pub fn span(&self, text: &str) -> Range<usize> {
        let start = self.numbers.map_or(start_of(text, self.rows[0]), |numbers| numbers.offset);
        start..end_of(text, self.rows[self.rows.len() - 1])
    }
}
