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
    let margin = margin_of(&lines, lexer, last_margin);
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

/// The comment mark that starts all of `lines`, or an empty string.
fn margin_of<'a>(lines: &[Line<'a>], lexer: &mut Lexer<'a>, last_margin: &'a str) -> &'a str {
    // Lines in the same comment as a size line have its margin.
    let next_header = lexer.peek(0).and_then(Header::of);
    let next_margin = next_header.map_or("", |header| header.margin);
    for margin in [next_margin, last_margin] {
        if !margin.is_empty() && all_start_with(lines, margin) {
            return margin;
        }
    }
    let drawn = lines.iter().filter(|line| line.kind == Kind::Drawn && !line.dress.is_literal());
    if let Some(margin) = shared_margin(drawn.map(|line| line.text), &lexer.cells) {
        return margin;
    }
    if is_starred(lines, &lexer.cells) { "*" } else { "" }
}

fn all_start_with(lines: &[Line<'_>], word: &str) -> bool {
    lines.iter().all(|line| split_word(line.text).0 == word)
}

/// Whether `lines` stand in a comment such as ` * # J .`. Beside a `J` the stars are no cells.
/// Beside an `@` they may be, since the alphabet with that start writes fire as a star.
fn is_starred(lines: &[Line<'_>], cells: &str) -> bool {
    if !cells.is_empty() || !all_start_with(lines, "*") {
        return false;
    }
    let has = |symbol: u8| lines.iter().any(|line| line.text.contains(char::from(symbol)));
    let has_start = ALPHABETS.iter().any(|symbols| has(symbols.joe));
    let may_be_fire = ALPHABETS.iter().any(|symbols| symbols.fire == b'*' && has(symbols.joe));
    has_start && !may_be_fire
}

/// Whether `lines` are a sheet with one start, whatever blank lines stand among them. Only with tabs
/// could such a line be a row of floor.
fn is_one_sheet(lines: &[Line<'_>], cells: &str) -> bool {
    if lines.len() < 2 || !cells.is_empty() {
        return false;
    }
    let has_fields = |line: &Line<'_>| line.dress == Dress::Plain && line.text.contains([',', ';']);
    if !lines.iter().all(has_fields) {
        return false;
    }
    let (form, ..) = form::cut(lines, None, None, cells);
    let is_start = |byte: &u8| ALPHABETS.iter().any(|symbols| symbols.joe == *byte);
    let starts = lines.iter().flat_map(|line| line.text.bytes()).filter(is_start);
    matches!(form, Form::Sheet(b',' | b';')) && starts.count() == 1
}

fn take_stretch<'a>(text: &'a str, lexer: &mut Lexer<'a>) -> Result<Vec<Line<'a>>, Fault> {
    let mut lines: Vec<Line<'a>> = Vec::new();
    // The first of the latest lines that touch, and how many cells they have at least.
    let mut first = 0;
    let mut cells = 0;
    while let Some(line) = lexer.peek(0)
        && lines.last().is_none_or(|last| may_follow(last, &line))
    {
        let start = start_of(text, line.text);
        if lines.last().is_none_or(|last| line_ends(&text[end_of(text, last.text)..start]) > 1) {
            first = start;
            cells = 0;
        }
        let row = trimmed(line.text);
        let is_one_byte_a_cell =
            row.is_ascii() && memchr::memchr3(b' ', b',', b'\t', row.as_bytes()).is_none();
        cells += if is_one_byte_a_cell { row.len() } else { row.len() / 16 };
        if cells > MAX_CELLS {
            return Err(Problem::TooLarge("of this grid".to_owned()).at(first));
        }
        lines.extend(lexer.next());
    }
    Ok(lines)
}

fn may_follow(last: &Line<'_>, line: &Line<'_>) -> bool {
    if matches!(line.kind, Kind::Text | Kind::Options) {
        return false;
    }
    let is_dressed_alike = last.dress.is_literal() == line.dress.is_literal()
        && last.is_commented == line.is_commented;
    if !is_dressed_alike {
        return false;
    }
    // A number is a count or an answer, unless it is one more row of a grid of digits.
    if has_numbers(last) || has_numbers(line) {
        let both_have_digits = has_digit(last) && has_digit(line);
        let spacing = |own: &Line<'_>| Vec::from_iter(words(own.text).map(str::len));
        return both_have_digits && spacing(last) == spacing(line);
    }
    !is_plainly_header(line)
}

fn has_digit(line: &Line<'_>) -> bool {
    line.text.contains(|c: char| c.is_ascii_digit())
}

fn has_numbers(line: &Line<'_>) -> bool {
    line.kind != Kind::Drawn && Header::of(*line).is_some()
}

/// Whether `line` is such as `# 3` or `10 12`, and so no row even where digits are cells.
fn is_plainly_header(line: &Line<'_>) -> bool {
    let Some(header) = Header::of(*line) else { return false };
    let has_long_number = header.numbers.iter().any(|number| number.len() > 1);
    let is_large_size = header.length > 1 && has_long_number;
    !header.margin.is_empty() || is_large_size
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
    let ends_string_or_comment = gap.contains(QUOTES) || gap.contains("*/");
    let has_other_tag = gap.matches('<').count() > breaks;
    if ends_string_or_comment || has_other_tag {
        return Distance::Statement;
    }
    // The rule below the heading of a table in Markdown is no blank line.
    let is_rule = gap.contains('|') && gap.contains('-');
    let real_ends = line_ends(gap) - usize::from(is_rule);
    let written_ends = escapes + breaks;
    Distance::LineEnds(real_ends.max(written_ends).max(1))
}

/// A lone line of several words of one width, such as `### #J. ###`, is that many rows.
fn split_into_words<'a>(lines: &[Line<'a>], cells: &str) -> Vec<Line<'a>> {
    let [line] = lines else { return lines.to_vec() };
    let (form, ..) = form::cut(lines, None, None, cells);
    if form == Form::Picture && has_words_of_one_width(line.text) {
        words(line.text).map(|text| Line { text, ..*line }).collect()
    } else {
        lines.to_vec()
    }
}

fn has_words_of_one_width(text: &str) -> bool {
    let mut widths = words(text).map(str::len);
    let Some(first) = widths.next() else { return false };
    widths.all(|width| width == first)
}
