//! An algorithm's pseudocode, with the running lines lit.

use super::Styles;
use crate::scene::view::Program;
use crate::search::Side;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

/// With fewer lines, an arrow at the end of one must do to say that there are more.
const ROOM_FOR_SIGNS: usize = 5;

/// With too few lines for all of it, it shows those around the running ones, and says how many
/// more there are.
pub struct Pseudocode<'a> {
    pub styles: Styles,
    pub program: &'a Program,
}

impl Widget for Pseudocode<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { styles, program: Program { code, running, .. } } = self;
        if area.is_empty() {
            return;
        }
        let height = usize::from(area.height);
        let width = code.width();
        let (running, side) = running.clone().unwrap_or((0..0, Side::Joe));
        let marked = code.lines.iter().position(|line| line.is_marked).unwrap_or(0);
        let middle = if running.is_empty() { marked } else { running.start + running.len() / 2 };
        let first = middle.saturating_sub(height / 2).min(code.lines.len().saturating_sub(height));
        for ((number, line), row) in code.lines.iter().enumerate().skip(first).zip(area.rows()) {
            let is_running = running.contains(&number);
            let style = match (is_running, line.is_marked) {
                (true, true) => styles.chip(styles.theme.bad),
                (true, false) => styles.chip(styles.theme.voices[side]),
                (false, true) => styles.strong().patch(styles.ink(styles.theme.bad)),
                (false, false) if running.is_empty() => styles.text(),
                (false, false) => styles.quiet(),
            };
            let arrow = if is_running { '>' } else { ' ' };
            let sign = if line.is_marked { '!' } else { ' ' };
            Span::styled(format!("{arrow}{sign}{:width$}", line.text), style).render(row, buffer);
        }
        let below = code.lines.len().saturating_sub(first + height);
        for (hidden, arrow, y) in [(first, '↑', area.y), (below, '↓', area.bottom() - 1)] {
            if hidden == 0 {
                continue;
            }
            if height >= ROOM_FOR_SIGNS {
                // The sign takes the place of one more line.
                let sign = format!("{:width$}", format!("{arrow} {} more lines", hidden + 1));
                buffer.set_stringn(
                    area.x,
                    y,
                    format!("  {sign}"),
                    area.width.into(),
                    styles
                        .on(styles.theme.background)
                        .patch(styles.ink(styles.theme.warning))
                        .not_bold()
                        .not_reversed(),
                );
            } else {
                let x = area.right().saturating_sub(if arrow == '↑' { 2 } else { 1 }).max(area.x);
                buffer.set_string(x, y, arrow.to_string(), styles.chip(styles.theme.warning));
            }
        }
    }
}
