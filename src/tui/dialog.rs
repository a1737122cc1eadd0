//! What can lie over the screen and take the keys.

use super::keys::Scope;
use super::{App, Save};
use crate::maze::Size;
use crate::search::{ALGORITHMS, Algorithm, Minute};
use crate::source::Source;
use crate::source::gallery::BuiltIn;
use std::collections::HashMap;
use std::ops::Range;
use tui_input::Input;

pub enum Dialog {
    /// Help, or a message, with how many lines are scrolled away.
    Page(Page, usize),
    Picker(Picker),
    Prompt(Purpose, Input),
    Question(Question),
}

pub enum Page {
    Help,
    Message { title: &'static str, text: String },
}

/// What a prompt asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Minute,
    Cell,
    FileName,
}

pub enum Question {
    /// Whether to save the edits before [`App::intent`] is carried out.
    SaveFirst,
    Replace(Save),
    /// Whether to save although that loses what the text says.
    Lose(Save, &'static str),
}

/// Something that would lose unsaved edits.
pub enum Intent {
    Quit,
    Open(Source),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// The cases of the open input, then the built-in mazes.
    Maze,
    Algorithm,
    Rival,
}

/// One row of a [`Picker`].
pub enum Item {
    Case(usize),
    BuiltIn(&'static BuiltIn),
    Algorithm(&'static Algorithm),
}

pub struct Picker {
    pub choice: Choice,
    pub selected: usize,
    pub rows: usize,
    /// The size and answer of each case that has been in view.
    pub solved: HashMap<usize, (Size, Option<Minute>)>,
}

impl Dialog {
    pub fn message(title: &'static str, text: &str) -> Self {
        Self::Page(Page::Message { title, text: crate::text::printable_lines(text) }, 0)
    }

    pub fn scope(&self) -> Scope {
        match self {
            Self::Page(..) | Self::Picker(_) => Scope::List,
            Self::Prompt(..) => Scope::Prompt,
            Self::Question(_) => Scope::Question,
        }
    }
}

impl Picker {
    pub fn new(choice: Choice, app: &App) -> Self {
        let place_of = |name: &str| ALGORITHMS.iter().position(|algorithm| algorithm.name == name).unwrap_or(0);
        let (selected, rows) = match choice {
            Choice::Maze => (app.desk.case, app.desk.cases() + BuiltIn::all().count()),
            Choice::Algorithm => (place_of(app.story().algorithm.name), ALGORITHMS.len()),
            Choice::Rival => (place_of(app.rival().unwrap_or(app.story()).algorithm.name), ALGORITHMS.len()),
        };
        Self { choice, selected, rows, solved: HashMap::new() }
    }

    pub fn item(&self, row: usize) -> Item {
        let built_in = BuiltIn::all().rev().nth(self.rows - 1 - row);
        match self.choice {
            Choice::Maze => built_in.map_or(Item::Case(row), Item::BuiltIn),
            Choice::Algorithm | Choice::Rival => Item::Algorithm(&ALGORITHMS[row]),
        }
    }

    /// The rows that a list `height` lines high shows.
    pub fn in_view(&self, height: u16) -> Range<usize> {
        let height = usize::from(height).min(self.rows);
        let first = self.selected.saturating_sub(height / 2).min(self.rows - height);
        first..first + height
    }
}
