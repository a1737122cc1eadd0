//! Text that stands apart from a maze and may still be a row. It gets a warning.

use super::Surroundings;
use crate::judge::alphabet::{Alphabet, Role};
use crate::judge::index::Form;
use crate::judge::read::blocks::Block;
use crate::judge::read::slices::{LINE_ENDS, words};
use crate::judge::read::tokens::QUOTES;

impl Surroundings<'_> {
    pub(super) fn is_like_a_maze(&self, other: &Block<'_>) -> bool {
        let may_be_cells = self.is_like_a_row(other) || self.is_maze_of_letters(other);
        may_be_cells || self.is_title_as_wide(other)
    }

    fn has_role(&self, block: &Block<'_>, role: Role) -> bool {
        self.symbols(block).any(|c| self.alphabet.role(c) == Some(role))
    }

    fn is_like_a_row(&self, other: &Block<'_>) -> bool {
        let is_as_wide = other.width == self.maze.width && other.width > 1;
        if !is_as_wide || other.is_literal != self.maze.is_literal {
            return false;
        }
        let fits_bare_grid = self.maze.numbers.is_none() && other.width > 2;
        let is_suspect = fits_bare_grid || self.has_role(other, Role::Wall);
        is_suspect && self.has_only_cells(other)
    }

    /// Whether `other` may be a maze such as `JF` that has lost its size line.
    fn is_maze_of_letters(&self, other: &Block<'_>) -> bool {
        let cells = other.rows.len() * other.width;
        if other.is_literal || cells <= 1 {
            return false;
        }
        self.has_role(other, Role::Start) && self.is_cells_and_no_title(other)
    }

    /// Whether `other` is a title that touches a bare grid, and is just as wide.
    fn is_title_as_wide(&self, other: &Block<'_>) -> bool {
        if self.maze.numbers.is_some() || self.maze.is_in_code {
            return false;
        }
        let is_word_as_wide = other.form == Form::Word && other.width == self.maze.width;
        is_word_as_wide && self.touches(other)
    }

    /// Something in the `text` above or below that may be a row of this maze, or of one that was
    /// not found.
    pub(super) fn row_in_text<'a>(&self, text: &'a str) -> Option<&'a str> {
        if text.len() < 3 {
            return None;
        }
        if let Some(row) = row_with_start(text, self.alphabet) {
            return Some(row);
        }
        if self.maze.numbers.is_none() && self.maze.width > 2 {
            let mut rows = text.split(LINE_ENDS).flat_map(|line| self.rows_in(line));
            if let Some(row) = rows.find(|row| self.cells_in(row) == self.maze.width) {
                return Some(row);
            }
        }
        self.start_after_number(text)
    }

    /// What a damaged size line leaves of a small maze: a digit and then the start, with no word
    /// between.
    fn start_after_number<'a>(&self, text: &'a str) -> Option<&'a str> {
        let mut follows_digit = false;
        for line in text.split(LINE_ENDS) {
            if self.is_prose(line) || line.contains(QUOTES) {
                follows_digit = line.ends_with(|c: char| c.is_ascii_digit());
                continue;
            }
            for c in line.chars() {
                follows_digit |= c.is_ascii_digit();
                if follows_digit && self.alphabet.role(c) == Some(Role::Start) {
                    return Some(line);
                }
            }
        }
        None
    }

    /// Whether `line` has a word, or a title such as `WA` before its first number.
    fn is_prose(&self, line: &str) -> bool {
        let is_other_letter = |c: char| c.is_alphabetic() && self.role(c).is_none();
        let has_word = line.split(|c| !is_other_letter(c)).any(|letters| letters.len() > 1);
        let is_title = |word: &str| {
            let is_letters = word.len() > 1 && word.chars().all(char::is_alphabetic);
            is_letters && word.contains(is_other_letter)
        };
        let mut before_number =
            words(line).take_while(|word| !word.contains(|c: char| c.is_ascii_digit()));
        has_word || before_number.any(is_title)
    }
}

/// The first thing like `#J.` in `text`.
pub fn row_with_start<'a>(text: &'a str, alphabet: &Alphabet) -> Option<&'a str> {
    // In `--symbols 'wall=+-'`, cells are only being named.
    let lines = text.split(LINE_ENDS).filter(|line| !line.contains("--symbols"));
    let mut runs = lines.flat_map(|line| line.split(|c| c == ' ' || alphabet.role(c).is_none()));
    runs.find(|run| is_row_with_start(run, alphabet))
}

fn is_row_with_start(run: &str, alphabet: &Alphabet) -> bool {
    let is_start = |c: char| alphabet.role(c) == Some(Role::Start);
    if run.len() <= 2 || !run.contains(is_start) {
        return false;
    }
    let has_wall =
        run.contains(|c: char| !c.is_alphanumeric() && alphabet.role(c) == Some(Role::Wall));
    let has_dots = run.starts_with('.') && run.contains("..");
    let is_among_dots = has_dots && !run.ends_with(char::is_lowercase);
    has_wall || is_among_dots
}
