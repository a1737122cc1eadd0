//! Where mazes come from and go to.

pub mod draft;
pub mod gallery;
mod open;
mod origin;
pub mod recovery;
pub mod save;
pub mod snapshot;
pub mod watch;

pub use open::Source;
pub use origin::{Decoding, Origin, name_of};
