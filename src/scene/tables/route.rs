//! Following the moves that a program printed.

use crate::judge::{UVA, direction_of};
use crate::maze::{Cell, Maze, Tile};
use crate::search::{Run, Side};

/// A larger maze is not printed.
const MOST_CELLS_PRINTED: usize = 2500;

/// Joe's cells from his start, as far as the moves can be made.
pub struct Walk {
    pub cells: Vec<Cell>,
    /// Why it ends before the moves do. The last cell is then the wall or the fire, or the one that
    /// he left from.
    pub accident: Option<String>,
}

impl Walk {
    pub fn of(maze: &Maze, truth: &Run, moves: &str) -> Self {
        let (mut cells, mut cell) = (vec![maze.start()], maze.start());
        for (minute, direction) in (1..).zip(moves.to_uppercase().chars().filter_map(direction_of))
        {
            cell = maze.neighbour(cell, direction);
            let accident = match maze.tile(cell) {
                Tile::Outside => {
                    return Self {
                        cells,
                        accident: Some(format!("leaves the maze at move {minute}")),
                    };
                }
                Tile::Wall => Some("hits the wall"),
                _ => (truth.arrival(Side::Fire, cell) <= minute).then_some("is caught"),
            };
            cells.push(cell);
            if let Some(accident) = accident {
                return Self {
                    cells,
                    accident: Some(format!("{accident} at {} at move {minute}", maze.pos(cell))),
                };
            }
        }
        Self { cells, accident: None }
    }

    pub fn end(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    /// The maze with an arrow for each move, and `X` where the walk ends.
    pub(super) fn drawn_on(&self, maze: &Maze) -> Option<String> {
        let size = Some(maze.size()).filter(|size| size.cells() <= MOST_CELLS_PRINTED)?;
        let mut rows: Vec<Vec<char>> = (0..size.rows)
            .map(|row| UVA.symbols.row(maze, row).into_iter().map(char::from).collect())
            .collect();
        let arrow = |pair: &[Cell]| {
            Some((pair[0], ['^', '>', 'v', '<'][maze.direction(pair[0], pair[1])? as usize]))
        };
        for (cell, mark) in
            self.cells.windows(2).filter_map(arrow).chain([(maze.start(), 'J'), (self.end(), 'X')])
        {
            rows[maze.pos(cell).row][maze.pos(cell).col] = mark;
        }
        Some(rows.iter().map(|row| format!("\n  {}", String::from_iter(row))).collect())
    }
}
