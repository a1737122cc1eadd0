//! The reader. `docs/input.md` states its rules.
//!
//! It forgives how a maze is dressed and never what is in it: a change that could alter a maze
//! unnoticed is an error or a warning. This file chooses among the readings of a text.

mod bare;
mod comments;
mod count;
mod disguise;
mod error;
mod grid;
mod line;
mod numbers;
mod pass;
mod stray;
mod wrapping;

pub(super) use comments::is_comment;
pub use error::ReadError;
pub(super) use line::{LINE_ENDS, caption_lines, pieces, split_line};

use super::index::Index;
use super::symbols::Symbols;
use disguise::{Disguise, ONE_GOAL, OWN, likely_judge};
use error::Problem;
use line::{Input, count_terrain, is_mark, is_row_like, lines, offset, row_width, unmarked};
use pass::{Reading, read};
use std::collections::BTreeSet;

/// Finds and checks every maze in `text`.
pub(super) fn index(text: &str) -> Result<Index, ReadError> {
    best_reading(text).map_err(|(case, (problem, at))| ReadError::new(problem, case.map(|case| case + 1), text, at))
}

/// The reading in which the letters of goals make no line a row comes first, so that they stay captions.
fn best_reading(text: &str) -> Reading {
    let input = Input::new(text);
    let plain = read(input, None);
    let as_judge = |judge: &Disguise| read(input, Some(judge.symbols));
    let reading = match plain {
        Err(_) if !is_settled(&plain) => ONE_GOAL.iter().map(as_judge).find(is_settled),
        _ => None,
    };
    match reading.unwrap_or_else(|| or_as_code(input, None, plain)) {
        Ok(index) => Ok(with_goal_rows(text, index)),
        failure if is_settled(&failure) => failure,
        failure => better(text, failure, disguised(text, &OWN)).or_else(|failure| {
            let read_for = |judge| better(text, as_judge(judge), disguised(text, judge));
            let found = ONE_GOAL.iter().map(read_for).find(Result::is_ok);
            found.or_else(|| likely_judge(text).map(read_for)).unwrap_or(Err(failure))
        }),
    }
}

/// Whether no other reading can do better.
fn is_settled(reading: &Reading) -> bool {
    match reading {
        Ok(index) => index.warnings.is_empty(),
        Err((_, (problem, _))) => *problem == Problem::TooManyCases,
    }
}

/// `plain` or, if that went badly and this goes better, `input` read as source code.
fn or_as_code(input: Input<'_>, symbols: Option<&'static Symbols>, plain: Reading) -> Reading {
    if is_settled(&plain) || !input.text.contains(|c| is_mark(c) || c == '-') {
        return plain;
    }
    let as_code = |code: &str| {
        let unwrapped = wrapping::unwrapped(code);
        read(Input { text: &unwrapped, ..input }, symbols).map(|index| Index { unwrapped: Some(unwrapped), ..index })
    };
    let best = better(input.text, plain, as_code(input.text));
    let comments = if is_settled(&best) { Vec::new() } else { comments::between_strings(input.text) };
    if comments.is_empty() {
        return best;
    }
    // Only now, since a comment may as well stand between two mazes, or hold one.
    let Ok(mut index) = as_code(&comments::blanked(input.text, &comments)) else { return best };
    let widths: BTreeSet<u32> = index.cases.iter().map(|case| case.cols).collect();
    let is_row = |piece: &&str| is_row_like(piece) && widths.contains(&(row_width(piece) as u32));
    let row = comments.iter().flat_map(|comment| lines(comment).map(unmarked).flat_map(pieces)).find(is_row);
    let warning = row.map(|row| stray::warning(input, offset(input.text, row)));
    index.warnings.extend(warning.filter(|warning| !index.warnings.contains(warning)));
    better(input.text, best, Ok(index))
}

/// `text` read with the letters of `disguise` as cells like any other.
#[cold]
fn disguised(text: &str, disguise: &Disguise) -> Reading {
    let copy = disguise.apply(text);
    let input = Input { undisguised: text, ..Input::new(&copy) };
    match or_as_code(input, disguise.read_as, read(input, disguise.read_as)) {
        Ok(index) => Ok(Index { symbols: disguise.read_as.map_or(index.symbols, |_| disguise.symbols), ..index }),
        Err((case, (problem, at))) => {
            Err((case, (problem.undisguised(disguise.read_as.map(|_| disguise.symbols), &text[at..]), at)))
        }
    }
}

/// `second` if it gets further than `first`.
fn better(text: &str, first: Reading, second: Reading) -> Reading {
    let is_better = match (&second, &first) {
        (Ok(second), Ok(first)) => second.is_better_than(first),
        (Err((Some(_), (_, second))), Err((case, (_, first)))) => {
            case.is_none() || second > first || second != first && text[*first..].starts_with(is_mark)
        }
        (second, _) => second.is_ok(),
    };
    if is_better { second } else { first }
}

/// `index`, unless it took rows with goals for text. A line that could be either stays text, with a warning.
fn with_goal_rows(text: &str, mut index: Index) -> Index {
    let has_bare_grid = index.cases.iter().any(|case| !case.sized);
    // A size with a label before it is only known by the row below it.
    for judge in ONE_GOAL.iter().filter(|_| has_bare_grid) {
        if passed_over(text, &index).any(|text| judge.has_letter(text))
            && let Ok(other) = disguised(text, judge)
            && other.rows() > index.rows()
        {
            return other;
        }
    }
    // A maze for `cses` may be a `labyrinth` that has lost the row with its goal.
    let Some(disguise) = ONE_GOAL.iter().chain([&OWN]).find(|disguise| disguise.symbols.joe == index.symbols.joe)
    else {
        return index;
    };
    let may_be_cells = |text: &str| disguise.has_letter(text) && disguise.apply(text) != text;
    let has_row = |text: &str| disguise.rows_in(text).any(|row| disguise.has_letter(row));
    let has_glued_row = |text: &str| lines(text).any(|line| count_terrain(line) > 1 && may_be_cells(line));
    // Beside a size line in symbols that need no goal, the letters alone are always a caption.
    let letters_suffice = index.symbols.has_one_goal() || has_bare_grid && index.symbols.has_goal();
    let may_be_row = |text: &str| {
        disguise.has_letter(text) && (letters_suffice || has_row(text) || has_bare_grid && has_glued_row(text))
    };
    let is_in_doubt = passed_over(text, &index).any(may_be_row);
    let may_hide_cells = passed_over(text, &index).any(may_be_cells);
    if !is_in_doubt && !may_hide_cells && index.warnings.is_empty() {
        return index;
    }
    // More than a title is at stake if the mazes have goals anyway, or if they gain a size, a wall or floor.
    let has_goal = index.cases.iter().any(|case| text[case.span()].contains(char::from(index.symbols.goal)));
    let rows_left = |index: &Index| passed_over(text, index).flat_map(|text| disguise.rows_in(text)).count();
    let sizes = |index: &Index| index.cases.iter().filter(|case| case.sized).count();
    let gains_more = |other: &Index| has_goal || sizes(other) > sizes(&index) || rows_left(other) < rows_left(&index);
    let has_more_cases = |other: &Index| other.cases.len() > index.cases.len();
    match disguised(text, disguise) {
        Ok(other) if other.is_better_than(&index) && gains_more(&other) => return other,
        Ok(other) if other.rows() == index.rows() && other.warnings.len() <= index.warnings.len() => {}
        other if is_in_doubt || has_goal && may_hide_cells || other.as_ref().is_ok_and(has_more_cases) => {
            let copy = disguise.apply(text);
            let in_copy = |line: &str| &copy[offset(text, line)..][..line.len()];
            let changed = passed_over(text, &index).flat_map(lines).filter(|&line| in_copy(line) != line);
            let row = changed.min_by_key(|line| !is_row_like(in_copy(line)));
            let warning = row.map(|row| stray::warning(Input::new(text), offset(text, row)));
            let warning = warning.filter(|warning| !index.warnings.contains(warning));
            index.warnings.extend(warning);
        }
        _ => {}
    }
    index
}

/// What is no part of a maze: all around them that is more than a line end, and the code between their rows.
fn passed_over<'a>(text: &'a str, index: &'a Index) -> impl Iterator<Item = &'a str> {
    let spans = || index.cases.iter().map(|case| case.span());
    let starts = std::iter::once(0).chain(spans().map(|span| span.end));
    let ends = spans().map(|span| span.start).chain([text.len()]);
    let around = starts.zip(ends).filter(|(start, end)| end - start > 1).map(|(start, end)| &text[start..end]);
    let code = index.unwrapped.iter().flat_map(move |unwrapped| {
        let is_blanked = move |piece: &&str| unwrapped.as_bytes()[offset(text, piece)].is_ascii_whitespace();
        spans().flat_map(move |span| pieces(&text[span])).filter(is_blanked)
    });
    around.chain(code)
}
