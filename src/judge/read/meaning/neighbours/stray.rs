//! Text that stands apart from a maze and may still be a row. It gets a warning.

use super::Surroundings;
use crate::judge::alphabet::{Alphabet, Role};
use crate::judge::index::Form;
use crate::judge::read::blocks::Block;
use crate::judge::read::slices::{LINE_ENDS, words};
use crate::judge::read::tokens::QUOTES;

impl Surroundings<'_> {
    pub(super) fn is_like_a_maze(&self, other: &Block<'_>) -> bool {
        let has = |role: Role| self.symbols(other).any(|c| self.alphabet.role(c) == Some(role));
        let is_row = other.width == self.maze.width
            && other.width > 1
            && (has(Role::Wall) || self.maze.numbers.is_none() && other.width > 2)
            && self.has_only_cells(other);
        // A maze of letters alone that has lost its size line.
        let is_all_letters = !other.is_literal
            && has(Role::Start)
            && self.has_only_cells(other)
            && !self.is_title(other)
            && other.rows.len() * other.width > 1;
        let is_title_as_wide = self.maze.numbers.is_none()
            && !self.maze.is_in_code
            && (other.form, other.width) == (Form::Word, self.maze.width)
            && self.touches(other);
        is_row && other.is_literal == self.maze.is_literal || is_all_letters || is_title_as_wide
    }

    /// Something in the `text` above or below that may be a row of this maze, or of one that was
    /// not found.
    pub(super) fn row_in_text<'a>(&self, text: &'a str) -> Option<&'a str> {
        if text.len() < 3 {
            return None;
        }
        let is_exact = |row: &&str| self.cells_in(row) == self.maze.width && self.maze.width > 2;
        let of_bare_grid =
            || text.split(LINE_ENDS).find_map(|line| self.rows_in(line).find(is_exact));
        row_with_start(text, self.alphabet)
            .or_else(|| if self.maze.numbers.is_none() { of_bare_grid() } else { None })
            .or_else(|| self.start_after_number(text))
    }

    /// What a damaged size line leaves of a small maze: a digit and then the start, with no word
    /// between.
    fn start_after_number<'a>(&self, text: &'a str) -> Option<&'a str> {
        let is_other_letter = |c: char| c.is_alphabetic() && self.role(c).is_none();
        let mut follows_digit = false;
        text.split(LINE_ENDS).find(|line| {
            let has_word = line.split(|c| !is_other_letter(c)).any(|letters| letters.len() > 1);
            let is_title = |word: &str| {
                word.len() > 1
                    && word.chars().all(char::is_alphabetic)
                    && word.contains(is_other_letter)
            };
            if has_word
                || words(line)
                    .take_while(|word| !word.contains(|c: char| c.is_ascii_digit()))
                    .any(is_title)
                || line.contains(QUOTES)
            {
                follows_digit = line.ends_with(|c: char| c.is_ascii_digit());
                return false;
            }
            line.chars().any(|c| {
                follows_digit |= c.is_ascii_digit();
                follows_digit && self.alphabet.role(c) == Some(Role::Start)
            })
        })
    }
}

/// The first thing like `#J.` in `text`.
pub fn row_with_start<'a>(text: &'a str, alphabet: &Alphabet) -> Option<&'a str> {
    let is_row = |run: &&str| {
        let has = |role: Role| run.chars().any(|c| alphabet.role(c) == Some(role));
        let is_among_dots =
            run.starts_with('.') && run.contains("..") && !run.ends_with(char::is_lowercase);
        run.len() > 2
            && has(Role::Start)
            && (run
                .contains(|c: char| !c.is_alphanumeric() && alphabet.role(c) == Some(Role::Wall))
                || is_among_dots)
    };
    text.split(|c| c == ' ' || alphabet.role(c).is_none()).find(is_row)
}
