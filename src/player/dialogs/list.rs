//! The keys of every dialog that scrolls.

use crate::player::action::Towards::{self, Back, Forward};
use crate::player::keys::{Binding, ENTER, ESC, bind, key, letter};
use crossterm::event::{KeyCode, MouseButton, MouseEventKind};
use ratatui::layout::Position;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Line(Towards),
    Page(Towards),
    End(Towards),
    Click(Position),
    Choose,
    Close,
    Quit,
}

use Command::*;

#[rustfmt::skip]
pub static KEYS: &[Binding<Command>] = &[
    bind(&[(key(KeyCode::Up), Line(Back)), (key(KeyCode::Down), Line(Forward)),
        (letter('k'), Line(Back)), (letter('j'), Line(Forward))], "move", "A line up or down"),
    bind(&[(ENTER, Choose)], "choose", "Choose"),
    bind(&[(key(KeyCode::PageUp), Page(Back)), (key(KeyCode::PageDown), Page(Forward))], "page", "A page up or down"),
    bind(&[(key(KeyCode::Home), End(Back)), (key(KeyCode::End), End(Forward))], "", "The top or bottom"),
    bind(&[(ESC, Close), (letter('?'), Close), (letter('o'), Close)], "close", "Close"),
    bind(&[(letter('q'), Quit)], "quit", "Quit"),
];

impl Command {
    pub fn of_mouse(kind: MouseEventKind, point: Position) -> Option<Self> {
        match kind {
            MouseEventKind::ScrollUp => Some(Line(Back)),
            MouseEventKind::ScrollDown => Some(Line(Forward)),
            MouseEventKind::Down(MouseButton::Left) => Some(Click(point)),
            _ => None,
        }
    }

    /// Where it leads from line `from`, with pages of `height` lines.
    pub fn scrolled(self, from: usize, height: u16, last: usize) -> usize {
        match self {
            Line(towards) => towards.moved(from, 1),
            Page(towards) => towards.moved(from, height.into()),
            End(towards) => towards.moved(from, usize::MAX),
            _ => from,
        }
        .min(last)
    }
}
