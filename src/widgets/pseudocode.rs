//! An algorithm's pseudocode, with the running line lit.

use super::Look;
use crate::search::{Algorithm, CODE_WIDTH, Op};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

/// With too few lines for all of it, it shows those around the running one.
pub struct Pseudocode {
    pub look: Look,
    pub algorithm: &'static Algorithm,
    pub has_goal: bool,
    pub current: Option<Op>,
}

impl Widget for Pseudocode {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (look, code) = (self.look, self.algorithm.code(self.has_goal));
        let running = self.current.map(|op| (self.algorithm.method.line_of(op), op.entry.side));
        let height = usize::from(area.height);
        let first =
            running.map_or(0, |(line, _)| line.saturating_sub(height / 2).min(code.len().saturating_sub(height)));
        for ((number, (text, is_faulty)), line) in code.into_iter().enumerate().skip(first).zip(area.rows()) {
            let side = running.filter(|&(line, _)| line == number).map(|(_, side)| side);
            let style = match side {
                Some(_) if is_faulty => look.chip(look.theme.bad),
                Some(side) => look.chip(look.theme.voices[side]),
                None if is_faulty => look.strong().patch(look.ink(look.theme.bad)),
                None => look.text(),
            };
            let gutter = format!("{}{}", if side.is_some() { '>' } else { ' ' }, if is_faulty { '!' } else { ' ' });
            Span::styled(format!("{gutter}{text:CODE_WIDTH$}"), style).render(line, buffer);
        }
    }
}
