//! Pictures of the terminal's screen. `screen` says what each character looks like, and each format
//! draws that.

mod fonts;
pub mod gif;
pub mod png;
mod raster;
mod screen;
mod shapes;
mod sizing;
mod still;
pub mod svg;

pub use screen::Screen;
pub use sizing::LARGEST;
pub use still::still;
