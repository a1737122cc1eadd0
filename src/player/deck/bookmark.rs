//! Keeping the place in a deck against a clicker's other buttons.
//!
//! Beside PageUp and PageDown, a clicker sends F5, Esc, `.` and `b`. Esc and `.` mean something
//! here too, so they act as usual, and the next page is turned from where the deck was before them.

use crate::player::keys::{ESC, Key, letter};
use crate::player::modes::ActiveMode;
use crate::player::session::{Place, Session};
use crate::search::Algorithm;

const BLANK: Key = letter('.');
/// A button that blanks the screen is pressed twice. More presses than that are a person at the
/// keyboard.
const MOST_BLANKS: u8 = 2;

pub struct Bookmark {
    mode: ActiveMode,
    algorithm: &'static Algorithm,
    place: Place,
    blanks: u8,
}

impl Bookmark {
    pub fn new(key: Key, session: &Session, mode: &ActiveMode) -> Self {
        Self {
            mode: mode.clone(),
            algorithm: session.algorithm,
            place: session.place(),
            blanks: u8::from(key == BLANK),
        }
    }

    pub fn is_from_clicker(key: Key) -> bool {
        key == ESC || key == BLANK
    }

    /// Whether it still holds after another `key` from the clicker.
    pub fn outlasts(&mut self, key: Key) -> bool {
        self.blanks += u8::from(key == BLANK);
        self.blanks <= MOST_BLANKS
    }

    pub fn restore(self, session: &mut Session, mode: &mut ActiveMode) {
        *mode = self.mode;
        session.algorithm = self.algorithm;
        mode.refresh_query(session);
        session.go_to(self.place);
    }
}
