//! The player's whole state. `update` changes it, and `view` only reads it.

use super::camera::{Camera, Frame, Viewport, Zoom};
use super::desk::Desk;
use super::dialog::{Dialog, Intent};
use super::keys::Scope;
use super::layout::Layout;
use super::mode::Mode;
use super::playback::Playback;
use super::{Look, Opening};
use crate::generate::{Random, seeded};
use crate::judge::Caption;
use crate::maze::{Maze, Pos, Size, Tile};
use crate::scene::{Scene, Story};
use crate::search::{Minute, Side};
use crate::source::Source;
use crate::text::digits;
use ratatui::layout::{Position, Rect};
use std::time::Duration;

/// What the player is started with.
pub struct Start {
    pub source: Source,
    pub case: usize,
    pub opening: Opening,
    pub paused: bool,
    pub speed: Option<f64>,
    pub edit: bool,
    /// Go on through the gallery.
    pub tour: bool,
    pub look: Look,
    /// For random mazes.
    pub seed: u64,
}

pub struct App {
    pub(super) desk: Desk,
    pub(super) caption: Caption,
    /// What really happens in the shown case.
    pub(super) truth: Story,
    /// What the chosen algorithm makes of it, unless that is the default.
    pub(super) retold: Option<Story>,
    /// What the stories are waiting to catch up with. See [`App::settle`].
    pub(super) stale: Option<Stale>,
    pub(super) mode: Mode,
    /// The caption chose the mode, so the next case does not inherit it.
    pub(super) mode_is_captions: bool,
    pub(super) dialog: Option<Dialog>,
    /// What waits for the edits to be saved or given up.
    pub(super) intent: Option<Intent>,
    pub(super) playback: Playback,
    /// `--speed`, which holds for every case.
    pub(super) speed: Option<f64>,
    pub(super) camera: Camera,
    /// The cell that the camera last moved to show.
    pub(super) followed: Option<Pos>,
    /// Whose minutes are written on the tiles.
    pub(super) numbers: &'static [Side],
    pub(super) drag: Option<Drag>,
    pub(super) tour: Option<Tour>,
    /// Shown in the footer until the next key.
    pub(super) notice: Option<String>,
    pub(super) caption_warning: Option<String>,
    /// Why the file on disk is not what is shown, or where recovered edits are.
    pub(super) disk_warning: Option<String>,
    pub(super) look: Look,
    pub(super) screen: Rect,
    pub(super) random: Random,
}

#[derive(Clone, Copy)]
pub enum Stale {
    /// Another case is to be shown, opened like this unless its caption says otherwise.
    Case { opening: Opening, plays: bool },
    /// The shown case has changed, and the place in it is to be kept.
    Maze,
}

/// What a held mouse button is doing.
#[derive(Clone, Copy)]
pub enum Drag {
    Timeline,
    /// It is a click until it leaves the point where it began.
    Grid {
        grid: usize,
        from: Position,
        cell: Pos,
        has_moved: bool,
    },
}

/// Going through the gallery.
#[derive(Clone, Copy)]
pub struct Tour {
    pub stop: usize,
    /// It moves on by itself, until a key is pressed.
    pub is_automatic: bool,
    pub moves_on_at: Option<Duration>,
}

impl App {
    pub fn new(start: Start, columns: u16, rows: u16) -> Self {
        let mut app = Self {
            desk: Desk::new(start.source, start.case),
            caption: Caption::default(),
            truth: Self::blank_story(),
            retold: None,
            stale: None,
            mode: Mode::Watch,
            mode_is_captions: false,
            dialog: None,
            intent: None,
            playback: Playback::new(0),
            speed: start.speed,
            camera: Camera::default(),
            followed: None,
            numbers: &[],
            drag: None,
            tour: start.tour.then_some(Tour {
                stop: 0,
                is_automatic: !start.paused && start.opening == Opening::default(),
                moves_on_at: None,
            }),
            notice: None,
            caption_warning: None,
            disk_warning: None,
            look: start.look,
            screen: Rect::new(0, 0, columns, rows),
            random: seeded(start.seed),
        };
        app.open_case(start.opening, !start.paused, true);
        if start.edit {
            app.enter(Scope::Edit);
        }
        app.settle();
        app
    }

    /// Stands in while a story is being replaced, so that two large ones are never in memory.
    pub(super) fn blank_story() -> Story {
        Story::new(Maze::filled(Size::new(1, 1), Tile::Floor, Pos::default()))
    }

    pub fn source(&self) -> &Source {
        &self.desk.source
    }

    /// The story that is shown; in versus mode, on the left.
    pub fn story(&self) -> &Story {
        self.retold.as_ref().unwrap_or(&self.truth)
    }

    /// The shown case as the input and the edits have it.
    pub fn maze(&self) -> Maze {
        self.desk.maze(self.desk.case)
    }

    /// A text that holds every unsaved edit, if there are any.
    pub fn rescue(&mut self) -> Option<String> {
        self.desk.rescue()
    }

    pub(super) fn rival(&self) -> Option<&Story> {
        if let Mode::Versus(versus) = &self.mode { Some(&versus.rival) } else { None }
    }

    pub fn scene(&self) -> Scene<'_> {
        match &self.mode {
            Mode::Queue(queue) => Scene::within(self.story(), &queue.replay),
            _ => self.story().at(self.playback.position),
        }
    }

    pub(super) fn minute(&self) -> Minute {
        if let Mode::Queue(_) = self.mode { self.scene().minute } else { self.playback.position }
    }

    /// What Space plays: operations with the queue open, and otherwise minutes.
    pub(super) fn clock(&self) -> &Playback {
        if let Mode::Queue(queue) = &self.mode { &queue.playback } else { &self.playback }
    }

    pub(super) fn clock_mut(&mut self) -> &mut Playback {
        if let Mode::Queue(queue) = &mut self.mode { &mut queue.playback } else { &mut self.playback }
    }

    /// Whether anything that would give the ending away must be hidden.
    pub(super) fn hides_ending(&self) -> bool {
        matches!(self.mode, Mode::Guess(_)) && !self.playback.is_at_end()
    }

    /// Whose keys apply.
    pub(super) fn scope(&self) -> Scope {
        self.dialog.as_ref().map_or(self.mode.scope(), Dialog::scope)
    }

    pub(super) fn warning_lines(&self) -> Vec<String> {
        let input = self.source().document.warnings().iter().map(|warning| format!("Warning: {warning}."));
        let warnings = self.disk_warning.iter().chain(&self.caption_warning).cloned().chain(input);
        warnings.flat_map(|warning| super::view::wrap(&warning, self.screen.width.saturating_sub(2))).collect()
    }

    pub(super) fn layout(&self) -> Layout {
        Layout::new(self.screen, self.mode.scope(), self.warning_lines().len())
    }

    /// The minutes that the tiles show: those asked for, or the table that a first pass fills.
    pub(super) fn shown_numbers(&self) -> &'static [Side] {
        let fills_table = matches!(self.mode, Mode::Queue(_)) && self.story().algorithm.method.has_passes();
        if self.numbers.is_empty() && fills_table { &[Side::Fire] } else { self.numbers }
    }

    /// The smallest tile that has room for the minutes of `sides`.
    pub(super) fn zoom_for(&self, sides: &[Side]) -> Zoom {
        let latest = sides.iter().filter_map(|&side| self.story().run.furthest(side)).map(|(_, minute)| minute).max();
        let columns = digits(latest.unwrap_or(0) as usize) + sides.len();
        Zoom::Tiles((sides.len().max(1)..).find(|&height| Zoom::tile(height).cols >= columns).unwrap_or(1))
    }

    pub(super) fn frame(&self, area: Rect) -> Frame {
        let least_zoom = match self.mode {
            Mode::Queue(_) => Some(self.zoom_for(self.shown_numbers())),
            Mode::Guess(_) => Some(Zoom::Tiles(1)),
            _ => None,
        };
        Frame { area, maze: self.truth.maze.size(), has_half_blocks: self.look.has_half_blocks(), least_zoom }
    }

    /// The frame of the only maze, or of the left one.
    pub(super) fn main_frame(&self) -> Frame {
        self.frame(self.layout().grids[0])
    }

    pub(super) fn viewports(&self, layout: &Layout) -> Vec<Viewport> {
        layout.grids.iter().map(|&area| self.camera.viewport(&self.frame(area))).collect()
    }
}
