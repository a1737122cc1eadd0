//! Writing edited mazes back into their text, and leaving the rest of it alone.

use super::document::Document;
use super::read::{pieces, split_line};
use crate::maze::Maze;
use std::collections::HashSet;

/// The ways to write a maze back, from the one that changes least.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    AsItWas,
    /// Bare grids get a size line.
    Sized,
    /// Clean lines of its own, below all the text that stood among the old ones.
    Clean,
}

impl Document {
    /// This document with the given cases replaced; they must come in order.
    ///
    /// Only cells and sizes change. The notes of a removed row move to the row next to it. The result
    /// is read back, and is `None` if no way of writing it gives exactly the mazes that it should.
    pub fn with_edits(&self, edits: &[(usize, &Maze)]) -> Option<Self> {
        let edit = |case: usize| edits.binary_search_by_key(&case, |&(edited, _)| edited).ok().map(|at| edits[at].1);
        let wanted = |case: usize| edit(case).cloned().unwrap_or_else(|| self.maze(case));
        let mut with_warnings = None;
        for form in [Form::AsItWas, Form::Sized, Form::Clean] {
            let (mut text, mut copied) = (String::with_capacity(self.text.len()), 0);
            for (case, old) in self.index.cases.iter().enumerate() {
                if edit(case).is_some() || form != Form::AsItWas && !old.sized {
                    copied = self.write_case(case, &wanted(case), form, copied, &mut text);
                }
            }
            let Ok(edited) = Self::read(text + &self.text[copied..]) else { continue };
            if edited.cases() == self.cases() && (0..self.cases()).all(|case| edited.maze(case) == wanted(case)) {
                if edited.warnings().len() <= self.warnings().len() {
                    return Some(edited);
                }
                with_warnings.get_or_insert(edited);
            }
        }
        with_warnings
    }

    /// Appends the text from the offset `copied` through `case`, with `maze` for it. Returns where it stopped.
    fn write_case(&self, case: usize, maze: &Maze, form: Form, copied: usize, out: &mut String) -> usize {
        let (text, symbols, old) = (self.text(), self.index.symbols, &self.index.cases[case]);
        let (span, old_rows, size) = (old.span(), old.rows as usize, maze.size());
        let cells = |row: usize| self.cell_offsets(case, row);
        let row_end = |row: usize| cells(row).last().map_or(span.end, |last| last + 1);
        let start = if old.sized { span.start } else { self.row_start(case, 0) };
        let size_end = if old.sized { start + size_len(&text[start..]) } else { start };
        let line_end = ["\r\r\n", "\r\n", "\n", "\r"].into_iter().find(|end| text[span.clone()].contains(end));
        let line_end = line_end.unwrap_or(if text[span.end..].starts_with('\r') { "\r\n" } else { "\n" });

        // What stands after the size, and after each row but the last.
        let ends = std::iter::once(size_end).chain((0..old_rows).map(row_end));
        let gaps: Vec<&str> = ends.zip(0..old_rows).map(|(end, row)| &text[end..self.row_start(case, row)]).collect();
        let between_cells = |row: usize| cells(row).zip(cells(row).skip(1)).map(|(a, b)| &text[a + 1..b]);
        let all_gaps = || gaps.iter().copied().chain((0..old_rows).flat_map(between_cells));
        *out += &text[copied..start];
        let written = out.len();
        if form == Form::Clean {
            let notes: Vec<&str> = all_gaps().filter(|gap| has_text(gap)).flat_map(str::split_whitespace).collect();
            *out += &format!("\n{}\n{}\n", notes.join(" "), symbols.write(maze)).replace('\n', line_end);
            return span.end;
        }

        let indent = text[copied..start].rsplit(['\n', '\r', '\u{feff}']).next().unwrap_or_default();
        let new_gap = match gaps[usize::from(!old.sized)..].last().map(|gap| split_note(gap)) {
            Some([closing, _, opening]) => [closing, opening].concat(),
            None => [line_end, indent].concat(),
        };
        let numbers = symbols.ordered(size);
        if old.sized && size == self.size(case) {
            *out += &text[start..self.row_start(case, 0)];
        } else if old.sized || form == Form::Sized {
            *out += &format!("{} {}{}", numbers.rows, numbers.cols, if old.sized { gaps[0] } else { &new_gap });
        }

        // Rows come and go where the mazes first differ, so that each note stays beside its own row.
        let old_maze = self.maze(case);
        let kept = old_rows.min(size.rows);
        let same = (0..kept).take_while(|&row| symbols.row(&old_maze, row) == symbols.row(maze, row)).count();
        let same = if size.cols == old.cols as usize { same } else { kept };
        let next_start = self.index.cases.get(case + 1).map_or(text.len(), |next| next.span().start);
        let (tail, below) = split_line(&text[span.end..next_start]);
        let owns_line = !below.is_empty() || next_start == text.len();
        let tail = if owns_line { tail } else { "" };
        let last_note =
            if tail.starts_with(char::is_whitespace) && new_gap.starts_with(['\n', '\r']) { tail } else { "" };
        let note = |row: usize| gaps.get(row + 1).map_or(last_note, |gap| split_note(gap)[1]);
        let is_lower_case = !(0..old_rows).flat_map(cells).any(|at| text.as_bytes()[at].is_ascii_uppercase());
        let mut next_note = 0;
        for row in 0..size.rows {
            let is_new = (same..same + size.rows - kept).contains(&row);
            let model = if row < same || is_new { row.min(old_rows - 1) } else { row + old_rows - size.rows };
            let (mut old_cells, mut old_gaps, mut gap) = (cells(model), between_cells(model), "");
            for (col, symbol) in symbols.row(maze, row).into_iter().enumerate() {
                if col > 0 {
                    gap = old_gaps.next().unwrap_or(gap);
                    *out += gap;
                }
                let old =
                    old_cells.next().map(|at| text.as_bytes()[at]).filter(|old| old.eq_ignore_ascii_case(&symbol));
                out.push(char::from(old.unwrap_or(if is_lower_case { symbol.to_ascii_lowercase() } else { symbol })));
            }
            let is_last = row + 1 == size.rows;
            let [closing, _, opening] = match gaps.get(model + 1).filter(|_| !is_new) {
                _ if is_last => [&tail[last_note.len()..], "", ""],
                Some(gap) => split_note(gap),
                None => split_note(&new_gap),
            };
            *out += closing;
            let notes_end = if is_last {
                old_rows
            } else if is_new {
                next_note
            } else {
                model + 1
            };
            out.extend((std::mem::replace(&mut next_note, notes_end)..notes_end).map(note));
            *out += opening;
        }

        // Code that went with a removed row or column may have had words of its own.
        let mut present: HashSet<String> = words(&out[written..]).map(String::from).collect();
        for word in all_gaps().flat_map(words) {
            if !present.contains(word) {
                present.insert(word.to_owned());
                *out += &format!(" {word}");
            }
        }
        span.end + tail.len()
    }
}

/// The length of the two numbers that `text` starts with.
fn size_len(text: &str) -> usize {
    let is_digit = |c: char| c.is_ascii_digit();
    let second = text.trim_start_matches('+').trim_start_matches(is_digit).trim_start_matches(|c| !is_digit(c));
    text.len() - second.trim_start_matches(is_digit).len()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    pieces(text).flat_map(|piece| piece.split(|c: char| !c.is_alphanumeric())).filter(|word| !word.is_empty())
}

/// Whether `gap` has more than spaces, comment marks and the marks that join strings.
fn has_text(gap: &str) -> bool {
    pieces(gap).any(|piece| !["+", "#", "*", "--"].contains(&piece))
}

/// Splits the text between two rows into what closes the first, its note, and what opens the second.
fn split_note(gap: &str) -> [&str; 3] {
    let (line, opening) = split_line(gap);
    let note = line.find(char::is_whitespace).filter(|&at| !opening.is_empty() && (at == 0 || has_text(&line[at..])));
    let (closing, note) = line.split_at(note.unwrap_or(line.len()));
    [closing, note, opening]
}
