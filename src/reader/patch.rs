//! Writing edited mazes back into their text, and leaving the rest of it alone.

use super::alphabet::Role;
use super::document::Document;
use super::index::{Case, Grid};
use super::row::{Form, symbol_of};
use super::slices::{end_of, is_space, line_start, range_of, split_line, split_word, start_of};
use crate::maze::{Maze, Pos};
use std::borrow::Cow;

/// How much of a text a save may change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rewriting {
    /// One character for another, as in source code, where anything more could damage the program.
    CellsOnly,
    /// Also sizes, rows and columns.
    Lines,
}

/// What is done so that a maze reads back. Each does what those before it do.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Care {
    None,
    /// A bare grid may need one to be told from the text around it.
    SizeLine,
    /// Spaces can be lost at the edge of a picture, or be taken to part its cells.
    VisibleFloor,
}

impl Document {
    /// Texts in which the given cases are replaced, the least changed first. The cases must come in
    /// order. Read each back, and take the first that [`Self::became`] what it should.
    pub fn rewritings(
        &self,
        edits: &[(usize, &Maze)],
        rewriting: Rewriting,
    ) -> impl Iterator<Item = String> {
        let cares = [Care::None, Care::SizeLine, Care::VisibleFloor];
        cares.into_iter().filter_map(move |care| self.rewritten(edits, rewriting, care))
    }

    /// Whether `edited` has exactly these mazes with the `edits`, for the same judge.
    pub fn became(&self, edited: &Self, edits: &[(usize, &Maze)]) -> bool {
        let is_as_wanted =
            |case: usize| match edits.binary_search_by_key(&case, |&(edited, _)| edited) {
                Ok(at) => edited.maze(case) == *edits[at].1,
                Err(_) => edited.maze(case) == self.maze(case),
            };
        // Without its `B`, a maze for `labyrinth` would read back as one for another judge.
        let is_read_alike = edited.judge() == self.judge() && edited.cases() == self.cases();
        is_read_alike && (0..self.cases()).all(is_as_wanted)
    }

    fn rewritten(
        &self,
        edits: &[(usize, &Maze)],
        rewriting: Rewriting,
        care: Care,
    ) -> Option<String> {
        let mut text = String::with_capacity(self.text.len());
        let mut copied = 0;
        for &(number, maze) in edits {
            let old = OldCase::new(self, number, care);
            let needs_size_line = care >= Care::SizeLine && !old.grid.has_size;
            let keeps_lines =
                maze.size() == old.case.size() && !needs_size_line && care < Care::VisibleFloor;
            copied = if keeps_lines {
                old.write_cells(maze, copied, &mut text)?
            } else if rewriting == Rewriting::Lines && !old.grid.is_in_code {
                old.write_lines(maze, needs_size_line, copied, &mut text)?
            } else {
                return None;
            };
        }
        Some(text + &self.text[copied..])
    }
}

/// One case as it stands in the text. Each way to write another maze in its place is given the
/// offset up to which the text is `copied` already, and returns the next such offset.
struct OldCase<'a> {
    text: &'a str,
    case: &'a Case,
    /// Where the next case starts, if there is one.
    next: Option<usize>,
    grid: Cow<'a, Grid>,
    maze: Maze,
    is_lower_case: bool,
    /// Its floor is to be blank: spaces in a picture, or empty fields in a sheet.
    has_blank_floor: bool,
}

impl<'a> OldCase<'a> {
    fn new(document: &'a Document, number: usize, care: Care) -> Self {
        let text = &*document.text;
        let case = &document.index.cases[number];
        let (grid, maze) = (case.grid(), case.maze(text));
        let symbols = |row: usize| grid.cells(text, row, case.size().cols).map(symbol_of);
        let start = symbols(maze.joe().row).nth(maze.joe().col).unwrap_or(' ');
        let is_lower_case = start.is_ascii_lowercase() && grid.alphabet.named().is_empty();
        let may_be_blank = care < Care::VisibleFloor && grid.form != Form::Word;
        let has_blank_floor =
            may_be_blank && (0..case.size().rows).flat_map(symbols).any(|c| c == ' ');
        let next = document.index.cases.get(number + 1).map(|next| next.span().start);
        Self { text, case, next, grid, maze, is_lower_case, has_blank_floor }
    }

    /// Writes the cell of `maze` at `pos`. `None` if the alphabet has no symbol for it.
    fn write_cell(&self, maze: &Maze, pos: Pos, out: &mut String) -> Option<()> {
        let alphabet = &self.grid.alphabet;
        let role = Role::at(maze, pos);
        // What an option places needs no symbol.
        let is_placed_goal = role == Role::Goal && self.grid.placed_goals.contains(&pos);
        let is_placed_start = role == Role::Start && pos == self.maze.joe() && !self.marks_start();
        let role = if is_placed_goal || is_placed_start { Role::Floor } else { role };
        let is_blank = self.has_blank_floor && alphabet.role(' ') == Some(role);
        match if is_blank { ' ' } else { alphabet.symbol(role)? } {
            ' ' if matches!(self.grid.form, Form::Sheet(_)) => {}
            symbol if self.is_lower_case => out.push(symbol.to_ascii_lowercase()),
            symbol => out.push(symbol),
        }
        Some(())
    }

    fn marks_start(&self) -> bool {
        self.grid.alphabet.occurs(Role::Start, self.row(self.maze.joe().row))
    }

    /// Changes the cells that differ, and nothing else.
    fn write_cells(&self, maze: &Maze, mut copied: usize, out: &mut String) -> Option<usize> {
        let differs = |pos: Pos| Role::at(maze, pos) != Role::at(&self.maze, pos);
        for row in 0..maze.size().rows {
            let places = (0..maze.size().cols).map(|col| Pos::new(row, col));
            let Some(last) = places.clone().rfind(|&pos| differs(pos)) else { continue };
            for (pos, cell) in places.zip(self.grid.cells(self.text, row, last.col + 1)) {
                // The lost spaces of a picture come back, as far as the last cell that needs them.
                if differs(pos) || cell.is_empty() {
                    let span = range_of(self.text, cell);
                    *out += &self.text[copied..span.start];
                    self.write_cell(maze, pos, out)?;
                    copied = span.end;
                }
            }
        }
        Some(copied)
    }

    /// Writes its size and its rows again. The note of a removed row moves to the row next to it.
    fn write_lines(
        &self,
        maze: &Maze,
        adds_size: bool,
        copied: usize,
        out: &mut String,
    ) -> Option<usize> {
        let text = self.text;
        let start = self.case.span().start;
        let between_rows = self.between_rows();
        let size = self.grid.alphabet.ordered(maze.size());
        if self.grid.has_size {
            let after_size = split_word(split_word(&text[start..self.row_start(0)]).1).1;
            *out += &format!("{}{} {}{after_size}", &text[copied..start], size.rows, size.cols);
        } else if adds_size {
            // The margin of the first row is now that of the size, less any bar of a sheet.
            let before = text[copied..start].trim_end_matches('|');
            *out += &format!("{before}{} {}{between_rows}", size.rows, size.cols);
        } else {
            *out += &text[copied..start];
        }

        let old_rows = self.maze.size().rows;
        let rows = maze.size().rows;
        let changed = self.first_changed_row(maze);
        let mut notes_written = 0;
        for row in 0..rows {
            if row > 0 {
                *out += &between_rows;
            }
            self.write_row(maze, row, out)?;
            let is_added = (changed..changed + rows.saturating_sub(old_rows)).contains(&row);
            let old_row = if row < changed { row } else { (row + old_rows).saturating_sub(rows) };
            let notes_due = if row + 1 == rows {
                old_rows
            } else if is_added {
                notes_written
            } else {
                old_rows.min(old_row + 1)
            };
            while notes_written < notes_due {
                *out += self.note(notes_written);
                notes_written += 1;
            }
        }
        Some(self.line_end(old_rows - 1))
    }

    fn write_row(&self, maze: &Maze, row: usize, out: &mut String) -> Option<()> {
        let separator = match self.grid.form {
            Form::Sheet(separator) => Some(separator),
            Form::Spaced | Form::WidelySpaced => Some(' '),
            Form::Word | Form::Picture | Form::List => None,
        };
        for col in 0..maze.size().cols {
            if col > 0 {
                out.extend(separator);
            }
            self.write_cell(maze, Pos::new(row, col), out)?;
        }
        *out += self.closing_bar(0);
        Some(())
    }

    fn row(&self, row: usize) -> &'a str {
        self.grid.row(self.text, row)
    }

    fn row_start(&self, row: usize) -> usize {
        start_of(self.text, self.row(row))
    }

    /// The last bar of a `row` such as `|#|J|`, or nothing.
    fn closing_bar(&self, row: usize) -> &'static str {
        let has_bar = self.text[end_of(self.text, self.row(row))..].starts_with('|');
        if has_bar && self.grid.form == Form::Sheet('|') { "|" } else { "" }
    }

    /// Where the line of a `row` ends, or the row itself if more rows or mazes are on that line.
    fn line_end(&self, row: usize) -> usize {
        let end = end_of(self.text, self.row(row));
        let next =
            if row + 1 < self.grid.rows.len() { Some(self.row_start(row + 1)) } else { self.next };
        let rest = &self.text[end..next.unwrap_or(self.text.len())];
        let note = split_line(rest).0;
        if next.is_some() && note == rest { end } else { end + note.len() }
    }

    /// The words after a `row`.
    fn note(&self, row: usize) -> &'a str {
        let end = end_of(self.text, self.row(row)) + self.closing_bar(row).len();
        self.text[end..self.line_end(row).max(end)].trim_end_matches(is_space)
    }

    /// What parts two rows: their line end, and the margin of the second.
    fn between_rows(&self) -> String {
        let text = self.text;
        if self.grid.rows.len() > 1 {
            return text[self.line_end(0)..self.row_start(1)].to_owned();
        }
        let line_end = ["\r\r\n", "\r\n", "\n", "\r"].into_iter().find(|end| text.contains(end));
        let line_start = line_start(text, self.row_start(0));
        if self.grid.has_size && line_start <= self.case.span().start {
            // It shares its line with its size.
            return " ".to_owned();
        }
        let margin = text[line_start..self.row_start(0)].trim_start_matches('\u{feff}');
        format!("{}{margin}", line_end.unwrap_or("\n"))
    }

    /// Rows come and go where the mazes first differ, so that each note stays beside its own row.
    fn first_changed_row(&self, maze: &Maze) -> usize {
        let old = self.maze.size();
        let new = maze.size();
        let kept = old.rows.min(new.rows);
        let differs = |row: usize| {
            (0..old.cols)
                .map(|col| Pos::new(row, col))
                .any(|pos| Role::at(&self.maze, pos) != Role::at(maze, pos))
        };
        if old.cols == new.cols {
            (0..kept).find(|&row| differs(row)).unwrap_or(kept)
        } else {
            kept
        }
    }
}
