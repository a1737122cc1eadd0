//! The whole maze, small, with a frame around the part in view.

use super::grid::draw_dots;
use crate::maze::Pos;
use crate::tui::App;
use crate::tui::camera::{Camera, Frame, Viewport};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Block, BorderType, Widget};

pub fn draw(app: &App, view: &Viewport, area: Rect, screen: &mut Buffer) {
    let maze = app.truth.maze.size();
    let map = Camera::overview(&Frame { area, maze, has_half_blocks: app.look.has_half_blocks(), least_zoom: None });
    draw_dots(app.look, &app.story().at(app.minute()).dots(&map.window), &map.window, map.rect, screen);
    let beyond = view.window.corner_of(Pos::new(view.window.dots.rows, view.window.dots.cols));
    let last = maze.clamp(Pos::new(beyond.row.saturating_sub(1), beyond.col.saturating_sub(1)));
    let corners = [view.window.corner_of(Pos::default()), last].into_iter().filter_map(|pos| map.window.dot_of(pos));
    let in_view = corners.map(|dot| map.rect_of(dot)).reduce(Rect::union).unwrap_or_default();
    let ink = app.look.strong().patch(app.look.ink(app.look.theme.cursor));
    if in_view.width > 1 && in_view.height > 1 {
        Block::bordered().border_type(BorderType::Rounded).border_style(ink).render(in_view, screen);
    } else {
        in_view
            .positions()
            .for_each(|point| _ = screen[point].set_char('+').set_style(app.look.chip(app.look.theme.cursor)));
    }
}
