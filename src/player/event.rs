//! What goes into the app, and what comes out of it.

use super::session::Trial;
use crate::scene::tables::{Attempt, Marks};
use crate::scene::{Analysis, Query};
use crate::source::Source;
use crate::source::snapshot::{Save, Saved, Snapshot};
use anyhow::Result;
use crossterm::event::{KeyEvent, MouseEvent};
use std::sync::Arc;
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
    /// An export has no clock. It asks for a position, and for how much of the next step has
    /// passed.
    Seek(u32, f64),
    Analysed(Arc<Analysis>),
    /// How one case of an [`Effect::Solve`] ends, in a few words.
    Solved(Arc<Snapshot>, usize, String),
    /// What the program did with the maze of an [`Effect::Try`], and later with its whole file.
    Tried(Arc<Trial>, Arc<Attempt>),
    Marked(Arc<Trial>, Marks),
    /// The program, or its source, changed on disk.
    ProgramChanged,
    Saved(Result<Saved>),
    /// The open file changed on disk, and this is what it holds now.
    Reloaded(Result<Source>),
}

/// Something for the world to do. A newer `Analyse`, `Solve` or `Try` makes the one before it
/// needless.
pub enum Effect {
    Analyse(Query),
    /// Find the answers to these cases.
    Solve(Arc<Snapshot>, Vec<usize>),
    /// Run the program that the command line named.
    Try(Arc<Trial>),
    /// Its [`Event::Saved`] must come before any other event.
    Save(Save),
    Suspend,
    Quit,
}
