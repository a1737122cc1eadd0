//! What is in the picture of a maze, whatever it is drawn with: coloured tiles, and lines across
//! them.

use crate::maze::{Pos, Size};
use crate::scene::view::Picture;
use crate::scene::{Face, Rgb, Role};
use crate::search::Side;
use crate::widgets::{Placement, RenderOptions};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

#[derive(Clone, Copy)]
pub struct MazeView<'a> {
    pub look: RenderOptions,
    pub picture: &'a Picture<'a>,
    pub placement: Placement,
}

/// A box around a cell.
#[derive(Clone, Copy)]
pub struct Highlight {
    pub colour: Rgb,
    /// So that the colour is not all there is to go by. The cursor has none.
    pub sign: Option<char>,
}

/// One cell's tile.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub face: Face,
    /// The colours of the face's two roles.
    pub colours: [Rgb; 2],
    /// What it looks most like. Joe's start takes the place of what lies behind a frontier.
    pub role: Role,
}

/// A straight line between the centres of two cells.
pub(super) struct Stroke {
    pub from: Pos,
    pub to: Pos,
    /// How much of it is drawn, from 0 to 1.
    pub grown: f32,
    pub role: Role,
    /// How far it has faded into the tile under it, from 0 to 1.
    pub withered: f32,
}

impl Tile {
    pub fn colour(self) -> Rgb {
        self.colours[0].mix(self.colours[1], self.face.progress)
    }
}

impl MazeView<'_> {
    /// Whose minutes are written on the tiles: none, where they have no room.
    pub(super) fn numbers(&self) -> &[Side] {
        if self.placement.holds_numbers { &self.picture.numbers } else { &[] }
    }

    /// The tiles in view, in reading order.
    pub(super) fn tiles(&self) -> Vec<Tile> {
        let (scene, window, theme) = (&self.picture.scene, &self.placement.window, self.look.theme);
        let tile = |dot: Pos| {
            let pos = window.corner_of(dot);
            let cell = scene.maze.cell(pos);
            let face = scene.face(cell);
            let is_start =
                cell == scene.maze.start() && scene.shows_start() && self.numbers().is_empty();
            // A route runs in a quiet channel, so that it shows on fire as well as on floor.
            let is_channel = self.picture.ways.is_empty() && scene.is_on_route(cell);
            let role =
                |role: Role| if is_start && role.letter().is_none() { Role::Start } else { role };
            let colour = |own: Role| match role(own) {
                Role::Floor if (pos.row + pos.col) % 2 == 1 => theme.other_floor,
                // Among the whole tree's lines, the route needs more than a line of another colour.
                Role::Reached(_) if is_channel && scene.replay.is_some() => {
                    theme.colour(Role::Exit)
                }
                // Cells that wait side by side must not run together.
                role @ (Role::JoeFront | Role::JoeDue)
                    if (pos.row + pos.col) % 2 == 1 && scene.replay.is_some() =>
                {
                    theme.colour(role).mix(theme.colour(Role::Floor), 0.14)
                }
                role if is_channel && role.letter().is_none() => theme.under_route(role),
                role => theme.colour(role),
            };
            Tile { face, colours: [face.from, face.to].map(colour), role: role(face.role()) }
        };
        window.dots.positions().map(tile).collect()
    }

    /// The lines that come into view. Those of the tree are left out where a dot is several cells.
    pub(super) fn strokes(&self) -> Vec<Stroke> {
        let (maze, window) = (self.picture.scene.maze, &self.placement.window);
        let mut strokes = Vec::new();
        for (role, way) in &self.picture.ways {
            strokes.extend(way.stretches().map(|(from, to)| Stroke {
                from,
                to,
                grown: 1.0,
                role: *role,
                withered: 0.0,
            }));
        }
        // His tree would seem to join the fire's minutes.
        if self.picture.ways.is_empty()
            && window.block.cells() == 1
            && self.numbers() != [Side::Fire]
        {
            // A branch to a cell just out of view still starts in it.
            let corner =
                Pos::new(window.first.row.saturating_sub(1), window.first.col.saturating_sub(1));
            let around = Size::new(window.dots.rows + 2, window.dots.cols + 2).positions();
            let cells = around.map(|pos| Pos::new(corner.row + pos.row, corner.col + pos.col));
            strokes.extend(cells.filter(|&pos| maze.size().contains(pos)).filter_map(|to| {
                let branch = self.picture.scene.branch(maze.cell(to))?;
                let (from, role) = (maze.pos(branch.parent), branch.role);
                Some(Stroke { from, to, grown: branch.grown, role, withered: branch.withered })
            }));
        }
        strokes
    }

    /// Each highlight that is in view, with its dot.
    pub(super) fn highlighted(&self) -> impl Iterator<Item = (Pos, Highlight)> {
        self.picture.marks.iter().filter_map(|&(pos, mark)| {
            let highlight = Highlight { colour: self.look.theme.mark(mark), sign: mark.sign() };
            Some((self.placement.window.dot_of(pos)?, highlight))
        })
    }
}

impl Stroke {
    /// The points of a grid of `size` that it covers, if `place` says where a cell's centre is on
    /// that grid. Each comes with the step from the point before, and the step to the point after.
    pub fn points(
        &self,
        size: Size,
        place: impl Fn(Pos) -> (isize, isize),
    ) -> impl Iterator<Item = (Pos, [(isize, isize); 2])> {
        let ((row, col), (to_row, to_col)) = (place(self.from), place(self.to));
        let step @ (down, right) = ((to_row - row).signum(), (to_col - col).signum());
        let length =
            ((to_row.abs_diff(row) + to_col.abs_diff(col)) as f32 * self.grown).round() as isize;
        // A way can be far longer than the screen, so only the steps that may be on it are taken.
        let (start, sign, extent) =
            if down != 0 { (row, down, size.rows) } else { (col, right, size.cols) };
        let first = if sign < 0 { start - extent as isize } else { -start }.max(0);
        (first..=length.min(first + extent as isize)).filter_map(move |steps| {
            let pos = Pos::new(
                (row + down * steps).try_into().ok()?,
                (col + right * steps).try_into().ok()?,
            );
            let step_if = |is_taken: bool| if is_taken { step } else { (0, 0) };
            size.contains(pos).then_some((pos, [step_if(steps > 0), step_if(steps < length)]))
        })
    }
}

impl Highlight {
    /// On a tile too small for a box, it is a change of colour and weight.
    pub(super) fn fill(self, look: RenderOptions, area: Rect, buffer: &mut Buffer) {
        let underline = if look.theme.is_mono { Modifier::UNDERLINED } else { Modifier::empty() };
        for point in area.positions() {
            let cell = &mut buffer[point];
            let bracket = if point.x == area.x && area.width > 1 { '[' } else { ']' };
            let is_edge = point.y == area.y && (point.x == area.x || point.x + 1 == area.right());
            if !cell
                .symbol()
                .starts_with(|c: char| c.is_ascii_digit() || c.is_ascii_uppercase() || c == '-')
            {
                cell.set_char(if is_edge {
                    self.sign.unwrap_or(if area.width > 1 { bracket } else { '+' })
                } else {
                    ' '
                });
            }
            cell.set_style(look.chip(self.colour).add_modifier(underline));
        }
    }
}
