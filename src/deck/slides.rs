//! Cutting a deck into slides.

use super::caption::{Caption, is_labelled_answer};
use super::mazes::{Found, Placed};
use super::parts::{PartKind, Structure};
use super::{Block, BlockKind, Prose, SpanKind, markdown};
use crate::reader::slices::{end_of, is_blank, lines_of, range_of, trimmed};
use crate::reader::{Index, OptionLine, Warning};
use std::ops::Range;

/// One maze with its words, or only words. A file that is no deck has one for each maze.
#[derive(Clone, Debug, Default)]
pub struct Slide {
    pub case: Option<usize>,
    /// The heading that it starts with. May be empty.
    pub title: String,
    /// What is shown from the start. For a slide with no maze, that is everything.
    pub question: Prose,
    /// What is shown with the verdict.
    pub answer: Prose,
    /// The words of the lines that say how the maze opens.
    pub options: Vec<String>,
}

/// Where in its text the slides of a deck lie.
#[derive(Debug)]
pub struct Deck {
    /// From the front matter. May be empty.
    pub title: String,
    /// One for each grid that was left as text.
    pub notes: Vec<Warning>,
    pub(super) spots: Vec<Spot>,
    /// It is a deck only by its lines of options, and so its words are cut as captions are.
    pub(super) has_captions: bool,
    /// What is on no slide, in order: private text, a count, and the fences around mazes.
    hidden: Vec<Range<usize>>,
    option_lines: Vec<OptionLine>,
    dialect: markdown::Dialect,
}

#[derive(Debug)]
pub(super) struct Spot {
    pub case: Option<usize>,
    pub above: Range<usize>,
    pub below: Range<usize>,
    /// No break parts it from the slide before.
    pub runs_on: bool,
}

impl Deck {
    pub(super) fn new(
        text: &str,
        structure: Structure,
        found: Found,
        is_markdown: bool,
    ) -> (Self, Index) {
        let Found { mazes, option_lines, fence_lines: mut hidden, warnings, notes } = found;
        let of_kind = |kind: PartKind| {
            let parts = structure.parts.iter().filter(move |part| part.kind == kind);
            parts.map(|part| part.range.clone())
        };
        hidden.extend(of_kind(PartKind::Private));
        let count = count_line(text, structure.body, &mazes);
        hidden.extend(count.clone());
        hidden.sort_by_key(|range| range.start);
        let is_row = |rule: &Range<usize>| {
            let next = mazes.partition_point(|maze| maze.range.end <= rule.start);
            mazes.get(next).is_some_and(|maze| maze.range.start <= rule.start)
        };
        let breaks: Vec<Range<usize>> =
            of_kind(PartKind::Break).filter(|rule| !is_row(rule)).collect();

        let Structure { title, body, headings, dialect, .. } = structure;
        let has_captions = !is_markdown && breaks.is_empty();
        let mut deck =
            Self { title, notes, spots: Vec::new(), has_captions, hidden, option_lines, dialect };
        let mut start = body;
        let mut first = 0;
        for end in breaks.into_iter().chain(std::iter::once(text.len()..text.len())) {
            let beyond = mazes.partition_point(|maze| maze.range.start <= end.start);
            let cases = (first..beyond).map(|case| (case, mazes[case].range.clone()));
            deck.add_slides(text, start..end.start, cases, &headings);
            (start, first) = (end.end, beyond);
        }
        let cases = mazes.into_iter().map(|maze| maze.case).collect();
        (deck, Index { cases, has_count: count.is_some(), warnings })
    }

    /// Adds what stands between two breaks. A second maze there starts another slide.
    fn add_slides(
        &mut self,
        text: &str,
        section: Range<usize>,
        cases: impl Iterator<Item = (usize, Range<usize>)>,
        headings: &[usize],
    ) {
        let known = self.spots.len();
        let mut start = section.start;
        for (case, maze) in cases {
            let runs_on = self.spots.len() > known;
            if let Some(previous) = self.spots.last_mut().filter(|_| runs_on) {
                let above = &headings[..headings.partition_point(|&at| at < maze.start)];
                let heading = above.last().copied().filter(|&at| at >= start && !self.has_captions);
                previous.below.end =
                    heading.unwrap_or(end_of_answers(text, start..maze.start.max(start)));
                start = previous.below.end;
            }
            let above = start..maze.start.max(start);
            start = maze.end.max(start);
            self.spots.push(Spot { case: Some(case), above, below: start..start, runs_on });
        }
        let end = section.end.max(start);
        if let Some(last) = self.spots[known..].last_mut() {
            last.below.end = if self.has_captions { end_of_answers(text, start..end) } else { end };
            start = last.below.end;
        }
        if !self.prose(text, &(start..end), false).is_empty() {
            let runs_on = self.spots.len() > known;
            self.spots.push(Spot { case: None, above: start..end, below: end..end, runs_on });
        }
    }

    pub fn len(&self) -> usize {
        self.spots.len()
    }

    pub fn is_empty(&self) -> bool {
        self.spots.is_empty()
    }

    /// For each slide, its case if it has one.
    pub fn cases(&self) -> impl Iterator<Item = Option<usize>> {
        self.spots.iter().map(|spot| spot.case)
    }

    /// The part of the text that a slide is made of.
    pub fn range(&self, number: usize) -> Range<usize> {
        self.spots[number].above.start..self.spots[number].below.end + 1
    }

    pub fn slide(&self, text: &str, number: usize) -> Slide {
        let Spot { case, above, below, .. } = &self.spots[number];
        let has_maze = case.is_some();
        let mut question = self.prose(text, above, has_maze);
        let mut title = String::new();
        // A title is only words. Only a picture, such as a background, may come before it.
        let has_picture = |block: &Block| {
            block.spans.iter().any(|span| matches!(span.kind, SpanKind::Picture { .. }))
        };
        if let Some(first) = question.0.iter().position(|block| !has_picture(block))
            && question.0[first].kind == BlockKind::Heading
        {
            title = question.0.remove(first).text().trim().replace('\n', " ");
        }
        let mut answer = self.prose(text, below, has_maze);
        if has_maze && self.has_captions {
            let is_paragraph = |&at: &usize| {
                question.0[at].kind == BlockKind::Paragraph && question.0[at].depth == 0
            };
            if let Some(second) = (1..question.0.len()).find(is_paragraph) {
                answer.0.splice(..0, question.0.split_off(second));
            }
        }
        let lines = self.option_lines_in(&(above.start..below.end)).iter().filter(|_| has_maze);
        let options = lines.flat_map(|line| line.for_player.clone()).collect();
        Slide { case: *case, title, question, answer, options }
    }

    fn option_lines_in(&self, range: &Range<usize>) -> &[OptionLine] {
        let place = |at: usize| self.option_lines.partition_point(|line| line.range.start < at);
        &self.option_lines[place(range.start)..place(range.end)]
    }

    fn prose(&self, text: &str, range: &Range<usize>, has_maze: bool) -> Prose {
        markdown::parse(&self.shown(text, range, has_maze).concat(), &self.dialect)
    }

    /// The pieces of `range` that are not hidden. Lines of options are, if the slide `has_maze` for
    /// them to open.
    pub(super) fn shown<'a>(
        &self,
        text: &'a str,
        range: &Range<usize>,
        has_maze: bool,
    ) -> Vec<&'a str> {
        let first = self.hidden.partition_point(|hidden| hidden.end <= range.start);
        let mut cuts: Vec<&Range<usize>> =
            self.hidden[first..].iter().take_while(|hidden| hidden.start < range.end).collect();
        if has_maze {
            cuts.extend(self.option_lines_in(range).iter().map(|line| &line.range));
            cuts.sort_by_key(|cut| cut.start);
        }
        let mut pieces = Vec::new();
        let mut start = range.start;
        for cut in cuts {
            pieces.push(&text[start..cut.start.max(start)]);
            start = cut.end.clamp(start, range.end);
        }
        pieces.push(&text[start..range.end]);
        pieces
    }
}

/// The line that has the number of `mazes`, if that is the first of the `body` or the last above the
/// first maze.
fn count_line(text: &str, body: usize, mazes: &[Placed]) -> Option<Range<usize>> {
    let above = &text[body..mazes.first()?.range.start.max(body)];
    let mut lines = lines_of(above).filter(|line| !is_blank(line));
    let mut ends = [lines.next(), lines.last()].into_iter().flatten();
    ends.find(|line| trimmed(line) == mazes.len().to_string()).map(|line| range_of(text, line))
}

/// How far the text `below` a maze is the rest of its last row's line, or such as `Answer: 2`.
fn end_of_answers(text: &str, below: Range<usize>) -> usize {
    let mut lines = lines_of(&text[below.clone()]);
    let rest_of_row = lines.next();
    let answers = lines.take_while(|line| is_blank(line) || is_labelled_answer(line.trim()));
    let last = answers.filter(|line| !is_blank(line)).last().or(rest_of_row);
    last.map_or(below.start, |line| end_of(text, line))
}

impl Slide {
    pub fn of_caption(case: usize, caption: Caption) -> Self {
        Self {
            case: Some(case),
            title: String::new(),
            question: Prose::plain(&caption.question),
            answer: Prose::plain(&caption.answer),
            options: caption.options,
        }
    }

    /// Its title, or else its first words.
    pub fn name(&self) -> String {
        if self.title.is_empty() {
            self.question.to_string().replace('\n', " ")
        } else {
            self.title.clone()
        }
    }
}
