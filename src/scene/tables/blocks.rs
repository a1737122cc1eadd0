//! Finding blocks of R lines of C values in whatever a program prints.

use crate::judge::{self, JUDGES};
use crate::maze::{Pos, Size};
use std::iter;
use std::ops::Range;

/// Words that languages and people print for a cell that is never reached.
const NEVER_WORDS: [&str; 12] = [
    "x",
    "inf",
    "infinity",
    "infty",
    "oo",
    "max",
    "none",
    "null",
    "nil",
    "nan",
    "undefined",
    "never",
];

/// A whole number from 0 up. `None` for a negative or huge one, and for a mark.
pub type Value = Option<u32>;

pub struct PrintedTable {
    /// The text before it or above it, in lower case.
    pub label: String,
    /// In reading order.
    pub values: Vec<Value>,
    /// The lines of the text that it stands on, with its label's.
    lines: Range<usize>,
}

struct Label {
    /// The line that it stands on.
    line: usize,
    /// In lower case.
    text: String,
}

/// Rows of the right width, with nothing between them.
#[derive(Default)]
struct Rows {
    label: Option<Label>,
    values: Vec<Value>,
    /// The lines of the text that each row is on.
    lines: Vec<Range<usize>>,
}

pub fn blocks(text: &str, size: Size) -> Vec<PrintedTable> {
    let mut blocks = Vec::new();
    let mut rows = Rows::default();
    for (numbers, line) in unwrapped_lines(text) {
        // A list of lists may be all on one line.
        for piece in line.split_inclusive([']', '}']) {
            let (label, values) = split_label(piece);
            // So may a flat array of every cell.
            let is_row = values.len() == size.cols || values.len() == size.cells();
            let is_empty = label.is_none() && values.is_empty();
            let is_punctuation = is_empty && !line.trim().is_empty();
            let continues_rows = label.is_none() && (is_row || is_punctuation);
            if !continues_rows {
                let mut finished = std::mem::take(&mut rows);
                if let Some(text) = label.map(|label| label.to_lowercase()) {
                    // What stands above a table may be the answer.
                    rows.label = (!is_answer(&text)).then_some(Label { line: numbers.start, text });
                } else if is_empty && finished.lines.is_empty() {
                    // A label holds across blank lines.
                    rows.label = finished.label.take();
                }
                blocks.extend(finished.into_blocks(size));
            }
            if is_row {
                rows.lines.extend(iter::repeat_n(numbers.clone(), values.len() / size.cols));
                rows.values.extend(values);
            }
        }
    }
    blocks.extend(rows.into_blocks(size));
    blocks
}

/// Each line with its number, except that a list which Node.js or `pprint` has wrapped is one line
/// with several.
fn unwrapped_lines(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    let mut rest = text;
    let mut number = 0;
    iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (line, below) = rest.split_at(unwrapped_length(rest));
        let first = number;
        number += line.lines().count();
        rest = below;
        Some((first..number, line))
    })
}

/// The length of the first line of `text`. If that leaves a list of values open, as `[0, 1,` does,
/// it runs on to the end of the line that closes the list.
fn unwrapped_length(text: &str) -> usize {
    let end_of_line =
        |from: usize| text[from..].find('\n').map_or(text.len(), |end| from + end + 1);
    let mut end = end_of_line(0);
    while is_list_open(&text[..end]) {
        let Some(next) = text[end..].find(['[', ']', ':', '=']) else { break };
        if !text[end + next..].starts_with(']') {
            break;
        }
        end = end_of_line(end + next);
    }
    end
}

/// Whether the last bracket in `text` is an opening one.
fn is_list_open(text: &str) -> bool {
    text.rfind(['[', ']']).is_some_and(|at| text[at..].starts_with('['))
}

/// The blocks that have one more line and column on every side, without those.
pub fn padded_blocks(text: &str, size: Size) -> impl Iterator<Item = PrintedTable> {
    let padded = Size::new(size.rows + 2, size.cols + 2);
    blocks(text, padded).into_iter().map(move |block| {
        let value_at = |pos: Pos| block.values[(pos.row + 1) * padded.cols + pos.col + 1];
        let values = size.positions().map(value_at).collect();
        PrintedTable { values, ..block }
    })
}

impl Rows {
    /// The label is a table's only if no other row touches that, since the table could then start on
    /// either line.
    fn into_blocks(self, size: Size) -> impl Iterator<Item = PrintedTable> {
        (0..self.lines.len() / size.rows).map(move |index| {
            let rows = &self.lines[index * size.rows..][..size.rows];
            let label = self.label.as_ref().filter(|_| index == 0);
            let is_alone = self.lines.len() == size.rows;
            PrintedTable {
                label: label
                    .filter(|_| is_alone)
                    .map(|label| label.text.clone())
                    .unwrap_or_default(),
                values: self.values[index * size.cells()..][..size.cells()].to_vec(),
                lines: label.map_or(rows[0].start, |label| label.line)..rows[size.rows - 1].end,
            }
        })
    }
}

/// The words that `piece` begins with, unless they only introduce a row, and the values that it
/// ends with.
fn split_label(piece: &str) -> (Option<String>, Vec<Value>) {
    let (before, after) = piece.rsplit_once([':', '=', '[']).unwrap_or(("", piece));
    let mut words: Vec<&str> = words_of(after).collect();
    let mut values = Vec::new();
    while let Some(value) = words.last().and_then(|word| value_of(word)) {
        words.pop();
        values.push(value);
    }
    values.reverse();
    let label: Vec<&str> = words_of(before).chain(words).filter(|word| is_name(word)).collect();
    ((!label.is_empty()).then(|| label.join(" ")), values)
}

/// Whether `word` can be part of a label.
fn is_name(word: &str) -> bool {
    // Node.js prints a row as `Int32Array(2) [ 0, 1 ]`.
    let is_type = word.ends_with("Array") && word.contains(char::is_numeric);
    let introduces_row = is_type || word.eq_ignore_ascii_case("row");
    value_of(word).is_none() && !introduces_row
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;|[](){}'\"".contains(c))
        .filter(|word| !matches!(*word, "" | "Some"))
}

/// `7` is `Some(Some(7))`, and `-1` or `inf` is `Some(None)`. `fire` and `0.5` are no values.
fn value_of(word: &str) -> Option<Value> {
    if let Ok(number) = word.parse::<f64>() {
        let is_in_range = (0.0..f64::from(u32::MAX)).contains(&number);
        if !is_in_range {
            return Some(None);
        }
        let is_whole = number.fract() == 0.0;
        return if is_whole { Some(Some(number as u32)) } else { None };
    }
    let is_mark = word.chars().count() <= 4 && !word.contains(char::is_alphanumeric);
    let is_never = NEVER_WORDS.iter().any(|never| word.eq_ignore_ascii_case(never));
    if is_mark || is_never { Some(None) } else { None }
}

/// `output` without its tables for mazes of these `sizes`, which leaves the answers.
pub fn without_tables(output: &str, sizes: impl IntoIterator<Item = Size>) -> String {
    let mut lines: Vec<Option<&str>> = output.lines().map(Some).collect();
    // A table of one column cannot be told from a list of answers.
    let mut sizes: Vec<Size> = sizes.into_iter().filter(|size| size.cols > 1).collect();
    sizes.sort_unstable_by_key(|size| (size.rows, size.cols));
    sizes.dedup();
    for block in sizes.into_iter().flat_map(|size| blocks(output, size)) {
        lines[block.lines].fill(None);
    }
    // A list of lists may open and close on lines of their own.
    let has_tables = lines.contains(&None);
    let mut answers = String::new();
    for line in lines.into_iter().flatten() {
        let is_bracket_of_table = has_tables && matches!(line.trim(), "[" | "]");
        if !is_bracket_of_table {
            answers.push_str(line);
            answers.push('\n');
        }
    }
    answers
}

fn is_answer(label: &str) -> bool {
    let label = label.to_uppercase();
    let is_no_way = JUDGES.iter().any(|judge| judge.answers.no_way() == label);
    is_no_way || label.starts_with("CASE") || judge::is_answer(&label)
}
