//! The commands that are put off until the search has ended. No other has to wait with them.

use super::action::Action;
use super::modes::Command;
use std::collections::VecDeque;

#[derive(Default)]
pub struct Waiting(VecDeque<Command>);

impl Waiting {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether `command` must keep its turn, although it may need no result itself. After a `→`
    /// that waits, Home must still end at minute 0.
    pub fn holds_up(&self, command: Command) -> bool {
        match command {
            Command::Common(action) if action.moves_in_time() => !self.0.is_empty(),
            // A mode's own keys act on the cell under the cursor.
            Command::Common(Action::Cursor(_) | Action::PlaceCursor(_)) | Command::Private(_) => {
                self.0.iter().any(|earlier| matches!(earlier, Command::Private(_)))
            }
            Command::Common(_) | Command::Enter(_) => false,
        }
    }

    pub fn add(&mut self, command: Command) {
        self.0.push_back(command);
    }

    pub fn first(&self) -> Option<Command> {
        self.0.front().copied()
    }

    pub fn remove_first(&mut self) {
        self.0.pop_front();
    }

    /// They were meant for a case that the user has left.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Drops those that would mean something else in another mode.
    pub fn leave_mode(&mut self) {
        self.0.retain(|command| {
            use Action::{PlayOrPause, Step};
            !matches!(command, Command::Private(_) | Command::Common(Step(_) | PlayOrPause))
        });
    }
}
