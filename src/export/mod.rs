//! The player with no terminal. `headless` runs it, `screen` says what each character looks like,
//! and each format draws that.

mod deck;
mod fonts;
pub mod gif;
mod headless;
pub mod html;
mod notes;
pub mod png;
mod raster;
mod screen;
mod shapes;
mod sizing;
mod still;
pub mod svg;

pub use headless::{Job, RunTrial};
pub use notes::Notes;
pub use screen::Screen;
pub use sizing::LARGEST;
pub use still::still;
