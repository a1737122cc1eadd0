//! What a mode is.

use crate::maze::Pos;
use crate::player::action::{Action, ActionResult};
use crate::player::camera::Camera;
use crate::player::keys::{Binding, Key, Keymap, Listing};
use crate::player::panes::{LayoutInput, Panes};
use crate::player::session::Session;
use crate::scene::{Analysis, Extras};
use crate::search::Side;
use crate::widgets::{MazeView, RenderOptions};
use ratatui::buffer::Buffer;

/// What holds for a mode whether or not it is on.
pub struct Kind {
    pub title: &'static str,
    pub open: fn(&mut Session) -> Box<dyn Mode>,
    /// The keys that lead here from any mode.
    pub entries: &'static [Binding<Entry>],
    /// The keys that [`Mode::press`] handles.
    pub own_keys: &'static dyn Keymap,
    /// Keys that have a common action's meaning only here, or are worth a hint here.
    pub shared_keys: &'static [Binding<Action>],
    /// It is about a cell of the maze itself, so it shows no mistake's idea of it. To let the
    /// arrows move the cursor, put `MOVE_CURSOR` among the shared keys.
    pub has_cursor: bool,
    /// It changes the maze: a drag does not pan, and a verdict stays on screen.
    pub paints: bool,
    /// Playing goes on when it is entered.
    pub plays: bool,
    /// It hides the future, as `--ask` does.
    pub asks: bool,
    /// It has no side panel for the caption, so that goes above the maze.
    pub has_headline: bool,
    /// Esc leads here, and no further.
    pub is_home: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    /// The key enters the mode, or leaves it.
    Toggle,
    /// The same, for a mode that cannot open before the search has ended.
    ToggleOnceSearched,
    /// The key enters the mode, and then acts there as this.
    With(Action),
}

impl Kind {
    /// A mode with no keys and no cursor. Write `..Kind::named(..)` for whatever does not differ.
    pub const fn named(title: &'static str, open: fn(&mut Session) -> Box<dyn Mode>) -> Self {
        const NO_KEYS: &[Binding<()>] = &[];
        Self {
            title,
            open,
            entries: &[],
            own_keys: &NO_KEYS,
            shared_keys: &[],
            has_cursor: false,
            paints: false,
            plays: false,
            asks: false,
            has_headline: false,
            is_home: false,
        }
    }

    pub fn listings(&self) -> Vec<Listing> {
        self.own_keys.listings().into_iter().chain(self.shared_keys.listings()).collect()
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.title == other.title
    }
}

/// What the mouse does to the maze.
#[derive(Clone, Copy)]
pub enum Pointer {
    Down(Pos),
    Drag(Pos),
    /// A click has moved the cursor to its cell by now.
    Up {
        is_click: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// Another case is shown.
    Case,
    /// The same case has been read from its file again.
    Reload,
}

/// What a mode draws from.
pub struct DrawContext<'a> {
    pub look: RenderOptions,
    pub session: &'a Session,
    pub analysis: &'a Analysis,
    pub panes: &'a Panes,
    pub hides_future: bool,
    /// One for each of the panes' mazes, ready to render or to add to.
    pub mazes: Vec<MazeView<'a>>,
}

/// A mode that is on. Only `kind` and `draw` have to be written.
pub trait Mode {
    fn kind(&self) -> &'static Kind;

    /// Draws its mazes and panels. It is not called while a search runs.
    fn draw(&self, context: &DrawContext<'_>, buffer: &mut Buffer);

    fn panes(&self, room: LayoutInput, _session: &Session) -> Panes {
        room.with_side_panel(room.timeline(), 3)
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

    fn point(&mut self, _pointer: Pointer, _session: &mut Session) -> ActionResult {
        Ok(())
    }

    /// Another maze is shown, so whatever it remembers of the old one may have to go.
    fn on_maze_changed(&mut self, _change: Change) {}

    /// If it is of no use without tiles: whose minutes they show when the user has asked for none.
    fn tiles(&self, _session: &Session) -> Option<&'static [Side]> {
        None
    }
}
