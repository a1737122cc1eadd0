//! The mazes that a program is given, and making a failing one smaller.

mod extremes;
mod random;
mod shrink;
mod suite;

pub use extremes::Extreme;
pub use random::small_mazes;
pub use shrink::{Shrinker, Shrinking, Smaller};
pub use suite::{
    FLIP_COLUMNS, TRANSPOSE, across_the_edge, corridors, distinguishing_mazes, drawn, edge_shapes,
    mistake_mazes, mistakes, plain_mazes, sample, stages, through_a_fire, turned,
};
