//! Depth-first search, to set beside the breadth-first one.

use super::textbook::{Rules, Search};
use super::{Op, Side, Step};
use crate::maze::Direction;
use std::ops::ControlFlow::{self, Continue};

impl<R: Rules, L: FnMut(Op) -> ControlFlow<()>> Search<'_, R, L> {
    /// Joe goes on to the first new neighbour of the cell that he is in. Where there is none, he goes
    /// back to its parent, and tries that cell's other neighbours.
    ///
    /// Textbooks write this as a function that calls itself. Here the calls are kept on a stack,
    /// since a large maze is deeper than a thread's own.
    pub(super) fn depth_first(&mut self) -> ControlFlow<()> {
        let mut stack = self.seed(Side::Joe, &[self.maze.start()])?;
        // For each cell on the stack, how many of its neighbours have been tried.
        let mut tried = vec![0];
        while let Some(&entry) = stack.back() {
            let depth = stack.len();
            self.report(entry, Step::Resume)?;
            if tried[depth - 1] == 0 {
                self.test_for_end(entry)?;
            }
            while stack.len() == depth && tried[depth - 1] < Direction::ALL.len() {
                let to = Direction::ALL[tried[depth - 1]];
                tried[depth - 1] += 1;
                self.try_step(entry, to, self.maze.neighbour(entry.cell, to), &mut stack)?;
            }
            if stack.len() > depth {
                tried.push(0);
            } else {
                stack.pop_back();
                tried.pop();
                self.report(entry, Step::Back)?;
            }
        }
        Continue(())
    }
}
