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
        // Nearly all of a large grid goes this way, in vector code.
        if !line.is_empty()
            && line.bytes().fold(true, |all, byte| all & ((byte == b'#') | (byte == b'.')))
        {
            return Some(Self::Drawn);
        }
        let mut visible = 0;
        let mut signs = 0;
        // Such as `---` or `];`.
        let mut is_rule = true;
        for c in line.chars() {
            let is_separator = SEPARATORS.contains(c) && !cells.contains(c);
            if !is_space(c) && !is_separator {
                visible += 1;
                signs += usize::from(is_sign(c, cells));
                is_rule = is_rule && may_be_in_rule(c, cells);
            }
        }
        let is_one_word = !line.contains(is_space);
        if is_rule {
            // `,,,` is a row of a sheet whose floor is empty.
            let has_only_separators = visible == 0 && is_one_word;
            return if has_only_separators && line.len() > 1 { Some(Self::Letters) } else { None };
        }
        let is_between_signs =
            line.starts_with(|c| is_sign(c, cells)) && line.ends_with(|c| is_sign(c, cells));
        if is_one_word && is_between_signs {
            return Some(Self::Drawn);
        }
        if has_word(line, cells) {
            return Some(Self::Text);
        }
        if line.chars().all(|c| c.is_ascii_digit() || is_space(c)) && signs < visible {
            return Some(Self::Number);
        }
        let is_drawn_in_signs = 2 * signs >= visible || is_framed(line, cells);
        let is_drawn_in_letters = visible >= 3 && is_one_letter(line);
        if is_drawn_in_signs || is_drawn_in_letters {
            Some(Self::Drawn)
        } else {
            Some(Self::Letters)
        }
    }
}

fn is_sign(c: char, cells: &str) -> bool {
    if cells.contains(c) {
        return true;
    }
    if c.is_alphanumeric() {
        return false;
    }
    !PUNCTUATION.contains(c) && !SEPARATORS.contains(c)
}

fn may_be_in_rule(c: char, cells: &str) -> bool {
    if c == '=' || cells.contains(c) {
        return false;
    }
    c == '-' || PUNCTUATION.contains(c)
}

/// Whether `line` starts and ends with the same sign, as `% P G %` does.
fn is_framed(line: &str, cells: &str) -> bool {
    let mut characters = line.chars();
    let Some(first) = characters.next() else { return false };
    is_sign(first, cells) && characters.next_back() == Some(first)
}

/// Letters are a word if they mix capitals with small ones, are not ASCII, or are of three kinds or
/// more that no alphabet has together. So `JFG` is no word, and `Fire`, `FAIL` and `BFS` are.
fn has_word(line: &str, cells: &str) -> bool {
    let mut runs = line.split(|c: char| !c.is_alphabetic() || cells.contains(c));
    runs.any(|letters| !letters.is_empty() && is_word(letters))
}

fn is_word(letters: &str) -> bool {
    if !letters.is_ascii() || letters == "NO" {
        return true;
    }
    if letters.contains(char::is_uppercase) && letters.contains(char::is_lowercase) {
        return true;
    }
    // A bit for each different letter.
    let kinds = letters.bytes().fold(0u64, |kinds, letter| kinds | 1 << (letter % 64));
    if kinds.count_ones() < 3 {
        return false;
    }
    let are_cells =
        ALPHABETS.iter().any(|symbols| letters.bytes().all(|letter| symbols.has(letter)));
    !are_cells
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
            for line in lines {
                assert_eq!(Kind::of(line, ""), kind, "{line}");
            }
        }
        assert_eq!(
            ["1101", "Wall", "3 4"].map(|line| Kind::of(line, "01Wal")),
            [Drawn, Drawn, Number].map(Some)
        );
    }
}
