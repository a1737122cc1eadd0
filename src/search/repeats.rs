//! The work that a search does more than once.

use super::{Algorithm, Cancel, Cancelled, Side, Step};
use crate::maze::{Cell, Maze};

/// How often each cell joins the queue of one side.
pub struct Repeats {
    pub side: Side,
    times: Vec<u32>,
}

impl Repeats {
    pub fn count(
        algorithm: &Algorithm,
        side: Side,
        maze: &Maze,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut times = vec![0; maze.tiles().len()];
        algorithm.to_answer(maze, cancel, |op| {
            let joins = match op.step {
                Step::Seed => Some(op.entry.cell),
                Step::Add { .. } => op.neighbour(maze),
                _ => None,
            };
            if let Some(cell) = joins
                && op.entry.side == side
            {
                times[cell.index()] += 1;
            }
        })?;
        Ok(Self { side, times })
    }

    pub fn of(&self, cell: Cell) -> u32 {
        self.times[cell.index()]
    }

    pub fn most(&self) -> u32 {
        self.times.iter().copied().max().unwrap_or(0)
    }
}
