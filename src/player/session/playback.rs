//! A position that moves with the clock: a minute of a run, or an operation of a search.

use crate::player::action::Towards;
use std::time::Duration;

/// One step every four seconds.
const SLOWEST: f64 = 0.25;
/// A run is played in at most this many seconds at the starting speed, and in more than half that.
const SECONDS_AT_START: f64 = 16.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Playback {
    pub position: u32,
    pub last: u32,
    /// Steps a second.
    pub speed: f64,
    /// Stays set at the end, so that the next case plays too.
    pub wants_to_play: bool,
    /// How much of the next step has passed.
    pub fraction: f64,
    /// The latest tick, if playing has been going on since then.
    clock: Option<Duration>,
}

impl Playback {
    /// With no `speed`, it gets one that suits the length.
    pub fn new(position: u32, last: u32, speed: Option<f64>, wants_to_play: bool) -> Self {
        let speed =
            speed.unwrap_or((f64::from(last) / SECONDS_AT_START).max(1.0).log2().ceil().exp2());
        Self { position, last, speed, wants_to_play, fraction: 0.0, clock: None }
    }

    pub fn is_at_end(&self) -> bool {
        self.position == self.last
    }

    pub fn is_playing(&self) -> bool {
        self.wants_to_play && !self.is_at_end()
    }

    /// Pauses at `position`, or at the end if that is sooner.
    pub fn go_to(&mut self, position: usize) {
        let position = position.min(self.last as usize) as u32;
        *self = Self { position, wants_to_play: false, fraction: 0.0, clock: None, ..*self };
    }

    /// Stands between two steps, as if it were playing.
    pub fn seek(&mut self, position: u32, fraction: f64) {
        self.go_to(position as usize);
        self.fraction = fraction;
        self.wants_to_play = fraction > 0.0;
    }

    pub fn pause(&mut self) {
        self.go_to(self.position as usize);
    }

    /// Doubles or halves the speed, up to the whole run in a second. Returns whether it could.
    pub fn change_speed(&mut self, towards: Towards) -> bool {
        let old = self.speed;
        self.speed = match towards {
            Towards::Forward => {
                (old.log2().floor() + 1.0).exp2().min(f64::from(self.last).max(4.0)).max(old)
            }
            Towards::Back => (old.log2().ceil() - 1.0).exp2().max(SLOWEST).min(old),
        };
        self.speed != old
    }

    /// Moves as far as the time since the last tick allows, skipping steps if need be.
    pub fn tick(&mut self, now: Duration) {
        let since = self.clock.map_or(Duration::ZERO, |then| now.saturating_sub(then));
        self.clock = self.is_playing().then_some(now);
        if self.is_playing() {
            let steps =
                (self.fraction + since.as_secs_f64() * self.speed).min(f64::from(self.last));
            self.position = (self.position + steps as u32).min(self.last);
            self.fraction = if self.is_at_end() { 0.0 } else { steps.fract() };
        }
    }

    /// How long until the position next changes.
    pub fn next_step_in(&self) -> Option<Duration> {
        let seconds = if self.clock.is_some() { (1.0 - self.fraction) / self.speed } else { 0.0 };
        self.is_playing().then(|| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
    }
}
