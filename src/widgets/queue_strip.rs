//! The entries that wait in a queue or on a stack.

use super::Look;
use crate::maze::Maze;
use crate::scene::Role;
use crate::search::{Entry, Side};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

/// On a single line, the name shares it with the entries.
pub struct QueueStrip<'a> {
    pub look: Look,
    pub maze: &'a Maze,
    pub name: &'a str,
    pub is_stack: bool,
    /// The next to leave first.
    pub entries: Vec<Entry>,
}

impl Widget for QueueStrip<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { look, name, entries, .. } = &self;
        let height = usize::from(area.height);
        let heading = match height {
            0 | 1 => format!("{name} "),
            _ => format!("{name} ({}), {} first", entries.len(), if self.is_stack { "top" } else { "head" }),
        };
        let mut lines = vec![Line::from(Span::styled(heading, look.quiet()))];
        lines.extend((height > 1).then(Line::default));
        for (place, entry) in entries.iter().enumerate() {
            let role = if entry.side == Side::Fire { Role::FireFront } else { Role::JoeFront };
            let pos = self.maze.pos(entry.cell);
            let chip = format!("{}({},{}) t={}", role.mark(), pos.row, pos.col, entry.minute);
            let more = format!("+{}", entries.len() - place);
            let last = lines.len() - 1;
            let reserve = if lines.len() >= height && place + 1 < entries.len() { more.len() + 1 } else { 0 };
            if lines[last].width() + chip.len() + reserve > area.width.into() {
                if lines.len() >= height {
                    lines[last].push_span(Span::styled(more, look.quiet()));
                    break;
                }
                lines.push(Line::default());
            }
            let last = lines.len() - 1;
            lines[last].extend([Span::styled(chip, look.chip(look.theme.colour(role))), Span::raw(" ")]);
        }
        Text::from(lines).render(area, buffer);
    }
}
