//! Tiles of whole characters, each with one label in its centre.

use super::letters::{self, Lettering};
use super::{MazeView, text_lines};
use crate::maze::{Pos, Size};
use crate::scene::Role;
use crate::scene::view::{Mark, Tile};
use crate::text::width;
use crate::widgets::styles::{EDGES, paint_pixels};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::widgets::{Block, BorderType, Widget};

pub fn draw(view: &MazeView<'_>, buffer: &mut Buffer) {
    let placement = &view.placement;
    let dots = || placement.window.dots.positions().enumerate();
    let mut tiles = view.tiles();
    let marks = view.marks();
    // A mark is a box around the label or, where there is no room for that, the tile's colour.
    let has_room_for_box =
        placement.dot.rows >= 6 && placement.dot.cols >= placement.label_width + 2;
    let [boxes, fills] = [true, false].map(|is_box| {
        let marks = &marks;
        move |index: usize| if is_box == has_room_for_box { marks[index] } else { None }
    });

    for (index, dot) in dots() {
        if let Some(mark) = fills(index) {
            tiles[index].colours = [view.styles.theme.mark(mark); 2];
        }
        draw_ground(view, dot, tiles[index], fills(index), buffer);
    }
    let strokes = view.strokes();
    text_lines::draw(view, &tiles, &strokes, buffer);
    for (index, dot) in dots() {
        if let Some(mark) = boxes(index).filter(|&mark| mark != Mark::Cursor) {
            draw_box(view, mark, placement.rect_of(dot), buffer);
        }
        let sign = marks[index].and_then(Mark::sign);
        draw_label(view, dot, tiles[index], sign, buffer);
    }
    if view.picture.scene.replay.is_some() && placement.dot.cols >= 4 {
        let is_boxed = |dot: Pos| boxes(placement.window.index(dot)).is_some();
        text_lines::draw_arrowheads(view, &strokes, is_boxed, buffer);
    }
    if has_room_for_box {
        draw_cursor(view, buffer);
    }
}

/// Brackets at the sides of its tile, which leave any box to be seen.
fn draw_cursor(view: &MazeView<'_>, buffer: &mut Buffer) {
    let MazeView { styles, placement, picture } = view;
    let cursor = picture.marks.iter().find(|&&(_, mark)| mark == Mark::Cursor);
    let Some(dot) = cursor.and_then(|&(pos, _)| placement.window.dot_of(pos)) else { return };
    let area = placement.rect_of(dot);
    for (x, bracket) in [(area.x, '['), (area.right() - 1, ']')] {
        buffer
            .set_style(Rect { x, width: 1, ..area }, styles.chip(styles.theme.mark(Mark::Cursor)));
        buffer[(x, placement.centre_of(dot).y)].set_char(bracket);
    }
}

fn draw_ground(view: &MazeView<'_>, dot: Pos, tile: Tile, mark: Option<Mark>, buffer: &mut Buffer) {
    let MazeView { styles, placement, picture } = view;
    let area = placement.rect_of(dot);
    let is_hatched = styles.is_colourless() && tile.role == Role::Wall;
    let style = match (mark, tile.role.letter()) {
        (Some(mark), _) => styles.marked(mark),
        (None, Some(_)) => styles.chip(tile.colour()),
        (None, None) => styles.on(tile.colour()),
    };
    for point in area.positions() {
        buffer[point].set_char(if is_hatched { '#' } else { ' ' }).set_style(style);
        buffer[point].modifier.set(Modifier::DIM, is_hatched);
    }
    // On paper, walls are grey and floor is left free to write in.
    let is_trail = matches!(tile.role, Role::Burning(_) | Role::Reached(_));
    let marks_trail = styles.theme.is_mono && is_trail && !picture.has_numbers(placement.detail);
    if styles.is_colourless() || marks_trail {
        buffer[placement.centre_of(dot)].set_char(tile.role.mark());
    }
    if styles.theme.is_mono && styles.is_picture {
        rule(area, placement.rect, buffer);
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
        for (edge, is_on) in EDGES.into_iter().zip(is_on) {
            buffer[point].modifier.set(edge, is_on);
        }
    }
}

fn draw_box(view: &MazeView<'_>, mark: Mark, area: Rect, buffer: &mut Buffer) {
    let styles = view.styles;
    let ground = styles.background_of(&buffer[area.as_position()]);
    let mark = if mark == Mark::PickedUnderCursor { Mark::Picked } else { mark };
    let ink = styles.theme.readable(styles.theme.mark(mark), ground);
    let style = styles.strong().patch(styles.ink(ink)).remove_modifier(Modifier::DIM);
    Block::bordered().border_type(BorderType::Thick).border_style(style).render(area, buffer);
}

/// A mark's `sign` stands only where there is no number. The notes give it in any case.
fn draw_label(view: &MazeView<'_>, dot: Pos, tile: Tile, sign: Option<char>, buffer: &mut Buffer) {
    let MazeView { styles, placement, picture } = view;
    let cell = view.cell_of(dot);
    let area = placement.rect_of(dot);
    let mut label = picture.label_in(
        cell,
        tile.role,
        placement.detail,
        styles.theme,
        usize::from(area.width).saturating_sub(1),
    );
    if let Some(sign) = sign
        && !label.contains(|c: char| c.is_ascii_digit() || c == '-')
    {
        label = sign.to_string();
    }
    match Lettering::of(&label, large_scale(view)) {
        Some(lettering) if lettering.size.cells() > 0 => draw_large(&lettering, area, tile, buffer),
        _ => {
            let x = area.x + area.width.saturating_sub(width(&label) as u16) / 2;
            let ink = Style::new().patch(styles.ink(tile.colour().ink())).bold();
            buffer.set_stringn(x, placement.centre_of(dot).y, label, area.width.into(), ink);
        }
    }
}

/// How many pixels wide the strokes of a large label are, or 0 if the tiles have no room for one.
/// A line above and below it, and a column on each side, stay free for the tree and a box.
fn large_scale(view: &MazeView<'_>) -> usize {
    let Size { rows, cols } = view.placement.dot;
    if !view.styles.has_half_blocks() {
        return 0;
    }
    let widest = (view.placement.label_width * letters::ADVANCE - 1).max(letters::ADVANCE);
    let by_height = rows.saturating_sub(4) / (letters::HEIGHT + 1);
    by_height.min(cols.saturating_sub(2) / widest)
}

fn draw_large(lettering: &Lettering, area: Rect, tile: Tile, buffer: &mut Buffer) {
    let pixels = Size::new(2 * usize::from(area.height), area.width.into());
    let corner = lettering.corner_in(pixels);
    // The lines of the tree stop a column short of it.
    let columns = (corner.col as u16).saturating_sub(1).max(1);
    let clearing = area.inner(Margin::new(columns, corner.row as u16 / 2));
    let ground = tile.colour();
    for point @ Position { x, y } in clearing.positions() {
        let colour = |half: usize| {
            let pixel = Pos::new(2 * usize::from(y - area.y) + half, usize::from(x - area.x));
            if lettering.inks(pixels, pixel) { ground.ink() } else { ground }
        };
        paint_pixels(buffer[point].set_char(' '), colour(0), colour(1));
    }
}
