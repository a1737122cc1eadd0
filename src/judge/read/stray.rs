//! Rows among the text that the reader passed over. Leaving one out would change a maze unnoticed.

use super::error::{Fault, Problem};
use super::line::{
    Input, LINE_ENDS, Margin, count_terrain, is_any_cell, is_pure, is_row_like, is_space, is_symbol, line_ends, offset,
    pieces, row_width, skip_filler, unmarked, words,
};
use crate::judge::index::Case;
use crate::judge::symbols::{JOE_AND_FIRE, Symbols};
use std::collections::BTreeSet;

/// The offset of the first text that may be a row, or an error if a bare grid seems to go on into it.
pub fn stray_row(text: &str, cases: &[Case], symbols: &'static Symbols) -> Result<Option<usize>, (usize, Fault)> {
    let mut stray = None;
    for (at, case) in cases.iter().enumerate() {
        let above = at.checked_sub(1).map_or(0, |before| cases[before].span().end)..case.span().start;
        let below = case.span().end..cases.get(at + 1).map_or(text.len(), |next| next.span().start);
        // All that a clean input has between its mazes. Slicing the text would fetch it from memory again.
        if case.sized && above.len() <= 2 && below.len() <= 2 {
            continue;
        }
        let around = [&text[above], &text[below]];
        if !case.sized {
            stray = stray.or(row_beside(text, case, around, symbols).map_err(|fault| (at, fault))?);
        }
        let row_in = |text| joes_row(text).or(pieces(text).find(|piece| fits(piece, case, symbols)));
        stray = stray.or_else(|| around.into_iter().find_map(row_in));
    }
    Ok(stray.map(|row| offset(text, row)))
}

/// What to say of a row among the text at the offset `at`.
pub fn warning(input: Input<'_>, at: usize) -> String {
    format!("line {} is read as text, but seems to hold a row of a maze", input.line_at(at))
}

/// A line next to the bare grid `case` that may hide one of its rows. A row in other symbols is an error.
fn row_beside<'a>(
    text: &str,
    case: &Case,
    [above, below]: [&'a str; 2],
    symbols: &'static Symbols,
) -> Result<Option<&'a str>, Fault> {
    let (span, cols) = (case.span(), case.cols as usize);
    let beside = [next_lines(above.rsplit(LINE_ENDS)), next_lines(below.split(LINE_ENDS))].concat();
    for line in &beside {
        let start = offset(text, line);
        let between = if start < span.start { start..span.start } else { span.end..start };
        if let Some((row, found)) = foreign_row(line, cols).filter(|(row, _)| !may_be_title(row))
            && line_ends(&text[between.clone()]) <= 1
        {
            return Err((Problem::ForeignRow { found, symbols }, offset(text, row)));
        } else if is_computed_row(line) && line_ends(&text[between]) <= 1 {
            return Err((Problem::RowAmongText, start));
        }
    }
    // `m` counts as a cell only beside a maze in lower case.
    let is_lower_case = !text[span].contains(char::from(symbols.joe)) && symbols.is_fire(b'm');
    let like_maze = |line: &str| if is_lower_case { line.replace('m', "M") } else { line.to_owned() };
    Ok(beside.into_iter().find(|line| hides_row(&like_maze(line), cols)))
}

/// Whether `line` has code such as `"#" * 5`. It is not run, so the row that it makes would be lost.
fn is_computed_row(line: &str) -> bool {
    let code = line.replace(' ', "").replace('\'', "\"");
    let repeats = |cell: char| [format!("\"{cell}\"*"), format!("*\"{cell}\""), format!("\"{cell}\".repeat(")];
    ['#', '.'].into_iter().flat_map(repeats).any(|pattern| code.contains(&pattern))
}

/// Whether `row` is such as `XXX` or `GGGG`, which people write as titles too. It gets only a warning.
fn may_be_title(row: &str) -> bool {
    let letters = || words(unmarked(row)).flat_map(str::bytes);
    letters().count() <= 3 && letters().all(|byte| byte.is_ascii_alphabetic())
        || letters().all(|byte| JOE_AND_FIRE.is_goal(byte))
}

/// Whether `piece` could be one more row of `case`.
fn fits(piece: &str, case: &Case, symbols: &Symbols) -> bool {
    let piece = skip_filler(piece);
    let piece = Margin::evident_in(piece).and_then(|margin| margin.strip(piece)).unwrap_or(piece);
    let has_walls = piece.contains('#') && count_terrain(piece) > 1 && words(piece).all(is_row_like);
    // Beside a size line, `...` and `F` are captions.
    let is_bare_row = !case.sized && is_pure(piece, symbols) && piece.chars().any(|c| !c.is_lowercase());
    row_width(piece) == case.cols as usize && (has_walls || is_bare_row)
}

/// The rest of a maze's own line, and the next line that is more than a comment mark.
fn next_lines<'a>(mut lines: impl Iterator<Item = &'a str>) -> [&'a str; 2] {
    let own = lines.next().unwrap_or_default();
    [own, lines.find(|line| skip_filler(line).trim_end().len() > 1).unwrap_or(own)]
}

/// The first line of `text` with something like `#J.` in it.
pub fn joes_row(text: &str) -> Option<&str> {
    let is_joes = |run: &str| {
        run.len() > 2
            && (run.contains('#') || run.contains("..") && run.starts_with('.') && !run.ends_with(char::is_lowercase))
            && Symbols::all().any(|symbols| symbols.has_joe(run))
    };
    text.split(LINE_ENDS).find(|line| {
        let joined = line.replace(", ", "").replace(['"', '\'', ','], "");
        joined.split(|c| !is_any_cell(c)).any(is_joes)
    })
}

/// Whether `text` may hold a row of `cols` cells: with text glued to it, or in other symbols.
pub fn hides_row(text: &str, cols: usize) -> bool {
    let heading = Margin::of(text);
    let text = heading.strip(text).filter(|_| heading.spaced && heading.marks.len() > cols + 1).unwrap_or(text);
    let joined = text.replace(|c| is_space(c) || "\"',|".contains(c), "");
    let is_glued =
        joined.split(|c| !is_symbol(c)).any(|run| run.len() >= cols && run.contains(|c: char| !c.is_lowercase()));
    let is_drawn = |piece: &str| {
        let (all, kinds) = foreign_characters(piece, cols);
        (1..all.min(4)).contains(&kinds) && !piece.contains(char::is_lowercase) && !piece.starts_with("--")
    };
    is_glued || pieces(text).any(is_drawn) || foreign_row(text, cols).is_some()
}

/// A piece of `line` such as `XXXXX`, and its first character that is no cell. A word has more kinds of letter.
fn foreign_row(line: &str, cols: usize) -> Option<(&str, char)> {
    pieces(line).find_map(|piece| {
        let (all, kinds) = foreign_characters(piece, cols);
        let found = piece.chars().find(|&c| !is_symbol(c) && !is_space(c) && (c.is_alphabetic() || !c.is_ascii()))?;
        (kinds > 0 && all >= 2 * kinds).then_some((piece, found))
    })
}

/// If `piece` is `cols` wide: how many of its characters are no cells, and of how many kinds they are.
fn foreign_characters(piece: &str, cols: usize) -> (usize, usize) {
    let is_spaced = words(piece).all(|word| word.chars().count() == 1) && words(piece).count() == cols;
    if !is_spaced && piece.chars().count() != cols {
        return (0, 0);
    }
    let foreign = words(piece).flat_map(str::chars).filter(|&c| c.is_lowercase() || !is_symbol(c));
    (foreign.clone().count(), foreign.collect::<BTreeSet<char>>().len())
}
