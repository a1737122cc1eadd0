//! Chooses how to draw the maze at its zoom.

use super::{MazeView, margins, overview, pixels, text_tiles};
use crate::widgets::Zoom;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

impl MazeView<'_> {
    pub fn draw(&self, buffer: &mut Buffer) {
        if self.placement.rect.is_empty() {
            return;
        }
        match self.placement.zoom {
            Zoom::Dots(_) => overview::draw(self, buffer),
            Zoom::Tiles(_) if self.placement.is_textual => text_tiles::draw(self, buffer),
            Zoom::Tiles(_) => pixels::draw(self, buffer),
        }
        margins::draw(self, buffer);
    }
}

/// Its placement says where in the area it goes.
impl Widget for MazeView<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        self.draw(buffer);
    }
}
