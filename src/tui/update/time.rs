//! Moving through a run, by key and by the clock.

use super::Acted;
use crate::tui::App;
use crate::tui::action::Way;
use crate::tui::app::Tour;
use crate::tui::keys::Scope;
use crate::tui::mode::Mode;
use std::time::Duration;

/// How long the tour stays on a verdict.
const HOLD: Duration = Duration::from_secs(5);

impl App {
    pub(super) fn tick(&mut self, now: Duration) -> Acted {
        self.solve_listed_cases();
        if self.stale.is_some() {
            return Ok(None);
        }
        self.clock_mut().tick(now);
        let is_over = self.clock().is_at_end();
        if let Some(Tour { is_automatic: true, moves_on_at, .. }) = &mut self.tour
            && is_over
            && now >= *moves_on_at.get_or_insert(now + HOLD)
        {
            *moves_on_at = None;
            return self.change_case(Way::On, None, true);
        }
        Ok(None)
    }

    /// How soon after `now` a tick will change something, if ever.
    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        match self.tour {
            _ if self.next_listed_case().is_some() => Some(Duration::ZERO),
            Some(Tour { is_automatic: true, moves_on_at, .. }) if self.clock().is_at_end() => {
                Some(moves_on_at.unwrap_or(now).saturating_sub(now))
            }
            _ => self.clock().next_step_in(),
        }
    }

    pub(in crate::tui) fn go_to_minute(&mut self, minute: usize) {
        self.playback.go_to(minute);
        match &mut self.mode {
            Mode::Queue(queue) if self.playback.is_at_end() => queue.playback.go_to(usize::MAX),
            Mode::Queue(queue) => queue.go_to_minute(self.playback.position),
            Mode::Guess(guess) => guess.ask_again(),
            _ => {}
        }
    }

    /// Moves by minutes, or by operations with the queue open.
    pub(super) fn step(&mut self, way: Way, steps: usize) -> Result<(), String> {
        let from = self.clock().position;
        match self.mode {
            Mode::Queue(_) => self.clock_mut().go_to(way.moved(from as usize, steps)),
            _ => self.go_to_minute(way.moved(from as usize, steps)),
        }
        self.moved_since(from, way)
    }

    fn moved_since(&self, from: u32, way: Way) -> Result<(), String> {
        match way {
            _ if self.clock().position != from => Ok(()),
            Way::On => Err("This is the end. Space plays it again.".into()),
            Way::Back => Err("This is the start.".into()),
        }
    }

    pub(super) fn step_minute(&mut self, way: Way) -> Result<(), String> {
        let Mode::Queue(queue) = &mut self.mode else { return self.step(way, 1) };
        let from = queue.playback.position;
        queue.step_minute(way);
        self.moved_since(from, way)
    }

    pub(super) fn step_operation(&mut self, way: Way) -> Result<(), String> {
        if self.mode.scope() != Scope::Queue {
            self.enter(Scope::Queue);
        }
        self.step(way, 1)
    }

    pub(super) fn page(&mut self, way: Way) -> Acted {
        let is_at_edge = match (way, &self.mode) {
            (Way::On, _) => self.clock().is_at_end(),
            (Way::Back, Mode::Queue(queue)) => queue.is_at_start(),
            (Way::Back, _) => self.playback.position == 0,
        };
        match (way, &self.mode) {
            // Back from a maze's start is the verdict of the one before.
            _ if is_at_edge => return self.change_case(way, (way == Way::Back).then_some(usize::MAX), false),
            (Way::On, Mode::Guess(_)) => self.reveal(true)?,
            _ => self.step(way, 1)?,
        }
        Ok(None)
    }

    pub(super) fn change_speed(&mut self, way: Way) -> Result<(), String> {
        let limit = if way == Way::On { "fastest" } else { "slowest" };
        self.clock_mut().change_speed(way).then_some(()).ok_or(format!("This is the {limit} speed."))
    }
}
