//! The maze. One of `pixels`, `text_tiles` and `overview` draws it, and `view` chooses which.

mod letters;
mod margins;
mod overview;
mod pixels;
mod text_lines;
mod text_tiles;
mod view;

pub use overview::BRAILLE;
pub use text_lines::{HEAVY, THIN};
pub use view::MazeView;
