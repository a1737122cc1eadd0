//! Going through the gallery.

use crate::player::action::Towards;
use crate::source::Source;
use crate::source::gallery::TOUR;
use std::time::Duration;

/// How long it stays on a verdict.
const HOLD: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Tour {
    stop: usize,
    /// It moves on by itself, until a key is pressed.
    pub is_automatic: bool,
    moves_on_at: Option<Duration>,
}

impl Tour {
    pub fn new(is_automatic: bool) -> Self {
        Self { stop: 0, is_automatic, moves_on_at: None }
    }

    /// Counted from 1, and how many stops there are.
    pub fn place(self) -> (usize, usize) {
        (self.stop + 1, TOUR.len())
    }

    pub fn step(&mut self, towards: Towards) -> Source {
        self.stop = towards.moved(self.stop + TOUR.len(), 1) % TOUR.len();
        self.moves_on_at = None;
        TOUR[self.stop].open()
    }

    /// Call it while a verdict is shown. The first call starts the wait.
    pub fn is_due(&mut self, now: Duration) -> bool {
        self.is_automatic && now >= *self.moves_on_at.get_or_insert(now + HOLD)
    }

    /// How soon after `now` [`Self::is_due`] should be called.
    pub fn next_call(&self, now: Duration) -> Option<Duration> {
        self.is_automatic.then(|| self.moves_on_at.unwrap_or(now).saturating_sub(now))
    }
}
