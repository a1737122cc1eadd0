//! Zooming, panning, the cursor, and the numbers on the tiles.

use crate::maze::{Direction, Pos};
use crate::search::Side;
use crate::tui::App;
use crate::tui::action::Way;
use crate::tui::camera::{Camera, Frame};
use crate::tui::mode::Mode;
use ratatui::layout::Position;

const NUMBERS: [(&[Side], &str); 4] = [
    (&[], "No numbers on the tiles."),
    (&[Side::Fire], "On the tiles: the minute at which each cell burns."),
    (&[Side::Joe], "On the tiles: the minute at which Joe can be there."),
    (&Side::BOTH, "On the tiles: the fire's minute (f) and Joe's (j)."),
];

impl App {
    /// The cell that the view should keep in sight.
    fn focus(&self) -> Pos {
        let cell = match &self.mode {
            Mode::Queue(queue) => queue.replay.current().map(|op| op.cell),
            _ => None,
        };
        self.mode
            .cursor()
            .unwrap_or_else(|| self.truth.maze.pos(cell.unwrap_or_else(|| self.story().lead(self.minute()))))
    }

    /// Moves the camera after the focus, when that has moved.
    pub(super) fn follow(&mut self) {
        let (focus, frame) = (self.focus(), self.main_frame());
        if self.camera.viewport(&frame).is_whole || self.followed.replace(focus) == Some(focus) {
            return;
        }
        match self.mode.cursor() {
            Some(_) => self.camera.reveal(focus, &frame),
            None if self.camera.is_panned => {}
            None => self.camera.centre = focus,
        }
    }

    /// Zooms around the pointer if there is one, and else around the focus or the panned view.
    pub(super) fn zoom(&mut self, way: Way, pointer: Option<(Frame, Position)>) -> Result<(), String> {
        let frame = pointer.map_or(self.main_frame(), |(frame, _)| frame);
        let before = self.camera.viewport(&frame);
        if !self.camera.zoom(way, &frame) {
            return Err(
                if way == Way::On { "This is as near as it gets." } else { "This is as far as it gets." }.into()
            );
        }
        match pointer {
            Some((_, point)) => self.camera.pin(before.cell_near(point, frame.maze), point, &frame),
            None if self.camera.is_panned && self.mode.cursor().is_none() => {}
            None => self.camera.centre = self.focus(),
        }
        self.followed = Some(self.focus());
        Ok(())
    }

    pub(super) fn fit(&mut self) {
        (self.camera, self.followed) = (Camera::default(), None);
    }

    pub(super) fn pan(&mut self, direction: Direction) -> Result<(), String> {
        let frame = self.main_frame();
        let before = self.camera.viewport(&frame);
        if before.is_whole {
            return Err("The whole maze is in view. z zooms in.".into());
        }
        let (dots, block) = (before.window.dots, before.window.block);
        let step = Pos::new(dots.rows.div_ceil(4) * block.rows, dots.cols.div_ceil(4) * block.cols);
        (self.camera.centre, self.camera.is_panned) = (frame.maze.clamp(moved(before.middle(), direction, step)), true);
        (self.camera.viewport(&frame).window != before.window)
            .then_some(())
            .ok_or("This is the edge of the maze.".into())
    }

    /// A step is one dot, so that the cursor moves visibly at any zoom.
    pub(super) fn move_cursor(&mut self, direction: Direction) -> Result<(), String> {
        let (frame, from) = (self.main_frame(), self.focus());
        let block = self.camera.viewport(&frame).window.block;
        let to = frame.maze.clamp(moved(from, direction, Pos::new(block.rows, block.cols)));
        self.mode.set_cursor(to);
        (to != from).then_some(()).ok_or("This is the edge of the maze.".into())
    }

    pub(super) fn cycle_numbers(&mut self) {
        let current = NUMBERS.iter().position(|&(sides, _)| sides == self.numbers).unwrap_or(0);
        let (sides, notice) = NUMBERS[(current + 1) % NUMBERS.len()];
        (self.numbers, self.notice) = (sides, Some(notice.to_owned()));
        self.make_room_for_numbers();
    }

    pub(super) fn make_room_for_numbers(&mut self) {
        let needed = self.zoom_for(self.numbers);
        if !self.numbers.is_empty() && self.camera.viewport(&self.main_frame()).zoom < needed {
            self.camera.zoom = Some(needed);
            if !self.camera.is_panned {
                self.camera.centre = self.focus();
            }
        }
    }
}

fn moved(from: Pos, direction: Direction, step: Pos) -> Pos {
    let (down, right) = direction.offset();
    Pos::new(
        from.row.saturating_add_signed(down * step.row as isize),
        from.col.saturating_add_signed(right * step.col as isize),
    )
}
