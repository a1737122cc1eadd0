//! The living tree: at each minute, the branches that lead to Joe's frontier.

use crate::maze::{Cell, Maze};
use crate::search::{Minute, NEVER, Run, Side, Table};

/// A cell's branch lives from its own minute to the latest minute among its descendants.
///
/// At the last minute only the route lives or, if there is none, the branches to his last cells.
pub(super) struct Tree {
    lives_until: Table,
}

impl Tree {
    pub fn new(maze: &Maze, run: &Run) -> Self {
        let last = run.last_minute();
        let mut lives_until = Table::new(maze);
        let exit = run.outcome().exit();
        let furthest = run.furthest(Side::Joe).map(|(_, minute)| minute);
        // Children come after their parents in the queue, so one pass from its end is enough.
        for &cell in run.before(Side::Joe, last + 1).iter().rev() {
            let arrival = run.arrival(Side::Joe, cell);
            let lives_to_the_end = match exit {
                Some(exit) => cell == exit,
                None => Some(arrival) == furthest,
            };
            let at_least =
                if lives_to_the_end { last } else { arrival.min(last.saturating_sub(1)) };
            let until = lives_until.raise(cell, at_least);
            if let Some(parent) = run.parents().of(maze, cell) {
                lives_until.raise(parent, until);
            }
        }
        Self { lives_until }
    }

    /// The first and the last minute at which the branch through `cell` lives, if it ever does.
    pub fn life(&self, run: &Run, cell: Cell) -> Option<(Minute, Minute)> {
        let from = run.arrival(Side::Joe, cell);
        let until = self.lives_until.get(cell);
        if until != NEVER && from <= until { Some((from, until)) } else { None }
    }
}
