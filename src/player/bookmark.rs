//! Keeping the place in a deck against a clicker's other buttons.
//!
//! Beside PageUp and PageDown, a clicker sends F5, Esc, `.` and `b`. Esc and `.` mean something
//! here too, so they act as usual, and the next page is turned from where the deck was before them.

use super::keys::{ESC, Key, letter};
use super::modes::Mode;
use crate::search::Algorithm;

/// A button that blanks the screen is pressed twice. More presses than that are a person at the
/// keyboard.
const MOST_BLANKS: u8 = 2;

pub struct Bookmark {
    /// The mode that was on, once another has taken its place.
    pub mode: Option<Box<dyn Mode>>,
    pub mode_from_caption: bool,
    pub algorithm: &'static Algorithm,
    pub position: u32,
    blanks: u8,
}

impl Bookmark {
    pub fn new(mode_from_caption: bool, algorithm: &'static Algorithm, position: u32) -> Self {
        Self { mode: None, mode_from_caption, algorithm, position, blanks: 0 }
    }

    pub fn is_from_clicker(key: Key) -> bool {
        key == ESC || key == letter('.')
    }

    /// Whether it still holds after `key`.
    pub fn outlasts(&mut self, key: Key) -> bool {
        self.blanks += u8::from(key == letter('.'));
        Self::is_from_clicker(key) && self.blanks <= MOST_BLANKS
    }
}
