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
                mark == '*' && maze.rows.len() > 1
                    || above.starts_with(mark) && is_before_space(above)
                    || self.has_marked_header(mark)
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
        let [nearest, second] = [lines.next(), lines.next()].map(Option::unwrap_or_default);
        let is_marked_number = |line: &str| {
            let rest = line.strip_prefix(mark).unwrap_or_default();
            // Above rows of one word, `# 1` is a heading.
            let is_heading = rest.starts_with(mark)
                || rest.starts_with(' ')
                    && !rest.starts_with("  ")
                    && (self.maze.form == Form::Word || words(rest).any(|word| word.len() > 2));
            !is_heading
                && rest.contains(|c: char| c.is_ascii_digit())
                && Kind::of(rest, "") != Some(Kind::Text)
        };
        let (rows, cols) = (self.maze.rows.len(), self.maze.width - 1);
        let has_size_without_mark = nearest.contains(&format!("{rows} {cols}"))
            || nearest.contains(&format!("{cols} {rows}"))
            || nearest.starts_with(mark)
                && nearest.trim_start_matches([mark, ' ']) == cols.to_string();
        let is_short = words(nearest).count() <= 3;
        has_size_without_mark
            || is_short
                && (is_marked_number(nearest)
                    || Kind::of(nearest, "") != Some(Kind::Text) && is_marked_number(second))
    }
}
