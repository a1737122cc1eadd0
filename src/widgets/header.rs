//! The top line: what is open, and where in its run we are.

use super::Styles;
use crate::text::{shorten, width};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

/// A file's name is not cut shorter than this to make room for anything else.
const SHORTEST_NAME: usize = 14;

pub struct Header<'a> {
    pub styles: Styles,
    /// The input's name, and the same without its folders.
    pub names: [&'a str; 2],
    pub is_unsaved: bool,
    /// Which case or slide of how many.
    pub place: String,
    /// May be empty, as may the parts of the status.
    pub size: String,
    /// The minute, whether it plays, and how fast.
    pub status: [String; 3],
}

/// A piece of the line. One that has had to go is empty.
struct Part {
    /// The highest go first when there is no room. Those of rank 0 always stay.
    rank: u8,
    span: Span<'static>,
}

impl Part {
    fn new(rank: u8, text: impl Into<String>, style: Style) -> Self {
        Self { rank, span: Span::styled(text.into(), style) }
    }

    fn is_shown(&self) -> bool {
        self.span.width() > 0
    }
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.draw(area, buffer);
    }
}

impl Header<'_> {
    /// Returns whether the name is there in full.
    pub fn draw(self, area: Rect, buffer: &mut Buffer) -> bool {
        const NAME: usize = 1;
        const FIRST_ON_RIGHT: usize = 5;
        let styles = self.styles;
        let [name, file] = self.names;
        let [minute, state, speed] = self.status;
        buffer.set_style(area, styles.on(styles.theme.bar));
        let area = area.inner(Margin::new(1, 0));
        let room = usize::from(area.width);
        let unsaved = if self.is_unsaved { "*unsaved" } else { "" };
        let mut parts = [
            Part::new(5, "firemaze", styles.strong().patch(styles.ink(styles.theme.voices.fire))),
            Part::new(2, shorten(file, SHORTEST_NAME), styles.strong()),
            Part::new(0, unsaved, styles.ink(styles.theme.warning)),
            Part::new(1, self.place, styles.quiet()),
            Part::new(4, self.size, styles.quiet()),
            Part::new(0, minute, styles.strong()),
            Part::new(1, state, styles.quiet()),
            Part::new(3, speed, styles.quiet()),
        ];
        drop_until_fitting(&mut parts, room);
        // The name gets whatever room is left.
        if parts[NAME].is_shown() {
            let spare = room.saturating_sub(joined(&parts).width());
            let name_room = parts[NAME].span.width() + spare;
            let shown = if width(name) > name_room { file } else { name };
            parts[NAME].span.content = shorten(shown, name_room).into();
        }
        let (left, right) = parts.split_at(FIRST_ON_RIGHT);
        joined(left).render(area, buffer);
        joined(right).right_aligned().render(area, buffer);
        parts[NAME].span.content == name
    }
}

/// Of two parts with the same rank, the right one goes first.
fn drop_until_fitting(parts: &mut [Part], room: usize) {
    while joined(parts).width() > room {
        let droppable = parts.iter_mut().filter(|part| part.rank > 0 && part.is_shown());
        let Some(part) = droppable.max_by_key(|part| part.rank) else { return };
        part.span = Span::default();
    }
}

fn joined(parts: &[Part]) -> Line<'static> {
    let mut spans = Vec::new();
    for part in parts.iter().filter(|part| part.is_shown()) {
        if !spans.is_empty() {
            spans.push(Span::raw("  "));
        }
        spans.push(part.span.clone());
    }
    Line::from(spans)
}
