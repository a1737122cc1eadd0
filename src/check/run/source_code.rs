//! A user's source, cut into names, signs and quoted texts. That is alike enough in all seven
//! languages.

use super::language::Language;
use crate::source::name_of;
use crate::text::shorten;
use std::path::Path;
use std::{fs, io};

pub struct SourceCode {
    /// The name of its file, without the folder.
    pub name: String,
    pub text: String,
    language: &'static Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A name, a number or a sign.
    Word,
    /// What stands between two quotes.
    Literal,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub offset: usize,
}

/// One line of a user's source, to point at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    /// Such as `main.cpp:12`.
    pub place: String,
    pub code: String,
}

impl SourceCode {
    pub fn read(path: &Path, language: &'static Language) -> io::Result<Self> {
        let text = encoding_rs::UTF_8.decode(&fs::read(path)?).0.into_owned();
        Ok(Self { name: name_of(path.file_name().map_or(path, Path::new)), text, language })
    }

    /// Counted from 1.
    pub fn line(&self, number: usize) -> Option<SourceLine> {
        let code = self.text.lines().nth(number.checked_sub(1)?)?.trim().replace('\t', " ");
        Some(SourceLine { place: format!("{}:{number}", shorten(&self.name, 100)), code })
    }

    /// Everything outside comments.
    fn tokens(&self) -> Vec<Token<'_>> {
        tokens(&self.text, self.language.line_comment)
    }

    /// The quoted texts, in order.
    pub fn literals(&self) -> Vec<&str> {
        self.tokens()
            .iter()
            .filter(|token| token.kind == TokenKind::Literal)
            .map(|token| token.text)
            .collect()
    }

    /// The lines on which some token `is_wanted`, each with the first such token.
    pub fn lines_with(&self, is_wanted: impl Fn(Token<'_>) -> bool) -> Vec<(SourceLine, &str)> {
        let mut lines: Vec<(SourceLine, &str)> = Vec::new();
        let mut number = 1;
        let mut counted_to = 0;
        for token in self.tokens().into_iter().filter(|&token| is_wanted(token)) {
            number += self.text[counted_to..token.offset].matches('\n').count();
            counted_to = token.offset;
            lines.extend(self.line(number).map(|line| (line, token.text)));
        }
        lines.dedup_by(|(later, _), (earlier, _)| later == earlier);
        lines
    }
}

pub(super) fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

pub(super) fn tokens<'a>(text: &'a str, line_comment: &str) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let offset = text.len() - rest.len();
        if rest.starts_with(line_comment) {
            rest = rest.split_once('\n').unwrap_or_default().1;
        } else if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").unwrap_or_default().1;
        } else if let Some((literal, after)) = split_literal(rest) {
            tokens.push(Token { kind: TokenKind::Literal, text: literal, offset });
            rest = after;
        } else {
            let name_length = rest.find(|c| !is_in_name(c)).unwrap_or(rest.len());
            // A sign, such as `{`, is a word of one character.
            let length = name_length.max(first.len_utf8());
            tokens.push(Token { kind: TokenKind::Word, text: &rest[..length], offset });
            rest = &rest[length..];
        }
        rest = rest.trim_start();
    }
    tokens
}

/// What is inside the quotes that `text` starts with, and what follows them.
/// A quote that is not closed on its line is a sign, as in Rust's `&'a str`.
fn split_literal(text: &str) -> Option<(&str, &str)> {
    let quote =
        ["\"\"\"", "'''", "`", "\"", "'"].into_iter().find(|quote| text.starts_with(quote))?;
    let may_span_lines = quote.len() == 3 || quote == "`";
    let inside = &text[quote.len()..];
    let mut chars = inside.char_indices();
    while let Some((at, c)) = chars.next() {
        if let Some(after) = inside[at..].strip_prefix(quote) {
            return Some((&inside[..at], after));
        }
        match c {
            '\\' => {
                // An escaped character, as in `\"`, closes nothing.
                chars.next();
            }
            '\n' if !may_span_lines => return None,
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_quotes_outside_comments_are_literals() {
        for (text, line_comment, expected) in [
            ("f(\"a\\\"b\", 'J'); // \"c\"\n/* 'd' */ g(\"//\")", "//", &["a\\\"b", "J", "//"][..]),
            ("x = '#' # 'no'\n'''two\nlines'''", "#", &["#", "two\nlines"]),
            ("fn f(a: &'static str)\n{ b'F' }", "//", &["F"]),
        ] {
            let literals = tokens(text, line_comment)
                .into_iter()
                .filter(|token| token.kind == TokenKind::Literal);
            assert_eq!(Vec::from_iter(literals.map(|token| token.text)), expected);
        }
    }
}
