//! A first column of `#` or `*` that may be comment marks.

use super::Surroundings;
use crate::judge::index::Form;
use crate::judge::read::error::{Fault, Problem};
use crate::judge::read::slices::{LINE_ENDS, is_space, start_of, trimmed, words};
use crate::judge::read::tokens::{Kind, without_margin};

impl Surroundings<'_> {
    /// A first column of `#` or `*` may be comment marks, if the line `above` has them too, or if
    /// spaces follow.
    pub(super) fn check_first_column(&self, above: &str) -> Result<(), Fault> {
        let maze = self.maze;
        let Some(mark) = maze.rows[0].chars().next().filter(|mark| "#*".contains(*mark)) else {
            return Ok(());
        };
        if !maze.margin.is_empty() || !maze.rows.iter().all(|row| row.starts_with(mark)) {
            return Ok(());
        }
        let above = trimmed(without_margin(above, ""));
        let is_before_space = |line: &str| line[1..].starts_with(is_space);
        let is_in_doubt = match maze.form {
            Form::Word => self.has_marked_header(mark),
            Form::Spaced => {
                let is_like_block_comment = mark == '*' && maze.rows.len() > 1;
                let is_marked_above = above.starts_with(mark) && is_before_space(above);
                let is_like_comment = is_like_block_comment || is_marked_above;
                is_like_comment || self.has_marked_header(mark)
            }
            Form::Picture => maze.rows.iter().all(|row| is_before_space(row)),
            Form::Sheet(_) | Form::List => false,
        };
        if is_in_doubt {
            Err(Problem::AmbiguousMargin(mark).at(start_of(self.text, maze.rows[0])))
        } else {
            Ok(())
        }
    }

    /// Whether the lines above are what is left of a count or a size behind the same `mark`, such
    /// as `#x 3`.
    fn has_marked_header(&self, mark: char) -> bool {
        let mut lines = self
            .above
            .rsplit(LINE_ENDS)
            .skip(1)
            .map(|line| trimmed(without_margin(line, "")))
            .filter(|line| !line.is_empty());
        let nearest = lines.next().unwrap_or_default();
        let second = lines.next().unwrap_or_default();
        if self.is_size_without_first_column(nearest, mark) {
            return true;
        }
        if words(nearest).count() > 3 {
            return false;
        }
        if self.is_marked_number(nearest, mark) {
            return true;
        }
        Kind::of(nearest, "") != Some(Kind::Text) && self.is_marked_number(second, mark)
    }

    /// Whether `line` has the size that the maze would have if its first column were marks.
    fn is_size_without_first_column(&self, line: &str, mark: char) -> bool {
        let rows = self.maze.rows.len();
        let cols = self.maze.width - 1;
        let has_both =
            line.contains(&format!("{rows} {cols}")) || line.contains(&format!("{cols} {rows}"));
        let is_marked_width =
            line.starts_with(mark) && line.trim_start_matches([mark, ' ']) == cols.to_string();
        has_both || is_marked_width
    }

    fn is_marked_number(&self, line: &str, mark: char) -> bool {
        let Some(rest) = line.strip_prefix(mark) else { return false };
        if self.is_heading(rest, mark) {
            return false;
        }
        rest.contains(|c: char| c.is_ascii_digit()) && Kind::of(rest, "") != Some(Kind::Text)
    }

    /// Whether a line that has `rest` after its first `mark` is a heading. `## 1` always is, and
    /// `# 1` is above rows of one word.
    fn is_heading(&self, rest: &str, mark: char) -> bool {
        if rest.starts_with(mark) {
            return true;
        }
        let has_one_space = rest.starts_with(' ') && !rest.starts_with("  ");
        if !has_one_space {
            return false;
        }
        self.maze.form == Form::Word || words(rest).any(|word| word.len() > 2)
    }
}
