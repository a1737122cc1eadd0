//! A small maze seen as a graph: a lettered vertex for each open cell, and an edge for each move.

use crate::maze::{Cell, Maze, Tile};
use crate::search::{Refusal, Replay, Step};

/// One for each letter.
pub const MOST_VERTICES: usize = 26;

#[derive(Clone)]
pub struct Graph<'a> {
    maze: &'a Maze,
    /// In reading order, which is that of their letters.
    pub vertices: Vec<Cell>,
}

impl<'a> Graph<'a> {
    /// `None` if the maze has too many open cells.
    pub fn of(maze: &'a Maze) -> Option<Self> {
        let open = maze.size().positions().filter(|&pos| maze.at(pos) != Tile::Wall);
        let vertices: Vec<Cell> = open.take(MOST_VERTICES + 1).map(|pos| maze.cell(pos)).collect();
        (vertices.len() <= MOST_VERTICES).then_some(Self { maze, vertices })
    }

    /// `None` for a wall.
    pub fn letter(&self, cell: Cell) -> Option<char> {
        ('a'..='z').nth(self.vertices.binary_search(&cell).ok()?)
    }

    /// In the order in which the search looks at them.
    pub fn neighbours(&self, vertex: Cell) -> impl Iterator<Item = Cell> {
        self.maze.neighbours(vertex).into_iter().filter(|&next| self.letter(next).is_some())
    }

    /// Each edge once, from its earlier vertex.
    pub fn edges(&self) -> Vec<(Cell, Cell)> {
        let mut edges = Vec::new();
        for &from in &self.vertices {
            edges.extend(self.neighbours(from).filter(|&to| to > from).map(|to| (from, to)));
        }
        edges
    }

    /// One line of the adjacency list, such as `b: c a`.
    pub fn adjacency(&self, vertex: Cell) -> String {
        let mut line = format!("{}:", self.letter(vertex).unwrap_or('?'));
        for letter in self.neighbours(vertex).filter_map(|next| self.letter(next)) {
            line.extend([' ', letter]);
        }
        line
    }
}

/// How often the search has looked along an edge so far. A wall is no edge.
pub fn looks(replay: Replay<'_>) -> usize {
    let is_look = |step: &Step| match step {
        Step::Refuse { why, .. } => *why != Refusal::Wall,
        _ => matches!(step, Step::Add { .. }),
    };
    (0..replay.done).map(|index| replay.trace.op(index).step).filter(is_look).count()
}
