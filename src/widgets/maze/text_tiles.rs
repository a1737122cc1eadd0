//! Tiles of whole characters, with box-drawing lines and room for numbers.

use super::MazeView;
use super::picture::{Highlight, Tile};
use crate::maze::{Pos, Size};
use crate::scene::Role;
use crate::search::{NEVER, Side};
use crate::widgets::look::{EDGES, colour};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::widgets::{Block, BorderType, Widget};

/// By the sum of the arms that meet: 1 up, 2 right, 4 down, 8 left.
pub const THIN: [char; 16] =
    [' ', '╵', '╶', '╰', '╷', '│', '╭', '├', '╴', '╯', '─', '┴', '╮', '┤', '┬', '┼'];
pub const HEAVY: [char; 16] =
    [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];

pub fn draw(view: &MazeView<'_>, buffer: &mut Buffer) {
    let (look, placement, tiles) = (view.look, &view.placement, view.tiles());
    let in_view = || placement.window.dots.positions().zip(&tiles);
    for (dot, tile) in in_view() {
        let is_wall = look.is_colourless() && tile.role == Role::Wall;
        let style = if tile.role.letter().is_some() {
            look.chip(tile.colour())
        } else {
            look.on(tile.colour())
        };
        for point in placement.rect_of(dot).positions() {
            buffer[point].set_char(if is_wall { '#' } else { ' ' }).set_style(style);
            buffer[point].modifier.set(Modifier::DIM, is_wall);
        }
        // On paper, walls are grey and floor is left free to write in.
        let is_trail =
            matches!(tile.role, Role::Burning(_) | Role::Reached(_)) && view.numbers().is_empty();
        if look.is_colourless() || look.theme.is_mono && is_trail {
            buffer[placement.centre_of(dot)].set_char(tile.role.mark());
        }
        if look.theme.is_mono && look.is_picture {
            rule(placement.rect_of(dot), placement.rect, buffer);
        }
    }
    let boxed = |dot: Pos| Some(placement.rect_of(dot)).filter(|area| area.height >= 3);
    view.highlighted().for_each(|(dot, highlight)| {
        _ = boxed(dot).map(|area| draw_box(view, highlight, area, buffer))
    });
    draw_lines(view, &tiles, buffer);
    in_view().for_each(|(dot, &tile)| write(view, dot, tile, buffer));
    for (dot, highlight) in view.highlighted().filter(|&(dot, _)| boxed(dot).is_none()) {
        highlight.fill(look, placement.rect_of(dot), buffer);
    }
}

/// Grid lines above `tile` and to its left, and all round the `maze`.
fn rule(tile: Rect, maze: Rect, buffer: &mut Buffer) {
    for point in tile.positions() {
        let is_on = [
            point.y == tile.y,
            point.x + 1 == maze.right(),
            point.y + 1 == maze.bottom(),
            point.x == tile.x,
        ];
        EDGES
            .into_iter()
            .zip(is_on)
            .for_each(|(edge, is_on)| buffer[point].modifier.set(edge, is_on));
    }
}

fn draw_box(view: &MazeView<'_>, highlight: Highlight, area: Rect, buffer: &mut Buffer) {
    let ink = view
        .look
        .theme
        .readable(highlight.colour, view.look.background_of(&buffer[area.as_position()]));
    let style = view.look.strong().patch(view.look.ink(ink)).remove_modifier(Modifier::DIM);
    Block::bordered().border_type(BorderType::Thick).border_style(style).render(area, buffer);
    if let Some(sign) = highlight.sign {
        buffer[area.as_position()].set_char(sign).set_style(view.look.chip(highlight.colour));
    }
}

fn draw_lines(view: &MazeView<'_>, tiles: &[Tile], buffer: &mut Buffer) {
    let (look, placement, window) = (view.look, &view.placement, &view.placement.window);
    let (size, tile) =
        (Size::new(placement.rect.height.into(), placement.rect.width.into()), placement.dot);
    let place = |pos: Pos| {
        let along = |at: usize, first: usize, side: usize| {
            (at as isize - first as isize) * side as isize + (side as isize - 1) / 2
        };
        (
            along(pos.row, window.first.row, tile.rows / 2),
            along(pos.col, window.first.col, tile.cols),
        )
    };
    let arm = |step: (isize, isize)| {
        [(-1, 0), (0, 1), (1, 0), (0, -1)]
            .iter()
            .position(|&own| own == step)
            .map_or(0, |at| 1 << at)
    };
    let mut arms = vec![0; size.cells()];
    let mut strokes = view.strokes();
    strokes.sort_by_key(|stroke| stroke.withered == 0.0);
    for stroke in strokes.iter().filter(|stroke| stroke.withered < 0.9) {
        for (pos, [before, after]) in stroke.points(size, place) {
            let under = tiles[window.index(Pos::new(2 * pos.row / tile.rows, pos.col / tile.cols))];
            let arms = &mut arms[pos.row * size.cols + pos.col];
            *arms |= arm((-before.0, -before.1)) | arm(after);
            let symbol = match stroke.role {
                Role::FireWay if !look.has_half_blocks() => Role::FireWay.mark(),
                Role::Route => HEAVY[*arms],
                _ if look.has_half_blocks() => HEAVY[*arms],
                _ => THIN[*arms],
            };
            let ink = look
                .theme
                .readable(look.theme.colour(stroke.role), under.colour())
                .mix(under.colour(), stroke.withered);
            let cell =
                &mut buffer[(placement.rect.x + pos.col as u16, placement.rect.y + pos.row as u16)];
            cell.set_char(symbol).set_fg(colour(ink));
        }
    }
}

/// A tile's letter and its numbers. One number takes the letter's place; two stand above and below
/// it.
fn write(view: &MazeView<'_>, dot: Pos, tile: Tile, buffer: &mut Buffer) {
    let (scene, area, centre) =
        (&view.picture.scene, view.placement.rect_of(dot), view.placement.centre_of(dot));
    let cell = scene.maze.cell(view.placement.window.corner_of(dot));
    let number = |&side: &Side| match (scene.arrival(side, cell), side, tile.role) {
        (NEVER, _, role)
            if view.picture.marks_never && view.numbers().len() == 1 && role != Role::Wall =>
        {
            "-".to_owned()
        }
        (NEVER, ..) => String::new(),
        (minute, ..)
            if minute > scene.minute && !view.picture.shows_future && scene.replay.is_none() =>
        {
            String::new()
        }
        (minute, ..) if view.numbers().len() == 1 => minute.to_string(),
        (minute, Side::Fire, Role::FireFront) | (minute, Side::Joe, Role::JoeFront) => {
            format!("{}{minute}", tile.role.mark())
        }
        (minute, Side::Fire, _) => format!("f{minute}"),
        (minute, Side::Joe, _) => format!("j{minute}"),
    };
    let numbers: Vec<String> = view.numbers().iter().map(number).collect();
    let ink = view.look.strong().patch(view.look.ink(tile.colour().ink()));
    // With no fire, the queue beside the maze says all that a J would.
    let is_plain = scene.replay.is_some()
        && !scene.maze.has_fire()
        && !view.look.theme.is_mono
        && !numbers.is_empty();
    let goal = (scene.maze.tile(cell) == crate::maze::Tile::Goal && !view.numbers().is_empty())
        .then_some(Role::Goal.mark());
    if let Some(letter) = goal.or(tile.role.letter().filter(|_| !is_plain)) {
        // It moves to the corner for a number, unless a box is there.
        let is_alone =
            numbers.iter().all(String::is_empty) || numbers.len() == 2 && area.height > 2;
        if is_alone || view.highlighted().all(|(boxed, _)| boxed != dot) {
            buffer[if is_alone { centre } else { area.as_position() }]
                .set_char(letter)
                .set_style(ink);
        }
    }
    let lines = match (numbers.len(), area.height) {
        (2, 2) => [area.y, area.y + 1],
        (2, _) => [centre.y - 1, centre.y + 1],
        (_, 2) => [area.y + 1; 2],
        _ => [centre.y; 2],
    };
    for (number, y) in numbers.iter().zip(lines) {
        let spare = area.width.saturating_sub(number.len() as u16);
        buffer.set_string(
            area.x + if area.height == 1 { spare } else { spare / 2 },
            y,
            number,
            ink,
        );
    }
}
