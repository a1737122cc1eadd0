//! What a probe can find. Each is something that was seen in runs of the program.

use crate::check::run::SourceLine;
use crate::maze::{Axis, Direction};
use crate::search::{Algorithm, Minute, Side};
use std::time::Duration;

/// Whether evidence explains the maze that the report shows. A program may have several bugs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    ThisMaze,
    OtherMazes,
}

#[derive(Clone, Debug)]
pub struct Clue {
    pub scope: Scope,
    pub evidence: Evidence,
}

#[derive(Clone, Debug)]
pub enum Evidence {
    /// It answers as these do: one, or two at once.
    Mistakes(Vec<&'static Algorithm>),
    /// The searches of these sides enter a cell once for each shortest way to it, as this mistake
    /// does.
    Copies(&'static Algorithm, Vec<Side>),
    Limit(Limit),
    /// It prints the same for inputs whose answers differ, as this mistake also does.
    SameOutput(Option<&'static Algorithm>),
    /// Its routes are right when they are read from the end.
    Backwards,
    /// Each case passes alone.
    OnlyTogether,
    /// A slow run wrote much to standard error. Without that it took `quiet`, if that was far less.
    ErrorOutput {
        bytes: usize,
        quiet: Option<Duration>,
    },
    /// A slow maze with so many `fires` takes far less time with one.
    ManyFires {
        fires: usize,
        with_one: Duration,
    },
    /// A slow maze of open floor takes far less time when it is one winding corridor.
    OpenFloor {
        in_corridor: Duration,
    },
    /// A slow maze with a route of so many `minutes` takes far less time when it is open floor.
    LongRoute {
        minutes: Minute,
        on_open_floor: Duration,
    },
    /// It is slow even where Joe walks one straight corridor, unless that is short.
    WorkEachMinute,
    /// It finds no way, and finds it once walls alone make the maze larger.
    LimitFromSize,
    /// It is right on square mazes, and not on these. Its search may cross them rightly all the
    /// same.
    SwappedSize {
        oblongs: Oblongs,
        only_at_border: bool,
    },
    /// Debug tables on standard output, behind which no wrong answer was found.
    PrintsTables,
    /// The same input did not fail again.
    Unsteady,

    Line(SourceLine, LineReason),

    /// Nothing above was found for this sort of failure.
    NoKnownCause(Unexplained),
    Part(Part),
    Fire(FireFault),
    /// What its own tables or route show, in the words that the player uses too.
    OwnTables(String),
    NoTables,
}

#[derive(Clone, Debug)]
pub enum LineReason {
    /// A stack trace ends there, for this reason.
    Crash(String),
    /// The sanitizers object to it, in these words.
    Sanitizer(String),
    /// They object to it on mazes that the program gets right, too.
    SanitizerOnPasses(String),
    HasNumber(String),
    HasStrayText(String),
    NamesFile(String),
    /// The program cannot do without the file that it names.
    NeedsFile(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// It is right when Joe needs this many minutes. With one more it fails, perhaps by finding no
    /// way.
    Minutes { most: usize, gives_up: bool },
    /// It is right with this many fires, and fails with one more.
    Fires { most: usize },
    /// It is right with this many rows or columns, and fails with one more.
    Lines { most: usize, axis: Axis },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oblongs {
    Wide,
    Tall,
    Both,
}

#[derive(Clone, Copy, Debug)]
pub enum Unexplained {
    WrongAnswer,
    BetweenCases,
    SmallAndSlow,
    LargeAndSlow,
    Large,
}

/// The simplest sort of maze that it fails. Each has the number of mazes that it was right on.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    Edge(usize),
    BorderStart(usize),
    Route(usize),
    NoFireOneExit,
    ChoiceOfExit(usize),
    Fire(usize),
    SeveralFires(usize),
}

#[derive(Clone, Debug)]
pub enum FireFault {
    /// In a race to a junction that is `distance` from the fire.
    Race {
        distance: usize,
        timing: Timing,
        only: RaceKind,
    },
    WrapsAround,
    SpreadsOutside,
    StartIsPassable,
}

#[derive(Clone, Debug)]
pub enum RaceKind {
    Any,
    FireMoves(Vec<Direction>),
    /// This side has a room to fill, and so a frontier of many cells.
    WithRoom(Side),
}

/// Until when Joe is let through the junction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// From this minute on he is stopped.
    Stops(usize),
    /// Even at this minute, which is the latest that was tried, he gets through.
    NeverStops(usize),
}

impl Evidence {
    pub fn of_this_maze(self) -> Clue {
        Clue { scope: Scope::ThisMaze, evidence: self }
    }

    pub fn of_other_mazes(self) -> Clue {
        Clue { scope: Scope::OtherMazes, evidence: self }
    }

    pub fn of_this_maze_if(self, explains_it: bool) -> Clue {
        if explains_it { self.of_this_maze() } else { self.of_other_mazes() }
    }

    /// Whether it says why the program fails, so that no other cause need be looked for.
    pub fn is_cause(&self) -> bool {
        matches!(
            self,
            Self::Mistakes(_)
                | Self::Copies(..)
                | Self::Limit(_)
                | Self::SameOutput(_)
                | Self::Backwards
                | Self::OnlyTogether
                | Self::ErrorOutput { .. }
                | Self::ManyFires { .. }
                | Self::OpenFloor { .. }
                | Self::LongRoute { .. }
                | Self::WorkEachMinute
                | Self::LimitFromSize
                | Self::SwappedSize { .. }
                | Self::PrintsTables
                | Self::Unsteady
                | Self::Fire(_)
        )
    }

    /// The mistake that behaves like the program, if the player can show it.
    pub fn algorithm(&self) -> Option<&'static Algorithm> {
        match self {
            Self::Mistakes(mistakes) if mistakes.len() == 1 => {
                mistakes[0].is_listed().then_some(mistakes[0])
            }
            Self::Copies(algorithm, _) | Self::SameOutput(Some(algorithm)) => Some(algorithm),
            _ => None,
        }
    }
}

impl Limit {
    pub fn most(self) -> usize {
        let (Self::Minutes { most, .. } | Self::Fires { most } | Self::Lines { most, .. }) = self;
        most
    }
}
