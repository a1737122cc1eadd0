//! What a picture says when it is drawn as a graph. Every layout asks here.

use super::{Detail, Mark, Picture};
use crate::maze::Cell;
use crate::scene::{AGES, Branch, Rgb, Role, Theme};

impl Picture<'_> {
    /// The edge between two vertices, if it is part of Joe's tree.
    pub fn branch_between(&self, a: Cell, b: Cell) -> Option<Branch> {
        let from = |parent: Cell, child: Cell| {
            self.scene.branch(child).filter(|branch| branch.parent == parent)
        };
        from(a, b).or_else(|| from(b, a))
    }

    pub fn vertex_colour(&self, vertex: Cell, theme: &Theme) -> Rgb {
        let tile = self.tile(vertex, Detail::OneNumber, theme);
        // The floor's colour would leave it unseen, and a graph has no walls to be mistaken for.
        // On paper, other mazes beside it have.
        let unvisited = if theme.is_mono { Role::Reached(AGES - 1) } else { Role::Wall };
        if tile.role == Role::Floor { theme.colour(unvisited) } else { tile.colour() }
    }

    /// What stands beside its letter: its minute, or that it is the goal.
    pub fn vertex_note(&self, vertex: Cell) -> String {
        self.label(vertex, self.scene.face(vertex).role(), Detail::OneNumber)
    }

    /// The vertex whose line of the adjacency list is being read.
    pub fn vertex_in_hand(&self) -> Option<Cell> {
        let (pos, _) = self.marks.iter().find(|&&(_, mark)| mark == Mark::Current)?;
        Some(self.scene.maze.cell(*pos))
    }
}
