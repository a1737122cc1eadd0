//! Mazes with no size line, and telling them from the text around them.

use super::grid::{Fault, Grid, row_width};
use super::line::{
    Margin, Numbers, is_pure, is_row_like, is_row_line, is_space, line_ends, lines, offset, skip_filler, split_line,
    words,
};
use super::{Problem, Reader, symbols_of};
use crate::judge::Symbols;
use crate::maze::{MAX_CELLS, Size};

/// How many bytes below a doubtful line its maze may start. Looking further would take quadratic time.
const CAPTION_REACH: usize = 1024;

impl<'a> Reader<'a> {
    /// Reads a run of rows with no size line, or skips text.
    #[cold]
    pub(super) fn read_bare_or_text(&mut self) -> Result<(), Fault> {
        let text = self.text;
        let end_of = |line: &str| offset(text, line) + line.len();
        let rows = lines(self.rest).take_while(|line| is_row_line(line));
        let has_joe = |row: &str| Symbols::all().any(|symbols| symbols.joes_in(row.as_bytes()).next().is_some());
        let wide_rows = rows.clone().filter(|row| row.len() > 1).take(2).count();
        if wide_rows < 2 && !rows.clone().any(has_joe)
            || rows.clone().nth(1).is_none() && rows.clone().all(|row| self.is_short_caption(row))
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

    /// Whether `row` is such as `Joe.` or `A`, above a sized maze that it could not be a row of.
    fn is_short_caption(&self, row: &str) -> bool {
        let end = offset(self.text, row) + row.len();
        let below = &self.text[end..self.text.floor_char_boundary(end + CAPTION_REACH)];
        let is_size = |line: &str| Numbers::parse(line).is_some_and(|numbers| numbers.last[1].is_some());
        !row.contains(|c: char| c == '#' || c.is_ascii_digit() || is_space(c))
            && self.symbols.or_else(|| symbols_of(below)).is_some_and(|symbols| !is_pure(row, symbols))
            && lines(below).any(is_size)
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
}
