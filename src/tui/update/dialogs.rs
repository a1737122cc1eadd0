//! What keys and clicks do while a dialog is open.

use super::Acted;
use crate::maze::Pos;
use crate::tui::action::Action;
use crate::tui::app::Stale;
use crate::tui::dialog::{Dialog, Purpose, Question};
use crate::tui::{App, Effect, Guard, Save};
use crossterm::event::{Event, KeyEvent};
use ratatui::layout::Position;
use std::num::IntErrorKind;
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

impl App {
    pub(super) fn prompt(&mut self, purpose: Purpose) {
        self.dialog = Some(Dialog::Prompt(purpose, Input::default()));
    }

    /// A key with no binding is text, if a prompt is open.
    pub(super) fn type_key(&mut self, key: KeyEvent) -> Acted {
        match &mut self.dialog {
            Some(Dialog::Prompt(_, input)) => _ = input.handle_event(&Event::Key(key)),
            Some(_) => {}
            None => return Err("That key does nothing here. ? lists the keys.".into()),
        }
        Ok(None)
    }

    pub(super) fn act_in_dialog(&mut self, action: Action) -> Acted {
        let (lines, room) = self.dialog_extent();
        let scrolled = |from: usize, last: usize| match action {
            Action::Scroll(way) => way.moved(from, 1).min(last),
            Action::Page(way) => way.moved(from, room.height.into()).min(last),
            Action::End(way) => way.moved(from, usize::MAX).min(last),
            _ => from,
        };
        match (action, &mut self.dialog) {
            (Action::Accept, _) => return self.accept(),
            (Action::Decline, Some(Dialog::Question(Question::SaveFirst))) => {
                self.desk.discard_edits();
                self.stale = Some(Stale::Maze);
                return self.carry_out_intent();
            }
            (Action::Leave | Action::Decline, _) => (self.dialog, self.intent) = (None, None),
            (_, Some(Dialog::Page(_, scroll))) => *scroll = scrolled(*scroll, lines.saturating_sub(room.height.into())),
            (_, Some(Dialog::Picker(picker))) => picker.selected = scrolled(picker.selected, picker.rows - 1),
            _ => {}
        }
        Ok(None)
    }

    pub(super) fn click_in_dialog(&mut self, point: Position) -> Acted {
        let (_, room) = self.dialog_extent();
        match &mut self.dialog {
            Some(Dialog::Picker(picker)) if room.contains(point) => {
                picker.selected =
                    (picker.in_view(room.height).start + usize::from(point.y - room.y)).min(picker.rows - 1);
                self.accept()
            }
            Some(Dialog::Picker(_) | Dialog::Page(..)) if !room.contains(point) => self.act_in_dialog(Action::Leave),
            _ => Ok(None),
        }
    }

    fn accept(&mut self) -> Acted {
        match self.dialog.take() {
            Some(Dialog::Picker(picker)) => self.choose(&picker),
            Some(Dialog::Prompt(purpose, input)) => self.submit(purpose, input.value().trim()),
            Some(Dialog::Question(Question::SaveFirst)) => self.save(),
            Some(Dialog::Question(Question::Replace(save))) => {
                Ok(Some(Effect::Save(Save { guard: Guard::Consented, ..save })))
            }
            Some(Dialog::Question(Question::Lose(save, _))) => Ok(Some(Effect::Save(save))),
            Some(Dialog::Page(..)) | None => Ok(None),
        }
    }

    fn submit(&mut self, purpose: Purpose, typed: &str) -> Acted {
        let number = |word: &str| match word.parse::<usize>() {
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(usize::MAX),
            parsed => parsed.ok(),
        };
        let words = typed.split([',', ' ', '(', ')']).filter(|word| !word.is_empty());
        let size = self.truth.maze.size();
        match (purpose, words.map(number).collect::<Option<Vec<usize>>>().as_deref()) {
            _ if typed.is_empty() => self.intent = None,
            (Purpose::FileName, _) => return self.save_to(typed.into(), Guard::Absent),
            (_, Some(&[minute])) => self.go_to_minute(minute),
            (Purpose::Cell, Some(&[row, col])) if size.contains(Pos::new(row, col)) => {
                self.mode.set_cursor(Pos::new(row, col))
            }
            (Purpose::Cell, _) => {
                return Err(format!("Type row,col: from 0,0 to {},{}.", size.rows - 1, size.cols - 1));
            }
            (Purpose::Minute, _) => return Err(format!("Type a minute, from 0 to {}.", self.playback.last)),
        }
        Ok(None)
    }
}
