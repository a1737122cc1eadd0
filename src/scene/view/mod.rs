//! What there is to show, as plain data. A mode fills it in, and knows nothing of how it is laid out.

mod border;
mod phrase;
mod picture;
mod strokes;
mod tiles;
mod vertices;

pub use border::{Exit, exits_along, ruler_step};
pub use phrase::{Phrase, Tone};
pub use picture::{Horizon, Mark, Picture, Strip, Waiting};
pub use strokes::{Offset, Stroke, strokes};
pub use tiles::{Detail, Tile, label_width};

use super::quiz::Quiz;
use super::{LegendRow, Moment, Role, Stride, Theme};
use crate::deck::Prose;
use crate::maze::Pos;
use crate::search::{Code, Side, Verdict};
use std::ops::Range;

pub struct View<'a> {
    pub outline: Outline<'a>,
    /// That of the first board.
    pub moment: Moment,
    /// One maze, or the same maze twice.
    pub boards: Vec<Board<'a>>,
    pub program: Option<Program>,
    /// In reading order.
    pub notes: Vec<Note<'a>>,
    pub legend: Vec<LegendRow>,
    /// The question that is waiting for an answer.
    pub quiz: Option<Quiz<'a>>,
}

/// What holds from a view's first step to its last, and is known before any search. A layout gives
/// out its room by this alone, so that nothing jumps.
#[derive(Clone, Copy)]
pub struct Outline<'a> {
    pub parts: Parts,
    /// The question that stands above everything else. May be empty.
    pub headline: &'a Prose,
    /// What the caption will say at the verdict.
    pub explanation: &'a Prose,
    /// Whose minutes the tiles carry when the user has asked for none. `None` where the colours say
    /// enough.
    pub tiles: Option<&'static [Side]>,
    pub cursor: Option<Pos>,
    pub has_timeline: bool,
}

#[derive(Clone, Copy)]
pub enum Parts {
    /// Only the headline, which has the whole window and may take several screens.
    Text { screen: usize, is_title_slide: bool },
    /// A maze, with notes and a legend.
    Maze,
    /// A maze, with its queues and the code that runs on it.
    MazeAndProgram { queues: usize, code_width: usize },
    /// Two mazes, each with so many lines about it.
    Pair { captions: usize, has_program: bool },
}

/// A maze, and what belongs to it alone.
pub struct Board<'a> {
    pub picture: Picture<'a>,
    pub title: Phrase,
    /// What it answers, if that is known from the start.
    pub answer: Phrase,
    /// If there is any, it takes the place of the picture.
    pub trouble: String,
    pub queues: Vec<Strip<'a>>,
    pub verdict: Option<&'a Verdict>,
    /// It makes way for the verdict.
    pub remark: Phrase,
    /// How much work has been done.
    pub tally: Phrase,
}

pub struct Program {
    pub title: Phrase,
    pub code: Code,
    /// The lines that run, and whose turn it is.
    pub running: Option<(Range<usize>, Side)>,
}

pub struct Note<'a> {
    pub priority: Priority,
    pub content: Content<'a>,
    /// It goes on from the note before it, with no space between them.
    pub is_attached: bool,
}

pub enum Content<'a> {
    Words(Phrase),
    /// A mode's name, and what it is at.
    Heading(Phrase),
    /// What the latest step did. It changes at every step.
    Narration(String),
    Verdict(&'a Verdict),
    /// The user's own words, which may be of any length.
    Caption(&'a Prose, Tone),
    /// Why a cell has this mark.
    Reason(Mark, String),
}

/// How much a note matters. Where there is no room, the lowest goes first, and of equals the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Spare,
    Low,
    Middle,
    High,
    Vital,
}

impl<'a> View<'a> {
    /// With `picture` on each board, and nothing said yet.
    pub fn new(outline: Outline<'a>, picture: &Picture<'a>) -> Self {
        let boards = if matches!(outline.parts, Parts::Pair { .. }) { 2 } else { 1 };
        let boards = (0..boards).map(|_| Board::new(picture.clone())).collect();
        let moment = Moment::of(&picture.scene, Stride::Turn);
        Self {
            outline,
            moment,
            boards,
            program: None,
            notes: Vec::new(),
            legend: Vec::new(),
            quiz: None,
        }
    }

    /// The rows of the legend that are in the picture when its tiles have so much `detail`.
    pub fn legend_rows(&self, detail: Detail, theme: &Theme) -> Vec<LegendRow> {
        let picture = &self.boards[0].picture;
        let has_lines = !picture.ways.is_empty() || picture.has_tree(detail);
        let is_shown = |row: &&LegendRow| match row.role {
            // Among numbers, a 0 says where he started.
            Role::Start => !picture.has_numbers(detail),
            Role::Branch(_) | Role::Route => has_lines,
            _ => theme.is_mono || !row.is_trail(),
        };
        self.legend.iter().filter(is_shown).cloned().collect()
    }

    /// What the signs in the tiles' labels and in the queues mean.
    pub fn signs(&self, detail: Detail) -> Vec<Phrase> {
        let pictures = || self.boards.iter().map(|board| &board.picture);
        let picture = &self.boards[0].picture;
        let has_numbers = picture.has_numbers(detail);
        let has_repeats = has_numbers && picture.repeats.is_some();
        let has_sides = has_numbers && !has_repeats && picture.numbers.len() > 1;
        let strips = || self.boards.iter().flat_map(|board| &board.queues);
        let added = match picture.repeats.map(|repeats| repeats.side) {
            Some(Side::Fire) => "times added to the fire's queue",
            _ => "times added to Joe's queue",
        };
        let has_heads =
            picture.scene.replay.is_some() && picture.has_tree(detail) && picture.graph.is_none();
        let signs = [
            (has_repeats, "2×", added),
            (has_sides, "j", "Joe's minute"),
            (has_sides, "f", "the fire's minute"),
            (has_numbers && pictures().any(|picture| picture.marks_never), "-", "never reached"),
            (
                strips().flat_map(|strip| &strip.entries).any(|waiting| waiting.is_copy),
                "!",
                "a copy",
            ),
            (has_heads, "▲", "to its parent"),
        ];
        let explain = |(is_shown, sign, meaning): (bool, &str, &str)| {
            is_shown
                .then(|| Phrase::new(Tone::Strong, sign).and(Tone::Quiet, format!(" = {meaning}")))
        };
        let repeated = picture.repeats.map(|_| Phrase::new(Tone::Bad, "more than once"));
        signs.into_iter().filter_map(explain).chain(repeated).collect()
    }

    pub fn add(&mut self, priority: Priority, content: Content<'a>) {
        self.notes.push(Note { priority, content, is_attached: false });
    }

    /// [`Self::add`], going on from the latest note.
    pub fn attach(&mut self, priority: Priority, content: Content<'a>) {
        self.notes.push(Note { priority, content, is_attached: true });
    }

    pub fn say(&mut self, priority: Priority, tone: Tone, words: impl Into<String>) {
        self.add(priority, Content::words(tone, words));
    }
}

impl Outline<'_> {
    /// One maze and a timeline.
    pub const PLAIN: Self = Self {
        parts: Parts::Maze,
        headline: Prose::EMPTY,
        explanation: Prose::EMPTY,
        tiles: None,
        cursor: None,
        has_timeline: true,
    };
}

impl<'a> Board<'a> {
    fn new(picture: Picture<'a>) -> Self {
        Self {
            picture,
            title: Phrase::default(),
            answer: Phrase::default(),
            trouble: String::new(),
            queues: Vec::new(),
            verdict: None,
            remark: Phrase::default(),
            tally: Phrase::default(),
        }
    }
}

impl Content<'_> {
    pub fn words(tone: Tone, words: impl Into<String>) -> Self {
        Self::Words(Phrase::new(tone, words))
    }
}
