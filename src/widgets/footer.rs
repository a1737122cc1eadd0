//! The bottom line: a prompt, a notice, or the keys that work right now.

use super::Styles;
use crate::text::{shorten, width};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use tui_input::Input;

const GAP: &str = "   ";

pub struct Hint {
    pub keys: String,
    pub does: &'static str,
    /// It keeps its place at the end when others have to go.
    pub is_way_out: bool,
}

pub struct Footer<'a> {
    pub styles: Styles,
    /// The most useful first.
    pub hints: Vec<Hint>,
    /// Shown in place of the hints.
    pub notice: Option<&'a str>,
    /// A label, and what is being typed after it.
    pub prompt: Option<(&'a str, &'a Input)>,
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        buffer.set_style(area, self.styles.on(self.styles.theme.bar));
        let area = area.inner(Margin::new(1, 0));
        let room = usize::from(area.width);
        if let Some((label, input)) = self.prompt {
            let line = prompt(self.styles, label, input, room);
            let room_for_hints = room.saturating_sub(line.width() + GAP.len());
            self.hints(room_for_hints).right_aligned().render(area, buffer);
            line.render(area, buffer);
        } else if let Some(notice) = self.notice {
            let style = self.styles.ink(self.styles.theme.warning);
            Line::styled(shorten(notice, room), style).render(area, buffer);
        } else {
            self.hints(room).render(area, buffer);
        }
    }
}

impl Footer<'_> {
    /// Room goes to the most useful key, then to the ways out, then to the rest while it lasts.
    fn hints(&self, room: usize) -> Line<'static> {
        let spans = |hint: &Hint| {
            let keys = Span::styled(hint.keys.clone(), self.styles.strong());
            [Span::raw(GAP), keys, Span::styled(format!(" {}", hint.does), self.styles.quiet())]
        };
        let (ways_out, others): (Vec<&Hint>, Vec<&Hint>) =
            self.hints.iter().partition(|hint| hint.is_way_out);
        let (first, rest) = others.split_at(others.len().min(1));
        let mut used = 0;
        let mut chosen: Vec<&Hint> = Vec::new();
        for &hint in first.iter().chain(&ways_out).chain(rest) {
            used += spans(hint).iter().map(Span::width).sum::<usize>();
            // The gap before the first hint is not drawn.
            if used > room + GAP.len() {
                break;
            }
            chosen.push(hint);
        }
        chosen.sort_by_key(|hint| hint.is_way_out);
        Line::from_iter(chosen.into_iter().flat_map(spans).skip(1))
    }
}

/// The text scrolls to keep the cursor in view.
fn prompt<'a>(styles: Styles, label: &'a str, input: &'a Input, room: usize) -> Line<'a> {
    let typed = input.value();
    let cursor_at = typed.char_indices().nth(input.cursor()).map_or(typed.len(), |(at, _)| at);
    let (before, after) = typed.split_at(cursor_at);
    let shown = end_that_fits(before, room.saturating_sub(label.len() + 1));
    let (under, after) = after.split_at(after.ceil_char_boundary(1));
    let cursor =
        Span::styled(if under.is_empty() { " " } else { under }, styles.chip(styles.theme.current));
    Line::from(vec![
        Span::styled(label, styles.strong()),
        Span::raw(shown),
        cursor,
        Span::raw(after),
    ])
}

/// The longest end of `text` that takes at most `room` columns.
fn end_that_fits(text: &str, room: usize) -> &str {
    let mut ends = text.char_indices().map(|(at, _)| &text[at..]);
    ends.find(|end| width(end) <= room).unwrap_or_default()
}
