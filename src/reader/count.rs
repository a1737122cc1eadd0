//! Holding an input to its count line.

use super::index::Warning;
use super::slices::start_of;
use crate::text::{count, shorten};

/// What to say if the count is wrong. `numbers` has for each maze the lone number before it, if
/// any.
///
/// The first is the count. A later one is another count, if the input is several inputs in a row,
/// or else the expected answer to the maze above it.
pub fn warning(text: &str, numbers: &[Option<&str>]) -> Option<Warning> {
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
    let (said, mazes) = (shorten(first, 24), count(numbers.len(), "maze"));
    let words = format!("the count says {said}, but the input holds {mazes}; all are read");
    Some(Warning { places: vec![start_of(text, first)], words })
}
