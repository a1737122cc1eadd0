//! Going from one case to the next: how each opens, its question, the clicker, and the tour.

mod bookmark;
mod question;
mod reading;
mod start_options;
mod state;
mod tour;

pub use question::Question;
pub use start_options::StartOptions;
pub use state::{CaseStart, Deck, Fit};
