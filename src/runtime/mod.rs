//! The player's link to the world: it delivers events to the app, and performs its effects.

mod event_loop;
mod input;
pub mod terminal;
mod trials;
mod workers;

pub use event_loop::play;
pub use trials::{ProgramSpec, Runner, Work};
