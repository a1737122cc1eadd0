//! The maze. `view` says what is drawn; one of `pixels`, `text_tiles` and `overview` draws it.

mod letters;
mod margins;
mod overview;
mod picture;
mod pixels;
mod text_tiles;
mod view;

pub use overview::BRAILLE;
pub use picture::MazeView;
pub use text_tiles::{HEAVY, THIN};
