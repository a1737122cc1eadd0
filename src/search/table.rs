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

    /// The minutes of one row of `maze`.
    pub fn row(&self, maze: &Maze, row: usize) -> impl Iterator<Item = Minute> + use<'_> {
        let first = maze.cell(crate::maze::Pos::new(row, 0)).index();
        self.0[first..][..maze.size().cols].iter().map(|stored| stored.wrapping_sub(1))
    }

    /// The cells that are reached, in reading order.
    pub fn reached(&self) -> impl Iterator<Item = Cell> {
        (0..self.0.len()).map(Cell::from_index).filter(|&cell| self.get(cell) != NEVER)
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
