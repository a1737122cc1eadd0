//! Single questions that the fast search answers without a whole run.

use super::fast::Observer;
use super::{Cancel, Cancelled, Lockstep, Minute, Outcome, Parents, Side, Table};
use crate::maze::{Cell, Direction, Maze};

/// Notes each of Joe's minutes.
struct JoesMinutes<'a> {
    table: Table,
    cancel: &'a Cancel,
}

impl Observer for JoesMinutes<'_> {
    const TO_THE_END: bool = true;
    const PASSES_GOALS: bool = false;

    #[inline(always)]
    fn frontier(&mut self, side: Side, minute: Minute, cells: &[Cell]) {
        if side == Side::Joe {
            for &cell in cells {
                self.table.set(cell, minute);
            }
        }
    }

    fn is_cancelled(&self) -> bool {
        self.cancel.check().is_err()
    }
}

impl Observer for Parents {
    const TO_THE_END: bool = false;

    fn joe_enters(&mut self, cell: Cell, step: Direction) {
        self.set(cell, step);
    }
}

/// Joe's distance to every cell, with the fires counted as floor. It explains why he fails, so it
/// counts no way that goes through a goal: that would have ended the run.
pub fn distances(maze: &Maze, cancel: &Cancel) -> Result<Table, Cancelled> {
    let mut observer = JoesMinutes { table: Table::new(maze), cancel };
    Lockstep::default().search_without_fire(maze, &mut observer);
    cancel.check()?;
    Ok(observer.table)
}

/// The outcome and route of a whole run, without its cost.
pub fn escape_route(kernel: &mut Lockstep, maze: &Maze) -> (Outcome, Vec<Cell>) {
    let mut parents = Parents::new(maze);
    let outcome = kernel.search(maze, &mut parents);
    (outcome, outcome.route(maze, &parents))
}

/// Whether no exit could be reached even with no fire.
pub fn is_walled_in(kernel: &mut Lockstep, maze: &Maze) -> bool {
    kernel.search_without_fire(maze, &mut ()) == Outcome::Trapped
}
