//! Putting words and numbers in front of people.

use unicode_width::UnicodeWidthChar;

/// `text` with everything that a terminal would obey replaced by a visible stand-in.
///
/// ```
/// assert_eq!(firemaze::text::printable("a\x1b[2J\tb"), "a\\u{1b}[2J b");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let breaks_xml = matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
        let is_unsafe = c.is_control() || reorders || breaks_xml;
        if c == '\t' {
            shown.push(' ');
        } else if is_unsafe {
            shown.extend(c.escape_unicode());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// [`printable`] for each line of `text`.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// `text` with each absolute path cut down to its file name.
///
/// ```
/// # use firemaze::text::without_folders;
/// assert_eq!(without_folders("File \"/home/Jo Doe/a.py\", line 3"), "File \"a.py\", line 3");
/// assert_eq!(without_folders("at f (C:\\Users\\jo\\a.js:3) r / 2"), "at f (a.js:3) r / 2");
/// ```
pub fn without_folders(text: &str) -> String {
    let mut short = String::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let before = short.chars().next_back().unwrap_or(' ');
        let length = match folder_length(rest, before) {
            Some(length) => length,
            None => {
                short.push(first);
                first.len_utf8()
            }
        };
        rest = &rest[length..];
    }
    short
}

/// If `text` starts with an absolute path, how long its folders are. The character `before` it says
/// how it ends.
fn folder_length(text: &str, before: char) -> Option<usize> {
    let closing = match before {
        '"' | '\'' => before,
        '(' => ')',
        other if other.is_whitespace() => ':',
        _ => return None,
    };
    let has_drive = text.get(1..3) == Some(":\\");
    let start = if has_drive {
        3
    } else {
        let path = text.strip_prefix("file://").unwrap_or(text);
        let below_root = path.strip_prefix('/')?;
        text.len() - below_root.len()
    };
    let can_start_name = |c: char| c.is_alphanumeric() || matches!(c, '.' | '_');
    if !text[start..].starts_with(can_start_name) {
        return None;
    }
    let path = text[start..].split([closing, '\n']).next()?;
    Some(start + path.rfind(['/', '\\'])? + 1)
}

/// As much of `text` as fits in `columns`, ending in `...` if any was cut.
pub fn shorten(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let mut used = 0;
    let mut short = String::new();
    for c in text.chars() {
        used += c.width().unwrap_or(0);
        if used + 3 > columns {
            break;
        }
        short.push(c);
    }
    short.extend("...".chars().take(columns));
    short
}

/// `text` in lines of at most `columns`. A position such as `(1, 2)` is never split.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    const GLUE: &str = "\u{a0}";
    let mut glued = text.to_owned();
    for (comma, _) in text.rmatch_indices(", ") {
        if text[..comma].trim_end_matches(|c: char| c.is_ascii_digit()).ends_with('(') {
            glued.replace_range(comma + 1..comma + 2, GLUE);
        }
    }
    let options =
        textwrap::Options::new(columns.max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&glued, options).into_iter().map(|line| line.replace(GLUE, " ")).collect()
}

/// [`wrap`] for each line of `text`.
pub fn wrap_lines(text: &str, columns: usize) -> Vec<String> {
    text.lines().flat_map(|line| wrap(line, columns)).collect()
}

/// How many terminal columns `text` takes.
pub fn width(text: &str) -> usize {
    unicode_width::UnicodeWidthStr::width(text)
}

/// `1 cell`, `2 cells`.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    match number.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(names: &[String]) -> String {
    match names {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

/// `1,234,567`: for figures that people compare and scripts do not read.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// How many digits `number` has.
pub fn digits(number: usize) -> usize {
    number.checked_ilog10().map_or(1, |log| log as usize + 1)
}
