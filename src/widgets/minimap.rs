//! The whole maze, small, with a frame around the part in view.

use super::{MazeView, Pane, Placement, Styles, Zoom};
use crate::maze::Pos;
use crate::scene::view::Picture;
use crate::scene::{Scene, Window};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Block, BorderType, Widget};

pub struct Minimap<'a> {
    pub styles: Styles,
    pub scene: Scene<'a>,
    pub in_view: Window,
}

impl Widget for Minimap<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let styles = self.styles;
        let maze = self.scene.maze.size();
        let window = self.in_view;
        let pane = Pane::new(area, maze, styles.has_half_blocks());
        let map = Placement::new(&pane, pane.fit().min(Zoom::Tiles(1)), Pos::default());
        MazeView { styles, picture: &Picture::of(self.scene), placement: map }.draw(buffer);
        let beyond = window.corner_of(Pos::new(window.dots.rows, window.dots.cols));
        let last = maze.clamp(Pos::new(beyond.row.saturating_sub(1), beyond.col.saturating_sub(1)));
        let corners = [window.corner_of(Pos::default()), last]
            .into_iter()
            .filter_map(|pos| map.window.dot_of(pos));
        let frame = corners.map(|dot| map.rect_of(dot)).reduce(Rect::union).unwrap_or_default();
        if frame.width > 1 && frame.height > 1 {
            let ink = styles.strong().patch(styles.ink(styles.theme.current));
            Block::bordered()
                .border_type(BorderType::Rounded)
                .border_style(ink)
                .render(frame, buffer);
        } else {
            for point in frame.positions() {
                buffer[point].set_char('+').set_style(styles.chip(styles.theme.current));
            }
        }
    }
}
