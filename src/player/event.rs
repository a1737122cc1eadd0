//! What goes into the app, and what comes out of it.

use super::action::Action;
use crate::maze::Maze;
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
    /// From an export, which has no keys.
    Act(Action),
    /// Columns, then rows.
    Resize(u16, u16),
    /// The time since the player started.
    Tick(Duration),
    /// From a worker. It may come late, or out of order.
    Response(RequestId, Response),
    /// The program, or its source, changed on disk.
    ProgramChanged,
    Saved(Result<Saved>),
    /// The open file changed on disk, and this is what it holds now.
    Reloaded(Result<Source>),
}

pub enum Response {
    Analysis(Arc<Analysis>),
    /// How one case of an [`Effect::Solve`] ends, in a few words.
    Solved(usize, String),
    /// What the program did with the maze of a [`Trial`].
    Attempt(Arc<Attempt>),
    /// What it has done with the whole file so far.
    Marks(Marks),
}

/// Something for the world to do. A newer `Analyse`, `Solve` or `Try` makes the one before it
/// needless.
pub enum Effect {
    Analyse(RequestId, Query),
    /// Find the answers to these cases.
    Solve(RequestId, Arc<Snapshot>, Vec<usize>),
    /// Run the program that the command line named.
    Try(Arc<Trial>),
    /// Its [`Event::Saved`] must come before any other event.
    Save(Save),
    Suspend,
    Quit,
}

/// Names one request to a worker, and no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RequestId(pub(super) u64);

/// One case of `source`, perhaps edited, for one version of the program.
pub struct Trial {
    pub source: Arc<Source>,
    pub case: usize,
    pub maze: Arc<Maze>,
    pub version: u32,
    pub attempt_id: RequestId,
    /// Trials of one file and one version have the same.
    pub marks_id: RequestId,
}
