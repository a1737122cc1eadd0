//! A maze being edited, with every change kept so that it can be undone.

use crate::maze::{MAX_CELLS, Maze, Pos, Size, Tile};

/// A row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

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
    #[error("A maze has at most 25 million cells.")]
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

impl Axis {
    /// Turns a position on a column into one on a row, and back, so that each edit is written once.
    pub fn turn(self, pos: Pos) -> Pos {
        if self == Self::Row { pos } else { Pos::new(pos.col, pos.row) }
    }

    pub fn turn_size(self, size: Size) -> Size {
        if self == Self::Row { size } else { size.transposed() }
    }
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
        self.undo.pop().map(|step| self.apply_step(step)).map(|step| self.redo.push(step)).is_some()
    }

    /// Returns whether there was a step to redo.
    pub fn redo(&mut self) -> bool {
        self.redo.pop().map(|step| self.apply_step(step)).map(|step| self.undo.push(step)).is_some()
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
                *maze = spliced(maze, axis, line, Some(&tiles));
                Change::Remove(axis, line)
            }
            Change::Remove(axis, line) => {
                let length = axis.turn_size(maze.size()).cols;
                let tiles = (0..length).map(|at| maze.at(axis.turn(Pos::new(line, at)))).collect();
                *maze = spliced(maze, axis, line, None);
                Change::Insert(axis, line, tiles)
            }
        }
    }
}

/// `maze` with `tiles` inserted as line number `line`, or else with that line removed.
fn spliced(maze: &Maze, axis: Axis, line: usize, tiles: Option<&[Tile]>) -> Maze {
    let growth = if tiles.is_some() { 1 } else { -1 };
    let shifted =
        |pos: Pos, by: isize| if pos.row < line { pos } else { Pos::new(pos.row.wrapping_add_signed(by), pos.col) };
    let old = axis.turn_size(maze.size());
    let size = axis.turn_size(Size::new(old.rows.wrapping_add_signed(growth), old.cols));
    Maze::from_fn(size, axis.turn(shifted(axis.turn(maze.joe()), growth)), |pos| match (axis.turn(pos), tiles) {
        (turned, Some(tiles)) if turned.row == line => tiles[turned.col],
        (turned, _) => maze.at(axis.turn(shifted(turned, -growth))),
    })
}
