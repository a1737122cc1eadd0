//! A column of text and widgets that gives up its least important parts when there is no room.

use crate::text::{shorten, wrap};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

/// How much a section matters. The lowest goes first, and of equals the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Spare,
    Low,
    Middle,
    High,
    Vital,
}

type Draw<'a> = Box<dyn FnOnce(Rect, &mut Buffer) + 'a>;

struct Section<'a> {
    priority: Priority,
    /// Blank lines above it, unless it is the first.
    gap: u16,
    height: u16,
    /// With more than none, it shrinks to this many lines and then stays.
    least: u16,
    draw: Draw<'a>,
}

pub struct Column<'a> {
    pub width: u16,
    /// Blank lines between two sections.
    pub gap: u16,
    sections: Vec<Section<'a>>,
}

impl<'a> Column<'a> {
    pub fn new(width: u16, has_gaps: bool) -> Self {
        Self { width, gap: has_gaps.into(), sections: Vec::new() }
    }

    pub fn widget(
        &mut self,
        priority: Priority,
        height: u16,
        widget: impl Widget + 'a,
    ) -> &mut Self {
        let draw = Box::new(|area: Rect, buffer: &mut Buffer| widget.render(area, buffer));
        self.sections.push(Section { priority, gap: self.gap, height, least: 0, draw });
        self
    }

    pub fn lines(&mut self, priority: Priority, lines: impl Into<Text<'a>>) -> &mut Self {
        let text = lines.into();
        self.widget(priority, text.height() as u16, text)
    }

    pub fn text(&mut self, priority: Priority, text: &str, style: Style) -> &mut Self {
        self.lines(priority, self.wrapped(text, style))
    }

    /// Text that someone else wrote may be of any length, so it is cut to `most` lines.
    pub fn quote(
        &mut self,
        priority: Priority,
        text: &str,
        style: Style,
        most: usize,
    ) -> &mut Self {
        let mut lines = self.wrapped(text, style);
        if lines.len() > most {
            lines.truncate(most);
            if let Some(last) = lines.last_mut() {
                *last = Line::styled(shorten(&format!("{last} ..."), self.width.into()), style);
            }
        }
        self.lines(priority, lines)
    }

    /// Leaves no gap above the latest section.
    pub fn attached(&mut self) {
        self.sections.last_mut().into_iter().for_each(|section| section.gap = 0);
    }

    /// Lets the latest section shrink to `least` lines, in place of going.
    pub fn shrinks_to(&mut self, least: u16) {
        self.sections.last_mut().into_iter().for_each(|section| section.least = least);
    }

    pub fn wrapped(&self, text: &str, style: Style) -> Vec<Line<'static>> {
        let lines = text.lines().flat_map(|paragraph| wrap(paragraph, self.width.into()));
        lines.map(|line| Line::styled(line, style)).collect()
    }

    /// Gives up sections until the rest fit in `room` lines, and returns how many they take.
    pub fn fit(&mut self, room: u16) -> u16 {
        loop {
            self.sections.retain(|section| section.height > 0);
            let height =
                self.sections.iter().map(|section| section.gap + section.height).sum::<u16>()
                    - self.sections.first().map_or(0, |first| first.gap);
            let can_yield = |section: &&mut Section<'_>| {
                section.priority < Priority::Vital && section.height > section.least
            };
            match self
                .sections
                .iter_mut()
                .rev()
                .filter(can_yield)
                .min_by_key(|section| section.priority)
            {
                Some(section) if height > room => {
                    section.height = if section.least > 0 { section.height - 1 } else { 0 }
                }
                _ => return height,
            }
        }
    }
}

impl Widget for Column<'_> {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        self.fit(area.height);
        let mut y = area.y;
        for (index, section) in self.sections.into_iter().enumerate() {
            y += if index > 0 { section.gap } else { 0 };
            (section.draw)(Rect { y, height: section.height, ..area }.intersection(area), buffer);
            y += section.height;
        }
    }
}
