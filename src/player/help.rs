//! The tables of keys, put together for people to read.

use super::action::{ANYWHERE, ON_TEXT};
use super::keys::{Keymap, Listing};
use super::{dialogs, modes};

/// Every key, under the title of the mode or dialog in which it works.
pub fn key_groups() -> Vec<(&'static str, Vec<Listing>)> {
    let mut groups = modes::key_groups();
    groups.push(("Text slides", ON_TEXT.listings()));
    groups.extend(dialogs::key_groups());
    groups.push(("Anywhere", ANYWHERE.listings()));
    groups
}
