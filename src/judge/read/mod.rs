//! The reader. `docs/input.md` states its rules.
//!
//! It forgives how a maze is dressed and never what is in it: a change that could alter a maze
//! unnoticed is an error or a warning. This file chooses among the readings of a text.

mod bare;
mod count;
mod disguise;
mod error;
mod grid;
mod line;
mod numbers;
mod pass;
mod stray;
mod wrapping;

pub use error::ReadError;
pub(super) use line::{caption_lines, pieces, split_line};

use super::index::Index;
use super::symbols::Symbols;
use disguise::{Disguise, ONE_GOAL, OWN, likely_judge};
use error::Problem;
use line::{Input, is_mark, is_row_like, lines, offset};
use pass::{Reading, read};

/// Finds and checks every maze in `text`.
pub(super) fn index(text: &str) -> Result<Index, ReadError> {
    best_reading(text).map_err(|(case, (problem, at))| ReadError::new(problem, case.map(|case| case + 1), text, at))
}

/// The reading in which the letters of goals make no line a row comes first, so that they stay captions.
fn best_reading(text: &str) -> Reading {
    let input = Input { text, original: text };
    let plain = read(input, None);
    let as_judge = |judge: &Disguise| read(input, Some(judge.symbols));
    if !is_settled(&plain)
        && plain.is_err()
        && let Some(clean) = ONE_GOAL.iter().map(as_judge).find(is_settled)
    {
        return clean;
    }
    match or_as_code(input, None, plain) {
        Ok(index) => Ok(with_goal_rows(text, index)),
        failure if is_settled(&failure) => failure,
        failure => {
            let own = better(text, failure, disguised(text, &OWN));
            let read_for = |judge| better(text, as_judge(judge), disguised(text, judge));
            own.or_else(|failure| match ONE_GOAL.iter().map(read_for).find(Result::is_ok) {
                Some(reading) => reading,
                None => likely_judge(text).map_or(Err(failure), read_for),
            })
        }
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
    let unwrapped = wrapping::unwrapped(input.text);
    let as_code = read(Input { text: &unwrapped, ..input }, symbols);
    better(input.text, plain, as_code.map(|index| Index { unwrapped: Some(unwrapped), ..index }))
}

/// `text` read with the letters of `disguise` as cells like any other.
#[cold]
fn disguised(text: &str, disguise: &Disguise) -> Reading {
    let copy = disguise.apply(text);
    let input = Input { text: &copy, original: text };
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
        if index.texts(text).any(|text| judge.has_letter(text))
            && let Ok(other) = disguised(text, judge)
            && other.rows() > index.rows()
        {
            return other;
        }
    }
    let has_row = index.texts(text).any(|text| OWN.has_row(text));
    let is_in_doubt = has_row || has_bare_grid && index.texts(text).any(|text| OWN.has_letter(text));
    if index.symbols != OWN.symbols || !is_in_doubt && index.warnings.is_empty() {
        return index;
    }
    let has_goal = index.cases.iter().any(|case| text[case.span()].contains(char::from(OWN.symbols.goal)));
    match disguised(text, &OWN) {
        Ok(other) if other.is_better_than(&index) && (has_row || has_goal) => return other,
        Ok(other) if other.rows() == index.rows() && other.warnings.len() <= index.warnings.len() => {}
        _ if is_in_doubt => {
            let copy = OWN.apply(text);
            let in_copy = |line: &str| &copy[offset(text, line)..][..line.len()];
            let changed = index.texts(text).flat_map(lines).filter(|&line| in_copy(line) != line);
            let row = changed.min_by_key(|line| !is_row_like(in_copy(line)));
            let warning = row.map(|row| stray::warning(Input { text, original: text }, offset(text, row)));
            index.warnings.extend(warning.filter(|warning| !index.warnings.contains(warning)));
        }
        _ => {}
    }
    index
}
