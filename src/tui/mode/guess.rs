//! Guess mode: the class marks Joe's next frontier before it is shown.

use super::Mode;
use crate::maze::Pos;
use crate::scene::Story;
use crate::search::{Minute, Side};
use crate::tui::App;
use crate::tui::playback::Playback;
use std::collections::BTreeSet;

/// Ordered by how much there is to learn from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Wrong,
    Missed,
    Right,
    /// In the frontier, when nobody was asked to mark it.
    Shown,
}

pub struct Guess {
    pub cursor: Pos,
    pub marks: BTreeSet<Pos>,
    /// The minute that has just been revealed, cell by cell. `None` while the class is guessing.
    pub revealed: Option<Vec<(Grade, Pos)>>,
    /// How many cells were wrong, missed and right so far.
    pub score: [usize; 3],
    /// The latest minute in the score. One that is seen again does not count again.
    scored: Minute,
}

impl Guess {
    pub fn new(cursor: Pos, playback: &mut Playback) -> Self {
        if playback.is_at_end() {
            playback.go_to(0);
        }
        Self { cursor, marks: BTreeSet::new(), revealed: None, score: [0; 3], scored: 0 }
    }

    pub fn ask_again(&mut self) {
        self.marks.clear();
        self.revealed = None;
    }

    fn grade(&mut self, truth: &Story, minute: Minute, is_scored: bool) {
        let frontier: BTreeSet<Pos> =
            truth.run.frontier(Side::Joe, minute).iter().map(|&cell| truth.maze.pos(cell)).collect();
        let grade = |pos: &Pos| match (frontier.contains(pos), self.marks.contains(pos)) {
            _ if !is_scored => Grade::Shown,
            (true, true) => Grade::Right,
            (true, false) => Grade::Missed,
            (false, _) => Grade::Wrong,
        };
        let mut grades: Vec<(Grade, Pos)> = frontier.union(&self.marks).map(|pos| (grade(pos), *pos)).collect();
        grades.sort_unstable();
        if is_scored && minute > self.scored {
            grades.iter().for_each(|&(grade, _)| self.score[grade as usize] += 1);
        }
        self.marks.clear();
        (self.revealed, self.scored) = (Some(grades), self.scored.max(minute));
    }
}

impl App {
    fn open_guess(&mut self) -> Result<&mut Guess, String> {
        match &mut self.mode {
            Mode::Guess(guess) if !self.playback.is_at_end() => Ok(guess),
            _ => Err("That was the last minute. Home starts again.".into()),
        }
    }

    pub(in crate::tui) fn is_at_exit(&self) -> bool {
        self.truth.run.outcome().minutes() == Some(self.playback.position + 1)
    }

    pub(in crate::tui) fn mark_guess(&mut self) -> Result<(), String> {
        let guess = self.open_guess()?;
        guess.revealed = None;
        if !guess.marks.remove(&guess.cursor) {
            guess.marks.insert(guess.cursor);
        }
        Ok(())
    }

    /// Reveals the next minute, or clears a revealed one to ask about the next. A clicker cannot
    /// mark cells, so `by_clicker` with no marks leaves the score alone.
    pub(in crate::tui) fn reveal(&mut self, by_clicker: bool) -> Result<(), String> {
        let was_revealed = self.open_guess()?.revealed.take().is_some();
        if self.is_at_exit() {
            // All that is left is the step out, which no mark could foretell.
            self.go_to_minute(usize::MAX);
        } else if !was_revealed && let Mode::Guess(guess) = &mut self.mode {
            self.playback.go_to(self.playback.position as usize + 1);
            guess.grade(&self.truth, self.playback.position, !(by_clicker && guess.marks.is_empty()));
        }
        Ok(())
    }
}
