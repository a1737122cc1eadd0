//! A minute for each cell.

use crate::maze::{Cell, Maze};
use std::iter;

/// Minutes since the fire broke out.
pub type Minute = u32;

/// Later than every real minute, so "never" needs no special case in a comparison.
pub const NEVER: Minute = Minute::MAX;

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

    /// Sets `minute` unless the cell has a later one, and returns the one that it has now.
    pub fn raise(&mut self, cell: Cell, minute: Minute) -> Minute {
        let stored = &mut self.0[cell.index()];
        *stored = (*stored).max(minute + 1);
        *stored - 1
    }

    /// The earliest minute among `len` cells of a row, from `first` on.
    pub fn earliest(&self, first: Cell, len: usize) -> Minute {
        self.0[first.index()..][..len]
            .iter()
            .fold(NEVER, |earliest, stored| earliest.min(stored.wrapping_sub(1)))
    }

    /// The latest minute in the table, or 0 if it is empty.
    pub fn latest(&self) -> Minute {
        self.0.iter().max().map_or(0, |stored| stored.saturating_sub(1))
    }

    /// Of the cells for which the two tables differ, the one that either reaches first.
    pub fn earliest_difference(&self, other: &Self) -> Option<Cell> {
        let differing = (0..self.0.len())
            .map(Cell::from_index)
            .filter(|&cell| self.get(cell) != other.get(cell));
        differing.min_by_key(|&cell| self.get(cell).min(other.get(cell)))
    }

    /// The cells that are reached, the earliest first. A counting sort, so the time is linear.
    pub fn cells_by_minute(&self) -> Vec<Cell> {
        let reached =
            || (0..self.0.len()).map(Cell::from_index).filter(|&cell| self.get(cell) != NEVER);
        // First how many cells each minute has, then where its next one goes.
        let mut places = vec![0u32; self.latest() as usize + 1];
        for cell in reached() {
            places[self.get(cell) as usize] += 1;
        }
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

    /// A way from `end` to a starting point, a minute a step. Empty if `end` is never reached.
    pub fn way_back(&self, maze: &Maze, end: Cell) -> impl Iterator<Item = Cell> {
        let step_back = |&cell: &Cell| {
            let earlier = self.get(cell).checked_sub(1)?;
            maze.neighbours(cell).into_iter().find(|&from| self.get(from) == earlier)
        };
        let is_reached = self.get(end) != NEVER;
        iter::successors(is_reached.then_some(end), step_back)
    }
}
