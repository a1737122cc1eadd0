//! What can lie over the screen and take the keys. Each handles its own, and gives a [`Reply`].

mod dialog;
mod list;
mod page;
mod picker;
mod prompt;
mod question;
mod reply;
mod symbols;

pub use dialog::{Dialog, key_groups};
pub use page::Page;
pub use picker::Picker;
pub use prompt::{Prompt, Purpose};
pub use question::Question;
pub use reply::{Choice, Reply};
pub use symbols::Symbols;
