//! Asking before anything is lost.

use super::{Page, Reply};
use crate::player::action::Action;
use crate::player::keys::{Binding, ESC, Key, bind, letter, look_up};
use crate::source::name_of;
use crate::source::snapshot::{Concern, Save};

#[derive(Clone, Copy, PartialEq)]
pub enum Decision {
    Yes,
    No,
    Cancel,
}

pub static KEYS: &[Binding<Decision>] = &[
    bind(&[(letter('y'), Decision::Yes), (letter('Y'), Decision::Yes)], "yes", "Yes"),
    bind(&[(letter('n'), Decision::No), (letter('N'), Decision::No)], "no", "No"),
    bind(&[(ESC, Decision::Cancel)], "cancel", "Cancel"),
];

pub struct Question {
    pub(super) page: Page,
    /// What yes and no lead to.
    replies: [Option<Reply>; 2],
}

impl Question {
    pub fn save_first(name: &str) -> Self {
        let text = format!(
            "Save the changes to {name} first?\n\ny saves them, n discards them, Esc goes back."
        );
        Self {
            page: Page::message("Unsaved edits", &text),
            replies: [Reply::SaveTo(None), Reply::Discard].map(Some),
        }
    }

    pub fn new_name(name: &str) -> Self {
        let text = format!(
            "{name} cannot hold this edit, and stays as it is. In source code only cells can change, and only to \
             symbols that the file has.\n\ny saves the mazes alone under a new name, n does not."
        );
        Self {
            page: Page::message("Save under a new name?", &text),
            replies: [Reply::Act(Action::SaveAs), Reply::Closed].map(Some),
        }
    }

    pub fn consent(mut save: Save, concern: Concern) -> Self {
        let name = name_of(&save.path());
        let replace = |why: &str| {
            ("Replace the file?", format!("{name} {why}.\n\ny replaces it, n leaves it alone."))
        };
        let (title, text) = match concern {
            Concern::Exists => replace("already exists"),
            Concern::HasChanged => replace("has changed on disk since it was read"),
            Concern::LosesBytes => (
                "Text would be lost",
                format!(
                    "Some of this input's text is not UTF-8. Those characters would be saved as U+FFFD, which cannot \
                     be turned back.\n\ny saves {name} like that, n does not."
                ),
            ),
        };
        save.consents.push(concern);
        Self {
            page: Page::message(title, &text),
            replies: [Reply::Consent(save), Reply::Closed].map(Some),
        }
    }

    pub(super) fn press(&mut self, key: Key) -> Option<Reply> {
        match look_up(KEYS, key)? {
            Decision::Cancel => Some(Reply::Closed),
            answer => self.replies[answer as usize].take(),
        }
    }
}
