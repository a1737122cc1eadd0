//! Text to mazes and back, by the rules of `docs/input.md`.
//!
//! 1. `lines` cuts a text into lines, less their comment marks, quotes and tags.
//! 2. `reading` chooses the alphabet, and says which lines are its rows. `row` knows what a row is.
//! 3. `grids` puts the rows together, `shape` gives each grid one form and one width, and `check`
//!    finds its start and its goal.
//!
//! A grid in symbols that no alphabet has is a question for the user: see `unknown`. A judge's exact
//! input needs none of this, and goes through `clean`.

mod alphabet;
mod bare;
mod check;
mod clean;
mod count;
mod document;
mod error;
mod grids;
mod index;
mod lines;
mod options;
mod patch;
mod problem;
mod reading;
mod row;
mod shape;
mod sized;
pub mod slices;
mod unknown;

pub use alphabet::{Alphabet, Role, shown};
pub use document::Document;
pub use error::ReadError;
pub use grids::{Search, search};
pub use index::{Case, Index, Warning};
pub use options::{OptionLine, ReadOptions, option_lines, parse_pos};
pub use patch::Rewriting;
pub use problem::{Flaw, Problem};
pub use unknown::Sketch;
