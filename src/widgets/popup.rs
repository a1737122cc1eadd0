//! A box that lies over the middle of the screen.

use super::Styles;
use crate::text::width;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint::Length, Margin, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::{
    Block, BorderType, Clear, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget,
    Widget,
};

const WIDEST: u16 = 104;

/// It is rendered into the whole screen, and finds its own place there.
pub struct Popup<'a, Content> {
    pub styles: Styles,
    pub title: &'a str,
    /// The columns that the content would like, and how many lines it has in all.
    pub extent: (usize, usize),
    /// How many of those lines are scrolled away.
    pub scroll: usize,
    /// The lines in view.
    pub content: Content,
}

impl Popup<'_, ()> {
    /// The most columns that content can have on `screen`.
    pub fn room(screen: Rect) -> usize {
        screen.width.saturating_sub(4).min(WIDEST).into()
    }

    /// Where content of this extent is drawn.
    pub fn inside(screen: Rect, extent: (usize, usize)) -> Rect {
        frame(screen, extent).inner(Margin::new(2, 1))
    }
}

fn frame(screen: Rect, (columns, lines): (usize, usize)) -> Rect {
    let size = Size::new(columns.min(1000) as u16 + 4, lines.min(1000) as u16 + 2);
    screen.inner(Margin::new(0, 1)).centered(Length(size.width), Length(size.height))
}

impl<Content: Widget> Widget for Popup<'_, Content> {
    fn render(self, screen: Rect, buffer: &mut Buffer) {
        let styles = self.styles;
        let area = frame(screen, self.extent);
        let inside = Popup::inside(screen, self.extent);
        // Half of a wide character would push the border aside.
        if area.x > 0 {
            for y in area.top()..area.bottom() {
                let beside = &mut buffer[(area.x - 1, y)];
                if width(beside.symbol()) > 1 {
                    beside.set_char(' ');
                }
            }
        }
        Clear.render(area, buffer);
        let border =
            Block::bordered().border_type(BorderType::Rounded).border_style(styles.quiet());
        let title = Span::styled(format!(" {} ", self.title), styles.strong());
        border.style(styles.on(styles.theme.bar)).title(title).render(area, buffer);
        self.content.render(inside, buffer);
        let (_, lines) = self.extent;
        let hidden = lines.saturating_sub(inside.height.into());
        if hidden > 0 && !inside.is_empty() {
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .thumb_symbol("┃")
                .thumb_style(styles.strong())
                .track_symbol(None)
                .begin_symbol(Some("↑"))
                .end_symbol(Some("↓"));
            let mut state = ScrollbarState::new(hidden + 1).position(self.scroll);
            bar.render(area.inner(Margin::new(0, 1)), buffer, &mut state);
        }
    }
}
