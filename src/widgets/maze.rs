//! The maze: tiles or dots, rulers, and the cells that a mode points at.

use super::look::colour;
use super::tile::{self, Highlight, Tile};
use super::{Look, Placement, Zoom};
use crate::maze::{Cell, Pos, Size};
use crate::scene::{Dot, Role, Scene, Way, Window, dots};
use crate::search::{NEVER, Side};
use crate::text::digits;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

/// A frontier of up to this many dots is easy to miss, so its dots carry its letter.
const FEW_DOTS: usize = 3;

#[derive(Clone)]
pub struct MazeView<'a> {
    pub look: Look,
    pub scene: Scene<'a>,
    pub placement: Placement,
    /// Whose minutes are written on the tiles, and whether also those that are still to come.
    pub numbers: &'a [Side],
    pub shows_future: bool,
    /// Of these and of the highlights, later ones are drawn over earlier ones.
    pub ways: Vec<(Role, &'a Way)>,
    pub highlights: Vec<(Pos, Highlight)>,
}

/// Its placement says where in the area it goes.
impl Widget for MazeView<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        self.draw(buffer);
    }
}

impl<'a> MazeView<'a> {
    pub fn new(look: Look, scene: Scene<'a>, placement: Placement) -> Self {
        Self { look, scene, placement, numbers: &[], shows_future: true, ways: Vec::new(), highlights: Vec::new() }
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        let Placement { rect, window, zoom, has_rulers, .. } = self.placement;
        if rect.is_empty() {
            return;
        }
        let ways = self.way_dots();
        if let Zoom::Tiles(_) = zoom {
            self.draw_tiles(&ways, buffer);
        } else {
            let mut dots = dots(&self.scene, &window);
            let free = dots.iter_mut().zip(ways).filter(|(dot, _)| !dot.role.stands_out() || dot.role == Role::Route);
            free.for_each(|(dot, way)| *dot = way.map_or(*dot, Dot::from));
            draw_dots(self.look, &dots, &window, rect, buffer);
        }
        for (pos, highlight) in &self.highlights {
            window.dot_of(*pos).inspect(|&dot| highlight.draw(self.look, self.placement.rect_of(dot), buffer));
        }
        if has_rulers {
            draw_rulers(self.look, &self.placement, buffer);
        }
    }

    /// For each dot, the way that passes through it.
    fn way_dots(&self) -> Vec<Option<Role>> {
        let Window { block, first, dots } = self.placement.window;
        let mut roles = vec![None; dots.cells()];
        for &(role, way) in &self.ways {
            for (a, b) in way.stretches() {
                let span = |a: usize, b: usize, side: usize, first: usize, dots: usize| {
                    (a.min(b) / side).saturating_sub(first)..(a.max(b) / side + 1).saturating_sub(first).min(dots)
                };
                let Size { rows, cols } = block;
                for row in span(a.row, b.row, rows, first.row, dots.rows) {
                    span(a.col, b.col, cols, first.col, dots.cols)
                        .for_each(|col| roles[row * dots.cols + col] = Some(role));
                }
            }
        }
        roles
    }

    fn draw_tiles(&self, ways: &[Option<Role>], buffer: &mut Buffer) {
        let (scene, window) = (&self.scene, &self.placement.window);
        let number = |cell: Cell, side: Side, role: Role| match (scene.arrival(side, cell), side, role) {
            (NEVER, ..) => String::new(),
            (minute, ..) if minute > scene.minute && !self.shows_future => String::new(),
            (minute, ..) if self.numbers.len() == 1 => minute.to_string(),
            (minute, Side::Fire, Role::FireFront) | (minute, Side::Joe, Role::JoeFront) => {
                format!("{}{minute}", role.mark())
            }
            (minute, Side::Fire, _) => format!("f{minute}"),
            (minute, Side::Joe, _) => format!("j{minute}"),
        };
        for (dot, way) in window.dots.positions().zip(ways) {
            let cell = scene.maze.cell(window.corner_of(dot));
            let role = match (scene.role(cell), way) {
                (role @ (Role::FireFront | Role::JoeFront | Role::Miss), _) | (role, None) => role,
                (_, &Some(way)) => way,
            };
            let mut numbers: Vec<String> = self.numbers.iter().map(|&side| number(cell, side, role)).collect();
            if numbers.iter().all(String::is_empty) {
                numbers.clear();
            }
            Tile { role, sign: scene.sign(cell, role), numbers }.draw(self.look, self.placement.rect_of(dot), buffer);
        }
    }
}

/// Two dots to a character where the terminal can, and otherwise one.
fn draw_dots(look: Look, dots: &[Dot], window: &Window, area: Rect, screen: &mut Buffer) {
    let is_few = |role: Role| dots.iter().filter(|dot| dot.role == role).nth(FEW_DOTS).is_none();
    let lettered: Vec<Role> =
        [Role::FireFront, Role::JoeFront, Role::Start, Role::Miss].into_iter().filter(|&role| is_few(role)).collect();
    for point in area.positions() {
        let (line, col) = (usize::from(point.y - area.y), usize::from(point.x - area.x));
        let cell = &mut screen[point];
        if !look.has_half_blocks() {
            let dot = dots[window.index(Pos::new(line, col))];
            let mark = match dot.role {
                Role::Floor if look.theme.is_mono => ['.', ':', '+'][usize::from(dot.walls * 3 / Dot::SOLID)],
                role if look.theme.is_mono || role.stands_out() => role.mark(),
                _ => ' ',
            };
            cell.set_char(mark).set_style(tile::style(look, dot.role).bg(colour(look.theme.shade(dot))));
            continue;
        }
        let upper = dots[window.index(Pos::new(2 * line, col))];
        let lower = dots.get(window.index(Pos::new(2 * line + 1, col))).copied();
        // A letter takes both halves, so it must not hide another landmark.
        let letter = [(Some(upper), lower), (lower, Some(upper))].into_iter().find_map(|(dot, other)| {
            let hides = other.is_some_and(|other| other.role.stands_out() && Some(other) != dot);
            dot.filter(|dot| window.block.cells() > 1 && lettered.contains(&dot.role) && !hides)
        });
        let [top, bottom] =
            [Some(upper), lower].map(|dot| colour(dot.map_or(look.theme.background, |dot| look.theme.shade(dot))));
        match letter {
            Some(dot) => cell.set_char(dot.role.mark()).set_style(tile::style(look, dot.role)),
            None if top == bottom => cell.set_bg(top),
            None => cell.set_char('▀').set_fg(top).set_bg(bottom),
        };
    }
}

fn draw_rulers(look: Look, view: &Placement, screen: &mut Buffer) {
    let window = &view.window;
    let last = window.corner_of(Pos::new(window.dots.rows - 1, window.dots.cols - 1));
    // Round numbers, as close together as their digits allow.
    let round = |least: usize| {
        (0..)
            .flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)))
            .find(|&step| step >= least)
            .unwrap_or(1)
    };
    let column_step = round(((digits(last.col) + 1) * window.block.cols).div_ceil(view.dot.cols));
    let row_step =
        round(if matches!(view.zoom, Zoom::Tiles(_)) { 1 } else { 2 * view.dots_per_line * window.block.rows });
    let first = window.corner_of(Pos::default());
    for col in (first.col.next_multiple_of(column_step)..=last.col).step_by(column_step) {
        let (label, tile) = (col.to_string(), view.rect_of(Pos::new(0, col / window.block.cols - window.first.col)));
        let x = tile.x + tile.width.saturating_sub(label.len() as u16) / 2;
        if x + label.len() as u16 <= view.rect.right() {
            screen.set_string(x, tile.y - 1, label, look.quiet());
        }
    }
    for row in (first.row.next_multiple_of(row_step)..=last.row).step_by(row_step) {
        let (label, tile) = (row.to_string(), view.rect_of(Pos::new(row / window.block.rows - window.first.row, 0)));
        screen.set_string(tile.x - 1 - label.len() as u16, tile.y + (tile.height - 1) / 2, label, look.quiet());
    }
}
