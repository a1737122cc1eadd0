//! Blocks with no size line. Rows belong together unless they are further apart than their
//! neighbours.

use super::block::Block;
use super::form::{self, shared_margin, strip_margin};
use super::header::Header;
use super::{lists, titles};
use crate::judge::index::Form;
use crate::judge::read::error::{Fault, Problem};
use crate::judge::read::slices::{end_of, line_ends, split_word, start_of, trimmed, words};
use crate::judge::read::tokens::{Dress, Kind, Lexer, Line, QUOTES};
use crate::judge::symbols::ALPHABETS;
use crate::maze::MAX_CELLS;

/// What stands between two rows. A later one is further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Distance {
    LineEnds(usize),
    /// More code than it takes to list or join two strings, or the end of a tag.
    Statement,
}

/// Reads up to the next line that can be no row. There is at least one line before that. The block
/// before them had `last_margin`.
pub fn read<'a>(
    text: &'a str,
    lexer: &mut Lexer<'a>,
    last_margin: &'a str,
) -> Result<Vec<Block<'a>>, Fault> {
    let mut lines = take_stretch(text, lexer)?;
    // Lines in the same comment as a size line have its margin.
    let next_margin = lexer.peek(0).and_then(Header::of).map(|header| header.margin);
    let is_on_all = |margin: &&str| {
        !margin.is_empty() && lines.iter().all(|line| split_word(line.text).0 == *margin)
    };
    let drawn = lines.iter().filter(|line| line.kind == Kind::Drawn && !line.dress.is_literal());
    let margin = next_margin.into_iter().chain([last_margin]).find(is_on_all);
    let margin = margin
        .or_else(|| shared_margin(drawn.map(|line| line.text), &lexer.cells))
        .or_else(|| is_starred(&lines, &lexer.cells).then_some("*"))
        .unwrap_or_default();
    if !margin.is_empty() {
        let unmarked = |line: &Line<'a>| {
            let text = strip_margin(line.text, margin);
            Some(Line { text, kind: Kind::of(text, &lexer.cells)?, ..*line })
        };
        lines = lines.iter().filter_map(unmarked).collect();
    }

    let distance = |above: &Line<'_>, below: &Line<'_>| {
        distance(&text[end_of(text, above.text)..start_of(text, below.text)], above)
    };
    let least = lines.windows(2).map(|pair| distance(&pair[0], &pair[1])).min();
    let mut blocks = Vec::new();
    let is_whole = is_one_sheet(&lines, &lexer.cells);
    for group in lines.chunk_by(|above, below| is_whole || Some(distance(above, below)) == least) {
        for rows in titles::split(group, &lexer.cells) {
            let rows = split_into_words(rows, &lexer.cells);
            let mut block = Block::new(&rows, None, None, &lexer.cells);
            block.margin = margin;
            if block.is_literal {
                block.fault =
                    lists::code_among_rows(text, &rows).map(|at| Problem::ComputedRows.at(at));
            }
            blocks.push(block);
        }
    }
    Ok(blocks)
}

/// Whether `lines` stand in a comment such as ` * # J .`: a star starts each, and their start is
/// that of no alphabet in which a star is fire.
fn is_starred(lines: &[Line<'_>], cells: &str) -> bool {
    let has = |symbol: u8| lines.iter().any(|line| line.text.contains(char::from(symbol)));
    let starts_each = lines.iter().all(|line| split_word(line.text).0 == "*");
    let may_be_fire = || ALPHABETS.iter().any(|symbols| symbols.fire == b'*' && has(symbols.joe));
    cells.is_empty()
        && starts_each
        && ALPHABETS.iter().any(|symbols| has(symbols.joe))
        && !may_be_fire()
}

/// Whether `lines` are a sheet with one start, whatever blank lines stand among them. Only with tabs
/// could such a line be a row of floor.
fn is_one_sheet(lines: &[Line<'_>], cells: &str) -> bool {
    let is_start = |byte: &u8| ALPHABETS.iter().any(|symbols| symbols.joe == *byte);
    lines.len() > 1
        && lines.iter().all(|line| line.dress == Dress::Plain && line.text.contains([',', ';']))
        && cells.is_empty()
        && matches!(form::cut(lines, None, None, cells).0, Form::Sheet(b',' | b';'))
        && lines.iter().flat_map(|line| line.text.bytes()).filter(is_start).count() == 1
}

fn take_stretch<'a>(text: &'a str, lexer: &mut Lexer<'a>) -> Result<Vec<Line<'a>>, Fault> {
    let mut lines: Vec<Line<'a>> = Vec::new();
    // The first of the latest lines that touch, and how many cells they have at least.
    let (mut first, mut cells) = (0, 0);
    while let Some(line) = lexer.peek(0)
        && lines.last().is_none_or(|last| may_follow(last, &line))
    {
        let start = start_of(text, line.text);
        if lines.last().is_none_or(|last| line_ends(&text[end_of(text, last.text)..start]) > 1) {
            (first, cells) = (start, 0);
        }
        let row = trimmed(line.text);
        cells += if row.is_ascii() && memchr::memchr3(b' ', b',', b'\t', row.as_bytes()).is_none() {
            row.len()
        } else {
            row.len() / 16
        };
        if cells > MAX_CELLS {
            return Err(Problem::TooLarge("of this grid".to_owned()).at(first));
        }
        lines.extend(lexer.next());
    }
    Ok(lines)
}

fn may_follow(last: &Line<'_>, line: &Line<'_>) -> bool {
    let is_dressed_alike = last.dress.is_literal() == line.dress.is_literal()
        && last.is_commented == line.is_commented;
    // A number is a count or an answer, unless it is one more row of a grid of digits.
    let has_digit = |line: &Line<'_>| line.text.contains(|c: char| c.is_ascii_digit());
    let is_digit_row = || {
        has_digit(last) && has_digit(line) && trimmed(last.text).len() == trimmed(line.text).len()
    };
    let has_numbers = |line: &Line<'_>| line.kind != Kind::Drawn && Header::of(*line).is_some();
    let is_header = |line: &Line<'_>| {
        Header::of(*line).is_some_and(|header| {
            !header.margin.is_empty()
                || header.length > 1 && header.numbers.iter().any(|number| number.len() > 1)
        })
    };
    match line.kind {
        Kind::Text | Kind::Options => false,
        _ if has_numbers(last) || has_numbers(line) => is_dressed_alike && is_digit_row(),
        _ => is_dressed_alike && !is_header(line),
    }
}

/// The `gap` follows the line `above`.
fn distance(gap: &str, above: &Line<'_>) -> Distance {
    let escapes = gap.matches("\\n").count();
    if above.dress.is_literal() {
        return if lists::only_joins(gap) {
            Distance::LineEnds(escapes.max(1))
        } else {
            Distance::Statement
        };
    }
    let breaks = gap.matches("<br").count();
    if gap.contains(QUOTES) || gap.contains("*/") || gap.matches('<').count() > breaks {
        return Distance::Statement;
    }
    // The rule below the heading of a table in Markdown is no blank line.
    let is_rule = gap.contains('|') && gap.contains('-');
    Distance::LineEnds((line_ends(gap) - usize::from(is_rule)).max(escapes + breaks).max(1))
}

/// A lone line of several words of one width, such as `### #J. ###`, is that many rows.
fn split_into_words<'a>(lines: &[Line<'a>], cells: &str) -> Vec<Line<'a>> {
    if let [line] = lines
        && form::cut(lines, None, None, cells).0 == Form::Picture
        && let Some(width) = words(line.text).next().map(str::len)
        && words(line.text).all(|word| word.len() == width)
    {
        return words(line.text).map(|text| Line { text, ..*line }).collect();
    }
    lines.to_vec()
}
