//! A minute for each cell.

use super::{Minute, NEVER};
use crate::maze::{Cell, Maze};
use std::iter;

/// The minute at which one side first reaches each cell, or [`NEVER`].
///
/// Minutes are stored plus one, which wraps "never" to zero. A new table is then all zeroes, and
/// the operating system spends memory only on the parts that a search touches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table(Vec<Minute>);

impl Table {
    pub fn new(maze: &Maze) -> Self {
        Self(vec![0; maze.tiles().len()])
    }

    pub fn get(&self, cell: Cell) -> Minute {
        self.0[cell.index()].wrapping_sub(1)
    }

    pub fn set(&mut self, cell: Cell, minute: Minute) {
        self.0[cell.index()] = minute.wrapping_add(1);
    }

    /// The earliest minute among `len` cells of a row, from `first` on.
    pub fn earliest(&self, first: Cell, len: usize) -> Minute {
        self.0[first.index()..][..len].iter().fold(NEVER, |earliest, stored| earliest.min(stored.wrapping_sub(1)))
    }

    /// The latest minute in the table, or 0 if it is empty.
    pub fn latest(&self) -> Minute {
        self.0.iter().max().map_or(0, |stored| stored.saturating_sub(1))
    }

    /// The cells that are reached, the earliest first. A counting sort, so the time is linear.
    pub fn cells_by_minute(&self) -> Vec<Cell> {
        let reached = || (0..self.0.len()).map(Cell::from_index).filter(|&cell| self.get(cell) != NEVER);
        // First how many cells each minute has, then where its next one goes.
        let mut places = vec![0u32; self.latest() as usize + 1];
        reached().for_each(|cell| places[self.get(cell) as usize] += 1);
        let mut total = 0;
        for place in &mut places {
            total += std::mem::replace(place, total);
        }
        let mut cells = vec![Cell::default(); total as usize];
        for cell in reached() {
            let place = &mut places[self.get(cell) as usize];
            cells[*place as usize] = cell;
            *place += 1;
        }
        cells
    }

    /// A way from a starting point to `end`, both included, a minute a step. Empty if `end` is
    /// never reached.
    pub fn way_to(&self, maze: &Maze, end: Cell) -> Vec<Cell> {
        let step_back = |&cell: &Cell| {
            let earlier = self.get(cell).checked_sub(1)?;
            maze.neighbours(cell).into_iter().find(|&from| self.get(from) == earlier)
        };
        let last = Some(end).filter(|&end| self.get(end) != NEVER);
        let mut way: Vec<Cell> = iter::successors(last, step_back).collect();
        way.reverse();
        way
    }
}
