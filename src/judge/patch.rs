//! Writing edited mazes back into their text, and leaving the rest of it alone.

use super::alphabet::Role;
use super::document::Document;
use super::index::{Case, Form};
use super::read::{LINE_ENDS, split_line};
use crate::maze::{Maze, Pos};

/// How much of a text a save may change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rewriting {
    /// One character for another, as in source code, where anything more could damage the program.
    CellsOnly,
    /// Also sizes, rows and columns.
    Lines,
}

impl Document {
    /// This document with the given cases replaced; they must come in order.
    ///
    /// The result is read back, and is `None` unless that gives exactly the mazes that it should.
    pub fn with_edits(&self, edits: &[(usize, &Maze)], rewriting: Rewriting) -> Option<Self> {
        // A bare grid that has changed may need a size line to be told from the text around it.
        self.rewritten(edits, rewriting, false).or_else(|| self.rewritten(edits, rewriting, true))
    }

    fn rewritten(
        &self,
        edits: &[(usize, &Maze)],
        rewriting: Rewriting,
        adds_sizes: bool,
    ) -> Option<Self> {
        let mut text = String::with_capacity(self.text.len());
        let mut copied = 0;
        for &(number, maze) in edits {
            let old = OldCase::new(self, number);
            let needs_size_line = adds_sizes && !old.case.sized;
            let keeps_lines = maze.size() == old.case.size() && !needs_size_line;
            copied = if keeps_lines {
                old.write_cells(maze, copied, &mut text)?
            } else if rewriting == Rewriting::Lines && !old.case.is_in_code {
                old.write_lines(maze, adds_sizes, copied, &mut text)?
            } else {
                return None;
            };
        }
        let edited = Self::read_with(text + &self.text[copied..], self.options()).ok()?;
        let is_as_wanted =
            |case: usize| match edits.binary_search_by_key(&case, |&(edited, _)| edited) {
                Ok(at) => edited.maze(case) == *edits[at].1,
                Err(_) => edited.maze(case) == self.maze(case),
            };
        // Without its `B`, a maze for `labyrinth` would read back as one for another judge.
        let is_read_alike = edited.index.alphabet(0).known == self.index.alphabet(0).known;
        if !is_read_alike || edited.cases() != self.cases() {
            return None;
        }
        if (0..self.cases()).all(is_as_wanted) { Some(edited) } else { None }
    }
}

/// One case as it stands in the text. Each way to write another maze in its place is given the
/// offset up to which the text is `copied` already, and returns the next such offset.
struct OldCase<'a> {
    document: &'a Document,
    number: usize,
    case: &'a Case,
    maze: Maze,
    is_lower_case: bool,
    /// Its floor is blank: spaces in a picture, or empty fields in a sheet.
    has_blank_floor: bool,
}

impl<'a> OldCase<'a> {
    fn new(document: &'a Document, number: usize) -> Self {
        let case = &document.index.cases[number];
        let maze = document.maze(number);
        let character = |pos: Pos| document.spot(number, pos).character(document.text());
        let is_known = document.index.alphabet(number).known.is_some();
        let is_lower_case =
            is_known && character(maze.joe()).is_some_and(|c| c.is_ascii_lowercase());
        let has_blank_floor =
            case.size().positions().any(|pos| character(pos).is_none_or(|c| c == ' '));
        Self { document, number, case, maze, is_lower_case, has_blank_floor }
    }

    /// What is written for `role`. `None` if the alphabet does not have it.
    fn symbol(&self, role: Role) -> Option<String> {
        if role == Role::Floor && self.has_blank_floor {
            let blank = if matches!(self.case.form, Form::Picture | Form::List) { " " } else { "" };
            return Some(blank.to_owned());
        }
        let symbol = self.document.index.alphabet(self.number).symbol(role)?;
        let symbol = if self.is_lower_case { symbol.to_ascii_lowercase() } else { symbol };
        Some(symbol.to_string())
    }

    /// Changes the cells that differ, and nothing else.
    fn write_cells(&self, maze: &Maze, mut copied: usize, out: &mut String) -> Option<usize> {
        let text = self.document.text();
        let differs = |pos: Pos| Role::at(maze, pos) != Role::at(&self.maze, pos);
        for row in 0..maze.size().rows {
            let cells = (0..maze.size().cols).map(|col| Pos::new(row, col));
            let Some(last) = cells.clone().rfind(|&pos| differs(pos)) else { continue };
            for pos in cells.take(last.col + 1) {
                let span = self.document.spot(self.number, pos).span(text);
                // The lost spaces of a picture come back, as far as the last cell that needs them.
                if differs(pos) || span.is_empty() {
                    *out += &text[copied..span.start];
                    *out += &self.symbol(Role::at(maze, pos))?;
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
        let text = self.document.text();
        let span = self.case.span();
        let first_cell = self.row_start(0);
        let between_rows = self.between_rows();
        let size = self.document.index.alphabet(self.number).ordered(maze.size());
        if self.case.sized {
            *out += &text[copied..span.start];
            *out += &format!(
                "{} {}{}",
                size.rows,
                size.cols,
                after_size(&text[span.start..first_cell])
            );
        } else {
            *out += &text[copied..first_cell];
            if adds_size {
                *out += &format!("{} {}{between_rows}", size.rows, size.cols);
            }
        }

        let old_rows = self.maze.size().rows;
        let rows = maze.size().rows;
        let changed = self.first_changed_row(maze);
        let mut notes_written = 0;
        for row in 0..rows {
            if row > 0 {
                *out += &between_rows;
            }
            *out += &self.cells(maze, row)?;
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
        Some(self.row_end(old_rows - 1) + self.note(old_rows - 1).len())
    }

    fn cells(&self, maze: &Maze, row: usize) -> Option<String> {
        let separator = match self.case.form {
            Form::Sheet(separator) => char::from(separator).to_string(),
            Form::Spaced => " ".to_owned(),
            Form::Word | Form::Picture | Form::List => String::new(),
        };
        let symbols =
            (0..maze.size().cols).map(|col| self.symbol(Role::at(maze, Pos::new(row, col))));
        Some(symbols.collect::<Option<Vec<String>>>()?.join(&separator))
    }

    fn row_start(&self, row: usize) -> usize {
        self.document.spot(self.number, Pos::new(row, 0)).offset()
    }

    fn row_end(&self, row: usize) -> usize {
        self.document
            .spot(self.number, Pos::new(row, self.maze.size().cols - 1))
            .span(self.document.text())
            .end
    }

    /// The rest of a row's line, unless more rows or mazes are on it.
    fn note(&self, row: usize) -> &'a str {
        let text = self.document.text();
        let next_case =
            self.document.index.cases.get(self.number + 1).map(|next| next.span().start);
        let next =
            if row + 1 < self.maze.size().rows { Some(self.row_start(row + 1)) } else { next_case };
        let (note, below) = split_line(&text[self.row_end(row)..next.unwrap_or(text.len())]);
        if below.is_empty() && next.is_some() { "" } else { note }
    }

    /// What parts two rows: their line end, and the margin of the second.
    fn between_rows(&self) -> String {
        let text = self.document.text();
        if self.maze.size().rows > 1 {
            return text[self.row_end(0) + self.note(0).len()..self.row_start(1)].to_owned();
        }
        let line_end = ["\r\r\n", "\r\n", "\n", "\r"]
            .into_iter()
            .find(|end| text.contains(end))
            .unwrap_or("\n");
        let start = if self.case.sized { self.case.span().start } else { self.row_start(0) };
        let line_start = text[..self.row_start(0)].rfind(LINE_ENDS).map_or(0, |at| at + 1);
        let is_size_mid_line = self.case.sized && line_start < start;
        let is_size_before_row = line_start == start && start < self.row_start(0);
        if is_size_mid_line || is_size_before_row {
            // It shares its line with its size.
            return " ".to_owned();
        }
        format!("{line_end}{}", text[line_start..self.row_start(0)].trim_start_matches('\u{feff}'))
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

/// What follows the two numbers that `text` starts with.
fn after_size(text: &str) -> &str {
    let is_digit = |c: char| c.is_ascii_digit();
    let second = text
        .trim_start_matches('+')
        .trim_start_matches(is_digit)
        .trim_start_matches(|c| !is_digit(c));
    second.trim_start_matches(is_digit)
}
