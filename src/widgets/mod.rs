//! The parts of the screen. Each is a small struct of plain data that can draw itself into a
//! buffer.

mod banner;
mod body;
mod column;
mod footer;
mod graph;
mod header;
mod legend;
mod maze;
mod minimap;
mod placement;
mod popup;
mod prose;
mod pseudocode;
mod queue_strip;
mod sketch;
mod styles;
mod timeline;
mod words;

pub use banner::Banner;
pub use body::{Body, LayoutInput, Panes, SMALLEST, TextScreens};
pub use column::{Column, Cuts};
pub use footer::{Footer, Hint};
pub use graph::GraphView;
pub use header::Header;
pub use legend::Legend;
pub use maze::{BRAILLE, HEAVY, MazeView, THIN};
pub use minimap::Minimap;
pub use placement::{Pane, Placement, Zoom};
pub use popup::Popup;
pub use pseudocode::Pseudocode;
pub use queue_strip::QueueStrip;
pub use sketch::SketchView;
pub use styles::{EDGES, Styles, rgb};
pub use timeline::{EIGHTHS, Timeline};
