//! Putting rows together as grids, with a size line or with none.

use super::alphabet::{Alphabet, Role};
use super::check::Candidate;
use super::index::{Case, Grid, Layout, Warning};
use super::lines::{self, Line, Wrapping, code};
use super::options::ReadOptions;
use super::problem::{Flaw, MAX_CASES, Problem};
use super::reading::{Class, Reading, two_numbers};
use super::row::{FORMS, Form, is_letters, symbol_of};
use super::shape::Shape;
use super::slices::{end_of, is_blank, is_number, is_space, start_of, trimmed, words};
use super::unknown;
use crate::maze::{MAX_CELLS, Size};
use crate::text::shorten;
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
    text: &'a str,
    reading: &'b Reading<'a>,
    /// For the next maze, and for those after it.
    options: ReadOptions,
    later: ReadOptions,
    /// The place of the line below the latest maze.
    below_maze: usize,
    number: Option<&'a str>,
    found: Search<'a>,
}

/// Rows that touch, or that each have one blank line after them.
struct Run<'a> {
    first: usize,
    last: usize,
    /// How many lines it is from one row to the next.
    step: usize,
    rows: Vec<Line<'a>>,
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

    fn alphabet(&self) -> &Alphabet {
        &self.reading.alphabet
    }

    fn offset(&self, at: usize) -> usize {
        start_of(self.text, self.reading.lines[at].text.trim_start_matches(is_space))
    }

    /// Adds the grid whose size is on line `at`, and returns the place of its last row.
    fn read_sized(&mut self, at: usize) -> Result<usize, Flaw> {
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

    fn run_from(&self, first: usize) -> Run<'a> {
        let Reading { lines, classes, .. } = self.reading;
        let belongs = |at: usize| {
            classes.get(at) == Some(&Class::Row)
                && lines[at].is_literal() == lines[first].is_literal()
        };
        let is_blank = |at: usize| classes.get(at) == Some(&Class::Blank);
        let is_double_spaced = is_blank(first + 1) && belongs(first + 2) && !belongs(first + 3);
        let step = if is_double_spaced { 2 } else { 1 };
        let mut last = first;
        while belongs(last + step) && (step == 1 || is_blank(last + 1)) {
            last += step;
        }
        Run { first, last, step, rows: lines[first..=last].iter().step_by(step).copied().collect() }
    }

    /// Whether `run` is enough for a grid. One row must be the whole text, or a paragraph of one word
    /// that is not all letters.
    fn is_grid(&self, run: &Run<'_>) -> bool {
        let first = &run.rows[0];
        let visible = run.rows.iter().filter(|row| !is_blank(row.text) || row.is_literal());
        if visible.count() > 1 {
            return true;
        }
        let is_gap =
            |at: usize| self.reading.classes.get(at).is_none_or(|&own| own == Class::Blank);
        let is_paragraph = is_gap(run.first.wrapping_sub(1)) && is_gap(run.last + 1);
        let word = self.alphabet().row(first, Form::Word);
        let is_drawn =
            word.is_some_and(|word| word.len() > 1 && !word.chars().all(char::is_alphanumeric));
        is_paragraph && is_drawn || self.reading.is_whole_text(run.first)
    }

    fn has_start(&self, run: &Run<'_>) -> bool {
        self.options.start.is_some() || run.rows.iter().any(|row| self.reading.is_start_in(row))
    }

    /// Adds the rows from line `at` on if they are a maze, and returns the place of the last.
    fn read_bare(&mut self, at: usize) -> Result<usize, Flaw> {
        let run = self.run_from(at);
        match (self.is_grid(&run), self.has_start(&run)) {
            (true, true) => {
                let shape = Shape::of(self.text, &run.rows, None, self.alphabet());
                if let Ok(shape) = &shape {
                    self.check_lines_beside(&run, shape.width)?;
                }
                self.check_code(&run)?;
                self.add(shape?, &run.rows, None, run.last)?;
            }
            (true, false) => {
                let symbol = self.alphabet().symbol(Role::Start);
                self.found.near_miss.get_or_insert(Problem::NoStart(symbol).at(self.offset(at)));
                if run.rows.len() > 1 {
                    let words = "this grid has no start, and is passed over".to_owned();
                    let places = run.rows.iter().map(|row| start_of(self.text, row.text)).collect();
                    self.found.warnings.push(Warning { places, words });
                }
            }
            (false, true) => self.note_lone_row(&run),
            (false, false) => {}
        }
        Ok(run.last)
    }

    /// A row that has a start and is no grid is text, but may be what is left of a maze.
    fn note_lone_row(&mut self, run: &Run<'a>) {
        let row = &run.rows[0];
        let width = trimmed(row.text).chars().count();
        if width <= 2 || !self.alphabet().could_be_row(row, width) {
            return;
        }
        let offset = self.offset(run.first);
        if self.found.near_miss.is_none() {
            let checked = self.check_code(run).and(self.check_lines_beside(run, width));
            self.found.near_miss = Some(checked.err().unwrap_or(Problem::LoneRow.at(offset)));
        }
        if !row.is_literal() {
            let words = "this row stands alone, and is passed over".to_owned();
            self.found.warnings.push(Warning { places: vec![offset], words });
        }
    }

    /// Quoted rows in a list that holds anything else are an error.
    fn check_code(&self, run: &Run<'_>) -> Result<(), Flaw> {
        if !run.rows[0].is_literal() {
            return Ok(());
        }
        let rows: Vec<&str> = run.rows.iter().map(|row| row.text).collect();
        code::computes_rows(self.text, &rows).map_or(Ok(()), |at| Err(Problem::ComputedRows.at(at)))
    }

    /// A line that touches a grid and could be its row is an error. So is a row that stands one line
    /// away and is part of no maze.
    fn check_lines_beside(&self, run: &Run<'_>, width: usize) -> Result<(), Flaw> {
        // Between quotes, only another string can be a row.
        let is_quoted = run.rows[0].is_literal();
        let furthest = if is_quoted { 1 } else { run.step + 1 };
        for distance in 1..=furthest {
            // One row may be all that is left of a grid with blank lines in it.
            let touches = distance <= run.step || run.rows.len() == 1;
            for at in [run.first.wrapping_sub(distance), run.last + distance] {
                if is_quoted && !self.reading.lines.get(at).is_some_and(Line::is_literal) {
                    continue;
                }
                match self.reading.classes.get(at) {
                    Some(Class::Text) if touches && self.resembles_row(at, width) => {
                        return Err(self.no_row(at, None));
                    }
                    Some(Class::Row)
                        if self.is_stray(at, distance, run) && self.resembles_row(at, width) =>
                    {
                        return Err(Problem::RowApart.at(self.offset(at)));
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn resembles_row(&self, at: usize, width: usize) -> bool {
        let line = &self.reading.lines[at];
        let is_as_wide = |form: Form| {
            self.alphabet().row(line, form).is_some_and(|row| form.width(row) == width)
        };
        let is_row = self.reading.classes[at] == Class::Row;
        is_row && FORMS.into_iter().any(is_as_wide) || self.alphabet().could_be_row(line, width)
    }

    /// Whether the row on line `at`, which is so far from `grid`, is part of no other maze.
    fn is_stray(&self, at: usize, distance: usize, grid: &Run<'_>) -> bool {
        if at < self.below_maze || distance > 1 && self.reading.lines[at].is_literal() {
            return false;
        }
        let starts_maze = |run: Run<'_>| self.is_grid(&run) && self.has_start(&run);
        let is_counted = self.reading.classes[..at].last() == Some(&Class::Size);
        at < grid.first || distance == 1 || !is_counted && !starts_maze(self.run_from(at))
    }

    /// Why line `at` is no row, though it could be. With a size line it would be row number `row`.
    fn no_row(&self, at: usize, row: Option<usize>) -> Flaw {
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
    fn add(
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
        self.found.cases.push(Case::new(shape.size(), start, span, Layout::Found(Box::new(grid))));
        self.found.numbers.push(self.number.take());
        self.found.warnings.append(&mut shape.warnings);
        self.below_maze = last + 1;
        Ok(())
    }
}
