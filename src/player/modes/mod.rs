//! The modes. Each is one file: its state, its keys, what they do, and its panels.
//!
//! To add one, write a file with a `KIND`, as `inspect.rs` does, and add that to `KINDS` below.

mod beside;
mod edit;
mod guess;
mod inspect;
mod mode;
mod panel;
mod queue;
mod versus;
mod watch;

pub use mode::{Change, DrawContext, Entry, Kind, Mode, Pointer};

use super::session::{Session, StartOptions};

pub static KINDS: &[&Kind] = &[
    &watch::KIND,
    &queue::KIND,
    &versus::KIND,
    &beside::KIND,
    &inspect::KIND,
    &guess::KIND,
    &edit::KIND,
];

/// Where Esc leads.
pub static DEFAULT: &Kind = &watch::KIND;
/// Where a click on a cell leads, from a mode with no cursor.
pub static ON_CLICK: &Kind = &inspect::KIND;
/// What `firemaze edit` opens in.
pub static EDITOR: &Kind = &edit::KIND;

/// The mode that the command line, a caption or a list asks for.
pub fn for_opening(start_options: StartOptions, session: &mut Session) -> Box<dyn Mode> {
    match start_options {
        StartOptions { versus: Some(rival), .. } => Box::new(versus::Versus::with(rival)),
        StartOptions { predict: true, .. } => (guess::KIND.open)(session),
        StartOptions { algorithm: Some(_), .. } => (queue::KIND.open)(session),
        _ => (DEFAULT.open)(session),
    }
}
