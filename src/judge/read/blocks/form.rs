//! How the rows of a block are cut into cells. All of its rows are cut in the same way.

use crate::judge::index::Form;
use crate::judge::read::slices::{is_space, start_of, trimmed, words};
use crate::judge::read::tokens::{Dress, Line, list_cells};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const SEPARATORS: [u8; 4] = [b'\t', b',', b';', b'|'];

/// The marks that are comments in some languages, and cells in some grids.
pub const MARGINS: [char; 7] = ['#', '*', '%', ';', '!', '|', '-'];

/// The form of `lines`, each of them from its first cell to its last, and their width. A size line
/// gives the `width` and the `indent`. No character of `cells` is a separator.
pub fn cut<'a>(
    lines: &[Line<'a>],
    width: Option<usize>,
    indent: Option<usize>,
    cells: &str,
) -> (Form, Vec<&'a str>, usize) {
    let texts = || lines.iter().map(|line| line.text);
    let is_separator =
        |&separator: &u8| !cells.as_bytes().contains(&separator) && is_sheet(texts(), separator);
    let (form, rows) = if lines[0].dress == Dress::List {
        (Form::List, texts().collect())
    } else if let Some(separator) = SEPARATORS.into_iter().find(is_separator) {
        (Form::Sheet(separator), sheet_rows(texts().collect(), separator, width))
    } else if is_words(texts()) {
        (Form::Word, texts().map(trimmed).collect())
    } else if is_spaced(texts(), width) && !has_blank_floor(texts(), cells) {
        (Form::Spaced, texts().map(trimmed).collect())
    } else {
        (Form::Picture, picture_rows(texts().collect(), indent))
    };
    let widths = rows.iter().map(|row| width_of(row, form));
    let width = width.unwrap_or_else(|| {
        if form == Form::Picture { widths.max().unwrap_or(0) } else { most_common(widths) }
    });
    (form, rows, width)
}

/// Each cell of `row`, as a slice of one character or an empty one.
pub fn cells(row: &str, form: Form) -> Vec<&str> {
    match form {
        Form::Word | Form::Picture => row.split_inclusive(|_| true).collect(),
        Form::Spaced => words(row).collect(),
        Form::Sheet(separator) => row.split(char::from(separator)).map(trimmed).collect(),
        Form::List => list_cells(row),
    }
}

pub fn width_of(row: &str, form: Form) -> usize {
    if matches!(form, Form::Word | Form::Picture) {
        row.chars().count()
    } else {
        cells(row, form).len()
    }
}

pub fn is_one_character(word: &str) -> bool {
    word.chars().nth(1).is_none()
}

/// Whether each is one word. If they differ in width, spaces in front of them are floor and no
/// indent.
fn is_words<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let has_inner_space = |line: &str| {
        if line.is_ascii() {
            memchr::memchr2(b' ', b'\t', trimmed(line).as_bytes()).is_some()
        } else {
            trimmed(line).contains(is_space)
        }
    };
    let is_even = |measure: fn(&str) -> usize| {
        lines.clone().map(measure).min() == lines.clone().map(measure).max()
    };
    if lines.clone().any(has_inner_space) {
        return false;
    }
    is_even(indent_of) || is_even(|line| trimmed(line).chars().count())
}

/// Whether each is single cells with spaces between them. Rows such as `# #` are a picture if
/// all have as many characters as a size line says.
fn is_spaced<'a>(mut lines: impl Iterator<Item = &'a str> + Clone, width: Option<usize>) -> bool {
    let is_as_wide = |line: &str| Some(trimmed(line).chars().count()) == width;
    !lines.clone().all(is_as_wide) && lines.all(|line| words(line).all(is_one_character))
}

/// Whether single cells stand at uneven distances with no other floor among them, as in `J  # #`.
fn has_blank_floor<'a>(lines: impl Iterator<Item = &'a str> + Clone, cells: &str) -> bool {
    let may_be_floor = |c: char| is_written_floor(c) || !cells.is_empty();
    let has_other_floor =
        !cells.contains(' ') && lines.clone().any(|line| line.contains(may_be_floor));
    let gaps = lines
        .flat_map(|line| trimmed(line).split(|c| !is_space(c)).map(str::len))
        .filter(|&gap| gap > 0);
    !has_other_floor && vary(gaps)
}

/// Whether any two of `values` differ.
fn vary(mut values: impl Iterator<Item = usize>) -> bool {
    let Some(first) = values.next() else { return false };
    values.any(|value| value != first)
}

fn is_written_floor(c: char) -> bool {
    c == '.' || c.is_ascii_digit()
}

fn is_sheet<'a>(mut lines: impl Iterator<Item = &'a str> + Clone, separator: u8) -> bool {
    let separator = char::from(separator);
    // Tabs at the ends may be an indent, unless they put cells in different columns.
    let first_columns = lines
        .clone()
        .filter_map(|line| line.split(separator).position(|field| !trimmed(field).is_empty()));
    let is_staggered = lines.clone().all(|line| line.contains(separator)) && vary(first_columns);
    let has_columns = is_staggered || lines.clone().any(|line| trimmed(line).contains(separator));
    has_columns && lines.all(|line| line.split(separator).map(trimmed).all(is_one_character))
}

/// An empty first or last column is floor, unless floor is written as dots or digits: then it is a
/// margin. The outer bars of `| # | J |` always are.
fn sheet_rows<'a>(mut rows: Vec<&'a str>, separator: u8, width: Option<usize>) -> Vec<&'a str> {
    if separator == b'|' {
        let inside = |row: &'a str| {
            let row = trimmed(row);
            let row = row.strip_prefix('|').unwrap_or(row);
            row.strip_suffix('|').unwrap_or(row)
        };
        return rows.into_iter().map(inside).collect();
    }
    let form = Form::Sheet(separator);
    let separator = char::from(separator);
    let has_empty_field = rows.iter().any(|row| {
        trimmed(row).trim_matches(separator).split(separator).any(|field| trimmed(field).is_empty())
    });
    let has_written_floor = rows.iter().any(|row| row.contains(is_written_floor));
    let is_too_wide = |rows: &[&str]| match width {
        Some(width) => width_of(rows[0], form) > width,
        None => has_written_floor && !has_empty_field,
    };
    let is_blank = |c: char| is_space(c) && c != separator;
    while is_too_wide(&rows)
        && let Some(shorter) =
            rows.iter().map(|row| row.trim_end_matches(is_blank).strip_suffix(separator)).collect()
    {
        rows = shorter;
    }
    while is_too_wide(&rows)
        && let Some(shorter) = rows
            .iter()
            .map(|row| row.trim_start_matches(is_blank).strip_prefix(separator))
            .collect()
    {
        rows = shorter;
    }
    rows
}

/// Without the `indent` of the size line, or else the one that all rows share.
fn picture_rows(rows: Vec<&str>, indent: Option<usize>) -> Vec<&str> {
    let shared = rows.iter().map(|row| indent_of(row)).min().unwrap_or(0);
    let indent = indent.map_or(shared, |indent| indent.min(shared));
    let from_indent = |row: &'_ str| row.char_indices().nth(indent).map_or(row.len(), |(at, _)| at);
    rows.into_iter().map(|row| row[from_indent(row)..].trim_end_matches(is_space)).collect()
}

pub fn indent_of(line: &str) -> usize {
    line.chars().take_while(|&c| is_space(c)).count()
}

/// Of two that are as common, the earlier.
fn most_common(widths: impl Iterator<Item = usize>) -> usize {
    struct Tally {
        count: usize,
        first_seen: usize,
    }
    let mut tallies: BTreeMap<usize, Tally> = BTreeMap::new();
    for (at, width) in widths.enumerate() {
        tallies.entry(width).or_insert(Tally { count: 0, first_seen: at }).count += 1;
    }
    let best =
        tallies.into_iter().max_by_key(|(_, tally)| (tally.count, Reverse(tally.first_seen)));
    best.map_or(0, |(width, _)| width)
}

/// The comment mark that starts every one of `lines`, where their shape leaves no doubt that it is
/// one.
///
/// `#` and `*` are one if a space and a single word follow, as in `# #J.`. The others are one if
/// they stand nowhere else.
pub fn shared_margin<'a>(
    lines: impl Iterator<Item = &'a str> + Clone,
    cells: &str,
) -> Option<&'a str> {
    let first = trimmed(lines.clone().next()?);
    let mark = first.chars().next().filter(|&mark| MARGINS.contains(&mark))?;
    let may_be_cell = "#*".contains(mark) || cells.contains(mark);
    // As in `;; #J.`.
    let is_doubled = !may_be_cell
        && first
            .split(is_space)
            .next()
            .is_some_and(|marks| marks.len() == 2 && marks.ends_with(mark));
    let margin = &first[..1 + usize::from(is_doubled)];
    let rests = lines.map(|line| trimmed(line).strip_prefix(margin));
    let is_before_word = |rest: &str| {
        let is_one_word = rest.starts_with(is_space) && words(rest).count() == 1;
        rest.is_empty() || is_one_word
    };
    let has_long_word = rests.clone().flatten().any(|rest| !is_one_character(trimmed(rest)));
    let is_evident = has_long_word && rests.clone().all(|rest| rest.is_some_and(is_before_word));
    let stands_apart =
        !may_be_cell && rests.clone().all(|rest| rest.is_some_and(|rest| !rest.contains(mark)));
    (is_evident || stands_apart).then_some(margin)
}

/// `line` without `margin`, if it starts with that.
pub fn strip_margin<'a>(line: &'a str, margin: &str) -> &'a str {
    match trimmed(line).strip_prefix(margin) {
        Some(rest) if !margin.is_empty() => &line[start_of(line, rest)..],
        _ => line,
    }
}
