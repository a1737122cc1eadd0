//! The entries that wait in a queue or on a stack, in their cells' colours.

use super::RenderOptions;
use crate::scene::Scene;
use crate::search::Entry;
use crate::text::{digits, width};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

/// They join on the right. They leave a queue on the left, and a stack on the right.
///
/// Each shows its minute, and its cell too where there is room: below it if there are two lines.
pub struct QueueStrip<'a> {
    pub look: RenderOptions,
    pub scene: Scene<'a>,
    /// May be empty.
    pub name: &'a str,
    pub is_stack: bool,
    /// The oldest first.
    pub entries: Vec<Entry>,
}

impl Widget for QueueStrip<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (look, is_tall) = (self.look, area.height > 1);
        let (out, end) =
            if self.is_stack { ("", "◀ in ▶ out") } else { ("out ◀ ", "◀ in") };
        let name = if self.name.is_empty() { String::new() } else { format!("{:6}", self.name) };
        let heads = if is_tall { [name, format!("{out:6}")] } else { [name + out, String::new()] };
        let room = usize::from(area.width).saturating_sub(width(&heads[0]) + width(end));

        let last = self.scene.maze.size();
        let minute_width = digits(self.entries.last().map_or(0, |entry| entry.minute as usize + 1))
            + usize::from(self.scene.maze.has_fire());
        let cell_width = digits(last.rows - 1) + digits(last.cols - 1) + 3;
        let full =
            if is_tall { cell_width.max(minute_width) + 2 } else { minute_width + 1 + cell_width };
        let shows_cells =
            (full + 1) * self.entries.len() <= room || is_tall && room / (full + 1) >= 6;
        let each = if shows_cells { full } else { minute_width + 2 };

        // If they do not all fit, the two ends are what matters.
        let fits = if (each + 1) * self.entries.len() <= room {
            self.entries.len()
        } else {
            room.saturating_sub(8) / (each + 1)
        };
        let (oldest, rest) =
            self.entries.split_at(if self.is_stack { fits / 3 } else { fits - fits / 3 });
        let (hidden, newest) = rest.split_at(self.entries.len() - fits);
        for (index, (head, row)) in heads.into_iter().zip(area.rows()).enumerate() {
            let chips = |entries: &[Entry]| {
                let chip = |&entry: &Entry| {
                    let style = look.chip(look.theme.colour(self.scene.role_of(entry)));
                    let text = format!("{:^each$}", self.label(entry, shows_cells, is_tall)[index]);
                    [
                        Span::styled(text, if index == 0 { style } else { style.not_bold() }),
                        Span::raw(" "),
                    ]
                };
                entries.iter().flat_map(chip).collect::<Vec<_>>()
            };
            let is_last = index == usize::from(is_tall);
            let more =
                if hidden.is_empty() { String::new() } else { format!("+{} ", hidden.len()) };
            let quiet = |text: String| {
                Span::styled(if is_last { text } else { " ".repeat(width(&text)) }, look.quiet())
            };
            let end =
                if self.entries.is_empty() { format!("(empty) {end}") } else { end.to_owned() };
            let mut line = Line::from(Span::styled(head, look.quiet()));
            line.extend(
                [chips(oldest), vec![quiet(more)], chips(newest), vec![quiet(end)]].concat(),
            );
            line.render(row, buffer);
        }
    }
}

impl QueueStrip<'_> {
    /// Its two lines.
    fn label(&self, entry: Entry, shows_cell: bool, is_tall: bool) -> [String; 2] {
        let pos = self.scene.maze.pos(entry.cell);
        let whose = if self.scene.maze.has_fire() {
            self.scene.role_of(entry).mark().to_string()
        } else {
            String::new()
        };
        let (minute, cell) =
            (format!("{whose}{}", entry.minute), format!("({},{})", pos.row, pos.col));
        match (shows_cell, is_tall) {
            (true, true) => [minute, cell],
            (true, false) => [format!("{minute} {cell}"), String::new()],
            (false, _) => [minute, String::new()],
        }
    }
}
