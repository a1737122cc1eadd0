//! Inspect mode: ask any cell why.

use super::Mode;
use crate::maze::{Cell, Pos};
use crate::scene::{Fate, Story, exits_best_first};
use crate::search::NEVER;
use crate::tui::App;
use crate::tui::action::Way;

pub struct Inspector {
    pub cursor: Pos,
    /// Of the cursor's cell, once [`Self::catch_up`] has run.
    pub fate: Fate,
    /// Best first. Empty until they are asked for.
    exits: Vec<Cell>,
    /// Which of them was last gone to.
    exit: Option<usize>,
}

impl Inspector {
    pub fn new(truth: &Story, cursor: Pos) -> Self {
        Self { cursor, fate: Fate::of(truth, truth.maze.cell(cursor)), exits: Vec::new(), exit: None }
    }

    pub fn catch_up(&mut self, truth: &Story) {
        if self.fate.cell != truth.maze.cell(self.cursor) {
            self.fate = Fate::of(truth, truth.maze.cell(self.cursor));
        }
    }

    /// The rank of the exit under the cursor and the number of exits, if Tab led there.
    pub fn exit_rank(&self) -> Option<(usize, usize)> {
        self.exit.filter(|&exit| self.exits[exit] == self.fate.cell).map(|exit| (exit + 1, self.exits.len()))
    }
}

impl App {
    pub(in crate::tui) fn go_to_exit(&mut self, way: Way) -> Result<(), String> {
        let Mode::Inspect(inspector) = &mut self.mode else { return Ok(()) };
        if inspector.exits.is_empty() {
            inspector.exits = exits_best_first(&self.truth);
        }
        let exit = match (inspector.exit, inspector.exits.len()) {
            (_, 0) => return Err("This maze has no exit.".into()),
            (None, _) => 0,
            (Some(exit), exits) => way.moved(exit + exits, 1) % exits,
        };
        (inspector.exit, inspector.cursor) = (Some(exit), self.truth.maze.pos(inspector.exits[exit]));
        Ok(())
    }

    pub(in crate::tui) fn go_to_arrival(&mut self) -> Result<(), String> {
        let Mode::Inspect(inspector) = &self.mode else { return Ok(()) };
        let minute = inspector.fate.first_reached;
        self.playback.go_to(minute as usize);
        match minute {
            NEVER => Err("This cell is never reached, so this is the last minute.".into()),
            _ if minute > self.playback.last => {
                Err(format!("It is reached only at minute {minute}, so this is the last minute."))
            }
            _ => Ok(()),
        }
    }
}
