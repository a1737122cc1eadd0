//! Finding blocks of R lines of C values in whatever a program prints.

use crate::maze::Size;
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

pub struct Block {
    /// The text before it or above it, in lower case.
    pub label: String,
    /// In reading order.
    pub values: Vec<Value>,
    /// More lines of its width touch it than one other table has. So it may start on another line,
    /// or be no table.
    pub is_doubtful: bool,
    /// The lines of the text that it stands on, with its label's.
    lines: Range<usize>,
}

/// Rows of the right width, with nothing between them.
#[derive(Default)]
struct Rows {
    label: Option<(usize, String)>,
    values: Vec<Value>,
    /// The lines of the text that each row is on.
    lines: Vec<Range<usize>>,
}

pub fn blocks(text: &str, size: Size) -> Vec<Block> {
    let (mut blocks, mut rows) = (Vec::new(), Rows::default());
    for (numbers, line) in unwrapped_lines(text) {
        // A list of lists may be all on one line.
        for piece in line.split_inclusive([']', '}']) {
            let (label, values) = split_label(piece);
            // So may a flat array of every cell.
            let is_row = values.len() == size.cols || values.len() == size.cells();
            let is_punctuation = label.is_none() && values.is_empty() && !line.trim().is_empty();
            if label.is_some() || !is_row && !is_punctuation {
                // A label holds across blank lines.
                let kept = rows.label.take_if(|_| rows.lines.is_empty() && values.is_empty());
                blocks.extend(std::mem::take(&mut rows).into_blocks(size));
                rows.label = label.map(|label| (numbers.start, label.to_lowercase())).or(kept);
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
    let (mut rest, mut number) = (text, 0);
    iter::from_fn(move || {
        let end_of_line =
            |from: usize| rest[from..].find('\n').map_or(rest.len(), |end| from + end + 1);
        let mut end = end_of_line(0);
        while rest[..end].trim_end_matches(|c| !"[]".contains(c)).ends_with('[')
            && let Some(next) = rest[end..].find(['[', ']', ':', '='])
            && rest[end + next..].starts_with(']')
        {
            end = end_of_line(end + next);
        }
        let (line, first) = (&rest[..end], number);
        (rest, number) = (&rest[end..], number + line.lines().count());
        (!line.is_empty()).then_some((first..number, line))
    })
}

/// The blocks that have one more line and column on every side, without those.
pub fn padded_blocks(text: &str, size: Size) -> impl Iterator<Item = Block> {
    blocks(text, Size::new(size.rows + 2, size.cols + 2)).into_iter().map(move |block| {
        let values = size
            .positions()
            .map(|pos| block.values[(pos.row + 1) * (size.cols + 2) + pos.col + 1])
            .collect();
        Block { values, ..block }
    })
}

impl Rows {
    fn into_blocks(self, size: Size) -> Vec<Block> {
        let (whole, spare) = (self.lines.len() / size.rows, self.lines.len() % size.rows);
        // The spare lines may be below the tables, above them, or one above each, as numbers of the
        // columns are.
        let skips = &[0, 1, spare][..1 + spare.min(2)];
        // An answer looks like a row of one value.
        let is_doubtful = spare > usize::from(size.cols == 1) || whole > 2;
        let block = |first: usize| {
            let label = self.label.as_ref().filter(|_| first == 0);
            Block {
                label: label.map(|(_, label)| label.clone()).unwrap_or_default(),
                is_doubtful,
                values: self.values[first * size.cols..][..size.cells()].to_vec(),
                lines: label.map_or(self.lines[first].start, |&(line, _)| line)
                    ..self.lines[first + size.rows - 1].end,
            }
        };
        skips
            .iter()
            .flat_map(|skip| (0..whole).map(move |index| skip + index * size.rows))
            .map(block)
            .collect()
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
    // Node.js prints a row as `Int32Array(2) [ 0, 1 ]`.
    let is_type = |word: &str| word.ends_with("Array") && word.contains(char::is_numeric);
    let is_name = |word: &&str| {
        value_of(word).is_none() && !word.eq_ignore_ascii_case("row") && !is_type(word)
    };
    let label: Vec<&str> = words_of(before).chain(words).filter(is_name).collect();
    // The `F` of `# . F` names nobody.
    let is_maze_row = words_of(piece).any(|word| matches!(word, "#" | "."))
        && label.iter().all(|word| word.len() == 1);
    ((!label.is_empty()).then(|| if is_maze_row { String::new() } else { label.join(" ") }), values)
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;|[](){}'\"".contains(c))
        .filter(|word| !matches!(*word, "" | "Some"))
}

fn value_of(word: &str) -> Option<Value> {
    if let Ok(number) = word.parse::<f64>() {
        let is_minute = (0.0..f64::from(u32::MAX)).contains(&number);
        return (!is_minute || number.fract() == 0.0).then_some(is_minute.then_some(number as u32));
    }
    let is_mark = word.chars().count() <= 4 && !word.contains(char::is_alphanumeric);
    (is_mark || NEVER_WORDS.iter().any(|never| word.eq_ignore_ascii_case(never))).then_some(None)
}

/// `output` without its tables for mazes of these `sizes`, which leaves the answers.
pub fn without_tables(output: &str, sizes: impl IntoIterator<Item = Size>) -> String {
    let mut lines: Vec<Option<&str>> = output.lines().map(Some).collect();
    // A table of one column cannot be told from a list of answers.
    let mut sizes: Vec<Size> = sizes.into_iter().filter(|size| size.cols > 1).collect();
    sizes.sort_unstable_by_key(|size| (size.rows, size.cols));
    sizes.dedup();
    for Block { label, lines: taken, .. } in sizes.into_iter().flat_map(|size| blocks(output, size))
    {
        // What stands above a table may be the answer, and no label.
        let is_answer = ["impossible", "kaktus", "yes", "no"].contains(&label.as_str())
            || label.starts_with("case")
            || !label.is_empty() && label.chars().all(|letter| "udlr".contains(letter));
        lines[taken.start + usize::from(is_answer)..taken.end].fill(None);
    }
    // A list of lists may open and close on lines of their own.
    let has_tables = lines.contains(&None);
    let is_bracket = |line: &&str| has_tables && matches!(line.trim(), "[" | "]");
    lines
        .into_iter()
        .flatten()
        .filter(|line| !is_bracket(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}
