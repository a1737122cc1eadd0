//! The open dialog, whichever it is.

use super::list::{self, Command};
use super::{Page, Picker, Prompt, Question, Reply, prompt, question};
use crate::player::keys::{ESC, Keymap, Listing, letter, look_up};
use crate::widgets::{Hint, RenderOptions};
use crossterm::event::{KeyEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

pub enum Dialog {
    Page(Page),
    Picker(Picker),
    Prompt(Prompt),
    Question(Question),
}

pub fn key_groups() -> [(&'static str, Vec<Listing>); 3] {
    [
        ("Lists and help", list::KEYS.listings()),
        ("Prompts", prompt::KEYS.listings()),
        ("Questions", question::KEYS.listings()),
    ]
}

impl Dialog {
    pub fn press(&mut self, key: KeyEvent, screen: Rect) -> Option<Reply> {
        match self {
            Self::Prompt(prompt) => prompt.press(key),
            Self::Question(question) => question.press(key.into()),
            _ => self.obey(look_up(list::KEYS, key.into())?, screen),
        }
    }

    pub fn point(&mut self, kind: MouseEventKind, point: Position, screen: Rect) -> Option<Reply> {
        self.obey(Command::of_mouse(kind, point)?, screen)
    }

    fn obey(&mut self, command: Command, screen: Rect) -> Option<Reply> {
        match self {
            Self::Page(page) => page.obey(command, screen),
            Self::Picker(picker) => picker.obey(command, screen),
            Self::Prompt(_) | Self::Question(_) => None,
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        let listings = match self {
            Self::Page(_) | Self::Picker(_) => list::KEYS.listings(),
            Self::Prompt(_) => prompt::KEYS.listings(),
            Self::Question(_) => question::KEYS.listings(),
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
    pub fn draw(&self, look: RenderOptions, screen: Rect, buffer: &mut Buffer) {
        match self {
            Self::Page(page) | Self::Question(Question { page, .. }) => {
                page.draw(look, screen, buffer)
            }
            Self::Picker(picker) => picker.draw(look, screen, buffer),
            Self::Prompt(_) => {}
        }
    }
}
