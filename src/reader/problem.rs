//! What can be wrong with an input, and what to do about it.

use super::alphabet::shown;
use super::row::imitated_by;
use super::unknown::Sketch;
use crate::maze::{MAX_CELLS, Pos, Size};
use crate::text::{count, printable};
use std::sync::Arc;

/// The most mazes that an input may have.
pub const MAX_CASES: usize = 1_000_000;

/// A problem, and where in the text it is.
#[derive(Clone, Debug)]
pub struct Flaw {
    pub problem: Problem,
    pub offset: usize,
    /// The index of the case that it is in.
    pub case: Option<usize>,
    /// The grid that it is in, if saying what its symbols mean may mend it.
    pub sketch: Option<Arc<Sketch>>,
}

impl Flaw {
    pub(super) fn in_case(self, case: usize) -> Self {
        Self { case: Some(case), ..self }
    }

    /// For a flaw in a part of a text, which has so many `cases` above it.
    pub fn after(self, cases: usize) -> Self {
        Self { case: self.case.map(|case| case + cases), ..self }
    }
}

/// Rows and columns count from 1 in a message, as an editor's do, except in options.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("the input is empty")]
    Empty,
    #[error("there is no grid in this text, and so no maze")]
    NoGrid,
    #[error("this is said to be a maze, but it holds no grid")]
    NoGridHere,
    #[error("the size {0} is too large: the limit is {limit} million cells", limit = MAX_CELLS / 1_000_000)]
    TooLarge(String),
    #[error("there are too many mazes: the limit is {} million cases an input", MAX_CASES / 1_000_000)]
    TooManyCases,
    #[error(
        "row {row} is too {}: {} where {} {expected}",
        if found < expected { "short" } else { "long" },
        count(*found, "cell"),
        if *has_size { "the size line says" } else { "other rows have" }
    )]
    RowLength { row: usize, found: usize, expected: usize, has_size: bool },
    #[error("row {row} is written in another form than the rows above it")]
    MixedForms { row: usize },
    #[error("this grid has both dots and blanks in place of floor")]
    TwoFloors,
    #[error("this sheet has dots for floor, and an outer row or column that is empty")]
    EmptyEdge,
    #[error("rows are missing: the maze ends after {} where the size line says {expected}", count(*found, "row"))]
    MissingRows { found: usize, expected: usize },
    #[error("an extra row, or more: the size line says {}", count(*.0, "row"))]
    ExtraRow(usize),
    #[error("rows and columns look swapped: the maze has {} of {}", count(found.rows, "row"), count(found.cols, "cell"))]
    Swapped { found: Size, is_width_first: bool },
    #[error("there is no {} in this grid", .0.map_or("start".to_owned(), |c| format!("{} (the start)", shown(c))))]
    NoStart(Option<char>),
    #[error("two {} (the start), at {first} and {second}", shown(*symbol))]
    TwoStarts { symbol: char, first: String, second: String },
    #[error("there is no {} (the goal) in this maze", shown(*.0))]
    NoGoal(char),
    /// The `row` and the `col` are counted from 0. With no size line, there is no `row`.
    #[error(
        "{} the character {} is not one of {alphabet}",
        match row {
            Some(row) => format!("row {}, column {}:", row + 1, col + 1),
            None => "this line could be a row of the maze, but".to_owned(),
        },
        with_code(*found)
    )]
    NoRow { row: Option<usize>, col: usize, found: char, alphabet: String },
    #[error(
        "row {}, column {}: the meaning of the character {} is not known",
        pos.row + 1,
        pos.col + 1,
        with_code(*found)
    )]
    UnknownSymbol { pos: Pos, found: char },
    #[error("this could be a row of the maze beside it, but stands apart")]
    RowApart,
    #[error("this row stands alone, with other text beside it")]
    LoneRow,
    #[error(
        "this list or its code holds something that is no literal row, so its rows are computed"
    )]
    ComputedRows,
    #[error("{}", printable(.0))]
    BadOption(String),
    #[error("--start and --goal are for the maze below them, and there is none")]
    UnusedPlaces,
    #[error("{option} {},{} {why}", pos.row, pos.col)]
    BadPlace { option: &'static str, pos: Pos, why: String },
}

fn with_code(c: char) -> String {
    format!("{} (U+{:04X})", shown(c), u32::from(c))
}

impl Problem {
    pub fn at(self, offset: usize) -> Flaw {
        Flaw { problem: self, offset, case: None, sketch: None }
    }

    pub(super) fn is_past_limit(&self) -> bool {
        matches!(self, Self::TooLarge(_) | Self::TooManyCases)
    }

    pub(super) fn is_about_size(&self) -> bool {
        use Problem::*;
        matches!(
            self,
            RowLength { has_size: true, .. } | MissingRows { .. } | ExtraRow(_) | Swapped { .. }
        )
    }

    /// Whether other symbols could make a maze of the same text.
    pub(super) fn is_about_symbols(&self) -> bool {
        use Problem::*;
        let is_lacking = matches!(self, NoStart(_) | NoGoal(_) | NoRow { .. } | RowApart | LoneRow);
        is_lacking || matches!(self, Swapped { is_width_first: true, .. })
    }

    /// What to do about it.
    pub fn help(&self) -> String {
        use Problem::*;
        if let NoRow { found, .. } | UnknownSymbol { found, .. } = self
            && *found != '█'
            && let Some(plain) = imitated_by(*found)
        {
            return format!("this is a look-alike: type {plain} in its place");
        }
        let help = match self {
            Empty | NoGrid | NoGridHere => {
                "a maze is rows of # (wall), . (floor), F (fire), G (goal) and one J (Joe)"
            }
            TooLarge(_) => "correct the size, or use a smaller maze",
            TooManyCases => "split the input into several files",
            RowLength { has_size: true, .. } => {
                "add or remove cells, or correct the size line, which is the last two numbers above the grid"
            }
            RowLength { .. } => {
                "make all rows equally long; if one is a title, give the maze a size line"
            }
            MixedForms { .. } | TwoFloors => {
                "write floor as . or leave it blank, not both, and part all cells alike"
            }
            EmptyEdge => "remove it, or fill it with dots",
            MissingRows { .. } => "add the missing rows, or correct the size line",
            ExtraRow(_) => "remove the extra rows, or correct the size line",
            Swapped { is_width_first: true, .. } => {
                "with @ for the start, the size is the width, then the height"
            }
            Swapped { .. } => "swap the numbers: the size is the rows, then the columns",
            NoStart(_) => "mark the cell where Joe starts",
            TwoStarts { .. } => "keep one; if these are two mazes, give each a size line",
            NoGoal(_) => "mark the cell that Joe must reach",
            NoRow { row: Some(_), .. } => "replace it with one of those",
            NoRow { .. } => {
                "replace it, or remove the note that it starts; if the line is no row, put a blank line between it and the maze"
            }
            UnknownSymbol { .. } => "if it is a slip, correct it",
            RowApart => "join it to the maze, or remove it, or give the maze a size line",
            LoneRow => "give the maze a size line, and each row a line of its own",
            ComputedRows => {
                "the code is not run: write every row as a string, or print the maze and open that"
            }
            BadOption(_) => "correct it, as in --symbols 'wall=% start=P' or --start 0,0",
            UnusedPlaces => "move this line above its maze",
            BadPlace { .. } => "name an open cell as ROW,COL, counted from 0",
        };
        help.to_owned()
    }
}
