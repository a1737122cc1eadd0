//! Mazes with no size line, and telling them from the text around them.

use super::error::Problem;
use super::line::{
    LINE_ENDS, Margin, count_terrain, is_pure, line_ends, lines, offset, row_width, split_line, symbols_of,
};
use super::numbers::{Numbers, is_row_line};
use crate::judge::symbols::{LABYRINTH, SLIKAR, Symbols};
use crate::maze::Size;

/// How many bytes from a doubtful line its maze may start. Looking further would take quadratic time.
const CAPTION_REACH: usize = 1024;

/// The last line of the text that `input` starts with, or `None` if it starts with a bare grid.
pub fn text_at<'a>(input: &'a str, symbols: Option<&'static Symbols>) -> Option<&'a str> {
    let rows = lines(input).take_while(|line| is_row_line(line));
    if let [Some(title), Some(row)] = [0, 1].map(|at| rows.clone().nth(at))
        && is_title_of(title, row)
    {
        return Some(title);
    }
    let has_joe = |row: &str| Symbols::all().any(|symbols| symbols.has_joe(row));
    // A caption, or a rule such as `#####`.
    let is_text = rows.clone().filter(|row| row.len() > 1).nth(1).is_none() && !rows.clone().any(has_joe)
        || rows.clone().nth(1).is_none() && rows.clone().all(|row| is_short_caption(row, &input[row.len()..], symbols));
    is_text.then(|| rows.last().unwrap_or(split_line(input).0))
}

/// Whether `title` is such as `WA`: letters that no judge draws with all of, and not as wide as the `row` below.
fn is_title_of(title: &str, row: &str) -> bool {
    let is_foreign = |letter: u8| Symbols::all().chain([&LABYRINTH, &SLIKAR]).all(|symbols| !symbols.is_cell(letter));
    title.bytes().all(|byte| byte.is_ascii_alphabetic())
        && title.bytes().any(is_foreign)
        && title.len() != row_width(row)
}

/// Whether `row` is such as `Joe.` or `A`, above a sized maze that it could not be a row of.
fn is_short_caption(row: &str, below: &str, symbols: Option<&'static Symbols>) -> bool {
    let below = &below[..below.floor_char_boundary(CAPTION_REACH)];
    let is_size = |line: &str| Numbers::parse(line).is_some_and(|numbers| numbers.has_size());
    !row.starts_with(|c: char| c == '#' || c.is_ascii_digit())
        && !Margin::of(row).spaced
        && (!row.contains('#') || count_terrain(row) < 2)
        && symbols.or_else(|| symbols_of(below)).is_some_and(|symbols| !is_pure(row, symbols))
        && lines(below).any(is_size)
}

/// The grids that `input` starts with. They are further apart than their rows.
pub fn grids(input: &str) -> impl Iterator<Item = &str> {
    let end_of = move |line: &str| offset(input, line) + line.len();
    let rows = lines(input).take_while(|line| is_row_line(line));
    let gaps = rows
        .clone()
        .zip(rows.clone().skip(1))
        .map(move |(row, next)| line_ends(&input[end_of(row)..offset(input, next)]));
    let row_gap = gaps.clone().min().unwrap_or(0);
    let mut start = None;
    rows.zip(gaps.chain([usize::MAX])).filter_map(move |(row, gap)| {
        start.get_or_insert(offset(input, row));
        start.take_if(|_| gap > row_gap).map(|start| &input[start..end_of(row)])
    })
}

/// With no size line to go by, a mark is dropped only if the rows cannot be read with it.
pub fn margin<'a>(block: &'a str, symbols: &Symbols, line_above: &'a str, before: &str) -> Result<Margin<'a>, Problem> {
    let on_every_row = |margin: Margin<'_>| !margin.is_empty() && lines(block).all(|row| margin.strip(row).is_some());
    let ambiguous = |margin: Margin<'_>| Err(Problem::AmbiguousMargin(margin.marks.to_owned()));
    // `# #J.#`: a row is one word or single cells, never both.
    if let Some(margin) = lines(block).take(2).find_map(Margin::evident_in)
        && on_every_row(margin)
    {
        return Ok(margin);
    }
    let own = Margin::of(block);
    let first_mark =
        Margin { marks: own.marks.get(..1).unwrap_or_default(), spaced: own.spaced && own.marks.len() == 1 };
    if first_mark.marks == "*" && on_every_row(first_mark) {
        // `*#J.#`: here a star is no cell.
        if !symbols.is_fire(b'*') {
            return Ok(first_mark);
        }
        // `* # @ .`: a comment, or a column of fire.
        if first_mark.spaced && lines(block).count() > 1 {
            return ambiguous(first_mark);
        }
    }
    // `# x 3` above `# # J .`, or `x 2 3` above `##J.`: a damaged size line that had a mark.
    let rows = lines(block).filter(|row| row.len() > 1).count();
    let unmarked = symbols.ordered(Size::new(rows, row_width(split_line(block).0) - 1));
    let above = &before[before.floor_char_boundary(before.len().saturating_sub(CAPTION_REACH))..];
    let above = above.rsplit(LINE_ENDS).skip(1).find(|line| !line.trim().is_empty()).unwrap_or_default();
    let above_gives_size = above.contains(&format!("{} {}", unmarked.rows, unmarked.cols));
    let suspect = if above_gives_size { first_mark } else { Margin::of(line_above) };
    if on_every_row(suspect) { ambiguous(suspect) } else { Ok(Margin::default()) }
}
