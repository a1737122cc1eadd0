//! The modes, one file each: its state, and what its keys do.

mod edit;
mod guess;
mod inspect;
mod queue;
mod versus;

pub use edit::Editor;
pub use guess::{Grade, Guess};
pub use inspect::Inspector;
pub use queue::Queue;
pub use versus::Versus;

use super::App;
use super::keys::Scope;
use crate::maze::Pos;
use crate::search::{Algorithm, LOCKSTEP};

pub enum Mode {
    Watch,
    Queue(Box<Queue>),
    Versus(Box<Versus>),
    Inspect(Inspector),
    Guess(Guess),
    Edit(Editor),
}

impl Mode {
    pub fn scope(&self) -> Scope {
        match self {
            Self::Watch => Scope::Common,
            Self::Queue(_) => Scope::Queue,
            Self::Versus(_) => Scope::Versus,
            Self::Inspect(_) => Scope::Inspect,
            Self::Guess(_) => Scope::Guess,
            Self::Edit(_) => Scope::Edit,
        }
    }

    pub fn cursor(&self) -> Option<Pos> {
        match self {
            Self::Inspect(Inspector { cursor, .. })
            | Self::Guess(Guess { cursor, .. })
            | Self::Edit(Editor { cursor, .. }) => Some(*cursor),
            Self::Watch | Self::Queue(_) | Self::Versus(_) => None,
        }
    }

    pub fn set_cursor(&mut self, pos: Pos) {
        if let Self::Inspect(Inspector { cursor, .. })
        | Self::Guess(Guess { cursor, .. })
        | Self::Edit(Editor { cursor, .. }) = self
        {
            *cursor = pos;
        }
    }
}

impl App {
    /// Changes to the mode whose keys are `scope`, and keeps the minute and any cursor.
    pub(in crate::tui) fn enter(&mut self, scope: Scope) {
        let cursor = self.truth.maze.size().clamp(self.mode.cursor().unwrap_or(self.truth.maze.joe()));
        self.leave_mode();
        if matches!(scope, Scope::Inspect | Scope::Guess | Scope::Edit) {
            // These answer for the maze itself, never for a mistake's idea of it.
            self.set_algorithm(LOCKSTEP);
        }
        if scope != Scope::Common {
            self.playback.go_to(self.playback.position as usize);
        }
        self.mode = match scope {
            Scope::Queue => Mode::Queue(Box::new(Queue::new(self.story(), self.playback.position))),
            Scope::Inspect => Mode::Inspect(Inspector::new(&self.truth, cursor)),
            Scope::Guess => Mode::Guess(Guess::new(cursor, &mut self.playback)),
            Scope::Edit => Mode::Edit(Editor::new(cursor)),
            _ => Mode::Watch,
        };
    }

    /// Enters the mode of `scope`, or leaves it if it is the current one.
    pub(in crate::tui) fn toggle(&mut self, scope: Scope) {
        self.enter(if self.mode.scope() == scope { Scope::Common } else { scope });
    }

    fn leave_mode(&mut self) {
        if let Mode::Queue(_) = self.mode {
            self.playback.go_to(self.minute() as usize);
        }
        self.mode = Mode::Watch;
        self.playback.set_last(self.story().last_minute(), false);
        (self.followed, self.drag) = (None, None);
    }

    /// Shows the maze as `algorithm` sees it. Call it between modes.
    pub(in crate::tui) fn set_algorithm(&mut self, algorithm: &'static Algorithm) {
        if self.story().algorithm != algorithm {
            self.retold = None;
            self.retold = (algorithm != LOCKSTEP).then(|| self.truth.retold_by(algorithm));
            self.playback.set_last(self.story().last_minute(), true);
        }
    }
}
