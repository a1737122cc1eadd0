//! Words, with what each part of them is for.

use crate::maze::Maze;
use crate::scene::Role;
use crate::search::{Algorithm, Counters, Side};
use crate::text::grouped;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Phrase(pub Vec<(Tone, String)>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Strong,
    Emphasis,
    Struck,
    Code,
    Heading,
    Quiet,
    Good,
    Bad,
    Warning,
    /// It speaks for this side.
    Voice(Side),
    /// A mode's name.
    Label,
    /// The word that says that an algorithm is wrong.
    Mistake,
    /// It is about the player's keys or its score, and so is left out of an export.
    Keys,
    /// It follows a sample of this role.
    Swatch(Role),
}

impl Phrase {
    pub fn new(tone: Tone, words: impl Into<String>) -> Self {
        Self::default().and(tone, words)
    }

    pub fn and(mut self, tone: Tone, words: impl Into<String>) -> Self {
        let words = words.into();
        if !words.is_empty() {
            self.0.push((tone, words));
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A mode's name, and what it is at.
    pub fn heading(mode: &str, rest: impl std::fmt::Display) -> Self {
        Self::new(Tone::Label, format!(" {mode} ")).and(Tone::Strong, format!(" {rest}"))
    }

    /// An algorithm's name, labelled if it is a mistake.
    pub fn title(algorithm: &Algorithm, maze: &Maze) -> Self {
        let label = match algorithm.mistake {
            Some(_) => Self::new(Tone::Mistake, "MISTAKE").and(Tone::Plain, " "),
            None => Self::default(),
        };
        label.and(Tone::Strong, algorithm.name_on(maze))
    }

    /// A mistake's last faulty line, marked as the pseudocode marks it. Empty for no mistake.
    pub fn faulty_line(algorithm: &Algorithm) -> Self {
        let last = algorithm.faulty_lines().last();
        last.map(|(_, line)| Self::new(Tone::Bad, format!("! {line}"))).unwrap_or_default()
    }

    /// How many entries have been added to a queue, and how many taken from it.
    pub fn counters(self, Counters { dequeues, enqueues }: Counters) -> Self {
        self.and(Tone::Strong, grouped(enqueues))
            .and(Tone::Quiet, " added, ")
            .and(Tone::Strong, grouped(dequeues))
            .and(Tone::Quiet, " taken")
    }
}
