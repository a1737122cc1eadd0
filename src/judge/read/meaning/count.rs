//! Holding an input to its count line.

use crate::judge::read::slices::{line_at, start_of};
use crate::text::{count, shorten};

/// What to say if the count is wrong. `numbers` has for each maze the lone number before it, if
/// any.
///
/// The first is the count. A later one is another count, if the input is several inputs in a row,
/// or else the expected answer to the maze above it.
pub fn warning<'a>(text: &str, numbers: impl Iterator<Item = Option<&'a str>>) -> Option<String> {
    let numbers: Vec<Option<&str>> = numbers.collect();
    let first = numbers[0]?;
    let count_at = |case: usize| numbers[case]?.parse::<u32>().ok().filter(|&count| count > 0);
    let mut promised = 0;
    while promised < numbers.len()
        && let Some(more) = count_at(promised)
    {
        promised += more as usize;
    }
    if promised == numbers.len() {
        return None;
    }
    let line = line_at(text, start_of(text, first));
    let mazes = count(numbers.len(), "maze");
    Some(format!(
        "the count on line {line} says {}, but the input holds {mazes}; all are read",
        shorten(first, 24)
    ))
}
