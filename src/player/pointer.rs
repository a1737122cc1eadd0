//! What the mouse does to the maze and the timeline.

use super::action::{ActionResult, Way};
use super::modes::{self, Pointer};
use super::workspace::Workspace;
use crate::maze::Pos;
use crate::widgets::{Pane, Timeline};
use crossterm::event::{MouseButton::Left, MouseEventKind};
use ratatui::layout::Position;

/// What a held button is doing.
#[derive(Clone, Copy)]
pub enum Drag {
    Timeline,
    /// It is a click until it leaves the place where it began.
    Maze {
        index: usize,
        from: Position,
        cell: Pos,
        has_moved: bool,
    },
}

pub fn point(
    workspace: &mut Workspace,
    drag: &mut Option<Drag>,
    kind: MouseEventKind,
    point: Position,
) -> ActionResult {
    match kind {
        MouseEventKind::ScrollUp => zoom(workspace, Way::Forward, point),
        MouseEventKind::ScrollDown => zoom(workspace, Way::Back, point),
        MouseEventKind::Down(Left) => grab(workspace, drag, point),
        MouseEventKind::Drag(Left) => {
            drag.as_mut().map_or(Ok(()), |drag| drag_to(workspace, drag, point))
        }
        MouseEventKind::Up(Left) => {
            if let Some(Drag::Maze { cell, has_moved, .. }) = *drag {
                release(workspace, cell, !has_moved)?;
            }
            *drag = None;
            Ok(())
        }
        _ => Ok(()),
    }
}

/// The maze that is drawn at `point`: which one, and its pane.
fn pane_at(workspace: &Workspace, point: Position) -> Option<(usize, Pane)> {
    let panes = workspace.panes().mazes.into_iter().map(|area| workspace.pane(area));
    panes.enumerate().find(|(_, pane)| workspace.camera.placement(pane).rect.contains(point))
}

fn zoom(workspace: &mut Workspace, way: Way, point: Position) -> ActionResult {
    let under = pane_at(workspace, point).map(|(_, pane)| pane);
    workspace.camera.zoom(
        way,
        &under.unwrap_or(workspace.main_pane()),
        workspace.focus(),
        under.map(|_| point),
    )
}

fn grab(workspace: &mut Workspace, drag: &mut Option<Drag>, point: Position) -> ActionResult {
    *drag = None;
    if workspace.panes().timeline.contains(point) {
        return drag_to(workspace, drag.insert(Drag::Timeline), point);
    }
    let Some((index, pane)) = pane_at(workspace, point) else { return Ok(()) };
    let cell = workspace.camera.placement(&pane).cell_near(point, pane.maze);
    *drag = Some(Drag::Maze { index, from: point, cell, has_moved: false });
    workspace.mode.point(Pointer::Down(cell), &mut workspace.session)
}

fn drag_to(workspace: &mut Workspace, drag: &mut Drag, point: Position) -> ActionResult {
    let panes = workspace.panes();
    let Drag::Maze { index, from, cell, has_moved } = drag else {
        let last = workspace.session.analysis()?.last_minute();
        // With the future hidden, the timeline holds only the past.
        let last = if workspace.hides_future() {
            Timeline::horizon(workspace.session.minute())
        } else {
            last
        };
        let now = if workspace.hides_future() { workspace.session.minute() } else { last };
        workspace
            .session
            .go_to_minute(Timeline::minute_at(panes.timeline, point.x, last).min(now) as usize);
        return Ok(());
    };
    let pane = workspace.pane(panes.mazes[*index]);
    let placement = workspace.camera.placement(&pane);
    let under = placement.cell_near(point, pane.maze);
    let pans = !placement.is_whole && !workspace.mode.kind().paints;
    *has_moved |= if pans { point != *from } else { under != *cell };
    if pans && *has_moved {
        workspace.camera.pin(*cell, point, &pane);
    }
    workspace.mode.point(Pointer::Drag(under), &mut workspace.session)
}

fn release(workspace: &mut Workspace, cell: Pos, is_click: bool) -> ActionResult {
    if is_click {
        if !workspace.mode.kind().has_cursor {
            workspace.enter(modes::ON_CLICK);
        }
        workspace.session.cursor = cell;
    }
    workspace.mode.point(Pointer::Up { is_click }, &mut workspace.session)
}
