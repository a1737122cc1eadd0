//! A grid with a size line.

use super::grids::Finder;
use super::lines::Line;
use super::problem::{Flaw, Problem};
use super::reading::{Class, Reading, two_numbers};
use super::row::is_letters;
use super::shape::Shape;
use super::slices::{end_of, start_of, trimmed, words};
use crate::maze::{MAX_CELLS, Size};
use crate::text::shorten;

impl<'a> Finder<'a, '_> {
    /// Adds the grid whose size is on line `at`, and returns the place of its last row.
    pub(super) fn read_sized(&mut self, at: usize) -> Result<usize, Flaw> {
        let Reading { lines, classes, .. } = self.reading;
        let (numbers, written) = two_numbers(&lines[at]).expect("a size line has two numbers");
        let offset = start_of(self.text, written);
        if numbers.cells() > MAX_CELLS {
            let sides: Vec<String> = words(written).map(|side| shorten(side, 24)).collect();
            return Err(Problem::TooLarge(sides.join(" by ")).at(offset));
        }
        let size = self.alphabet().ordered(numbers);
        let is_row = |&next: &usize| classes[next] == Class::Row;
        let places: Vec<usize> =
            self.reading.below(at).take_while(is_row).take(size.rows).collect();
        // What indents the size line is no floor.
        let indent = &lines[at].text[..lines[at].text.len() - lines[at].text.trim_start().len()];
        let unindented =
            |line: Line<'a>| Some(Line { text: line.text.strip_prefix(indent)?, ..line });
        let rows: Vec<Line<'a>> = places.iter().map(|&place| lines[place]).collect();
        let rows = rows.iter().copied().map(unindented).collect::<Option<_>>().unwrap_or(rows);
        let last = places.last().copied().unwrap_or(at);
        let shape = self.sized_shape(&rows, last, size);
        let shape = shape.map_err(|flaw| self.as_swapped(at, size).unwrap_or(flaw))?;
        self.add(shape, &rows, Some(lines[at]), last)?;
        Ok(last)
    }

    /// `last` is the place of the last of the `rows`, or else of the size line.
    fn sized_shape(&self, rows: &[Line<'a>], last: usize, size: Size) -> Result<Shape<'a>, Flaw> {
        let lines = &self.reading.lines;
        let could_be_row = |&next: &usize| {
            self.reading.classes[next] != Class::Size && self.resembles_row(next, size.cols)
        };
        let next = self.reading.below(last).next().filter(could_be_row);
        if let Some(next) = next.filter(|_| rows.len() < size.rows) {
            return Err(self.no_row(next, Some(rows.len())));
        }
        let shape = Shape::of(self.text, rows, Some(size.cols), self.alphabet())?;
        if rows.len() < size.rows {
            let problem = Problem::MissingRows { found: rows.len(), expected: size.rows };
            return Err(problem.at(end_of(self.text, trimmed(lines[last].text))));
        }
        let may_be_row = |line: &Line<'_>| {
            line.is_literal() == lines[last].is_literal() && !is_letters(trimmed(line.text))
        };
        // Where the rows have blank lines between them, a line as near as that touches too.
        let step = if self.reading.classes[last - 1] == Class::Blank { 2 } else { 1 };
        match next.filter(|&next| next <= last + step && may_be_row(&lines[next])) {
            Some(extra) => Err(Problem::ExtraRow(size.rows).at(self.offset(extra))),
            None => Ok(shape),
        }
    }

    /// A better word for a grid that does not have the `size` on line `at`, if it has it turned.
    fn as_swapped(&self, at: usize, size: Size) -> Option<Flaw> {
        let is_row = |&next: &usize| self.reading.classes[next] == Class::Row;
        let rows = self.reading.below(at).take_while(is_row).map(|next| self.reading.lines[next]);
        let rows: Vec<Line<'a>> = rows.collect();
        if rows.len() != size.cols || size.rows == size.cols {
            return None;
        }
        let found = Shape::of(self.text, &rows, Some(size.rows), self.alphabet()).ok()?.size();
        let is_width_first = self.alphabet().ordered(size) != size;
        Some(Problem::Swapped { found, is_width_first }.at(self.offset(at)))
    }
}
