//! Going through the lines for grids. `sized` has the rules for those with a size line, and `bare`
//! for those with none.

use super::alphabet::Alphabet;
use super::check::Candidate;
use super::index::{Arrangement, Case, Grid, Warning};
use super::lines::{self, Line, Wrapping};
use super::options::ReadOptions;
use super::problem::{Flaw, MAX_CASES, Problem};
use super::reading::{Class, Reading, two_numbers};
use super::row::{FORMS, Form, symbol_of};
use super::shape::Shape;
use super::slices::{end_of, is_blank, is_number, is_space, start_of, trimmed};
use super::unknown;
use std::sync::Arc;

/// What a part of a text holds.
#[derive(Default)]
pub struct Search<'a> {
    pub cases: Vec<Case>,
    /// For each case, the last number on a line of its own above it. After those, any such number
    /// below the last.
    pub numbers: Vec<Option<&'a str>>,
    pub warnings: Vec<Warning>,
    /// If it has no maze but something like a grid, what that lacks.
    pub near_miss: Option<Flaw>,
}

/// Finds the mazes in a `part` of `text` that has no line of options. `given` is what the command
/// line says, which wins over what the text has said `above` the part.
pub fn search<'a>(
    text: &'a str,
    part: &'a str,
    given: &ReadOptions,
    above: &ReadOptions,
) -> Result<Search<'a>, Flaw> {
    let options = given.or(above);
    let lines = lines::cut(part, options.symbols.as_deref());
    let reading = match &options.symbols {
        Some(alphabet) => Reading::new(&lines, alphabet),
        None => Reading::best(part, &lines),
    };
    let later = given.or(&above.without_places());
    let explain = |flaw| unknown::explain(text, &reading, &options, flaw);
    match Finder::new(text, &reading, options.clone(), later).run() {
        Ok(mut search) if search.cases.is_empty() => {
            search.near_miss = explain(search.near_miss);
            Ok(search)
        }
        Ok(search) => Ok(Search { near_miss: None, ..search }),
        Err(flaw) => Err(explain(Some(flaw.clone())).unwrap_or(flaw)),
    }
}

pub(super) struct Finder<'a, 'b> {
    pub text: &'a str,
    pub reading: &'b Reading<'a>,
    /// For the next maze, and for those after it.
    pub options: ReadOptions,
    later: ReadOptions,
    /// The place of the line below the latest maze.
    pub below_maze: usize,
    number: Option<&'a str>,
    pub found: Search<'a>,
}

impl<'a, 'b> Finder<'a, 'b> {
    pub fn new(
        text: &'a str,
        reading: &'b Reading<'a>,
        options: ReadOptions,
        later: ReadOptions,
    ) -> Self {
        let found = Search::default();
        Self { text, reading, options, later, below_maze: 0, number: None, found }
    }

    pub fn run(mut self) -> Result<Search<'a>, Flaw> {
        let mut at = 0;
        while let Some(&class) = self.reading.classes.get(at) {
            let case = self.found.cases.len();
            let last = match class {
                Class::Size => self.read_sized(at).map_err(|flaw| flaw.in_case(case))?,
                Class::Row => self.read_bare(at).map_err(|flaw| flaw.in_case(case))?,
                Class::Text | Class::Blank => at,
            };
            let line = trimmed(self.reading.lines[at].text);
            if at >= self.below_maze && is_number(line) {
                self.number = Some(line);
            }
            at = last + 1;
        }
        self.found.numbers.push(self.number);
        Ok(self.found)
    }

    pub(super) fn alphabet(&self) -> &Alphabet {
        &self.reading.alphabet
    }

    pub(super) fn offset(&self, at: usize) -> usize {
        start_of(self.text, self.reading.lines[at].text.trim_start_matches(is_space))
    }

    /// Whether line `at` is a row of this `width`, or could be one.
    pub(super) fn resembles_row(&self, at: usize, width: usize) -> bool {
        let line = &self.reading.lines[at];
        let is_as_wide = |form: Form| {
            self.alphabet().row(line, form).is_some_and(|row| form.width(row) == width)
        };
        let is_row = self.reading.classes[at] == Class::Row;
        is_row && FORMS.into_iter().any(is_as_wide) || self.alphabet().could_be_row(line, width)
    }

    /// Why line `at` is no row, though it could be. With a size line it would be row number `row`.
    pub(super) fn no_row(&self, at: usize, row: Option<usize>) -> Flaw {
        let line = &self.reading.lines[at];
        let shaped = FORMS.into_iter().skip(1).find_map(|form| Some((form, form.row(line)?)));
        let (form, text) = match shaped {
            Some((Form::Picture, _)) | None => (Form::Word, trimmed(line.text)),
            Some(shaped) => shaped,
        };
        let is_unknown = |&(_, cell): &(usize, &str)| {
            !is_blank(cell) && self.alphabet().role(symbol_of(cell)).is_none()
        };
        match form.cells(text).enumerate().find(is_unknown) {
            Some((col, cell)) => {
                let alphabet = self.alphabet().to_string();
                let problem = Problem::NoRow { row, col, found: symbol_of(cell), alphabet };
                problem.at(start_of(self.text, cell))
            }
            None if line.wrapping == Wrapping::Code => Problem::RowApart.at(self.offset(at)),
            None => Problem::TwoFloors.at(start_of(self.text, text) + text.find(' ').unwrap_or(0)),
        }
    }

    /// Adds `shape` as the next case, if it is a maze. It was made of `lines`, of which the `last`
    /// has that place.
    pub(super) fn add(
        &mut self,
        mut shape: Shape<'a>,
        lines: &[Line<'a>],
        size_line: Option<Line<'a>>,
        last: usize,
    ) -> Result<(), Flaw> {
        let Self { text, .. } = *self;
        let numbers = size_line.as_ref().and_then(two_numbers).map(|(_, written)| written);
        let offset = start_of(text, numbers.unwrap_or(shape.rows[0]));
        if self.found.cases.len() == MAX_CASES {
            return Err(Problem::TooManyCases.at(offset));
        }
        let alphabet = self.alphabet();
        let start =
            Candidate { text, shape: &shape, alphabet, options: &self.options, offset }.start()?;
        let range = |row: &&str| start_of(text, row) as u32..end_of(text, row) as u32;
        let grid = Grid {
            rows: shape.rows.iter().map(range).collect(),
            form: shape.form,
            alphabet: Arc::clone(&self.reading.alphabet),
            placed_goals: std::mem::replace(&mut self.options, self.later.clone()).goals,
            has_size: size_line.is_some(),
            is_in_code: lines.iter().chain(&size_line).any(|line| line.wrapping != Wrapping::Plain),
        };
        let span = offset..end_of(text, shape.rows[shape.rows.len() - 1]);
        self.found.cases.push(Case::new(
            shape.size(),
            start,
            span,
            Arrangement::Found(Box::new(grid)),
        ));
        self.found.numbers.push(self.number.take());
        self.found.warnings.append(&mut shape.warnings);
        self.below_maze = last + 1;
        Ok(())
    }
}
