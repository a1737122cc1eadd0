//! The modes. Each is one file: its state, its keys, what they do, and its panels.
//!
//! To add one, write a file with a `KIND`, as `inspect.rs` does, and name it in `modes!` below.

mod mode;
mod panel;

pub use mode::{Change, Entry, Kind, Mode, Pointer, Stage};

use super::session::{Opening, Session};

/// Declares each mode's module, and lists its `KIND`.
macro_rules! modes {
    ($($name:ident,)*) => {
        $(mod $name;)*
        pub static KINDS: &[&Kind] = &[$(&$name::KIND),*];
    };
}

modes! {
    watch,
    queue,
    versus,
    beside,
    inspect,
    guess,
    edit,
}

/// Where Esc leads.
pub static DEFAULT: &Kind = &watch::KIND;
/// Where a click on a cell leads, from a mode with no cursor.
pub static ON_CLICK: &Kind = &inspect::KIND;
/// What `firemaze edit` opens in.
pub static EDITOR: &Kind = &edit::KIND;

/// The mode that the command line, a caption or a list asks for.
pub fn for_opening(opening: Opening, session: &mut Session) -> Box<dyn Mode> {
    match opening {
        Opening { versus: Some(rival), .. } => Box::new(versus::Versus::with(rival)),
        Opening { predict: true, .. } => (guess::KIND.open)(session),
        Opening { algorithm: Some(_), .. } => (queue::KIND.open)(session),
        _ => (DEFAULT.open)(session),
    }
}
