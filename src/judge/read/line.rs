//! What one line of an input is: a row of cells, or text.

use crate::judge::symbols::{FLOOR, Symbols, WALL};

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// The text that is being read.
#[derive(Clone, Copy, Default)]
pub struct Input<'a> {
    pub text: &'a str,
    /// The same before it was unwrapped, which moves line ends and nothing else.
    pub original: &'a str,
    /// The same before any letters were disguised.
    pub undisguised: &'a str,
}

impl<'a> Input<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, original: text, undisguised: text }
    }

    /// The number of the line that an editor shows the offset `at` on.
    pub fn line_at(self, at: usize) -> usize {
        line_ends(&self.original[..at]) + 1
    }
}

/// Also the invisible characters that web pages and editors leave behind.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// Whether `c` can stand between a row and the source code or markup around it.
pub fn is_mark(c: char) -> bool {
    "\"'`“”‘’()[]{}<>,;|&/\\".contains(c)
}

/// What stands between the marks, escapes such as `\n` and line ends of `text`. Each is a slice of it.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_mark(c) || LINE_ENDS.contains(&c)).filter_map(move |mut piece| {
        let (before, after) = (before(text, piece), after(text, piece));
        if before.ends_with('\\') && piece.starts_with(['n', 'r', 't'])
            || before.ends_with('/') && !before.ends_with("//") && piece.starts_with('*')
        {
            piece = &piece[1..];
        }
        let piece = piece.strip_suffix('*').filter(|_| after.starts_with('/')).unwrap_or(piece);
        // Dashes belong to a comment as in `<!--` and `-->`, or to a list as in `- #J.#`.
        let piece = if before.ends_with(['<', '{']) { piece.trim_start_matches(['!', '-']) } else { piece };
        let piece =
            if after.starts_with(['>', '}']) { piece.trim_end_matches('-') } else { piece }.trim_matches(is_space);
        Some(piece.strip_prefix("- ").filter(|item| !item.contains(is_space)).unwrap_or(piece))
            .filter(|piece| !piece.is_empty())
    })
}

/// Whether a word is complete when `rest` follows it.
pub fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(is_space)
}

/// Stays on the line.
pub fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|c| is_space(c) && c != '\n' && c != '\r')
}

/// The first line of `text` and what follows it, line end included.
pub fn split_line(text: &str) -> (&str, &str) {
    text.split_at(memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len()))
}

/// How many line ends `text` has. Carriage returns before a line feed belong to it.
pub fn line_ends(text: &str) -> usize {
    let ends_in = |piece: &str| piece.trim_end_matches(['\r', '\n']).matches('\r').count() + 1;
    let (whole, tail) = text.split_at(text.rfind('\n').map_or(0, |at| at + 1));
    whole.split_inclusive('\n').map(ends_in).sum::<usize>() + tail.matches('\r').count()
}

/// `text` from its first character that is not a space, a line end or a comment mark.
///
/// `#` and `*` are cells too, so [`Margin`] deals with them.
#[inline]
pub fn skip_filler(text: &str) -> &str {
    match text.as_bytes() {
        // All that a clean input has, between every two of its lines.
        [b'\n', b'0'..=b'9' | b'#' | b'.', ..] => &text[1..],
        _ => skip_any_filler(text),
    }
}

fn skip_any_filler(mut text: &str) -> &str {
    loop {
        text = text.trim_ascii_start();
        let skip = match text.as_bytes() {
            [b'/', b'*', b'*', ..] => 3,
            [b'/', b'/' | b'*', ..] | [b'*', b'/', ..] => 2,
            // An option in a caption.
            [b'-', b'-', b'a'..=b'z', b'a'..=b'z', ..] => 0,
            [b'-', b'-', ..] => text.len() - text.trim_start_matches('-').len(),
            [b'/' | b'>' | b';' | b'%' | b'|' | b'!' | b'`', ..] | [b'\'', b' ', ..] => 1,
            [b' '..=b'~', ..] => 0,
            _ => text.chars().next().filter(|&c| is_space(c)).map_or(0, char::len_utf8),
        };
        if skip == 0 {
            return text;
        }
        text = &text[skip..];
    }
}

/// The lines of `text` that say something, without their filler. Each is a slice of `text`.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let (line, rest) = split_line(skip_filler(text));
        text = rest;
        Some(line.trim_end_matches(is_space)).filter(|line| !line.is_empty())
    })
}

/// Where `part`, a slice of `text`, starts in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// What stands before `part`, a slice of `text`.
pub fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..offset(text, part)]
}

/// What stands after `part`, a slice of `text`.
pub fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[offset(text, part) + part.len()..]
}

pub fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The lines of a caption, each with whether a blank line comes before it.
pub fn caption_lines(text: &str) -> impl Iterator<Item = (bool, &str)> {
    let mut previous_end = 0;
    lines(text).filter_map(move |line| {
        let line = unmarked(line);
        let start = offset(text, line);
        (!line.is_empty()).then(|| {
            let after_blank = line_ends(&text[previous_end..start]) > 1;
            previous_end = start + line.len();
            (after_blank, line)
        })
    })
}

/// `line` without the `# ` or `* ` that it may start with.
pub fn unmarked(line: &str) -> &str {
    let margin = Margin::of(line);
    margin.strip(line).filter(|_| margin.spaced).unwrap_or(line)
}

/// A run of `#` or `*` at the start of a line, which may be a comment mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Margin<'a> {
    pub marks: &'a str,
    /// A space or the end of the line follows.
    pub spaced: bool,
}

impl<'a> Margin<'a> {
    pub fn of(line: &'a str) -> Self {
        let (marks, rest) = line.split_at(line.bytes().take_while(|byte| b"#*".contains(byte)).count());
        Self { marks, spaced: !marks.is_empty() && ends_word(rest) }
    }

    pub fn is_empty(self) -> bool {
        self.marks.is_empty()
    }

    /// `line` without this margin, if it starts with it.
    pub fn strip(self, line: &str) -> Option<&str> {
        let rest = line.strip_prefix(self.marks)?;
        (!self.spaced || ends_word(rest)).then(|| skip_spaces(rest))
    }

    /// The margin of a row that cannot fit with it: one mark, a space, then a longer word.
    pub fn evident_in(line: &'a str) -> Option<Self> {
        let [b'#' | b'*', next, ..] = line.as_bytes() else { return None };
        let margin = (!next.is_ascii_graphic() && !b"\r\n".contains(next)).then(|| Self::of(line))?;
        let second = words(split_line(line).0).nth(1)?;
        (margin.spaced && second.len() > 1).then_some(margin)
    }
}

/// The ASCII character that a full-width one imitates.
pub fn narrowed(c: char) -> Option<char> {
    ('\u{ff01}'..='\u{ff5e}').contains(&c).then(|| char::from((u32::from(c) - 0xfee0) as u8))
}

/// Whether `line` is cells of `symbols` and nothing else. Goals do not count: their letters may be a caption.
pub fn is_pure(line: &str, symbols: &Symbols) -> bool {
    words(line).all(|word| word.bytes().all(|byte| symbols.is_cell(byte) && !symbols.is_goal(byte)))
}

/// Whether `c` is a cell, other than a goal, in any of [`Symbols::all`].
pub fn is_any_cell(c: char) -> bool {
    Symbols::all().any(|symbols| symbols.is_cell_char(c) && !symbols.is_goal(c as u8))
}

/// Whether `c` is, or imitates, some judge's cell. `a` and `m` are too common in prose to count.
pub fn is_symbol(c: char) -> bool {
    let c = narrowed(c).unwrap_or(c);
    !matches!(c, 'a' | 'm') && is_any_cell(c)
}

/// How many walls and floors `text` has. Unlike the other cells, they are the same in [`Symbols::all`].
pub fn count_terrain(text: &str) -> usize {
    text.bytes().filter(|byte| [WALL, FLOOR].contains(byte)).count()
}

/// How many cells the first row on `line` has.
pub fn row_width(line: &str) -> usize {
    match words(line).next().map_or(0, |word| word.chars().count()) {
        1 => words(line).count(),
        cells => cells,
    }
}

/// Whether `line` is a row, sound or damaged: mostly cell symbols, or one word between walls.
pub fn is_row_like(line: &str) -> bool {
    if Symbols::all().any(|symbols| is_pure(line, symbols)) {
        return true;
    }
    // A Markdown heading.
    if Margin::of(line).spaced && words(line).nth(1).is_some() && !words(line).skip(1).any(is_row_like) {
        return false;
    }
    // A short caption, such as `WA #1` or `Fig. A`.
    let is_word = |word: &str| word.len() > 1 && word.contains(|c: char| c.is_ascii_alphanumeric() && !is_symbol(c));
    if words(line).nth(1).is_some() && count_terrain(line) < 2 && words(line).any(is_word) {
        return false;
    }
    let characters = words(line).flat_map(str::chars).filter(|c| !c.is_ascii_digit());
    let (symbols, all) = (characters.clone().filter(|&c| is_symbol(c)).count(), characters.count());
    let edges = [WALL, FLOOR].map(char::from);
    match words(line).nth(1) {
        Some(_) => 2 * symbols > all,
        None => 2 * symbols >= all.max(1) || line.starts_with(edges) && line.ends_with(edges),
    }
}

/// The symbols that the maze at the start of `rows` is drawn with: its Joe's, or else its fire's.
pub fn symbols_of(rows: &str) -> Option<&'static Symbols> {
    let bytes = rows.as_bytes();
    let is_prose = |&byte: &u8| byte.is_ascii_alphanumeric() && !is_any_cell(byte.into());
    let in_prose = |at: usize| bytes[at.saturating_sub(1)..].iter().take(3).any(is_prose);
    let (mut by_joe, mut before) = (None, bytes.len());
    for symbols in Symbols::all() {
        if let Some(at) = symbols.joes_in(&bytes[..before]).find(|&at| !in_prose(at)) {
            (by_joe, before) = (Some(symbols), at);
        }
    }
    by_joe.or_else(|| {
        let first_maze = words(rows).take_while(|word| !word.contains(|c: char| c.is_ascii_digit()));
        let mut cells = first_maze.filter(|word| word.len() > 1 && is_row_like(word)).flat_map(str::bytes);
        cells.find_map(|byte| Symbols::all().find(|symbols| symbols.is_fire(byte)))
    })
}
