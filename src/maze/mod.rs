//! A maze, and the words for places in it.

mod geometry;
mod grid;
mod lines;

pub use geometry::{Axis, Direction, Pos, Size};
pub use grid::{Cell, MAX_CELLS, Maze, Tile};
