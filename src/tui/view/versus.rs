//! The panels of versus mode: the second maze, each side's results, and how they differ.

use super::grid;
use super::sections::{Need, Sections, banner, counters, faulty_line, title};
use crate::scene::sentence;
use crate::tui::App;
use crate::tui::camera::Viewport;
use crate::tui::layout::Layout;
use crate::tui::mode::Versus;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

/// The counters are the whole search's: with passes, work does not go by maze minutes.
const IN_ALL: &str = "  in all";

pub fn draw(app: &App, versus: &Versus, layout: &Layout, views: &[Viewport], screen: &mut Buffer) {
    let (look, minute) = (app.look, app.minute());
    grid::draw(app, &versus.rival.at(minute), &views[1], screen);
    for (at, story) in [app.story(), &versus.rival].into_iter().enumerate() {
        let (area, view) = (layout.grids[at], &views[at]);
        let line_at = |y: u16| Rect { y, height: 1, ..area };
        title(look, story.algorithm)
            .centered()
            .render(line_at((view.rect.y - u16::from(view.has_rulers)).max(area.y) - 1), screen);
        let status = match story.at(minute).verdict() {
            Some(verdict) => banner(look, story, &sentence::headline(verdict), area.width.min(view.rect.width.max(30))),
            None => Line::styled(faulty_line(story.algorithm).unwrap_or_default(), look.ink(look.theme.bad)),
        };
        let below = view.rect.bottom().min(area.bottom());
        status.centered().render(line_at(below), screen);
        let mut totals = counters(look, versus.counters[at], area.width);
        if totals.width() + IN_ALL.len() <= area.width.into() {
            totals.push_span(Span::styled(IN_ALL, look.quiet()));
        }
        totals.centered().render(line_at(below + 1), screen);
    }
    let is_over = app.playback.is_at_end();
    let mut band = Sections::new(look, layout.band, false);
    band.caption(app, Need::Middle, is_over, 2);
    band.text(Need::Vital, &versus.comparison, look.strong());
    if is_over {
        band.text(Need::Low, &faulty_line(versus.rival.algorithm).unwrap_or_default(), look.ink(look.theme.bad));
    }
    band.into_text().centered().render(layout.band, screen);
}
