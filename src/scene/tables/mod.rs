//! A program's own work on one maze, set beside the truth: its debug tables, and its route.

mod attempt;
mod blocks;
mod comparison;
mod reading;
mod route;

pub use attempt::{Attempt, Marks, Prints};
pub use blocks::without_tables;
pub use comparison::Claim;
pub use route::Walk;
