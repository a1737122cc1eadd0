//! Small things to ask of a text and of its slices.

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// Also the invisible characters that web pages and editors leave behind.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub fn trimmed(text: &str) -> &str {
    text.trim_matches(is_space)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// The first word of `text`, and what follows it.
pub fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_space);
    text.split_at(text.find(is_space).unwrap_or(text.len()))
}

/// The first line of `text` and what follows it, line end included.
pub fn split_line(text: &str) -> (&str, &str) {
    text.split_at(memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len()))
}

/// How many line ends `text` has. Carriage returns before a line feed belong to it.
pub fn line_ends(text: &str) -> usize {
    let ends_in = |piece: &str| piece.trim_end_matches(LINE_ENDS).matches('\r').count() + 1;
    let (whole, tail) = text.split_at(text.rfind('\n').map_or(0, |at| at + 1));
    whole.split_inclusive('\n').map(ends_in).sum::<usize>() + tail.matches('\r').count()
}

/// The number of the line that an editor shows the offset `at` on.
pub fn line_at(text: &str, at: usize) -> usize {
    line_ends(&text[..at]) + 1
}

/// The line above the one on which `text` ends, if there is one.
pub fn line_above(text: &str) -> Option<&str> {
    let above = &text[..text.rfind(LINE_ENDS)? + 1];
    let above = above
        .strip_suffix('\n')
        .map_or(&above[..above.len() - 1], |above| above.trim_end_matches('\r'));
    above.rsplit(LINE_ENDS).next()
}

/// The line below the one on which `text` starts, if there is one.
pub fn line_below(text: &str) -> Option<&str> {
    let rest = split_line(text).1;
    let below = rest.trim_start_matches('\r').strip_prefix('\n').or(rest.get(1..))?;
    Some(split_line(below).0)
}

/// Where `part`, a slice of `text`, starts in it.
pub fn start_of(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Where `part`, a slice of `text`, ends in it.
pub fn end_of(text: &str, part: &str) -> usize {
    start_of(text, part) + part.len()
}
