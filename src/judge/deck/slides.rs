//! Cutting a deck into slides.

use super::{BlockKind, Outline, Prose, markdown};
use crate::judge::caption::{Caption, is_labelled_answer};
use crate::judge::index::Index;
use crate::judge::options::split_line;
use std::ops::Range;

/// One maze with its words, or only words. A file that is no deck has one for each maze.
#[derive(Clone, Debug, Default)]
pub struct Slide {
    pub case: Option<usize>,
    /// The heading that it starts with. May be empty.
    pub title: String,
    /// What is shown from the start. For a slide with no maze, that is everything.
    pub scene: Prose,
    /// What is shown with the verdict.
    pub explanation: Prose,
    /// The words of the lines that say how the maze opens.
    pub options: Vec<String>,
}

/// Where a slide's text lies.
#[derive(Debug)]
pub struct SlideSpot {
    pub case: Option<usize>,
    above: Range<usize>,
    below: Range<usize>,
}

pub fn find_slides(text: &str, outline: &Outline, index: &Index) -> Vec<SlideSpot> {
    let mut slides: Vec<SlideSpot> = Vec::new();
    let mut start = 0;
    for case in 0..=index.cases.len() {
        let maze = index.cases.get(case).map(|own| own.span());
        let end = maze.as_ref().map_or(text.len(), |maze| maze.start);
        let mut parts = between_rules(start..end, &outline.rules);
        // Up to a `---`, the text below a maze is still on its slide. With none, only an expected
        // answer is.
        if let Some(previous) = slides.last_mut() {
            if parts.len() > 1 {
                previous.below = parts.remove(0);
            } else {
                previous.below = start..start + length_of_note(&text[start..end]);
                parts[0].start = previous.below.end;
            }
        }
        let above = if maze.is_some() { parts.pop() } else { None };
        for part in parts {
            let spot = SlideSpot { case: None, below: part.end..part.end, above: part };
            if !own_lines(text, &spot.above, outline, false).0.trim().is_empty() {
                slides.push(spot);
            }
        }
        if let (Some(mut above), Some(maze)) = (above, maze) {
            if case == 0 && index.counted {
                above = without_count(text, above, index.cases.len());
            }
            slides.push(SlideSpot { case: Some(case), above, below: maze.end..maze.end });
            start = maze.end;
        }
    }
    slides
}

/// `range`, cut at each of the `rules` in it.
fn between_rules(range: Range<usize>, rules: &[Range<usize>]) -> Vec<Range<usize>> {
    let first = rules.partition_point(|rule| rule.start < range.start);
    let mut parts = Vec::new();
    let mut start = range.start;
    for rule in rules[first..].iter().take_while(|rule| rule.end <= range.end) {
        parts.push(start..rule.start);
        start = rule.end;
    }
    parts.push(start..range.end);
    parts
}

/// How much of the text `below` a maze is the rest of its last row's line, or such as `Answer: 2`.
fn length_of_note(below: &str) -> usize {
    let mut lines = below.split_inclusive('\n');
    let rest_of_row = lines.next().map_or(0, str::len);
    let answers =
        lines.take_while(|line| line.trim().is_empty() || is_labelled_answer(line.trim()));
    rest_of_row + answers.map(str::len).sum::<usize>()
}

/// The number of `cases` may stand on the first line or on the last one.
fn without_count(text: &str, above: Range<usize>, cases: usize) -> Range<usize> {
    let words = &text[above.clone()];
    let count = cases.to_string();
    if words.trim_start().lines().next().is_some_and(|line| line.trim() == count) {
        above.end - words.trim_start().len() + count.len()..above.end
    } else if words.trim_end().lines().last().is_some_and(|line| line.trim() == count) {
        above.start..above.start + words.trim_end().len() - count.len()
    } else {
        above
    }
}

/// The Markdown in `range`, and the player's options there. Those stay in the text unless the slide
/// `has_maze` for them to open.
fn own_lines(
    text: &str,
    range: &Range<usize>,
    outline: &Outline,
    has_maze: bool,
) -> (String, Vec<String>) {
    let is_among = |lines: &[Range<usize>], start: usize| {
        lines.binary_search_by_key(&start, |line| line.start).is_ok()
    };
    let mut markdown = String::new();
    let mut options = Vec::new();
    let mut start = range.start;
    for line in text[range.clone()].split_inclusive('\n') {
        let own = line.trim_start_matches('\u{feff}');
        let own_start = start + line.len() - own.len();
        start += line.len();
        if is_among(&outline.option_lines, own_start) {
            let for_player = split_line(own).1;
            if has_maze || for_player.is_empty() {
                options.extend(for_player);
                continue;
            }
        }
        if !is_among(&outline.maze_fences, own_start) {
            markdown += own.trim_end_matches(['\r', '\n']);
            markdown.push('\n');
        }
    }
    (markdown, options)
}

impl SlideSpot {
    pub fn read(&self, text: &str, outline: &Outline) -> Slide {
        let has_maze = self.case.is_some();
        let (above, mut options) = own_lines(text, &self.above, outline, has_maze);
        let (below, more_options) = own_lines(text, &self.below, outline, has_maze);
        options.extend(more_options);
        let mut scene = markdown::parse(&above);
        let mut title = String::new();
        if scene.0.first().is_some_and(|first| first.kind == BlockKind::Heading) {
            title = scene.0.remove(0).text();
        }
        let mut explanation = markdown::parse(&below);
        let has_own_explanation =
            below.lines().any(|line| !line.trim().is_empty() && !is_labelled_answer(line.trim()));
        // In a plain caption, the second paragraph starts the explanation.
        let is_plain_caption = title.is_empty() || outline.rules.is_empty();
        if has_maze && is_plain_caption && !has_own_explanation {
            let is_paragraph =
                |at: &usize| scene.0[*at].kind == BlockKind::Paragraph && scene.0[*at].depth == 0;
            if let Some(second) = (1..scene.0.len()).find(is_paragraph) {
                explanation.0.splice(..0, scene.0.split_off(second));
            }
        }
        Slide { case: self.case, title, scene, explanation, options }
    }
}

impl Slide {
    pub(in crate::judge) fn of_caption(case: usize, caption: Caption) -> Self {
        Self {
            case: Some(case),
            title: String::new(),
            scene: Prose::plain(&caption.scene),
            explanation: Prose::plain(&caption.explanation),
            options: caption.options,
        }
    }

    /// Its title, or else its first words.
    pub fn name(&self) -> String {
        if self.title.is_empty() {
            self.scene.to_string().replace('\n', " ")
        } else {
            self.title.clone()
        }
    }
}
