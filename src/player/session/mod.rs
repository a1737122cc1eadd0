//! What every mode works on: the open file, the query about it, its analysis, and the place in
//! that.

mod contestant;
mod open_file;
mod playback;
mod requests;
mod state;

pub use contestant::Contestant;
pub use open_file::OpenFile;
pub use requests::{Requests, Topic};
pub use state::{Place, Session};
