//! What the mouse does.

use super::Acted;
use crate::tui::App;
use crate::tui::action::{Action, Way};
use crate::tui::app::{Drag, Stale};
use crate::tui::camera::Frame;
use crate::tui::keys::Scope;
use crate::tui::mode::Mode;
use crate::tui::view::minute_at;
use crossterm::event::{MouseButton::Left, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

impl App {
    pub(super) fn point(&mut self, mouse: MouseEvent) -> Acted {
        let point = Position::new(mouse.column, mouse.row);
        let is_stroke =
            self.drag.is_some() && matches!((mouse.kind, self.stale), (MouseEventKind::Drag(_), Some(Stale::Maze)));
        if !is_stroke {
            self.settle();
        }
        if matches!(mouse.kind, MouseEventKind::Down(_) | MouseEventKind::ScrollUp | MouseEventKind::ScrollDown) {
            self.wake();
        }
        match (mouse.kind, self.dialog.is_some()) {
            (MouseEventKind::ScrollUp, true) => return self.act_in_dialog(Action::Scroll(Way::Back)),
            (MouseEventKind::ScrollDown, true) => return self.act_in_dialog(Action::Scroll(Way::On)),
            (MouseEventKind::Down(Left), true) => return self.click_in_dialog(point),
            (MouseEventKind::ScrollUp, false) => {
                self.zoom(Way::On, self.frame_at(point).map(|(_, frame)| (frame, point)))?
            }
            (MouseEventKind::ScrollDown, false) => {
                self.zoom(Way::Back, self.frame_at(point).map(|(_, frame)| (frame, point)))?
            }
            (MouseEventKind::Down(Left), false) => self.grab(point),
            (MouseEventKind::Drag(Left), false) => self.drag_to(point),
            (MouseEventKind::Up(Left), false) => self.release()?,
            _ => {}
        }
        Ok(None)
    }

    /// The maze that is drawn at `point`: which one, and its frame.
    fn frame_at(&self, point: Position) -> Option<(usize, Frame)> {
        let frames = self.layout().grids.into_iter().map(|area| self.frame(area));
        frames.enumerate().find(|(_, frame)| self.camera.viewport(frame).rect.contains(point))
    }

    fn grab(&mut self, point: Position) {
        self.drag = None;
        if self.layout().timeline.contains(point) {
            self.drag = Some(Drag::Timeline);
            self.drag_to(point);
        } else if let Some((grid, frame)) = self.frame_at(point) {
            let cell = self.camera.viewport(&frame).cell_near(point, frame.maze);
            self.drag = Some(Drag::Grid { grid, from: point, cell, has_moved: false });
            self.start_stroke(cell);
        }
    }

    fn drag_to(&mut self, point: Position) {
        let layout = self.layout();
        match self.drag {
            Some(Drag::Timeline) => self.go_to_minute(minute_at(layout.timeline, point.x, self.playback.last) as usize),
            Some(Drag::Grid { grid, from, cell, has_moved }) => {
                let frame = self.frame(layout.grids[grid]);
                let view = self.camera.viewport(&frame);
                let under = view.cell_near(point, frame.maze);
                let pans = !view.is_whole && self.mode.scope() != Scope::Edit;
                let has_moved = has_moved || if pans { point != from } else { under != cell };
                self.drag = Some(Drag::Grid { grid, from, cell, has_moved });
                self.continue_stroke(under);
                if pans && has_moved {
                    self.camera.pin(cell, point, &frame);
                    self.camera.is_panned = true;
                }
            }
            None => {}
        }
    }

    fn release(&mut self) -> Result<(), String> {
        let Some(Drag::Grid { cell, has_moved, .. }) = self.drag.take() else { return Ok(()) };
        match self.mode {
            Mode::Edit(_) => self.end_stroke(!has_moved),
            _ if has_moved => {}
            Mode::Guess(_) => {
                self.mode.set_cursor(cell);
                self.mark_guess()?;
            }
            Mode::Inspect(_) => self.mode.set_cursor(cell),
            _ => {
                self.enter(Scope::Inspect);
                self.mode.set_cursor(cell);
            }
        }
        Ok(())
    }
}
