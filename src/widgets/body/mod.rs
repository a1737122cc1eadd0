//! A `View`, laid out in the characters of a terminal.

mod notes;
mod pair;
mod panes;
mod single;
mod text;
mod title;

pub use panes::{LayoutInput, Panes, SMALLEST};
pub use text::TextScreens;

use super::{Column, Cuts, MazeView, Placement, Styles, prose};
use crate::scene::view::{Parts, Priority, Tone, View};
use ratatui::buffer::Buffer;

/// All of the screen between the warnings and the timeline.
pub struct Body<'a> {
    pub styles: Styles,
    pub view: &'a View<'a>,
    pub panes: &'a Panes,
    /// One for each board.
    pub placements: &'a [Placement],
}

impl Body<'_> {
    /// Returns what it had no room for.
    pub fn draw(&self, buffer: &mut Buffer) -> Cuts {
        let Self { styles, view, panes, .. } = *self;
        let mut cuts = Cuts::default();
        if !matches!(view.outline.parts, Parts::Text { .. }) {
            let columns = panes.headline.width;
            let mut headline = Column::new(styles, columns, false);
            headline.lines(
                Priority::Vital,
                prose::lines(styles, view.outline.headline, Tone::Strong, columns.into(), false),
            );
            headline.reports(Cuts { headline: true, ..Cuts::default() });
            cuts = headline.draw(panes.headline, buffer);
        }
        cuts | match view.outline.parts {
            Parts::Text { screen, .. } => {
                TextScreens::new(styles, view.outline, panes.mazes[0]).draw(screen, buffer);
                Cuts::default()
            }
            Parts::Maze => single::draw_with_panel(self, buffer),
            Parts::MazeAndProgram { .. } => single::draw_with_program(self, buffer),
            Parts::Pair { .. } => pair::draw(self, buffer),
        }
    }

    fn draw_maze(&self, board: usize, buffer: &mut Buffer) {
        let picture = &self.view.boards[board].picture;
        MazeView { styles: self.styles, picture, placement: self.placements[board] }.draw(buffer);
    }
}
