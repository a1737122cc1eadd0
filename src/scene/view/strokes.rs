//! The lines across a maze, whatever they are drawn with.

use super::{Detail, Picture};
use crate::maze::{Pos, Size};
use crate::scene::{Role, Window};

/// A straight line between the centres of two cells.
pub struct Stroke {
    pub from: Pos,
    pub to: Pos,
    /// How much of it is drawn, from 0 to 1.
    pub grown: f32,
    pub role: Role,
    /// How far it has faded into the tile under it, from 0 to 1.
    pub withered: f32,
}

/// So many rows down, and so many columns to the right.
pub type Offset = (isize, isize);

/// The lines that come into view. Where a branch forks, the part that lives on comes last. Those of
/// the tree are left out where a dot is several cells.
pub fn strokes(picture: &Picture<'_>, window: &Window, detail: Detail) -> Vec<Stroke> {
    let maze = picture.scene.maze;
    let mut strokes = Vec::new();
    for &(role, ref way) in &picture.ways {
        let whole = |(from, to): (Pos, Pos)| Stroke { from, to, grown: 1.0, role, withered: 0.0 };
        strokes.extend(way.stretches().map(whole));
    }
    if !picture.has_tree(detail) || window.block.cells() > 1 {
        return strokes;
    }
    // A branch to a cell just out of view still starts in it.
    let corner = Pos::new(window.first.row.saturating_sub(1), window.first.col.saturating_sub(1));
    for pos in Size::new(window.dots.rows + 2, window.dots.cols + 2).positions() {
        let to = Pos::new(corner.row + pos.row, corner.col + pos.col);
        if maze.size().contains(to)
            && let Some(branch) = picture.scene.branch(maze.cell(to))
        {
            strokes.push(Stroke {
                from: maze.pos(branch.parent),
                to,
                grown: branch.grown,
                role: branch.role,
                withered: branch.withered,
            });
        }
    }
    strokes.sort_by_key(|stroke| (stroke.withered == 0.0, stroke.role == Role::Route));
    strokes
}

impl Stroke {
    /// The points of a grid of `size` that it covers, if `place` says where a cell's centre is on
    /// that grid. Each comes with the step from the point before, and the step to the point after.
    pub fn points(
        &self,
        size: Size,
        place: impl Fn(Pos) -> Offset,
    ) -> impl Iterator<Item = (Pos, [Offset; 2])> {
        let (row, col) = place(self.from);
        let (to_row, to_col) = place(self.to);
        let down = (to_row - row).signum();
        let right = (to_col - col).signum();
        let whole_length = to_row.abs_diff(row) + to_col.abs_diff(col);
        let length = (whole_length as f32 * self.grown).round() as isize;
        // A way can be far longer than the screen, so only the steps that may be on it are taken.
        let (start, extent) = if down == 0 { (col, size.cols) } else { (row, size.rows) };
        let is_backwards = down + right < 0;
        let first = if is_backwards { start - extent as isize } else { -start }.max(0);
        (first..=length.min(first + extent as isize)).filter_map(move |steps| {
            let pos = Pos::new(
                (row + down * steps).try_into().ok()?,
                (col + right * steps).try_into().ok()?,
            );
            let step_if = |is_taken: bool| if is_taken { (down, right) } else { (0, 0) };
            size.contains(pos).then_some((pos, [step_if(steps > 0), step_if(steps < length)]))
        })
    }
}
