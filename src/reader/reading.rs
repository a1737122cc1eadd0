//! Choosing the alphabet, and saying what each line is in it.

use super::alphabet::{ALPHABETS, Alphabet, Role};
use super::lines::{Line, Wrapping};
use super::row::{FORMS, Form, is_letters};
use super::slices::{end_of, indent_of, is_blank, is_number, is_space, split_word, start_of};
use super::slices::{trimmed, words};
use crate::maze::Size;
use std::sync::Arc;

/// Comment marks that may also be cells, or stand among them.
const CELL_MARKS: [char; 4] = ['#', '*', '%', '-'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Blank,
    Text,
    Size,
    Row,
}

/// The lines of a text, as one alphabet sees them.
pub struct Reading<'a> {
    pub alphabet: Arc<Alphabet>,
    pub lines: Vec<Line<'a>>,
    /// One for each line.
    pub classes: Vec<Class>,
}

impl<'a> Reading<'a> {
    /// Of the alphabets in which a start occurs, that in which most `lines` of `text` are rows. If
    /// there is none, the nearest is what an error speaks of.
    pub fn best(text: &str, lines: &[Line<'a>]) -> Self {
        let (ours, others) = ALPHABETS.split_first().expect("the table has rows");
        let candidates = others.iter().filter(|alphabet| may_have_start(text, lines, alphabet));
        let fit = |reading: &Self| (reading.has_start(), reading.rows().count());
        let mut best = Self::new(lines, ours);
        for reading in candidates.map(|alphabet| Self::new(lines, alphabet)) {
            if fit(&reading) > fit(&best) {
                best = reading;
            }
        }
        best
    }

    pub fn new(lines: &[Line<'a>], alphabet: &Arc<Alphabet>) -> Self {
        let mut apart = Vec::with_capacity(lines.len());
        for run in lines.chunk_by(|a, b| cell_mark(a).is_some() && cell_mark(a) == cell_mark(b)) {
            let has_margin = has_margin(run, alphabet);
            for line in run {
                let line = if has_margin { without_cell_mark(line) } else { *line };
                add_apart(line, alphabet, &mut apart);
            }
        }
        let class = |line: &Line<'_>| {
            if alphabet.is_row(line) {
                Class::Row
            } else if is_blank(line.text) && line.wrapping != Wrapping::Code {
                Class::Blank
            } else {
                Class::Text
            }
        };
        let classes = apart.iter().map(class).collect();
        let mut reading = Self { alphabet: Arc::clone(alphabet), lines: apart, classes };
        reading.find_titles();
        reading.find_blank_lines();
        reading.find_sizes();
        reading
    }

    pub fn has_start(&self) -> bool {
        self.rows().any(|row| self.is_start_in(row))
    }

    pub fn is_start_in(&self, row: &Line<'_>) -> bool {
        let is_start = |cell: &str| self.alphabet.occurs(Role::Start, cell);
        match row.wrapping {
            // The tags of a table have letters too.
            Wrapping::List => Form::List.cells(row.text).any(is_start),
            _ => is_start(row.text),
        }
    }

    fn rows(&self) -> impl Iterator<Item = &Line<'a>> {
        let classified = self.lines.iter().zip(&self.classes);
        classified.filter(|&(_, &class)| class == Class::Row).map(|(line, _)| line)
    }

    /// The places of the lines below line `at` that are not blank.
    pub fn below(&self, at: usize) -> impl Iterator<Item = usize> {
        (at + 1..self.lines.len()).filter(|&next| self.classes[next] != Class::Blank)
    }

    /// Whether line `at` is all there is.
    pub fn is_whole_text(&self, at: usize) -> bool {
        let is_blank = |&class: &Class| class == Class::Blank;
        self.classes[..at].iter().rev().all(is_blank) && self.below(at).next().is_none()
    }

    /// A word of letters is a title if it is more than one off the width of the rows beside it. One
    /// quoted character, as in `c == 'J'`, is no row either.
    fn find_titles(&mut self) {
        let is_title = |&at: &usize| {
            let line = self.lines[at];
            if self.classes[at] != Class::Row {
                return false;
            } else if line.is_literal() {
                return line.text.chars().nth(1).is_none();
            } else if !is_letters(trimmed(line.text)) {
                return false;
            }
            let is_visible = |&other: &usize| !is_blank(self.lines[other].text);
            let beside = [(0..at).rfind(is_visible), (at + 1..self.lines.len()).find(is_visible)];
            let mut rows =
                beside.into_iter().flatten().filter(|&row| self.classes[row] == Class::Row);
            rows.all(|row| is_far_from(line.text, self.lines[row].text)) && !self.is_whole_text(at)
        };
        let titles: Vec<usize> = (0..self.lines.len()).filter(is_title).collect();
        for at in titles {
            self.classes[at] = Class::Text;
        }
    }

    /// A line of nothing but spaces is a row only among rows of its own form, as in a picture, and
    /// only if it is more than their indent.
    fn find_blank_lines(&mut self) {
        let is_spaces = |line: &Line<'_>| is_blank(line.text) && !line.is_literal();
        let mut start = 0;
        for classes in self.classes.chunk_by_mut(|a, b| a == b) {
            let lines = &self.lines[start..start + classes.len()];
            start += classes.len();
            if classes[0] != Class::Row || !lines.iter().any(is_spaces) {
                continue;
            }
            let visible = || lines.iter().filter(|line| !is_spaces(line));
            let fits = |line: &Line<'_>, form: Form| self.alphabet.row(line, form).is_some();
            let forms: Vec<Form> =
                FORMS.into_iter().filter(|&form| visible().all(|row| fits(row, form))).collect();
            let indent = visible().map(|row| indent_of(row.text)).min();
            for (line, class) in lines.iter().zip(classes) {
                let is_row = |&form: &Form| {
                    let is_long = |indent| form != Form::Picture || line.text.len() > indent + 1;
                    fits(line, form) && indent.is_some_and(is_long)
                };
                if is_spaces(line) && !forms.iter().any(is_row) {
                    *class = Class::Blank;
                }
            }
        }
    }

    /// Two numbers are a size if a row follows, or a line that could be one. The rows that it counts
    /// are no titles, and one that is a word may have a note after it.
    fn find_sizes(&mut self) {
        let mut at = 0;
        while at < self.lines.len() {
            let size = self.size_at(at);
            at += 1;
            let Some(size) = size else { continue };
            self.classes[at - 1] = Class::Size;
            for _ in 0..size.rows {
                let Some(next) = self.below(at - 1).next() else { break };
                let Some(row) = self.counted_row(next, size.cols) else { break };
                self.lines[next] = row;
                self.classes[next] = Class::Row;
                at = next + 1;
            }
        }
    }

    fn size_at(&self, at: usize) -> Option<Size> {
        let size = self.alphabet.ordered(two_numbers(&self.lines[at])?.0);
        let next = self.below(at).next()?;
        let is_size = if self.classes[at] == Class::Row {
            // Where digits are cells, `1 1` may be a row itself.
            let is_as_wide = |form: Form| {
                let row = self.alphabet.row(&self.lines[next], form);
                row.is_some_and(|row| form.width(row) == size.cols)
            };
            words(self.lines[at].text).count() == 2 && FORMS.into_iter().any(is_as_wide)
        } else {
            self.counted_row(next, size.cols).is_some()
                || self.alphabet.could_be_row(&self.lines[next], size.cols)
        };
        (is_size && size.cells() > 0).then_some(size)
    }

    /// Line `at` as a row, less any note.
    fn counted_row(&self, at: usize, width: usize) -> Option<Line<'a>> {
        let line = self.lines[at];
        if self.classes[at] == Class::Row || self.alphabet.is_row(&line) {
            return Some(line);
        }
        let (first, note) = split_word(line.text);
        let [row, next] = [first, split_word(note).0].map(|text| Line { text, ..line });
        // Of two rows on a line, neither is a note.
        let has_two = width > 1 && is_word_of(next, width, &self.alphabet);
        (is_word_of(row, width, &self.alphabet) && !has_two).then_some(row)
    }
}

/// The two numbers of a `line` such as `input: 2 3  a note`, and the text from one to the other.
pub fn two_numbers<'a>(line: &Line<'a>) -> Option<(Size, &'a str)> {
    let numbers_at = |text: &'a str| {
        let text = text.trim_start_matches(is_space);
        if !text.starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let (first, rest) = split_word(text);
        let (second, note) = split_word(rest);
        if !is_number(first) || !is_number(second) || is_number(split_word(note).0) {
            return None;
        }
        let [rows, cols] = [first, second].map(|number| number.parse().unwrap_or(usize::MAX));
        Some((Size::new(rows, cols), &text[..end_of(text, second)]))
    };
    let after_label = || [":", "：", "="].into_iter().find_map(|end| line.text.split_once(end));
    numbers_at(line.text).or_else(|| numbers_at(after_label()?.1))
}

/// This only saves time: the `S` of `Sample` is in no row, and so is not worth a reading.
fn may_have_start(text: &str, lines: &[Line<'_>], alphabet: &Alphabet) -> bool {
    let has_start = |text: &str| alphabet.occurs(Role::Start, text);
    let is_cells = |letters: &str| letters.chars().all(|c| alphabet.role(c).is_some());
    let is_among_cells = |line: &Line<'_>| {
        let mut runs = line.text.split(|c: char| !c.is_alphabetic() && c != '@');
        runs.any(|letters| !letters.is_empty() && is_cells(letters) && has_start(letters))
    };
    has_start(text) && lines.iter().any(|line| has_start(line.text) && is_among_cells(line))
}

fn is_word_of(word: Line<'_>, width: usize, alphabet: &Alphabet) -> bool {
    word.text.chars().count() == width && alphabet.row(&word, Form::Word).is_some()
}

fn is_far_from(word: &str, row: &str) -> bool {
    let differ = |a: &str, b: &str| a.chars().count().abs_diff(b.chars().count()) > 1;
    // In a picture or a sheet, the spaces around a letter are cells.
    let has_cells_around = indent_of(word) > indent_of(row) || word.ends_with('\t');
    differ(trimmed(word), trimmed(row)) && differ(word, row) && !has_cells_around
}

/// The one of [`CELL_MARKS`] that `line` starts with, if a space follows or nothing does.
pub fn cell_mark(line: &Line<'_>) -> Option<char> {
    let mut characters = line.text.trim_start_matches(is_space).chars();
    let mark = characters.next().filter(|mark| CELL_MARKS.contains(mark))?;
    (characters.next().is_none_or(|next| next == ' ') && !line.is_literal()).then_some(mark)
}

fn without_cell_mark<'a>(line: &Line<'a>) -> Line<'a> {
    let rest = &line.text.trim_start_matches(is_space)[1..];
    Line { text: rest.strip_prefix(' ').unwrap_or(rest), ..*line }
}

/// Whether the mark that starts each line of a `run` is a comment's: the run has more rows without
/// it, or has a size line.
fn has_margin(run: &[Line<'_>], alphabet: &Alphabet) -> bool {
    if cell_mark(&run[0]).is_none() {
        return false;
    }
    let unmarked = || run.iter().map(without_cell_mark);
    let rows_with = run.iter().filter(|line| alphabet.is_row(line)).count();
    let rows_without = unmarked().filter(|line| alphabet.is_row(line)).count();
    let mut below_size = unmarked().skip_while(|line| two_numbers(line).is_none()).skip(1);
    rows_without > rows_with || below_size.any(|line| !is_blank(line.text))
}

/// Adds `line` to `lines`. A judge's input that was run together on it is cut at its spaces.
fn add_apart<'a>(line: Line<'a>, alphabet: &Alphabet, lines: &mut Vec<Line<'a>>) {
    let part = |text: &'a str| Line { text, ..line };
    // Whether three words are a size and the first of its rows.
    let starts_case = |first: &str, second: &str, row: &'a str| {
        let [Ok(rows), Ok(cols)] = [first, second].map(str::parse) else { return false };
        let width = alphabet.ordered(Size::new(rows, cols)).cols;
        let is_damaged =
            width > 2 && row.len() == width && alphabet.could_be_row(&part(row), width);
        !is_number(row) && (is_word_of(part(row), width, alphabet) || is_damaged)
    };
    if !line.text.contains(' ') || !line.text.bytes().any(|byte| byte.is_ascii_digit()) {
        return lines.push(line);
    }
    let all: Vec<&str> = words(line.text).collect();
    if !all.windows(3).any(|three| starts_case(three[0], three[1], three[2])) {
        return lines.push(line);
    }
    let mut rest = &all[..];
    while !rest.is_empty() {
        let is_size =
            matches!(rest, [a, b, row, ..] if is_number(a) && is_number(b) && !is_number(row));
        let (taken, after) = rest.split_at(if is_size { 2 } else { 1 });
        let span = start_of(line.text, taken[0])..end_of(line.text, taken[taken.len() - 1]);
        lines.push(part(&line.text[span]));
        rest = after;
    }
}

#[cfg(test)]
mod tests {
    use super::Class::{Blank, Row, Text};
    use super::*;
    use crate::reader::lines::cut;

    fn read(text: &str) -> Reading<'_> {
        Reading::best(text, &cut(text, None))
    }

    #[test]
    fn the_alphabet_has_a_start_and_the_most_rows() {
        for (text, wall_start_and_rest) in [
            ("A.\n..", "# . A M"),
            ("A.\n.B", "# . A B"),
            ("AB\n2 2\nA.\n..", "# . A M"),
            ("xxx\nS E", "X . S E"),
            ("A. one\nA. two\nS.\n.G", "# . S G"),
            ("0 1\n1 0", "# . J F G"),
        ] {
            assert_eq!(read(text).alphabet.to_string(), wall_start_and_rest, "{text}");
        }
    }

    #[test]
    fn titles_sizes_and_lines_of_spaces_are_told_from_rows() {
        for (text, classes) in [
            ("G\n#J.\nGG", &[Text, Row, Row][..]),
            ("#J #\n   G", &[Row, Row]),
            ("#J #\n    ", &[Row, Row]),
            ("#J.#\n    ", &[Row, Blank]),
            ("  #J #\n  ", &[Row, Blank]),
            ("1 3\n#J. here\n0 0", &[Class::Size, Row, Text]),
            ("1 1 3 #J. 7", &[Text, Class::Size, Row, Text]),
            ("# 1 2\n# J.", &[Class::Size, Row]),
        ] {
            assert_eq!(read(text).classes, classes, "{text}");
        }
    }
}
