//! The marks that comments, strings, lists and markup put around a maze. Every language has the
//! same few.

use crate::judge::read::slices::{
    LINE_ENDS, end_of, is_space, line_ends, split_line, start_of, trimmed,
};

pub const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// No tag that wraps a maze is longer. Looking further would take quadratic time.
const LONGEST_TAG: usize = 200;

/// As in `--queue`, where the dashes start no comment and are no cells.
pub fn starts_with_option(line: &str) -> bool {
    matches!(line.as_bytes(), [b'-', b'-', b'a'..=b'z', b'a'..=b'z', ..])
}

/// Whether a quote, tag, list or escape may start with this byte.
pub fn may_start_mark(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`' | b'<' | b'[' | b'{' | b'(' | b'\\' | b'/' | b'-' | 0xe2)
}

/// `line` without the marks at its start that are never cells: those of comments and quotations.
/// Others, such as `#`, may be either, and only the shape of a block can tell.
pub fn without_margin<'a>(mut line: &'a str, cells: &str) -> &'a str {
    line = line.trim_start_matches('\u{feff}');
    loop {
        let marks = line.trim_start_matches(is_space);
        let length = match marks.as_bytes() {
            [first, ..] if cells.as_bytes().contains(first) => 0,
            [b'/', b'/', b'/' | b'!', ..] | [b'/', b'*', b'*'] | [b'/', b'*', b'*', b' ', ..] => 3,
            [b'/', b'/', ..] => 2,
            [b'-', b'-'] | [b'-', b'-', b' ' | b'\t' | b'#' | b'.' | b'0'..=b'9', ..] => 2,
            [b'>', ..] => 1,
            [b'\'', b' ', ..] if !marks[1..].contains('\'') => 1,
            _ => 0,
        };
        if length == 0 {
            return line;
        }
        line = &marks[length..];
    }
}

/// A blank line counts as one.
pub fn is_comment(line: &str) -> bool {
    let line = trimmed(line);
    if line.is_empty() {
        return true;
    }
    let is_line_comment = line.starts_with("//") || line.starts_with("# ");
    let is_block_comment = line.starts_with("/*") && line.ends_with("*/");
    is_line_comment || is_block_comment
}

/// The quote at the offset `at` of `line`, if there is one. The `'` in `Joe's` is none.
pub fn quote_at(line: &str, at: usize) -> Option<&str> {
    let rest = &line[at..];
    let quote = rest.chars().next().filter(|c| QUOTES.contains(c))?;
    let after = &rest[quote.len_utf8()..];
    let is_inside_word =
        line[..at].ends_with(char::is_alphabetic) && after.starts_with(char::is_lowercase);
    if is_inside_word && matches!(quote, '\'' | '’') {
        return None;
    }
    let is_triple = ["\"\"\"", "'''", "```"].iter().any(|triple| rest.starts_with(triple));
    let length = if is_triple { 3 } else { quote.len_utf8() };
    Some(&rest[..length])
}

/// Where in `inside` the `opening` quote is closed, and by how many bytes.
pub fn closing_quote(inside: &str, opening: &str) -> Option<(usize, usize)> {
    let closings: &[&str] = match opening {
        "“" | "”" => &["”", "“"],
        "‘" | "’" => &["’", "‘"],
        _ => &[opening],
    };
    for (at, _) in inside.char_indices() {
        if !closings.iter().any(|closing| inside[at..].starts_with(closing)) {
            continue;
        }
        let is_escaped = inside[..at].ends_with('\\');
        if !is_escaped && quote_at(inside, at).is_some() {
            return Some((at, closings[0].len()));
        }
    }
    None
}

/// The length of what belongs to a lone quote that `after` follows: `"(` in C++, or `"#;` in Rust.
pub fn raw_string_sign(after: &str) -> usize {
    let has_sign = ["(", "#;", "#)"].iter().any(|sign| after.starts_with(sign));
    usize::from(has_sign)
}

/// The lines of a string.
pub fn split_at_escapes(inside: &str) -> impl Iterator<Item = &str> {
    inside.split("\\n").map(|line| line.strip_suffix("\\r").unwrap_or(line))
}

/// The length of the tag, escape or end of a comment that `text` starts with, or 0.
pub fn boundary_length(text: &str) -> usize {
    const MARKS: [&str; 8] = ["\\n", "\\r", "/*", "*/", "<!--", "-->", "[code]", "[/code]"];
    if let Some(mark) = MARKS.into_iter().find(|mark| text.starts_with(mark)) {
        mark.len()
    } else if text == "\\" {
        1
    } else {
        tag_length(text).unwrap_or(0)
    }
}

fn tag_length(text: &str) -> Option<usize> {
    let name = text.strip_prefix('<')?.trim_start_matches('/');
    let end = text.bytes().take(LONGEST_TAG).position(|byte| byte == b'>')?;
    name.starts_with(|c: char| c.is_ascii_alphabetic()).then_some(end + 1)
}

/// The length of the list of single cells that `text` starts with: `['#', 'J']`, `{0, 1}` or a
/// `<tr>`.
pub fn cell_list_length(text: &str) -> Option<usize> {
    let mut cells = 0;
    let mut has_number = false;
    let length = walk_list(text, |cell| {
        cells += 1;
        has_number |= !text[..start_of(text, cell)].ends_with(QUOTES);
    })?;
    // `(1, 2)` is a position, and `(5, '#')` is what a call is given.
    let is_code = text.starts_with('(') && has_number;
    (cells > 1 && !is_code).then_some(length)
}

/// The cells of such a list. Each is a slice of one character, or an empty one.
pub fn list_cells(list: &str) -> Vec<&str> {
    let mut cells = Vec::new();
    walk_list(list, |cell| cells.push(cell));
    cells
}

fn walk_list<'a>(text: &'a str, mut visit: impl FnMut(&'a str)) -> Option<usize> {
    if text.starts_with("<tr") {
        return walk_table_row(text, visit);
    }
    let closing = match text.chars().next()? {
        '[' => ']',
        '{' => '}',
        '(' => ')',
        _ => return None,
    };
    let mut rest = text[1..].trim_start();
    while !rest.starts_with(closing) {
        let first = rest.chars().next()?;
        let cell = if first.is_ascii_digit() { &rest[..1] } else { quoted_cell(rest)? };
        visit(cell);
        rest = text[end_of(text, cell) + usize::from(!first.is_ascii_digit())..].trim_start();
        if !rest.starts_with(closing) {
            rest = rest.strip_prefix(',')?.trim_start();
        }
    }
    Some(start_of(text, rest) + 1)
}

fn quoted_cell(text: &str) -> Option<&str> {
    let quote = text.chars().next().filter(|c| ['"', '\''].contains(c))?;
    let inside = &text[1..];
    let (cell, after) = inside.split_at(inside.chars().next()?.len_utf8());
    after.starts_with(quote).then_some(cell)
}

fn walk_table_row<'a>(text: &'a str, mut visit: impl FnMut(&'a str)) -> Option<usize> {
    let mut rest = text[tag_length(text)?..].trim_start();
    while rest.starts_with("<td") {
        let inside = &rest[tag_length(rest)?..];
        let length = inside.chars().next().filter(|&c| c != '<').map_or(0, char::len_utf8);
        visit(&inside[..length]);
        rest = inside[length..].strip_prefix("</td>")?.trim_start();
    }
    Some(start_of(text, rest.strip_prefix("</tr>")?))
}

/// The lines of a caption without their comment marks, each with whether a blank line comes before
/// it.
pub fn caption_lines(text: &str) -> impl Iterator<Item = (bool, &str)> {
    let mut previous_end = 0;
    let lines = text.split(LINE_ENDS).map(without_comment_marks).filter(|line| !line.is_empty());
    lines.map(move |line| {
        let follows_blank = line_ends(&text[previous_end..start_of(text, line)]) > 1;
        previous_end = end_of(text, line);
        (follows_blank, line)
    })
}

/// In a caption nothing is a cell, so every comment mark goes.
fn without_comment_marks(line: &str) -> &str {
    let mut line = trimmed(split_line(line).0);
    loop {
        let length = match line.as_bytes() {
            [b'/', b'*', b'*', ..] => 3,
            [b'/', b'*', ..] | [b'*', b'/', ..] => 2,
            _ if starts_with_option(line) => 0,
            [b'-', b'-', ..] => line.len() - line.trim_start_matches('-').len(),
            [b'/' | b'>' | b';' | b'%' | b'|' | b'!' | b'`', ..] | [b'\'', b' ', ..] => 1,
            _ => 0,
        };
        if length == 0 {
            break;
        }
        line = trimmed(&line[length..]);
    }
    let rest = line.trim_start_matches(['#', '*']);
    if rest.is_empty() || rest.starts_with(is_space) { trimmed(rest) } else { line }
}
