//! How large a maze is drawn, and where.
//!
//! Sizes are in square *pixels*: a character is one pixel wide and two high.

use crate::maze::{Pos, Size};
use crate::scene::Window;
use crate::scene::view::{Detail, label_width};
use crate::text::digits;
use ratatui::layout::{Margin, Position, Rect};
use std::cmp::Reverse;

/// Zooming in stops at tiles of this width, or at those that hold all the numbers.
const WIDEST_TILE: usize = 11;

/// Tiles are made smaller for the sake of rulers, but no smaller than this.
const LEAST_WITH_RULERS: Zoom = Zoom::Tiles(3);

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
    /// How many sides' minutes the tiles are to carry, and the most digits that one has.
    pub sides: usize,
    pub digits: usize,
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
    /// What its tiles have room to say, and the most characters that this takes.
    pub detail: Detail,
    pub label_width: usize,
    pub has_rulers: bool,
    /// The free columns on each side of it, and the free lines above and below.
    pub margin: Margin,
    /// No part of the maze is out of view.
    pub is_whole: bool,
}

impl Zoom {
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
    let lines = if cols < 5 { (cols / 2).max(1) } else { (cols / 2) | 1 };
    Size::new(2 * lines, cols)
}

impl Pane {
    pub fn new(area: Rect, maze: Size, has_half_blocks: bool) -> Self {
        Self { area, maze, has_half_blocks, sides: 0, digits: 0, wants_rulers: false }
    }

    /// The smallest tile that has room for `detail`, with a column to spare between two labels.
    fn zoom_for(&self, detail: Detail) -> Zoom {
        let label = label_width(self.sides, self.digits, detail);
        Zoom::Tiles((2..).find(|&side| text_tile(side).cols > label).unwrap_or(2))
    }

    fn detail(&self, zoom: Zoom) -> Detail {
        let has_room = |&detail: &Detail| self.sides > 0 && zoom >= self.zoom_for(detail);
        [Detail::AllNumbers, Detail::OneNumber].into_iter().find(has_room).unwrap_or(Detail::Letter)
    }

    fn is_textual(&self, zoom: Zoom) -> bool {
        !self.has_half_blocks || zoom == Zoom::Tiles(2) || self.detail(zoom) > Detail::Letter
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

    /// The least room for the arrows. The numbers of the columns share their line.
    fn least_margin(&self) -> Margin {
        Margin::new(1, u16::from(self.area.height > 3))
    }

    /// The area less a margin for the arrows, and for the numbers of the rows.
    fn inside(&self, has_rulers: bool) -> Rect {
        let area = self.area.inner(self.least_margin());
        let rulers = if has_rulers { digits(self.maze.rows - 1) as u16 } else { 0 };
        let left = rulers.min(area.width);
        Rect { x: area.x + left, width: area.width - left, ..area }
    }

    /// How many dots or tiles the pane has room for, and how many the whole maze has.
    fn room(&self, zoom: Zoom, has_rulers: bool) -> (Size, Size) {
        let (block, dot) = self.scale(zoom);
        let area = self.inside(has_rulers);
        let room =
            Size::new(2 * usize::from(area.height) / dot.rows, usize::from(area.width) / dot.cols);
        (room, Window::whole(self.maze, block).dots)
    }

    /// Whether it needs more columns, and whether more lines, to show the whole maze in `detail`.
    pub fn lacks(&self, detail: Detail) -> [bool; 2] {
        let zoom = self.zoom_for(detail);
        let (room, whole) = self.room(zoom, self.wants_rulers && zoom > LEAST_WITH_RULERS);
        let has_numbers = self.sides > 0;
        [has_numbers && room.cols < whole.cols, has_numbers && room.rows < whole.rows]
    }

    fn holds_all(&self, zoom: Zoom, has_rulers: bool) -> bool {
        let (room, whole) = self.room(zoom, has_rulers);
        room.rows >= whole.rows && room.cols >= whole.cols
    }

    /// The nearest zoom that shows the whole maze.
    pub fn fit(&self) -> Zoom {
        let widest = usize::from(self.area.width) / self.maze.cols + 1;
        let holds =
            |&zoom: &Zoom| self.holds_all(zoom, self.wants_rulers && zoom > LEAST_WITH_RULERS);
        (1..=widest).rev().map(Zoom::Tiles).find(holds).unwrap_or_else(|| self.fit_in_dots())
    }

    fn fit_in_dots(&self) -> Zoom {
        let area = self.inside(self.wants_rulers);
        let lines = usize::from(area.height.max(1));
        let columns = usize::from(area.width.max(1));
        let Size { rows, cols } = self.maze;
        let side = if self.has_half_blocks {
            rows.div_ceil(2 * lines).max(cols.div_ceil(columns))
        } else {
            rows.div_ceil(lines).max(2 * cols.div_ceil(columns) - 1)
        };
        Zoom::Dots(Reverse(side.max(2)))
    }

    pub fn nearest(&self) -> Zoom {
        let widest = WIDEST_TILE.max(label_width(self.sides, self.digits, Detail::AllNumbers) + 2);
        let shows_one = |&zoom: &Zoom| self.room(zoom, true).0.cells() > 0;
        let nearest = (1..=widest).rev().map(Zoom::Tiles).find(shows_one);
        self.fit().max(nearest.unwrap_or(Zoom::Tiles(1)))
    }
}

impl Placement {
    /// As much as fits around `centre`, in the middle of the pane.
    pub fn new(pane: &Pane, zoom: Zoom, centre: Pos) -> Self {
        let (block, dot) = pane.scale(zoom);
        let is_whole = pane.holds_all(zoom, false);
        let has_rulers = !is_whole || pane.wants_rulers && pane.holds_all(zoom, true);
        let area = pane.inside(has_rulers);
        let (room, whole) = pane.room(zoom, has_rulers);
        let dots = Size::new(room.rows.min(whole.rows), room.cols.min(whole.cols));
        let first = Pos::new(
            (centre.row / block.rows).saturating_sub(dots.rows / 2).min(whole.rows - dots.rows),
            (centre.col / block.cols).saturating_sub(dots.cols / 2).min(whole.cols - dots.cols),
        );
        let width = (dots.cols * dot.cols) as u16;
        let height = (dots.rows * dot.rows).div_ceil(2) as u16;
        let spare_columns = (area.width - width) / 2;
        let rect =
            Rect::new(area.x + spare_columns, area.y + (area.height - height) / 2, width, height);
        let detail = pane.detail(zoom);
        Self {
            zoom,
            rect,
            window: Window { block, first, dots },
            dot,
            is_textual: pane.is_textual(zoom),
            detail,
            label_width: label_width(pane.sides, pane.digits, detail),
            has_rulers,
            // An arrow looks better a column away from the maze.
            margin: Margin::new(1 + spare_columns.min(1), pane.least_margin().vertical),
            is_whole,
        }
    }

    /// [`Self::rect`] with the arrows and rulers around a `maze` of this size.
    pub fn with_margins(&self, maze: Size) -> Rect {
        let rulers = if self.has_rulers { digits(maze.rows - 1) as u16 } else { 0 };
        self.rect.outer(Margin::new(self.margin.horizontal + rulers, self.margin.vertical))
    }

    pub fn dot_near(&self, point: Position) -> Pos {
        let line = point.y.min(self.rect.bottom().saturating_sub(1)).saturating_sub(self.rect.y);
        let column = point.x.min(self.rect.right().saturating_sub(1)).saturating_sub(self.rect.x);
        Pos::new(2 * usize::from(line) / self.dot.rows, usize::from(column) / self.dot.cols)
    }

    /// The cell that is drawn nearest to `point`: for a block of cells, the middle one.
    pub fn cell_near(&self, point: Position, maze: Size) -> Pos {
        let corner = self.window.corner_of(self.dot_near(point));
        let block = self.window.block;
        maze.clamp(Pos::new(corner.row + block.rows / 2, corner.col + block.cols / 2))
    }

    /// The cell in the middle of the view.
    pub fn middle(&self) -> Pos {
        self.window.corner_of(Pos::new(self.window.dots.rows / 2, self.window.dots.cols / 2))
    }

    /// The characters that `dot` lies in.
    pub fn rect_of(&self, dot: Pos) -> Rect {
        let x = dot.col * self.dot.cols;
        let top = dot.row * self.dot.rows;
        let lines = (top + self.dot.rows).div_ceil(2) - top / 2;
        Rect::new(
            self.rect.x + x as u16,
            self.rect.y + (top / 2) as u16,
            self.dot.cols as u16,
            lines as u16,
        )
    }

    /// The character in the middle of `dot`, where its label goes.
    pub fn centre_of(&self, dot: Pos) -> Position {
        let x = dot.col * self.dot.cols + (self.dot.cols - 1) / 2;
        let y = dot.row * self.dot.rows + (self.dot.rows - 1) / 2;
        Position::new(self.rect.x + x as u16, self.rect.y + (y / 2) as u16)
    }
}
