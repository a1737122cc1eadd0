//! Saving, and asking before anything would lose an edit.

use super::dialogs::{Dialog, Page, Prompt, Purpose, Question};
use super::session::OpenFile;
use crate::source::snapshot::{Save, Saved};
use crate::source::{Decoding, Source};
use anyhow::Result;
use std::path::PathBuf;

/// Something that would lose unsaved edits.
pub enum Intent {
    Quit,
    Open(Source),
}

/// What the app is to do next.
pub enum Next {
    Ask(Dialog),
    Save(Save),
    /// No edit stands in the way any more.
    CarryOut(Option<Intent>),
}

#[derive(Default)]
pub struct Saving {
    /// What waits for the edits to be saved or given up.
    intent: Option<Intent>,
}

impl Saving {
    pub fn intend(&mut self, intent: Intent, file: &OpenFile) -> Next {
        // A second Ctrl+C insists, and the edits go to a recovery file.
        let insists = matches!((&intent, &self.intent), (Intent::Quit, Some(Intent::Quit)));
        self.intent = Some(intent);
        if file.has_unsaved() && !insists {
            Next::Ask(Dialog::Question(Question::save_first(&file.source.name)))
        } else {
            Next::CarryOut(self.intent.take())
        }
    }

    pub fn cancel(&mut self) {
        self.intent = None;
    }

    pub fn discard(&mut self, file: &mut OpenFile) -> Next {
        file.discard_edits();
        Next::CarryOut(self.intent.take())
    }

    /// With no `new_path`, it saves to the input's own file, or asks for a name if it cannot.
    pub fn save(file: &OpenFile, new_path: Option<PathBuf>) -> Next {
        let can_write_back =
            file.source.path.is_some() && file.source.decoding == Decoding::Verbatim;
        if new_path.is_some() || can_write_back {
            Next::Save(Save { snapshot: file.snapshot(), new_path, consents: Vec::new() })
        } else {
            Next::Ask(Dialog::Prompt(Prompt::new(Purpose::FileName)))
        }
    }

    pub fn saved(&mut self, saved: Result<Saved>, file: &mut OpenFile) -> Next {
        match saved {
            Ok(Saved::As(source)) => {
                file.saved_as(source);
                Next::CarryOut(self.intent.take())
            }
            Ok(Saved::NotWithoutConsent(save, concern)) => {
                Next::Ask(Dialog::Question(Question::consent(save, concern)))
            }
            Ok(Saved::NeedsNewName) => {
                Next::Ask(Dialog::Question(Question::new_name(&file.source.name)))
            }
            Err(error) => {
                self.cancel();
                let advice = "Your edits are kept. In the editor, Ctrl+W saves under another name.";
                let text = format!("{error:#}\n\n{advice}");
                Next::Ask(Dialog::Page(Page::message("Not saved", &text)))
            }
        }
    }
}
