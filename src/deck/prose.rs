//! A user's text with its structure, safe to print.

use std::fmt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prose(pub Vec<Block>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub kind: BlockKind,
    /// How many lists it stands in.
    pub depth: usize,
    /// A `\n` in their text breaks the line.
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BlockKind {
    Heading,
    Paragraph,
    /// The start of an item of a list, with its marker, such as `-` or `2.`.
    Item(String),
    Quote,
    /// Its lines and their indentation are to be kept.
    Code,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub is_emphasised: bool,
    pub is_strong: bool,
    pub is_code: bool,
    /// The text is the address of a link, and follows its words.
    pub is_address: bool,
}

impl Prose {
    pub const EMPTY: &'static Self = &Self(Vec::new());

    /// A paragraph for each line of `text`.
    pub fn plain(text: &str) -> Self {
        Self(text.lines().map(|line| Block::new(BlockKind::Paragraph, line)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Block {
    pub fn new(kind: BlockKind, text: &str) -> Self {
        Self { kind, depth: 0, spans: vec![Span { text: text.to_owned(), ..Span::default() }] }
    }

    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }
}

/// As plain text, with a line for each block.
impl fmt::Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |block: &Block| match &block.kind {
            BlockKind::Item(marker) => format!("{marker} {}", block.text()),
            _ => block.text(),
        };
        f.write_str(&self.0.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}
