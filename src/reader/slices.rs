//! Small things to ask of a text and of its slices.

use std::ops::Range;

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// Also the invisible characters that web pages and editors leave behind.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub fn trimmed(text: &str) -> &str {
    text.trim_matches(is_space)
}

pub fn is_blank(text: &str) -> bool {
    text.chars().all(is_space)
}

/// How many spaces `line` starts with.
pub fn indent_of(line: &str) -> usize {
    line.chars().take_while(|&c| is_space(c)).count()
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// The first word of `text`, and what follows it.
pub fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_space);
    text.split_at(text.find(is_space).unwrap_or(text.len()))
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The first line of `text`, and the lines below it. Carriage returns before a line feed belong to
/// it.
pub fn split_line(text: &str) -> (&str, &str) {
    let length = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
    let (line, end) = text.split_at(length);
    let below =
        ["\n", "\r\n", "\r\r\n", "\r"].into_iter().find_map(|ending| end.strip_prefix(ending));
    (line, below.unwrap_or(end))
}

/// The lines of `text`, whatever ends them.
pub fn lines_of(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let (line, below) = split_line(text);
        text = below;
        Some(line)
    })
}

/// Where the line starts that has the offset `at`.
pub fn line_start(text: &str, at: usize) -> usize {
    memchr::memrchr2(b'\n', b'\r', &text.as_bytes()[..at]).map_or(0, |end| end + 1)
}

/// The number of the line that an editor shows the offset `at` on.
pub fn line_at(text: &str, at: usize) -> usize {
    lines_of(&text[..line_start(text, at)]).count() + 1
}

/// Where `part`, a slice of `text`, starts in it.
pub fn start_of(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Where `part`, a slice of `text`, ends in it.
pub fn end_of(text: &str, part: &str) -> usize {
    start_of(text, part) + part.len()
}

pub fn range_of(text: &str, part: &str) -> Range<usize> {
    start_of(text, part)..end_of(text, part)
}
