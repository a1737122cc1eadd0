//! A program's own work on one maze, set beside the truth: its debug tables, and its route.

mod attempt;
mod blocks;
mod guess;
mod mismatch;
mod route;
mod tables;
mod trial;

pub use attempt::Attempt;
pub use blocks::without_tables;
pub use mismatch::Mismatch;
pub use route::Walk;
pub use trial::{Marks, Trial};
