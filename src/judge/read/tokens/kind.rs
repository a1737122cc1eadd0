//! What a line looks like, from its characters alone.

use crate::judge::read::slices::{is_space, trimmed, words};
use crate::judge::symbols::ALPHABETS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// At least half of it is signs, as in `#J.`, or it has one at each end, or it is one letter
    /// over and over, as in `XXXX`.
    Drawn,
    /// It has no word, and few signs: `JF`, `WA #1`. It is a row only where it fits a block.
    Letters,
    /// Only digits and spaces.
    Number,
    /// It has a word.
    Text,
    /// It starts with `--` and a name.
    Options,
}

/// These belong to prose and code. Any other character that is no letter or digit is a sign.
const PUNCTUATION: &str = "()[]{}<>\"'`:?!/\\=&$“”‘’";
/// These stand between the cells of a sheet.
const SEPARATORS: &str = ",;|";

impl Kind {
    /// `None` for a line that can hold no row, such as a blank one, `];` or `---`. The user has
    /// named `cells`.
    pub fn of(line: &str, cells: &str) -> Option<Self> {
        let line = trimmed(line);
        let is_sign = |c: char| {
            cells.contains(c)
                || !(c.is_alphanumeric() || PUNCTUATION.contains(c) || SEPARATORS.contains(c))
        };
        let visible = || {
            line.chars().filter(|&c| !is_space(c) && (cells.contains(c) || !SEPARATORS.contains(c)))
        };
        // Nearly all of a large grid goes this way, in vector code.
        if !line.is_empty()
            && line.bytes().fold(true, |all, byte| all & ((byte == b'#') | (byte == b'.')))
        {
            return Some(Self::Drawn);
        }
        let (signs, all) =
            visible().fold((0, 0), |(signs, all), c| (signs + usize::from(is_sign(c)), all + 1));
        let is_rule = visible()
            .all(|c| !cells.contains(c) && (c == '-' || PUNCTUATION.contains(c) && c != '='));
        let is_empty_row = all == 0 && line.len() > 1 && !line.contains(is_space);
        let is_between_signs =
            !line.contains(is_space) && line.starts_with(is_sign) && line.ends_with(is_sign);
        let is_framed = line
            .chars()
            .next()
            .is_some_and(|first| is_sign(first) && line[first.len_utf8()..].ends_with(first));
        Some(if is_rule {
            return is_empty_row.then_some(Self::Letters);
        } else if is_between_signs {
            Self::Drawn
        } else if has_word(line, cells) {
            Self::Text
        } else if line.chars().all(|c| c.is_ascii_digit() || is_space(c)) && signs < all {
            Self::Number
        } else if 2 * signs >= all || is_framed || all >= 3 && is_one_letter(line) {
            Self::Drawn
        } else {
            Self::Letters
        })
    }
}

/// Letters are a word if they mix capitals with small ones, are not ASCII, or are of three kinds or
/// more that no alphabet has together. So `JFG` is no word, and `Fire`, `FAIL` and `BFS` are.
fn has_word(line: &str, cells: &str) -> bool {
    let is_word = |letters: &str| {
        let kinds = letters.bytes().fold(0u64, |kinds, letter| kinds | 1 << (letter % 64));
        let are_cells =
            || ALPHABETS.iter().any(|symbols| letters.bytes().all(|letter| symbols.has(letter)));
        let mixes_cases =
            letters.contains(char::is_uppercase) && letters.contains(char::is_lowercase);
        !letters.is_ascii()
            || mixes_cases
            || kinds.count_ones() >= 3 && !are_cells()
            || letters == "NO"
    };
    line.split(|c: char| !c.is_alphabetic() || cells.contains(c))
        .any(|letters| !letters.is_empty() && is_word(letters))
}

fn is_one_letter(line: &str) -> bool {
    let mut letters = words(line).flat_map(str::chars);
    letters
        .next()
        .is_some_and(|first| first.is_alphabetic() && letters.all(|letter| letter == first))
}

#[cfg(test)]
mod tests {
    use super::Kind::{self, *};

    #[test]
    fn lines_are_told_apart() {
        for (kind, lines) in [
            (Some(Drawn), &["#J.", "%P % %", "……", "GGGGG", "#,J,,#", "#xY#"][..]),
            (Some(Letters), &["JF", "WA #1", "SXXD", ",,,"]),
            (Some(Number), &["3", "4 5", "1101"]),
            (Some(Text), &["Fire", "FAIL", "BFS", "Fig. A", "see#####Me", "답", "NO"]),
            (None, &["", " \t", "];", "---", "```", "|--|--|"]),
        ] {
            lines.iter().for_each(|line| assert_eq!(Kind::of(line, ""), kind, "{line}"));
        }
        assert_eq!(
            ["1101", "Wall", "3 4"].map(|line| Kind::of(line, "01Wal")),
            [Drawn, Drawn, Number].map(Some)
        );
    }
}
