//! A maze being edited, with every change kept so that it can be undone.

use crate::maze::{Axis, MAX_CELLS, Maze, Pos, Tile};

/// What a stroke leaves on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Tile(Tile),
    Joe,
}

/// Why a change cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused {
    #[error("Joe is there: move him first, with j.")]
    JoeIsThere,
    #[error("A maze has at most {} million cells.", MAX_CELLS / 1_000_000)]
    TooLarge,
}

/// Applying a change gives the change that undoes it. None holds more than one line of cells.
#[derive(Debug)]
enum Change {
    Set(Pos, Tile),
    /// Joe moves, and leaves this tile behind.
    MoveJoe(Pos, Tile),
    Insert(Axis, usize, Vec<Tile>),
    Remove(Axis, usize),
}

#[derive(Debug)]
pub struct Draft {
    maze: Maze,
    /// One entry for each step: a key, or a whole drag.
    undo: Vec<Vec<Change>>,
    redo: Vec<Vec<Change>>,
    /// The next change belongs to the latest step.
    step_is_open: bool,
}

impl Draft {
    pub fn new(maze: Maze) -> Self {
        Self { maze, undo: Vec::new(), redo: Vec::new(), step_is_open: false }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Makes the next change the start of a new step. Returns whether the last one changed anything.
    pub fn end_step(&mut self) -> bool {
        std::mem::take(&mut self.step_is_open)
    }

    pub fn paint(&mut self, pos: Pos, brush: Brush) -> Result<(), Refused> {
        match brush {
            Brush::Tile(tile) if tile == self.maze.at(pos) => {}
            Brush::Tile(_) if pos == self.maze.joe() => return Err(Refused::JoeIsThere),
            Brush::Tile(tile) => self.record(Change::Set(pos, tile)),
            Brush::Joe if pos == self.maze.joe() => {}
            Brush::Joe => {
                // Dragging him through a wall must not leave a tunnel.
                let covered = match self.undo.last().and_then(|step| step.last()) {
                    Some(&Change::MoveJoe(_, covered)) if self.step_is_open => covered,
                    _ => Tile::Floor,
                };
                self.record(Change::MoveJoe(pos, covered));
            }
        }
        Ok(())
    }

    /// Adds a line after that of `pos`: floor, but with the border's walls carried on.
    pub fn add_line(&mut self, axis: Axis, pos: Pos) -> Result<(), Refused> {
        let (size, line) = (axis.turn_size(self.maze.size()), axis.turn(pos).row);
        if size.cells() + size.cols > MAX_CELLS {
            return Err(Refused::TooLarge);
        }
        let is_wall =
            |at: usize| (at == 0 || at + 1 == size.cols) && self.maze.at(axis.turn(Pos::new(line, at))) == Tile::Wall;
        let tiles = (0..size.cols).map(|at| if is_wall(at) { Tile::Wall } else { Tile::Floor }).collect();
        self.record(Change::Insert(axis, line + 1, tiles));
        Ok(())
    }

    pub fn remove_line(&mut self, axis: Axis, pos: Pos) -> Result<(), Refused> {
        if axis.turn(pos).row == axis.turn(self.maze.joe()).row {
            return Err(Refused::JoeIsThere);
        }
        self.record(Change::Remove(axis, axis.turn(pos).row));
        Ok(())
    }

    /// Returns whether there was a step to undo.
    pub fn undo(&mut self) -> bool {
        let Some(step) = self.undo.pop() else { return false };
        let inverse = self.apply_step(step);
        self.redo.push(inverse);
        true
    }

    /// Returns whether there was a step to redo.
    pub fn redo(&mut self) -> bool {
        let Some(step) = self.redo.pop() else { return false };
        let inverse = self.apply_step(step);
        self.undo.push(inverse);
        true
    }

    fn apply_step(&mut self, step: Vec<Change>) -> Vec<Change> {
        self.step_is_open = false;
        step.into_iter().rev().map(|change| self.apply(change)).collect()
    }

    fn record(&mut self, change: Change) {
        let inverse = self.apply(change);
        match self.undo.last_mut() {
            Some(step) if self.step_is_open => step.push(inverse),
            _ => self.undo.push(vec![inverse]),
        }
        self.step_is_open = true;
        self.redo.clear();
    }

    fn apply(&mut self, change: Change) -> Change {
        let maze = &mut self.maze;
        match change {
            Change::Set(pos, tile) => {
                let old = maze.at(pos);
                maze.set(pos, tile);
                Change::Set(pos, old)
            }
            Change::MoveJoe(to, left_behind) => {
                let (from, covered) = (maze.joe(), maze.at(to));
                maze.move_joe(to);
                maze.set(from, left_behind);
                Change::MoveJoe(from, covered)
            }
            Change::Insert(axis, line, tiles) => {
                *maze = maze.with_line(axis, line, &tiles);
                Change::Remove(axis, line)
            }
            Change::Remove(axis, line) => {
                let length = axis.turn_size(maze.size()).cols;
                let tiles = (0..length).map(|at| maze.at(axis.turn(Pos::new(line, at)))).collect();
                *maze = maze.without_lines(axis, line..line + 1).expect("Joe's line is never removed");
                Change::Insert(axis, line, tiles)
            }
        }
    }
}
