//! What the colours and letters in the maze stand for.

use super::RenderOptions;
use crate::scene::{LegendRow, Role};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

/// The counts are at most this far from the swatches.
const WIDEST: u16 = 28;

/// A row a line, as far as there is room. On a single line it shows only the counts.
pub struct Legend {
    pub look: RenderOptions,
    pub rows: Vec<LegendRow>,
    /// The tiles carry letters, and not numbers.
    pub has_letters: bool,
}

impl Widget for Legend {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { look, rows, has_letters } = self;
        let swatch = |role: Role| {
            let sample = swatch(look, role);
            let has_lost_letter = !has_letters && matches!(role, Role::FireFront | Role::JoeFront);
            if has_lost_letter && !look.theme.is_mono { sample.content("  ") } else { sample }
        };
        let count = |row: &LegendRow| Span::styled(row.count.clone(), look.quiet());
        if area.height == 1 && rows.len() > 1 {
            let mut line = Line::default();
            for row in rows.iter().filter(|row| !row.count.is_empty()) {
                line.extend([swatch(row.role), " ".into(), count(row), "  ".into()]);
            }
            return line.render(area, buffer);
        }
        let mut area = area;
        if rows.len() > area.height.into() {
            area.height -= 1;
            buffer.set_string(area.x, area.bottom(), "...", look.quiet());
        }
        for (row, line) in rows.iter().zip(Rect { width: area.width.min(WIDEST), ..area }.rows()) {
            let label = swatch(row.role) + Span::raw(format!(" {}", row.label));
            if label.width() + count(row).width() < line.width.into() {
                Line::from(count(row)).right_aligned().render(line, buffer);
            }
            label.render(line, buffer);
        }
    }
}

/// A small tile, or a short line.
pub(super) fn swatch(look: RenderOptions, role: Role) -> Span<'static> {
    let colour = look.theme.colour(role);
    match role {
        Role::FireWay if !look.has_half_blocks() => Span::styled("**", look.ink(colour)),
        Role::Branch(_) if !look.has_half_blocks() => Span::styled("──", look.ink(colour)),
        Role::Branch(_) | Role::FireWay | Role::Route => Span::styled("━━", look.ink(colour)),
        Role::Exit => Span::styled("▲ ", look.ink(look.theme.open_exit)),
        _ => match role.letter() {
            Some(letter) => Span::styled(format!("{letter} "), look.chip(colour)),
            None if look.theme.is_mono => {
                Span::styled(format!("{} ", role.mark()), look.on(colour))
            }
            None => Span::styled("  ", look.on(colour)),
        },
    }
}
