//! Writing edited mazes back into their text, and leaving the rest of it alone.

use super::Document;
use crate::maze::Maze;

impl Document {
    /// This document with the given cases replaced; they must come in order.
    ///
    /// A maze of the same size is patched cell by cell, and any other is rewritten in clean form.
    /// The result is read back, and is `None` unless it holds exactly the mazes that it should.
    pub fn with_edits(&self, edits: &[(usize, &Maze)]) -> Option<Self> {
        let (mut text, mut copied) = (String::with_capacity(self.text.len()), 0);
        for &(case, maze) in edits {
            let span = self.index.cases[case].span();
            text += &self.text[copied..span.start];
            text += &if maze.size() == self.size(case) { self.patched(case, maze) } else { self.rewritten(case, maze) };
            copied = span.end;
        }
        let edited = Self::read(text + &self.text[copied..]).ok()?;
        let is_right = |case: usize| match edits.binary_search_by_key(&case, |&(edited, _)| edited) {
            Ok(edit) => edited.maze(case) == *edits[edit].1,
            Err(_) => edited.maze(case) == self.maze(case),
        };
        (edited.cases() == self.cases() && (0..self.cases()).all(is_right)).then_some(edited)
    }

    fn patched(&self, case: usize, maze: &Maze) -> String {
        let (symbols, span) = (self.judge().symbols, self.index.cases[case].span());
        let mut bytes = self.text().as_bytes()[span.clone()].to_vec();
        let is_lower_case = !bytes.iter().any(u8::is_ascii_uppercase);
        for row in 0..maze.size().rows {
            for (at, symbol) in self.cell_offsets(case, row).zip(symbols.row(maze, row)) {
                let old = &mut bytes[at - span.start];
                if !old.eq_ignore_ascii_case(&symbol) {
                    *old = if is_lower_case { symbol.to_ascii_lowercase() } else { symbol };
                }
            }
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Keeps the file's line ends, the indent or comment mark, and the lack of a size line.
    fn rewritten(&self, case: usize, maze: &Maze) -> String {
        let (before, own) = self.text.split_at(self.index.cases[case].span().start);
        let line_end = ["\r\r\n", "\r\n", "\n", "\r"].into_iter().find(|end| self.text.contains(end)).unwrap_or("\n");
        let indent = before.rsplit(['\n', '\r', '\u{feff}']).next().filter(|indent| !indent.contains(char::is_numeric));
        let is_bare = !own.starts_with(|c: char| c.is_ascii_digit() || c == '+');
        let clean = self.judge().symbols.write(maze);
        let lines: Vec<&str> = clean.lines().skip(usize::from(is_bare)).collect();
        lines.join(&format!("{line_end}{}", indent.unwrap_or_default()))
    }
}
