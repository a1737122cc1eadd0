//! One pass over a text, from maze to maze.

use super::count::Counts;
use super::error::{Fault, MAX_CASES, Problem};
use super::grid::{Grid, has_shape};
use super::line::{
    Input, Margin, after, is_pure, is_space, lines, offset, row_width, skip_filler, split_line, symbols_of, words,
};
use super::numbers::{Numbers, is_row_line};
use super::{bare, stray};
use crate::judge::index::{Case, Index};
use crate::judge::symbols::{JOE_AND_FIRE, Symbols};
use crate::maze::{MAX_CELLS, Size};
use crate::text::shorten;

/// The mazes, or a fault and the index of the case that it is in.
pub type Reading = Result<Index, (Option<usize>, Fault)>;

/// Reads `input` in `symbols`, or else in those of its first maze.
pub fn read(input: Input<'_>, symbols: Option<&'static Symbols>) -> Reading {
    let mut reader = Reader { input, rest: input.text, symbols, ..Reader::default() };
    reader.read_all().map_err(|fault| (Some(reader.cases.len()), fault))?;
    let (Reader { cases, row_starts, counts, symbols, expects_sizes, .. }, text) = (reader, input.original);
    let Some(symbols) = symbols.filter(|_| !cases.is_empty()) else {
        let (problem, line) = match stray::joes_row(text) {
            Some(row) => (Problem::RowAmongText, Some(row)),
            None => (if text.chars().all(is_space) { Problem::Empty } else { Problem::NoMaze }, lines(text).next()),
        };
        return Err((None, (problem, line.map_or(0, |line| offset(text, line)))));
    };
    let lost_size = cases.iter().position(|case| !case.sized).filter(|_| expects_sizes).map(|case| {
        let line = input.line_at(cases[case].span().start);
        let case = case + 1;
        format!("case {case} (line {line}) has no size line, which is odd after a count or beside cases that have one")
    });
    let stray = stray::stray_row(text, &cases, symbols).map_err(|(case, fault)| (Some(case), fault))?;
    let lost_row = stray.map(|at| stray::warning(input, at));
    let warnings = [counts.warning(input, cases.len()), lost_size, lost_row].into_iter().flatten().collect();
    Ok(Index { symbols, counted: counts.is_counted(), cases, row_starts, warnings, unwrapped: None })
}

#[derive(Default)]
struct Reader<'a> {
    input: Input<'a>,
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
                Some(numbers) if numbers.is_text(!self.cases.is_empty()) => self.rest = numbers.rest,
                Some(Numbers { margin, last: [Some(second), Some(first), count, _], rest, has_rows }) => {
                    self.lone_number = count.map(|count| (margin, count)).or(self.lone_number);
                    self.rest = rest;
                    self.read_sized([first, second], margin, has_rows)?;
                }
                Some(Numbers { has_rows: true, rest, .. }) => {
                    return Err((Problem::HalfASize, offset(self.input.text, rest)));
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
        self.symbols.get_or_insert_with(|| symbols_of(rows).unwrap_or(&JOE_AND_FIRE))
    }

    /// Reads the maze under a size line whose margin is `margin`.
    fn read_sized(&mut self, numbers: [&'a str; 2], margin: Margin<'a>, shares_line: bool) -> Result<(), Fault> {
        let (rows, start) = (self.rest, offset(self.input.text, numbers[0]));
        let symbols = self.symbols(rows);
        let size = symbols.ordered(parse_size(numbers).map_err(|problem| (problem, start))?);
        let first_row = skip_filler(rows);
        let row_margin = match margin.strip(first_row) {
            Some(_) if !margin.is_empty() => margin,
            _ if shares_line => margin,
            // On a single row, a mark that the size line lacks is more likely damage.
            _ => Margin::evident_in(first_row).filter(|_| size.rows > 1).unwrap_or_default(),
        };
        let mut grid = Grid::new(self.input, rows, symbols, row_margin, size.cols, true, &mut self.row_starts);
        if let Err((problem, at)) = grid.read_rows(size.rows, shares_line) {
            let swapped = size.rows != size.cols && has_shape(rows, symbols, row_margin, size.transposed());
            return Err(match problem {
                Problem::MixedSymbols { .. } => (problem, at),
                _ if swapped => (Problem::Swapped { found: size.transposed(), symbols }, start),
                Problem::MissingRows { found, .. } => (Problem::MissingRows { found, expected: size.rows }, at),
                _ => (problem, at),
            });
        }
        (self.rest, self.expects_sizes) = (grid.rest, true);
        let case = grid.finish(start)?;
        self.add(case, margin)
    }

    #[cold]
    fn read_bare_or_text(&mut self) -> Result<(), Fault> {
        let input = self.rest;
        if let Some(line) = bare::text_at(input, self.symbols) {
            (self.line_above, self.rest) = (line, after(input, line));
            return Ok(());
        }
        bare::grids(input).try_for_each(|block| {
            self.rest = after(input, block);
            self.read_bare(block)
        })
    }

    /// Reads the one maze that `block` holds.
    fn read_bare(&mut self, block: &'a str) -> Result<(), Fault> {
        let start = offset(self.input.text, block);
        let symbols = self.symbols(block);
        if symbols.has_one_goal() {
            return Err((Problem::NeedsSize { symbols }, start));
        }
        let margin = bare::margin(block, symbols, self.line_above, &self.input.original[..start])
            .map_err(|problem| (problem, start))?;
        let first_row = lines(block).filter_map(|line| margin.strip(line)).find(|row| !row.is_empty());
        let cols = first_row.map_or(1, row_width);
        let mut grid = Grid::new(self.input, block, symbols, margin, cols, false, &mut self.row_starts);
        while !grid.ahead().is_empty() {
            grid.read_row(false)?;
            if grid.rows * cols > MAX_CELLS {
                return Err((Problem::TooLarge(format!("{}x{cols} or more", grid.rows)), start));
            }
        }
        // `##### is IMPOSSIBLE` is text by the look of it, but leaving it out would change the maze.
        let below = lines(after(self.input.text, block)).next().filter(|line| !is_row_line(line));
        let mut beside = [self.line_above, below.unwrap_or_default()].into_iter().flat_map(words);
        if let Some(row) = beside.find(|word| word.len() == cols && word.contains(['#', '.']) && is_pure(word, symbols))
            && cols > 1
        {
            return Err((Problem::RowAmongText, offset(self.input.text, row)));
        }
        let case = grid.finish(start)?;
        self.expects_sizes |= self.cases.is_empty() && self.lone_number.is_some();
        self.add(case, margin)
    }

    fn add(&mut self, case: Case, margin: Margin<'a>) -> Result<(), Fault> {
        if self.cases.len() == MAX_CASES {
            return Err((Problem::TooManyCases, case.span().start));
        }
        // Under another margin a number is a title, such as `#2`.
        let count = self.lone_number.take().filter(|&(own, _)| own.is_empty() || own == margin);
        self.counts.note(self.cases.len(), count.map(|(_, number)| number));
        self.line_above = "";
        self.cases.push(case);
        Ok(())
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
