//! What a scene shows between two minutes: the fire catches, then Joe's branches grow, and dead
//! ends wither.

use super::{Role, Scene};
use crate::maze::{Cell, Direction};
use crate::search::Side;

/// A cell on its way from one role to another. At a whole minute the two are the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    pub from: Role,
    pub to: Role,
    /// From 0 to 1.
    pub progress: f32,
}

/// The piece of Joe's tree that leads from a cell's parent to the cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch {
    pub parent: Cell,
    /// [`Role::Branch`] or [`Role::Route`].
    pub role: Role,
    /// How far it has come from the parent, and how far it has faded, each from 0 to 1.
    pub grown: f32,
    pub withered: f32,
}

impl Face {
    /// The role that it is nearer to.
    pub fn role(self) -> Role {
        if self.progress < 0.5 { self.from } else { self.to }
    }
}

impl Scene<'_> {
    /// How far `side` is with its move. The fire's takes the first part of a minute, and Joe's the
    /// rest.
    fn progress(&self, side: Side) -> f32 {
        let (start, end) = if side == Side::Fire { (0.0, 0.55) } else { (0.45, 1.0) };
        let share = ((self.fraction - start) / (end - start)).clamp(0.0, 1.0);
        share * share * (3.0 - 2.0 * share)
    }

    pub fn face(&self, cell: Cell) -> Face {
        let from = self.ground(cell);
        let to = self.next_minute().map_or(from, |next| next.ground(cell));
        let unchanging = Face { from, to: from, progress: 0.0 };
        if from == to {
            return unchanging;
        }
        let progress = match (from, to) {
            // The fire takes the cell that he is leaving only as he leaves it.
            (Role::JoeFront, _) | (_, Role::Route | Role::Miss) => self.progress(Side::Joe),
            (Role::FireFront, _) | (_, Role::FireFront) => self.progress(Side::Fire),
            // A cell lights up as the branch arrives in it.
            (_, Role::JoeFront) => self.progress(Side::Joe).powi(2),
            // Embers need no blend: `Scene::age` already cools them between the minutes.
            _ => return unchanging,
        };
        Face { from, to, progress }
    }

    /// The role of `cell` under the tree. At the verdict Joe is one place: his exit.
    fn ground(&self, cell: Cell) -> Role {
        let state = self.state(cell);
        let Some(verdict) = self.verdict() else { return state };
        if self.miss() == Some(cell) {
            Role::Miss
        } else if verdict.route().last() == Some(&cell) {
            Role::Route
        } else if state == Role::JoeFront && self.replay.is_none() {
            Role::Reached(0)
        } else {
            state
        }
    }

    /// The sides of `cell` from which the fire is coming in.
    pub fn fire_sides(&self, cell: Cell) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&side| {
            self.arrival(Side::Fire, self.maze.neighbour(cell, side)) <= self.minute
        })
    }

    pub fn branch(&self, cell: Cell) -> Option<Branch> {
        let parent = self.parent(cell)?;
        let lives_now = self.is_on_tree(cell);
        let lives_next = self.next_minute().map_or(lives_now, |next| next.is_on_tree(cell));
        let progress = self.progress(Side::Joe);
        let is_growing = lives_next && progress > 0.0;
        if !lives_now && !is_growing {
            return None;
        }
        let role = if self.is_on_route(cell) && self.is_on_route(parent) {
            Role::Route
        } else {
            let minutes_old = self.minute.saturating_sub(self.arrival(Side::Joe, cell));
            Role::Branch(self.age(minutes_old))
        };
        let grown = if lives_now { 1.0 } else { progress };
        let withered = if lives_next { 0.0 } else { progress };
        Some(Branch { parent, role, grown, withered })
    }
}
