//! Which part of the maze the user wants to see, and how large.

use super::action::{ActionError, ActionResult, Towards};
use crate::maze::{Direction, Pos};
use crate::scene::Window;
use crate::widgets::{Pane, Placement, Zoom};
use ratatui::layout::Position;

#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    /// `None` fits the maze to the window, whatever its size.
    pub zoom: Option<Zoom>,
    centre: Pos,
    /// The user has chosen the place, so the view no longer follows Joe.
    is_panned: bool,
    /// The cell that it last moved to show.
    followed: Option<Pos>,
}

/// The cell that the view should keep in sight.
#[derive(Clone, Copy)]
pub enum Focus {
    /// It is kept in the middle, until the user pans.
    Lead(Pos),
    /// The view moves only as far as it must.
    Cursor(Pos),
}

impl Camera {
    pub fn placement(&self, pane: &Pane) -> Placement {
        let zoom = self.zoom.map_or(pane.fit(), |zoom| zoom.clamp(pane.fit(), pane.nearest()));
        Placement::new(pane, zoom, self.centre)
    }

    /// Moves after the focus. A cursor that has not moved may be panned out of view.
    pub fn follow(&mut self, focus: Focus, pane: &Pane) {
        let (Focus::Lead(pos) | Focus::Cursor(pos)) = focus;
        if self.placement(pane).is_whole {
            return;
        }
        let has_moved = self.followed.replace(pos) != Some(pos);
        if self.is_panned && !has_moved {
            return;
        }
        match focus {
            Focus::Cursor(_) => self.reveal(pos, pane),
            Focus::Lead(_) if self.is_panned => {}
            Focus::Lead(_) => self.centre = pos,
        }
    }

    /// Zooms by one step: around the `pointer` if there is one, and else around the focus or the
    /// panned view.
    pub fn zoom(
        &mut self,
        towards: Towards,
        pane: &Pane,
        focus: Focus,
        pointer: Option<Position>,
    ) -> ActionResult {
        let before = self.placement(pane);
        let wanted = towards.pick(before.zoom.further(), before.zoom.nearer());
        let zoom = wanted.clamp(pane.fit(), pane.nearest());
        if zoom == before.zoom {
            return Err(format!("This is as {} as it gets.", towards.pick("far", "near")).into());
        }
        self.zoom = (zoom > pane.fit()).then_some(zoom);
        match (pointer, focus) {
            (Some(point), _) => self.pin(before.cell_near(point, pane.maze), point, pane),
            (None, Focus::Cursor(pos)) => self.centre = pos,
            (None, Focus::Lead(_)) => {}
        }
        let (Focus::Lead(pos) | Focus::Cursor(pos)) = focus;
        self.is_panned &= self.zoom.is_some();
        self.followed = Some(pos);
        Ok(())
    }

    pub fn pan(&mut self, direction: Direction, pane: &Pane) -> ActionResult {
        let before = self.placement(pane);
        if before.is_whole {
            return Err("The whole maze is in view. z zooms in.".into());
        }
        let Window { dots, block, .. } = before.window;
        let step = Pos::new(dots.rows.div_ceil(4) * block.rows, dots.cols.div_ceil(4) * block.cols);
        self.look_at(pane.maze.clamp(before.middle().moved(direction, step)));
        if self.placement(pane).window == before.window {
            Err("This is the edge of the maze.".into())
        } else {
            Ok(())
        }
    }

    /// Where a step takes the `cursor`. A step is one dot, so that it shows at any zoom.
    pub fn moved(
        &self,
        cursor: Pos,
        direction: Direction,
        pane: &Pane,
    ) -> Result<Pos, ActionError> {
        let block = self.placement(pane).window.block;
        let to = pane.maze.clamp(cursor.moved(direction, Pos::new(block.rows, block.cols)));
        if to == cursor { Err("This is the edge of the maze.".into()) } else { Ok(to) }
    }

    pub fn look_at(&mut self, centre: Pos) {
        self.centre = centre;
        self.is_panned = true;
    }

    /// Moves the view so that `pos` is drawn at `point`, as far as the maze's edges allow.
    pub fn pin(&mut self, pos: Pos, point: Position, pane: &Pane) {
        let placement = self.placement(pane);
        let Window { block, dots, .. } = placement.window;
        let dot = placement.dot_near(point);
        self.look_at(pane.maze.clamp(Pos::new(
            (pos.row + dots.rows / 2 * block.rows).saturating_sub(dot.row * block.rows),
            (pos.col + dots.cols / 2 * block.cols).saturating_sub(dot.col * block.cols),
        )));
    }

    /// Moves the view as little as it must to show `pos`.
    fn reveal(&mut self, pos: Pos, pane: &Pane) {
        let placement = self.placement(pane);
        let window = placement.window;
        let middle = placement.middle();
        let first = window.corner_of(Pos::default());
        let beyond = window.corner_of(Pos::new(window.dots.rows, window.dots.cols));
        let shifted = |at: usize, first: usize, middle: usize, beyond: usize, block: usize| {
            if at < first {
                middle - (first - at)
            } else if at >= beyond {
                middle + (at - beyond) + block
            } else {
                middle
            }
        };
        self.centre = Pos::new(
            shifted(pos.row, first.row, middle.row, beyond.row, window.block.rows),
            shifted(pos.col, first.col, middle.col, beyond.col, window.block.cols),
        );
    }
}
