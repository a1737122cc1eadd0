//! Lines with numbers on them: a count, a size, or both.

use super::form::{MARGINS, indent_of};
use crate::judge::read::slices::{is_space, split_word, start_of, trimmed};
use crate::judge::read::tokens::{Dress, Kind, Line};

#[derive(Clone, Copy, Debug)]
pub struct Header<'a> {
    /// The comment mark before the numbers, such as `#`.
    pub margin: &'a str,
    /// The spaces between that and the numbers.
    pub indent: usize,
    /// The first `length` are those on the line. There may be more, as in a table of minutes.
    pub numbers: [&'a str; 4],
    pub length: usize,
    /// The rest of the line: a note, or rows.
    pub rest: &'a str,
    /// A label such as `input:` stands before the numbers.
    pub has_label: bool,
}

impl<'a> Header<'a> {
    /// `None` unless `line` starts with a number, or has one after a colon.
    pub fn of(line: Line<'a>) -> Option<Self> {
        if line.dress == Dress::List {
            return None;
        }
        let start = line.text.trim_start_matches(is_space);
        let is_negative = start
            .strip_prefix('-')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let unmarked =
            if is_negative || line.is_rest { start } else { start.trim_start_matches(MARGINS) };
        let margin = &start[..start.len() - unmarked.len()];
        let indent = indent_of(if margin.is_empty() { line.text } else { unmarked });
        let after_labels = unmarked
            .match_indices([':', '：'])
            .take(2)
            .map(|(at, colon)| &unmarked[at + colon.len()..]);
        let mut starts =
            [(unmarked, false)].into_iter().chain(after_labels.map(|rest| (rest, true)));
        starts.find_map(|(mut rest, has_label)| {
            let mut numbers = [""; 4];
            let mut length = 0;
            while length < numbers.len() && is_number(split_word(rest).0) {
                let (number, after) = split_word(rest);
                numbers[length] = number;
                rest = after;
                length += 1;
            }
            (length > 0).then_some(Self { margin, indent, numbers, length, rest, has_label })
        })
    }

    /// `line` as a number on its own.
    pub fn count(line: Line<'a>) -> Option<Self> {
        // Digits that the user has named as cells are a row.
        let is_drawn_row = line.kind == Kind::Drawn && trimmed(line.text).len() > 1;
        if is_drawn_row && !line.text.contains(MARGINS) {
            return None;
        }
        Self::of(line).filter(|header| header.length == 1 && header.stands_alone())
    }

    pub fn stands_alone(&self) -> bool {
        !self.has_label && trimmed(self.rest).is_empty()
    }

    /// Its last two numbers.
    pub fn size(&self) -> [&'a str; 2] {
        [self.numbers[self.length - 2], self.numbers[self.length - 1]]
    }

    /// The same as values. A negative one is 0, and a huge one is the largest.
    pub fn values(&self) -> [usize; 2] {
        self.size().map(|number| {
            number.parse().unwrap_or(if number.starts_with('-') { 0 } else { usize::MAX })
        })
    }

    pub fn offset(&self, text: &str) -> usize {
        start_of(text, self.size()[0])
    }
}

fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
