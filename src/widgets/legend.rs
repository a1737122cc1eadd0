//! What the colours and letters in the maze stand for.

use super::RenderOptions;
use super::labels::swatch;
use crate::scene::LegendRow;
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
}

impl Widget for Legend {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { look, rows } = self;
        let count = |row: &LegendRow| {
            (!row.count.is_empty()).then(|| Span::styled(row.count.clone(), look.quiet()))
        };
        if area.height == 1 {
            let short = |row: &LegendRow| {
                Some([swatch(look, row.role), " ".into(), count(row)?, "  ".into()])
            };
            return Line::from_iter(rows.iter().filter_map(short).flatten()).render(area, buffer);
        }
        for (row, line) in rows.iter().zip(Rect { width: area.width.min(WIDEST), ..area }.rows()) {
            (swatch(look, row.role) + Span::raw(format!(" {}", row.label))).render(line, buffer);
            let fits = |count: &Span<'_>| 4 + row.label.len() + count.width() <= line.width.into();
            Line::from_iter(count(row).filter(fits)).right_aligned().render(line, buffer);
        }
    }
}
