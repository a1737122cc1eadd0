//! Following the moves that a program printed.

use crate::judge::{UVA, direction_of};
use crate::maze::{Cell, Maze, Tile};
use crate::search::{Run, Side};

/// A larger maze is not printed.
const MOST_CELLS_PRINTED: usize = 2500;

/// In the order of `Direction::ALL`.
const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

/// Joe's cells from his start, as far as the moves can be made.
pub struct Walk {
    pub cells: Vec<Cell>,
    /// Why it ends before the moves do. The last cell is then the wall or the fire, or the one that
    /// he left from.
    pub accident: Option<String>,
}

impl Walk {
    pub fn of(maze: &Maze, truth: &Run, moves: &str) -> Self {
        let mut cell = maze.start();
        let mut cells = vec![cell];
        let moves = moves.to_uppercase();
        for (minute, direction) in (1..).zip(moves.chars().filter_map(direction_of)) {
            cell = maze.neighbour(cell, direction);
            if maze.tile(cell) == Tile::Outside {
                let accident = format!("leaves the maze at move {minute}");
                return Self { cells, accident: Some(accident) };
            }
            cells.push(cell);
            let mishap = if maze.tile(cell) == Tile::Wall {
                "hits the wall"
            } else if truth.arrival(Side::Fire, cell) <= minute {
                "is caught"
            } else {
                continue;
            };
            let accident = format!("{mishap} at {} at move {minute}", maze.pos(cell));
            return Self { cells, accident: Some(accident) };
        }
        Self { cells, accident: None }
    }

    pub fn end(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    /// The maze with an arrow for each move, and `X` where the walk ends.
    pub(super) fn drawn_on(&self, maze: &Maze) -> Option<String> {
        let size = maze.size();
        if size.cells() > MOST_CELLS_PRINTED {
            return None;
        }
        let mut rows: Vec<Vec<char>> =
            (0..size.rows).map(|row| UVA.symbols.row(maze, row)).collect();
        let mut draw = |cell: Cell, mark: char| {
            let pos = maze.pos(cell);
            rows[pos.row][pos.col] = mark;
        };
        for step in self.cells.windows(2) {
            if let Some(direction) = maze.direction(step[0], step[1]) {
                draw(step[0], ARROWS[direction as usize]);
            }
        }
        draw(maze.start(), 'J');
        draw(self.end(), 'X');
        Some(rows.iter().map(|row| format!("\n  {}", String::from_iter(row))).collect())
    }
}
