//! The parts of a deck that are not its running text, as the Markdown library finds them.

use super::markdown::{self, Dialect};
use crate::reader::option_lines;
use crate::reader::slices::{is_blank, line_start, lines_of, range_of, split_line, start_of};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use std::cmp::Reverse;
use std::ops::Range;

/// What we read beyond CommonMark.
pub const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_GFM)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_OLD_FOOTNOTES);

/// What starts and ends the HTML whose text is not for students.
const PRIVATE_HTML: [[&str; 2]; 5] = [
    ["<!--", "-->"],
    ["<aside class=\"notes\"", "</aside>"],
    ["<aside class='notes'", "</aside>"],
    ["<style", "</style>"],
    ["<script", "</script>"],
];

/// A comment with one of these makes its whole slide private.
const SKIP_MARKS: [&str; 2] = ["skip_slide", "data-visibility=\"hidden\""];

/// A line that starts so, in either case, is a speaker's note to the end of its slide.
const NOTE_LABELS: [&str; 2] = ["note:", "notes:"];

#[derive(Debug)]
pub struct Structure {
    /// From the front matter. May be empty.
    pub title: String,
    /// Where the text below any front matter starts.
    pub body: usize,
    /// In order. None lies in another.
    pub parts: Vec<Part>,
    /// Where each heading starts.
    pub headings: Vec<usize>,
    pub dialect: Dialect,
}

#[derive(Debug)]
pub struct Part {
    pub range: Range<usize>,
    pub kind: PartKind,
}

#[derive(Debug, PartialEq)]
pub enum PartKind {
    /// It ends a slide.
    Break,
    /// A comment, or a speaker's note.
    Private,
    Fence {
        name: String,
        content: Range<usize>,
    },
    /// A table, a formula, or a heading that stands alone. It holds no maze.
    Other,
}

impl Structure {
    /// `None` unless `text` is a deck. With no name that says so, it must have a line of the player's
    /// options, or start with a heading and have a slide break.
    pub fn of_deck(text: &str, is_markdown: bool) -> Option<Self> {
        // A judge's input has neither, and may be very large.
        if !is_markdown && memchr::memmem::find(text.as_bytes(), b"--").is_none() {
            return None;
        }
        let (title, body) = front_matter(text);
        let has_options =
            option_lines(text, text).any(|line| !line.is_commented && !line.for_player.is_empty());
        let first = lines_of(&text[body..]).find(|line| !is_blank(line) && line.trim() != "---");
        let is_title = |line: &str| line.starts_with('#') && line.contains(char::is_alphanumeric);
        let title_line = first.filter(|line| is_title(line));
        if !is_markdown && !has_options && title_line.is_none() {
            return None;
        }
        let structure = Self::of(text, title, body);
        let starts_with_heading = title_line
            .is_some_and(|line| structure.headings.first() == Some(&start_of(text, line)));
        let has_slides = starts_with_heading && structure.has_breaks();
        (is_markdown || has_options || has_slides).then_some(structure)
    }

    fn has_breaks(&self) -> bool {
        self.parts.iter().any(|part| part.kind == PartKind::Break)
    }

    fn of(text: &str, title: String, body: usize) -> Self {
        let mut events = Parser::new_ext(&text[body..], EXTENSIONS).into_offset_iter();
        let mut parts = Vec::new();
        let mut headings = Vec::new();
        let mut code = Vec::new();
        while let Some((event, range)) = events.next() {
            let range = body + range.start..body + range.end;
            match event {
                Event::Rule => parts.push(Part { range, kind: PartKind::Break }),
                Event::Code(_) => code.push(range),
                Event::Start(Tag::CodeBlock(kind)) => {
                    let lines = events
                        .by_ref()
                        .take_while(|(end, _)| *end != Event::End(TagEnd::CodeBlock));
                    let content =
                        lines.map(|(_, line)| line).reduce(|all, line| all.start..line.end);
                    if let (CodeBlockKind::Fenced(name), Some(content)) = (kind, content) {
                        let content = line_start(text, body + content.start)..body + content.end;
                        let kind = PartKind::Fence { name: name.trim().to_owned(), content };
                        parts.push(Part { range: range.clone(), kind });
                    }
                    code.push(range);
                }
                Event::Start(Tag::Heading { .. }) => {
                    headings.push(range.start);
                    // To Markdown, the row `# J .` is a heading too.
                    let heading = &text[range.clone()];
                    let has_words =
                        heading.starts_with('#') && heading.contains(char::is_alphanumeric);
                    if has_words && stands_alone(text, &range) {
                        parts.push(Part { range, kind: PartKind::Other });
                    }
                }
                Event::Start(Tag::Table(_)) | Event::DisplayMath(_) => {
                    parts.push(Part { range, kind: PartKind::Other });
                }
                _ => {}
            }
        }
        let links = events.reference_definitions().iter().map(|(label, link)| {
            let title = link.title.as_deref().unwrap_or_default();
            (label.to_lowercase(), [link.dest.to_string(), title.to_owned()])
        });
        let links = links.collect();

        let is_code = |at: usize| is_in(&code, at);
        let lines = || lines_of(&text[body..]).filter(|line| !is_code(start_of(text, line)));
        // Below text, Markdown takes `---` for the underline of a heading. `--` is reveal.js's.
        let dashes = lines().filter(|line| matches!(line.trim_end(), "---" | "--"));
        parts
            .extend(dashes.map(|line| Part { range: range_of(text, line), kind: PartKind::Break }));
        let private = private_html(text, body, is_code);
        parts.extend(private.map(|range| Part { range, kind: PartKind::Private }));
        let mut parts = outermost(parts);
        let is_presenterm = obey_end_slide(text, &mut parts);

        let notes = lines().filter(|line| is_note(line)).map(|line| start_of(text, line));
        let mut private = notes_from(notes, &parts, text.len());
        private.extend(skipped_slides(text, body, &parts));
        parts.extend(private.into_iter().map(|range| Part { range, kind: PartKind::Private }));
        let dialect = Dialect { links, hides_code_lines: is_presenterm };
        Self { title, body, parts: outermost(parts), headings, dialect }
    }
}

/// The title in any front matter, and where the text below that starts.
fn front_matter(text: &str) -> (String, usize) {
    let start = text.len() - text.trim_start_matches('\u{feff}').len();
    if !text[start..].starts_with(['-', '+']) {
        return (String::new(), start);
    }
    // With these options the library finds such blocks anywhere, where they would swallow slides.
    let options = Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
        | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    let first = Parser::new_ext(&text[start..], options).into_offset_iter().next();
    let Some((Event::Start(Tag::MetadataBlock(_)), block)) = first else {
        return (String::new(), start);
    };
    let settings = || {
        let lines = lines_of(&text[start..][block.clone()]).skip(1);
        lines.filter(|line| !is_blank(line)).map(|line| line.split_once([':', '=']))
    };
    // A deck may also start with a slide break, and then a slide.
    let is_name = |name: &str| !name.trim_end().contains(' ');
    if !settings().next().flatten().is_some_and(|(name, _)| is_name(name)) {
        return (String::new(), start);
    }
    let title = settings().flatten().find(|(name, _)| name.trim_end() == "title");
    let title = title.map_or("", |(_, value)| value.trim().trim_matches(['"', '\'']));
    (markdown::parse(title, &Dialect::default()).to_string(), start + block.end)
}

/// Whether the lines above and below the lines of `range` are blank.
pub fn stands_alone(text: &str, range: &Range<usize>) -> bool {
    let above = &text[..line_start(text, range.start)];
    let above = above.strip_suffix("\r\n").or(above.strip_suffix(['\n', '\r'])).unwrap_or(above);
    let last_line = line_start(text, range.start + text[range.clone()].trim_end().len());
    let below = split_line(split_line(&text[last_line..]).1).0;
    is_blank(&above[line_start(above, above.len())..]) && is_blank(below)
}

/// Whether one of the sorted `ranges` has the offset `at`.
fn is_in(ranges: &[Range<usize>], at: usize) -> bool {
    let next = ranges.partition_point(|range| range.end <= at);
    ranges.get(next).is_some_and(|range| range.contains(&at))
}

/// As a browser would find it, even across a blank line, at which Markdown's HTML may end.
fn private_html(
    text: &str,
    mut from: usize,
    is_code: impl Fn(usize) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    // Looking for an end again and again would take quadratic time.
    let last_ends = PRIVATE_HTML.map(|[_, end]| text.rfind(end));
    std::iter::from_fn(move || {
        loop {
            let at = from + text[from..].find('<')?;
            from = at + 1;
            let kind = PRIVATE_HTML.iter().position(|[start, _]| text[at..].starts_with(start));
            let Some(kind) = kind.filter(|_| !is_code(at) && !text[..at].ends_with('\\')) else {
                continue;
            };
            let [_, end] = PRIVATE_HTML[kind];
            if last_ends[kind].is_some_and(|last| last > at) {
                from = at + text[at..].find(end)? + end.len();
                return Some(at..from);
            } else if text[..at].trim_end_matches(' ').ends_with(['\n', '\r']) || at == 0 {
                from = text.len();
                return Some(at..from);
            }
        }
    })
}

/// `parts` in order, less any that starts inside an earlier one. Private text stays private
/// wherever it is, so a table or a heading that has some gives way to it.
fn outermost(mut parts: Vec<Part>) -> Vec<Part> {
    let is_private = |part: &Part| part.kind == PartKind::Private;
    parts.sort_by_key(|part| (part.range.start, !is_private(part), Reverse(part.range.end)));
    let mut kept: Vec<Part> = Vec::new();
    for part in parts {
        match kept.last_mut() {
            Some(last) if part.range.start >= last.range.end => kept.push(part),
            Some(last) if last.kind == PartKind::Other && part.kind == PartKind::Private => {
                last.range.end = part.range.start;
                kept.push(part);
            }
            Some(_) => {}
            None => kept.push(part),
        }
    }
    kept
}

/// In a deck that has `<!-- end_slide -->`, only that ends a slide. Returns whether it has.
fn obey_end_slide(text: &str, parts: &mut Vec<Part>) -> bool {
    let is_end = |part: &Part| {
        let words = text[part.range.clone()].trim_matches(['<', '!', '-', '>', ' ']);
        part.kind == PartKind::Private && words == "end_slide"
    };
    let has_ends = parts.iter().any(is_end);
    if has_ends {
        parts.retain(|part| part.kind != PartKind::Break);
        for part in parts.iter_mut().filter(|part| is_end(part)) {
            part.kind = PartKind::Break;
        }
    }
    has_ends
}

/// The slides that a comment says to skip. The first slide starts at `start`.
fn skipped_slides(text: &str, mut start: usize, parts: &[Part]) -> Vec<Range<usize>> {
    let says_skip = |part: &Part| {
        let has_mark = SKIP_MARKS.iter().any(|mark| text[part.range.clone()].contains(mark));
        part.kind == PartKind::Private && has_mark
    };
    let mut skipped = Vec::new();
    for slide in parts.split_inclusive(|part| part.kind == PartKind::Break) {
        let end = slide.last().filter(|last| last.kind == PartKind::Break);
        let end = end.map_or(text.len()..text.len(), |last| last.range.clone());
        if slide.iter().any(says_skip) {
            skipped.push(start..end.start);
        }
        start = end.end;
    }
    skipped
}

fn is_note(line: &str) -> bool {
    let starts_with = |label: &&str| {
        line.trim_start().get(..label.len()).is_some_and(|start| start.eq_ignore_ascii_case(label))
    };
    NOTE_LABELS.iter().any(starts_with)
}

/// From each of `starts` that is in no comment to the next break among `parts`, or to the `end`.
fn notes_from(
    starts: impl Iterator<Item = usize>,
    parts: &[Part],
    end: usize,
) -> Vec<Range<usize>> {
    let mut notes: Vec<Range<usize>> = Vec::new();
    for start in starts {
        let later = &parts[parts.partition_point(|part| part.range.end <= start)..];
        let is_private =
            |part: &Part| part.kind == PartKind::Private && part.range.contains(&start);
        if !later.first().is_some_and(is_private) && !is_in(&notes, start) {
            let next_break = later.iter().find(|part| part.kind == PartKind::Break);
            notes.push(start..next_break.map_or(end, |part| part.range.start));
        }
    }
    notes
}
