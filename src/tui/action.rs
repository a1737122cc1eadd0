//! What goes into the app, and what comes out of it.

use crate::judge::Document;
use crate::maze::{Axis, Direction};
use crate::source::Source;
use crate::source::draft::Brush;
use anyhow::Result;
use crossterm::event::{KeyEvent, MouseEvent};
use std::path::PathBuf;
use std::time::Duration;

/// Something that happened in the world.
pub enum Event {
    Key(KeyEvent),
    Mouse(MouseEvent),
    Paste(String),
    /// Columns, then rows.
    Resize(u16, u16),
    /// The time since the player started.
    Tick(Duration),
    /// The open file changed on disk, and this is what it holds now.
    Reloaded(Result<Source>),
    Saved(Save),
    SaveFailed(anyhow::Error),
    /// The save's guard did not hold.
    SaveNeedsConsent(Save),
}

/// Something for the event loop to do.
pub enum Effect {
    Quit,
    Suspend,
    Save(Save),
}

pub struct Save {
    pub path: PathBuf,
    pub document: Document,
    pub guard: Guard,
}

/// What must hold for a save to replace a file without asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    /// The file is as it was when it was read.
    Unchanged,
    /// There is no such file.
    Absent,
    Consented,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    On,
    Back,
}

impl Way {
    /// `from`, moved by `steps` and stopped at zero.
    pub fn moved(self, from: usize, steps: usize) -> usize {
        if self == Self::On { from.saturating_add(steps) } else { from.saturating_sub(steps) }
    }
}

/// What a key means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    PlayOrPause,
    Minute(Way),
    /// The natural next or previous thing, for a presenter's clicker.
    Page(Way),
    Tenth(Way),
    End(Way),
    Operation(Way),
    Speed(Way),
    GoTo,
    Case(Way),
    ListMazes,
    RandomMaze,
    Zoom(Way),
    Fit,
    Pan(Direction),
    Numbers,
    Queue,
    PickAlgorithm,
    PickRival,
    Difference,
    Inspect,
    Guess,
    Edit,
    Cursor(Direction),
    GoToArrival,
    NextExit(Way),
    Mark,
    Reveal,
    Paint(Brush),
    AddLine(Axis),
    RemoveLine(Axis),
    Undo,
    Redo,
    Save,
    SaveAs,
    /// One line of a list.
    Scroll(Way),
    Accept,
    Decline,
    Help,
    Leave,
    Suspend,
    Quit,
}
