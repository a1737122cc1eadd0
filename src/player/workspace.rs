//! The maze on screen: its session, the mode that it is shown in, and the view of it.

use super::action::{Action, ActionResult, COMMON, Way};
use super::bookmark::Bookmark;
use super::camera::{Camera, Focus};
use super::keys::{Key, SPACE, look_up};
use super::modes::{self, Change, Entry, KINDS, Kind, Mode};
use super::numbers::Numbers;
use super::panes::{LayoutInput, Panes, margin};
use super::session::Trial;
use super::session::{OpenFile, Session, StartOptions};
use crate::maze::{Direction, Pos};
use crate::scene::{Analysis, Query};
use crate::search::{LOCKSTEP, NEVER, Side};
use crate::source::Source;
use crate::text::{digits, wrap};
use crate::widgets::{Pane, RenderOptions, Zoom};
use ratatui::layout::Rect;
use std::sync::Arc;

/// At this many minutes a second, a minute is two frames, which is too few for a motion.
const FASTEST_MOTION: f64 = 30.0;

pub struct Workspace {
    pub session: Session,
    pub mode: Box<dyn Mode>,
    /// The caption chose the mode, so the next case does not inherit it.
    mode_from_caption: bool,
    pub camera: Camera,
    /// Whose minutes the user wants on the tiles.
    numbers: Numbers,
    /// Those that this case's caption asks for, until the user chooses.
    numbers_from_caption: Option<Numbers>,
    /// `--ask`, which holds for every case.
    asks: bool,
    bookmark: Option<Bookmark>,
    /// `--speed`, which holds for every case.
    speed: Option<f64>,
    pub look: RenderOptions,
    pub screen: Rect,
    /// Shown until another input is opened or saved.
    pub reminder: Option<String>,
    /// The latest query and trial, until they have been handed on.
    query: Option<Query>,
    trial: Option<Trial>,
}

/// What a key means in the current mode.
#[derive(Clone, Copy)]
pub enum Meaning {
    Own,
    Enter(&'static Kind, Entry),
    Common(Action),
}

impl Workspace {
    /// `opening` and `speed` are from the command line.
    pub fn new(
        mut session: Session,
        start_options: StartOptions,
        speed: Option<f64>,
        look: RenderOptions,
    ) -> Self {
        Self {
            mode: (modes::DEFAULT.open)(&mut session),
            session,
            mode_from_caption: false,
            camera: Camera::default(),
            numbers: if start_options.numbers { Numbers::ALL } else { Numbers::default() },
            numbers_from_caption: None,
            asks: start_options.ask,
            bookmark: None,
            speed,
            look,
            screen: Rect::ZERO,
            reminder: None,
            query: None,
            trial: None,
        }
    }

    /// The query that the world has not heard of yet.
    pub fn take_query(&mut self) -> Option<Query> {
        self.query.take()
    }

    pub fn take_trial(&mut self) -> Option<Trial> {
        self.trial.take()
    }

    /// Asks anew if the maze, the algorithm or what the mode needs has changed.
    pub fn refresh_query(&mut self) {
        let Session { contestant, file, .. } = &mut self.session;
        self.trial =
            contestant.as_mut().and_then(|contestant| contestant.ask(file)).or(self.trial.take());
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
        let own = kind
            .own_keys
            .listings()
            .iter()
            .any(|listing| listing.keys.contains(&key))
            .then_some(Meaning::Own);
        let enters = || {
            KINDS.iter().find_map(|&kind| Some(Meaning::Enter(kind, look_up(kind.entries, key)?)))
        };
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
    pub fn open_as(&mut self, start_options: StartOptions) {
        self.session.algorithm = start_options.algorithm.unwrap_or(LOCKSTEP);
        let mode = modes::for_opening(start_options, &mut self.session);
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
        let old = std::mem::replace(&mut self.mode, mode);
        if let Some(bookmark) = &mut self.bookmark {
            bookmark.mode.get_or_insert(old);
        }
        self.mode_from_caption = false;
        self.refresh_query();
    }

    /// Esc leaves the mode, and after that any algorithm but the default.
    pub fn leave(&mut self) -> ActionResult {
        match self.mode.kind().is_home {
            true if self.session.algorithm == LOCKSTEP => {
                return Err("There is no mode to leave. q quits.".into());
            }
            true => self.session.algorithm = LOCKSTEP,
            false => self.enter(modes::DEFAULT),
        }
        Ok(())
    }

    // Cases

    /// Replaces the input. Any edits have been dealt with.
    pub fn open(&mut self, source: Source) {
        (self.session.file, self.session.tour, self.reminder) =
            (OpenFile::new(source, 0), None, None);
        self.start_case(StartOptions::default(), true);
    }

    /// Whether [`Self::change_case`] has somewhere to go.
    pub fn has_case(&self, way: Way) -> bool {
        let Session { file, tour, .. } = &self.session;
        way.moved(file.case(), 1).min(file.cases() - 1) != file.case()
            || tour.is_some() && !file.has_unsaved()
    }

    pub fn change_case(&mut self, way: Way, at: Option<usize>, plays: bool) -> ActionResult {
        let Session { file, tour, .. } = &mut self.session;
        let case = way.moved(file.case(), 1).min(file.cases() - 1);
        match tour {
            _ if case != file.case() => file.show(case),
            Some(tour) if !file.has_unsaved() => *file = OpenFile::new(tour.step(way), 0),
            _ if file.cases() == 1 => {
                return Err("This is the only case. o lists other mazes.".into());
            }
            _ => {
                return Err(format!(
                    "This is the {} case.",
                    if way == Way::Back { "first" } else { "last" }
                )
                .into());
            }
        }
        self.start_case(StartOptions { at, ..StartOptions::default() }, plays);
        Ok(())
    }

    /// Begins the file's shown case as `asked`, or else as its caption says, or else in the user's
    /// own mode.
    pub fn start_case(&mut self, asked: StartOptions, plays: bool) {
        let caption = self
            .session
            .file
            .start_options
            .clone()
            .ok()
            .filter(|_| asked.sheet.is_none())
            .unwrap_or_default();
        (self.bookmark, self.session.sheet) = (None, asked.sheet);
        self.session.asks = self.asks || caption.ask;
        self.numbers_from_caption = caption.numbers.then_some(Numbers::ALL);
        if asked.picks_mode() {
            self.open_as(asked);
        } else if caption.picks_mode() || self.mode_from_caption {
            self.open_as(caption);
            self.mode_from_caption = caption.picks_mode();
        }
        self.mode.on_maze_changed(Change::Case);
        (self.camera, self.session.cursor) = (Camera::default(), self.session.maze().joe());
        self.session.speeds = [self.speed, None];
        self.refresh_query();
        let at = asked.at.or(caption.at);
        self.session.first_minute = caption.at.map_or(0, |at| at.try_into().unwrap_or(NEVER));
        self.session.go_to_minute(at.unwrap_or(0));
        // Options that could not be read may have asked to keep the answer back.
        let plays =
            plays && self.session.contestant.is_none() && self.session.file.start_options.is_ok();
        self.session.playback.wants_to_play =
            plays && at.is_none() && !self.session.asks && self.mode.kind().plays;
    }

    /// A step, or past either end the next or previous case.
    pub fn page(&mut self, way: Way) -> ActionResult {
        self.session.analysis()?;
        match way {
            // The footer says that the deck has ended.
            Way::Forward
                if self.session.is_at_end() && self.session.is_deck() && !self.has_case(way) =>
            {
                Ok(())
            }
            Way::Forward if self.session.is_at_end() => self.change_case(way, None, false),
            // Back from a maze's start is the verdict of the one before.
            Way::Back
                if self.session.is_at_start()
                    && (self.has_case(way) || self.session.minute() == 0) =>
            {
                self.change_case(way, Some(usize::MAX), false)
            }
            _ => self.session.step(way, 1),
        }
    }

    /// Call it before a key that has a meaning acts. See [`Bookmark`].
    pub fn update_bookmark(&mut self, key: Key) -> ActionResult {
        if let Some(Action::Page(_)) = self.action_for(key) {
            self.return_to_bookmark();
            return self.session.analysis().map(drop);
        }
        let is_as_presented =
            self.mode_from_caption || self.session.is_deck() && self.mode.kind().is_home;
        if self.bookmark.is_none() && is_as_presented && Bookmark::is_from_clicker(key) {
            self.session.analysis()?;
            let Session { algorithm, playback, .. } = self.session;
            self.bookmark =
                Some(Bookmark::new(self.mode_from_caption, algorithm, playback.position));
        }
        Ok(())
    }

    /// Call it after the key has acted.
    pub fn expire_bookmark(&mut self, key: Key) {
        self.bookmark.take_if(|bookmark| !bookmark.outlasts(key));
    }

    fn return_to_bookmark(&mut self) {
        let Some(bookmark) = self.bookmark.take() else { return };
        if let Some(mode) = bookmark.mode {
            self.mode = mode;
        }
        (self.mode_from_caption, self.session.algorithm) =
            (bookmark.mode_from_caption, bookmark.algorithm);
        self.refresh_query();
        self.session.go_to_position(bookmark.position);
    }

    // The view

    pub fn warning_lines(&self) -> Vec<String> {
        let warnings = self.reminder.iter().cloned().chain(self.session.file.warnings());
        warnings
            .flat_map(|warning| wrap(&warning, self.screen.width.saturating_sub(2).into()))
            .collect()
    }

    /// Whether nothing may tell what happens after this moment.
    pub fn hides_future(&self) -> bool {
        (self.session.asks || self.mode.kind().asks) && !self.session.is_at_end()
    }

    /// The caption's scene, if it stands above the maze.
    pub fn headline(&self) -> Vec<String> {
        let (kind, width) = (self.mode.kind(), self.screen.inner(margin(self.screen)).width);
        let lines = self
            .session
            .file
            .caption
            .scene
            .lines()
            .filter(|_| self.session.asks || kind.asks || kind.has_headline);
        lines.flat_map(|line| wrap(line, width.into())).collect()
    }

    pub fn room(&self) -> LayoutInput {
        LayoutInput {
            screen: self.screen,
            warning_lines: self.warning_lines().len(),
            headline_lines: self.headline().len(),
            minute_digits: digits(self.session.maze().size().cells()),
        }
    }

    pub fn panes(&self) -> Panes {
        self.mode.panes(self.room(), &self.session)
    }

    pub fn pane(&self, area: Rect) -> Pane {
        let (numbers, tiles) = (self.shown_numbers(), self.mode.tiles(&self.session));
        Pane {
            text_from: (!numbers.is_empty()).then(|| self.zoom_for(numbers)),
            least_zoom: tiles.map(|own| self.zoom_for(if own.is_empty() { own } else { numbers })),
            wants_rulers: self.mode.kind().has_cursor
                || self.look.is_picture && self.look.theme.is_mono
                || tiles.is_some()
                || !numbers.is_empty(),
            ..Pane::new(area, self.session.maze().size(), self.look.has_half_blocks())
        }
    }

    /// How much of the next minute is shown, if it is played as a motion and not as a jump.
    pub fn motion(&self) -> Option<f32> {
        let playback = &self.session.playback;
        let counts_minutes =
            self.session.analysis().is_ok_and(|analysis| analysis.counts_minutes());
        let can_move =
            counts_minutes && playback.speed < FASTEST_MOTION && self.look.has_half_blocks();
        (can_move && playback.is_playing()).then_some(playback.fraction as f32)
    }

    /// The pane of the only maze, or of the left one.
    pub fn main_pane(&self) -> Pane {
        self.pane(self.panes().mazes[0])
    }

    pub fn focus(&self) -> Focus {
        match self.mode.kind().has_cursor {
            true => Focus::Cursor(self.session.cursor),
            false => Focus::Lead(self.session.scene().focus(self.hides_future())),
        }
    }

    /// A step is one dot, so that the cursor moves visibly at any zoom.
    pub fn move_cursor(&mut self, direction: Direction) -> ActionResult {
        let (pane, from) = (self.main_pane(), self.session.cursor);
        let block = self.camera.placement(&pane).window.block;
        self.session.cursor =
            pane.maze.clamp(from.moved(direction, Pos::new(block.rows, block.cols)));
        if self.session.cursor == from {
            Err("This is the edge of the maze.".into())
        } else {
            Ok(())
        }
    }

    fn wanted_numbers(&self) -> &'static [Side] {
        self.numbers_from_caption.unwrap_or(self.numbers).on(self.session.maze())
    }

    /// Whose minutes the tiles show: those that were asked for, or else those of the mode.
    pub fn shown_numbers(&self) -> &'static [Side] {
        let wanted = self.wanted_numbers();
        if wanted.is_empty() { self.mode.tiles(&self.session).unwrap_or_default() } else { wanted }
    }

    /// The smallest tile that has room for the minutes of `sides`.
    pub fn zoom_for(&self, sides: &[Side]) -> Zoom {
        // The size of the tiles must not tell how long the run is.
        let history = self.session.scene().history.filter(|_| !self.session.asks);
        let latest = sides
            .iter()
            .filter_map(|&side| history?.run.furthest(side))
            .map(|(_, minute)| minute as usize)
            .max();
        Zoom::holding(sides.len(), digits(latest.unwrap_or(self.session.maze().size().cells() - 1)))
    }

    /// Returns what the tiles show now.
    pub fn cycle_numbers(&mut self) -> &'static str {
        self.numbers = self.numbers_from_caption.take().unwrap_or(self.numbers);
        let description = self.numbers.cycle(self.session.maze());
        self.make_room_for_numbers();
        description
    }

    fn make_room_for_numbers(&mut self) {
        let needed = self.zoom_for(self.wanted_numbers());
        if !self.wanted_numbers().is_empty()
            && self.camera.placement(&self.main_pane()).zoom < needed
        {
            self.camera.zoom = Some(needed);
        }
    }
}
