//! Draws the app: one file for each panel. Nothing here changes any state.

mod dialog;
mod footer;
mod grid;
mod header;
mod minimap;
mod queue;
mod sections;
mod side;
mod tile;
mod timeline;
mod versus;

pub(super) use timeline::minute_at;

use super::App;
use super::layout::SMALLEST;
use super::mode::Mode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin};
use ratatui::text::Text;
use ratatui::widgets::Widget;

impl App {
    /// The whole screen.
    pub fn draw(&self) -> Buffer {
        let mut screen = Buffer::empty(self.screen);
        screen.set_style(self.screen, self.look.on(self.look.theme.background));
        if self.screen.width < SMALLEST.width || self.screen.height < SMALLEST.height {
            let lines = wrap(&format!("Too small: needs {}x{}", SMALLEST.width, SMALLEST.height), self.screen.width);
            let area = self.screen.centered_vertically(Constraint::Length(lines.len() as u16));
            Text::from_iter(lines).centered().render(area, &mut screen);
        } else {
            self.draw_panels(&mut screen);
        }
        self.look.adapt(&mut screen);
        screen
    }

    fn draw_panels(&self, screen: &mut Buffer) {
        let layout = self.layout();
        let views = self.viewports(&layout);
        header::draw(self, layout.header, screen);
        let warnings = Text::from_iter(self.warning_lines()).style(self.look.ink(self.look.theme.warning));
        warnings.render(layout.warnings.inner(Margin::new(1, 0)), screen);
        grid::draw(self, &self.scene(), &views[0], screen);
        match &self.mode {
            Mode::Queue(queue) => queue::draw(self, queue, &layout, &views[0], screen),
            Mode::Versus(versus) => versus::draw(self, versus, &layout, &views, screen),
            _ => side::draw(self, &layout, &views[0], screen),
        }
        timeline::draw(self, layout.timeline, screen);
        dialog::draw(self, screen);
        footer::draw(self, layout.footer, screen);
    }
}

pub(super) fn wrap(text: &str, columns: u16) -> Vec<String> {
    crate::text::wrap(text, columns.into())
}
