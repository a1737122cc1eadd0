//! The two that spread through a maze.

use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Fire,
    Joe,
}

impl Side {
    /// In the order in which they move.
    pub const BOTH: [Self; 2] = [Self::Fire, Self::Joe];
}

/// One value for each [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerSide<T> {
    pub fire: T,
    pub joe: T,
}

impl<T> PerSide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { fire: value(Side::Fire), joe: value(Side::Joe) }
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Fire => &self.fire,
            Side::Joe => &self.joe,
        }
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Fire => &mut self.fire,
            Side::Joe => &mut self.joe,
        }
    }
}
