//! A scene, with what a mode draws over it and beside it.

use crate::maze::Pos;
use crate::scene::{Role, Scene, Way};
use crate::search::{Entry, Repeats, Side};
use std::borrow::Cow;

#[derive(Clone)]
pub struct Picture<'a> {
    pub scene: Scene<'a>,
    /// Whose minutes are written on the tiles, and whether also those that are still to come.
    pub numbers: Vec<Side>,
    pub shows_future: bool,
    /// A cell that is never reached has a dash in place of its minute.
    pub marks_never: bool,
    /// If it has these, they take the place of the minutes.
    pub repeats: Option<&'a Repeats>,
    /// Drawn in place of Joe's tree, if there are any.
    pub ways: Vec<(Role, Cow<'a, Way>)>,
    /// Of these and of the ways, later ones are drawn over earlier ones.
    pub marks: Vec<(Pos, Mark)>,
}

/// Why a cell is singled out. The last three are in the order of how much they teach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// The cursor, or the cell that a sentence speaks of.
    Cursor,
    /// Where two searches first differ.
    Difference,
    Guessed,
    GuessedUnderCursor,
    Wrong,
    Missed,
    Right,
}

/// The entries that wait in one queue, or on a stack.
pub struct Strip<'a> {
    pub scene: Scene<'a>,
    /// May be empty.
    pub name: &'static str,
    pub is_stack: bool,
    /// The oldest first.
    pub entries: Vec<Waiting>,
}

#[derive(Clone, Copy)]
pub struct Waiting {
    pub entry: Entry,
    /// Its cell had joined the queue before.
    pub is_copy: bool,
}

impl<'a> Picture<'a> {
    pub fn of(scene: Scene<'a>) -> Self {
        Self {
            scene,
            numbers: Vec::new(),
            shows_future: true,
            marks_never: false,
            repeats: None,
            ways: Vec::new(),
            marks: Vec::new(),
        }
    }

    /// Shows `scene` in place of its own, at the same point of the same motion.
    pub fn replace_scene(&mut self, mut scene: Scene<'a>) {
        scene.fraction = self.scene.fraction;
        scene.cooling = self.scene.cooling;
        self.scene = scene;
    }
}

impl Mark {
    /// So that the colour is not all there is to go by.
    pub fn sign(self) -> Option<char> {
        match self {
            Self::Cursor | Self::Difference => None,
            Self::Guessed | Self::GuessedUnderCursor => Some('?'),
            Self::Wrong => Some('x'),
            Self::Missed => Some('!'),
            Self::Right => Some('+'),
        }
    }
}

impl<'a> Strip<'a> {
    /// The entries of `owner`, or of both sides, if the scene is between operations.
    pub fn of(scene: Scene<'a>, name: &'static str, owner: Option<Side>) -> Option<Self> {
        let replay = scene.replay?;
        let entries: Vec<Waiting> = replay
            .waiting_and_copies()
            .filter(|(entry, _)| owner.is_none_or(|side| side == entry.side))
            .map(|(entry, is_copy)| Waiting { entry, is_copy })
            .collect();
        let side = entries.last().map_or(Side::Joe, |last| last.entry.side);
        let is_stack = replay.trace.algorithm.has_stack(side);
        let name = if is_stack && !name.is_empty() { "stack" } else { name };
        Some(Self { scene, name, is_stack, entries })
    }
}
