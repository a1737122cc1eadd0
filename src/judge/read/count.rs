//! Holding an input to its count line.

use super::line::{Input, offset};
use crate::text::{count, shorten};

/// The lone numbers that stand directly before mazes.
///
/// The one before the first maze is the count. A later one is another count, if the input is several
/// inputs in a row, or else the expected answer to the maze above it.
#[derive(Default)]
pub struct Counts<'a> {
    first: Option<&'a str>,
    /// Read as several inputs: how many mazes there will be when the current one ends.
    promised: usize,
    /// That reading has failed.
    broken: bool,
}

impl<'a> Counts<'a> {
    /// Notes the number, if any, that stands before the maze at index `case`.
    pub fn note(&mut self, case: usize, number: Option<&'a str>) {
        if case == 0 {
            self.first = number;
        }
        if case == self.promised {
            match number.and_then(|number| number.parse::<u32>().ok()) {
                Some(more @ 1..) => self.promised += more as usize,
                _ => self.broken = true,
            }
        }
    }

    pub fn is_counted(&self) -> bool {
        self.first.is_some()
    }

    /// What to say if neither reading comes to `cases`.
    pub fn warning(&self, input: Input<'_>, cases: usize) -> Option<String> {
        let first = self.first?;
        let agrees = first.parse() == Ok(cases) || !self.broken && self.promised == cases;
        (!agrees).then(|| {
            let (line, said) = (input.line_at(offset(input.text, first)), shorten(first, 24));
            format!("the count on line {line} says {said}, but the input holds {}; all are read", count(cases, "maze"))
        })
    }
}
