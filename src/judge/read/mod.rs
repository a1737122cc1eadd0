//! The reader. `docs/input.md` states its rules.
//!
//! It forgives how a maze is dressed and never what is in it: a change that could alter a maze
//! unnoticed is an error or a warning.

mod bare;
mod count;
mod error;
mod grid;
mod line;

use error::Problem;
pub use error::ReadError;
pub(super) use line::caption_lines;

use super::document::{Case, Index};
use super::{Judge, Symbols, UVA};
use crate::maze::{MAX_CELLS, Size};
use crate::text::shorten;
use count::Counts;
use grid::{Fault, Grid, has_shape};
use line::{Margin, Numbers, is_row_like, is_space, line_ends, lines, offset, skip_filler, split_line, words};

/// Finds and checks every maze in `text`.
pub(super) fn index(text: &str) -> Result<Index, ReadError> {
    let mut reader = Reader { text, rest: text, ..Reader::default() };
    if let Err((problem, at)) = reader.read_all() {
        return Err(ReadError::new(problem, Some(reader.cases.len() + 1), text, at));
    }
    let Reader { cases, row_starts, counts, symbols, first_bare, stray_row, expects_sizes, .. } = reader;
    let Some(symbols) = symbols else {
        let problem = if text.chars().all(is_space) { Problem::Empty } else { Problem::NoMaze };
        return Err(ReadError::new(problem, None, text, lines(text).next().map_or(0, |line| offset(text, line))));
    };
    let line_of = |at: usize| line_ends(&text[..at]) + 1;
    let lost_size = first_bare.filter(|_| expects_sizes).map(|case| {
        let line = line_of(cases[case].span().start);
        format!(
            "case {} (line {line}) has no size line, which is odd after a count or beside cases that have one",
            case + 1
        )
    });
    let lost_maze = stray_row
        .map(|row| format!("line {} is read as text, but seems to hold a row of a maze", line_of(offset(text, row))));
    let warnings = [counts.warning(text, cases.len()), lost_size, lost_maze].into_iter().flatten().collect();
    Ok(Index { judge: Judge::writing(symbols, counts.is_counted()), cases, row_starts, warnings })
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    /// What is still to be read.
    rest: &'a str,
    /// Those of the first maze, which all others must use too.
    symbols: Option<&'static Symbols>,
    cases: Vec<Case>,
    row_starts: Vec<u32>,
    counts: Counts<'a>,
    /// The latest number on a line of its own since the last maze, and the margin of that line.
    lone_number: Option<(Margin<'a>, &'a str)>,
    /// The latest line since the last maze. Above a bare grid it may be a damaged size line.
    line_above: &'a str,
    first_bare: Option<usize>,
    /// The first word in a line of text that looks like Joe's row of a maze.
    stray_row: Option<&'a str>,
    /// The input has a count or a size line, so a bare grid in it has probably lost its own.
    expects_sizes: bool,
}

impl<'a> Reader<'a> {
    fn read_all(&mut self) -> Result<(), Fault> {
        loop {
            self.rest = skip_filler(self.rest);
            if self.rest.is_empty() {
                return Ok(());
            }
            match Numbers::parse(self.rest).or_else(|| Numbers::among_text(self.rest)) {
                Some(Numbers { margin, last: [Some(second), Some(first), count], rest, has_rows }) => {
                    self.lone_number = count.map(|count| (margin, count)).or(self.lone_number);
                    self.rest = rest;
                    self.read_sized([first, second], margin, has_rows)?;
                }
                Some(Numbers { has_rows: true, rest, .. }) => {
                    return Err((Problem::HalfASize, offset(self.text, rest)));
                }
                Some(Numbers { margin, last: [number, ..], rest, .. }) => {
                    (self.lone_number, self.line_above) =
                        (number.map(|number| (margin, number)), split_line(self.rest).0);
                    self.rest = rest;
                }
                None => self.read_bare_or_text()?,
            }
        }
    }

    fn symbols(&mut self, rows: &str) -> &'static Symbols {
        self.symbols.get_or_insert_with(|| symbols_of(rows).unwrap_or(UVA.symbols))
    }

    /// Reads the maze under a size line whose margin is `margin`.
    fn read_sized(&mut self, numbers: [&'a str; 2], margin: Margin<'a>, shares_line: bool) -> Result<(), Fault> {
        let (rows, start) = (self.rest, offset(self.text, numbers[0]));
        let symbols = self.symbols(rows);
        let size = symbols.ordered(parse_size(numbers).map_err(|problem| (problem, start))?);
        let first_row = skip_filler(rows);
        let row_margin = match margin.strip(first_row) {
            Some(_) if !margin.is_empty() => margin,
            _ if shares_line => margin,
            // On a single row, a mark that the size line lacks is more likely damage.
            _ => Margin::evident_in(first_row).filter(|_| size.rows > 1).unwrap_or_default(),
        };
        let mut grid = Grid::new(self.text, rows, symbols, row_margin, size.cols, true, &mut self.row_starts);
        let read = grid.read_rows(size.rows, shares_line);
        if let Err((problem, at)) =
            read.and_then(|()| grid.extra_row().map_or(Ok(()), |at| Err((Problem::ExtraRows(size.rows), at))))
        {
            let swapped = size.rows != size.cols && has_shape(rows, row_margin, size.transposed());
            return Err(match problem {
                Problem::MixedSymbols { .. } => (problem, at),
                _ if swapped => (Problem::Swapped { found: size.transposed(), symbols }, start),
                Problem::MissingRows { found, .. } => (Problem::MissingRows { found, expected: size.rows }, at),
                _ => (problem, at),
            });
        }
        (self.rest, self.expects_sizes) = (grid.rest, true);
        let case = grid.finish(start)?;
        self.add(case, margin);
        Ok(())
    }

    fn add(&mut self, case: Case, margin: Margin<'a>) {
        // Under another margin a number is a title, such as `#2`.
        let count = self.lone_number.take().filter(|&(own, _)| own.is_empty() || own == margin);
        self.counts.note(self.cases.len(), count.map(|(_, number)| number));
        self.line_above = "";
        self.cases.push(case);
    }
}

fn parse_size(numbers: [&str; 2]) -> Result<Size, Problem> {
    let written = || numbers.map(|number| shorten(number, 24)).join(" by ");
    let [first, second] =
        numbers.map(|number| number.parse().unwrap_or(if number.starts_with('-') { 0 } else { usize::MAX }));
    let size = Size::new(first, second);
    match size.cells() {
        0 => Err(Problem::SizeNotPositive(written())),
        1..=MAX_CELLS => Ok(size),
        _ => Err(Problem::TooLarge(written())),
    }
}

/// The symbols that the maze at the start of `rows` is drawn with: its Joe's, or else its fire's.
fn symbols_of(rows: &str) -> Option<&'static Symbols> {
    let bytes = rows.as_bytes();
    let is_prose = |byte: &u8| byte.is_ascii_alphanumeric() && !Symbols::all().any(|symbols| symbols.is_cell(*byte));
    let in_prose = |at: usize| bytes[at.saturating_sub(1)..].iter().take(3).any(is_prose);
    let (mut by_joe, mut before) = (None, bytes.len());
    for symbols in Symbols::all() {
        if let Some(at) = symbols.joes_in(&bytes[..before]).find(|&at| !in_prose(at)) {
            (by_joe, before) = (Some(symbols), at);
        }
    }
    by_joe.or_else(|| {
        let first_maze = words(rows).take_while(|word| !word.contains(|c: char| c.is_ascii_digit()));
        let mut cells = first_maze.filter(|word| word.len() > 1 && is_row_like(word)).flat_map(str::bytes);
        cells.find_map(|byte| Symbols::all().find(|symbols| symbols.is_fire(byte)))
    })
}
