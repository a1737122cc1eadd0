//! A `View`, laid out in the characters of a terminal.

mod notes;
mod pair;
mod panes;
mod single;

pub use panes::{LayoutInput, Panes, SMALLEST};

use super::{Column, Cuts, MazeView, Placement, RenderOptions};
use crate::scene::view::{Content, Parts, Priority, Tone, View};
use ratatui::buffer::Buffer;

/// All of the screen between the warnings and the timeline.
pub struct Body<'a> {
    pub look: RenderOptions,
    pub view: &'a View<'a>,
    pub panes: &'a Panes,
    /// One for each board.
    pub placements: &'a [Placement],
}

impl Body<'_> {
    /// Returns what it had no room for.
    pub fn draw(&self, buffer: &mut Buffer) -> Cuts {
        let mut headline = Column::new(self.look, self.panes.headline.width, false);
        let question = Content::Caption(self.view.outline.headline, Tone::Strong);
        notes::add(&mut headline, Priority::High, &question);
        let cuts = headline.draw(self.panes.headline, buffer);
        cuts | match self.view.outline.parts {
            Parts::Maze => single::draw_with_panel(self, buffer),
            Parts::MazeAndProgram { .. } => single::draw_with_program(self, buffer),
            Parts::Pair { .. } => pair::draw(self, buffer),
        }
    }

    fn draw_maze(&self, board: usize, buffer: &mut Buffer) {
        let picture = &self.view.boards[board].picture;
        MazeView { look: self.look, picture, placement: self.placements[board] }.draw(buffer);
    }
}
