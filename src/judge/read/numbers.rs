//! Lines that start with numbers: a count, a size, or text.

use super::line::{
    LINE_ENDS, Margin, after, before, ends_word, is_number, is_row_like, lines, offset, row_width, skip_filler,
    skip_spaces, split_line, words,
};

/// A line that starts with numbers and holds nothing else but, perhaps, rows.
pub struct Numbers<'a> {
    pub margin: Margin<'a>,
    /// The last four at most, the latest first.
    pub last: [Option<&'a str>; 4],
    /// The input after the numbers.
    pub rest: &'a str,
    /// Rows follow on the same line.
    pub has_rows: bool,
}

impl<'a> Numbers<'a> {
    /// Reads the line at the start of `input`.
    pub fn parse(input: &'a str) -> Option<Self> {
        let margin = Margin::of(input);
        let (mut rest, mut last) = (&input[margin.marks.len()..], [None; 4]);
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
                (last, rest) = ([Some(number), last[0], last[1], last[2]], after);
            } else if last[0].is_some() && ends_line(word) {
                return Some(Self { margin, last, rest, has_rows: false });
            } else {
                // Rows, or something glued to a number; but not a caption such as "3 doors".
                let has_rows = last[0].is_some() && (digits > 0 || starts_with_rows(word));
                return has_rows.then_some(Self { margin, last, rest, has_rows });
            }
        }
    }

    pub fn has_size(&self) -> bool {
        self.last[1].is_some()
    }

    /// Whether these are a line of somebody's table, or the end mark `0 0`, and no size.
    pub fn is_text(&self, follows_maze: bool) -> bool {
        let next_line = || lines(self.rest).next();
        let row = || next_line().filter(|line| is_row_line(line)).map(|row| self.margin.strip(row).unwrap_or(row));
        match self.last {
            _ if self.has_rows => false,
            [Some("0"), Some("0"), None, _] => follows_maze && row().is_none(),
            [.., None, _] => false,
            [.., None] => row().is_none() && next_line().and_then(Numbers::parse).is_none_or(|next| !next.has_rows),
            [a, b, ..] => row().is_none_or(|row| ![a, b].contains(&Some(&row_width(row).to_string()))),
        }
    }

    /// Reads a size with a label before it or a note after it, as in `input: 4 4 // sample`. Only the
    /// rows that follow tell it from text.
    pub fn among_text(input: &'a str) -> Option<Self> {
        let (line, below) = split_line(input);
        let starts_with_row = |line: &str| {
            is_row_line(line) || words(line).next().is_some_and(|word| word.len() > 1 && is_row_like(word))
        };
        let after_labels = line.match_indices([':', '：']).take(2).map(|(at, colon)| at + colon.len());
        std::iter::once(0).chain(after_labels).find_map(|at| {
            let rest = after(input, words(&line[at..]).take_while(|word| is_number(word)).last()?);
            let numbers = Self::parse(&input[at..offset(input, rest)]).filter(Self::has_size)?;
            match !ends_line(rest) && starts_with_rows(rest) {
                true => Some(Self { rest, has_rows: true, ..numbers }),
                false => lines(below).next().is_some_and(starts_with_row).then_some(Self { rest: below, ..numbers }),
            }
        })
    }
}

/// Whether there is only filler from here to the end of the line.
fn ends_line(input: &str) -> bool {
    let ahead = skip_filler(input);
    ahead.is_empty() || before(input, ahead).contains(LINE_ENDS)
}

/// Judges by the first two words alone, because one line may hold a whole input.
fn starts_with_rows(input: &str) -> bool {
    let on_this_line = |word: &&str| !before(input, word).contains(LINE_ENDS);
    words(skip_filler(input)).take(2).take_while(on_this_line).all(|word| is_row_like(word) || is_number(word))
}

/// Whether `line` is a row, and not a size that shares its line with some.
pub fn is_row_line(line: &str) -> bool {
    Numbers::parse(line).is_none() && is_row_like(line)
}
