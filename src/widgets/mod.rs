//! The parts of the screen. Each is a small struct of plain data that can draw itself into a
//! buffer.

mod column;
mod footer;
mod header;
pub mod labels;
mod legend;
mod look;
mod maze;
mod minimap;
mod placement;
mod popup;
mod pseudocode;
mod queue_strip;
mod timeline;

pub use column::{Column, Priority};
pub use footer::{Footer, Hint};
pub use header::Header;
pub use legend::Legend;
pub use look::{EDGES, RenderOptions, rgb};
pub use maze::{BRAILLE, HEAVY, Highlight, MazeView, THIN};
pub use minimap::Minimap;
pub use placement::{Pane, Placement, Zoom};
pub use popup::Popup;
pub use pseudocode::Pseudocode;
pub use queue_strip::QueueStrip;
pub use timeline::{EIGHTHS, Timeline};
