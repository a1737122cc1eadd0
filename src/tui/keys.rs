//! The one table of keys. Dispatch, the footer, help and `docs/keys.md` all come from it.

use super::action::Action::{self, *};
use super::action::Way::{Back, On};
use crate::maze::{Axis, Direction, Tile};
use crate::source::draft::Brush;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use std::fmt;

/// Where a key has its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// In every mode that gives the key no meaning of its own.
    Common,
    Queue,
    Versus,
    Inspect,
    Guess,
    Edit,
    List,
    Prompt,
    Question,
    /// In every mode and dialog.
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(KeyCode, KeyModifiers);

/// Keys that belong together, and what they do.
pub struct Binding {
    pub scope: Scope,
    pub keys: &'static [(Key, Action)],
    /// A word or two for the footer, which offers a scope's keys in the table's order. May be empty.
    pub hint: &'static str,
    pub help: &'static str,
}

const fn key(code: KeyCode) -> Key {
    Key(code, KeyModifiers::NONE)
}

const fn letter(c: char) -> Key {
    key(KeyCode::Char(c))
}

const fn ctrl(c: char) -> Key {
    Key(KeyCode::Char(c), KeyModifiers::CONTROL)
}

const fn shift(code: KeyCode) -> Key {
    Key(code, KeyModifiers::SHIFT)
}

const fn bind(scope: Scope, keys: &'static [(Key, Action)], hint: &'static str, help: &'static str) -> Binding {
    Binding { scope, keys, hint, help }
}

const ENTER: Key = key(KeyCode::Enter);
const ESC: Key = key(KeyCode::Esc);
const TAB: Key = key(KeyCode::Tab);
const SPACE: Key = letter(' ');
const ARROWS: &[(Key, Action)] = &[
    (key(KeyCode::Left), Cursor(Direction::Left)),
    (key(KeyCode::Up), Cursor(Direction::Up)),
    (key(KeyCode::Down), Cursor(Direction::Down)),
    (key(KeyCode::Right), Cursor(Direction::Right)),
];
const PAN: &[(Key, Action)] = &[
    (shift(KeyCode::Left), Pan(Direction::Left)),
    (shift(KeyCode::Up), Pan(Direction::Up)),
    (shift(KeyCode::Down), Pan(Direction::Down)),
    (shift(KeyCode::Right), Pan(Direction::Right)),
];
const PAGES: &[(Key, Action)] = &[(key(KeyCode::PageUp), Page(Back)), (key(KeyCode::PageDown), Page(On))];
const ENDS: &[(Key, Action)] = &[(key(KeyCode::Home), End(Back)), (key(KeyCode::End), End(On))];
const OPERATIONS: &[(Key, Action)] = &[(letter(','), Operation(Back)), (letter('.'), Operation(On))];
const FIRE: Action = Paint(Brush::Tile(Tile::Fire));

#[rustfmt::skip]
pub static BINDINGS: &[Binding] = &[
    bind(Scope::Common, &[(SPACE, PlayOrPause)], "play", "Play or pause; at the end, play again"),
    bind(Scope::Common, &[(key(KeyCode::Left), Minute(Back)), (key(KeyCode::Right), Minute(On)),
        (letter('h'), Minute(Back)), (letter('l'), Minute(On))], "step", "A minute back or on, and pause"),
    bind(Scope::Common, &[(letter('+'), Speed(On)), (letter('-'), Speed(Back)), (letter('='), Speed(On))],
        "speed", "Faster or slower"),
    bind(Scope::Common, &[(letter('o'), ListMazes)], "mazes", "List the cases and the built-in mazes"),
    bind(Scope::Common, &[(TAB, Queue)], "queue", "Open or close the queue and pseudocode"),
    bind(Scope::Common, &[(letter('i'), Inspect)], "inspect", "Inspect a cell: when it burns, and why"),
    bind(Scope::Common, &[(letter('e'), Edit)], "edit", "Edit the maze"),
    bind(Scope::Common, &[(letter('z'), Zoom(On)), (letter('x'), Zoom(Back))], "zoom", "Zoom in or out"),
    bind(Scope::Common, &[(letter('n'), Case(On)), (letter('p'), Case(Back))], "case", "The next or previous case"),
    bind(Scope::Common, &[(letter('g'), Guess)], "guess", "Guess Joe's next frontier"),
    bind(Scope::Common, &[(letter('a'), PickAlgorithm)], "algorithm", "Pick the algorithm, or a mistake"),
    bind(Scope::Common, &[(letter('v'), PickRival)], "versus", "Pick one to set beside it"),
    bind(Scope::Common, &[(letter('t'), Numbers)], "times", "Minutes on the tiles: the fire's, Joe's, both, none"),
    bind(Scope::Common, &[(letter('r'), RandomMaze)], "random", "A new close race, sized to the window"),
    bind(Scope::Common, PAGES, "", "For a clicker: the previous or next thing"),
    bind(Scope::Common, &[(letter('['), Tenth(Back)), (letter(']'), Tenth(On))], "", "A tenth of the run back or on"),
    bind(Scope::Common, ENDS, "", "The first or last minute"),
    bind(Scope::Common, &[(letter(':'), GoTo)], "", "Go to a typed minute"),
    bind(Scope::Common, OPERATIONS, "", "One operation back or on, opening the queue"),
    bind(Scope::Common, &[(letter('d'), Difference)], "", "Go to a mistake's first difference"),
    bind(Scope::Common, &[(letter('f'), Fit)], "", "Fit the maze to the window"),
    bind(Scope::Common, PAN, "", "Pan"),
    bind(Scope::Common, &[(ctrl('s'), Save)], "", "Save the mazes, with any edits"),
    bind(Scope::Common, &[(letter('?'), Help)], "help", "This help"),
    bind(Scope::Common, &[(ESC, Leave)], "back", "Leave the mode"),
    bind(Scope::Common, &[(letter('q'), Quit)], "quit", "Quit"),

    bind(Scope::Queue, OPERATIONS, "operation", "One operation back or on"),
    bind(Scope::Queue, &[(SPACE, PlayOrPause)], "play", "Play or pause the operations"),
    bind(Scope::Queue, &[(letter('a'), PickAlgorithm)], "algorithm", "Pick the algorithm, or a mistake"),

    bind(Scope::Versus, &[(letter('d'), Difference)], "difference", "Go to the first difference"),
    bind(Scope::Versus, &[(letter('v'), PickRival)], "versus", "Pick the algorithm on the right"),

    bind(Scope::Inspect, ARROWS, "move", "Move the cursor"),
    bind(Scope::Inspect, &[(ENTER, GoToArrival)], "its minute", "Go to the minute that first reaches the cell"),
    bind(Scope::Inspect, &[(TAB, NextExit(On)), (key(KeyCode::BackTab), NextExit(Back))],
        "exits", "The next or previous exit, best first"),
    bind(Scope::Inspect, &[(letter(':'), GoTo)], "row,col", "Go to a typed row,col"),

    bind(Scope::Guess, ARROWS, "move", "Move the cursor"),
    bind(Scope::Guess, &[(SPACE, Mark)], "mark", "Mark or unmark the cell"),
    bind(Scope::Guess, &[(ENTER, Reveal)], "reveal", "Reveal the minute, then ask about the next"),

    bind(Scope::Edit, &[(letter('#'), Paint(Brush::Tile(Tile::Wall))), (letter('.'), Paint(Brush::Tile(Tile::Floor))),
        (letter('f'), FIRE), (letter('j'), Paint(Brush::Joe)), (letter('F'), FIRE), (letter('J'), Paint(Brush::Joe))],
        "paint", "Paint wall, floor, fire or Joe; the mouse follows suit"),
    bind(Scope::Edit, ARROWS, "move", "Move the cursor"),
    bind(Scope::Edit, &[(ctrl('s'), Save)], "save", "Save"),
    bind(Scope::Edit, &[(letter('u'), Undo)], "undo", "Undo"),
    bind(Scope::Edit, &[(letter('r'), AddLine(Axis::Row)), (letter('R'), RemoveLine(Axis::Row))],
        "row", "Add a row below, or remove this one"),
    bind(Scope::Edit, &[(letter('c'), AddLine(Axis::Column)), (letter('C'), RemoveLine(Axis::Column))],
        "column", "Add a column to the right, or remove this one"),
    bind(Scope::Edit, &[(ctrl('r'), Redo)], "redo", "Redo"),
    bind(Scope::Edit, &[(ctrl('w'), SaveAs)], "", "Save under another name"),
    bind(Scope::Edit, &[(letter(':'), GoTo)], "", "Go to a typed row,col"),

    bind(Scope::List, &[(key(KeyCode::Up), Scroll(Back)), (key(KeyCode::Down), Scroll(On)),
        (letter('k'), Scroll(Back)), (letter('j'), Scroll(On))], "move", "A line up or down"),
    bind(Scope::List, &[(ENTER, Accept)], "choose", "Choose"),
    bind(Scope::List, PAGES, "page", "A page up or down"),
    bind(Scope::List, ENDS, "", "The top or bottom"),
    bind(Scope::List, &[(ESC, Leave), (letter('?'), Leave), (letter('o'), Leave)], "close", "Close"),
    bind(Scope::List, &[(letter('q'), Quit)], "quit", "Quit"),

    bind(Scope::Prompt, &[(ENTER, Accept)], "done", "Accept what is typed"),
    bind(Scope::Prompt, &[(ESC, Leave)], "cancel", "Cancel"),

    bind(Scope::Question, &[(letter('y'), Accept), (letter('Y'), Accept)], "yes", "Yes"),
    bind(Scope::Question, &[(letter('n'), Decline), (letter('N'), Decline)], "no", "No"),
    bind(Scope::Question, &[(ESC, Leave)], "cancel", "Cancel"),

    bind(Scope::Always, &[(ctrl('z'), Suspend)], "", "Suspend; fg comes back"),
    bind(Scope::Always, &[(ctrl('c'), Quit)], "", "Quit"),
];

impl Scope {
    pub fn title(self) -> &'static str {
        match self {
            Self::Common => "Watch",
            Self::Queue => "Queue",
            Self::Versus => "Versus",
            Self::Inspect => "Inspect",
            Self::Guess => "Guess",
            Self::Edit => "Edit",
            Self::List => "Lists and help",
            Self::Prompt => "Prompts",
            Self::Question => "Questions",
            Self::Always => "Anywhere",
        }
    }

    /// The bindings that may apply here, the strongest first.
    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        let inherits = !matches!(self, Self::Common | Self::List | Self::Prompt | Self::Question);
        let scopes = [Some(self), inherits.then_some(Self::Common), Some(Self::Always)].into_iter().flatten();
        scopes.flat_map(|scope| BINDINGS.iter().filter(move |binding| binding.scope == scope))
    }

    /// The binding that `key` belongs to here, and what it does.
    pub fn look_up(self, key: Key) -> Option<(&'static Binding, Action)> {
        self.bindings().find_map(|binding| Some((binding, binding.keys.iter().find(|&&(own, _)| own == key)?.1)))
    }
}

impl Binding {
    /// Its keys for people to read: all of them, or only the first for each action.
    pub fn label(&self, with_aliases: bool) -> String {
        let is_first = |at: usize| self.keys[..at].iter().all(|&(_, action)| action != self.keys[at].1);
        let keys =
            (0..self.keys.len()).filter(|&at| with_aliases || is_first(at)).map(|at| self.keys[at].0.to_string());
        match self.keys {
            keys if keys == ARROWS => "Arrows".to_owned(),
            keys if keys == PAN => "Shift+arrows".to_owned(),
            _ => keys.filter(|key| with_aliases || !key.starts_with("Shift")).collect::<Vec<_>>().join(" "),
        }
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        // Shift is already in a character, and Windows reports AltGr as Ctrl+Alt.
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        match event.code {
            KeyCode::Char(_) if event.modifiers.contains(alt_gr) => key(event.code),
            KeyCode::Char(_) | KeyCode::BackTab => Self(event.code, event.modifiers - KeyModifiers::SHIFT),
            code => Self(code, event.modifiers),
        }
    }
}

impl From<Key> for KeyEvent {
    fn from(Key(code, modifiers): Key) -> Self {
        Self::new(code, modifiers)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(KeyCode::Char(c), KeyModifiers::CONTROL) => write!(f, "Ctrl+{}", c.to_ascii_uppercase()),
            SPACE => f.write_str("Space"),
            Self(KeyCode::Char(c), _) => write!(f, "{c}"),
            Self(KeyCode::Left, _) => f.write_str("←"),
            Self(KeyCode::Right, _) => f.write_str("→"),
            Self(KeyCode::Up, _) => f.write_str("↑"),
            Self(KeyCode::Down, _) => f.write_str("↓"),
            Self(KeyCode::BackTab, _) => f.write_str("Shift+Tab"),
            Self(code, _) => write!(f, "{code:?}"),
        }
    }
}
