//! The maze on screen: its session, the mode that it is shown in, and the view of it.

use super::action::{Acted, Action, COMMON, Way};
use super::camera::{Camera, Focus};
use super::keys::{Key, SPACE, look_up};
use super::modes::{self, Change, Entry, KINDS, Kind, Mode};
use super::panes::{Panes, Room};
use super::session::{OpenFile, Opening, Session};
use crate::maze::{Direction, Pos};
use crate::scene::{Analysis, Query};
use crate::search::{LOCKSTEP, Side};
use crate::source::Source;
use crate::text::{digits, wrap};
use crate::widgets::{Look, Pane, Zoom};
use ratatui::layout::Rect;
use std::sync::Arc;

/// At this many minutes a second, a minute is two frames, which is too few for a motion.
const FASTEST_MOTION: f64 = 30.0;

const NUMBERS: [(&[Side], &str); 4] = [
    (&[], "No numbers on the tiles."),
    (&[Side::Fire], "On the tiles: the minute at which each cell burns."),
    (&[Side::Joe], "On the tiles: the minute at which Joe can be there."),
    (&Side::BOTH, "On the tiles: the fire's minute (f) and Joe's (j)."),
];

pub struct Workspace {
    pub session: Session,
    pub mode: Box<dyn Mode>,
    /// The caption chose the mode, so the next case does not inherit it.
    mode_is_captions: bool,
    pub camera: Camera,
    /// Whose minutes the user wants on the tiles.
    numbers: &'static [Side],
    /// `--speed`, which holds for every case.
    speed: Option<f64>,
    pub look: Look,
    pub screen: Rect,
    /// Shown until another input is opened or saved.
    pub reminder: Option<String>,
    /// The latest query, until it has been handed on.
    query: Option<Query>,
}

/// What a key means in the current mode.
#[derive(Clone, Copy)]
pub enum Meaning {
    Own,
    Enter(&'static Kind, Entry),
    Common(Action),
}

impl Workspace {
    pub fn new(mut session: Session, speed: Option<f64>, look: Look, screen: Rect) -> Self {
        let (mode, camera) = ((modes::DEFAULT.open)(&mut session), Camera::default());
        let (reminder, query) = (None, None);
        Self { session, mode, mode_is_captions: false, camera, numbers: &[], speed, look, screen, reminder, query }
    }

    /// The query that the world has not heard of yet.
    pub fn take_query(&mut self) -> Option<Query> {
        self.query.take()
    }

    /// Asks anew if the maze, the algorithm or what the mode needs has changed.
    pub fn ask(&mut self) {
        let query = self.session.ask(|session| self.mode.extras(session), self.mode.kind().paints);
        self.query = query.or(self.query.take());
    }

    pub fn receive(&mut self, analysis: Arc<Analysis>) {
        if self.session.receive(analysis) && self.camera.zoom.is_none() {
            self.make_room_for_numbers();
        }
    }

    // Modes

    pub fn meaning(&self, key: Key) -> Option<Meaning> {
        let kind = self.mode.kind();
        let own = kind.own_keys.listings().iter().any(|listing| listing.keys.contains(&key)).then_some(Meaning::Own);
        let enters = || KINDS.iter().find_map(|&kind| Some(Meaning::Enter(kind, look_up(kind.entries, key)?)));
        own.or_else(|| look_up(kind.shared_keys, key).map(Meaning::Common))
            .or_else(enters)
            .or_else(|| look_up(COMMON, key).map(Meaning::Common))
    }

    pub fn action_for(&self, key: Key) -> Option<Action> {
        if let Meaning::Common(action) = self.meaning(key)? { Some(action) } else { None }
    }

    pub fn can_play(&self) -> bool {
        self.action_for(SPACE) == Some(Action::PlayOrPause)
    }

    /// Changes to a mode of `kind`, and keeps the minute and any cursor.
    pub fn enter(&mut self, kind: &'static Kind) {
        let mode = (kind.open)(&mut self.session);
        self.switch_to(mode);
    }

    /// Changes to the algorithm and the mode that `opening` asks for.
    pub fn open_as(&mut self, opening: Opening) {
        self.session.algorithm = opening.algorithm.unwrap_or(LOCKSTEP);
        let mode = modes::for_opening(opening, &mut self.session);
        self.switch_to(mode);
    }

    fn switch_to(&mut self, mode: Box<dyn Mode>) {
        let session = &mut self.session;
        if !self.mode.kind().has_cursor {
            session.cursor = session.maze().joe();
        }
        if mode.kind().has_cursor {
            session.algorithm = LOCKSTEP;
        }
        if !(mode.kind().plays && self.mode.kind().plays) {
            session.playback.pause();
        }
        (self.mode, self.mode_is_captions) = (mode, false);
        self.ask();
    }

    /// Esc leaves the mode, and after that any algorithm but the default.
    pub fn leave(&mut self) -> Acted {
        match self.mode.kind() == modes::DEFAULT {
            true if self.session.algorithm == LOCKSTEP => return Err("There is no mode to leave. q quits.".into()),
            true => self.session.algorithm = LOCKSTEP,
            false => self.enter(modes::DEFAULT),
        }
        Ok(())
    }

    // Cases

    /// Replaces the input. Any edits have been dealt with.
    pub fn open(&mut self, source: Source) {
        (self.session.file, self.session.tour, self.reminder) = (OpenFile::new(source, 0), None, None);
        self.start_case(Opening::default(), true);
    }

    /// Whether [`Self::change_case`] has somewhere to go.
    pub fn has_case(&self, way: Way) -> bool {
        let Session { file, tour, .. } = &self.session;
        way.moved(file.case(), 1).min(file.cases() - 1) != file.case() || tour.is_some() && !file.has_unsaved()
    }

    pub fn change_case(&mut self, way: Way, at: Option<usize>, plays: bool) -> Acted {
        let Session { file, tour, .. } = &mut self.session;
        let case = way.moved(file.case(), 1).min(file.cases() - 1);
        match tour {
            _ if case != file.case() => file.show(case),
            Some(tour) if !file.has_unsaved() => *file = OpenFile::new(tour.step(way), 0),
            _ if file.cases() == 1 => return Err("This is the only case. o lists other mazes.".into()),
            _ => return Err(format!("This is the {} case.", if way == Way::Back { "first" } else { "last" }).into()),
        }
        self.start_case(Opening { at, ..Opening::default() }, plays);
        Ok(())
    }

    /// Begins the file's shown case as `asked`, or else as its caption says, or else in the user's own mode.
    pub fn start_case(&mut self, asked: Opening, plays: bool) {
        let caption = self.session.file.opening.clone().unwrap_or_default();
        if asked.picks_mode() {
            self.open_as(asked);
        } else if caption.picks_mode() || self.mode_is_captions {
            self.open_as(caption);
            self.mode_is_captions = caption.picks_mode();
        }
        self.mode.note(Change::Case);
        (self.camera, self.session.cursor) = (Camera::default(), self.session.maze().joe());
        self.session.speeds = [self.speed, None];
        self.ask();
        let at = asked.at.or(caption.at);
        self.session.go_to_minute(at.unwrap_or(0));
        self.session.playback.wants_to_play = plays && at.is_none() && self.mode.kind().plays;
    }

    /// A step, or past either end the next or previous case.
    pub fn page(&mut self, way: Way) -> Acted {
        let (start, playback) = (self.session.analysis()?.position_of(0), &self.session.playback);
        match way {
            Way::Forward if playback.is_at_end() => self.change_case(way, None, false),
            // Back from a maze's start is the verdict of the one before.
            Way::Back if playback.position <= start => self.change_case(way, Some(usize::MAX), false),
            _ => self.session.step(way, 1),
        }
    }

    // The view

    pub fn warning_lines(&self) -> Vec<String> {
        let warnings = self.reminder.iter().cloned().chain(self.session.file.warnings());
        warnings.flat_map(|warning| wrap(&warning, self.screen.width.saturating_sub(2).into())).collect()
    }

    pub fn room(&self) -> Room {
        Room {
            screen: self.screen,
            warning_lines: self.warning_lines().len(),
            minute_digits: digits(self.session.maze().size().cells()),
        }
    }

    pub fn panes(&self) -> Panes {
        self.mode.panes(self.room())
    }

    pub fn pane(&self, area: Rect) -> Pane {
        let (numbers, tiles) = (self.shown_numbers(), self.mode.tiles(&self.session));
        Pane {
            text_from: (!numbers.is_empty()).then(|| self.zoom_for(numbers)),
            least_zoom: tiles.map(|own| self.zoom_for(if own.is_empty() { own } else { numbers })),
            wants_rulers: self.mode.kind().has_cursor || tiles.is_some() || !numbers.is_empty(),
            ..Pane::new(area, self.session.maze().size(), self.look.has_half_blocks())
        }
    }

    /// How much of the next minute is shown, if it is played as a motion and not as a jump.
    pub fn motion(&self) -> Option<f32> {
        let playback = &self.session.playback;
        let counts_minutes = self.session.analysis().is_ok_and(|analysis| analysis.trace.is_none());
        let can_move = counts_minutes && playback.speed < FASTEST_MOTION && self.look.has_half_blocks();
        (can_move && playback.is_playing()).then_some(playback.fraction as f32)
    }

    /// The pane of the only maze, or of the left one.
    pub fn main_pane(&self) -> Pane {
        self.pane(self.panes().mazes[0])
    }

    pub fn focus(&self) -> Focus {
        match self.mode.kind().has_cursor {
            true => Focus::Cursor(self.session.cursor),
            false => Focus::Lead(self.session.scene().focus()),
        }
    }

    /// A step is one dot, so that the cursor moves visibly at any zoom.
    pub fn move_cursor(&mut self, direction: Direction) -> Acted {
        let (pane, from) = (self.main_pane(), self.session.cursor);
        let block = self.camera.placement(&pane).window.block;
        self.session.cursor = pane.maze.clamp(from.moved(direction, Pos::new(block.rows, block.cols)));
        if self.session.cursor == from { Err("This is the edge of the maze.".into()) } else { Ok(()) }
    }

    /// Whose minutes the tiles show: those that the user asked for, or else those of the mode.
    pub fn shown_numbers(&self) -> &'static [Side] {
        if self.numbers.is_empty() { self.mode.tiles(&self.session).unwrap_or_default() } else { self.numbers }
    }

    /// The smallest tile that has room for the minutes of `sides`.
    pub fn zoom_for(&self, sides: &[Side]) -> Zoom {
        let history = self.session.scene().history;
        let latest = sides.iter().filter_map(|&side| history?.run.furthest(side)).map(|(_, minute)| minute).max();
        Zoom::holding(sides.len(), digits(latest.unwrap_or(0) as usize))
    }

    /// Returns what the tiles show now.
    pub fn cycle_numbers(&mut self) -> &'static str {
        let current = NUMBERS.iter().position(|&(sides, _)| sides == self.numbers).unwrap_or(0);
        let (sides, description) = NUMBERS[(current + 1) % NUMBERS.len()];
        self.numbers = sides;
        self.make_room_for_numbers();
        description
    }

    fn make_room_for_numbers(&mut self) {
        let needed = self.zoom_for(self.numbers);
        if !self.numbers.is_empty() && self.camera.placement(&self.main_pane()).zoom < needed {
            self.camera.zoom = Some(needed);
        }
    }
}
