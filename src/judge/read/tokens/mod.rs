//! Step 1: cutting a text into [`Line`]s, less what is wrapped around them.
//!
//! A line of the text is one [`Line`], unless it has quotes or tags. Then each string is one, and
//! so is each piece of a string between two `\n`. The lexer knows no language. Characters that the
//! user has named as cells are never taken for marks.

mod kind;
mod marks;

pub use kind::Kind;
pub use marks::{QUOTES, caption_lines, list_cells, starts_with_option, without_margin};

use super::slices::{LINE_ENDS, end_of, is_space, line_below, split_line, split_word, trimmed};
use marks::{boundary_length, cell_list_length, closing_quote, is_comment, quote_at};
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// A slice of the text, with any spaces at its ends.
    pub text: &'a str,
    pub kind: Kind,
    pub dress: Dress,
    /// It follows `//`, and so is no part of the code around it.
    pub is_commented: bool,
    /// It is the rest of a line that has had a size or a row, so it starts with no comment mark.
    pub is_rest: bool,
}

/// What a [`Line`] stood in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dress {
    Plain,
    /// Beside a tag, or beside a quote that closes on another line.
    Wrapped,
    /// Between two quotes.
    Quoted,
    /// It is a whole list of single cells, brackets and all.
    List,
}

impl Dress {
    pub fn is_literal(self) -> bool {
        matches!(self, Self::Quoted | Self::List)
    }
}

pub struct Lexer<'a> {
    /// What is still to be cut.
    rest: &'a str,
    /// The characters that the user has named.
    pub cells: String,
    ahead: VecDeque<Line<'a>>,
    /// The last line of the text ended inside a list or a sum.
    is_in_list: bool,
    /// That line, whole.
    last_line: &'a str,
    /// It was a row of bars in a drawing.
    follows_bars: bool,
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        self.peek(0);
        self.ahead.pop_front()
    }
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            cells: String::new(),
            ahead: VecDeque::new(),
            is_in_list: false,
            last_line: "",
            follows_bars: false,
        }
    }

    /// The line that comes after `skipped` others. It sees nothing past a line of options, which
    /// may change how the next ones are cut.
    pub fn peek(&mut self, skipped: usize) -> Option<Line<'a>> {
        while self.ahead.len() <= skipped && !self.rest.is_empty() {
            if self.ahead.back().is_some_and(|line| line.kind == Kind::Options) {
                break;
            }
            self.cut_line();
        }
        self.ahead.get(skipped).copied()
    }

    /// Makes `rest`, which is the end of `line`, the next line. `kind` is known from its first
    /// word.
    pub fn put_back(&mut self, line: Line<'a>, rest: &'a str) {
        let (first_word, _) = split_word(rest);
        if let Some(kind) = Kind::of(first_word, &self.cells) {
            self.ahead.push_front(Line { text: rest, kind, is_rest: true, ..line });
        }
    }

    fn cut_line(&mut self) {
        self.rest = self.rest.trim_start_matches(LINE_ENDS);
        if self.is_in_list {
            self.skip_comments();
        }
        let (whole, below) = split_line(self.rest);
        let above = std::mem::replace(&mut self.last_line, whole);
        let has_only_tabs = !whole.is_empty() && whole.bytes().all(|byte| byte == b'\t');
        if whole == "," || has_only_tabs {
            return self.cut_empty_rows(whole, above);
        }
        let line = without_margin(whole, &self.cells);
        self.follows_bars = self.is_row_of_bars(line, above);
        let is_commented = whole[..whole.len() - line.len()].contains("//");
        let marked_options = line.trim_start_matches([' ', '#', '*', '%', ';', '!']);
        let is_marked_option =
            marked_options.starts_with("--s") || marked_options.starts_with("--goal");
        if starts_with_option(trimmed(line)) || is_marked_option {
            self.ahead.push_back(Line {
                text: marked_options,
                kind: Kind::Options,
                dress: Dress::Plain,
                is_rest: false,
                is_commented,
            });
            self.rest = below;
        } else if self.follows_bars {
            let dress = Dress::Plain;
            self.ahead.push_back(Line {
                text: line,
                kind: Kind::Drawn,
                dress,
                is_commented,
                is_rest: false,
            });
            self.rest = below;
        } else if line.bytes().any(marks::may_start_mark) {
            self.cut_at_marks(&self.rest[whole.len() - line.len()..], is_commented);
        } else {
            self.add(line, Dress::Plain, is_commented);
            self.rest = below;
        }
        let last = whole.split(" //").next().unwrap_or(whole).trim_end_matches(is_space);
        let has_literal = self.ahead.back().is_some_and(|line| line.dress.is_literal());
        let opens_list = last.ends_with(['[', '{', '(']) && !is_comment(whole);
        let expects_item = has_literal || opens_list;
        self.is_in_list = expects_item && !is_commented;
    }

    /// Below `+--+`, the line `|  |` is walls and floor. In a table it would be empty cells.
    fn is_row_of_bars(&self, line: &str, above: &str) -> bool {
        let is_bars = line.bytes().all(|byte| matches!(byte, b'|' | b' ')) && line.contains('|');
        let is_drawing =
            || !above.contains('|') && Kind::of(above, &self.cells) == Some(Kind::Drawn);
        is_bars && (self.follows_bars || is_drawing())
    }

    /// Takes the lines that are the same as `empty`, which has only separators. Beside a row of a
    /// sheet with as many, they are rows of floor.
    fn cut_empty_rows(&mut self, empty: &'a str, above: &'a str) {
        let separator = &empty[..1];
        let text = self.rest;
        let rows: Vec<&str> = text.lines().take_while(|&line| line == empty).collect();
        self.rest = &text[rows.last().map_or(empty.len(), |last| end_of(text, last))..];
        let is_row = |line: &str| {
            let has_single_cells =
                line.split(separator).all(|cell| trimmed(cell).chars().count() <= 1);
            if !has_single_cells || line.matches(separator).count() != empty.len() {
                return false;
            }
            matches!(Kind::of(line, &self.cells), Some(Kind::Drawn | Kind::Letters))
        };
        if is_row(above) || line_below(self.rest).is_some_and(is_row) {
            let row = |text| Line {
                text,
                kind: Kind::Letters,
                dress: Dress::Plain,
                is_commented: false,
                is_rest: false,
            };
            self.ahead.extend(rows.into_iter().map(row));
        }
    }

    /// Passes over the comments between two items of a list, and so over a row that is commented
    /// out.
    fn skip_comments(&mut self) {
        let comments = self.rest.split_inclusive(LINE_ENDS).take_while(|line| is_comment(line));
        let after = &self.rest[comments.map(str::len).sum::<usize>()..];
        let code = after.trim_start_matches(is_space);
        let is_item = code.starts_with(['"', '\'', ']']) || cell_list_length(code).is_some();
        let is_long_string = code.starts_with("\"\"\"") || code.starts_with("'''");
        if is_item && !is_long_string {
            self.rest = after;
        }
    }

    fn add(&mut self, text: &'a str, dress: Dress, is_commented: bool) {
        let kind =
            if dress == Dress::List { Some(Kind::Drawn) } else { Kind::of(text, &self.cells) };
        if let Some(kind) = kind {
            self.ahead.push_back(Line { text, kind, dress, is_commented, is_rest: false });
        }
    }

    /// Cuts the line that `text` starts with. Where it has a literal, all else on it is code.
    fn cut_at_marks(&mut self, text: &'a str, is_commented: bool) {
        let mut line = split_line(text).0;
        // In `#J.# <- "Joe"`, the quotes belong to a note.
        let (first, _) = split_word(line);
        let starts_with_row = first.len() > 1 && !first.bytes().any(marks::may_start_mark);
        let minds_quotes = !starts_with_row
            || !matches!(Kind::of(first, &self.cells), Some(Kind::Drawn | Kind::Number));

        let mut outside = Vec::new();
        let mut literals = Vec::new();
        // How many of the pieces outside stand before a lone quote, and so end a string of several
        // lines.
        let mut in_long_string = 0;
        let mut dress = Dress::Plain;
        let mut start = 0;
        let mut at = 0;
        while let Some(c) = line[at..].chars().next() {
            let mut length = 0;
            if self.cells.contains(c) {
                // It is a cell, whatever it looks like.
            } else if !literals.is_empty() && starts_comment(&line[at..]) {
                break;
            } else if let Some(list) = cell_list_length(&text[at..]) {
                literals.push((&text[at..at + list], Dress::List));
                if at + list > line.len() {
                    line = &text[..at + list + split_line(&text[at + list..]).0.len()];
                }
                length = list;
            } else if minds_quotes && let Some(quote) = quote_at(line, at) {
                let inside = &line[at + quote.len()..];
                if let Some((end, closing)) = closing_quote(inside, quote) {
                    literals.extend(
                        marks::split_at_escapes(&inside[..end]).map(|piece| (piece, Dress::Quoted)),
                    );
                    length = quote.len() + end + closing;
                } else {
                    length = quote.len() + marks::raw_string_sign(inside);
                    if literals.is_empty() {
                        in_long_string = outside.len() + 1;
                    }
                }
            } else {
                length = boundary_length(&line[at..]);
            }
            if length == 0 {
                at += c.len_utf8();
                continue;
            }
            // The bracket of a raw string in C++.
            let piece = &line[start..at];
            outside.push(if c == '"' { piece.strip_suffix(')').unwrap_or(piece) } else { piece });
            dress = Dress::Wrapped;
            at += length;
            start = at;
        }
        outside.push(&line[start..at]);
        if !literals.is_empty() {
            outside.truncate(in_long_string);
        }
        for piece in outside {
            self.add(piece, dress, is_commented);
        }
        for (literal, dress) in literals {
            self.add(literal, dress, is_commented);
        }
        self.rest = &text[line.len()..];
    }
}

fn starts_comment(code: &str) -> bool {
    code.starts_with('#') || code.starts_with("//")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_wrapping_leaves_its_rows() {
        for text in [
            "// #J.\r\n> > #F#",
            "/*#J.\n#F#*/",
            "<p>#J.<br>#F#</p>",
            "rows = ['#J.',  # Joe's (maybe)\n  // \"###\",\n  '#F#']",
            "s = \"#J.\\n#F#\\n\";",
            "R\"(#J.\n#F#)\";",
        ] {
            let rows = Lexer::new(text)
                .filter(|line| line.kind == Kind::Drawn)
                .map(|line| trimmed(line.text));
            assert_eq!(Vec::from_iter(rows), ["#J.", "#F#"], "{text}");
        }
    }
}
