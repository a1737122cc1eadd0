//! The reader. `docs/input.md` states its rules.
//!
//! A text is read once, in three steps:
//!
//! 1. `tokens` cuts it into lines, less their comment marks, quotes and tags.
//! 2. `blocks` puts rows together by their shape, each block with its size and count.
//! 3. `meaning` gives the blocks an alphabet, and makes sure that no row is left out as text.
//!
//! Only the last step chooses an alphabet. A judge's exact input needs none of them, and goes
//! through `clean`.

mod blocks;
mod clean;
mod error;
mod meaning;
mod slices;
mod tokens;

pub use error::ReadError;
pub(super) use slices::{LINE_ENDS, split_line};
pub(super) use tokens::{caption_lines, starts_with_option};

use super::index::Index;
use super::options::ReadOptions;

/// Finds and checks every maze in `text`.
pub(super) fn index(text: &str, options: &ReadOptions) -> Result<Index, ReadError> {
    let has_places = options.start.is_some() || !options.goals.is_empty();
    let is_told = options.symbols.is_some() || has_places;
    if !is_told && let Some(index) = clean::index(text) {
        return Ok(index);
    }
    in_three_steps(text, options)
}

/// Whether `text` has something that is meant as a maze, even if that has a fault.
pub(super) fn has_maze(text: &str, options: &ReadOptions) -> bool {
    let Ok(blocks) = blocks::blocks(text, options) else {
        // Such as a size line with too few rows, or the `0 0` that ends some inputs.
        return text.lines().any(|line| tokens::Kind::of(line, "") == Some(tokens::Kind::Drawn));
    };
    let is_drawn_grid =
        |block: &blocks::Block<'_>| block.is_drawn && block.rows.len() > 1 && !block.is_literal;
    meaning::index(text, &blocks).is_ok()
        || blocks.iter().any(|block| block.numbers.is_some() && is_drawn_grid(block))
}

/// Whether `line` has a word, and so is no row of a maze.
pub(super) fn is_prose(line: &str) -> bool {
    tokens::Kind::of(line, "") == Some(tokens::Kind::Text)
}

/// Whether `line` quotes something, and nothing that is drawn like a row.
pub(super) fn quotes_no_row(line: &str) -> bool {
    let pieces: Vec<tokens::Line<'_>> = tokens::Lexer::new(line).collect();
    let is_quote = |piece: &tokens::Line<'_>| piece.dress.is_literal();
    let may_be_row = |piece: &tokens::Line<'_>| piece.kind == tokens::Kind::Drawn;
    pieces.iter().any(is_quote) && !pieces.iter().any(may_be_row)
}

fn in_three_steps(text: &str, options: &ReadOptions) -> Result<Index, ReadError> {
    let blocks = blocks::blocks(text, options).map_err(|fault| ReadError::new(fault, text))?;
    meaning::index(text, &blocks).map_err(|fault| ReadError::new(fault, text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Kind, seeded};
    use crate::judge::JUDGES;
    use crate::maze::Size;

    #[test]
    fn the_quick_way_gives_what_the_three_steps_give() {
        let mut random = seeded(1);
        for (judge, side) in JUDGES.iter().flat_map(|judge| (2..12).map(move |side| (judge, side)))
        {
            let kind = Kind::named("random");
            let size = Size::new(side, 13 - side);
            let fires = Some(judge.has_fire().into());
            let mut make = |_| {
                if judge.has_goal {
                    kind.make_with_goal(size, fires, &mut random).unwrap()
                } else {
                    kind.make(size, fires, &mut random)
                }
            };
            let clean = judge.input(&Vec::from_iter((0..judge.most_cases.min(3)).map(&mut make)));
            for text in [clean.replace('\n', "\r\n"), clean.trim_end().to_owned(), clean] {
                assert_eq!(
                    clean::index(&text),
                    in_three_steps(&text, &ReadOptions::default()).ok(),
                    "{text}"
                );
            }
        }
    }
}
