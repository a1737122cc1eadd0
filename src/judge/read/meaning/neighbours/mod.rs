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
use crate::judge::symbols::ALPHABETS;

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
        let is_bare_grid = maze.numbers.is_none() && maze.form != Form::List;
        let is_lower_case =
            is_bare_grid && maze.rows.iter().any(|row| row.contains(char::is_lowercase));
        let around = Surroundings {
            text,
            maze,
            is_lower_case,
            alphabet,
            above: &text[start..span.start],
            below: &text[span.end..end],
        };
        let first_before = if case == 0 { 0 } else { places[case - 1] + 1 };
        let next_maze = places.get(case + 1).copied().unwrap_or(blocks.len());
        let before = &blocks[first_before..at];
        let after = &blocks[at + 1..next_maze];
        around.check(before, after).map_err(|fault| fault.in_case(case))?;
        if stray.is_none() {
            stray = around.row_apart(before, after).map(|row| start_of(text, row));
        }
    }
    Ok(stray)
}

impl<'a> Surroundings<'a> {
    /// The first thing that may be a row, in the blocks `before` and `after` or in the text.
    fn row_apart(&self, before: &[Block<'a>], after: &[Block<'a>]) -> Option<&'a str> {
        if let Some(other) = before.iter().chain(after).find(|other| self.is_like_a_maze(other)) {
            return Some(other.rows[0]);
        }
        self.row_in_text(self.above).or_else(|| self.row_in_text(self.below))
    }

    /// `before` and `after` are the blocks between this maze and the ones next to it.
    fn check(&self, before: &[Block<'_>], after: &[Block<'_>]) -> Result<(), Fault> {
        // Only those count that no text parts from the maze.
        let mut after = after.iter().take_while(|other| !other.follows_text);
        let nearest = before.iter().rposition(|other| other.follows_text).unwrap_or(0);
        let before = if self.maze.follows_text { &[] } else { &before[nearest..] };
        let start = |block: &Block<'_>| start_of(self.text, block.rows[0]);
        if let Some(numbers) = self.maze.numbers {
            if let Some(next) = after.next()
                && self.is_extra_row(next)
            {
                let rows = self.alphabet.ordered(numbers.size).rows;
                return Err(Problem::ExtraRows(rows).at(start(next)));
            }
            return Ok(());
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
        if let Some(role) = self.alphabet.role(c) {
            return Some(role);
        }
        if !c.is_ascii_alphabetic() {
            return None;
        }
        let joe = self.alphabet.known?.joe;
        let goes_with_start = ALPHABETS.iter().any(|other| other.joe == joe && other.has(c as u8));
        if goes_with_start { Some(Role::Goal) } else { None }
    }

    fn symbols(&self, block: &Block<'_>) -> impl Iterator<Item = char> + Clone + use<> {
        let symbols: Vec<char> =
            Census::of(self.text, block).symbols().filter(|&c| !is_space(c)).collect();
        symbols.into_iter()
    }

    /// Whether it has only the maze's symbols, and more than its goal: `G` and `GG` are common
    /// titles.
    fn has_only_cells(&self, block: &Block<'_>) -> bool {
        let roles: Option<Vec<Role>> = self.symbols(block).map(|c| self.role(c)).collect();
        let Some(roles) = roles else { return false };
        roles.is_empty() || roles.iter().any(|&role| role != Role::Goal)
    }

    fn has_terrain(&self, block: &Block<'_>) -> bool {
        self.symbols(block).any(|c| self.alphabet.is_terrain(c))
    }

    fn touches(&self, other: &Block<'_>) -> bool {
        let own = self.maze.span(self.text);
        let other = other.span(self.text);
        let gap = &self.text[own.end.min(other.end)..own.start.max(other.start)];
        gap.len() < LONGEST_GAP && line_ends(gap) <= 1
    }

    /// For a block that comes after all the rows of a size line.
    fn is_extra_row(&self, other: &Block<'_>) -> bool {
        let is_as_wide = other.width == self.maze.width;
        if !self.touches(other) {
            // The `'J'` of `if c == 'J'` is no row.
            let is_scrap = other.is_literal && other.width == 1;
            let has_shape_of_row = is_as_wide && !is_scrap;
            return has_shape_of_row && self.is_cells_and_no_title(other);
        }
        if self.is_cells_and_no_title(other) {
            return true;
        }
        // It may still be a row with a slip or a note in it.
        let (first_word, _) = split_word(other.rows[0]);
        let first_word = first_word.strip_prefix(self.maze.margin).unwrap_or(first_word);
        let starts_as_wide = first_word.len() == self.maze.width && self.maze.width > 2;
        let has_width = is_as_wide || starts_as_wide;
        let has_shape_of_row = has_width && other.is_drawn;
        has_shape_of_row && self.has_terrain(other)
    }

    fn is_cells_and_no_title(&self, block: &Block<'_>) -> bool {
        self.has_only_cells(block) && !self.is_title(block)
    }

    /// Whether it is a start and a goal and no more, such as `AB`.
    fn is_title(&self, block: &Block<'_>) -> bool {
        let has_goal = self.symbols(block).any(|c| self.role(c) == Some(Role::Goal));
        let is_unlike_rows = !block.is_drawn && block.width != self.maze.width;
        has_goal && is_unlike_rows
    }

    /// For a block with nothing but blank lines or code between it and a bare grid.
    fn could_be_row(&self, other: &Block<'_>) -> bool {
        let is_scrap = other.is_literal && other.width != self.maze.width;
        if is_scrap || !self.has_only_cells(other) {
            return false;
        }
        other.width == self.maze.width || self.touches(other)
    }

    /// Each whole row of cells in a `line` of text, as in `input: #J.#`.
    fn rows_in<'line>(&self, line: &'line str) -> impl Iterator<Item = &'line str> {
        let line = without_margin(line, "").trim_start_matches(is_space);
        let line = line.strip_prefix(self.maze.margin).unwrap_or(line);
        let line = self.without_heading_marks(line);
        let runs = line.split(|c| !self.is_cell(c) && !self.may_part_cells(c));
        runs.filter(|run| self.is_row(run))
    }

    /// `## Title` in Markdown without its `##`, unless that is as wide as a row.
    fn without_heading_marks<'line>(&self, line: &'line str) -> &'line str {
        let Some((marks, title)) = line.split_once(' ') else { return line };
        let may_be_cells = self.maze.form != Form::Word || marks.len() == self.maze.width;
        if !may_be_cells && marks.bytes().all(|byte| byte == b'#') { title } else { line }
    }

    fn may_part_cells(&self, c: char) -> bool {
        let is_separator = is_space(c) || ",;|'\"".contains(c);
        is_separator && self.maze.form != Form::Word
    }

    /// Whether a `run` of cells is long enough for a row. In a narrow maze, letters alone are not.
    fn is_row(&self, run: &str) -> bool {
        let width = self.maze.width;
        let is_evidence = |c: char| width > 2 || !c.is_alphabetic();
        self.cells_in(run) >= width.max(2) && run.contains(|c| self.is_cell(c) && is_evidence(c))
    }

    fn is_cell(&self, c: char) -> bool {
        let has_role = c != ' ' && self.role(c).is_some();
        let has_right_case = self.is_lower_case || !c.is_lowercase();
        has_role && has_right_case
    }

    fn cells_in(&self, run: &str) -> usize {
        run.chars().filter(|&c| self.is_cell(c) || self.maze.form == Form::Picture).count()
    }

    /// Where floor is blank, a row of nothing else looks like a blank line.
    fn is_row_of_blanks(&self, line: &str) -> bool {
        let is_as_wide = match self.maze.form {
            Form::Picture => {
                let indent = self.above.rsplit(LINE_ENDS).next().map_or(0, str::len);
                line.chars().count() >= indent + self.maze.width
            }
            Form::Sheet(b'\t') => line.matches('\t').count() + 1 >= self.maze.width,
            _ => false,
        };
        is_as_wide && trimmed(line).is_empty()
    }
}
