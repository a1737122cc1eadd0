//! What stands around a maze in any layout: its exits, and the numbers of its rows and columns.

use crate::maze::{Direction, Pos, Tile};
use crate::scene::{Role, Scene, Window};

/// A dot that has an exit on one edge of the maze.
#[derive(Clone, Copy)]
pub struct Exit {
    pub dot: Pos,
    /// All of its exits burn.
    pub is_burnt: bool,
}

/// Those in view on this `edge` of the maze.
pub fn exits_along(scene: &Scene<'_>, window: &Window, edge: Direction) -> Vec<Exit> {
    let size = scene.maze.size();
    let first = window.corner_of(Pos::default());
    let beyond = window.corner_of(Pos::new(window.dots.rows, window.dots.cols));
    let (rows, cols) = match edge {
        Direction::Up => (0..1, first.col..beyond.col.min(size.cols)),
        Direction::Right => (first.row..beyond.row.min(size.rows), size.cols - 1..size.cols),
        Direction::Down => (size.rows - 1..size.rows, first.col..beyond.col.min(size.cols)),
        Direction::Left => (first.row..beyond.row.min(size.rows), 0..1),
    };
    let mut exits: Vec<Exit> = Vec::new();
    let border = rows.flat_map(|row| cols.clone().map(move |col| Pos::new(row, col)));
    for pos in border.filter(|&pos| scene.maze.at(pos) != Tile::Wall) {
        let cell = scene.maze.cell(pos);
        let Some(dot) = window.dot_of(pos) else { break };
        if !scene.maze.is_exit(cell) {
            break;
        }
        // The exit that he took stays green, even if it catches fire as he steps out.
        let is_burnt = matches!(scene.state(cell), Role::FireFront | Role::Burning(_))
            && !scene.is_on_route(cell);
        match exits.last_mut() {
            Some(last) if last.dot == dot => last.is_burnt &= is_burnt,
            _ => exits.push(Exit { dot, is_burnt }),
        }
    }
    exits
}

/// The least of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
pub fn ruler_step(least: usize) -> usize {
    let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    steps.find(|&step| step >= least).unwrap_or(1)
}
