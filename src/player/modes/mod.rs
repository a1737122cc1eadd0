//! The modes. Each is one file: its state, its keys, what they do, and what it shows. The rest of
//! the player sees only [`ActiveMode`].
//!
//! To add one, write a file with a `KIND`, as `inspect.rs` does, and add that to `KINDS` below.

mod active;
mod command;
mod compare;
mod edit;
mod guess;
mod hints;
mod inspect;
mod mode;
mod notes;
mod queue;
mod watch;

pub use active::{ActiveMode, ChosenBy};
pub use command::Command;
pub use hints::{Situation, key_groups};
pub use mode::Pointer;

use mode::{Change, Entry, Mode, ModeKind};

static KINDS: &[&ModeKind] = &[
    &watch::KIND,
    &queue::KIND,
    &queue::GRAPH,
    &compare::KIND,
    &inspect::KIND,
    &guess::KIND,
    &edit::KIND,
];
