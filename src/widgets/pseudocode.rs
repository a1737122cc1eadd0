//! An algorithm's pseudocode, with the running lines lit.

use super::RenderOptions;
use crate::search::{Code, Side};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use std::ops::Range;

/// With too few lines for all of it, it shows those around the running ones.
pub struct Pseudocode {
    pub look: RenderOptions,
    pub code: Code,
    /// The lines that run, and whose turn it is.
    pub running: Option<(Range<usize>, Side)>,
}

impl Widget for Pseudocode {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (look, height, width) = (self.look, usize::from(area.height), self.code.width());
        let (running, side) = self.running.unwrap_or((0..0, Side::Joe));
        let marked = self.code.lines.iter().position(|line| line.is_marked).unwrap_or(0);
        let middle = if running.is_empty() { marked } else { running.start + running.len() / 2 };
        let first =
            middle.saturating_sub(height / 2).min(self.code.lines.len().saturating_sub(height));
        for ((number, line), row) in self.code.lines.iter().enumerate().skip(first).zip(area.rows())
        {
            let is_running = running.contains(&number);
            let style = match (is_running, line.is_marked) {
                (true, true) => look.chip(look.theme.bad),
                (true, false) => look.chip(look.theme.voices[side]),
                (false, true) => look.strong().patch(look.ink(look.theme.bad)),
                (false, false) if running.is_empty() => look.text(),
                (false, false) => look.quiet(),
            };
            let gutter = format!(
                "{}{}",
                if is_running { '>' } else { ' ' },
                if line.is_marked { '!' } else { ' ' }
            );
            Span::styled(format!("{gutter}{:width$}", line.text), style).render(row, buffer);
        }
    }
}
