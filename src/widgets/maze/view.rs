//! Chooses how to draw the maze at its zoom.

use super::{margins, overview, pixels, text_tiles};
use crate::maze::{Cell, Pos};
use crate::scene::view::{Mark, Picture, Stroke, Tile, strokes};
use crate::widgets::{Placement, Styles, Zoom};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

#[derive(Clone, Copy)]
pub struct MazeView<'a> {
    pub styles: Styles,
    pub picture: &'a Picture<'a>,
    pub placement: Placement,
}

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

    pub(super) fn cell_of(&self, dot: Pos) -> Cell {
        self.picture.scene.maze.cell(self.placement.window.corner_of(dot))
    }

    /// The tiles in view, in reading order.
    pub(super) fn tiles(&self) -> Vec<Tile> {
        let tile =
            |dot| self.picture.tile(self.cell_of(dot), self.placement.detail, self.styles.theme);
        self.placement.window.dots.positions().map(tile).collect()
    }

    pub(super) fn strokes(&self) -> Vec<Stroke> {
        strokes(self.picture, &self.placement.window, self.placement.detail)
    }

    /// For each dot in view, in reading order, the mark that is drawn on it.
    pub(super) fn marks(&self) -> Vec<Option<Mark>> {
        let window = &self.placement.window;
        let mut marks = vec![None; window.dots.cells()];
        for &(pos, mark) in &self.picture.marks {
            if let Some(dot) = window.dot_of(pos) {
                marks[window.index(dot)] = Some(mark);
            }
        }
        marks
    }

    /// Where a dot is less than a character, a mark takes a whole one.
    pub(super) fn mark_characters(&self, buffer: &mut Buffer) {
        for (dot, mark) in self.placement.window.dots.positions().zip(self.marks()) {
            if let Some(mark) = mark {
                let cell = &mut buffer[self.placement.centre_of(dot)];
                cell.set_char(mark.sign().unwrap_or('+')).set_style(self.styles.marked(mark));
            }
        }
    }
}

/// Its placement says where in the area it goes.
impl Widget for MazeView<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        self.draw(buffer);
    }
}
