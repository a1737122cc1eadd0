//! Markdown, as [`Prose`]. Whatever has no place there, such as HTML, stays as text.

use super::{Block, BlockKind, Prose, Span};
use crate::judge::caption::keeps_line_break;
use crate::text::printable;
use pulldown_cmark::{CowStr, Event, Parser, Tag, TagEnd};
use std::ops::Range;

pub fn parse(text: &str) -> Prose {
    let mut reader = Reader { text, ..Reader::default() };
    let parser = Parser::new(text);
    let mut definitions: Vec<Range<usize>> =
        parser.reference_definitions().iter().map(|(_, link)| link.span.clone()).collect();
    for (event, range) in parser.into_offset_iter() {
        reader.read(event, range);
    }
    // A line such as `[1]: page 594` is a link's definition to Markdown, and shows nowhere.
    definitions.sort_by_key(|span| span.start);
    for span in definitions {
        reader.blocks.push(Block::new(BlockKind::Paragraph, &printable(text[span].trim())));
    }
    for block in &mut reader.blocks {
        if let Some(last) = block.spans.last_mut() {
            last.text.truncate(last.text.trim_end_matches('\n').len());
        }
    }
    Prose(reader.blocks)
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    blocks: Vec<Block>,
    /// The last block takes more text.
    is_open: bool,
    lists: usize,
    quotes: usize,
    /// How the next text is set.
    style: Span,
    /// The address and title of each link that is being read.
    links: Vec<[CowStr<'a>; 2]>,
}

impl<'a> Reader<'a> {
    fn read(&mut self, event: Event<'a>, range: Range<usize>) {
        match event {
            Event::Start(tag) => self.start(tag, range),
            Event::End(tag) => self.end(tag),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                self.add(&text, self.style.clone());
            }
            Event::Code(code) => self.add(&code, Span { is_code: true, ..self.style.clone() }),
            Event::SoftBreak => {
                let above = self.text[..range.start].rsplit('\n').next().unwrap_or_default();
                let below = self.text[range.end..].lines().next().unwrap_or_default();
                // The rows of a table keep their lines too.
                let breaks = keeps_line_break(above.trim(), below.trim()) || below.starts_with('|');
                self.add(if breaks { "\n" } else { " " }, self.style.clone());
            }
            Event::HardBreak => self.add("\n", self.style.clone()),
            _ => {}
        }
    }

    fn start(&mut self, tag: Tag<'a>, range: Range<usize>) {
        match tag {
            Tag::Heading { .. } => self.open(BlockKind::Heading),
            Tag::CodeBlock(_) => self.open(BlockKind::Code),
            Tag::Item => {
                let marker = self.text[range].split_whitespace().next().unwrap_or("-");
                self.open(BlockKind::Item(marker.to_owned()));
            }
            Tag::List(_) => self.lists += 1,
            Tag::BlockQuote(_) => self.quotes += 1,
            // In `2*3*4` the stars are no emphasis to a teacher.
            Tag::Emphasis if self.is_within_word(&range) => self.add("*", self.style.clone()),
            Tag::Emphasis => self.style.is_emphasised = true,
            Tag::Strong => self.style.is_strong = true,
            Tag::Link { dest_url, title, .. } | Tag::Image { dest_url, title, .. } => {
                self.links.push([dest_url, title]);
            }
            _ => {}
        }
    }

    fn is_within_word(&self, range: &Range<usize>) -> bool {
        self.text[..range.start].ends_with(char::is_alphanumeric)
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis if self.style.is_emphasised => self.style.is_emphasised = false,
            TagEnd::Emphasis => self.add("*", self.style.clone()),
            TagEnd::Strong => self.style.is_strong = false,
            TagEnd::Link | TagEnd::Image => self.end_link(),
            _ => self.is_open = false,
        }
        match tag {
            TagEnd::List(_) => self.lists -= 1,
            TagEnd::BlockQuote(_) => self.quotes -= 1,
            _ => {}
        }
    }

    /// A terminal cannot follow a link, and paper cannot either, so its address is written out.
    fn end_link(&mut self) {
        let Some([address, title]) = self.links.pop() else { return };
        let latest = self.blocks.last_mut().and_then(|block| block.spans.last_mut());
        match latest {
            Some(words) if *words.text == *address => words.is_address = true,
            _ => {
                self.add(" (", Span::default());
                self.add(&address, Span { is_address: true, ..Span::default() });
                self.add(
                    &format!("{}{title})", if title.is_empty() { "" } else { " " }),
                    Span::default(),
                );
            }
        }
    }

    fn open(&mut self, kind: BlockKind) {
        self.blocks.push(Block { kind, depth: self.lists, spans: Vec::new() });
        self.is_open = true;
    }

    fn add(&mut self, text: &str, style: Span) {
        if !self.is_open {
            self.open(if self.quotes > 0 { BlockKind::Quote } else { BlockKind::Paragraph });
        }
        let lines: Vec<String> = text.replace('\t', "    ").split('\n').map(printable).collect();
        if let Some(block) = self.blocks.last_mut() {
            block.spans.push(Span { text: lines.join("\n"), ..style });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn structure_is_kept_and_nothing_is_lost() {
        for (markdown, plain) in [
            ("one\ntwo\n\n**three**", "one two\nthree"),
            ("Which?\na) this\nb) that", "Which?\na) this\nb) that"),
            ("1. one\n   - deep\n1. two", "1. one\n- deep\n1. two"),
            ("```c\nif (x)\n\t# y;\n```", "if (x)\n    # y;"),
            ("2*3*4 and <b>x</b>", "2*3*4 and <b>x</b>"),
            ("[see](http://a.b \"it\") <http://c.d>", "see (http://a.b it) http://c.d"),
            ("[1]: page594\n\n\u{1b}[2J", "\\u{1b}[2J\n[1]: page594"),
        ] {
            assert_eq!(parse(markdown).to_string(), plain);
        }
    }
}
