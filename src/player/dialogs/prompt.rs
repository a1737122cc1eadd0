//! A line to type in the footer.

use super::Reply;
use crate::maze::{Pos, Size};
use crate::player::action::Action;
use crate::player::keys::{Binding, ENTER, ESC, bind, look_up};
use crate::text::printable;
use crossterm::event::{Event, KeyEvent};
use std::num::IntErrorKind;
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};

/// Whether each key accepts what is typed. Any other key is text.
pub static KEYS: &[Binding<bool>] = &[
    bind(&[(ENTER, true)], "done", "Accept what is typed"),
    bind(&[(ESC, false)], "cancel", "Cancel"),
];

#[derive(Clone, Copy)]
pub enum Purpose {
    Minute,
    /// In a maze of this size.
    Cell(Size),
    FileName,
}

pub struct Prompt {
    purpose: Purpose,
    pub input: Input,
}

impl Prompt {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, input: Input::default() }
    }

    pub fn label(&self) -> &'static str {
        match self.purpose {
            Purpose::Minute => "Go to minute: ",
            Purpose::Cell(_) => "Go to row,col: ",
            Purpose::FileName => "Save as (file name): ",
        }
    }

    pub fn paste(&mut self, text: &str) {
        for c in printable(text.trim()).chars().take(1000) {
            self.input.handle(InputRequest::InsertChar(c));
        }
    }

    pub(super) fn press(&mut self, key: KeyEvent) -> Option<Reply> {
        let Some(accepts) = look_up(KEYS, key.into()) else {
            self.input.handle_event(&Event::Key(key));
            return None;
        };
        let typed = self.input.value().trim();
        if !accepts || typed.is_empty() {
            return Some(Reply::Closed);
        }
        Some(match (self.purpose, numbers_in(typed).as_deref()) {
            (Purpose::FileName, _) => Reply::SaveTo(Some(typed.into())),
            (_, Some(&[minute])) => Reply::Act(Action::GoToMinute(minute)),
            (Purpose::Cell(size), Some(&[row, col])) if size.contains(Pos::new(row, col)) => {
                Reply::Act(Action::PlaceCursor(Pos::new(row, col)))
            }
            (Purpose::Cell(Size { rows, cols }), _) => {
                Reply::Refused(format!("Type row,col: from 0,0 to {},{}.", rows - 1, cols - 1))
            }
            (Purpose::Minute, _) => Reply::Refused("Type a minute, such as 12.".to_owned()),
        })
    }
}

/// `None` if there is any other word. A number that is too large counts as the largest.
fn numbers_in(typed: &str) -> Option<Vec<usize>> {
    let number = |word: &str| match word.parse::<usize>() {
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(usize::MAX),
        parsed => parsed.ok(),
    };
    typed.split([',', ' ', '(', ')']).filter(|word| !word.is_empty()).map(number).collect()
}
