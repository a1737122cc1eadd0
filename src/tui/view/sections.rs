//! A column of text that gives up its least important parts when there is no room.

use super::wrap;
use crate::scene::{Story, sentence};
use crate::search::{Algorithm, Counters};
use crate::text::grouped;
use crate::tui::{App, Look};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

/// How much a section matters. The lowest goes first, and of equals the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Spare,
    Low,
    Middle,
    High,
    Vital,
}

pub struct Sections {
    pub look: Look,
    pub area: Rect,
    /// Whether a blank line may stand between two sections.
    pub is_airy: bool,
    sections: Vec<(Need, Vec<Line<'static>>)>,
}

impl Sections {
    pub fn new(look: Look, area: Rect, is_airy: bool) -> Self {
        Self { look, area, is_airy, sections: Vec::new() }
    }

    pub fn add(&mut self, need: Need, mut lines: Vec<Line<'static>>) {
        if self.is_airy && !lines.is_empty() {
            lines.insert(0, Line::default());
        }
        self.attach(need, lines);
    }

    /// Adds a section with no blank line above it.
    pub fn attach(&mut self, need: Need, lines: Vec<Line<'static>>) {
        self.sections.push((need, lines));
    }

    pub fn wrapped(&self, text: &str, style: Style) -> Vec<Line<'static>> {
        let lines = text.lines().flat_map(|paragraph| wrap(paragraph, self.area.width));
        lines.map(|line| Line::styled(line, style)).collect()
    }

    /// Text that someone else wrote may be of any length, so it is cut to `most` lines.
    pub fn quoted(&self, text: &str, style: Style, most: usize) -> Vec<Line<'static>> {
        let mut lines = self.wrapped(text, style);
        if lines.len() > most {
            lines.truncate(most);
            if let Some(last) = lines.last_mut() {
                *last = Line::styled(crate::text::shorten(&format!("{last} ..."), self.area.width.into()), style);
            }
        }
        lines
    }

    pub fn text(&mut self, need: Need, text: &str, style: Style) {
        self.add(need, self.wrapped(text, style));
    }

    /// The verdict's headline across the column, `lines` high.
    pub fn banner(&mut self, story: &Story, lines: usize) {
        let mut banner = vec![banner(self.look, story, "", self.area.width); lines];
        banner[lines / 2] = self::banner(self.look, story, &sentence::headline(&story.verdict), self.area.width);
        self.add(Need::Vital, banner);
    }

    /// The caption's scene, or its explanation if the verdict is out and it has one.
    pub fn caption(&mut self, app: &App, need: Need, is_over: bool, most: usize) {
        let (text, style) = match &app.caption.explanation {
            explanation if is_over && !explanation.is_empty() => (explanation, self.look.text()),
            _ => (&app.caption.scene, self.look.quiet()),
        };
        self.add(need, self.quoted(text, style, most));
    }

    /// The lines that fit.
    pub fn into_text(mut self) -> Text<'static> {
        loop {
            let lines = self.sections.iter().flat_map(|(_, lines)| lines).skip_while(|line| line.spans.is_empty());
            let least = (0..self.sections.len()).rev().min_by_key(|&at| self.sections[at].0);
            match least
                .filter(|&at| self.sections[at].0 < Need::Vital && lines.clone().count() > self.area.height.into())
            {
                Some(least) => _ = self.sections.remove(least),
                None => return lines.cloned().collect(),
            }
        }
    }

    pub fn draw(self, screen: &mut Buffer) {
        let area = self.area;
        self.into_text().render(area, screen);
    }
}

pub fn banner(look: Look, story: &Story, words: &str, columns: u16) -> Line<'static> {
    let columns = usize::from(columns);
    // In a narrow column the numbers matter more than the word for them.
    let words = if words.len() > columns { words.replace(" minutes", "").replace(": ", ":") } else { words.to_owned() };
    Span::styled(format!("{words:^columns$}"), look.chip(look.theme.banner(&story.verdict))).into()
}

/// An algorithm's name, labelled if it is a mistake.
pub fn title(look: Look, algorithm: &Algorithm) -> Line<'static> {
    let label =
        algorithm.mistake.iter().flat_map(|_| [Span::styled("MISTAKE", look.chip(look.theme.bad)), Span::raw(" ")]);
    Line::from_iter(label.chain([Span::styled(algorithm.name, look.strong())]))
}

/// A mistake's last faulty line of pseudocode, marked as the queue panel marks it.
pub fn faulty_line(algorithm: &Algorithm) -> Option<String> {
    Some(format!("! {}", algorithm.mistake.as_ref()?.faulty_lines.last()?.1.trim()))
}

pub fn counters(look: Look, Counters { dequeues, enqueues }: Counters, columns: u16) -> Line<'static> {
    let line =
        |names: [&'static str; 2]| {
            let counts = names.into_iter().zip([dequeues, enqueues]);
            Line::from_iter(counts.flat_map(|(name, count)| {
                [Span::styled(name, look.quiet()), Span::styled(grouped(count), look.strong())]
            }))
        };
    Some(line(["dequeues ", "  enqueues "]))
        .filter(|line| line.width() <= columns.into())
        .unwrap_or_else(|| line(["deq ", " enq "]))
}
