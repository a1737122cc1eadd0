//! A scene, with what a mode draws over it and beside it.

use crate::maze::Pos;
use crate::scene::graph::Graph;
use crate::scene::{Moment, Polyline, Rgb, Role, Scene, Theme};
use crate::search::{Entry, Repeats, Side};
use std::borrow::Cow;

#[derive(Clone)]
pub struct Picture<'a> {
    pub scene: Scene<'a>,
    /// Whose minutes are written on the tiles, and how far ahead.
    pub numbers: Vec<Side>,
    pub horizon: Horizon,
    /// The tiles keep the colours and letters of minute 0, as on a sheet that is filled in.
    pub keeps_maze: bool,
    /// A cell that is never reached has a dash in place of its minute.
    pub marks_never: bool,
    /// With one, it is drawn as vertices and edges.
    pub graph: Option<Graph<'a>>,
    /// If it has these, they take the place of the minutes.
    pub repeats: Option<&'a Repeats>,
    /// Drawn in place of Joe's tree, if there are any.
    pub ways: Vec<(Role, Cow<'a, Polyline>)>,
    /// Of these and of the ways, later ones are drawn over earlier ones.
    pub marks: Vec<(Pos, Mark)>,
}

/// The latest minute that a tile may tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Horizon {
    Now,
    /// The search stops there, and so finds nothing later.
    Verdict,
    Unlimited,
}

/// Why a cell is singled out. The last three are in the order of how much they teach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Cursor,
    /// The cell that the search is at.
    Current,
    /// Where two searches first differ.
    Difference,
    Picked,
    PickedUnderCursor,
    Wrong,
    Missed,
    Right,
}

/// The entries that wait in one queue, or on a stack.
pub struct Strip<'a> {
    pub scene: Scene<'a>,
    pub graph: Option<Graph<'a>>,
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
            horizon: Horizon::Unlimited,
            keeps_maze: false,
            marks_never: false,
            graph: None,
            repeats: None,
            ways: Vec::new(),
            marks: Vec::new(),
        }
    }

    /// The same for an answer key: the maze as it was given, with every minute written in.
    pub fn for_key(&self) -> Self {
        let sides: &[Side] = if self.scene.maze.has_fire() { &Side::BOTH } else { &[Side::Joe] };
        Self {
            numbers: if self.numbers.is_empty() { sides } else { &self.numbers }.to_vec(),
            horizon: Horizon::Unlimited,
            keeps_maze: true,
            marks: Vec::new(),
            ..self.clone()
        }
    }

    /// The mark that is drawn on a cell, if it has any.
    pub fn mark_at(&self, pos: Pos) -> Option<Mark> {
        self.marks.iter().rfind(|&&(marked, _)| marked == pos).map(|&(_, mark)| mark)
    }

    /// Boxes the cell that the search is at, until the verdict.
    pub fn show_moment(&mut self, moment: Moment) {
        if let Some(cell) = moment.cell()
            && self.scene.verdict().is_none()
        {
            self.marks.push((self.scene.maze.pos(cell), Mark::Current));
        }
    }

    /// Shows `scene` in place of its own, at the same point of the same motion.
    pub fn replace_scene(&mut self, mut scene: Scene<'a>) {
        scene.fraction = self.scene.fraction;
        scene.cooling = self.scene.cooling;
        scene.shows_miss = self.scene.shows_miss;
        self.scene = scene;
    }
}

impl Mark {
    /// So that the colour is not all there is to go by.
    pub fn sign(self) -> Option<char> {
        match self {
            Self::Cursor | Self::Current | Self::Difference => None,
            Self::Picked | Self::PickedUnderCursor => Some('?'),
            Self::Wrong => Some('x'),
            Self::Missed => Some('!'),
            Self::Right => Some('+'),
        }
    }
}

impl<'a> Strip<'a> {
    /// The entries of `owner`, or of both sides, if the scene is between operations.
    pub fn of(picture: &Picture<'a>, name: &'static str, owner: Option<Side>) -> Option<Self> {
        let scene = picture.scene;
        let replay = scene.replay?;
        let entries: Vec<Waiting> = replay
            .waiting_and_copies()
            .filter(|(entry, _)| owner.is_none_or(|side| side == entry.side))
            .map(|(entry, is_copy)| Waiting { entry, is_copy })
            .collect();
        let side = entries.last().map_or(Side::Joe, |last| last.entry.side);
        let is_stack = replay.trace.algorithm.has_stack(side);
        let name = if is_stack && !name.is_empty() { "stack" } else { name };
        Some(Self { scene, graph: picture.graph.clone(), name, is_stack, entries })
    }

    /// An entry's minute, with whose it is and whether it is a copy.
    pub fn minute_label(&self, Waiting { entry, is_copy }: Waiting) -> String {
        let mut label = entry.minute.to_string();
        if self.scene.maze.has_fire() {
            label.insert(0, if entry.side == Side::Fire { 'f' } else { 'j' });
        }
        if is_copy {
            label.push('!');
        }
        label
    }

    /// An entry's vertex, or its row and column.
    pub fn cell_label(&self, Waiting { entry, .. }: Waiting) -> String {
        let pos = self.scene.maze.pos(entry.cell);
        match self.graph.as_ref().and_then(|graph| graph.letter(entry.cell)) {
            Some(letter) => letter.to_string(),
            None => format!("({},{})", pos.row, pos.col),
        }
    }

    pub fn colour(&self, Waiting { entry, is_copy }: Waiting, theme: &Theme) -> Rgb {
        if is_copy { theme.bad } else { theme.colour(self.scene.role_of(entry)) }
    }

    /// What is written where entries leave, and where they join.
    pub fn ends(&self) -> [&'static str; 2] {
        if self.is_stack { ["", "◀ in ▶ out"] } else { ["out ◀ ", "◀ in"] }
    }
}
