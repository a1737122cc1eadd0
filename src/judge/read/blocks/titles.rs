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
    let is_in_format_1 = || cells.is_empty() && has('J') && !has('G');
    if grid.len() < lines.len() && is_in_format_1() {
        [above, grid, below]
    } else {
        [&[], lines, &[]]
    }
}

/// Cuts lines that touch at each title between two grids: letters that are as wide as neither
/// neighbour.
fn split_between_grids<'a, 'b>(lines: &'b [Line<'a>]) -> Vec<&'b [Line<'a>]> {
    let width = |at: usize| trimmed(lines[at].text).chars().count();
    let is_title = |&at: &usize| {
        let Line { text, kind, dress, .. } = lines[at];
        let is_between_words =
            [at - 1, at + 1].into_iter().all(|beside| words(lines[beside].text).count() == 1);
        // Such as `A B` or `A,B`, or `A` in a picture.
        let may_be_cells = match width(at) {
            0 | 1 => !is_between_words || text.contains('\t'),
            _ => words(text).all(form::is_one_character) || text.contains([',', ';', '|']),
        };
        let differs = width(at) != width(at - 1) && width(at) != width(at + 1);
        kind == Kind::Letters && !dress.is_literal() && differs && !may_be_cells
    };
    let mut parts = Vec::new();
    let mut start = 0;
    for at in (1..lines.len().saturating_sub(1)).filter(is_title) {
        parts.extend([&lines[start..at], &lines[at..=at]]);
        start = at + 1;
    }
    parts.push(&lines[start..]);
    parts
}

/// Cuts lines that touch into a grid and the titles above and below it. A line that fits the grid
/// is a row.
fn split_off_titles<'a, 'b>(lines: &'b [Line<'a>], cells: &str) -> Vec<&'b [Line<'a>]> {
    let by_width = |lines: &'b [Line<'a>]| {
        lines.chunk_by(|a, b| trimmed(a.text).chars().count() == trimmed(b.text).chars().count())
    };
    let is_drawn = |line: &Line<'_>| line.kind == Kind::Drawn;
    let (Some(mut first), Some(mut last)) =
        (lines.iter().position(is_drawn), lines.iter().rposition(is_drawn))
    else {
        return by_width(lines).collect();
    };
    if first > 0 || last + 1 < lines.len() {
        let (form, _, width) = form::cut(&lines[first..=last], None, None, cells);
        let fits = |line: &Line<'a>| {
            let (own_form, rows, _) = form::cut(&[*line], Some(width), Some(0), cells);
            let own_width = form::width_of(trimmed(rows[0]), own_form);
            // `WA #1` is as wide as a row, but has two different letters together.
            let has_only_cells = words(line.text)
                .all(|word| !word.chars().all(char::is_alphabetic) || word.chars().count() == 1);
            match form {
                Form::Picture => own_width <= width && has_only_cells,
                Form::Sheet(separator) => {
                    own_form == form || line.text.contains(char::from(separator)) && own_width <= 1
                }
                _ => own_form == form && own_width == width,
            }
        };
        first -= lines[..first].iter().rev().take_while(|line| fits(line)).count();
        last += lines[last + 1..].iter().take_while(|line| fits(line)).count();
    }
    by_width(&lines[..first])
        .chain([&lines[first..=last]])
        .chain(by_width(&lines[last + 1..]))
        .collect()
}
