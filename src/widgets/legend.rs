//! What the colours and letters in the maze stand for.

use super::{Styles, words};
use crate::scene::view::{Detail, Phrase, View};
use crate::scene::{LegendRow, Role};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

/// The counts are at most this far from the swatches.
const WIDEST: u16 = 28;

/// An entry a line, as far as there is room. On a single line, they stand side by side.
pub struct Legend {
    styles: Styles,
    /// Each with its count, which may be empty.
    entries: Vec<(Line<'static>, String)>,
}

impl Legend {
    /// For tiles that have so much `detail`.
    pub fn of(styles: Styles, view: &View<'_>, detail: Detail) -> Self {
        let has_numbers = view.boards[0].picture.has_numbers(detail);
        let entry = |row: LegendRow| {
            let mut sample = swatch(styles, row.role);
            let is_frontier = matches!(row.role, Role::FireFront | Role::JoeFront);
            if has_numbers && is_frontier && !styles.theme.is_mono {
                sample = sample.content("  ");
            }
            (sample + Span::raw(format!(" {}", row.label)), row.count)
        };
        let sign = |sign: Phrase| (words::line(styles, &sign, usize::MAX), String::new());
        let signs = view.signs(detail).into_iter().map(sign);
        let rows = view.legend_rows(detail, styles.theme).into_iter().map(entry);
        Self { styles, entries: signs.chain(rows).collect() }
    }

    pub fn height(&self) -> u16 {
        self.entries.len() as u16
    }

    /// As many whole entries as fit in `columns`.
    pub fn on_one_line(self, columns: u16) -> Line<'static> {
        let mut line = Line::default();
        for (entry, _) in self.entries {
            let gap = Span::raw(if line.spans.is_empty() { "" } else { "   " });
            if line.width() + gap.width() + entry.width() > columns.into() {
                break;
            }
            line.push_span(gap);
            line.extend(entry);
        }
        line
    }
}

impl Widget for Legend {
    fn render(self, mut area: Rect, buffer: &mut Buffer) {
        if area.height == 1 {
            return self.on_one_line(area.width).render(area, buffer);
        }
        let quiet = self.styles.quiet();
        if self.height() > area.height {
            area.height -= 1;
            buffer.set_string(area.x, area.bottom(), "...", quiet);
        }
        let lines = Rect { width: area.width.min(WIDEST), ..area }.rows();
        for ((entry, count), line) in self.entries.into_iter().zip(lines) {
            if entry.width() + count.len() < line.width.into() {
                Line::styled(count, quiet).right_aligned().render(line, buffer);
            }
            entry.render(line, buffer);
        }
    }
}

/// A small tile, or a short line.
pub(super) fn swatch(styles: Styles, role: Role) -> Span<'static> {
    let colour = styles.theme.colour(role);
    match role {
        Role::FireWay if !styles.has_half_blocks() => Span::styled("**", styles.ink(colour)),
        Role::Branch(_) if !styles.has_half_blocks() => Span::styled("──", styles.ink(colour)),
        Role::Branch(_) | Role::FireWay | Role::Route => Span::styled("━━", styles.ink(colour)),
        Role::Exit => Span::styled("▲ ", styles.ink(styles.theme.open_exit)),
        _ => match role.letter() {
            Some(letter) => Span::styled(format!("{letter} "), styles.chip(colour)),
            None if styles.theme.is_mono => {
                Span::styled(format!("{} ", role.mark()), styles.on(colour))
            }
            None => Span::styled("  ", styles.on(colour)),
        },
    }
}
