//! What can be wrong with an input, and how to show where.

use super::line::{LINE_ENDS, line_ends, narrowed, split_line};
use crate::judge::symbols::Symbols;
use crate::maze::{MAX_CELLS, Size};
use crate::text::{count, printable};
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use std::fmt;

/// How many characters of a long line are quoted on each side of the fault.
const CONTEXT: usize = 28;

/// The most mazes that an input may have.
pub const MAX_CASES: usize = 1_000_000;

/// A problem, and the offset in the text at which it is.
pub type Fault = (Problem, usize);

/// A fault in an input. Rows and columns count from 1 here, as an editor's do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("the input is empty")]
    Empty,
    #[error("there is no maze in this text")]
    NoMaze,
    #[error("a size needs two numbers")]
    HalfASize,
    #[error("the size {0} is not possible: it must be at least 1, not zero or negative")]
    SizeNotPositive(String),
    #[error("the size {0} is too large: the limit is {limit} million cells", limit = MAX_CELLS / 1_000_000)]
    TooLarge(String),
    #[error("there are too many mazes: the limit is {} million cases an input", MAX_CASES / 1_000_000)]
    TooManyCases,
    #[error(
        "row {row} is too {}: {} where {} {expected}",
        if found < expected { "short" } else { "long" },
        count(*found, "cell"),
        if *sized { "the size line says" } else { "the first row has" }
    )]
    RowLength { row: usize, found: usize, expected: usize, sized: bool },
    #[error("row {row} has spaces between some of its cells and not others")]
    UnevenSpaces { row: usize },
    #[error("rows are missing: the maze ends after {} where the size line says {expected}", count(*found, "row"))]
    MissingRows { found: usize, expected: usize },
    #[error("an extra row, or more: the size line says {}", count(*.0, "row"))]
    ExtraRows(usize),
    #[error("rows and columns look swapped: the maze has {} of {}", count(found.rows, "row"), count(found.cols, "cell"))]
    Swapped { found: Size, symbols: &'static Symbols },
    #[error("there is no {} (Joe) in this maze", char::from(symbols.joe))]
    NoJoe { symbols: &'static Symbols, sized: bool },
    #[error("two {} (Joe), at {first} and {second}", char::from(symbols.joe))]
    TwoJoes { symbols: &'static Symbols, first: String, second: String, sized: bool },
    #[error("there is no {} (the goal) in this maze", char::from(symbols.goal))]
    NoGoal { symbols: &'static Symbols },
    #[error("a second {} (the goal): a maze in these symbols has exactly one", char::from(symbols.goal))]
    SecondGoal { symbols: &'static Symbols },
    #[error("a maze in the symbols {symbols} needs a size line")]
    NeedsSize { symbols: &'static Symbols },
    #[error(
        "row {row}, column {col}: the character {} (U+{:04X}) is not one of {symbols}",
        printable(&found.to_string()),
        u32::from(*found)
    )]
    UnknownCharacter { row: usize, col: usize, found: char, symbols: &'static Symbols },
    #[error("row {row}, column {col}: two judges' symbols are mixed: {found} in an input that uses {symbols}")]
    MixedSymbols { row: usize, col: usize, found: char, symbols: &'static Symbols },
    #[error("this looks like a row of the maze, but its line has other text too")]
    RowAmongText,
    #[error(
        "this line is as wide as the maze next to it and may be one of its rows, but the character {} is not one of {symbols}",
        printable(&found.to_string())
    )]
    ForeignRow { found: char, symbols: &'static Symbols },
    #[error("ambiguous: the {0} that starts each row has two plausible readings, a comment mark or a cell")]
    AmbiguousMargin(String),
}

impl Problem {
    /// This problem of a disguised text, in the `real` symbols and with the character that `original` starts with.
    pub fn undisguised(mut self, real: Option<&'static Symbols>, original: &str) -> Self {
        if let Self::UnknownCharacter { found, .. } | Self::MixedSymbols { found, .. } = &mut self {
            *found = original.chars().next().unwrap_or(*found);
        }
        if let Self::NoJoe { symbols, .. }
        | Self::TwoJoes { symbols, .. }
        | Self::NeedsSize { symbols }
        | Self::UnknownCharacter { symbols, .. }
        | Self::MixedSymbols { symbols, .. } = &mut self
        {
            *symbols = real.unwrap_or(symbols);
        }
        self
    }

    /// What to do about it.
    pub fn help(&self) -> String {
        let help = match self {
            Self::Empty | Self::NoMaze => "a maze is rows of # (wall), . (floor), F (fire), G (goal) and one J (Joe)",
            Self::HalfASize | Self::SizeNotPositive(_) => "write the rows and columns, as in 4 6, or remove the line",
            Self::TooLarge(_) => "correct the size, or use a smaller maze",
            Self::TooManyCases => "split the input into several files",
            Self::RowLength { sized: true, .. } => "add or remove cells, or correct the size line",
            Self::RowLength { .. } => "make all rows equally long, or put a title between two mazes",
            Self::UnevenSpaces { .. } => "write floor as . and put spaces between all cells or none",
            Self::MissingRows { .. } => "add the missing rows, or correct the size line",
            Self::ExtraRows(_) => "remove the extra rows, or correct the size line",
            Self::Swapped { symbols, .. } if symbols.width_first => {
                "swap the numbers: this judge gives the width, then the height"
            }
            Self::Swapped { .. } => "swap the numbers: this judge gives the rows, then the columns",
            Self::NoJoe { sized: true, .. } => "mark the cell where he starts",
            Self::NoJoe { .. } => "mark the cell where he starts; with no size line, a blank line ends a maze",
            Self::TwoJoes { sized: true, .. } => "keep one, and make the other floor",
            Self::TwoJoes { .. } => "keep one; if these are two mazes, give each a size line",
            Self::NoGoal { .. } => "mark the cell that he must reach",
            Self::SecondGoal { .. } => "keep one, and make the other floor; the symbols # . J F G allow several",
            Self::NeedsSize { .. } => "write the rows and columns above it, as in 4 6",
            Self::UnknownCharacter { found, .. } => match narrowed(*found) {
                Some(narrow) => return format!("this is a full-width character: type {narrow} in its place"),
                None => "replace it with one of those",
            },
            Self::RowAmongText => "give the row a line of its own, or give the maze a size line",
            Self::ForeignRow { .. } => "write the row in those symbols or, if it is text, give the maze a size line",
            Self::MixedSymbols { .. } => "use one judge's symbols in the whole input",
            Self::AmbiguousMargin(_) => "remove the comment marks, or give the maze a size line with no mark before it",
        };
        help.to_owned()
    }
}

/// A [`Problem`] and where it is. Displays as a report that is safe to print, and whose first two
/// lines are the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    problem: Box<Problem>,
    /// Counted from 1.
    case: Option<usize>,
    input: String,
    line: usize,
    column: usize,
    /// The quoted line, split at the fault.
    quote: (String, String),
}

impl ReadError {
    #[cold]
    pub(super) fn new(problem: Problem, case: Option<usize>, text: &str, at: usize) -> Self {
        let before = text[..at].rsplit(LINE_ENDS).next().unwrap_or_default().trim_start_matches('\u{feff}');
        let after = split_line(&text[at..]).0;
        let column = before.chars().count() + 1;
        let head = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("[...]{}", &before[cut..]),
            None => before.to_owned(),
        };
        let tail = match after.char_indices().nth(CONTEXT) {
            Some((cut, _)) => format!("{}[...]", &after[..cut]),
            None => after.to_owned(),
        };
        let (line, quote) = (line_ends(&text[..at]) + 1, (printable(&head), printable(&tail)));
        Self { problem: Box::new(problem), case, input: "input".to_owned(), line, column, quote }
    }

    /// Names the input that the fault is in.
    pub fn in_input(self, name: &str) -> Self {
        Self { input: printable(name), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { problem, case, input, line, column, quote: (head, tail) } = self;
        let cause = match case {
            Some(case) => format!("case {case}: {problem}"),
            None if **problem == Problem::Empty => return write!(f, "{input}: {problem}\nhelp: {}", problem.help()),
            None => problem.to_string(),
        };
        // The quote is cut and escaped, so the column that the library would count in it is not the true one.
        let place = Origin::path(input).line(*line).char_column(*column);
        let caret = AnnotationKind::Primary.span(head.len()..head.len());
        let quote = Snippet::source(format!("{head}{tail}")).line_start(*line).annotation(caret);
        let report = [
            // Whoever shows the error says that it is one.
            Group::with_title(Level::ERROR.no_name().secondary_title(cause)),
            Group::with_level(Level::ERROR).element(place),
            Group::with_level(Level::ERROR).element(quote),
            Group::with_title(Level::HELP.secondary_title(problem.help())),
        ];
        f.write_str(&Renderer::plain().render(&report))
    }
}

impl std::error::Error for ReadError {}
