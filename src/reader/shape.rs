//! Giving the rows of a grid one form and one width.

use super::alphabet::{Alphabet, Role};
use super::index::Warning;
use super::lines::Line;
use super::problem::{Flaw, Problem};
use super::row::{FORMS, Form, symbol_of};
use super::slices::{end_of, indent_of, is_blank, is_space, start_of};
use crate::maze::{MAX_CELLS, Size};

pub struct Shape<'a> {
    pub form: Form,
    /// Each from its first cell to its last. In a picture some may be short of the `width`.
    pub rows: Vec<&'a str>,
    pub width: usize,
    pub warnings: Vec<Warning>,
}

impl<'a> Shape<'a> {
    /// `lines` of `text` are rows, and `size_says` their width if they have a size line.
    pub fn of(
        text: &str,
        lines: &[Line<'a>],
        size_says: Option<usize>,
        alphabet: &Alphabet,
    ) -> Result<Self, Flaw> {
        let mut first_flaw = None;
        let mut forms = FORMS;
        if are_staggered(lines) {
            forms.rotate_left(1);
        }
        for form in forms {
            let Some(rows) = lines.iter().map(|line| alphabet.row(line, form)).collect() else {
                continue;
            };
            let mut shape = Self { form, rows, width: 0, warnings: Vec::new() };
            let has_spaces = |row: &&str| row.trim_end_matches(is_space).contains(is_space);
            let measured = if form == Form::Picture && shape.rows.iter().any(has_spaces) {
                shape.square(text, size_says, lines[0].is_literal(), alphabet)
            } else {
                shape.measure(text, size_says)
            };
            if shape.size().cells() > MAX_CELLS {
                let problem = Problem::TooLarge(shape.size().to_string());
                return Err(problem.at(start_of(text, shape.rows[0])));
            }
            match measured {
                Ok(()) => return shape.checked(text, size_says, alphabet),
                Err(flaw) => first_flaw.get_or_insert(flaw),
            };
        }
        Err(first_flaw.unwrap_or_else(|| mixed_forms(text, lines, alphabet)))
    }

    pub fn size(&self) -> Size {
        Size::new(self.rows.len(), self.width)
    }

    fn widths(&self) -> Vec<usize> {
        self.rows.iter().map(|row| self.form.width(row)).collect()
    }

    /// Finds the width that every row must have.
    fn measure(&mut self, text: &str, size_says: Option<usize>) -> Result<(), Flaw> {
        let widths = self.widths();
        // With no size line, the row that differs from most is the one to blame.
        let median = || *widths.clone().select_nth_unstable(widths.len() / 2).1;
        self.width = size_says.unwrap_or_else(median);
        match widths.iter().position(|&width| width != self.width) {
            Some(row) => Err(self.wrong_length(text, row, size_says)),
            None => Ok(()),
        }
    }

    /// Takes the indent off a picture, and finds the width to which its short rows are filled.
    fn square(
        &mut self,
        text: &str,
        size_says: Option<usize>,
        is_quoted: bool,
        alphabet: &Alphabet,
    ) -> Result<(), Flaw> {
        let longest = self.widths().into_iter().max().unwrap_or(0);
        let visible = self.rows.iter().filter(|row| !is_blank(row));
        let shared = visible.map(|row| indent_of(row)).min().unwrap_or(0);
        let most = size_says.map_or(usize::MAX, |width| longest.saturating_sub(width));
        let indent = if is_quoted { 0 } else { shared.min(most) };
        self.width = size_says.unwrap_or(longest - indent);
        for at in 0..self.rows.len() {
            self.rows[at] = split_after(self.rows[at], indent).1;
            let (row, beyond) = split_after(self.rows[at], self.width);
            if !is_blank(beyond) {
                return Err(self.wrong_length(text, at, size_says));
            }
            self.rows[at] = row;
        }

        if indent > 0 && size_says.is_none() {
            let is_open = |row: &str| alphabet.role(symbol_of(row)) != Some(Role::Wall);
            self.warn(text, is_open, "the spaces at the left are taken as an indent, not as floor");
        }
        let width = self.width;
        self.warn(text, |row| row.chars().count() < width, "short rows are filled with floor");
        Ok(())
    }

    fn checked(
        mut self,
        text: &str,
        size_says: Option<usize>,
        alphabet: &Alphabet,
    ) -> Result<Self, Flaw> {
        let Form::Sheet(separator) = self.form else { return Ok(self) };
        let has_dots = alphabet.has_two_floors() && self.rows.iter().any(|row| row.contains('.'));
        if has_dots && let Some(edge) = self.empty_edge() {
            return Err(Problem::EmptyEdge.at(start_of(text, edge)));
        }
        let may_be_indent = separator == '\t' && size_says.is_none();
        if may_be_indent && self.rows.iter().all(|row| row.starts_with('\t')) {
            self.warn(text, |_| true, "the tabs at the left are taken as floor, not as an indent");
        }
        Ok(self)
    }

    /// A cell of an outer row or column of a sheet that has nothing in it.
    fn empty_edge(&self) -> Option<&'a str> {
        let cells = |row: &'a str| self.form.cells(row);
        let edges: [Vec<&str>; 4] = [
            cells(self.rows[0]).collect(),
            cells(self.rows[self.rows.len() - 1]).collect(),
            self.rows.iter().filter_map(|row| cells(row).next()).collect(),
            self.rows.iter().filter_map(|row| cells(row).last()).collect(),
        ];
        edges.iter().find(|edge| edge.iter().all(|cell| cell.is_empty())).map(|edge| edge[0])
    }

    pub fn warn(&mut self, text: &str, is_meant: impl Fn(&str) -> bool, words: &str) {
        let rows = self.rows.iter().filter(|row| is_meant(row));
        self.warn_at(rows.map(|row| start_of(text, row)).collect(), words);
    }

    /// `places` are offsets in the text. With none, there is no warning.
    pub fn warn_at(&mut self, places: Vec<usize>, words: &str) {
        if !places.is_empty() {
            let words = format!("{words}, so the maze is {}", self.size());
            self.warnings.push(Warning { places, words });
        }
    }

    fn wrong_length(&self, text: &str, at: usize, size_says: Option<usize>) -> Flaw {
        let row = self.rows[at];
        let problem = Problem::RowLength {
            row: at + 1,
            found: self.form.width(row),
            expected: self.width,
            has_size: size_says.is_some(),
        };
        let extra = self.form.cells(row).nth(self.width);
        problem.at(extra.map_or(end_of(text, row), |cell| start_of(text, cell)))
    }
}

/// Whether `lines` are equally long and differ in their indent, as ` J#` and `G# ` do. Their spaces
/// are then floor if they can be, so they are words only if nothing else fits.
fn are_staggered(lines: &[Line<'_>]) -> bool {
    let mut pairs = lines.windows(2).map(|pair| [pair[0].text, pair[1].text]);
    pairs.clone().any(|[a, b]| indent_of(a) != indent_of(b))
        && pairs.all(|[a, b]| a.chars().count() == b.chars().count())
}

/// Splits `row` after so many `characters`, or at its end.
fn split_after(row: &str, characters: usize) -> (&str, &str) {
    if row.is_ascii() {
        return row.split_at(characters.min(row.len()));
    }
    row.split_at(row.char_indices().nth(characters).map_or(row.len(), |(at, _)| at))
}

/// Blames the first line that has no form in common with all those above it.
fn mixed_forms(text: &str, lines: &[Line<'_>], alphabet: &Alphabet) -> Flaw {
    let rows_in = |form| lines.iter().take_while(|line| alphabet.row(line, form).is_some()).count();
    let row = FORMS.into_iter().map(rows_in).max().unwrap_or(0);
    Problem::MixedForms { row: row + 1 }.at(start_of(text, lines[row].text))
}
