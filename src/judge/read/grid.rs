//! Reading the rows of one maze.

use super::error::{Fault, Problem};
use super::line::{
    Input, LINE_ENDS, Margin, after, before, ends_word, is_any_cell, is_pure, is_row_like, is_space, line_ends, lines,
    offset, row_width, skip_filler, split_line, words,
};
use super::numbers::{Numbers, is_row_line};
use crate::judge::index::{Case, Layout};
use crate::judge::symbols::Symbols;
use crate::maze::Size;

/// The rows of one maze, as far as they have been read.
///
/// A row is one word of cells, or single cells with spaces between them.
pub struct Grid<'a, 'b> {
    input: Input<'a>,
    /// The input after the last row read.
    pub rest: &'a str,
    symbols: &'static Symbols,
    /// The comment mark before every row.
    margin: Margin<'a>,
    cols: usize,
    sized: bool,
    pub rows: usize,
    even: Option<Layout>,
    /// Joe's cell in reading order, and his offset in the text.
    joe: Option<(usize, usize)>,
    /// The offsets of the first two goals, if there must be exactly one.
    goals: Vec<usize>,
    /// Shared by all cases. This one's are the last `rows`.
    row_starts: &'b mut Vec<u32>,
}

impl<'a, 'b> Grid<'a, 'b> {
    pub fn new(
        input: Input<'a>,
        rest: &'a str,
        symbols: &'static Symbols,
        margin: Margin<'a>,
        cols: usize,
        sized: bool,
        row_starts: &'b mut Vec<u32>,
    ) -> Self {
        Self {
            input,
            rest,
            symbols,
            margin,
            cols,
            sized,
            rows: 0,
            even: None,
            joe: None,
            goals: Vec::new(),
            row_starts,
        }
    }

    /// The input from the next thing that is not blank. A line with only the margin is blank.
    pub fn ahead(&self) -> &'a str {
        let mut ahead = skip_filler(self.rest);
        while !self.margin.is_empty()
            && self.starts_line(ahead)
            && split_line(ahead).0.trim_end_matches(is_space) == self.margin.marks
        {
            ahead = skip_filler(&ahead[self.margin.marks.len()..]);
        }
        ahead
    }

    fn starts_line(&self, ahead: &str) -> bool {
        self.rows == 0 && !self.sized || before(self.rest, ahead).contains(LINE_ENDS)
    }

    /// Reads `rows` rows, and sees that no more follow.
    pub fn read_rows(&mut self, rows: usize, shares_line: bool) -> Result<(), Fault> {
        if !self.margin.is_empty() || self.take_block(rows).is_none() {
            (0..rows).try_for_each(|_| self.read_row(shares_line))?;
        }
        self.extra_row().map_or(Ok(()), |at| Err((Problem::ExtraRows(rows), at)))
    }

    /// Takes all the rows in one sweep, if they are clean: a line end, then cells, over and over.
    fn take_block(&mut self, rows: usize) -> Option<()> {
        let gap = 1 + usize::from(self.rest.starts_with('\r'));
        let stride = gap + self.cols;
        let (block, rest) = self.rest.split_at_checked(rows * stride)?;
        let bytes = block.as_bytes();
        let aligned = (0..rows).all(|row| bytes[row * stride] == bytes[0] && bytes[row * stride + gap - 1] == b'\n');
        let (joe, first) = (self.symbols.joes_in(bytes).next()?, offset(self.input.text, block));
        // If all cells but one are tiles, there is no second Joe to look for.
        let others = count_bytes(bytes, |byte| self.symbols.is_tile(byte));
        (aligned && others + 1 == rows * self.cols && ends_word(rest)).then(|| {
            self.joe = Some((joe - (joe / stride + 1) * gap, first + joe));
            self.even = Some(Layout::Even { first: (first + gap) as u32, stride: stride as u32 });
            (self.rows, self.rest) = (rows, rest);
            self.note_goals(first);
        })
    }

    /// Reads one more row. With `shares_line`, spaced cells may go on past the row's end.
    pub fn read_row(&mut self, shares_line: bool) -> Result<(), Fault> {
        let mut ahead = self.ahead();
        // A note beside a row. If it hid one, the size line would show that.
        if self.sized && !shares_line && !self.starts_line(ahead) && !words(ahead).next().is_some_and(is_row_like) {
            self.rest = split_line(ahead).1;
            ahead = self.ahead();
        }
        let marked = !self.margin.is_empty() && self.starts_line(ahead);
        let row = if marked { self.margin.strip(ahead) } else { Some(ahead) };
        if let Some(row) = row
            && (self.cols > 1 && self.take_word(row)? || self.take_spaced(row, shares_line)?)
        {
            return Ok(());
        }
        let whole = split_line(ahead).0;
        if marked && is_pure(whole, self.symbols) && row_width(whole) == self.cols {
            return Err((Problem::AmbiguousMargin(self.margin.marks.to_owned()), offset(self.input.text, ahead)));
        }
        Err(self.diagnose(split_line(row.unwrap_or(ahead)).0, shares_line))
    }

    /// Takes the word that `input` starts with, if it is a whole row.
    fn take_word(&mut self, input: &'a str) -> Result<bool, Fault> {
        let Some((word, rest)) = input.split_at_checked(self.cols) else { return Ok(false) };
        if count_bytes(word.as_bytes(), |byte| self.symbols.is_cell(byte)) < self.cols || !ends_word(rest) {
            return Ok(false);
        }
        let start = offset(self.input.text, word);
        for col in self.symbols.joes_in(word.as_bytes()) {
            self.place_joe(col, start + col)?;
        }
        self.end_row(start, rest);
        Ok(true)
    }

    fn take_spaced(&mut self, input: &'a str, shares_line: bool) -> Result<bool, Fault> {
        // Looking for the end of a shared line at every row would take quadratic time.
        let mut cells = words(if shares_line { input } else { split_line(input).0 });
        let is_cell = |word: &&str| word.len() == 1 && self.symbols.is_cell(word.as_bytes()[0]);
        let row: Vec<&str> = cells.by_ref().take(self.cols).take_while(is_cell).collect();
        if row.len() < self.cols || !shares_line && cells.next().is_some() {
            return Ok(false);
        }
        for (col, cell) in row.iter().enumerate() {
            if self.symbols.is_joe(cell.as_bytes()[0]) {
                self.place_joe(col, offset(self.input.text, cell))?;
            }
        }
        self.end_row(offset(self.input.text, input), after(input, row[self.cols - 1]));
        Ok(true)
    }

    fn end_row(&mut self, start: usize, rest: &'a str) {
        self.row_starts.push(start as u32);
        self.rows += 1;
        self.rest = rest;
        self.note_goals(start);
    }

    /// Notes the goals among the cells from the offset `start` on.
    fn note_goals(&mut self, start: usize) {
        if self.symbols.has_one_goal() {
            let Input { text, undisguised, .. } = self.input;
            let letters = self.symbols.goals_in(&undisguised.as_bytes()[start..offset(text, self.rest)]);
            let cells = letters.map(|at| start + at).filter(|&at| text.as_bytes()[at].is_ascii_graphic());
            self.goals.extend(cells.take(2 - self.goals.len()));
        }
    }

    fn place_joe(&mut self, col: usize, at: usize) -> Result<(), Fault> {
        let joe = (self.rows * self.cols + col, at);
        let Some(earlier) = self.joe.replace(joe) else { return Ok(()) };
        let [first, second] = [earlier, joe].map(|(cell, at)| {
            let line = self.input.line_at(at);
            format!("row {}, column {} (line {line})", cell / self.cols + 1, cell % self.cols + 1)
        });
        Err((Problem::TwoJoes { symbols: self.symbols, first, second, sized: self.sized }, at))
    }

    /// Says why `line` is not the next row.
    fn diagnose(&self, line: &'a str, shares_line: bool) -> Fault {
        let (row, symbols) = (self.rows + 1, self.symbols);
        let first = words(line).next().unwrap_or(line);
        let is_row_sized = |word: &str| word.len() > 1 && word.len().abs_diff(self.cols) < 2;
        let holds_several_rows = first.len() > 1 && (shares_line || words(line).all(is_row_sized));
        let line = if holds_several_rows { first } else { line };
        let cells = words(line)
            .flat_map(|word| word.char_indices().map(move |(at, c)| (offset(self.input.text, word) + at, c)));
        let found = cells.clone().count();
        let own = cells.clone().filter(|&(_, c)| symbols.is_cell_char(c)).count();
        let damaged = is_row_like(line) || 2 * own > found || found == self.cols && own > 0;
        if self.sized && (found == 0 || Numbers::parse(line).is_some() || !damaged) {
            // The caller knows how many were expected.
            return (Problem::MissingRows { found: self.rows, expected: 0 }, offset(self.input.text, self.rest));
        }
        if let Some((col, (at, found))) = cells.clone().enumerate().find(|(_, (_, c))| !symbols.is_cell_char(*c)) {
            let col = col + 1;
            return match is_any_cell(found) {
                true => (Problem::MixedSymbols { row, col, found, symbols }, at),
                false => (Problem::UnknownCharacter { row, col, found, symbols }, at),
            };
        }
        let first_end = offset(self.input.text, first) + first.len();
        if found == self.cols || words(line).count() > 1 && line.trim_end().len() == self.cols {
            return (Problem::UnevenSpaces { row }, first_end);
        }
        let end = offset(self.input.text, line) + line.trim_end_matches(is_space).len();
        let at = cells.clone().nth(self.cols).map_or(end, |(at, _)| at);
        (Problem::RowLength { row, found, expected: self.cols, sized: self.sized }, at)
    }

    /// Where a row follows that the size line has no room for.
    fn extra_row(&self) -> Option<usize> {
        let ahead = self.ahead();
        let starts_line = self.starts_line(ahead);
        if ahead.is_empty()
            || ahead.starts_with(|c: char| c.is_ascii_digit()) && (starts_line || Numbers::parse(ahead).is_some())
        {
            return None;
        }
        let line = split_line(ahead).0;
        let pure = |text: &str| is_pure(text, self.symbols);
        let is_extra = if starts_line {
            // Past a blank line, rows with a Joe of their own are another maze.
            let apart = line_ends(before(self.rest, ahead)) > 1 && self.joe.is_some();
            let line = self.margin.strip(line).unwrap_or(line);
            pure(line) && !(apart && lines(ahead).take_while(|row| pure(row)).any(|row| self.symbols.has_joe(row)))
        } else {
            // Another judge's cell shows that the letter taken for the goal is damage.
            let pure = |word: &str| pure(word) || self.symbols.has_one_goal() && word.chars().all(is_any_cell);
            // A note may name a cell, as `<- J is here` does.
            words(line).enumerate().any(|(at, word)| pure(word) && (at == 0 || word.len() > 1))
        };
        is_extra.then(|| offset(self.input.text, ahead))
    }

    /// The case that these rows make. It starts at the offset `start`.
    pub fn finish(self, start: usize) -> Result<Case, Fault> {
        let Some((joe, _)) = self.joe else {
            return Err((Problem::NoJoe { symbols: self.symbols, sized: self.sized }, start));
        };
        match self.goals[..] {
            [] if self.symbols.has_one_goal() => return Err((Problem::NoGoal { symbols: self.symbols }, start)),
            [_, second] => return Err((Problem::SecondGoal { symbols: self.symbols }, second)),
            _ => {}
        }
        let layout = self.even.unwrap_or_else(|| Layout::Uneven { first: (self.row_starts.len() - self.rows) as u32 });
        let span = start as u32..offset(self.input.text, self.rest) as u32;
        Ok(Case { rows: self.rows as u32, cols: self.cols as u32, joe: joe as u32, sized: self.sized, span, layout })
    }
}

/// Sums in bytes, a chunk at a time, so that each vector instruction covers as many as it can.
fn count_bytes(bytes: &[u8], is_wanted: impl Fn(u8) -> bool) -> usize {
    let count_of = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(is_wanted(byte))).sum::<u8>();
    bytes.chunks(224).map(|chunk| usize::from(count_of(chunk))).sum()
}

/// Whether the rows at the start of `input` have exactly the shape `size`.
pub fn has_shape(input: &str, symbols: &Symbols, margin: Margin<'_>, size: Size) -> bool {
    let rows = lines(input).map(|line| margin.strip(line).unwrap_or(line)).filter(|line| !line.is_empty());
    let widths =
        rows.take_while(|line| is_row_line(line) || line.chars().all(|c| symbols.is_cell_char(c))).map(row_width);
    widths.eq(std::iter::repeat_n(size.cols, size.rows))
}
