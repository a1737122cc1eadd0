//! Cutting a text into [`Line`]s, less what is wrapped around them.
//!
//! A line of the text is one [`Line`], unless it has quotes or tags. Then each string is one, and
//! so is each piece between two `\n` or two tags. The lexer knows no language. Characters that the
//! user has named as cells are never taken for marks.

pub mod code;
mod marks;

pub use marks::list_cells;

use super::alphabet::Alphabet;
use super::slices::{is_blank, is_space, split_line};
use marks::{boundary_length, cell_list_length, closing_quote, quote_at};

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// A slice of the text, with any spaces at its ends.
    pub text: &'a str,
    pub wrapping: Wrapping,
    /// How many comments it stands in. It may be in one to the end of its line, and in a `/* */`.
    pub comments: u8,
}

/// What a [`Line`] stood in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrapping {
    Plain,
    /// Beside a tag, or beside a quote that closes on another line.
    Markup,
    /// Beside a string, as `rows = [` is. It is never a row.
    Code,
    /// Between two quotes.
    Quoted,
    /// It is a whole list of single cells, brackets and all.
    List,
}

impl Line<'_> {
    pub fn is_literal(&self) -> bool {
        matches!(self.wrapping, Wrapping::Quoted | Wrapping::List)
    }
}

/// `told` is the alphabet that the user has given, if any.
pub fn cut<'a>(text: &'a str, told: Option<&Alphabet>) -> Vec<Line<'a>> {
    let rest = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let mut lexer =
        Lexer { rest, told, lines: Vec::new(), is_in_line_comment: false, is_in_block: false };
    while !lexer.rest.is_empty() {
        lexer.cut_line();
    }
    code::without_joints(text, lexer.lines)
}

struct Lexer<'a, 'b> {
    /// What is still to be cut.
    rest: &'a str,
    told: Option<&'b Alphabet>,
    lines: Vec<Line<'a>>,
    is_in_line_comment: bool,
    /// Between `/*` and `*/`.
    is_in_block: bool,
}

impl<'a> Lexer<'a, '_> {
    fn is_cell(&self, c: char) -> bool {
        self.told.is_some_and(|alphabet| alphabet.names(c))
    }

    fn cut_line(&mut self) {
        let (whole, below) = split_line(self.rest);
        let line = marks::without_margin(whole, |c| self.is_cell(c));
        self.is_in_line_comment = marks::is_line_comment(whole, line);
        if marks::may_have_mark(line) {
            self.cut_at_marks(&self.rest[whole.len() - line.len()..]);
        } else {
            self.add(line, Wrapping::Plain);
            self.rest = below;
        }
    }

    fn add(&mut self, text: &'a str, wrapping: Wrapping) {
        // No rule looks past two empty lines, so more of them would only take memory.
        let follows_gap =
            matches!(&self.lines[..], [.., a, b] if a.text.is_empty() && b.text.is_empty());
        if !text.is_empty() || !follows_gap {
            let comments = u8::from(self.is_in_line_comment) + u8::from(self.is_in_block);
            self.lines.push(Line { text, wrapping, comments });
        }
    }

    /// Cuts the line that `text` starts with. A list of cells may take it on to further lines.
    fn cut_at_marks(&mut self, text: &'a str) {
        let mut line = split_line(text).0;
        let first = self.lines.len();
        // The piece in hand starts here, and what stood before it says what it is.
        let mut start = 0;
        let mut wrapping = Wrapping::Plain;
        let mut at = 0;
        while let Some(c) = line[at..].chars().next() {
            if wrapping == Wrapping::Code && marks::starts_comment(&line[at..]) {
                break;
            }
            let mark = if self.is_cell(c) { None } else { Delimited::at(text, line, at) };
            let Some(Delimited { length, literal }) = mark else {
                at += c.len_utf8();
                continue;
            };
            let beside = if literal.is_some() { Wrapping::Code } else { Wrapping::Markup };
            self.add_piece(
                &line[start..at],
                if wrapping == Wrapping::Code { wrapping } else { beside },
            );
            match literal {
                Some((inside, Wrapping::Quoted)) => self.add_string(inside),
                Some((list, wrapping)) => self.add(list, wrapping),
                None if line[at..].starts_with("/*") => self.is_in_block = true,
                None if line[at..].starts_with("*/") => self.is_in_block = false,
                None if line[at..].starts_with("</pre>") => {
                    self.add(&line[at..at], Wrapping::Plain)
                }
                None => {}
            }
            at += length;
            if at > line.len() {
                line = &text[..at + split_line(&text[at..]).0.len()];
            }
            start = at;
            wrapping = beside;
        }
        if wrapping == Wrapping::Plain {
            self.add(line, wrapping);
        } else {
            self.add_piece(&line[start..], wrapping);
            if self.lines.len() == first {
                self.add(&line[..0], Wrapping::Plain);
            }
        }
        self.rest = split_line(&text[line.len()..]).1;
    }

    fn add_piece(&mut self, piece: &'a str, wrapping: Wrapping) {
        // What follows the end of a long string, as in `""");`, is no row of a sheet.
        let is_code = piece.chars().all(|c| is_space(c) || ",;)".contains(c));
        if !is_blank(piece) {
            self.add(piece, if is_code { Wrapping::Code } else { wrapping });
        }
    }

    fn add_string(&mut self, inside: &'a str) {
        let mut start = 0;
        for (at, c) in inside.char_indices() {
            let length = if self.is_cell(c) { 0 } else { boundary_length(&inside[at..]) };
            if at >= start && length > 0 {
                self.add_quoted(&inside[start..at]);
                start = at + length;
            }
        }
        self.add_quoted(&inside[start..]);
    }

    fn add_quoted(&mut self, text: &'a str) {
        if !text.is_empty() {
            self.add(text, Wrapping::Quoted);
        }
    }
}

/// A list of cells, a string, or something that only parts two pieces.
struct Delimited<'a> {
    length: usize,
    literal: Option<(&'a str, Wrapping)>,
}

impl<'a> Delimited<'a> {
    /// The one at the offset `at` of `line`, which is the start of `text`.
    fn at(text: &'a str, line: &'a str, at: usize) -> Option<Self> {
        if let Some(length) = cell_list_length(&text[at..]) {
            let list = (&text[at..at + length], Wrapping::List);
            return Some(Self { length, literal: Some(list) });
        }
        let Some(quote) = quote_at(line, at) else {
            let length = boundary_length(&line[at..]).max(marks::raw_string_end(&line[at..]));
            return (length > 0).then_some(Self { length, literal: None });
        };
        let inside = &line[at + quote.len()..];
        Some(match closing_quote(inside, quote) {
            Some((end, closing)) => Self {
                length: quote.len() + end + closing,
                literal: Some((&inside[..end], Wrapping::Quoted)),
            },
            None => Self { length: quote.len() + marks::raw_string_sign(inside), literal: None },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_wrapping_leaves_its_rows_side_by_side() {
        for text in [
            "// #J.\r\n> > #F#",
            "/*#J.\n#F#*/",
            "<p>#J.<br>#F#</p>",
            "html = \"<p>#J.<br>#F#</p>\"",
            "rows = ['#J.',  # Joe's (maybe)\n  // \"###\",\n  '#F#']",
            "s = \"#J.\\n#F#\\n\";",
            "R\"(#J.\n#F#)\";",
        ] {
            let lines: Vec<&str> = cut(text, None).iter().map(|line| line.text.trim()).collect();
            assert!(lines.windows(2).any(|pair| pair == ["#J.", "#F#"]), "{lines:?}");
        }
    }
}
