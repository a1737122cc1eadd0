//! Positions, sizes and directions.

use std::fmt;

/// A place in a maze as people name it, counted from 0. Orders as one reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub row: usize,
    pub col: usize,
}

impl Pos {
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Moves by the rows or the columns of `step`, and stops at 0.
    pub fn moved(self, direction: Direction, step: Self) -> Self {
        let (down, right) = direction.offset();
        Self::new(
            self.row.saturating_add_signed(down * step.row as isize),
            self.col.saturating_add_signed(right * step.col as isize),
        )
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// How many rows and columns a grid has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// Saturates, so that an absurd size still compares as too large.
    pub const fn cells(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    pub const fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    pub const fn is_on_border(self, pos: Pos) -> bool {
        let is_in_outer_row = pos.row == 0 || pos.row + 1 == self.rows;
        let is_in_outer_col = pos.col == 0 || pos.col + 1 == self.cols;
        is_in_outer_row || is_in_outer_col
    }

    /// The position inside the grid that is nearest to `pos`.
    pub fn clamp(self, pos: Pos) -> Pos {
        Pos::new(pos.row.min(self.rows - 1), pos.col.min(self.cols - 1))
    }

    pub const fn transposed(self) -> Self {
        Self::new(self.cols, self.rows)
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// A step to a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// The order in which every search tries them.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The change in row and column.
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
        }
    }
}

/// A row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    /// Turns a position on a column into one on a row, and back, so that code for rows serves both.
    pub const fn turn(self, pos: Pos) -> Pos {
        match self {
            Self::Row => pos,
            Self::Column => Pos::new(pos.col, pos.row),
        }
    }

    pub const fn turn_size(self, size: Size) -> Size {
        match self {
            Self::Row => size,
            Self::Column => size.transposed(),
        }
    }
}
