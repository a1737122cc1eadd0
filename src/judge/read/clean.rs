//! The quick way through an input that is exactly as its judge writes it.
//!
//! It decides nothing: at the first thing out of the ordinary, it leaves the text to the three
//! steps.

use super::error::MAX_CASES;
use crate::judge::formats::Judge;
use crate::judge::index::{Case, Form, Index, Layout};
use crate::judge::symbols::{ALPHABETS, FLOOR, Goals, JOE_AND_FIRE, Symbols, is};
use crate::maze::{MAX_CELLS, Size};
use std::sync::Arc;

pub fn index(text: &str) -> Option<Index> {
    let bytes = text.as_bytes();
    let first_line = &bytes[..memchr::memchr(b'\n', bytes)?];
    let line_end: &[u8] = if first_line.ends_with(b"\r") { b"\r\n" } else { b"\n" };
    let counted = !first_line.contains(&b' ');
    let mut cursor = Cursor { bytes, at: 0, line_end };
    let mut count = 1;
    if counted {
        count = cursor.number().filter(|count| (1..=MAX_CASES).contains(count))?;
        cursor.skip(line_end)?;
    }

    let symbols = ALPHABETS.iter().find(|symbols| { cursor }.case(symbols).is_some())?;
    let judge = Judge::writing(symbols, counted);
    if *symbols != JOE_AND_FIRE && (judge.symbols != symbols || judge.has_count() != counted) {
        return None;
    }
    let mut cases = Vec::with_capacity(count.min(bytes.len()));
    for _ in 0..count {
        cases.push(cursor.case(symbols)?);
        cursor.skip(line_end).or((cursor.at == bytes.len()).then_some(()))?;
    }
    let alphabets = [(0, Arc::new(symbols.into()))].into();
    bytes[cursor.at..].trim_ascii().is_empty().then(|| Index {
        cases,
        alphabets,
        counted,
        ..Index::default()
    })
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
    fn case(&mut self, symbols: &Symbols) -> Option<Case> {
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
        let joe = memchr::memchr2(symbols.joe, symbols.joe.to_ascii_lowercase(), rows)?;
        let is_tile = |byte| {
            is(byte, symbols.wall)
                | (byte == FLOOR)
                | is(byte, symbols.fire)
                | is(byte, symbols.goal)
        };
        // If all cells but one are tiles, there is no second Joe to look for.
        if !is_aligned || count(rows, is_tile) + 1 != size.cells() {
            return None;
        }
        if symbols.goals != Goals::Any
            && !symbols.goals.allow(count(rows, |byte| is(byte, symbols.goal)))
        {
            return None;
        }
        let layout = Layout::Even { first: (self.at + gap) as u32, stride: stride as u32 };
        self.at += rows.len();
        Some(Case {
            rows: size.rows as u32,
            cols: size.cols as u32,
            joe: joe as u32 - (joe as u32 / stride as u32 + 1) * gap as u32,
            span: start as u32..self.at as u32,
            layout,
            form: Form::Word,
            sized: true,
            is_in_code: false,
        })
    }
}

/// Sums in bytes, a chunk at a time, so that each vector instruction covers as many as it can.
fn count(bytes: &[u8], is_wanted: impl Fn(u8) -> bool) -> usize {
    let count_of = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(is_wanted(byte))).sum::<u8>();
    bytes.chunks(224).map(|chunk| usize::from(count_of(chunk))).sum()
}
