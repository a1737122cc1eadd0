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
        return Err(if size.cells() == 0 {
            Problem::SizeNotPositive(written)
        } else {
            Problem::TooLarge(written)
        }
        .at(offset));
    }
    lexer.nth(lines_taken - 1);
    if shares_line {
        lexer.put_back(line, header.rest);
    }

    let mut rows =
        Rows { lexer, margin: if shares_line { "" } else { header.margin }, lines: Vec::new() };
    let is_flowing =
        shares_line && size.cells() > 1 && split_word(header.rest).0.chars().count() == 1;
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
    if lines.len() < shape.rows && header.length == 3 && !shares_line {
        return Err(Problem::ThreeNumbers.at(start_of(text, header.numbers[0])));
    } else if lines.len() < shape.rows {
        let problem = Problem::MissingRows { found: lines.len(), expected: shape.rows };
        block.fault = Some(problem.at(end_of(text, trimmed(last.text))));
    }
    block.numbers = Some(Numbers { size, offset, is_flowing, beside });
    block.count = (header.length == 3).then_some(header.numbers[0]);
    block.margin = if header.margin.is_empty() { margin } else { header.margin };
    block.is_in_code |= line.dress != Dress::Plain;
    Ok(Some(block))
}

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
    fn find(text: &'a str, lexer: &mut Lexer<'a>) -> Result<Option<Self>, Fault> {
        let header_of = |line: Line<'a>| {
            Header::of(line).filter(|header| header.length >= 2).map(|header| (header, line))
        };
        let Some((header, line)) = lexer.peek(0).and_then(header_of) else { return Ok(None) };
        let found = |header, line, lines_taken| Self {
            header,
            line,
            lines_taken,
            beside: None,
            shares_line: false,
        };
        if header.length <= 3 && starts_with_rows(header.rest, header.values(), &lexer.cells) {
            return Ok(Some(Self { shares_line: true, ..found(header, line, 1) }));
        }
        // Digits that the user has named as cells are a row, unless they can only be a size.
        let is_row = line.kind == Kind::Drawn && header.margin.is_empty() && header.stands_alone();
        if header.length > 3 || is_row && (header.length > 2 || header.values().contains(&0)) {
            return Ok(None);
        }

        let mut headers = vec![(header, line)];
        while headers.len() < MOST_HEADERS
            && let Some(next) = lexer.peek(headers.len()).and_then(header_of)
            && next.0.stands_alone()
            && next.1.kind != Kind::Drawn
        {
            headers.push(next);
        }
        let below = lexer.peek(headers.len()).filter(|below| below.kind != Kind::Number);
        let fitting = |(header, _): &&(Header<'a>, Line<'a>)| {
            below.is_some_and(|below| width_in(below, header, &lexer.cells).is_some())
        };
        if let Some(&(header, line)) = headers.iter().find(fitting) {
            let others = headers.iter().map(|(other, _)| other.offset(text));
            let beside = others.into_iter().find(|&other| other != header.offset(text));
            return Ok(Some(Self { beside, ..found(header, line, headers.len()) }));
        }

        // No row fits, so either this is text, or the block is faulty.
        let next = lexer.peek(1);
        let has_rows = next.is_some_and(|next| {
            next.kind == Kind::Drawn || width_in(next, &header, &lexer.cells).is_some()
        });
        if header.length == 3 && has_rows && next.is_some_and(|next| next.kind != Kind::Number) {
            return Err(Problem::ThreeNumbers.at(start_of(text, header.numbers[0])));
        }
        let is_end_mark = header.values() == [0, 0] && start_of(text, line.text) > 0;
        let must_be_size =
            header.length == 2 && header.stands_alone() && !is_end_mark && headers.len() == 1;
        Ok((header.length == 2 && has_rows || must_be_size).then(|| found(header, line, 1)))
    }
}

/// Whether the rest of a size line is rows, and no note.
fn starts_with_rows(rest: &str, size: [usize; 2], cells: &str) -> bool {
    let (first, after) = split_word(rest);
    let second = split_word(after).0;
    let is_row = |word: &str| match Kind::of(word, cells) {
        Some(Kind::Drawn) => true,
        Some(Kind::Letters) => word.len() == 1 || size.contains(&word.len()),
        _ => false,
    };
    // Of two words that both have the width, one may be damaged.
    let are_alike = first.len() == second.len()
        && size.contains(&first.len())
        && (is_row(first) || is_row(second));
    are_alike && first.len() > 1
        || is_row(first) && (second.is_empty() || is_row(second) || second.parse::<u32>().is_ok())
}

/// The one of `header`'s two numbers that is the width of `line`, if it is a row. A second number
/// is the likelier.
fn width_in(line: Line<'_>, header: &Header<'_>, cells: &str) -> Option<usize> {
    let [first, second] = header.values();
    let line = Line { text: strip_margin(line.text, header.margin), ..line };
    let is_label =
        line.kind == Kind::Text && Kind::of(split_word(line.text).0, cells) == Some(Kind::Text);
    [second, first].into_iter().find(|&width| !is_label && has_width(line, width, cells))
}

/// Whether all of `line`, or its first word, is a row of `width` cells.
fn has_width(line: Line<'_>, width: usize, cells: &str) -> bool {
    let is_whole_row = || {
        // What is left of an input on one line is not cut again for each maze.
        if line.is_rest && line.text.len() > LONGEST_NOTE {
            return false;
        }
        let (form, rows, _) = form::cut(&[line], Some(width), Some(0), cells);
        form::width_of(rows[0], form) == width
    };
    line.dress != Dress::List && split_word(line.text).0.chars().count() == width && width > 1
        || is_whole_row()
        || has_note(line, width, cells)
}

/// Whether `line` is one cell and a note.
fn has_note(line: Line<'_>, width: usize, cells: &str) -> bool {
    let (first, rest) = split_word(line.text);
    width == 1
        && first.chars().count() == 1
        && (trimmed(rest).is_empty()
            || Kind::of(&rest[..rest.floor_char_boundary(LONGEST_NOTE)], cells) == Some(Kind::Text)
                && !matches!(
                    Kind::of(split_word(rest).0, cells),
                    Some(Kind::Drawn | Kind::Letters)
                ))
}

/// Whether `line` is such as `### #`, whose first word only happens to be as long as the number of
/// rows.
fn is_start_of_picture(line: Line<'_>, size: Size) -> bool {
    let row = trimmed(line.text);
    line.kind != Kind::Text
        && row.chars().nth(size.cols).is_none()
        && words(row).any(|word| word.len() != size.rows)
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
            if text.len() == line.text.len() || !trimmed(text).is_empty() {
                let kind = if text.len() == line.text.len() {
                    Some(line.kind)
                } else {
                    Kind::of(text, &self.lexer.cells)
                };
                return Some(Line { text, kind: kind.unwrap_or(Kind::Text), ..line });
            }
            self.lexer.next();
        }
    }

    /// The rows and columns that the first row shows the two numbers of `size` to be.
    fn shape(&mut self, size: Size) -> Size {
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
        let Some(first) = self.peek() else { return size };
        let cells = &self.lexer.cells;
        let is_spaced =
            words(first.text).all(form::is_one_character) && words(first.text).count() == size.rows;
        let is_turned = if is_spaced && first.dress != Dress::List && !first.text.contains('\t') {
            size.rows > 1 || !has_width(first, size.cols, cells)
        } else {
            !has_width(first, size.cols, cells)
                && has_width(first, size.rows, cells)
                && !is_start_of_picture(first, size)
        };
        if is_turned { size.transposed() } else { size }
    }

    /// Takes up to `shape.rows` rows. After a row of one word may come a note, or more rows.
    fn take(&mut self, shape: Size, shares_line: bool) {
        while self.lines.len() < shape.rows
            && let Some(line) = self.peek()
        {
            let (word, rest) = split_word(line.text);
            let cells = &self.lexer.cells;
            let is_word = line.dress != Dress::List
                && word.chars().count() == shape.cols
                && (shape.cols > 1 || shares_line || has_note(line, 1, cells));
            if !is_word
                && matches!(line.kind, Kind::Text | Kind::Number | Kind::Options)
                && !has_width(line, shape.cols, cells)
            {
                return;
            }
            self.lexer.next();
            if !is_word && shares_line {
                self.lines.push(Line { text: word, ..line });
                return;
            } else if !is_word || trimmed(rest).is_empty() || self.is_sheet(line) {
                self.lines.push(line);
                continue;
            }
            self.lines.push(Line { text: &line.text[..line.text.len() - rest.len()], ..line });
            self.go_on_with(line, rest, shares_line);
        }
    }

    fn is_sheet(&self, line: Line<'_>) -> bool {
        line.text.len() < 64
            && matches!(
                form::cut(&[line], None, None, &self.lexer.cells).0,
                Form::Sheet(b',' | b';' | b'|')
            )
    }

    /// Takes single cells from one line, and cuts them into rows.
    fn take_cells(&mut self, shape: Size) {
        let Some(line) = self.lexer.next() else { return };
        let mut rest = line.text;
        while self.lines.len() < shape.rows
            && let Some(last) = words(rest).take(shape.cols).last()
        {
            let row;
            (row, rest) = rest.split_at(end_of(rest, last));
            self.lines.push(Line { text: row, ..line });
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
