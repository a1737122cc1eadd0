//! What a key means, given the mode that is on.

use super::{Entry, KINDS, ModeKind};
use crate::player::action::{Action, COMMON};
use crate::player::keys::{Key, look_up};

#[derive(Clone, Copy)]
pub enum Command {
    Common(Action),
    /// One of the mode's private keys.
    Private(Key),
    /// It enters or leaves a mode.
    Enter(Key),
}

pub(super) fn entry_for(key: Key) -> Option<(&'static ModeKind, Entry)> {
    KINDS.iter().find_map(|&kind| Some((kind, look_up(kind.entries, key)?)))
}

pub(super) fn command_in(kind: &ModeKind, key: Key) -> Option<Command> {
    if kind.private_keys.has(key) {
        Some(Command::Private(key))
    } else if let Some(action) = look_up(kind.shared_keys, key) {
        Some(Command::Common(action))
    } else if entry_for(key).is_some() {
        Some(Command::Enter(key))
    } else {
        look_up(COMMON, key).map(Command::Common)
    }
}
