//! What an export needs to know about the screen, beyond its characters.

use super::workspace::Workspace;
use crate::scene::StepUnit;
use crate::search::Code;
use crate::widgets::Placement;
use ratatui::layout::Rect;

pub struct ScreenInfo {
    pub case: usize,
    pub position: u32,
    pub last: u32,
    /// The positions are minutes, and not operations or entries.
    pub counts_minutes: bool,
    /// The case opens as a question.
    pub asks: bool,
    /// The part of the caption that is due now, whether or not it has room.
    pub caption: String,
    /// What is wrong with the caption's options.
    pub complaint: Option<String>,
    pub has_numbers: bool,
    /// The lines of pseudocode that go with its operations.
    pub code: Vec<String>,
    /// Of the only maze, or of the left one.
    pub view: Placement,
    /// Where the mazes are, with their arrows and rulers.
    pub mazes: Rect,
}

impl ScreenInfo {
    pub(super) fn of(workspace: &Workspace) -> Self {
        let (session, caption) = (&workspace.session, &workspace.session.file.caption);
        let place = |area: Rect| workspace.camera.placement(&workspace.pane(area));
        let placements: Vec<Placement> = workspace.panes().mazes.into_iter().map(place).collect();
        let due = if session.explains() { &caption.explanation } else { &caption.scene };
        let code = match session.analysis().map(|analysis| analysis.step_unit()) {
            Ok(StepUnit::Operations(trace)) => Some(Code::of(trace.algorithm, session.maze())),
            _ => None,
        };
        Self {
            case: session.file.case(),
            position: session.playback.position,
            last: session.playback.last,
            counts_minutes: session.analysis().is_ok_and(|analysis| analysis.counts_minutes()),
            asks: session.asks || workspace.mode.kind().asks,
            caption: if session.contestant.is_some() { String::new() } else { due.clone() },
            code: code.into_iter().flat_map(|code| code.lines).map(|line| line.text).collect(),
            complaint: session.file.start_options.clone().err(),
            has_numbers: !workspace.shown_numbers().is_empty(),
            view: placements[0],
            mazes: placements
                .iter()
                .map(|own| own.with_margins(session.maze().size()))
                .reduce(Rect::union)
                .unwrap_or_default(),
        }
    }
}
