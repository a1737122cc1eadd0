//! Queue mode: the search one operation at a time.

use crate::scene::Story;
use crate::search::{Minute, Replay};
use crate::tui::action::Way;
use crate::tui::playback::Playback;

/// Up to this many operations, they start slowly enough to read.
const READABLE: u32 = 1000;

pub struct Queue {
    pub replay: Replay,
    /// Counts operations. [`Self::catch_up`] brings the replay to its position.
    pub playback: Playback,
}

impl Queue {
    pub fn new(story: &Story, minute: Minute) -> Self {
        let replay = Replay::new(story.algorithm, &story.maze);
        let mut playback = Playback::new(replay.ops().len() as u32);
        if playback.last <= READABLE {
            playback.speed = 2.0;
        }
        let mut queue = Self { replay, playback };
        queue.go_to_minute(minute);
        queue
    }

    pub fn go_to_minute(&mut self, minute: Minute) {
        self.playback.go_to(self.replay.end_of_minute(minute));
        self.catch_up();
    }

    pub fn step_minute(&mut self, way: Way) {
        self.playback.go_to(self.replay.minute_boundary(way == Way::On));
    }

    /// Whether nothing has happened beyond entering the starting points.
    pub fn is_at_start(&self) -> bool {
        self.replay.done() <= self.replay.end_of_minute(0)
    }

    pub fn catch_up(&mut self) {
        self.replay.seek(self.playback.position as usize);
    }
}
