//! Short titles, such as `WA #1`, that touch a grid with no size line.

use super::form;
use crate::judge::index::Form;
use crate::judge::read::slices::{trimmed, words};
use crate::judge::read::tokens::{Dress, Kind, Line};

/// Cuts `lines`, which touch, into grids and titles.
pub fn split<'a, 'b>(lines: &'b [Line<'a>], cells: &str) -> Vec<&'b [Line<'a>]> {
    // In a sheet, a row may have a single letter, or none.
    if lines.iter().any(|line| line.kind == Kind::Letters)
        && let Form::Sheet(separator) = form::cut(lines, None, None, cells).0
        && lines.iter().all(|line| line.text.contains(char::from(separator)))
    {
        return vec![lines];
    }
    let parts =
        split_between_grids(lines).into_iter().flat_map(|part| split_off_old_titles(part, cells));
    parts.filter(|part| !part.is_empty()).flat_map(|part| split_off_titles(part, cells)).collect()
}

/// Format 1 had no `G` and no `X`, so its files may have these titles beside a grid that is just as
/// narrow. They must open as they did. The next step warns of each.
fn split_off_old_titles<'a, 'b>(lines: &'b [Line<'a>], cells: &str) -> [&'b [Line<'a>]; 3] {
    let is_title = |line: &Line<'_>| {
        line.dress == Dress::Plain && ["G", "GG", "XXX"].contains(&line.text.trim_matches(' '))
    };
    let (above, rest) = lines.split_at(usize::from(lines.first().is_some_and(is_title)));
    let (grid, below) = rest.split_at(rest.len() - usize::from(rest.last().is_some_and(is_title)));
    let has = |symbol: char| grid.iter().any(|line| line.text.contains(symbol));
    let has_titles = grid.len() < lines.len();
    let is_in_format_1 = || has('J') && !has('G');
    let may_be_old_file = has_titles && cells.is_empty();
    if may_be_old_file && is_in_format_1() { [above, grid, below] } else { [&[], lines, &[]] }
}

/// Cuts lines that touch at each title between two grids: letters that are as wide as neither
/// neighbour.
fn split_between_grids<'a, 'b>(lines: &'b [Line<'a>]) -> Vec<&'b [Line<'a>]> {
    let mut parts = Vec::new();
    let mut start = 0;
    for at in 1..lines.len().saturating_sub(1) {
        if !is_title_between(&lines[at - 1], &lines[at], &lines[at + 1]) {
            continue;
        }
        parts.extend([&lines[start..at], &lines[at..=at]]);
        start = at + 1;
    }
    parts.push(&lines[start..]);
    parts
}

fn is_title_between(above: &Line<'_>, line: &Line<'_>, below: &Line<'_>) -> bool {
    if line.kind != Kind::Letters || line.dress.is_literal() {
        return false;
    }
    let width = length(line);
    if width == length(above) || width == length(below) {
        return false;
    }
    // Such as `A B` or `A,B`, or `A` in a picture.
    let may_be_cells = if width <= 1 {
        let is_between_words = words(above.text).count() == 1 && words(below.text).count() == 1;
        !is_between_words || line.text.contains('\t')
    } else {
        words(line.text).all(form::is_one_character) || line.text.contains([',', ';', '|'])
    };
    !may_be_cells
}

/// How many characters `line` has, without the spaces at its ends.
fn length(line: &Line<'_>) -> usize {
    trimmed(line.text).chars().count()
}

/// Cuts lines that touch into a grid and the titles above and below it. A line that fits the grid
/// is a row.
fn split_off_titles<'a, 'b>(lines: &'b [Line<'a>], cells: &str) -> Vec<&'b [Line<'a>]> {
    let by_width = |lines: &'b [Line<'a>]| lines.chunk_by(|a, b| length(a) == length(b));
    let is_drawn = |line: &Line<'_>| line.kind == Kind::Drawn;
    let Some(mut first) = lines.iter().position(is_drawn) else {
        return by_width(lines).collect();
    };
    let mut last = lines.iter().rposition(is_drawn).unwrap_or(first);
    if first > 0 || last + 1 < lines.len() {
        let (form, _, width) = form::cut(&lines[first..=last], None, None, cells);
        let fits = |line: &&Line<'_>| fits_grid(line, form, width, cells);
        first -= lines[..first].iter().rev().take_while(fits).count();
        last += lines[last + 1..].iter().take_while(fits).count();
    }
    by_width(&lines[..first])
        .chain([&lines[first..=last]])
        .chain(by_width(&lines[last + 1..]))
        .collect()
}

/// Whether `line` could be a row of a grid that has this `form` and `width`.
fn fits_grid(line: &Line<'_>, form: Form, width: usize, cells: &str) -> bool {
    let (line_form, rows, _) = form::cut(&[*line], Some(width), Some(0), cells);
    let line_width = form::width_of(trimmed(rows[0]), line_form);
    match form {
        Form::Picture => {
            // `WA #1` is as wide as a row, but has two different letters together.
            let is_name =
                |word: &str| word.chars().all(char::is_alphabetic) && word.chars().count() != 1;
            line_width <= width && !words(line.text).any(is_name)
        }
        Form::Sheet(separator) => {
            let is_nearly_empty_row = line.text.contains(char::from(separator)) && line_width <= 1;
            line_form == form || is_nearly_empty_row
        }
        _ => line_form == form && line_width == width,
    }
}
