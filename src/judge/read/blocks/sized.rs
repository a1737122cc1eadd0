//! A block with a size line: two numbers, and then as many rows as one of them says.

use super::block::{Block, Numbers};
use super::form::{self, shared_margin, strip_margin};
use super::header::Header;
use crate::judge::index::Form;
use crate::judge::read::error::{Fault, Problem};
use crate::judge::read::slices::{end_of, split_word, start_of, trimmed, words};
use crate::judge::read::tokens::{Dress, Kind, Lexer, Line};
use crate::maze::{MAX_CELLS, Size};
use crate::text::shorten;

/// How many lines of numbers may stand above a grid, such as its size and then a start and a goal.
const MOST_HEADERS: usize = 6;

/// How many bytes of what follows a row on its line are looked at.
const LONGEST_NOTE: usize = 200;

/// Reads the block that the lexer's next line is the size of. If it is none, nothing is read.
pub fn read<'a>(text: &'a str, lexer: &mut Lexer<'a>) -> Result<Option<Block<'a>>, Fault> {
    let Some(size_line) = SizeLine::find(text, lexer)? else { return Ok(None) };
    let SizeLine { header, line, lines_taken, beside, shares_line } = size_line;
    let [first, second] = header.values();
    let size = Size::new(first, second);
    let offset = header.offset(text);
    if !(1..=MAX_CELLS).contains(&size.cells()) {
        let written = header.size().map(|number| shorten(number, 24)).join(" by ");
        let problem = if size.cells() == 0 {
            Problem::SizeNotPositive(written)
        } else {
            Problem::TooLarge(written)
        };
        return Err(problem.at(offset));
    }
    lexer.nth(lines_taken - 1);
    if shares_line {
        lexer.put_back(line, header.rest);
    }

    let margin = if shares_line { "" } else { header.margin };
    let mut rows = Rows { lexer, margin, lines: Vec::new() };
    // As in `2 2 # J . .`, where nothing shows the end of a row.
    let has_single_cells = shares_line && starts_with_word_of(header.rest, 1);
    let is_flowing = has_single_cells && size.cells() > 1;
    let shape = if is_flowing { size } else { rows.shape(size) };
    if is_flowing {
        rows.take_cells(shape);
    } else {
        rows.take(shape, shares_line);
    }
    let Rows { lines, margin, lexer } = rows;
    let Some(last) = lines.last() else {
        return Err(Problem::MissingRows { found: 0, expected: shape.rows }
            .at(end_of(text, header.size()[1])));
    };
    let mut block = Block::new(&lines, Some(shape.cols), Some(header.indent), &lexer.cells);
    if lines.len() < shape.rows {
        if header.length == 3 && !shares_line {
            return Err(Problem::ThreeNumbers.at(start_of(text, header.numbers[0])));
        }
        let problem = Problem::MissingRows { found: lines.len(), expected: shape.rows };
        block.fault = Some(problem.at(end_of(text, trimmed(last.text))));
    }
    block.numbers = Some(Numbers { size, offset, is_flowing, beside });
    block.count = (header.length == 3).then_some(header.numbers[0]);
    block.margin = if header.margin.is_empty() { margin } else { header.margin };
    block.is_in_code |= line.dress != Dress::Plain;
    Ok(Some(block))
}

#[derive(Clone, Copy)]
struct SizeLine<'a> {
    header: Header<'a>,
    line: Line<'a>,
    /// How many lines stand above the rows.
    lines_taken: usize,
    /// The offset of another of those.
    beside: Option<usize>,
    /// The rows start on this line.
    shares_line: bool,
}

impl<'a> SizeLine<'a> {
    /// `line` as the one line above the rows, if it has two numbers or more.
    fn of(line: Line<'a>) -> Option<Self> {
        let header = Header::of(line)?;
        if header.length < 2 {
            return None;
        }
        Some(Self { header, line, lines_taken: 1, beside: None, shares_line: false })
    }

    fn find(text: &'a str, lexer: &mut Lexer<'a>) -> Result<Option<Self>, Fault> {
        let Some(first) = lexer.peek(0).and_then(Self::of) else { return Ok(None) };
        let header = first.header;
        if header.length > 3 {
            return Ok(None);
        }
        if starts_with_rows(header.rest, header.values(), &lexer.cells) {
            return Ok(Some(Self { shares_line: true, ..first }));
        }
        // Digits that the user has named as cells are a row, unless they can only be a size.
        let has_only_numbers = header.margin.is_empty() && header.stands_alone();
        let may_be_row = first.line.kind == Kind::Drawn && has_only_numbers;
        let looks_like_size = header.length == 2 && !header.values().contains(&0);
        if may_be_row && !looks_like_size {
            return Ok(None);
        }

        let candidates = first.and_those_below(lexer);
        if let Some(fitting) = Self::fitting_the_rows(&candidates, text, lexer) {
            return Ok(Some(fitting));
        }

        // No row fits, so either this is text, or the block is faulty.
        let first_row = lexer.peek(1).filter(|&next| {
            next.kind == Kind::Drawn || width_in(next, &header, &lexer.cells).is_some()
        });
        if header.length == 3 {
            if first_row.is_some_and(|row| row.kind != Kind::Number) {
                return Err(Problem::ThreeNumbers.at(start_of(text, header.numbers[0])));
            }
            return Ok(None);
        }
        let is_end_mark = header.values() == [0, 0] && start_of(text, first.line.text) > 0;
        let is_lone_pair = header.stands_alone() && candidates.len() == 1;
        let must_be_size = is_lone_pair && !is_end_mark;
        if first_row.is_some() || must_be_size { Ok(Some(first)) } else { Ok(None) }
    }

    /// This line, which is the lexer's next, and the lines of only numbers that follow it.
    fn and_those_below(self, lexer: &mut Lexer<'a>) -> Vec<Self> {
        let mut lines = vec![self];
        while lines.len() < MOST_HEADERS {
            let Some(next) = lexer.peek(lines.len()).and_then(Self::of) else { break };
            if !next.header.stands_alone() || next.line.kind == Kind::Drawn {
                break;
            }
            lines.push(next);
        }
        lines
    }

    /// The first of the `candidates` that has the width of the line below them all.
    fn fitting_the_rows(candidates: &[Self], text: &str, lexer: &mut Lexer<'a>) -> Option<Self> {
        let below = lexer.peek(candidates.len())?;
        if below.kind == Kind::Number {
            return None;
        }
        let fitting = candidates
            .iter()
            .find(|candidate| width_in(below, &candidate.header, &lexer.cells).is_some())?;
        let mut offsets = candidates.iter().map(|candidate| candidate.header.offset(text));
        let beside = offsets.find(|&offset| offset != fitting.header.offset(text));
        Some(Self { lines_taken: candidates.len(), beside, ..*fitting })
    }
}

/// Whether the first word of `text` has `length` characters.
fn starts_with_word_of(text: &str, length: usize) -> bool {
    let (word, _) = split_word(text);
    word.chars().count() == length
}

/// Whether the rest of a size line is rows, and no note.
fn starts_with_rows(rest: &str, size: [usize; 2], cells: &str) -> bool {
    let (first, after) = split_word(rest);
    let (second, _) = split_word(after);
    let is_row = |word: &str| match Kind::of(word, cells) {
        Some(Kind::Drawn) => true,
        Some(Kind::Letters) => word.len() == 1 || size.contains(&word.len()),
        _ => false,
    };
    // Of two words that both have the width, one may be damaged.
    let has_the_width = first.len() > 1 && size.contains(&first.len());
    if has_the_width && second.len() == first.len() {
        return is_row(first) || is_row(second);
    }
    if !is_row(first) {
        return false;
    }
    let ends_maze = second.is_empty() || second.parse::<u32>().is_ok();
    ends_maze || is_row(second)
}

/// The one of `header`'s two numbers that is the width of `line`, if it is a row. A second number
/// is the likelier.
fn width_in(line: Line<'_>, header: &Header<'_>, cells: &str) -> Option<usize> {
    let [first, second] = header.values();
    let line = Line { text: strip_margin(line.text, header.margin), ..line };
    let is_label =
        line.kind == Kind::Text && Kind::of(split_word(line.text).0, cells) == Some(Kind::Text);
    if is_label {
        return None;
    }
    [second, first].into_iter().find(|&width| has_width(line, width, cells))
}

/// Whether all of `line`, or its first word, is a row of `width` cells.
fn has_width(line: Line<'_>, width: usize, cells: &str) -> bool {
    let may_be_word = line.dress != Dress::List && width > 1;
    if may_be_word && starts_with_word_of(line.text, width) {
        return true;
    }
    if is_whole_row(line, width, cells) {
        return true;
    }
    width == 1 && is_cell_and_note(line, cells)
}

fn is_whole_row(line: Line<'_>, width: usize, cells: &str) -> bool {
    // What is left of an input on one line is not cut again for each maze.
    if line.is_rest && line.text.len() > LONGEST_NOTE {
        return false;
    }
    let (form, rows, _) = form::cut(&[line], Some(width), Some(0), cells);
    form::width_of(rows[0], form) == width
}

/// Whether `line` is one cell and at most a note, as `J the start` is and `J . #` is not.
fn is_cell_and_note(line: Line<'_>, cells: &str) -> bool {
    let (first, rest) = split_word(line.text);
    if first.chars().count() != 1 {
        return false;
    }
    if trimmed(rest).is_empty() {
        return true;
    }
    let note = &rest[..rest.floor_char_boundary(LONGEST_NOTE)];
    if Kind::of(note, cells) != Some(Kind::Text) {
        return false;
    }
    let (second, _) = split_word(rest);
    !matches!(Kind::of(second, cells), Some(Kind::Drawn | Kind::Letters))
}

/// Whether `line` is such as `### #`, whose first word only happens to be as long as the number of
/// rows.
fn is_start_of_picture(line: Line<'_>, size: Size) -> bool {
    if line.kind == Kind::Text {
        return false;
    }
    let row = trimmed(line.text);
    let fits = row.chars().nth(size.cols).is_none();
    fits && words(row).any(|word| word.len() != size.rows)
}

/// Whether the `first` row shows that the size line has the width first.
fn is_turned(first: Line<'_>, size: Size, cells: &str) -> bool {
    let is_spaced =
        words(first.text).all(form::is_one_character) && words(first.text).count() == size.rows;
    let is_list_or_sheet = first.dress == Dress::List || first.text.contains('\t');
    if is_spaced && !is_list_or_sheet {
        return size.rows > 1 || !has_width(first, size.cols, cells);
    }
    if has_width(first, size.cols, cells) {
        return false;
    }
    has_width(first, size.rows, cells) && !is_start_of_picture(first, size)
}

/// The rows of one block, as far as they have been taken.
struct Rows<'a, 'b> {
    lexer: &'b mut Lexer<'a>,
    margin: &'a str,
    lines: Vec<Line<'a>>,
}

impl<'a> Rows<'a, '_> {
    /// The next line that has more than the margin, without that.
    fn peek(&mut self) -> Option<Line<'a>> {
        loop {
            let line = self.lexer.peek(0)?;
            let text = strip_margin(line.text, self.margin);
            let had_margin = text.len() < line.text.len();
            if !had_margin {
                return Some(line);
            }
            if !trimmed(text).is_empty() {
                let kind = Kind::of(text, &self.lexer.cells).unwrap_or(Kind::Text);
                return Some(Line { text, kind, ..line });
            }
            self.lexer.next();
        }
    }

    /// Corrects the margin of the size line by what the first two rows start with.
    fn settle_margin(&mut self, size: Size) {
        let first_two = [0, 1].map(|at| self.lexer.peek(at).map(|line| line.text));
        if first_two[0].is_some_and(|first| !trimmed(first).starts_with(self.margin)) {
            self.margin = "";
        }
        // On a single row, a mark that the size line lacks is more likely damage.
        if self.margin.is_empty() && size.rows.min(size.cols) > 1 {
            let is_whole_row = first_two[0].is_some_and(|first| {
                trimmed(first).chars().take(size.cols + 1).count() == size.cols
            });
            let margin = if is_whole_row {
                None
            } else {
                shared_margin(first_two.into_iter().flatten(), &self.lexer.cells)
            };
            self.margin = margin.unwrap_or_default();
        }
    }

    /// The rows and columns that the first row shows the two numbers of `size` to be.
    fn shape(&mut self, size: Size) -> Size {
        self.settle_margin(size);
        let Some(first) = self.peek() else { return size };
        if is_turned(first, size, &self.lexer.cells) { size.transposed() } else { size }
    }

    /// Takes up to `shape.rows` rows. After a row of one word may come a note, or more rows.
    fn take(&mut self, shape: Size, shares_line: bool) {
        while self.lines.len() < shape.rows
            && let Some(line) = self.peek()
        {
            let (word, rest) = split_word(line.text);
            let cells = &self.lexer.cells;
            let has_word_of_width = line.dress != Dress::List && word.chars().count() == shape.cols;
            // One character may as well be the first cell of `# J .`.
            let may_be_first_cell = shape.cols == 1 && !shares_line;
            let is_word =
                has_word_of_width && (!may_be_first_cell || is_cell_and_note(line, cells));
            if !is_word {
                let looks_like_row = matches!(line.kind, Kind::Drawn | Kind::Letters);
                if !looks_like_row && !has_width(line, shape.cols, cells) {
                    return;
                }
            }
            self.lexer.next();
            if !is_word && shares_line {
                self.lines.push(Line { text: word, ..line });
                return;
            }
            let has_rest = is_word && !trimmed(rest).is_empty();
            if has_rest && !self.is_sheet(line) {
                let row = &line.text[..line.text.len() - rest.len()];
                self.lines.push(Line { text: row, ..line });
                self.go_on_with(line, rest, shares_line);
            } else {
                self.lines.push(line);
            }
        }
    }

    fn is_sheet(&self, line: Line<'_>) -> bool {
        if line.text.len() >= 64 {
            return false;
        }
        let (form, ..) = form::cut(&[line], None, None, &self.lexer.cells);
        matches!(form, Form::Sheet(b',' | b';' | b'|'))
    }

    /// Takes single cells from one line, and cuts them into rows.
    fn take_cells(&mut self, shape: Size) {
        let Some(line) = self.lexer.next() else { return };
        let mut rest = line.text;
        while self.lines.len() < shape.rows
            && let Some(last) = words(rest).take(shape.cols).last()
        {
            let (row, after) = rest.split_at(end_of(rest, last));
            self.lines.push(Line { text: row, ..line });
            rest = after;
        }
        self.go_on_with(line, rest, true);
    }

    /// The `rest` of a row's `line` is a note, unless it starts with a row or with the next size.
    fn go_on_with(&mut self, line: Line<'a>, rest: &'a str, shares_line: bool) {
        let (word, after) = split_word(rest);
        let is_more = match Kind::of(word, &self.lexer.cells) {
            // A lone sign before words starts a comment.
            Some(Kind::Drawn | Kind::Letters) => {
                word.len() > 1 || Kind::of(split_word(after).0, "") != Some(Kind::Text)
            }
            Some(Kind::Number) => {
                shares_line || Kind::of(split_word(after).0, "") == Some(Kind::Number)
            }
            _ => shares_line,
        };
        if is_more {
            self.lexer.put_back(line, rest);
        }
    }
}
