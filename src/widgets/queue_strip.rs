//! The entries that wait in a queue or on a stack, in their cells' colours.

use super::Styles;
use crate::scene::view::{Strip, Waiting};
use crate::text::{digits, width};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

/// They join on the right. They leave a queue on the left, and a stack on the right.
///
/// Each shows its minute, and its cell too where there is room: below it if there are two lines.
pub struct QueueStrip<'a> {
    pub styles: Styles,
    pub strip: &'a Strip<'a>,
}

/// How each entry is drawn.
#[derive(Clone, Copy)]
struct Chip {
    columns: usize,
    is_tall: bool,
    shows_cell: bool,
}

impl Widget for QueueStrip<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Strip { name, is_stack, entries, .. } = self.strip;
        let is_tall = area.height > 1;
        let [out, end] = self.strip.ends();
        let name = if name.is_empty() { String::new() } else { format!("{name:6}") };
        let heads = if is_tall { vec![name, format!("{out:6}")] } else { vec![name + out] };
        let room = usize::from(area.width).saturating_sub(width(&heads[0]) + width(end));
        let chip = self.chip(room, is_tall);

        // If they do not all fit, the two ends are what matters.
        let all_fit = (chip.columns + 1) * entries.len() <= room;
        let shown =
            if all_fit { entries.len() } else { room.saturating_sub(8) / (chip.columns + 1) };
        let (oldest, rest) =
            entries.split_at(if *is_stack { shown / 3 } else { shown - shown / 3 });
        let (hidden, newest) = rest.split_at(entries.len() - shown);
        let more = if hidden.is_empty() { String::new() } else { format!("+{} ", hidden.len()) };
        let end = if entries.is_empty() { format!("(empty) {end}") } else { end.to_owned() };

        for (index, (head, row)) in heads.iter().zip(area.rows()).enumerate() {
            // What stands between the entries is written on their last line.
            let between = |text: &str| {
                let is_last = index + 1 == heads.len();
                let text = if is_last { text.to_owned() } else { " ".repeat(width(text)) };
                Span::styled(text, self.styles.quiet())
            };
            let mut line = Line::from(Span::styled(head, self.styles.quiet()));
            line.extend(oldest.iter().flat_map(|&entry| self.spans(entry, chip, index)));
            line.push_span(between(&more));
            line.extend(newest.iter().flat_map(|&entry| self.spans(entry, chip, index)));
            line.push_span(between(&end));
            line.render(row, buffer);
        }
    }
}

impl QueueStrip<'_> {
    /// The fullest form that suits so many columns of `room`.
    fn chip(&self, room: usize, is_tall: bool) -> Chip {
        let Strip { scene, entries, .. } = self.strip;
        let size = scene.maze.size();
        let latest =
            entries.iter().map(|waiting| waiting.entry.minute as usize + 1).max().unwrap_or(0);
        let has_copies = entries.iter().any(|waiting| waiting.is_copy);
        let minute = digits(latest) + usize::from(scene.maze.has_fire()) + usize::from(has_copies);
        let coordinates = digits(size.rows - 1) + digits(size.cols - 1) + "(,)".len();
        let cell = if self.strip.graph.is_some() { 1 } else { coordinates };
        let full = if is_tall { cell.max(minute) + 2 } else { minute + 1 + cell };
        let with_cells = room / (full + 1);
        let shows_cell = with_cells >= entries.len() || is_tall && with_cells >= 6;
        Chip { columns: if shows_cell { full } else { minute + 2 }, is_tall, shows_cell }
    }

    /// Line `index` of an entry, and the gap after it.
    fn spans(&self, waiting: Waiting, chip: Chip, index: usize) -> [Span<'static>; 2] {
        let minute = self.strip.minute_label(waiting);
        let cell = self.strip.cell_label(waiting);
        let text = match (index, chip.shows_cell) {
            (0, true) if !chip.is_tall => format!("{minute} {cell}"),
            (0, _) => minute,
            (_, true) => cell,
            (_, false) => String::new(),
        };
        let style = self.styles.chip(self.strip.colour(waiting, self.styles.theme));
        let style = if index == 0 { style } else { style.not_bold() };
        [Span::styled(format!("{text:^0$}", chip.columns), style), Span::raw(" ")]
    }
}
