//! Adding and removing rows and columns.

use super::{Axis, Maze, Pos, Size, Tile};
use std::ops::Range;

impl Maze {
    /// A copy in which `tiles` are row or column number `line`, and the later ones have moved on.
    pub fn with_line(&self, axis: Axis, line: usize, tiles: &[Tile]) -> Self {
        self.spliced(axis, line..line, Some(tiles))
    }

    /// A copy without some rows or columns, or `None` if Joe is on one of them.
    pub fn without_lines(&self, axis: Axis, gone: Range<usize>) -> Option<Self> {
        (!gone.contains(&axis.turn(self.joe()).row)).then(|| self.spliced(axis, gone, None))
    }

    /// The rows and columns that are at most `reach` from Joe's.
    pub fn around_joe(&self, reach: usize) -> Self {
        let (joe, size) = (self.joe(), self.size());
        let first = Pos::new(joe.row.saturating_sub(reach), joe.col.saturating_sub(reach));
        let last = size.clamp(Pos::new(joe.row + reach, joe.col + reach));
        let size = Size::new(last.row + 1 - first.row, last.col + 1 - first.col);
        Self::from_rows(size, Pos::new(joe.row - first.row, joe.col - first.col), |row, tiles| {
            tiles.copy_from_slice(&self.row(first.row + row)[first.col..=last.col])
        })
    }

    /// Replaces the lines `gone` with at most one `new` line. It copies by slices, so as to be
    /// instant.
    fn spliced(&self, axis: Axis, gone: Range<usize>, new: Option<&[Tile]>) -> Self {
        let (size, joe) = (axis.turn_size(self.size()), axis.turn(self.joe()));
        let rest = gone.start + usize::from(new.is_some());
        let moved = |line: usize| if line < gone.start { line } else { line - gone.end + rest };
        let (size, joe) =
            (Size::new(moved(size.rows), size.cols), Pos::new(moved(joe.row), joe.col));
        Self::from_rows(axis.turn_size(size), axis.turn(joe), |row, tiles| match axis {
            Axis::Row if row < gone.start => tiles.copy_from_slice(self.row(row)),
            Axis::Row if row >= rest => tiles.copy_from_slice(self.row(row - rest + gone.end)),
            Axis::Row => tiles.copy_from_slice(new.unwrap_or_default()),
            Axis::Column => {
                tiles[..gone.start].copy_from_slice(&self.row(row)[..gone.start]);
                tiles[gone.start..rest].copy_from_slice(new.map_or(&[], |new| &new[row..=row]));
                tiles[rest..].copy_from_slice(&self.row(row)[gone.end..]);
            }
        })
    }
}
