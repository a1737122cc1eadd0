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
        let joes_line = axis.turn(self.joe()).row;
        if gone.contains(&joes_line) {
            return None;
        }
        Some(self.spliced(axis, gone, None))
    }

    /// The rows and columns that are at most `reach` from Joe's.
    pub fn around_joe(&self, reach: usize) -> Self {
        let joe = self.joe();
        let first = Pos::new(joe.row.saturating_sub(reach), joe.col.saturating_sub(reach));
        let last = self.size().clamp(Pos::new(joe.row + reach, joe.col + reach));
        let new_size = Size::new(last.row + 1 - first.row, last.col + 1 - first.col);
        let new_joe = Pos::new(joe.row - first.row, joe.col - first.col);
        Self::from_rows(new_size, new_joe, |row, tiles| {
            tiles.copy_from_slice(&self.row(first.row + row)[first.col..=last.col])
        })
    }

    /// Replaces the lines `gone` with at most one `new` line. It copies by slices, so as to be
    /// instant.
    fn spliced(&self, axis: Axis, gone: Range<usize>, new: Option<&[Tile]>) -> Self {
        let size = axis.turn_size(self.size());
        let joe = axis.turn(self.joe());
        // Where the lines after those that are gone start in the new maze.
        let rest = gone.start + usize::from(new.is_some());
        let moved = |line: usize| if line < gone.start { line } else { line - gone.end + rest };
        let new_size = axis.turn_size(Size::new(moved(size.rows), size.cols));
        let new_joe = axis.turn(Pos::new(moved(joe.row), joe.col));
        Self::from_rows(new_size, new_joe, |row, tiles| match axis {
            Axis::Row if row < gone.start => tiles.copy_from_slice(self.row(row)),
            Axis::Row if row >= rest => tiles.copy_from_slice(self.row(row - rest + gone.end)),
            Axis::Row => tiles.copy_from_slice(new.unwrap_or_default()),
            Axis::Column => {
                tiles[..gone.start].copy_from_slice(&self.row(row)[..gone.start]);
                if let Some(new) = new {
                    tiles[gone.start] = new[row];
                }
                tiles[rest..].copy_from_slice(&self.row(row)[gone.end..]);
            }
        })
    }
}
