//! What a mode is.

use crate::generate::Random;
use crate::maze::{Maze, Pos};
use crate::player::action::{Action, ActionError, ActionResult};
use crate::player::camera::Camera;
use crate::player::keys::{Binding, Key, Keymap, Listing};
use crate::player::session::Session;
use crate::scene::view::{Outline, View};
use crate::scene::{Analysis, Extras};

/// What holds for a mode whether or not it is on.
pub(super) struct ModeKind {
    pub title: &'static str,
    pub open: fn(&mut Session) -> Box<dyn Mode>,
    /// The keys that lead here from any mode.
    pub entries: &'static [Binding<Entry>],
    /// The keys that [`Mode::press`] handles.
    pub private_keys: &'static dyn Keymap,
    /// Keys that have a common action's meaning only here, or are worth a hint here.
    pub shared_keys: &'static [Binding<Action>],
    /// It changes the maze, and a verdict stays on screen meanwhile.
    pub paints: bool,
    /// Playing goes on when it is entered.
    pub plays: bool,
    /// The user answers a question in it, so it hides the future.
    pub has_question: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Entry {
    /// The key enters the mode, or leaves it.
    Toggle,
    /// The same, and on the way in it acts as this.
    ToggleWith(Action),
}

impl ModeKind {
    /// A mode with no keys. Write `..Kind::named(..)` for whatever does not differ.
    pub const fn named(title: &'static str, open: fn(&mut Session) -> Box<dyn Mode>) -> Self {
        const NO_KEYS: &[Binding<()>] = &[];
        Self {
            title,
            open,
            entries: &[],
            private_keys: &NO_KEYS,
            shared_keys: &[],
            paints: false,
            plays: false,
            has_question: false,
        }
    }

    pub fn listings(&self) -> Vec<Listing> {
        self.private_keys.listings().into_iter().chain(self.shared_keys.listings()).collect()
    }
}

impl PartialEq for ModeKind {
    fn eq(&self, other: &Self) -> bool {
        self.title == other.title
    }
}

/// What the mouse does to the maze.
#[derive(Clone, Copy)]
pub enum Pointer {
    Down(Pos),
    Drag(Pos),
    /// With the cell, if the pointer has stayed on one.
    Up {
        click: Option<Pos>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Change {
    /// Another case is shown.
    Case,
    /// The same case has been read from its file again.
    Reload,
}

/// A mode that is on. Only `kind` and `fill` have to be written, and `Clone` derived.
pub(super) trait Mode: dyn_clone::DynClone {
    fn kind(&self) -> &'static ModeKind;

    /// Says what it has to show. It is not called while a search runs.
    fn fill<'a>(&self, session: &'a Session, analysis: &'a Analysis, view: &mut View<'a>);

    /// Which parts its view has. To let the arrows move a cursor, also put `MOVE_CURSOR` among the
    /// shared keys.
    fn outline<'a>(&self, _session: &'a Session) -> Outline<'a> {
        Outline::PLAIN
    }

    /// What it needs the analysis to hold.
    fn extras(&self, _session: &Session) -> Extras {
        Extras::default()
    }

    /// Handles one of the kind's own keys.
    fn press(&mut self, _key: Key, _session: &mut Session) -> ActionResult {
        Ok(())
    }

    /// May take over a common action. `None` lets it have its usual effect.
    fn intercept(
        &mut self,
        _action: Action,
        _session: &mut Session,
        _camera: &mut Camera,
    ) -> Option<ActionResult> {
        None
    }

    /// Returns whether it had a use for `pointer`. If not, a drag pans and a click inspects.
    fn point(&mut self, _pointer: Pointer, _session: &mut Session) -> Result<bool, ActionError> {
        Ok(false)
    }

    /// What it wants in place of the usual random maze. It stays on for that one.
    fn practice_maze(&mut self, _session: &Session, _random: &mut Random) -> Option<Maze> {
        None
    }

    /// Another maze is shown, so whatever it remembers of the old one may have to go.
    fn on_maze_changed(&mut self, _change: Change) {}
}

dyn_clone::clone_trait_object!(Mode);
