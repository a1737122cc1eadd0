//! The mode that is on, and the ways from one mode to another.

use super::command::{Command, command_in, entry_for};
use super::compare::Compare;
use super::hints::{self, Situation};
use super::{Change, Entry, Mode, ModeKind, Pointer, edit, guess, inspect, queue, watch};
use crate::generate::Random;
use crate::maze::Maze;
use crate::player::action::{Action, ActionError, ActionResult};
use crate::player::camera::Camera;
use crate::player::deck::StartOptions;
use crate::player::keys::Key;
use crate::player::session::Session;
use crate::scene::view::{Outline, View};
use crate::scene::{Analysis, Extras};
use crate::search::LOCKSTEP;
use crate::widgets::Hint;

#[derive(Clone)]
pub struct ActiveMode {
    mode: Box<dyn Mode>,
    chosen_by: ChosenBy,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChosenBy {
    /// It is where the player starts, and where Esc leads.
    Nobody,
    /// The next case does not inherit it.
    Caption,
    User,
}

impl ActiveMode {
    pub fn home(session: &mut Session) -> Self {
        Self { mode: home_mode(session), chosen_by: ChosenBy::Nobody }
    }

    pub fn chosen_by(&self) -> ChosenBy {
        self.chosen_by
    }

    pub fn title(&self) -> &'static str {
        self.mode.kind().title
    }

    // What it shows

    pub fn extras(&self, session: &Session) -> Extras {
        self.mode.extras(session)
    }

    /// Has the session ask for whatever this mode needs.
    pub fn refresh_query(&self, session: &mut Session) {
        let kind = self.mode.kind();
        session.question.by_mode = kind.has_question;
        session.refresh_query(|session| self.mode.extras(session), kind.paints);
    }

    /// A question or a slide has its headline in every mode. A class needs no chart of frontiers.
    pub fn outline<'a>(&self, session: &'a Session) -> Outline<'a> {
        let mut outline = self.mode.outline(session);
        outline.has_timeline &= !session.is_presented();
        if session.question.is_asked() || session.is_presented() {
            outline.headline = &session.file.slide.question;
        }
        outline
    }

    pub fn fill<'a>(&self, session: &'a Session, analysis: &'a Analysis, view: &mut View<'a>) {
        self.mode.fill(session, analysis, view);
    }

    pub fn hints(&self, session: &Session, situation: Situation) -> Vec<Hint> {
        let can_leave = self.chosen_by != ChosenBy::Nobody || session.algorithm != LOCKSTEP;
        hints::hints(self.mode.kind(), session, situation, can_leave)
    }

    // Keys and the mouse

    pub fn command_for(&self, key: Key) -> Option<Command> {
        command_in(self.mode.kind(), key)
    }

    pub fn has_key_for(&self, action: Action) -> bool {
        hints::has_key_for(self.mode.kind(), action)
    }

    /// A key that was put off may find another mode on, and then does nothing.
    pub fn press(&mut self, key: Key, session: &mut Session) -> ActionResult {
        match self.command_for(key) {
            Some(Command::Private(_)) => self.mode.press(key, session),
            _ => Ok(()),
        }
    }

    /// `None` lets `action` have its usual effect.
    pub fn intercept(
        &mut self,
        action: Action,
        session: &mut Session,
        camera: &mut Camera,
    ) -> Option<ActionResult> {
        let result = self.mode.intercept(action, session, camera);
        // A program is there to be compared with, whatever mode is on.
        if result.is_none() && action == Action::Difference && session.contestant.is_some() {
            self.go_home(session);
            return self.mode.intercept(action, session, camera);
        }
        result
    }

    /// Returns whether there was a use for `pointer`.
    pub fn point(&mut self, pointer: Pointer, session: &mut Session) -> Result<bool, ActionError> {
        if self.mode.point(pointer, session)? {
            return Ok(true);
        }
        let Pointer::Up { click: Some(pos) } = pointer else { return Ok(false) };
        if self.mode.outline(session).cursor.is_none() {
            self.enter(&inspect::KIND, session);
        }
        session.cursor = pos;
        Ok(true)
    }

    // Changing it

    /// Enters or leaves the mode that `key` is for. Returns what is to be done there first.
    pub fn enter_by(&mut self, key: Key, session: &mut Session) -> Option<Action> {
        let (kind, entry) = entry_for(key)?;
        if kind == self.mode.kind() {
            self.go_home(session);
            return None;
        }
        self.enter(kind, session);
        match entry {
            Entry::Toggle => None,
            Entry::ToggleWith(action) => Some(action),
        }
    }

    pub fn open_editor(&mut self, session: &mut Session) {
        self.enter(&edit::KIND, session);
    }

    /// Changes to the algorithm and the mode that the command line, a caption or a list asks for.
    pub fn open_as(&mut self, options: StartOptions, chosen_by: ChosenBy, session: &mut Session) {
        session.algorithm = options.algorithm.unwrap_or(LOCKSTEP);
        let mode = if let Some(rival) = options.versus {
            Box::new(Compare::with_algorithm(rival))
        } else if options.predict {
            guess::open(options.algorithm.is_some(), session)
        } else if options.graph {
            (queue::GRAPH.open)(session)
        } else if options.algorithm.is_some() {
            (queue::KIND.open)(session)
        } else {
            home_mode(session)
        };
        self.switch_to(mode, chosen_by, session);
    }

    /// Esc leaves the mode, and after that any algorithm but the default.
    pub fn leave(&mut self, session: &mut Session) -> ActionResult {
        if self.chosen_by != ChosenBy::Nobody {
            self.go_home(session);
        } else if session.algorithm != LOCKSTEP {
            session.algorithm = LOCKSTEP;
        } else {
            return Err("There is no mode to leave. q quits.".into());
        }
        Ok(())
    }

    /// Starts on the file's shown case at `minute`, and `plays` it if this mode can.
    pub fn begin_case(&mut self, minute: usize, plays: bool, session: &mut Session) {
        self.mode.on_maze_changed(Change::Case);
        self.refresh_query(session);
        session.go_to_minute(minute);
        session.playback.wants_to_play = plays && self.mode.kind().plays;
    }

    /// The maze that this mode wants for a random one, if it has its own idea. It then stays on.
    pub fn practice_maze(&mut self, session: &Session, random: &mut Random) -> Option<Maze> {
        let maze = self.mode.practice_maze(session, random)?;
        self.chosen_by = ChosenBy::User;
        Some(maze)
    }

    pub fn on_reload(&mut self) {
        self.mode.on_maze_changed(Change::Reload);
    }

    fn go_home(&mut self, session: &mut Session) {
        let mode = home_mode(session);
        self.switch_to(mode, ChosenBy::Nobody, session);
    }

    fn enter(&mut self, kind: &ModeKind, session: &mut Session) {
        let mode = (kind.open)(session);
        self.switch_to(mode, ChosenBy::User, session);
    }

    /// Keeps the minute, and any cursor.
    fn switch_to(&mut self, mode: Box<dyn Mode>, chosen_by: ChosenBy, session: &mut Session) {
        if self.mode.outline(session).cursor.is_none() {
            session.cursor = session.maze().joe();
        }
        if !(mode.kind().plays && self.mode.kind().plays) {
            session.playback.pause();
        }
        *self = Self { mode, chosen_by };
        self.refresh_query(session);
    }
}

/// With a program beside the maze, comparing takes the place of watching.
fn home_mode(session: &mut Session) -> Box<dyn Mode> {
    match session.contestant {
        Some(_) => Box::new(Compare::with_program()),
        None => (watch::KIND.open)(session),
    }
}
