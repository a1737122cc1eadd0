//! What one line of an input is: numbers, a row of cells, or text.

use crate::judge::symbols::{FLOOR, Symbols, WALL};

/// Also the invisible characters that web pages and editors leave behind.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// Whether a word is complete when `rest` follows it.
pub fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(is_space)
}

/// Stays on the line.
fn skip_spaces(text: &str) -> &str {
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

/// The lines of a caption, each with whether a blank line comes before it.
pub fn caption_lines(text: &str) -> impl Iterator<Item = (bool, &str)> {
    let mut previous_end = 0;
    lines(text).filter_map(move |line| {
        let margin = Margin::of(line);
        let line = margin.strip(line).filter(|_| margin.spaced).unwrap_or(line);
        let start = offset(text, line);
        (!line.is_empty()).then(|| {
            let after_blank = line_ends(&text[previous_end..start]) > 1;
            previous_end = start + line.len();
            (after_blank, line)
        })
    })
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

/// A line that starts with numbers and holds nothing else but, perhaps, rows.
pub struct Numbers<'a> {
    pub margin: Margin<'a>,
    /// The last three at most, the latest first.
    pub last: [Option<&'a str>; 3],
    /// The input after the numbers.
    pub rest: &'a str,
    /// Rows follow on the same line.
    pub has_rows: bool,
}

impl<'a> Numbers<'a> {
    /// Reads the line at the start of `input`.
    pub fn parse(input: &'a str) -> Option<Self> {
        let margin = Margin::of(input);
        let (mut rest, mut last) = (&input[margin.marks.len()..], [None; 3]);
        loop {
            let word = match rest.as_bytes() {
                [] | [b'\n' | b'\r', ..] => return last[0].map(|_| Self { margin, last, rest, has_rows: false }),
                [b'0'..=b'9', ..] => rest,
                [b' ', b'0'..=b'9', ..] => &rest[1..],
                _ => skip_spaces(rest),
            };
            let sign = usize::from(word.starts_with(['-', '+']));
            let digits = word[sign..].bytes().take_while(u8::is_ascii_digit).count();
            let (number, after) = word.split_at(sign + digits);
            if digits > 0 && ends_word(after) {
                (last, rest) = ([Some(number), last[0], last[1]], after);
            } else if last[0].is_some() && ends_line(word) {
                return Some(Self { margin, last, rest, has_rows: false });
            } else {
                // Rows, or something glued to a number; but not a caption such as "3 doors".
                let has_rows = last[0].is_some() && (digits > 0 || starts_with_rows(word));
                return has_rows.then_some(Self { margin, last, rest, has_rows });
            }
        }
    }
}

impl<'a> Numbers<'a> {
    /// Reads a size with a label before it or a note after it, as in `input: 4 4 // sample`. Only the
    /// rows that follow tell it from text.
    pub fn among_text(input: &'a str) -> Option<Self> {
        let (line, below) = split_line(input);
        let starts_with_row = |line: &str| {
            is_row_line(line) || words(line).next().is_some_and(|word| word.len() > 1 && is_row_like(word))
        };
        let after_labels = line.match_indices([':', '：']).take(2).map(|(at, colon)| at + colon.len());
        std::iter::once(0).chain(after_labels).find_map(|at| {
            let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
            let last = words(&line[at..]).take_while(is_number).last()?;
            let end = offset(input, last) + last.len();
            let numbers = Self::parse(&input[at..end]).filter(|numbers| numbers.last[1].is_some())?;
            match !ends_line(&input[end..]) && starts_with_rows(&input[end..]) {
                true => Some(Self { rest: &input[end..], has_rows: true, ..numbers }),
                false => lines(below).next().is_some_and(starts_with_row).then_some(Self { rest: below, ..numbers }),
            }
        })
    }
}

/// Whether there is only filler from here to the end of the line.
fn ends_line(input: &str) -> bool {
    let ahead = skip_filler(input);
    ahead.is_empty() || input[..offset(input, ahead)].contains(['\n', '\r'])
}

/// Judges by the first two words alone, because one line may hold a whole input.
fn starts_with_rows(input: &str) -> bool {
    let on_this_line = |word: &&str| !input[..offset(input, word)].contains(['\n', '\r']);
    let is_data = |word: &str| is_row_like(word) || word.bytes().all(|byte| byte.is_ascii_digit());
    words(skip_filler(input)).take(2).take_while(on_this_line).all(is_data)
}

/// Whether `line` is a row, and not a size that shares its line with some.
pub fn is_row_line(line: &str) -> bool {
    Numbers::parse(line).is_none() && is_row_like(line)
}

/// The ASCII character that a full-width one imitates.
pub fn narrowed(c: char) -> Option<char> {
    ('\u{ff01}'..='\u{ff5e}').contains(&c).then(|| char::from((u32::from(c) - 0xfee0) as u8))
}

/// Whether `line` is cells of `symbols` and nothing else.
pub fn is_pure(line: &str, symbols: &Symbols) -> bool {
    words(line).all(|word| word.bytes().all(|byte| symbols.is_cell(byte)))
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
    // `a` and `m` are too common in prose to count.
    let is_symbol = |c: &char| {
        let byte = u8::try_from(narrowed(*c).unwrap_or(*c)).unwrap_or(0);
        !b"am".contains(&byte) && Symbols::all().any(|symbols| symbols.is_cell(byte))
    };
    let characters = words(line).flat_map(str::chars).filter(|c| !c.is_ascii_digit());
    let (symbols, all) = (characters.clone().filter(is_symbol).count(), characters.count());
    let edges = [WALL, FLOOR].map(char::from);
    match words(line).nth(1) {
        Some(_) => 2 * symbols > all,
        None => 2 * symbols >= all.max(1) || line.starts_with(edges) && line.ends_with(edges),
    }
}
