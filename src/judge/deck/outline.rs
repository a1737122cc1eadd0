//! Whether a text is a deck, where its slides end, and which parts of it cannot be mazes.
//!
//! This comes before the mazes are known, and so before Markdown: to that, the row `####` would be a
//! heading.

use crate::judge::options::{ReadOptions, split_line};
use crate::judge::read::{self, is_prose};
use std::ops::Range;

/// A fence with one of these names may hold a maze. With any other it holds code.
const MAZE_FENCES: [&str; 4] = ["", "text", "txt", "maze"];

#[derive(Debug, Default)]
pub struct Outline {
    /// The lines `---`.
    pub rules: Vec<Range<usize>>,
    pub option_lines: Vec<Range<usize>>,
    /// The lines that open and close a fence around a maze.
    pub maze_fences: Vec<Range<usize>>,
    /// What the reader has been told, up to the line in hand.
    told: ReadOptions,
    /// Where the headings start.
    headings: Vec<usize>,
    /// The insides of the fences that have the name `maze`.
    pub named_mazes: Vec<Range<usize>>,
    /// Code, headings, and sentences that quote something.
    hidden: Vec<Range<usize>>,
}

/// A line with its end, and where it lies.
#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a str,
    start: usize,
}

/// Whether `line` is such as `---`.
pub fn is_rule(line: &str) -> bool {
    let rule = line.trim_end();
    rule.len() >= 3 && rule.bytes().all(|byte| byte == b'-')
}

impl Line<'_> {
    fn range(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    fn is_blank(self) -> bool {
        self.text.trim().is_empty()
    }

    fn is_indented(self) -> bool {
        self.text.starts_with("    ") || self.text.starts_with('\t')
    }

    fn is_rule(self) -> bool {
        is_rule(self.text)
    }

    fn is_options(self) -> bool {
        read::starts_with_option(self.text)
    }

    /// A title with no word, as in `# Q1`, could be a row, and so must stand `alone`.
    fn is_heading(self, is_alone: bool) -> bool {
        let title = self.text.trim_start_matches('#');
        let is_label = is_alone && title.trim().chars().all(char::is_alphanumeric);
        let has_title = is_prose(title) || is_label && !title.trim().is_empty();
        title.len() < self.text.len() && title.starts_with(' ') && has_title
    }

    /// In `It prints "3".` the reader would take the 3 for a count, as it must in source code.
    fn is_sentence_with_quote(self) -> bool {
        let has_inline_code = self.text.matches('`').count() >= 2;
        is_prose(self.text) && (has_inline_code || read::quotes_no_row(self.text))
    }

    /// The backticks or tildes that it starts with, if they make a fence.
    fn fence(&self) -> Option<&str> {
        let text = self.text.trim_start_matches(' ');
        let mark = text.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
        let (fence, name) = text.split_at(text.len() - text.trim_start_matches(mark).len());
        (fence.len() >= 3 && !name.contains(mark)).then_some(fence)
    }
}

impl Outline {
    /// `None` unless `text` is a deck: it has a line of the player's options, or it starts with a
    /// heading and has a `---`.
    pub fn of(text: &str, options: &ReadOptions) -> Option<Self> {
        // A judge's input has neither, and may be very large.
        memchr::memmem::find(text.as_bytes(), b"--")?;
        let mut start = text.len() - text.trim_start_matches('\u{feff}').len();
        let mut lines = Vec::new();
        for text in text[start..].split_inclusive('\n') {
            lines.push(Line { text, start });
            start += text.len();
        }

        let mut outline = Self { told: options.clone(), ..Self::default() };
        let mut at = 0;
        while at < lines.len() {
            at += outline.read(text, &lines, at);
        }
        let is_for_player = |line: &Range<usize>| !split_line(&text[line.clone()]).1.is_empty();
        let starts_with_heading = |lines: &[Line<'_>]| {
            let first = lines.iter().find(|line| !line.is_blank() && !line.is_rule());
            first.is_some_and(|line| outline.headings.binary_search(&line.start).is_ok())
        };
        let has_title =
            starts_with_heading(&lines) || starts_with_heading(below_front_matter(&lines));
        let is_deck = outline.option_lines.iter().any(is_for_player)
            || has_title && !outline.rules.is_empty();
        is_deck.then_some(outline)
    }

    /// Takes in what starts at line `at`, and returns how many lines that is.
    fn read(&mut self, text: &str, lines: &[Line<'_>], at: usize) -> usize {
        let line = lines[at];
        let rest = &lines[at + 1..];
        if let Some(fence) = line.fence() {
            let closes = |own: &Line<'_>| {
                own.fence() == Some(own.text.trim()) && own.text.trim().starts_with(fence)
            };
            let inside = rest.iter().position(closes).unwrap_or(rest.len());
            let closing = rest.get(inside).map_or(text.len()..text.len(), |line| line.range());
            let name = line.text.trim()[fence.len()..].trim();
            let content = &text[line.range().end..closing.start];
            if MAZE_FENCES.contains(&name) && (name == "maze" || self.holds_maze(content)) {
                if name == "maze" {
                    self.named_mazes.push(line.range().end..closing.start);
                }
                self.maze_fences.extend([line.range(), closing]);
                for &own in rest[..inside].iter().filter(|own| own.is_options()) {
                    self.add_options(own);
                }
            } else {
                self.hidden.push(line.start..closing.end);
            }
            return inside + 2;
        }
        if line.is_indented() && at > 0 && lines[at - 1].is_blank() {
            let count =
                1 + rest.iter().take_while(|own| own.is_indented() || own.is_blank()).count();
            let block = line.start..lines[at + count - 1].range().end;
            if !self.holds_maze(&text[block.clone()]) {
                self.hidden.push(block);
            }
            return count;
        }
        let is_gap = |own: &Line<'_>| own.is_blank() || own.is_rule();
        let is_alone = lines[..at].last().is_none_or(is_gap) && rest.first().is_none_or(is_gap);
        if line.is_rule() {
            self.rules.push(line.range());
        } else if line.is_options() {
            self.add_options(line);
        } else if line.is_heading(is_alone) {
            self.headings.push(line.start);
            self.hidden.push(line.range());
        } else if line.is_sentence_with_quote() {
            self.hidden.push(line.range());
        }
        1
    }

    /// Whether `content` is a maze, sound or not, and no code: it has no words and something that is
    /// drawn.
    fn holds_maze(&self, content: &str) -> bool {
        let is_options = |line: &str| Line { text: line, start: 0 }.is_options();
        if content.lines().any(|line| !is_options(line) && is_prose(line)) {
            return false;
        }
        read::has_maze(content, &self.told)
    }

    fn add_options(&mut self, line: Line<'_>) {
        self.option_lines.push(line.range());
        // One goal is enough to tell a maze by. The reader itself reports a line that is wrong.
        self.told.add_line(line.text).ok();
        self.told.goals.truncate(1);
    }

    /// `text` with spaces in place of what cannot be a maze, so that every offset stays.
    pub fn for_reader(&self, text: &str) -> String {
        blanked(text, &self.hidden)
    }

    /// As [`Self::for_reader`], with nothing left but `range`.
    pub fn only(text: &str, range: &Range<usize>) -> String {
        blanked(text, &[0..range.start, range.end..text.len()])
    }
}

fn blanked(text: &str, ranges: &[Range<usize>]) -> String {
    let mut visible = String::with_capacity(text.len());
    for range in ranges {
        visible += &text[visible.len()..range.start];
        let blank = |byte: u8| if byte == b'\n' { '\n' } else { ' ' };
        visible.extend(text[range.clone()].bytes().map(blank));
    }
    let rest = &text[visible.len()..];
    visible + rest
}

/// Many slide programs start a file with settings between two lines `---`.
fn below_front_matter<'a, 'b>(lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    match lines {
        [first, rest @ ..] if first.is_rule() => {
            rest.iter().position(|line| line.is_rule()).map_or(rest, |end| &rest[end + 1..])
        }
        _ => lines,
    }
}
