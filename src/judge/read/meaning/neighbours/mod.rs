//! Rows among the text around the mazes. Leaving one out would change a maze unnoticed.
//!
//! A line that touches a maze and could be its row is an error. One that stands apart gets a
//! warning.

mod first_column;
mod stray;

pub use stray::row_with_start;

use super::census::Census;
use crate::judge::alphabet::{Alphabet, Role};
use crate::judge::index::{Form, Index};
use crate::judge::read::blocks::Block;
use crate::judge::read::error::{Fault, Problem};
use crate::judge::read::slices::{
    LINE_ENDS, end_of, is_space, line_above, line_below, line_ends, split_line, split_word,
    start_of, trimmed,
};
use crate::judge::read::tokens::without_margin;
use crate::judge::symbols::{ALPHABETS, Symbols};

/// Two blocks that are more bytes apart do not touch. Looking further would take quadratic time.
const LONGEST_GAP: usize = 1000;

/// One maze, and the text on both sides of it.
struct Surroundings<'a> {
    text: &'a str,
    maze: &'a Block<'a>,
    alphabet: &'a Alphabet,
    above: &'a str,
    below: &'a str,
    /// Small letters are cells only beside a bare grid that has some.
    is_lower_case: bool,
}

/// The offset of the first text that may be a row and touches no maze. `are_mazes` tells those of
/// `blocks`.
pub fn stray_row(
    text: &str,
    blocks: &[Block<'_>],
    are_mazes: &[bool],
    index: &Index,
) -> Result<Option<usize>, Fault> {
    let places: Vec<usize> = (0..blocks.len()).filter(|&at| are_mazes[at]).collect();
    let mut stray = None;
    for (case, &at) in places.iter().enumerate() {
        let span = index.cases[case].span();
        let start = case.checked_sub(1).map_or(0, |before| index.cases[before].span().end);
        let end = index.cases.get(case + 1).map_or(text.len(), |next| next.span().start);
        let alphabet = index.alphabet(case);
        let maze = &blocks[at];
        let is_lower_case = maze.numbers.is_none()
            && maze.form != Form::List
            && maze.rows.iter().any(|row| row.contains(char::is_lowercase));
        let around = Surroundings {
            text,
            maze,
            is_lower_case,
            alphabet,
            above: &text[start..span.start],
            below: &text[span.end..end],
        };
        let before = &blocks[case.checked_sub(1).map_or(0, |before| places[before] + 1)..at];
        let after = &blocks[at + 1..places.get(case + 1).copied().unwrap_or(blocks.len())];
        around.check(before, after).map_err(|fault| fault.in_case(case))?;

        let row = before
            .iter()
            .chain(after)
            .find(|other| around.is_like_a_maze(other))
            .map(|other| other.rows[0]);
        let row = row.or_else(|| {
            [around.above, around.below].into_iter().find_map(|text| around.row_in_text(text))
        });
        stray = stray.or(row.map(|row| start_of(text, row)));
    }
    Ok(stray)
}

impl Surroundings<'_> {
    /// `before` and `after` are the blocks between this maze and the ones next to it.
    fn check(&self, before: &[Block<'_>], after: &[Block<'_>]) -> Result<(), Fault> {
        // Only those count that no text parts from the maze.
        let mut after = after.iter().take_while(|other| !other.follows_text);
        let nearest = before.iter().rposition(|other| other.follows_text).unwrap_or(0);
        let before = if self.maze.follows_text { &[] } else { &before[nearest..] };
        let start = |block: &Block<'_>| start_of(self.text, block.rows[0]);
        if let Some(numbers) = self.maze.numbers {
            return match after.next() {
                Some(after) if self.is_extra_row(after) => {
                    Err(Problem::ExtraRows(self.alphabet.ordered(numbers.size).rows)
                        .at(start(after)))
                }
                _ => Ok(()),
            };
        }
        if let Some(other) = before.iter().chain(after).find(|other| self.could_be_row(other)) {
            return Err(Problem::RowApart.at(start(other)));
        }
        if self.maze.is_literal {
            return Ok(());
        }
        let touching = self.lines_beside();
        let own_lines = [self.above.rsplit(LINE_ENDS).next(), Some(split_line(self.below).0)];
        for line in touching.into_iter().chain(own_lines).flatten() {
            if let Some(row) = self.rows_in(line).next() {
                return Err(Problem::RowAmongText.at(start_of(self.text, row)));
            }
        }
        if let Some(line) = touching.into_iter().flatten().find(|line| self.is_row_of_blanks(line))
        {
            return Err(Problem::BlankRow.at(start_of(self.text, line)));
        }
        self.check_first_column(touching[0].unwrap_or_default())
    }

    /// The lines that are as near to the maze as its rows are to each other.
    fn lines_beside(&self) -> [Option<&str>; 2] {
        let is_double_spaced = match self.maze.rows[..] {
            [first, second, ..] => {
                line_ends(&self.text[end_of(self.text, first)..start_of(self.text, second)]) > 1
            }
            _ => false,
        };
        if is_double_spaced {
            let is_filled = |line: &&str| !trimmed(line).is_empty();
            [
                self.above.rsplit(LINE_ENDS).skip(1).find(is_filled),
                self.below.split(LINE_ENDS).skip(1).find(is_filled),
            ]
        } else {
            [line_above(self.above), line_below(self.below)]
        }
    }

    /// The role of `c`. Losing a row may have changed the alphabet, as from `labyrinth` to `cses`,
    /// so the other letters that go with the same start count too, as goals.
    fn role(&self, c: char) -> Option<Role> {
        let is_kin = |own: &Symbols| {
            ALPHABETS.iter().any(|other| other.joe == own.joe && other.has(c as u8))
        };
        self.alphabet.role(c).or_else(|| {
            (c.is_ascii_alphabetic() && self.alphabet.known.is_some_and(is_kin))
                .then_some(Role::Goal)
        })
    }

    fn symbols(&self, block: &Block<'_>) -> impl Iterator<Item = char> + Clone + use<> {
        let symbols: Vec<char> =
            Census::of(self.text, block).symbols().filter(|&c| !is_space(c)).collect();
        symbols.into_iter()
    }

    /// Whether it has only the maze's symbols, and more than its goal: `G` and `GG` are common
    /// titles.
    fn has_only_cells(&self, block: &Block<'_>) -> bool {
        let mut roles = self.symbols(block).map(|c| self.role(c));
        roles.clone().all(|role| role.is_some())
            && (roles.clone().next().is_none() || roles.any(|role| role != Some(Role::Goal)))
    }

    fn has_terrain(&self, block: &Block<'_>) -> bool {
        self.symbols(block).any(|c| self.alphabet.is_terrain(c))
    }

    fn touches(&self, other: &Block<'_>) -> bool {
        let (own, other) = (self.maze.span(self.text), other.span(self.text));
        let gap = &self.text[own.end.min(other.end)..own.start.max(other.start)];
        gap.len() < LONGEST_GAP && line_ends(gap) <= 1
    }

    /// For a block that comes after all the rows of a size line.
    fn is_extra_row(&self, other: &Block<'_>) -> bool {
        let is_as_wide = other.width == self.maze.width;
        let first_word = split_word(other.rows[0]).0;
        let starts_as_wide = first_word.strip_prefix(self.maze.margin).unwrap_or(first_word).len()
            == self.maze.width
            && self.maze.width > 2;
        if self.touches(other) {
            self.has_only_cells(other) && !self.is_title(other)
                || (is_as_wide || starts_as_wide) && other.is_drawn && self.has_terrain(other)
        } else {
            // The `'J'` of `if c == 'J'` is no row.
            let is_scrap = other.is_literal && other.width == 1;
            is_as_wide && self.has_only_cells(other) && !self.is_title(other) && !is_scrap
        }
    }

    /// Whether it is a start and a goal and no more, such as `AB`.
    fn is_title(&self, block: &Block<'_>) -> bool {
        let has_goal = self.symbols(block).any(|c| self.role(c) == Some(Role::Goal));
        has_goal && !block.is_drawn && block.width != self.maze.width
    }

    /// For a block with nothing but blank lines or code between it and a bare grid.
    fn could_be_row(&self, other: &Block<'_>) -> bool {
        let is_scrap = other.is_literal && other.width != self.maze.width;
        self.has_only_cells(other)
            && !is_scrap
            && (other.width == self.maze.width || self.touches(other))
    }

    /// Each whole row of cells in a `line` of text, as in `input: #J.#`.
    fn rows_in<'a>(&self, line: &'a str) -> impl Iterator<Item = &'a str> {
        let width = self.maze.width;
        let mut line = without_margin(line, "").trim_start_matches(is_space);
        line = line.strip_prefix(self.maze.margin).unwrap_or(line);
        // A heading in Markdown.
        if let Some((marks, title)) = line.split_once(' ')
            && marks.len() != width
            && marks.bytes().all(|byte| byte == b'#')
            && self.maze.form == Form::Word
        {
            line = title;
        }
        let is_between_cells =
            move |c: char| self.maze.form != Form::Word && (is_space(c) || ",;|'\"".contains(c));
        let is_row = move |run: &&str| {
            self.cells_in(run) >= width.max(2)
                && run.contains(|c: char| self.is_cell(c) && (!c.is_alphabetic() || width > 2))
        };
        line.split(move |c| !self.is_cell(c) && !is_between_cells(c)).filter(is_row)
    }

    fn is_cell(&self, c: char) -> bool {
        c != ' ' && self.role(c).is_some() && (self.is_lower_case || !c.is_lowercase())
    }

    fn cells_in(&self, run: &str) -> usize {
        run.chars().filter(|&c| self.is_cell(c) || self.maze.form == Form::Picture).count()
    }

    /// Where floor is blank, a row of nothing else looks like a blank line.
    fn is_row_of_blanks(&self, line: &str) -> bool {
        let is_as_wide = match self.maze.form {
            Form::Picture => {
                line.chars().count()
                    >= self.maze.width + self.above.rsplit(LINE_ENDS).next().map_or(0, str::len)
            }
            Form::Sheet(b'\t') => line.matches('\t').count() + 1 >= self.maze.width,
            _ => false,
        };
        is_as_wide && trimmed(line).is_empty()
    }
}
