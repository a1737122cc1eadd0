//! Which cell added which to Joe's queue.

use crate::maze::{Cell, Direction, Maze};
use std::iter;

/// For each cell, the step that first took Joe there.
///
/// A step is stored plus one. A new table is then all zeroes, and costs memory only where it is
/// written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parents(Vec<u8>);

impl Parents {
    pub fn new(maze: &Maze) -> Self {
        Self(vec![0; maze.tiles().len()])
    }

    /// Notes that Joe enters `cell` by `step`.
    pub fn set(&mut self, cell: Cell, step: Direction) {
        self.0[cell.index()] = step as u8 + 1;
    }

    /// The cell that added `cell`. `None` for his start, and for a cell that was never added.
    pub fn of(&self, maze: &Maze, cell: Cell) -> Option<Cell> {
        let step_index = self.0[cell.index()].checked_sub(1)?;
        let step = Direction::ALL[usize::from(step_index)];
        Some(maze.neighbour(cell, step.opposite()))
    }

    /// `end`, its parent, and so on to the start.
    pub fn way_back(&self, maze: &Maze, end: Cell) -> impl Iterator<Item = Cell> {
        iter::successors(Some(end), |&cell| self.of(maze, cell))
    }

    /// [`Self::way_back`], from the start.
    pub fn way_to(&self, maze: &Maze, end: Cell) -> Vec<Cell> {
        let mut way: Vec<Cell> = self.way_back(maze, end).collect();
        way.reverse();
        way
    }
}
