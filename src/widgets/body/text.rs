//! A screen of text. What does not fit goes on to more screens.

use super::title;
use crate::scene::view::{Outline, Parts, Tone};
use crate::widgets::{Styles, prose};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint::Length, Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

/// Longer lines are hard to read.
pub(super) const WIDEST: u16 = 92;

pub struct TextScreens {
    styles: Styles,
    lines: Vec<Line<'static>>,
    area: Rect,
}

impl TextScreens {
    pub fn new(styles: Styles, outline: Outline<'_>, area: Rect) -> Self {
        let area = area.inner(Margin::new(u16::from(area.width > 60), 0));
        if let Parts::Text { is_title_slide: true, .. } = outline.parts
            && let Some(lines) = title::lines(styles, outline.headline, area.as_size())
        {
            return Self { styles, lines, area };
        }
        let area = area.centered_horizontally(Length(WIDEST));
        let lines = prose::lines(styles, outline.headline, Tone::Plain, area.width.into(), true);
        Self { styles, lines, area }
    }

    pub fn count(&self) -> usize {
        self.lines.len().div_ceil(self.lines_a_screen()).max(1)
    }

    /// With several screens, the last line of each says which it is.
    fn lines_a_screen(&self) -> usize {
        let room = usize::from(self.area.height);
        if self.lines.len() <= room { room } else { room.saturating_sub(1) }.max(1)
    }

    /// Draws screen number `screen`, or the last.
    pub fn draw(mut self, screen: usize, buffer: &mut Buffer) {
        let screens = self.count();
        let screen = screen.min(screens - 1);
        let each = self.lines_a_screen();
        let mut area = self.area;
        if screens > 1 {
            let more = if screen + 1 < screens { "... " } else { "" };
            let place = format!("{more}screen {} of {screens}", screen + 1);
            let last = Rect { y: area.bottom().saturating_sub(1), height: 1, ..area };
            Line::styled(place, self.styles.quiet()).right_aligned().render(last, buffer);
        } else {
            // A little above the middle looks centred.
            let above = area.height.saturating_sub(self.lines.len() as u16) / 3;
            area = Rect { y: area.y + above, height: area.height - above, ..area };
        }
        Text::from_iter(self.lines.drain(..).skip(screen * each).take(each)).render(area, buffer);
    }
}
