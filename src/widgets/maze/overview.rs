//! A maze too large for tiles: a pixel for each block of cells, and the tree in braille dots.

use super::MazeView;
use crate::maze::{Pos, Size};
use crate::scene::{AGES, Dot, Role, dots};
use crate::search::Verdict;
use crate::widgets::look::{colour, paint_pixels};
use ratatui::buffer::Buffer;

/// A frontier of up to this many dots is easy to miss, so its dots carry its letter.
const FEW_DOTS: usize = 3;

/// The bit of each of a braille character's dots, in reading order.
pub const BRAILLE: [u8; 8] = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
/// A character that lines would fill gets these dots only, so that what lies under it still shows.
const STIPPLE: u8 = 0x01 | 0x20;

pub fn draw(view: &MazeView<'_>, buffer: &mut Buffer) {
    let (look, theme, rect, window) =
        (view.look, view.look.theme, view.placement.rect, &view.placement.window);
    let dots = dots(&view.picture.scene, window);
    let lines = lines(view, &dots);
    let is_few = |role: Role| dots.iter().filter(|dot| dot.role == role).nth(FEW_DOTS).is_none();
    let landmarks =
        [Role::FireFront, Role::JoeFront, Role::Start, Role::Goal, Role::Miss, Role::Route];
    let lettered: Vec<Role> =
        landmarks.into_iter().filter(|&role| !look.has_half_blocks() || is_few(role)).collect();
    for (point, line) in rect.positions().zip(lines) {
        let (y, col) = (2 * usize::from(point.y - rect.y), usize::from(point.x - rect.x));
        let [upper, lower] = [y, y + 1]
            .map(|y| dots.get(window.index(Pos::new(y / view.placement.dot.rows, col))).copied());
        let [top, bottom] =
            [upper, lower].map(|dot| dot.map_or(theme.background, |dot| theme.shade(dot)));
        let marked = [upper, lower]
            .map(|dot| dot.map(|dot| dot.role).filter(|role| role.letter().is_some()));
        // A letter takes both halves, so it must not hide another that is as hard to find.
        let mut letters = marked.into_iter().flatten().filter(|role| lettered.contains(role));
        let cell = &mut buffer[point];
        match (letters.next().filter(|&role| letters.all(|other| other == role)), line) {
            (Some(role), _) => {
                cell.set_char(role.letter().unwrap_or(' '))
                    .set_style(look.chip(theme.colour(role)));
            }
            (None, Some((role, pattern))) if lower.is_some() && marked == [None; 2] => {
                let ground = top.mix(bottom, 0.5);
                let braille = char::from_u32(
                    0x2800 + u32::from(if pattern == u8::MAX { STIPPLE } else { pattern }),
                );
                let symbol = braille.filter(|_| !look.ascii).unwrap_or(role.mark());
                cell.set_char(symbol)
                    .set_fg(colour(theme.readable(theme.colour(role), ground)))
                    .set_bg(colour(ground));
            }
            _ if theme.is_mono => _ = cell.set_char(upper.map_or(' ', mono_mark)),
            _ => paint_pixels(cell, top, bottom),
        }
    }
    view.highlighted()
        .for_each(|(dot, highlight)| highlight.fill(look, view.placement.rect_of(dot), buffer));
}

fn mono_mark(dot: Dot) -> char {
    match dot.role {
        Role::Floor => ['.', '.', ':', '#'][usize::from(dot.walls * 3 / Dot::SOLID)],
        role => role.mark(),
    }
}

/// For each character, the line that runs through it and the braille dots of that.
fn lines(view: &MazeView<'_>, dots: &[Dot]) -> Vec<Option<(Role, u8)>> {
    let (rect, window, pixels) = (view.placement.rect, &view.placement.window, view.placement.dot);
    let mut lines = vec![None; rect.area() as usize];
    // A character is two braille dots wide and four high.
    let mut set = |point: Pos, role: Role| {
        let line = &mut lines[point.row / 4 * usize::from(rect.width) + point.col / 2];
        let old = line.filter(|&(own, _)| own == role).map_or(0, |(_, pattern)| pattern);
        *line = Some((role, old | BRAILLE[point.row % 4 * 2 + point.col % 2]));
    };
    let has_escaped = matches!(view.picture.scene.verdict(), Some(Verdict::Escaped { .. }));
    let tree = if has_escaped { Role::Route } else { Role::Branch(AGES / 4) };
    for (pos, dot) in window.dots.positions().zip(dots).filter(|_| view.picture.ways.is_empty()) {
        for quarter in (0..4).filter(|quarter| dot.branches >> quarter & 1 == 1) {
            let row = (2 * pos.row + quarter / 2) * pixels.rows;
            (row..row + pixels.rows)
                .for_each(|row| set(Pos::new(row, 2 * pos.col + quarter % 2), tree));
        }
    }
    let place = |pos: Pos| {
        let row = 2 * pixels.rows * pos.row / window.block.rows;
        let col = 2 * pos.col / window.block.cols;
        (
            row as isize - (2 * pixels.rows * window.first.row) as isize,
            col as isize - 2 * window.first.col as isize,
        )
    };
    let size = Size::new(4 * usize::from(rect.height), 2 * usize::from(rect.width));
    for stroke in view.strokes() {
        stroke.points(size, place).for_each(|(point, _)| set(point, stroke.role));
    }
    lines
}
