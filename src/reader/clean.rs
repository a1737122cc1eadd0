//! The quick way through an input that is exactly as its judge writes it.
//!
//! It decides nothing: at the first thing out of the ordinary, it leaves the text to the rules.

use super::index::{Arrangement, Case, Index};
use super::problem::MAX_CASES;
use crate::judge::symbols::{self, JOE_AND_FIRE};
use crate::judge::{Judge, Symbols};
use crate::maze::{MAX_CELLS, Pos, Size};

pub fn index(text: &str) -> Option<Index> {
    let bytes = text.as_bytes();
    let first_line = &bytes[..memchr::memchr(b'\n', bytes)?];
    let line_end: &[u8] = if first_line.ends_with(b"\r") { b"\r\n" } else { b"\n" };
    let has_count = !first_line.contains(&b' ');
    let mut cursor = Cursor { bytes, at: 0, line_end };
    let mut count = 1;
    if has_count {
        count = cursor.number().filter(|count| (1..=MAX_CASES).contains(count))?;
        cursor.skip(line_end)?;
    }

    // The table of alphabets starts with those of the judges.
    let alphabet = (0..symbols::ALL.len()).find(|&alphabet| { cursor }.case(alphabet).is_some())?;
    let symbols = symbols::ALL[alphabet];
    if *symbols != JOE_AND_FIRE && Judge::writing(symbols, has_count).has_count() != has_count {
        return None;
    }
    let mut cases = Vec::with_capacity(count.min(bytes.len()));
    for _ in 0..count {
        cases.push(cursor.case(alphabet)?);
        cursor.skip(line_end).or((cursor.at == bytes.len()).then_some(()))?;
    }
    let is_all = bytes[cursor.at..].trim_ascii().is_empty();
    is_all.then(|| Index { cases, has_count, warnings: Vec::new() })
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    bytes: &'a [u8],
    at: usize,
    line_end: &'static [u8],
}

impl Cursor<'_> {
    fn skip(&mut self, expected: &[u8]) -> Option<()> {
        // Byte by byte, since a call to compare one or two costs more.
        let is_there =
            expected.iter().zip(self.at..).all(|(byte, at)| self.bytes.get(at) == Some(byte));
        is_there.then(|| self.at += expected.len())
    }

    /// Of up to eight digits, so that it cannot overflow.
    fn number(&mut self) -> Option<usize> {
        let digits = self.bytes[self.at..].iter().take(8).take_while(|byte| byte.is_ascii_digit());
        let (number, length) = digits.fold((0, 0), |(number, length), digit| {
            (number * 10 + usize::from(digit - b'0'), length + 1)
        });
        self.at += length;
        (length > 0).then_some(number)
    }

    /// A size line and its rows, without the last line end.
    fn case(&mut self, alphabet: usize) -> Option<Case> {
        let symbols: &Symbols = symbols::ALL[alphabet];
        let start = self.at;
        let first = self.number()?;
        self.skip(b" ")?;
        let size = symbols.ordered(Size::new(first, self.number()?));
        if !(1..=MAX_CELLS).contains(&size.cells()) {
            return None;
        }
        // Each row is taken with the line end before it.
        let gap = self.line_end.len();
        let stride = gap + size.cols;
        let rows = self.bytes.get(self.at..self.at + size.rows * stride)?;
        let is_aligned = (0..size.rows).all(|row| {
            rows[row * stride] == self.line_end[0] && rows[row * stride + gap - 1] == b'\n'
        });
        let [joe, wall, floor, fire, goal] =
            [symbols.joe, symbols.wall, symbols.floor, symbols.fire, symbols.goal].map(|c| c as u8);
        let joe = memchr::memchr(joe, rows)? as u32;
        // Written with `|`, which has no branches, so that the loop over the rows is vector code.
        let is_tile = |byte| (byte == wall) | (byte == floor) | (byte == fire) | (byte == goal);
        // If all cells but one are tiles, there is no second Joe to look for.
        if !is_aligned || count(rows, is_tile) + 1 != size.cells() {
            return None;
        }
        if symbols.needs_goal && !rows.contains(&goal) {
            return None;
        }
        self.at += rows.len();
        let joe = Pos::new((joe / stride as u32) as usize, (joe % stride as u32) as usize - gap);
        let layout = Arrangement::Exact { alphabet: alphabet as u8, line_end: gap as u8 };
        Some(Case::new(size, joe, start..self.at, layout))
    }
}

/// Sums in bytes, a chunk at a time, so that each vector instruction covers as many as it can.
fn count(bytes: &[u8], is_wanted: impl Fn(u8) -> bool) -> usize {
    let count_of = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(is_wanted(byte))).sum::<u8>();
    bytes.chunks(224).map(|chunk| usize::from(count_of(chunk))).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{MazeKind, seeded};
    use crate::judge::JUDGES;
    use crate::reader::{ReadOptions, document};

    #[test]
    fn the_quick_way_gives_what_the_rules_give() {
        let mut random = seeded(1);
        for (judge, side) in JUDGES.iter().flat_map(|judge| (2..12).map(move |side| (judge, side)))
        {
            let kind = MazeKind::named("random");
            let size = Size::new(side, 13 - side);
            let fires = Some(judge.has_fire().into());
            let mut make = |_| {
                if judge.has_goal {
                    kind.make_with_goal(size, fires, &mut random).unwrap()
                } else {
                    kind.make(size, fires, &mut random)
                }
            };
            let clean = judge.input(&Vec::from_iter((0..judge.most_cases.min(3)).map(&mut make)));
            for text in [clean.replace('\n', "\r\n"), clean.trim_end().to_owned(), clean] {
                let facts = |index: Index| {
                    let of =
                        |case: &Case| (case.span(), case.grid().into_owned(), case.maze(&text));
                    (Vec::from_iter(index.cases.iter().map(of)), index.has_count, index.warnings)
                };
                let by_rules = document::index(&text, &ReadOptions::default()).unwrap();
                assert_eq!(facts(index(&text).unwrap()), facts(by_rules), "{text}");
            }
        }
    }
}
