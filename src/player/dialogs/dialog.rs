//! The open dialog, whichever it is.

use super::list::{self, Command};
use super::{Page, Picker, Prompt, Question, Reply, Symbols, prompt, question, symbols};
use crate::player::action::ActionError;
use crate::player::display::Display;
use crate::player::keys::{ESC, Key, Keymap, Listing, letter, look_up};
use crate::widgets::{Hint, Styles};
use crossterm::event::{KeyEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

pub enum Dialog {
    Page(Page),
    Picker(Picker),
    Prompt(Prompt),
    Question(Question),
    Symbols(Box<Symbols>),
}

pub fn key_groups() -> [(&'static str, Vec<Listing>); 4] {
    [
        ("Symbols", symbols::KEYS.listings()),
        ("Lists and help", list::KEYS.listings()),
        ("Prompts", prompt::KEYS.listings()),
        ("Questions", question::KEYS.listings()),
    ]
}

impl Dialog {
    pub fn press(
        &mut self,
        event: KeyEvent,
        display: &Display,
    ) -> Result<Option<Reply>, ActionError> {
        let key = Key::from(event);
        let reply = match self {
            Self::Prompt(prompt) => return Ok(prompt.press(event)),
            Self::Symbols(symbols) => return symbols.press(key, display.styles, display.screen),
            Self::Question(question) => question.press(key),
            _ => look_up(list::KEYS, key).and_then(|command| self.obey(command, display.screen)),
        };
        match key.likely_slip() {
            Some(slip) if reply.is_none() => Err(slip.into()),
            _ => Ok(reply),
        }
    }

    pub fn point(
        &mut self,
        kind: MouseEventKind,
        point: Position,
        display: &Display,
    ) -> Result<Option<Reply>, ActionError> {
        if let Self::Symbols(symbols) = self {
            symbols.point(kind, point, display.styles, display.screen)?;
        }
        Ok(Command::of_mouse(kind, point).and_then(|command| self.obey(command, display.screen)))
    }

    fn obey(&mut self, command: Command, screen: Rect) -> Option<Reply> {
        match self {
            Self::Page(page) => page.obey(command, screen),
            Self::Picker(picker) => picker.obey(command, screen),
            Self::Prompt(_) | Self::Question(_) | Self::Symbols(_) => None,
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        let listings = match self {
            Self::Page(_) | Self::Picker(_) => list::KEYS.listings(),
            Self::Prompt(_) => prompt::KEYS.listings(),
            Self::Question(_) => question::KEYS.listings(),
            Self::Symbols(_) => symbols::KEYS.listings(),
        };
        let mut hints = Vec::new();
        for listing in listings {
            let key = listing.keys[0];
            let chooses = look_up(list::KEYS, key) == Some(Command::Choose);
            let has_no_choice = matches!(self, Self::Page(_));
            if listing.hint.is_empty() || chooses && has_no_choice {
                continue;
            }
            let is_way_out = key == ESC || key == letter('q');
            hints.push(Hint { keys: listing.short_label, does: listing.hint, is_way_out });
        }
        hints
    }

    /// A prompt is part of the footer, and draws nothing here.
    pub fn draw(&self, styles: Styles, screen: Rect, buffer: &mut Buffer) {
        match self {
            Self::Page(page) | Self::Question(Question { page, .. }) => {
                page.draw(styles, screen, buffer)
            }
            Self::Picker(picker) => picker.draw(styles, screen, buffer),
            Self::Symbols(symbols) => symbols.draw(styles, screen, buffer),
            Self::Prompt(_) => {}
        }
    }
}
