//! What the mouse means on the maze and the timeline.

use super::action::Towards;
use super::camera::Camera;
use super::display::Geometry;
use super::modes::Pointer;
use crate::maze::Pos;
use crate::widgets::Pane;
use crossterm::event::{MouseButton::Left, MouseEventKind};
use ratatui::layout::Position;

#[derive(Default)]
pub struct Mouse {
    drag: Option<Drag>,
}

/// What a held button is doing.
#[derive(Clone, Copy)]
enum Drag {
    Timeline,
    Maze(Grip),
}

/// Where a maze was taken hold of. It is a click until the pointer leaves that place.
#[derive(Clone, Copy)]
struct Grip {
    maze: usize,
    point: Position,
    cell: Pos,
    has_moved: bool,
}

pub enum Gesture {
    /// With the pane under the pointer, if there is one.
    Wheel(Towards, Option<Pane>),
    /// The pointer is held in this column of the timeline.
    Scrub(u16),
    OnMaze(Pointer),
}

impl Mouse {
    pub fn let_go(&mut self) {
        self.drag = None;
    }

    pub fn gesture(
        &mut self,
        kind: MouseEventKind,
        point: Position,
        geometry: &Geometry,
        camera: &Camera,
    ) -> Option<Gesture> {
        let under =
            geometry.mazes.iter().position(|pane| camera.placement(pane).rect.contains(point));
        let pane_under = under.map(|maze| geometry.mazes[maze]);
        let cell_in = |pane: &Pane| camera.placement(pane).cell_near(point, pane.maze);
        match kind {
            MouseEventKind::ScrollUp => Some(Gesture::Wheel(Towards::Forward, pane_under)),
            MouseEventKind::ScrollDown => Some(Gesture::Wheel(Towards::Back, pane_under)),
            MouseEventKind::Down(Left) if geometry.panes.timeline.contains(point) => {
                self.drag = Some(Drag::Timeline);
                Some(Gesture::Scrub(point.x))
            }
            MouseEventKind::Down(Left) => {
                self.let_go();
                let maze = under?;
                let cell = cell_in(&geometry.mazes[maze]);
                self.drag = Some(Drag::Maze(Grip { maze, point, cell, has_moved: false }));
                Some(Gesture::OnMaze(Pointer::Down(cell)))
            }
            MouseEventKind::Drag(Left) => {
                let Drag::Maze(grip) = self.drag.as_mut()? else {
                    return Some(Gesture::Scrub(point.x));
                };
                let cell = cell_in(geometry.mazes.get(grip.maze)?);
                grip.has_moved |= cell != grip.cell;
                Some(Gesture::OnMaze(Pointer::Drag(cell)))
            }
            MouseEventKind::Up(Left) => {
                let Drag::Maze(grip) = self.drag.take()? else { return None };
                let click = (!grip.has_moved).then_some(grip.cell);
                Some(Gesture::OnMaze(Pointer::Up { click }))
            }
            _ => None,
        }
    }

    /// Moves a zoomed view so that the cell that is held lies at `point`.
    pub fn pan(&mut self, point: Position, geometry: &Geometry, camera: &mut Camera) {
        let Some(Drag::Maze(grip)) = &mut self.drag else { return };
        let pane = &geometry.mazes[grip.maze];
        if camera.placement(pane).is_whole {
            return;
        }
        grip.has_moved |= point != grip.point;
        if grip.has_moved {
            camera.pin(grip.cell, point, pane);
        }
    }
}
