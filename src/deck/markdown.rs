//! The Markdown library's events, as [`Prose`].

use super::parts::EXTENSIONS;
use super::prose::text_of;
use super::{Block, BlockKind, Prose, Span, SpanKind, formula, html};
use crate::text::printable;
use pulldown_cmark::{
    BrokenLink, CodeBlockKind, CowStr, Event, Parser, Tag, TagEnd, TextMergeStream,
};
use std::collections::HashMap;

/// What holds for every slide of a deck.
#[derive(Debug, Default)]
pub struct Dialect {
    /// The address and title of each `[label]: address`, by its label in lower case.
    pub links: HashMap<String, [String; 2]>,
    /// As presenterm does: those that start with `# ` in Rust, and with `/// ` in other languages.
    pub hides_code_lines: bool,
}

pub fn parse(text: &str, dialect: &Dialect) -> Prose {
    let mut writer = Writer::default();
    writer.read(text, dialect);
    for block in &mut writer.blocks {
        if let Some(last) = block.spans.last_mut() {
            last.text.truncate(last.text.trim_end_matches('\n').len());
        }
    }
    let is_blank =
        |block: &Block| block.kind == BlockKind::Paragraph && block.text().trim().is_empty();
    writer.blocks.retain(|block| !is_blank(block));
    Prose(writer.blocks)
}

#[derive(Default)]
struct Writer {
    blocks: Vec<Block>,
    /// The last block takes more text.
    is_open: bool,
    /// For each list that is open, the number of its next item if it has numbers.
    lists: Vec<Option<u64>>,
    quotes: usize,
    /// How many of each are open.
    emphases: usize,
    strongs: usize,
    strikes: usize,
    /// The address and title of each link that is open.
    links: Vec<[String; 2]>,
    /// The block of HTML that is being read, which is set as Markdown once its tags are gone.
    html: String,
    is_in_html: bool,
}

impl Writer {
    fn read(&mut self, text: &str, dialect: &Dialect) {
        // A slide may use a label that another one defines.
        let defined = |link: BrokenLink<'_>| {
            let [address, title] = dialect.links.get(&link.reference.to_lowercase())?.clone();
            Some((CowStr::from(address), CowStr::from(title)))
        };
        let parser = Parser::new_with_broken_link_callback(text, EXTENSIONS, Some(defined));
        let mut events = TextMergeStream::new(parser);
        while let Some(event) = events.next() {
            match event {
                Event::Start(Tag::Image { dest_url, .. }) => {
                    let inside =
                        events.by_ref().take_while(|next| *next != Event::End(TagEnd::Image));
                    self.add_picture(&dest_url, &inside.filter_map(words_of).collect::<String>());
                }
                Event::Start(Tag::CodeBlock(kind)) => {
                    let inside =
                        events.by_ref().take_while(|next| *next != Event::End(TagEnd::CodeBlock));
                    let name = if let CodeBlockKind::Fenced(name) = &kind { name } else { "" };
                    self.add_code(name, &inside.filter_map(words_of).collect::<String>(), dialect);
                }
                Event::End(TagEnd::HtmlBlock) if !self.is_in_html => {
                    let markdown = html::as_markdown(&std::mem::take(&mut self.html));
                    self.is_in_html = true;
                    self.read(&markdown, dialect);
                    self.is_in_html = false;
                }
                Event::Html(line) if !self.is_in_html => self.html += &line,
                event => self.write(event),
            }
        }
    }

    fn write(&mut self, event: Event<'_>) {
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            Event::Text(text) | Event::Html(text) => self.add_words(&text),
            // reveal.js wants a formula between backticks.
            Event::Code(code) if code.len() > 2 && code.starts_with('$') && code.ends_with('$') => {
                self.add_formula(code.trim_matches('$'), code.starts_with("$$"));
            }
            Event::Code(code) => self.add(&code, SpanKind::Code),
            Event::InlineMath(latex) => self.add_formula(&latex, false),
            Event::DisplayMath(latex) => self.add_formula(&latex, true),
            Event::InlineHtml(tag) => match html::Tag::of(&tag) {
                html::Tag::LineEnd => self.add("\n", SpanKind::Words),
                html::Tag::Sign(sign) => self.add(sign, SpanKind::Words),
                html::Tag::Picture { address, description } => {
                    self.add_picture(address, description)
                }
                html::Tag::Unknown => self.add(&tag, SpanKind::Words),
                html::Tag::Dropped => {}
            },
            Event::FootnoteReference(label) => self.add(&format!("[{label}]"), SpanKind::Words),
            Event::TaskListMarker(is_done) => {
                self.add(if is_done { "[x] " } else { "[ ] " }, SpanKind::Words);
            }
            Event::SoftBreak => self.add(" ", SpanKind::Words),
            Event::HardBreak => self.add("\n", SpanKind::Words),
            Event::Rule => {}
        }
    }

    fn start(&mut self, tag: Tag<'_>) {
        match tag {
            Tag::Heading { .. } => self.open(BlockKind::Heading),
            Tag::List(first) => self.lists.push(first),
            Tag::Item => {
                let next = self.lists.last_mut().and_then(Option::as_mut);
                let number = next.map(|next| std::mem::replace(next, *next + 1));
                self.open(BlockKind::Item(number));
            }
            Tag::Table(alignments) => self.open(BlockKind::Table { rows: Vec::new(), alignments }),
            Tag::TableHead | Tag::TableRow => {
                self.table_rows().into_iter().for_each(|rows| rows.push(Vec::new()))
            }
            Tag::FootnoteDefinition(label) => self.add(&format!("[{label}] "), SpanKind::Words),
            Tag::BlockQuote(_) => self.quotes += 1,
            Tag::Emphasis => self.emphases += 1,
            Tag::Strong => self.strongs += 1,
            Tag::Strikethrough => self.strikes += 1,
            Tag::Link { dest_url, title, .. } => {
                self.links.push([dest_url, title].map(String::from))
            }
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis => self.emphases -= 1,
            TagEnd::Strong => self.strongs -= 1,
            TagEnd::Strikethrough => self.strikes -= 1,
            TagEnd::Link => self.end_link(),
            TagEnd::TableCell => {
                let cell = self.blocks.last_mut().map(|table| std::mem::take(&mut table.spans));
                if let Some(row) = self.table_rows().and_then(|rows| rows.last_mut()) {
                    row.extend(cell);
                }
            }
            TagEnd::TableHead | TagEnd::TableRow => {}
            _ => self.is_open = false,
        }
        match tag {
            TagEnd::List(_) => _ = self.lists.pop(),
            TagEnd::BlockQuote(_) => self.quotes -= 1,
            _ => {}
        }
    }

    fn table_rows(&mut self) -> Option<&mut Vec<Vec<Vec<Span>>>> {
        match &mut self.blocks.last_mut()?.kind {
            BlockKind::Table { rows, .. } => Some(rows),
            _ => None,
        }
    }

    /// A terminal cannot follow a link, and paper cannot either, so its address is written out.
    fn end_link(&mut self) {
        let Some([address, title]) = self.links.pop() else { return };
        let latest = self.blocks.last_mut().and_then(|block| block.spans.last_mut());
        match latest {
            Some(words) if words.text == address => words.kind = SpanKind::Address,
            // It leads to another slide, in some other program's way.
            _ if address.starts_with('#') => {}
            _ => {
                self.add(" (", SpanKind::Words);
                self.add(&address, SpanKind::Address);
                let gap = if title.is_empty() { "" } else { " " };
                self.add(&format!("{gap}{title})"), SpanKind::Words);
            }
        }
    }

    fn add_code(&mut self, fence_name: &str, code: &str, dialect: &Dialect) {
        self.is_open = false;
        if ["math", "latex +render"].contains(&fence_name) {
            self.add_formula(code.trim().trim_start_matches("\\[").trim_end_matches("\\]"), true);
        } else {
            let mark = if fence_name.starts_with("rust") { "# " } else { "/// " };
            let shown =
                code.lines().filter(|line| !dialect.hides_code_lines || !line.starts_with(mark));
            self.open(BlockKind::Code);
            self.add(&Vec::from_iter(shown).join("\n"), SpanKind::Words);
        }
        self.is_open = false;
    }

    /// Slide programs look for `\(` and `\)` in the text that Markdown has made.
    fn add_words(&mut self, mut text: &str) {
        while let Some((words, rest)) = text.split_once("\\(")
            && let Some((latex, rest)) = rest.split_once("\\)")
        {
            self.add(words, SpanKind::Words);
            self.add_formula(latex, false);
            text = rest;
        }
        self.add(text, SpanKind::Words);
    }

    fn add_formula(&mut self, latex: &str, stands_apart: bool) {
        let Some((text, mathml)) = formula::set(latex, stands_apart) else {
            return self.add(latex.trim(), SpanKind::Code);
        };
        let follows_words = self.is_open
            && self.blocks.last().is_some_and(|last| !text_of(&last.spans).trim().is_empty());
        let lead = if stands_apart && follows_words { "\n" } else { "" };
        let end = if stands_apart { "\n" } else { "" };
        self.add(&format!("{lead}{text}{end}"), SpanKind::Formula(mathml));
    }

    fn add_picture(&mut self, address: &str, alternative: &str) {
        // Marp has settings such as `bg right w:300` in the place of a description.
        let is_setting = |word: &str| {
            let has_value = word.split_once(':').is_some_and(|(_, value)| !value.is_empty());
            has_value
                || word.ends_with('%')
                || ["bg", "left", "right", "center", "fit", "contain", "cover"].contains(&word)
        };
        let words = alternative.split_whitespace().skip_while(|word| is_setting(word));
        let description = printable(&Vec::from_iter(words).join(" "));
        let file = address.rsplit('/').next().filter(|_| !address.starts_with("data:"));
        let name = if description.is_empty() { file.unwrap_or_default() } else { &description };
        let text = format!("[picture: {name}]");
        self.add(&text, SpanKind::Picture { address: address.to_owned(), description });
    }

    fn open(&mut self, kind: BlockKind) {
        self.blocks.push(Block { kind, depth: self.lists.len(), spans: Vec::new() });
        self.is_open = true;
    }

    fn add(&mut self, text: &str, kind: SpanKind) {
        if !self.is_open {
            self.open(if self.quotes > 0 { BlockKind::Quote } else { BlockKind::Paragraph });
        }
        let lines: Vec<String> = text.replace('\t', "    ").split('\n').map(printable).collect();
        let span = Span {
            text: lines.join("\n"),
            kind,
            is_emphasised: self.emphases > 0,
            is_strong: self.strongs > 0,
            is_struck: self.strikes > 0,
        };
        if let Some(block) = self.blocks.last_mut() {
            block.spans.push(span);
        }
    }
}

fn words_of(event: Event<'_>) -> Option<String> {
    match event {
        Event::Text(text) | Event::Code(text) | Event::InlineMath(text) => Some(text.into_string()),
        Event::SoftBreak => Some(" ".to_owned()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markdown_is_set_as_its_library_reads_it() {
        let links = [("far".to_owned(), ["http://f.g".to_owned(), String::new()])].into();
        let dialect = Dialect { links, hides_code_lines: true };
        for (markdown, plain) in [
            ("one\ntwo\n\n**three**", "one two\nthree"),
            ("**B**readth-**F**irst", "Breadth-First"),
            ("3. one\n   - deep\n1. two", "3. one\n- deep\n4. two"),
            ("```c\nif (x)\n\t# y;\n```", "if (x)\n    # y;"),
            ("a <b>x</b><br>y in a queue<int>", "a x\ny in a queue<int>"),
            (
                "<div class=\"a\">\n    <p>One &amp; <em>two</em></p><p>**Three**</p>\n</div>",
                "One & two\nThree",
            ),
            (
                "[see](http://a.b \"it\") <http://c.d> [so][Far]",
                "see (http://a.b it) http://c.d so (http://f.g)",
            ),
            ("\u{1b}[2J", "\\u{1b}[2J"),
            ("a | *b*\n--- | ---\n1 | $n^2$", "a | b\n1 | n²"),
            (
                "![bg w:30 A ripple](a.png) <img src=\"b/c.png\">",
                "[picture: A ripple] [picture: c.png]",
            ),
            ("So $$x$$ is $\\nosuch{y}$", "So \nx\n is \\nosuch{y}"),
            ("```rust\n# use a;\n/// b\n```\n```c\n/// d\ne\n```", "/// b\ne"),
            ("So \\\\( v_1 \\\\) is\n```math\nn^2\n```", "So v₁ is\nn²"),
            ("`$n^2$` is n<sup>2</sup>", "n² is n^2"),
            ("<pre><code>\nif a &lt; b:\n    c\n</code></pre>", "if a < b:\n    c"),
            ("- [x] done[^1]\n\n[^1]: Really.", "- [x] done[1]\n[1] Really."),
        ] {
            assert_eq!(parse(markdown, &dialect).to_string(), plain);
        }
    }
}
