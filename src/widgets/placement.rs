//! How large a maze is drawn, and where.
//!
//! Sizes are in square *pixels*: a character is one pixel wide and two high.

use crate::maze::{Pos, Size};
use crate::scene::Window;
use crate::text::digits;
use ratatui::layout::{Margin, Position, Rect};
use std::cmp::Reverse;

/// Zooming in stops at tiles of this width, which hold any numbers.
const WIDEST_TILE: usize = 11;

/// Ordered from far to near.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Zoom {
    /// One dot for a block of cells with this side, which is at least 2.
    Dots(Reverse<usize>),
    /// A tile of this many pixels by as many for each cell.
    Tiles(usize),
}

/// The room that there is for a maze.
#[derive(Clone, Copy)]
pub struct Pane {
    pub area: Rect,
    pub maze: Size,
    pub has_half_blocks: bool,
    /// From this zoom on the tiles carry text, so they are made of whole characters.
    pub text_from: Option<Zoom>,
    /// The mode is of no use from further away than this.
    pub least_zoom: Option<Zoom>,
    /// Rows and columns are numbered even if the whole maze is in view.
    pub wants_rulers: bool,
}

/// A maze, placed on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub zoom: Zoom,
    /// Where the cells are drawn. The exits' arrows and any rulers are around it.
    pub rect: Rect,
    pub window: Window,
    /// The pixels of one dot or tile.
    pub dot: Size,
    /// Tiles are whole characters, and lines on them are box-drawing characters.
    pub is_textual: bool,
    pub holds_numbers: bool,
    pub has_rulers: bool,
    /// There is a free line above it and below it.
    pub has_margin: bool,
    /// No part of the maze is out of view.
    pub is_whole: bool,
}

impl Zoom {
    /// The smallest tile with room for so many numbers of so many digits.
    pub fn holding(numbers: usize, digits: usize) -> Self {
        let holds = |&side: &usize| {
            text_tile(side).cols >= digits + numbers && text_tile(side).rows >= 2 * numbers
        };
        Self::Tiles(if numbers == 0 { 2 } else { (2..).find(holds).unwrap_or(2) })
    }

    pub fn nearer(self) -> Self {
        match self {
            Self::Tiles(side) => Self::Tiles(if side < 5 { side + 1 } else { (side + 1) | 1 }),
            Self::Dots(Reverse(2)) => Self::Tiles(1),
            Self::Dots(Reverse(side)) => {
                Self::Dots(Reverse(((side * 3 / 4 + 1).next_power_of_two() / 2).max(2)))
            }
        }
    }

    pub fn further(self) -> Self {
        match self {
            Self::Tiles(1) => Self::Dots(Reverse(2)),
            Self::Tiles(side) => Self::Tiles(if side <= 6 { side - 1 } else { (side - 2) | 1 }),
            Self::Dots(Reverse(side)) => Self::Dots(Reverse((side + 1).next_power_of_two())),
        }
    }
}

/// A tile of whole characters. From 5 columns on it has an odd number of each, and so a centre.
fn text_tile(side: usize) -> Size {
    let cols = if side < 5 { side } else { (side - 1) | 1 };
    Size::new(2 * if cols < 5 { (cols / 2).max(1) } else { (cols / 2) | 1 }, cols)
}

impl Pane {
    pub fn new(area: Rect, maze: Size, has_half_blocks: bool) -> Self {
        Self { area, maze, has_half_blocks, text_from: None, least_zoom: None, wants_rulers: false }
    }

    fn is_textual(&self, zoom: Zoom) -> bool {
        !self.has_half_blocks
            || zoom == Zoom::Tiles(2)
            || self.text_from.is_some_and(|least| zoom >= least)
    }

    /// The cells that a dot or tile stands for, and its pixels.
    fn scale(&self, zoom: Zoom) -> (Size, Size) {
        let one = Size::new(1, 1);
        match zoom {
            Zoom::Tiles(side) if self.is_textual(zoom) => (one, text_tile(side)),
            Zoom::Tiles(side) => (one, Size::new(side, side)),
            Zoom::Dots(Reverse(side)) if self.has_half_blocks => (Size::new(side, side), one),
            Zoom::Dots(Reverse(side)) => (Size::new(side, side.div_ceil(2)), text_tile(1)),
        }
    }

    fn has_margin(&self) -> bool {
        self.area.height > 4
    }

    /// The area less a margin for the arrows, and for the numbers of the rows. Those of the columns
    /// share the arrows' line.
    fn inside(&self, has_rulers: bool) -> Rect {
        let area = self.area.inner(Margin::new(2, u16::from(self.has_margin())));
        let left = if has_rulers { digits(self.maze.rows - 1) as u16 } else { 0 }.min(area.width);
        Rect { x: area.x + left, width: area.width - left, ..area }
    }

    /// How many dots or tiles the pane has room for, and how many the whole maze has.
    fn room(&self, zoom: Zoom, has_rulers: bool) -> (Size, Size) {
        let ((block, dot), area) = (self.scale(zoom), self.inside(has_rulers));
        let room =
            Size::new(2 * usize::from(area.height) / dot.rows, usize::from(area.width) / dot.cols);
        (room, Window::whole(self.maze, block).dots)
    }

    fn holds_all(&self, zoom: Zoom, has_rulers: bool) -> bool {
        let (room, whole) = self.room(zoom, has_rulers);
        room.rows >= whole.rows && room.cols >= whole.cols
    }

    /// The nearest zoom that shows the whole maze.
    pub fn fit(&self) -> Zoom {
        let widest = usize::from(self.area.width) / self.maze.cols + 1;
        // Rulers are worth a smaller tile only where tiles are large.
        let holds = |&zoom: &Zoom| self.holds_all(zoom, self.wants_rulers && zoom > Zoom::Tiles(5));
        (1..=widest).rev().map(Zoom::Tiles).find(holds).unwrap_or_else(|| self.fit_in_dots())
    }

    fn fit_in_dots(&self) -> Zoom {
        let area = self.inside(false);
        let (lines, columns) = (usize::from(area.height.max(1)), usize::from(area.width.max(1)));
        let side = match self.has_half_blocks {
            true => self.maze.rows.div_ceil(2 * lines).max(self.maze.cols.div_ceil(columns)),
            false => self.maze.rows.div_ceil(lines).max(2 * self.maze.cols.div_ceil(columns) - 1),
        };
        Zoom::Dots(Reverse(side.max(2)))
    }

    pub fn furthest(&self) -> Zoom {
        self.least_zoom.map_or(self.fit(), |least| self.fit().max(least.min(self.nearest())))
    }

    pub fn nearest(&self) -> Zoom {
        let shows_one = |&zoom: &Zoom| self.room(zoom, true).0.cells() > 0;
        self.fit()
            .max((1..=WIDEST_TILE).rev().map(Zoom::Tiles).find(shows_one).unwrap_or(Zoom::Tiles(1)))
    }
}

impl Placement {
    /// As much as fits around `centre`, in the middle of the pane.
    pub fn new(pane: &Pane, zoom: Zoom, centre: Pos) -> Self {
        let ((block, dot), is_whole) = (pane.scale(zoom), pane.holds_all(zoom, false));
        let has_rulers = !is_whole || pane.wants_rulers && pane.holds_all(zoom, true);
        let (area, (room, whole)) = (pane.inside(has_rulers), pane.room(zoom, has_rulers));
        let dots = Size::new(room.rows.min(whole.rows), room.cols.min(whole.cols));
        let first = Pos::new(
            (centre.row / block.rows).saturating_sub(dots.rows / 2).min(whole.rows - dots.rows),
            (centre.col / block.cols).saturating_sub(dots.cols / 2).min(whole.cols - dots.cols),
        );
        let (width, height) =
            ((dots.cols * dot.cols) as u16, (dots.rows * dot.rows).div_ceil(2) as u16);
        let rect = Rect::new(
            area.x + (area.width - width) / 2,
            area.y + (area.height - height) / 2,
            width,
            height,
        );
        let (window, is_textual) = (Window { block, first, dots }, pane.is_textual(zoom));
        Self {
            zoom,
            rect,
            window,
            dot,
            is_textual,
            holds_numbers: pane.text_from.is_some_and(|least| zoom >= least),
            has_rulers,
            has_margin: pane.has_margin(),
            is_whole,
        }
    }

    /// [`Self::rect`] with the arrows and rulers around a `maze` of this size.
    pub fn with_margins(&self, maze: Size) -> Rect {
        let rulers = if self.has_rulers { digits(maze.rows - 1) as u16 } else { 0 };
        self.rect.outer(Margin::new(2 + rulers, self.has_margin.into()))
    }

    pub fn dot_near(&self, point: Position) -> Pos {
        let line = usize::from(
            point.y.min(self.rect.bottom().saturating_sub(1)).saturating_sub(self.rect.y),
        );
        let column = usize::from(
            point.x.min(self.rect.right().saturating_sub(1)).saturating_sub(self.rect.x),
        );
        Pos::new(2 * line / self.dot.rows, column / self.dot.cols)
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

    /// The characters that `dot` lies in.
    pub fn rect_of(&self, dot: Pos) -> Rect {
        let (x, top) = (dot.col * self.dot.cols, dot.row * self.dot.rows);
        let lines = (top + self.dot.rows).div_ceil(2) - top / 2;
        Rect::new(
            self.rect.x + x as u16,
            self.rect.y + (top / 2) as u16,
            self.dot.cols as u16,
            lines as u16,
        )
    }

    /// The character in the middle of `dot`, where its letter goes.
    pub fn centre_of(&self, dot: Pos) -> Position {
        let (x, y) = (
            dot.col * self.dot.cols + (self.dot.cols - 1) / 2,
            dot.row * self.dot.rows + (self.dot.rows - 1) / 2,
        );
        Position::new(self.rect.x + x as u16, self.rect.y + (y / 2) as u16)
    }
}
