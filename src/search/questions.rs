//! Single questions that the kernel answers without a whole run.

use super::{Extent, Lockstep, Minute, Outcome, Recorder, Side, Table};
use crate::maze::{Cell, Maze};

/// Records Joe's arrivals alone: all of them, or up to his escape.
struct JoesTable<const WHOLE: bool>(Table);

impl<const WHOLE: bool> Recorder for JoesTable<WHOLE> {
    const EXTENT: Extent = if WHOLE { Extent::Exhaustive } else { Extent::Answer };

    #[inline(always)]
    fn frontier(&mut self, side: Side, minute: Minute, cells: &[Cell]) {
        if side == Side::Joe {
            cells.iter().for_each(|&cell| self.0.set(cell, minute));
        }
    }
}

/// Joe's distance to every cell, with the fires counted as floor.
pub fn distances(maze: &Maze) -> Table {
    let mut recorder = JoesTable::<true>(Table::new(maze));
    Lockstep::default().search_without_fire(maze, &mut recorder);
    recorder.0
}

/// The outcome and route of a [`Run`](super::Run), without the cost of a whole one.
pub fn escape_route(kernel: &mut Lockstep, maze: &Maze) -> (Outcome, Vec<Cell>) {
    let mut recorder = JoesTable::<false>(Table::new(maze));
    let outcome = kernel.search(maze, &mut recorder);
    (outcome, outcome.route(maze, &recorder.0))
}

/// Whether no exit could be reached even with no fire.
pub fn is_walled_in(kernel: &mut Lockstep, maze: &Maze) -> bool {
    kernel.search_without_fire(maze, &mut ()) == Outcome::Trapped
}
