//! What a key can mean in any mode, and the keys that mean it.

use super::keys::{Binding, ESC, Key, SPACE, bind, ctrl, key, letter, shift};
use crate::maze::{Direction, Pos};
use crossterm::event::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Towards {
    Forward,
    Back,
}

impl Towards {
    /// `from`, moved by `steps` and stopped at zero.
    pub fn moved(self, from: usize, steps: usize) -> usize {
        if self == Self::Forward { from.saturating_add(steps) } else { from.saturating_sub(steps) }
    }

    /// The one of two things that lies this way.
    pub fn pick<T>(self, back: T, forward: T) -> T {
        if self == Self::Forward { forward } else { back }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    PlayOrPause,
    Minute(Towards),
    /// A minute, or an operation where those are shown.
    Step(Towards),
    /// The natural next or previous thing, for a presenter's clicker.
    Page(Towards),
    Tenth(Towards),
    End(Towards),
    Speed(Towards),
    AskMinute,
    GoToMinute(usize),
    /// An export has no clock. It asks for a position, and for how much of the next step has passed.
    Seek(u32, f64),
    RewindIfOver,
    Difference,
    Case(Towards),
    ListMazes,
    RandomMaze,
    Zoom(Towards),
    Fit,
    Pan(Direction),
    Cursor(Direction),
    AskCell,
    PlaceCursor(Pos),
    Numbers,
    AskSymbols,
    PickAlgorithm,
    PickRival,
    Save,
    SaveAs,
    Help,
    Leave,
    Suspend,
    Quit,
}

impl Action {
    /// Whether it changes the place in the run, or how that moves.
    pub(super) fn moves_in_time(self) -> bool {
        let steps = matches!(self, Minute(_) | Step(_) | Page(_) | Tenth(_));
        let jumps = matches!(self, End(_) | GoToMinute(_) | RewindIfOver | Difference);
        steps || jumps || matches!(self, PlayOrPause | Speed(_))
    }
}

/// Why an action has not happened.
#[derive(Debug)]
pub enum ActionError {
    /// It needs the result of the search, and is tried again when that comes.
    Searching,
    Because(String),
}

impl<Text: Into<String>> From<Text> for ActionError {
    fn from(why: Text) -> Self {
        Self::Because(why.into())
    }
}

pub type ActionResult = Result<(), ActionError>;

use Action::*;
use Towards::{Back, Forward};

pub const MOVE_CURSOR: Binding<Action> = bind(
    &[
        (key(KeyCode::Left), Cursor(Direction::Left)),
        (key(KeyCode::Up), Cursor(Direction::Up)),
        (key(KeyCode::Down), Cursor(Direction::Down)),
        (key(KeyCode::Right), Cursor(Direction::Right)),
    ],
    "move",
    "Move the cursor",
);

const PAN: &[(Key, Action)] = &[
    (shift(KeyCode::Left), Pan(Direction::Left)),
    (shift(KeyCode::Up), Pan(Direction::Up)),
    (shift(KeyCode::Down), Pan(Direction::Down)),
    (shift(KeyCode::Right), Pan(Direction::Right)),
];

/// These work in every mode that gives them no meaning of its own.
#[rustfmt::skip]
pub static COMMON: &[Binding<Action>] = &[
    bind(&[(SPACE, PlayOrPause)], "play", "Play or pause; at the end, play again"),
    bind(&[(key(KeyCode::Left), Minute(Back)), (key(KeyCode::Right), Minute(Forward)),
        (letter('h'), Minute(Back)), (letter('l'), Minute(Forward))], "step", "A minute back or on, and pause"),
    bind(&[(letter('+'), Speed(Forward)), (letter('-'), Speed(Back)), (letter('='), Speed(Forward))],
        "speed", "Faster or slower"),
    bind(&[(letter('o'), ListMazes)], "mazes", "List the cases and the built-in mazes"),
    bind(&[(letter('z'), Zoom(Forward)), (letter('x'), Zoom(Back))], "", "Zoom in or out"),
    bind(&[(letter('n'), Case(Forward)), (letter('p'), Case(Back))], "case", "The next or previous case"),
    bind(&[(letter('a'), PickAlgorithm)], "", "Pick the algorithm, or a mistake"),
    bind(&[(letter('v'), PickRival)], "", "Pick one to set beside it"),
    bind(&[(letter('t'), Numbers)], "", "Minutes on the tiles: the fire's, Joe's, both, none"),
    bind(&[(letter('s'), AskSymbols)], "", "Say what the symbols of the file mean"),
    bind(&[(letter('r'), RandomMaze)], "", "A new close race, sized to the window"),
    bind(&[(key(KeyCode::PageUp), Page(Back)), (key(KeyCode::PageDown), Page(Forward))],
        "", "For a clicker: the previous or next thing"),
    bind(&[(letter('['), Tenth(Back)), (letter(']'), Tenth(Forward))], "", "A tenth of the run back or on"),
    bind(&[(key(KeyCode::Home), End(Back)), (key(KeyCode::End), End(Forward))], "", "The first or last minute"),
    bind(&[(letter(':'), AskMinute)], "", "Go to a typed minute"),
    bind(&[(letter('d'), Difference)], "", "Go to a mistake's first difference"),
    bind(&[(letter('f'), Fit)], "", "Fit the maze to the window"),
    bind(PAN, "", "Pan"),
    bind(&[(ctrl('s'), Save)], "", "Save the mazes, with any edits"),
    bind(&[(letter('?'), Help)], "more", "This help"),
    bind(&[(ESC, Leave)], "back", "Leave the mode"),
    bind(&[(letter('q'), Quit)], "quit", "Quit"),
];

/// These work on a screen of text, and no others do.
#[rustfmt::skip]
pub static ON_TEXT: &[Binding<Action>] = &[
    bind(&[(key(KeyCode::PageDown), Page(Forward)), (key(KeyCode::Right), Page(Forward)), (SPACE, Page(Forward))],
        "next", "The next screen"),
    bind(&[(key(KeyCode::PageUp), Page(Back)), (key(KeyCode::Left), Page(Back))], "back", "The previous screen"),
    bind(&[(letter('n'), Case(Forward)), (letter('p'), Case(Back))], "", "The next or previous slide"),
    bind(&[(letter('o'), ListMazes)], "slides", "List the slides"),
    bind(&[(ctrl('s'), Save)], "", "Save"),
    bind(&[(letter('?'), Help)], "more", "This help"),
    bind(&[(letter('q'), Quit)], "quit", "Quit"),
];

/// These work in dialogs too.
pub static ANYWHERE: &[Binding<Action>] = &[
    bind(&[(ctrl('z'), Suspend)], "", "Suspend; fg comes back"),
    bind(&[(ctrl('c'), Quit)], "", "Quit"),
];
