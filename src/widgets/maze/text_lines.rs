//! Lines across tiles of whole characters.

use super::MazeView;
use crate::maze::{Direction, Pos, Size};
use crate::scene::Role;
use crate::scene::view::{Offset, Stroke, Tile};
use crate::widgets::styles::colour;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

/// By the sum of the arms that meet: 1 up, 2 right, 4 down, 8 left.
pub const THIN: [char; 16] =
    [' ', '╵', '╶', '╰', '╷', '│', '╭', '├', '╴', '╯', '─', '┴', '╮', '┤', '┬', '┼'];
pub const HEAVY: [char; 16] =
    [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
/// In the order of `Direction::ALL`.
pub const ARROWS: [char; 4] = ['▲', '▶', '▼', '◀'];

pub fn draw(view: &MazeView<'_>, tiles: &[Tile], strokes: &[Stroke], buffer: &mut Buffer) {
    let MazeView { styles, placement, .. } = view;
    let window = &placement.window;
    let size = Size::new(placement.rect.height.into(), placement.rect.width.into());
    let tile = Size::new(placement.dot.rows / 2, placement.dot.cols);
    let along = |at: usize, first: usize, side: usize| {
        (at as isize - first as isize) * side as isize + (side as isize - 1) / 2
    };
    let place = |pos: Pos| {
        (along(pos.row, window.first.row, tile.rows), along(pos.col, window.first.col, tile.cols))
    };
    let mut arms = vec![0; size.cells()];
    for stroke in strokes.iter().filter(|stroke| stroke.withered < 0.9) {
        for (pos, [before, after]) in stroke.points(size, place) {
            let arms = &mut arms[pos.row * size.cols + pos.col];
            *arms |= arm((-before.0, -before.1)) | arm(after);
            let symbol = match (stroke.role, styles.has_half_blocks()) {
                (Role::FireWay, false) => Role::FireWay.mark(),
                (Role::Route, _) | (_, true) => HEAVY[*arms],
                (_, false) => THIN[*arms],
            };
            let ground =
                tiles[window.index(Pos::new(pos.row / tile.rows, pos.col / tile.cols))].colour();
            let ink = styles.theme.readable(styles.theme.colour(stroke.role), ground);
            let point = (placement.rect.x + pos.col as u16, placement.rect.y + pos.row as u16);
            buffer[point].set_char(symbol).set_fg(colour(ink.mix(ground, stroke.withered)));
        }
    }
}

fn arm(step: Offset) -> usize {
    Direction::ALL.iter().position(|to| to.offset() == step).map_or(0, |at| 1 << at)
}

/// Gives each branch a head that points to the parent. It goes where the two tiles meet, on
/// whichever side the line has not been drawn over.
pub fn draw_arrowheads(
    view: &MazeView<'_>,
    strokes: &[Stroke],
    is_boxed: impl Fn(Pos) -> bool,
    buffer: &mut Buffer,
) {
    let placement = &view.placement;
    let maze = view.picture.scene.maze;
    for stroke in strokes {
        let (Some(parent), Some(child)) =
            (placement.window.dot_of(stroke.from), placement.window.dot_of(stroke.to))
        else {
            continue;
        };
        let Some(back) = maze.direction(maze.cell(stroke.to), maze.cell(stroke.from)) else {
            continue;
        };
        for (dot, side) in [(child, back), (parent, back.opposite())] {
            let area = placement.rect_of(dot);
            let centre = placement.centre_of(dot);
            let edge = match side {
                Direction::Up => Position::new(centre.x, area.y),
                Direction::Right => Position::new(area.right() - 1, centre.y),
                Direction::Down => Position::new(centre.x, area.bottom() - 1),
                Direction::Left => Position::new(area.x, centre.y),
            };
            let is_line = buffer[edge].symbol().starts_with(['━', '┃', '─', '│']);
            if is_line && edge != centre && !is_boxed(dot) {
                buffer[edge].set_char(ARROWS[back as usize]);
                break;
            }
        }
    }
}
