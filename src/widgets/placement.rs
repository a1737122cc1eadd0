//! Which part of a maze is shown, how large, and where on the screen.

use crate::maze::{Pos, Size};
use crate::scene::Window;
use crate::text::digits;
use ratatui::layout::{Position, Rect};
use std::cmp::Reverse;

/// Zooming in stops at tiles of this height, which hold any numbers.
const TALLEST_TILE: usize = 5;

/// Ordered from far to near.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Zoom {
    /// One dot for a block of cells with this side.
    Dots(Reverse<usize>),
    /// One tile, this many lines high, for each cell.
    Tiles(usize),
}

impl Zoom {
    /// The lines and columns that one tile takes. An odd width lets a large tile centre its mark.
    pub fn tile(height: usize) -> Size {
        Size::new(height, 2 * height + usize::from(height > 2))
    }

    /// The smallest tile with room for so many numbers of so many digits.
    pub fn holding(numbers: usize, digits: usize) -> Self {
        Self::Tiles((numbers.max(1)..).find(|&height| Self::tile(height).cols >= digits + numbers).unwrap_or(1))
    }

    pub fn nearer(self) -> Self {
        match self {
            Self::Tiles(height) => Self::Tiles(height + 1),
            Self::Dots(Reverse(1)) => Self::Tiles(1),
            Self::Dots(Reverse(side)) => Self::Dots(Reverse(((side * 3 / 4 + 1).next_power_of_two() / 2).max(1))),
        }
    }

    pub fn further(self) -> Self {
        match self {
            Self::Tiles(1) => Self::Dots(Reverse(1)),
            Self::Tiles(height) => Self::Tiles(height - 1),
            Self::Dots(Reverse(side)) => Self::Dots(Reverse((side + 1).next_power_of_two())),
        }
    }
}

/// The room that there is for a maze.
#[derive(Clone, Copy)]
pub struct Pane {
    pub area: Rect,
    pub maze: Size,
    pub has_half_blocks: bool,
    /// The mode is of no use from further away than this.
    pub least_zoom: Option<Zoom>,
}

/// A maze, placed on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub zoom: Zoom,
    /// Where the cells are drawn. Any rulers are above and left of it.
    pub rect: Rect,
    pub window: Window,
    /// How many lines and columns a dot takes, and how many dots share a line.
    pub dot: Size,
    pub dots_per_line: usize,
    pub has_rulers: bool,
    /// No part of the maze is out of view.
    pub is_whole: bool,
}

impl Pane {
    fn within_rulers(&self) -> Rect {
        let left = digits(self.maze.rows - 1) as u16 + 1;
        Rect::new(
            self.area.x + left,
            self.area.y + 1,
            self.area.width.saturating_sub(left),
            self.area.height.saturating_sub(1),
        )
    }

    /// The nearest zoom that shows the whole maze.
    pub fn fit(&self) -> Zoom {
        let holds = |&height: &usize| {
            let (area, tile) = (if height > 2 { self.within_rulers() } else { self.area }, Zoom::tile(height));
            tile.rows * self.maze.rows <= area.height.into() && tile.cols * self.maze.cols <= area.width.into()
        };
        (1..=self.area.height.into()).rev().find(holds).map_or(self.fit_in_dots(), Zoom::Tiles)
    }

    pub fn fit_in_dots(&self) -> Zoom {
        let (lines, columns) = (usize::from(self.area.height.max(1)), usize::from(self.area.width.max(1)));
        Zoom::Dots(Reverse(match self.has_half_blocks {
            true => self.maze.rows.div_ceil(2 * lines).max(self.maze.cols.div_ceil(columns)),
            false => self.maze.rows.div_ceil(lines).max(2 * self.maze.cols.div_ceil(columns) - 1),
        }))
    }

    pub fn furthest(&self) -> Zoom {
        self.least_zoom.map_or(self.fit(), |least| self.fit().max(least.min(self.nearest())))
    }

    pub fn nearest(&self) -> Zoom {
        let area = self.within_rulers();
        let room = usize::from(area.height.min(area.width.saturating_sub(1) / 2));
        self.fit().max(Zoom::Tiles(room.clamp(1, TALLEST_TILE)))
    }
}

impl Placement {
    /// As much as fits around `centre`.
    pub fn new(pane: &Pane, zoom: Zoom, centre: Pos) -> Self {
        let one = Size::new(1, 1);
        let (block, dot, dots_per_line) = match zoom {
            Zoom::Tiles(height) => (one, Zoom::tile(height), 1),
            Zoom::Dots(Reverse(side)) if pane.has_half_blocks => (Size::new(side, side), one, 2),
            Zoom::Dots(Reverse(side)) => (Size::new(side, side.div_ceil(2)), one, 1),
        };
        let whole = Window::whole(pane.maze, block).dots;
        let room = |area: Rect| {
            Size::new(usize::from(area.height) / dot.rows * dots_per_line, usize::from(area.width) / dot.cols)
        };
        let holds_all = |area: Rect| room(area).rows >= whole.rows && room(area).cols >= whole.cols;
        let is_whole = holds_all(pane.area);
        let has_rulers = !is_whole || zoom >= Zoom::Tiles(2) && holds_all(pane.within_rulers());
        let area = if has_rulers { pane.within_rulers() } else { pane.area };
        let dots = Size::new(room(area).rows.min(whole.rows), room(area).cols.min(whole.cols));
        let first = Pos::new(
            (centre.row / block.rows).saturating_sub(dots.rows / 2).min(whole.rows - dots.rows),
            (centre.col / block.cols).saturating_sub(dots.cols / 2).min(whole.cols - dots.cols),
        );
        let (width, height) = ((dots.cols * dot.cols) as u16, (dots.rows.div_ceil(dots_per_line) * dot.rows) as u16);
        let rect = Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height);
        Placement { zoom, rect, window: Window { block, first, dots }, dot, dots_per_line, has_rulers, is_whole }
    }

    pub fn dot_near(&self, point: Position) -> Pos {
        let line = usize::from(point.y.min(self.rect.bottom().saturating_sub(1)).saturating_sub(self.rect.y));
        let column = usize::from(point.x.min(self.rect.right().saturating_sub(1)).saturating_sub(self.rect.x));
        Pos::new(line / self.dot.rows * self.dots_per_line, column / self.dot.cols)
    }

    /// The cell that is drawn nearest to `point`: for a block of cells, the middle one.
    pub fn cell_near(&self, point: Position, maze: Size) -> Pos {
        let (corner, block) = (self.window.corner_of(self.dot_near(point)), self.window.block);
        maze.clamp(Pos::new(corner.row + block.rows / 2, corner.col + block.cols / 2))
    }

    /// The cell in the middle of the view.
    pub fn middle(&self) -> Pos {
        self.window.corner_of(Pos::new(self.window.dots.rows / 2, self.window.dots.cols / 2))
    }

    /// The characters that draw `dot`.
    pub fn rect_of(&self, dot: Pos) -> Rect {
        let (x, y) = (dot.col * self.dot.cols, dot.row / self.dots_per_line * self.dot.rows);
        Rect::new(self.rect.x + x as u16, self.rect.y + y as u16, self.dot.cols as u16, self.dot.rows as u16)
    }
}
