//! The reader. `docs/input.md` states its rules.
//!
//! It forgives how a maze is dressed and never what is in it: a change that could alter a maze
//! unnoticed is an error or a warning.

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
use grid::{Fault, Grid, has_shape, row_width};
use line::{
    Margin, Numbers, is_pure, is_row_like, is_row_line, is_space, line_ends, lines, offset, skip_filler, split_line,
    words,
};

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

    /// Reads a run of rows with no size line, or skips text.
    #[cold]
    fn read_bare_or_text(&mut self) -> Result<(), Fault> {
        let text = self.text;
        let end_of = |line: &str| offset(text, line) + line.len();
        let rows = lines(self.rest).take_while(|line| is_row_line(line));
        let has_joe = |row: &str| Symbols::all().any(|symbols| symbols.joes_in(row.as_bytes()).next().is_some());
        let wide_rows = rows.clone().filter(|row| row.len() > 1).take(2).count();
        // Such as `Joe.` or `A`, above a sized maze that it could not be a row of.
        let is_short_caption = |row: &str| {
            let below = &text[end_of(row)..];
            let is_foreign =
                || self.symbols.or_else(|| symbols_of(below)).is_some_and(|symbols| !is_pure(row, symbols));
            let is_size = |line: &str| Numbers::parse(line).is_some_and(|numbers| numbers.last[1].is_some());
            !row.contains(|c: char| c == '#' || c.is_ascii_digit() || is_space(c))
                && lines(below).any(is_size)
                && is_foreign()
        };
        if wide_rows < 2 && !rows.clone().any(has_joe)
            || rows.clone().nth(1).is_none() && rows.clone().all(is_short_caption)
        {
            // A caption, or a rule such as `#####`.
            let line = rows.last().unwrap_or(split_line(self.rest).0);
            let is_joes_row = |word: &str| word.len() > 2 && has_joe(word) && word.contains('#') && is_row_like(word);
            self.stray_row = self.stray_row.or_else(|| words(line).find(|word| is_joes_row(word)));
            (self.line_above, self.rest) = (line, &text[end_of(line)..]);
            return Ok(());
        }
        // Mazes are further apart than their rows.
        let gaps =
            rows.clone().zip(rows.clone().skip(1)).map(|(row, next)| line_ends(&text[end_of(row)..offset(text, next)]));
        let row_gap = gaps.clone().min().unwrap_or(0);
        for (row, gap) in rows.zip(gaps.chain([usize::MAX])) {
            if gap > row_gap {
                self.read_bare(&text[offset(text, skip_filler(self.rest))..end_of(row)])?;
                self.rest = &text[end_of(row)..];
            }
        }
        Ok(())
    }

    /// Reads the one maze that `block` holds.
    fn read_bare(&mut self, block: &'a str) -> Result<(), Fault> {
        let start = offset(self.text, block);
        let symbols = self.symbols(block);
        let margin = self.bare_margin(block, symbols).map_err(|problem| (problem, start))?;
        let first_row = lines(block).filter_map(|line| margin.strip(line)).find(|row| !row.is_empty());
        let cols = first_row.map_or(1, row_width);
        let mut grid = Grid::new(self.text, block, symbols, margin, cols, false, &mut self.row_starts);
        while !grid.ahead().is_empty() {
            grid.read_row(false)?;
            if grid.rows * cols > MAX_CELLS {
                return Err((Problem::TooLarge(format!("{}x{cols} or more", grid.rows)), start));
            }
        }
        // `##### -> IMPOSSIBLE` is text by the look of it, but leaving it out would change the maze.
        let below = lines(&self.text[start + block.len()..]).next().filter(|line| !is_row_line(line));
        let mut beside = [self.line_above, below.unwrap_or_default()].into_iter().flat_map(words);
        if let Some(row) = beside.find(|word| word.len() == cols && word.contains(['#', '.']) && is_pure(word, symbols))
            && cols > 1
        {
            return Err((Problem::RowAmongText, offset(self.text, row)));
        }
        let case = grid.finish(start)?;
        self.first_bare.get_or_insert(self.cases.len());
        self.expects_sizes |= self.cases.is_empty() && self.lone_number.is_some();
        self.add(case, margin);
        Ok(())
    }

    /// With no size line to go by, a mark is dropped only if the rows cannot be read with it.
    fn bare_margin(&self, block: &'a str, symbols: &Symbols) -> Result<Margin<'a>, Problem> {
        let on_every_row =
            |margin: Margin<'_>| !margin.is_empty() && lines(block).all(|row| margin.strip(row).is_some());
        let ambiguous = |margin: Margin<'_>| Err(Problem::AmbiguousMargin(margin.marks.to_owned()));
        // `# #J.#`: a row is one word or single cells, never both.
        if let Some(margin) = lines(block).take(2).find_map(Margin::evident_in)
            && on_every_row(margin)
        {
            return Ok(margin);
        }
        let own = Margin::of(block);
        let first_mark =
            Margin { marks: own.marks.get(..1).unwrap_or_default(), spaced: own.spaced && own.marks.len() == 1 };
        if first_mark.marks == "*" && on_every_row(first_mark) {
            // `*#J.#`: here a star is no cell.
            if !symbols.is_fire(b'*') {
                return Ok(first_mark);
            }
            // `* # @ .`: a comment, or a column of fire.
            if first_mark.spaced && lines(block).count() > 1 {
                return ambiguous(first_mark);
            }
        }
        // `# x 3` above `# # J .`, or `x 2 3` above `##J.`: a damaged size line that had a mark.
        let rows = lines(block).filter(|row| row.len() > 1).count();
        let unmarked = symbols.ordered(Size::new(rows, row_width(split_line(block).0) - 1));
        let above_gives_size = self.line_above.trim_end().ends_with(&format!("{} {}", unmarked.rows, unmarked.cols));
        let suspect = if above_gives_size { first_mark } else { Margin::of(self.line_above) };
        if on_every_row(suspect) { ambiguous(suspect) } else { Ok(Margin::default()) }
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
