//! A maze too large for tiles: a pixel for each block of cells, and the tree in braille dots.

use super::MazeView;
use crate::maze::{Pos, Size, Tile};
use crate::scene::{Dot, Role, dots};
use crate::widgets::styles::{colour, paint_pixels};
use ratatui::buffer::Buffer;

/// A frontier of up to this many dots is easy to miss, so its dots carry its letter.
const FEW_DOTS: usize = 3;

/// The bit of each of a braille character's dots, in reading order.
pub const BRAILLE: [u8; 8] = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
/// A character that lines would fill gets these dots only, so that what lies under it still shows.
const STIPPLE: u8 = 0x01 | 0x20;

/// The roles whose dots may carry a letter.
const LANDMARKS: [Role; 6] =
    [Role::FireFront, Role::JoeFront, Role::Start, Role::Goal, Role::Miss, Role::Route];

/// The part of a line that runs through one character.
#[derive(Clone, Copy)]
struct LinePiece {
    role: Role,
    /// Its braille dots.
    pattern: u8,
}

impl LinePiece {
    fn symbol(self, is_ascii: bool) -> char {
        if is_ascii {
            return self.role.mark();
        }
        let pattern = if self.pattern == u8::MAX { STIPPLE } else { self.pattern };
        char::from_u32(0x2800 + u32::from(pattern)).unwrap_or(self.role.mark())
    }
}

pub fn draw(view: &MazeView<'_>, buffer: &mut Buffer) {
    let styles = view.styles;
    let theme = styles.theme;
    let rect = view.placement.rect;
    let window = &view.placement.window;
    let dots = dots(&view.picture.scene, window);
    let lines = lines(view, &dots);
    let is_few = |role: Role| dots.iter().filter(|dot| dot.role == role).nth(FEW_DOTS).is_none();
    let lettered: Vec<Role> =
        LANDMARKS.into_iter().filter(|&role| !styles.has_half_blocks() || is_few(role)).collect();
    let dot_at = |pixel_row: usize, col: usize| {
        let pos = Pos::new(pixel_row / view.placement.dot.rows, col);
        dots.get(window.index(pos)).copied()
    };
    let shade = |dot: Option<Dot>| dot.map_or(theme.background, |dot| theme.shade(dot));
    // Smaller dots show the walls by their shades.
    let has_specks = styles.has_half_blocks() && window.block.rows > 3;
    let is_floor = |dot: Option<Dot>| dot.is_some_and(|dot| dot.role == Role::Floor);
    for (point, line) in rect.positions().zip(lines) {
        // A character is two pixels high.
        let pixel_row = 2 * usize::from(point.y - rect.y);
        let col = usize::from(point.x - rect.x);
        let upper = dot_at(pixel_row, col);
        let lower = dot_at(pixel_row + 1, col);
        let marks = [landmark(upper), landmark(lower)];
        let has_room_for_line = marks == [None, None];
        let cell = &mut buffer[point];
        if let Some(role) = role_to_letter(marks, &lettered) {
            cell.set_char(role.letter().unwrap_or(' ')).set_style(styles.chip(theme.colour(role)));
        } else if has_room_for_line && let Some(line) = line {
            let ground = shade(upper).mix(shade(lower), 0.5);
            let ink = theme.readable(theme.colour(line.role), ground);
            cell.set_char(line.symbol(styles.ascii)).set_fg(colour(ink)).set_bg(colour(ground));
        } else if theme.is_mono {
            cell.set_char(upper.map_or(' ', mono_mark));
        } else if has_specks && is_floor(upper) && is_floor(lower) {
            let ground = shade(upper).mix(shade(lower), 0.5);
            cell.set_char(specks(view, Pos::new(pixel_row, col)));
            cell.set_fg(colour(theme.speck(ground))).set_bg(colour(ground));
        } else {
            paint_pixels(cell, shade(upper), shade(lower));
        }
    }
    view.mark_characters(buffer);
}

/// The walls of the character whose upper dot is `dot`, as braille dots: each is a sample of one
/// cell. A shade alone would make rooms look like an empty box.
fn specks(view: &MazeView<'_>, dot: Pos) -> char {
    let maze = view.picture.scene.maze;
    let window = &view.placement.window;
    let corner = window.corner_of(dot);
    let mut pattern = 0;
    for (at, bit) in Size::new(4, 2).positions().zip(BRAILLE) {
        let row = unevenly(corner.row + at.row * window.block.rows / 2);
        let col = unevenly(corner.col + at.col * window.block.cols / 2);
        if maze.at(maze.size().clamp(Pos::new(row, col))) == Tile::Wall {
            pattern |= bit;
        }
    }
    char::from_u32(0x2800 + u32::from(pattern)).unwrap_or(' ')
}

/// `line` or the next, by no pattern. Evenly spaced samples of a maze of corridors may all be wall.
fn unevenly(line: usize) -> usize {
    const GOLDEN_RATIO: u32 = 0x9e37_79b9;
    line + ((line as u32).wrapping_mul(GOLDEN_RATIO) >> 31) as usize
}

/// The role of `dot`, if that has a letter.
fn landmark(dot: Option<Dot>) -> Option<Role> {
    let role = dot?.role;
    if role.letter().is_some() { Some(role) } else { None }
}

/// Whose letter a character shows, given the `marks` of its halves. A letter takes both halves, so
/// with Joe in one and the goal in the other, neither gets it and both keep their colour.
fn role_to_letter(marks: [Option<Role>; 2], lettered: &[Role]) -> Option<Role> {
    let mut roles = marks.into_iter().flatten().filter(|role| lettered.contains(role));
    let first = roles.next()?;
    let hides_another = roles.any(|other| other != first);
    if hides_another { None } else { Some(first) }
}

fn mono_mark(dot: Dot) -> char {
    match dot.role {
        Role::Floor => ['.', '.', ':', '#'][usize::from(dot.walls * 3 / Dot::SOLID)],
        role => role.mark(),
    }
}

/// For each character, the line that runs through it.
fn lines(view: &MazeView<'_>, dots: &[Dot]) -> Vec<Option<LinePiece>> {
    let rect = view.placement.rect;
    let window = &view.placement.window;
    let pixels = view.placement.dot;
    let mut lines: Vec<Option<LinePiece>> = vec![None; rect.area() as usize];
    // A character is two braille dots wide and four high.
    let mut set = |point: Pos, role: Role| {
        let line = &mut lines[point.row / 4 * usize::from(rect.width) + point.col / 2];
        let bit = BRAILLE[point.row % 4 * 2 + point.col % 2];
        match line {
            Some(piece) if piece.role == role => piece.pattern |= bit,
            _ => *line = Some(LinePiece { role, pattern: bit }),
        }
    };
    let tree = view.picture.scene.dotted_tree_role();
    if view.picture.ways.is_empty() {
        for (pos, dot) in window.dots.positions().zip(dots) {
            for quarter in dot.branch_quarters() {
                let top = (2 * pos.row + quarter.row) * pixels.rows;
                let col = 2 * pos.col + quarter.col;
                for row in top..top + pixels.rows {
                    set(Pos::new(row, col), tree);
                }
            }
        }
    }
    // The braille dot of a cell, counted from the corner of the view, which the cell may lie
    // outside.
    let place = |pos: Pos| {
        let row = 2 * pixels.rows * pos.row / window.block.rows;
        let col = 2 * pos.col / window.block.cols;
        let first_row = 2 * pixels.rows * window.first.row;
        let first_col = 2 * window.first.col;
        (row as isize - first_row as isize, col as isize - first_col as isize)
    };
    let size = Size::new(4 * usize::from(rect.height), 2 * usize::from(rect.width));
    for stroke in view.strokes() {
        for (point, _) in stroke.points(size, place) {
            set(point, stroke.role);
        }
    }
    lines
}
