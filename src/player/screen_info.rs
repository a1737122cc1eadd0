//! What an export needs to know about the screen, beyond its characters.

use super::display::Display;
use super::session::Session;
use crate::scene::view::{Detail, Outline};
use crate::widgets::Placement;
use ratatui::layout::Rect;

pub struct ScreenInfo {
    pub case: usize,
    pub position: u32,
    pub last: u32,
    /// The positions are minutes, and not operations or entries.
    pub counts_minutes: bool,
    /// Positions a second, when it plays.
    pub speed: f64,
    pub is_question: bool,
    pub has_numbers: bool,
    /// Whether its numbers need more columns, and whether more lines.
    pub lacks: [bool; 2],
    /// Numbers that have been asked for are left out.
    pub lacks_numbers: bool,
    /// Of the only maze, or of the left one.
    pub placement: Placement,
    /// Where the mazes are, with their arrows and rulers.
    pub mazes: Rect,
    /// All the room for the first, which is what a graph takes.
    pub pane: Rect,
}

impl ScreenInfo {
    pub(super) fn of(session: &Session, display: &Display, outline: Outline<'_>) -> Self {
        let geometry = display.geometry(session, outline);
        let panes = geometry.mazes;
        let placements: Vec<Placement> =
            panes.iter().map(|pane| display.camera.placement(pane)).collect();
        let areas =
            placements.iter().map(|placement| placement.with_margins(session.maze().size()));
        let lacks_numbers = display.lacks_room_for_numbers(session, outline);
        Self {
            lacks: panes[0].lacks(if lacks_numbers {
                Detail::AllNumbers
            } else {
                Detail::OneNumber
            }),
            lacks_numbers,
            case: session.file.case(),
            position: session.playback.position,
            last: session.playback.last,
            counts_minutes: session.analysis().is_ok_and(|analysis| analysis.counts_minutes()),
            speed: session.playback.speed,
            is_question: session.question.is_asked(),
            has_numbers: !display.shown_numbers(session, outline).is_empty(),
            placement: placements[0],
            mazes: areas.reduce(Rect::union).unwrap_or_default(),
            pane: geometry.panes.mazes[0],
        }
    }
}
