//! Markdown, as [`Prose`]. Whatever has no place there, such as HTML, stays as text.

use super::caption::keeps_line_break;
use super::{Block, BlockKind, Prose, Span};
use crate::text::printable;
use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, TagEnd};
use std::ops::Range;

pub fn parse(text: &str, _links: &std::collections::HashMap<String, [String; 2]>) -> Prose {
    let mut reader = Reader { text, ..Reader::default() };
    // A formula between two $ is then left as it was typed.
    for (event, range) in Parser::new_ext(text, Options::ENABLE_MATH).into_offset_iter() {
        reader.read(event, range);
    }
    reader.keep_definitions(text.len());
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
    /// For each emphasis that is open, its stars if they are to be shown, or else nothing.
    emphases: Vec<&'a str>,
    /// Up to here, all of the text is in the blocks.
    read_to: usize,
    /// The address and title of each link that is being read.
    links: Vec<[CowStr<'a>; 2]>,
}

impl<'a> Reader<'a> {
    fn read(&mut self, event: Event<'a>, range: Range<usize>) {
        self.keep_definitions(range.start);
        let holds_blocks =
            matches!(event, Event::End(TagEnd::List(_) | TagEnd::Item | TagEnd::BlockQuote(_)));
        if !holds_blocks && !matches!(event, Event::Start(_)) {
            self.read_to = self.read_to.max(range.end);
        }
        match event {
            Event::InlineMath(_) | Event::DisplayMath(_) => {
                self.add(&self.text[range], self.style.clone());
            }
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

    /// A line such as `[1]: page594` is a link's definition to Markdown, and has no event.
    fn keep_definitions(&mut self, end: usize) {
        let passed = self.text.get(self.read_to..end).unwrap_or_default();
        self.read_to = self.read_to.max(end);
        if let Some(start) = passed.find('[').filter(|_| passed.contains("]:")) {
            self.is_open = false;
            self.add(passed[start..].trim(), Span::default());
            self.is_open = false;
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
            Tag::Emphasis => self.style.is_emphasised |= self.emphasises(range, "*"),
            Tag::Strong => self.style.is_strong |= self.emphasises(range, "**"),
            Tag::Link { dest_url, title, .. } | Tag::Image { dest_url, title, .. } => {
                self.links.push([dest_url, title]);
            }
            _ => {}
        }
    }

    /// Whether the `stars` at the ends of `range` do. In `2*3*4` and `(a+b)**2**n` they are signs to a teacher.
    fn emphasises(&mut self, range: Range<usize>, stars: &'a str) -> bool {
        let is_operand = |c: char| c.is_ascii_alphanumeric() || matches!(c, ')' | ']');
        let is_in_formula = self.text[..range.start].ends_with(is_operand)
            || self.text[range.end..].starts_with(|c: char| c.is_ascii_alphanumeric());
        let shown = if is_in_formula { stars } else { "" };
        self.emphases.push(shown);
        if !shown.is_empty() {
            self.add(shown, self.style.clone());
        }
        shown.is_empty()
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis | TagEnd::Strong => match self.emphases.pop().unwrap_or_default() {
                "" if tag == TagEnd::Strong => self.style.is_strong = false,
                "" => self.style.is_emphasised = false,
                stars => self.add(stars, self.style.clone()),
            },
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
            (
                "[1]: p5\n[1]: p6\n\n\u{1b}[2J\n\n- [2]: p7",
                "[1]: p5\n[1]: p6\n\\u{1b}[2J\n- \n[2]: p7",
            ),
            ("*see 2*3*4 here* 2**3**4 (a)*c*(d)", "*see 2*3*4 here* 2**3**4 (a)*c*(d)"),
            ("$x^*_i + y^*_j$", "$x^*_i + y^*_j$"),
        ] {
            assert_eq!(parse(markdown, &Default::default()).to_string(), plain);
        }
    }
}
