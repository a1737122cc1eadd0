//! A maze being edited, with every change kept so that it can be undone.

use crate::maze::{Axis, MAX_CELLS, Maze, Pos, Tile};
use std::sync::Arc;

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
    #[error("There is nothing to {0}.")]
    NothingTo(&'static str),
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
    /// Shared with whoever searches it. A change then makes a copy.
    maze: Arc<Maze>,
    /// An earlier version, whose memory the next copy reuses. Getting new memory from the system takes
    /// longer than a frame, for the largest mazes.
    spare: Option<Arc<Maze>>,
    /// One entry for each step: a key, or a whole drag.
    undo: Vec<Vec<Change>>,
    redo: Vec<Vec<Change>>,
    /// The next change belongs to the latest step.
    step_is_open: bool,
    /// How many steps lead to the maze as it is in its file, if any number does.
    saved_at: Option<usize>,
}

impl Draft {
    pub fn new(maze: Maze) -> Self {
        Self {
            maze: Arc::new(maze),
            spare: None,
            undo: Vec::new(),
            redo: Vec::new(),
            step_is_open: false,
            saved_at: Some(0),
        }
    }

    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    /// Makes the first change as quick as later ones.
    pub fn prepare(&mut self) {
        self.spare.get_or_insert_with(|| Arc::new(Maze::clone(&self.maze)));
    }

    pub fn has_history(&self) -> bool {
        !self.undo.is_empty() || !self.redo.is_empty()
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved_at != Some(self.undo.len())
    }

    pub fn mark_saved(&mut self) {
        self.saved_at = Some(self.undo.len());
        self.step_is_open = false;
    }

    /// Makes the next change the start of a new step. Returns whether the last one changed
    /// anything.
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
        let size = axis.turn_size(self.maze.size());
        let line = axis.turn(pos).row;
        if size.cells() + size.cols > MAX_CELLS {
            return Err(Refused::TooLarge);
        }
        let is_wall = |at: usize| {
            (at == 0 || at + 1 == size.cols)
                && self.maze.at(axis.turn(Pos::new(line, at))) == Tile::Wall
        };
        let tiles =
            (0..size.cols).map(|at| if is_wall(at) { Tile::Wall } else { Tile::Floor }).collect();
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

    pub fn undo(&mut self) -> Result<(), Refused> {
        let step = self.undo.pop().ok_or(Refused::NothingTo("undo"))?;
        let inverse = self.apply_step(step);
        self.redo.push(inverse);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Refused> {
        let step = self.redo.pop().ok_or(Refused::NothingTo("redo"))?;
        let inverse = self.apply_step(step);
        self.undo.push(inverse);
        Ok(())
    }

    fn apply_step(&mut self, step: Vec<Change>) -> Vec<Change> {
        self.step_is_open = false;
        step.into_iter().rev().map(|change| self.apply(change)).collect()
    }

    fn record(&mut self, change: Change) {
        // The steps that could be redone are lost, and a saved state among them.
        self.saved_at = self.saved_at.filter(|&steps| steps <= self.undo.len());
        let inverse = self.apply(change);
        match self.undo.last_mut() {
            Some(step) if self.step_is_open => step.push(inverse),
            _ => self.undo.push(vec![inverse]),
        }
        self.step_is_open = true;
        self.redo.clear();
    }

    fn apply(&mut self, change: Change) -> Change {
        match change {
            Change::Set(pos, tile) => {
                let old = self.maze.at(pos);
                self.maze_mut().set(pos, tile);
                Change::Set(pos, old)
            }
            Change::MoveJoe(to, left_behind) => {
                let maze = self.maze_mut();
                let (from, covered) = (maze.joe(), maze.at(to));
                maze.move_joe(to);
                maze.set(from, left_behind);
                Change::MoveJoe(from, covered)
            }
            Change::Insert(axis, line, tiles) => {
                self.maze = Arc::new(self.maze.with_line(axis, line, &tiles));
                Change::Remove(axis, line)
            }
            Change::Remove(axis, line) => {
                let maze = &self.maze;
                let length = axis.turn_size(maze.size()).cols;
                let tiles = (0..length).map(|at| maze.at(axis.turn(Pos::new(line, at)))).collect();
                self.maze = Arc::new(
                    maze.without_lines(axis, line..line + 1).expect("Joe's line is never removed"),
                );
                Change::Insert(axis, line, tiles)
            }
        }
    }

    fn maze_mut(&mut self) -> &mut Maze {
        if Arc::strong_count(&self.maze) > 1 {
            let copy = match self.spare.take().and_then(Arc::into_inner) {
                Some(unused) => self.maze.copy_over(unused),
                None => Maze::clone(&self.maze),
            };
            self.spare = Some(std::mem::replace(&mut self.maze, Arc::new(copy)));
        }
        Arc::make_mut(&mut self.maze)
    }
}
