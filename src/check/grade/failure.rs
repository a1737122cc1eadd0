//! The ways in which a run can fail.

use crate::check::run::Usage;
use crate::maze::Maze;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    WrongAnswer,
    TimeOut,
    /// It was stopped at our own limit.
    RunawayMemory,
    /// It was right, and went over the site's limit.
    TooMuchMemory,
    Crash,
    Flood,
    NoOutput,
    TooFew,
    TooMany,
    Stray,
    WrongForm,
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub kind: FailureKind,
    /// What was expected, and what happened.
    pub detail: String,
    /// The case that was answered wrongly, where that can be told.
    pub case: Option<usize>,
    pub usage: Usage,
}

/// An input that fails, and how.
#[derive(Clone)]
pub struct Witness {
    pub mazes: Vec<Maze>,
    pub failure: Failure,
}

impl FailureKind {
    pub fn title(self) -> &'static str {
        match self {
            Self::WrongAnswer => "Wrong answer",
            Self::TimeOut => "Time-out",
            Self::RunawayMemory => "Runaway memory",
            Self::TooMuchMemory => "Too much memory",
            Self::Crash => "Crash",
            Self::Flood => "Output flood",
            Self::NoOutput => "No output",
            Self::TooFew => "Too few answers",
            Self::TooMany => "Too many answers",
            Self::Stray => "Stray output",
            Self::WrongForm => "Wrong form",
        }
    }

    /// Whether it ran out of time or of memory. A search that explodes does either, as it happens.
    pub fn is_runaway(self) -> bool {
        matches!(self, Self::TimeOut | Self::RunawayMemory)
    }

    /// Whether the run did not come to a good end, and so gave no answers to compare.
    pub fn is_cut_short(self) -> bool {
        self.is_runaway() || matches!(self, Self::Crash | Self::Flood)
    }

    /// Whether the two can be one bug.
    pub fn is_like(self, other: Self) -> bool {
        let lacks_answers = |kind| matches!(kind, Self::TooFew | Self::NoOutput);
        let both_run_away = self.is_runaway() && other.is_runaway();
        let both_lack_answers = lacks_answers(self) && lacks_answers(other);
        self == other || both_run_away || both_lack_answers
    }

    /// Whether there is more than the answers, as there is with debug tables.
    pub fn says_too_much(self) -> bool {
        matches!(self, Self::TooMany | Self::Stray)
    }

    pub(super) fn failure(self, detail: impl Into<String>) -> Failure {
        Failure { kind: self, detail: detail.into(), case: None, usage: Usage::default() }
    }
}

impl Witness {
    pub fn is_printable(&self) -> bool {
        self.mazes.len() <= 3 && self.mazes.iter().all(Self::can_print)
    }

    pub fn can_print(maze: &Maze) -> bool {
        maze.size().rows <= 20 && maze.size().cols <= 40
    }

    /// Its maze, if it has only one.
    pub fn maze(&self) -> Option<&Maze> {
        if self.mazes.len() == 1 { self.mazes.first() } else { None }
    }
}
