//! What every mode works on: the open file, the query about it, its analysis, and the place in that.

mod contestant;
mod open_file;
mod opening;
mod playback;
mod state;
mod tour;

pub use contestant::{Contestant, Trial};
pub use open_file::OpenFile;
pub use opening::{Opening, Sheet};
pub use state::Session;
pub use tour::Tour;
