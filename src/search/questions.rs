//! Single questions that the fast search answers without a whole run.

use super::fast::Observer;
use super::{Cancel, Cancelled, Lockstep, Minute, Outcome, Side, Table};
use crate::maze::{Cell, Maze};

/// Notes Joe's arrivals alone: all of them, or up to his escape.
struct JoesTable<'a, const TO_THE_END: bool>(Table, Option<&'a Cancel>);

impl<const TO_THE_END: bool> Observer for JoesTable<'_, TO_THE_END> {
    const TO_THE_END: bool = TO_THE_END;

    #[inline(always)]
    fn frontier(&mut self, side: Side, minute: Minute, cells: &[Cell]) {
        if side == Side::Joe {
            cells.iter().for_each(|&cell| self.0.set(cell, minute));
        }
    }

    fn is_cancelled(&self) -> bool {
        self.1.is_some_and(|cancel| cancel.check().is_err())
    }
}

/// Joe's distance to every cell, with the fires counted as floor.
pub fn distances(maze: &Maze, cancel: &Cancel) -> Result<Table, Cancelled> {
    let mut observer = JoesTable::<true>(Table::new(maze), Some(cancel));
    Lockstep::default().search_without_fire(maze, &mut observer);
    cancel.check().map(|()| observer.0)
}

/// The outcome and route of a whole run, without its cost.
pub fn escape_route(kernel: &mut Lockstep, maze: &Maze) -> (Outcome, Vec<Cell>) {
    let mut observer = JoesTable::<false>(Table::new(maze), None);
    let outcome = kernel.search(maze, &mut observer);
    (outcome, outcome.route(maze, &observer.0))
}

/// Whether no exit could be reached even with no fire.
pub fn is_walled_in(kernel: &mut Lockstep, maze: &Maze) -> bool {
    kernel.search_without_fire(maze, &mut ()) == Outcome::Trapped
}
