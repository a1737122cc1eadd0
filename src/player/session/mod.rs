//! What every mode works on: the open file, the query about it, its analysis, and the place in
//! that.

mod contestant;
mod open_file;
mod playback;
mod start_options;
mod state;
mod tour;

pub use contestant::{Contestant, Trial};
pub use open_file::OpenFile;
pub use start_options::{Sheet, StartOptions};
pub use state::Session;
pub use tour::Tour;
