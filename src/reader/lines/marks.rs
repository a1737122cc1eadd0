//! The marks that comments, strings, lists and markup put around a maze. Every language has the
//! same few.

use crate::reader::slices::{end_of, is_space, start_of};

pub const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// No tag that wraps a maze is longer. Looking further would take quadratic time.
const LONGEST_TAG: usize = 200;

/// Whether a quote, tag, list or escape may start somewhere in `line`.
pub fn may_have_mark(line: &str) -> bool {
    let is_mark = |byte: u8| {
        matches!(byte, b'"' | b'\'' | b'`' | b'<' | b'[' | b'{' | b'(' | b'\\' | b'/' | b'>' | 0xe2)
    };
    // With no early exit, this becomes vector code.
    line.bytes().fold(false, |any, byte| any | is_mark(byte))
}

/// `line` without the comment marks at its start that no alphabet has as cells: `//`, `>` and `--`.
pub fn without_margin(mut line: &str, is_cell: impl Fn(char) -> bool) -> &str {
    loop {
        let marks = line.trim_start_matches(is_space);
        line = match marks.as_bytes() {
            [first, ..] if is_cell(char::from(*first)) => return line,
            [b'/', b'/', ..] => marks.trim_start_matches('/'),
            [b'-', b'-'] | [b'-', b'-', b' ' | b'\t', ..] => &marks[2..],
            [b'>', ..] => &marks[1..],
            _ => return line,
        };
    }
}

/// Whether `code`, which follows a string, starts a comment.
pub fn starts_comment(code: &str) -> bool {
    code.starts_with('#') || code.starts_with("//")
}

/// Whether the `whole` of a line is a comment, given what is `left` of it without its margin.
pub fn is_line_comment(whole: &str, left: &str) -> bool {
    let code = left.trim_start_matches(is_space);
    whole[..whole.len() - left.len()].contains("//")
        || code.starts_with('#') && !code.starts_with("#define")
}

/// Whether `line` can be a comment, and is no row that has lost its first quote, as `#.#",` is.
pub fn has_paired_quotes(line: &str) -> bool {
    line.char_indices().filter(|&(at, _)| quote_at(line, at).is_some()).count() % 2 == 0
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

/// The length of the `)"` that ends a raw string in C++, if `text` starts with that, or else 0.
pub fn raw_string_end(text: &str) -> usize {
    if text.starts_with(")\"") { 2 } else { 0 }
}

/// The length of the tag, escape or end of a comment that `text` starts with, or 0.
pub fn boundary_length(text: &str) -> usize {
    const MARKS: [&str; 9] = ["\\n", "\\r", "/** ", "/*", "*/", "<!--", "-->", "[code]", "[/code]"];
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
        let after = &text[end_of(text, cell) + usize::from(!first.is_ascii_digit())..];
        // NumPy prints `[1. 0.]`.
        let after = after.strip_prefix('.').unwrap_or(after);
        rest = after.trim_start();
        match rest.strip_prefix(',') {
            Some(next) => rest = next.trim_start(),
            None if rest.len() < after.len() || rest.starts_with(closing) => {}
            None => return None,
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
