//! The living tree: at each minute, the branches that lead to Joe's frontier.

use crate::maze::{Cell, Maze};
use crate::search::{Minute, NEVER, Run, Side, Table};

/// A cell's branch lives from its own minute to the latest minute among its descendants.
///
/// At the last minute only the route lives or, if there is none, the branches of the minute before.
pub(super) struct Tree {
    lives_until: Table,
}

impl Tree {
    pub fn new(maze: &Maze, run: &Run) -> Self {
        let (last, mut lives_until) = (run.last_minute(), Table::new(maze));
        let exit = run.outcome().exit();
        // Children come after their parents in the queue, so one pass from its end is enough.
        for &cell in run.before(Side::Joe, last + 1).iter().rev() {
            let own = match run.arrival(Side::Joe, cell) {
                minute if exit.map_or(minute + 1 == last, |exit| exit == cell) => last,
                minute => minute.min(last.saturating_sub(1)),
            };
            let until = lives_until.raise(cell, own);
            run.parents().of(maze, cell).inspect(|&parent| _ = lives_until.raise(parent, until));
        }
        Self { lives_until }
    }

    /// The first and the last minute at which the branch through `cell` lives, if it ever does.
    pub fn life(&self, run: &Run, cell: Cell) -> Option<(Minute, Minute)> {
        let (from, until) = (run.arrival(Side::Joe, cell), self.lives_until.get(cell));
        (until != NEVER && from <= until).then_some((from, until))
    }
}
