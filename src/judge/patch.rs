//! Writing edited mazes back into their text, and leaving the rest of it alone.

use super::document::Document;
use super::index::Case;
use super::read::{LINE_ENDS, is_comment, pieces, split_line};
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
        if !edits.iter().all(|(_, maze)| self.index.symbols.can_write(maze)) {
            return None;
        }
        let edit = |case: usize| edits.binary_search_by_key(&case, |&(edited, _)| edited).ok().map(|at| edits[at].1);
        let wanted = |case: usize| edit(case).cloned().unwrap_or_else(|| self.maze(case));
        let mut with_warnings = None;
        for form in [Form::AsItWas, Form::Sized, Form::Clean] {
            let (mut text, mut copied) = (String::with_capacity(self.text.len()), 0);
            for case in 0..self.cases() {
                if edit(case).is_some() || form != Form::AsItWas && !self.index.cases[case].sized {
                    copied = OldCase::new(self, case, copied).write(&wanted(case), form, &mut text);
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
}

/// One case as it stands in the text, taken apart so that another maze can be dressed like it.
struct OldCase<'a> {
    document: &'a Document,
    number: usize,
    case: &'a Case,
    /// The text above the case that is not yet written.
    above: &'a str,
    /// What stands before each row, from the end of the size or of the row above.
    gaps: Vec<&'a str>,
    /// The rest of the last row's line, unless the next case is on it.
    tail: &'a str,
    line_end: &'static str,
}

impl<'a> OldCase<'a> {
    /// The text up to the offset `copied` is already written.
    fn new(document: &'a Document, number: usize, copied: usize) -> Self {
        let (text, case) = (document.text(), &document.index.cases[number]);
        let span = case.span();
        let start = if case.sized { span.start } else { document.row_start(number, 0) };
        let mut end = if case.sized { start + size_len(&text[start..]) } else { start };
        let mut gaps = Vec::new();
        for row in 0..case.rows as usize {
            gaps.push(&text[end..document.row_start(number, row)]);
            end = document.cell_offsets(number, row).last().map_or(span.end, |last| last + 1);
        }
        let next_start = document.index.cases.get(number + 1).map_or(text.len(), |next| next.span().start);
        let (tail, below) = split_line(&text[span.end..next_start]);
        let tail = if below.is_empty() && next_start < text.len() { "" } else { tail };
        let line_end = ["\r\r\n", "\r\n", "\n", "\r"].into_iter().find(|end| text[span.clone()].contains(end));
        let line_end = line_end.unwrap_or(if text[span.end..].starts_with('\r') { "\r\n" } else { "\n" });
        Self { document, number, case, above: &text[copied..start], gaps, tail, line_end }
    }

    fn cells(&self, row: usize) -> impl Iterator<Item = u8> {
        self.document.cell_offsets(self.number, row).map(|at| self.document.text.as_bytes()[at])
    }

    fn between_cells(&self, row: usize) -> impl Iterator<Item = &str> {
        let offsets = || self.document.cell_offsets(self.number, row);
        offsets().zip(offsets().skip(1)).map(|(left, right)| &self.document.text[left + 1..right])
    }

    /// All of the case's text that is neither size nor cell.
    fn all_gaps(&self) -> impl Iterator<Item = &str> {
        self.gaps.iter().copied().chain((0..self.gaps.len()).flat_map(|row| self.between_cells(row)))
    }

    /// Appends the text above the case, and `maze` in its place. Returns the offset of the text that follows.
    fn write(&self, maze: &Maze, form: Form, out: &mut String) -> usize {
        let (symbols, span) = (self.document.index.symbols, self.case.span());
        *out += self.above;
        if form == Form::Clean {
            let notes: Vec<&str> =
                self.all_gaps().filter(|gap| has_text(gap)).flat_map(str::split_whitespace).collect();
            *out += &format!("\n{}\n{}\n", notes.join(" "), symbols.write(maze)).replace('\n', self.line_end);
            return span.end;
        }
        let (start, new_gap) = (out.len(), self.new_gap());
        if self.case.sized && maze.size() == self.document.size(self.number) {
            *out += &self.document.text[span.start..self.document.row_start(self.number, 0)];
        } else if self.case.sized || form == Form::Sized {
            let (numbers, gap) = (symbols.ordered(maze.size()), if self.case.sized { self.gaps[0] } else { &new_gap });
            *out += &format!("{} {}{gap}", numbers.rows, numbers.cols);
        }
        self.write_rows(maze, &new_gap, out);

        // Code that went with a removed row or column may have had words of its own.
        let mut present: HashSet<String> = words(&out[start..]).map(String::from).collect();
        for word in self.all_gaps().flat_map(words).filter(|&word| present.insert(word.to_owned())) {
            *out += &format!(" {word}");
        }
        span.end + self.tail.len()
    }

    /// What goes beside an added row: the last gap without its note, or else a line end and the indent.
    fn new_gap(&self) -> String {
        match self.gaps[usize::from(!self.case.sized)..].last().map(|gap| split_note(gap)) {
            Some([closing, _, opening]) => [closing, opening].concat(),
            None => [self.line_end, self.above.rsplit(['\n', '\r', '\u{feff}']).next().unwrap_or_default()].concat(),
        }
    }

    /// Rows come and go where the mazes first differ, so that each note stays beside its own row.
    fn first_changed_row(&self, maze: &Maze) -> usize {
        let (old, symbols) = (self.document.maze(self.number), self.document.index.symbols);
        let kept = old.size().rows.min(maze.size().rows);
        let differs =
            |&row: &usize| old.size().cols == maze.size().cols && symbols.row(&old, row) != symbols.row(maze, row);
        (0..kept).find(differs).unwrap_or(kept)
    }

    fn write_rows(&self, maze: &Maze, new_gap: &str, out: &mut String) {
        let (old_rows, rows, changed) = (self.gaps.len(), maze.size().rows, self.first_changed_row(maze));
        let added = changed..changed + rows.saturating_sub(old_rows);
        let is_lower_case = !(0..old_rows).flat_map(|row| self.cells(row)).any(|cell| cell.is_ascii_uppercase());
        let tail_is_note = self.tail.starts_with(char::is_whitespace) && new_gap.starts_with(['\n', '\r']);
        let (last_closing, last_note) = if tail_is_note { ("", self.tail) } else { (self.tail, "") };
        let mut notes = self.gaps[1..].iter().map(|gap| split_note(gap)[1]).chain([last_note]).enumerate().peekable();
        for row in 0..rows {
            // The old row that this one is dressed like.
            let model = if row < added.end { row.min(old_rows - 1) } else { row + old_rows - rows };
            self.write_cells(self.document.index.symbols.row(maze, row), model, is_lower_case, out);
            let (is_last, is_old) = (row + 1 == rows, !added.contains(&row));
            let gap = self.gaps.get(model + 1).filter(|_| is_old).unwrap_or(&new_gap);
            let [closing, _, opening] = if is_last { [last_closing, "", ""] } else { split_note(gap) };
            *out += closing;
            while let Some((_, note)) = notes.next_if(|&(own, _)| is_last || is_old && own <= model) {
                *out += note;
            }
            *out += opening;
        }
    }

    /// Appends `cells`, spaced like the old row `model`. A cell that stays keeps its upper or lower case.
    fn write_cells(&self, cells: Vec<u8>, model: usize, is_lower_case: bool, out: &mut String) {
        let (mut old_cells, mut old_gaps, mut gap) = (self.cells(model), self.between_cells(model), "");
        for cell in cells {
            let same = old_cells.next().filter(|old| old.eq_ignore_ascii_case(&cell));
            *out += gap;
            out.push(char::from(same.unwrap_or(if is_lower_case { cell.to_ascii_lowercase() } else { cell })));
            gap = old_gaps.next().unwrap_or(gap);
        }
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
    // The note goes on through any lines of comment below it.
    let below = opening.trim_end_matches(|c| !LINE_ENDS.contains(&c)).trim_end_matches(LINE_ENDS);
    let end = line.len() + if below.split(LINE_ENDS).all(is_comment) && has_text(below) { below.len() } else { 0 };
    let (closing, note) = gap[..end].split_at(note.unwrap_or(line.len()));
    [closing, note, &gap[end..]]
}
