//! A user's text with its structure, safe to print.

use std::fmt;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prose(pub Vec<Block>);

#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub kind: BlockKind,
    /// How many lists it stands in.
    pub depth: usize,
    /// A `\n` in their text breaks the line. A table has none.
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BlockKind {
    Heading,
    Paragraph,
    /// The start of an item of a list, with its number if the list has those.
    Item(Option<u64>),
    Quote,
    /// Its lines and their indentation are to be kept.
    Code,
    /// Its first row has the headings.
    Table {
        rows: Vec<Vec<Vec<Span>>>,
        alignments: Vec<Alignment>,
    },
}

pub use pulldown_cmark::Alignment;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Span {
    /// What a terminal shows.
    pub text: String,
    pub kind: SpanKind,
    pub is_emphasised: bool,
    pub is_strong: bool,
    pub is_struck: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum SpanKind {
    #[default]
    Words,
    Code,
    /// The address of a link, which follows its words.
    Address,
    /// With its MathML, in which all text is escaped.
    Formula(String),
    Picture {
        address: String,
        description: String,
    },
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
        let BlockKind::Table { rows, .. } = &self.kind else { return text_of(&self.spans) };
        let line = |row: &Vec<Vec<Span>>| Vec::from_iter(row.iter().map(|cell| text_of(cell)));
        Vec::from_iter(rows.iter().map(|row| line(row).join(" | "))).join("\n")
    }

    /// Such as `- ` or `2. `, if it starts an item.
    pub fn marker(&self) -> String {
        match self.kind {
            BlockKind::Item(Some(number)) => format!("{number}. "),
            BlockKind::Item(None) => "- ".to_owned(),
            _ => String::new(),
        }
    }
}

pub fn text_of(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}

/// As plain text, with a line for each block.
impl fmt::Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.0.iter().map(|block| block.marker() + &block.text());
        f.write_str(&Vec::from_iter(lines).join("\n"))
    }
}
