//! Saving, pasting and reloading, with no edit lost on the way.

use super::Acted;
use crate::judge::Document;
use crate::source::{Decoding, Source, name_of};
use crate::text::printable;
use crate::tui::app::Stale;
use crate::tui::desk::Desk;
use crate::tui::dialog::{Dialog, Intent, Purpose, Question};
use crate::tui::{App, Effect, Guard, Save};
use anyhow::Result;
use std::path::PathBuf;
use tui_input::InputRequest;

const LOSES_TEXT: &str = "In this input's form the edited maze would not read back the same. It can be saved as clean input, without its captions and notes.";
const LOSES_BYTES: &str =
    "Some of this input's text is not UTF-8. Those characters would be saved as U+FFFD, which cannot be turned back.";

impl App {
    /// Does something that ends the current input, after asking about any unsaved edits.
    pub(super) fn intend(&mut self, intent: Intent) -> Acted {
        self.search_if_stale();
        // A second Ctrl+C insists, and the edits go to a recovery file.
        let insists = matches!((&intent, &self.intent), (Intent::Quit, Some(Intent::Quit)));
        self.intent = Some(intent);
        if self.desk.has_unsaved() && !insists {
            self.dialog = Some(Dialog::Question(Question::SaveFirst));
            return Ok(None);
        }
        self.carry_out_intent()
    }

    pub(super) fn carry_out_intent(&mut self) -> Acted {
        self.dialog = None;
        match self.intent.take() {
            Some(Intent::Quit) => return Ok(Some(Effect::Quit)),
            Some(Intent::Open(source)) => self.open(source, true),
            None => {}
        }
        Ok(None)
    }

    pub(super) fn save(&mut self) -> Acted {
        match self.source().path.clone().filter(|_| self.source().decoding == Decoding::Verbatim) {
            Some(path) => return self.save_to(path, Guard::Unchanged),
            None => self.prompt(Purpose::FileName),
        }
        Ok(None)
    }

    pub(super) fn save_to(&mut self, path: PathBuf, guard: Guard) -> Acted {
        let (document, loss) = match self.desk.edited() {
            Some(document) => (document, (self.source().decoding == Decoding::Lossy).then_some(LOSES_BYTES)),
            None => (Document::read(self.desk.clean_text()).map_err(|error| error.to_string())?, Some(LOSES_TEXT)),
        };
        let save = Save { path, document, guard };
        let Some(loss) = loss else { return Ok(Some(Effect::Save(save))) };
        self.dialog = Some(Dialog::Question(Question::Lose(save, loss)));
        Ok(None)
    }

    pub(super) fn saved(&mut self, Save { path, document, .. }: Save) -> Acted {
        self.desk.saved_as(Source { name: name_of(&path), path: Some(path), decoding: Decoding::Verbatim, document });
        (self.disk_warning, self.tour) = (None, None);
        self.notice = Some(format!("Saved {}.", self.source().name));
        self.carry_out_intent()
    }

    pub(super) fn save_failed(&mut self, why: &str) -> Acted {
        self.intent = None;
        self.dialog = Some(Dialog::message(
            "Not saved",
            &format!("{why}\n\nYour edits are kept. In the editor, Ctrl+W saves under another name."),
        ));
        Ok(None)
    }

    pub(super) fn ask_to_replace(&mut self, save: Save) -> Acted {
        self.dialog = Some(Dialog::Question(Question::Replace(save)));
        Ok(None)
    }

    pub(super) fn paste(&mut self, text: String) -> Acted {
        self.wake();
        match &mut self.dialog {
            Some(Dialog::Prompt(_, input)) => {
                printable(text.trim()).chars().take(1000).for_each(|c| _ = input.handle(InputRequest::InsertChar(c)));
            }
            Some(Dialog::Question(_)) => return Err("Answer the question first.".into()),
            _ => match Source::from_text("paste", text) {
                Ok(source) => return self.intend(Intent::Open(source)),
                Err(error) => self.dialog = Some(Dialog::message("The paste was not opened", &format!("{error:#}"))),
            },
        }
        Ok(None)
    }

    pub(super) fn reload(&mut self, source: Result<Source>) -> Acted {
        self.search_if_stale();
        self.desk.newer = None;
        let kept = |why: &str| Some(format!("The file is broken, so the last good maze stays: {}", printable(why)));
        self.disk_warning = match source {
            Ok(source) if source.document.text() == self.source().document.text() => None,
            source if self.desk.has_unsaved() => {
                self.desk.newer = source.ok();
                Some("The file has changed on disk, but is not reloaded: you have unsaved edits.".into())
            }
            Err(error) => kept(&format!("{error:#}").lines().take(2).map(str::trim).collect::<Vec<_>>().join(" ")),
            // It ends before the shown case, and before its own count says it should.
            Ok(source) if source.document.cases() <= self.desk.case && !source.document.warnings().is_empty() => {
                kept(&source.document.warnings()[0])
            }
            Ok(source) => {
                self.desk = Desk::new(source, self.desk.case);
                (self.stale, self.drag, self.notice) =
                    (Some(Stale::Maze), None, Some("Reloaded: the file changed on disk.".into()));
                self.dialog.take_if(|dialog| matches!(dialog, Dialog::Picker(_) | Dialog::Question(_)));
                self.search_if_stale();
                None
            }
        };
        Ok(None)
    }
}
