//! What can be wrong with an input, and how to show where.

use super::slices::{LINE_ENDS, line_at, split_line};
use crate::judge::alphabet::shown;
use crate::maze::{MAX_CELLS, Pos, Size};
use crate::text::{count, printable};
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use std::fmt;

/// How many characters of a long line are quoted on each side of the fault.
const CONTEXT: usize = 28;

/// The most mazes that an input may have.
pub const MAX_CASES: usize = 1_000_000;

/// A problem, and where in the text it is.
#[derive(Clone, Debug)]
pub struct Fault {
    pub problem: Problem,
    offset: usize,
    /// The index of the case that it is in.
    case: Option<usize>,
    pub symbol_summary: Option<Box<SymbolSummary>>,
}

/// What a block is made of, for when it may be in symbols that we do not know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SymbolSummary {
    /// How it was read.
    pub assumption: Option<String>,
    /// Each with its count.
    pub symbols: String,
    /// Those that would name them.
    pub options: String,
}

impl Fault {
    pub fn in_case(self, case: usize) -> Self {
        Self { case: Some(case), ..self }
    }
}

/// A fault in an input. Rows and columns count from 1 here, as an editor's do, except in options.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("the input is empty")]
    Empty,
    #[error("there is no maze in this text")]
    NoMaze,
    #[error("this line has three numbers, and its last two are not the size of the grid below it")]
    ThreeNumbers,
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
        if *sized { "the size line says" } else { "other rows have" }
    )]
    RowLength { row: usize, found: usize, expected: usize, sized: bool },
    #[error("row {row} has spaces between some of its cells and not others")]
    SpaceAmongDots { row: usize },
    #[error("rows are missing: the maze ends after {} where the size line says {expected}", count(*found, "row"))]
    MissingRows { found: usize, expected: usize },
    #[error("an extra row, or more: the size line says {}", count(*.0, "row"))]
    ExtraRows(usize),
    #[error("rows and columns look swapped: the maze has {} of {}", count(found.rows, "row"), count(found.cols, "cell"))]
    Swapped { found: Size, width_first: bool },
    #[error("there is no {} in this maze", symbol.map_or("start".to_owned(), |c| format!("{} (the start)", shown(c))))]
    NoStart { symbol: Option<char>, sized: bool },
    #[error("two {} (the start), at {first} and {second}", shown(*symbol))]
    TwoStarts { symbol: char, first: String, second: String, sized: bool },
    #[error("there is no {} (the goal) in this maze", shown(*symbol))]
    NoGoal { symbol: char },
    #[error("a second {symbol} (the goal): a maze in these symbols has exactly one")]
    SecondGoal { symbol: char },
    #[error(
        "row {}, column {}: the character {} (U+{:04X}) is not one of {alphabet}",
        pos.row + 1,
        pos.col + 1,
        shown(*found),
        u32::from(*found)
    )]
    UnknownCharacter { pos: Pos, found: char, alphabet: String, is_mixed: bool },
    #[error("this looks like a row of the maze, but its line has other text too")]
    RowAmongText,
    #[error("this could be a row of the maze beside it, but stands apart or has another width")]
    RowApart,
    #[error("this blank line is as wide as the maze beside it, and could be a row of floor")]
    BlankRow,
    #[error("this list holds something that is no literal row, so its rows are computed")]
    ComputedRows,
    #[error("the first row of this sheet counts its columns, so it seems to have headings")]
    Headings,
    #[error(
        "ambiguous: the {0} that starts each row has two plausible readings, a comment mark or a cell"
    )]
    AmbiguousMargin(char),
    #[error("{}", printable(.0))]
    BadOption(String),
    #[error("{option} {},{} {why}", pos.row, pos.col)]
    BadPlace { option: &'static str, pos: Pos, why: String },
}

impl Problem {
    pub fn at(self, offset: usize) -> Fault {
        Fault { problem: self, offset, case: None, symbol_summary: None }
    }

    /// Whether other symbols could make a maze of the same block.
    pub fn is_about_symbols(&self) -> bool {
        matches!(
            self,
            Self::UnknownCharacter { .. }
                | Self::NoStart { .. }
                | Self::NoGoal { .. }
                | Self::SecondGoal { .. }
        )
    }

    /// Whether it comes of which number an alphabet puts first.
    pub fn is_about_order(&self) -> bool {
        matches!(self, Self::Swapped { width_first: true, .. })
    }

    /// What to do about it.
    fn help(&self) -> String {
        let help = match self {
            Self::Empty | Self::NoMaze => {
                "a maze is rows of # (wall), . (floor), F (fire), G (goal) and one J (Joe)"
            }
            Self::ThreeNumbers => "keep only the rows and the columns on it",
            Self::SizeNotPositive(_) => "write the rows and columns, as in 4 6, or remove the line",
            Self::TooLarge(_) => "correct the size, or use a smaller maze",
            Self::TooManyCases => "split the input into several files",
            Self::RowLength { sized: true, .. } => "add or remove cells, or correct the size line",
            Self::RowLength { .. } => {
                "make all rows equally long; if one is a title, put a blank line below it"
            }
            Self::SpaceAmongDots { .. } => {
                "write floor as . or as a space, not both, and put spaces between all cells or none"
            }
            Self::MissingRows { .. } => "add the missing rows, or correct the size line",
            Self::ExtraRows(_) => "remove the extra rows, or correct the size line",
            Self::Swapped { width_first: true, .. } => {
                "in an input for bapc, the size is the width, then the height"
            }
            Self::Swapped { .. } => "swap the numbers: the size is the rows, then the columns",
            Self::NoStart { sized: true, .. } => "mark the cell where Joe starts",
            Self::NoStart { .. } => {
                "mark the cell where Joe starts; with no size line, a blank line ends a maze"
            }
            Self::TwoStarts { sized: true, .. } => "keep one, and make the other floor",
            Self::TwoStarts { .. } => "keep one; if these are two mazes, give each a size line",
            Self::NoGoal { .. } => "mark the cell that Joe must reach",
            Self::SecondGoal { .. } => {
                "keep one, and make the other floor; the symbols # . J F G allow several"
            }
            Self::UnknownCharacter { is_mixed: true, .. } => {
                "two judges' symbols are mixed: use one's in the whole input"
            }
            Self::UnknownCharacter { found, .. } => match narrowed(*found) {
                Some(narrow) => {
                    return format!("this is a full-width character: type {narrow} in its place");
                }
                None => {
                    "replace it with one of those; if its line is no row, give the maze a size line"
                }
            },
            Self::RowAmongText => "give the row a line of its own, or give the maze a size line",
            Self::RowApart | Self::BlankRow => {
                "join it to the maze, or remove it, or give the maze a size line"
            }
            Self::ComputedRows => {
                "the code is not run: write every row as a string, or print the maze and open that"
            }
            Self::AmbiguousMargin(_) => {
                "remove the comment marks, or give the maze a size line with no mark before it"
            }
            Self::BadOption(_) => "correct it, as in --symbols 'wall=% start=P' or --start 0,0",
            Self::Headings => "remove the row and the column of headings",
            Self::BadPlace { .. } => "name an open cell as ROW,COL, counted from 0",
        };
        help.to_owned()
    }
}

/// The ASCII character that a full-width one imitates.
fn narrowed(c: char) -> Option<char> {
    ('\u{ff01}'..='\u{ff5e}').contains(&c).then(|| char::from((u32::from(c) - 0xfee0) as u8))
}

/// A problem and where it is. Displays as a report that is safe to print, and whose first two
/// lines are the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    problem: Box<Problem>,
    /// Counted from 1.
    case: Option<usize>,
    symbol_summary: Option<Box<SymbolSummary>>,
    input: String,
    line: usize,
    column: usize,
    /// The quoted line, split at the fault.
    quote: (String, String),
}

impl ReadError {
    #[cold]
    pub(super) fn new(
        Fault { problem, offset: at, case, symbol_summary }: Fault,
        text: &str,
    ) -> Self {
        let before =
            text[..at].rsplit(LINE_ENDS).next().unwrap_or_default().trim_start_matches('\u{feff}');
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
        Self {
            problem: Box::new(problem),
            case: case.map(|case| case + 1),
            symbol_summary,
            input: "input".to_owned(),
            line: line_at(text, at),
            column,
            quote: (printable(&head), printable(&tail)),
        }
    }

    /// Names the input that the fault is in.
    pub fn in_input(self, name: &str) -> Self {
        Self { input: printable(name), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { problem, case, symbol_summary, input, line, column, quote: (head, tail) } = self;
        let cause = match case {
            Some(case) => format!("case {case}: {problem}"),
            None if **problem == Problem::Empty => {
                return write!(f, "{input}: {problem}\nhelp: {}", problem.help());
            }
            None => problem.to_string(),
        };
        // The quote is cut and escaped, so the column that the library would count in it is not the
        // true one.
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
        f.write_str(&Renderer::plain().render(&report))?;
        let Some(SymbolSummary { assumption, symbols, options }) = symbol_summary.as_deref() else {
            return Ok(());
        };
        let assumption = assumption
            .as_ref()
            .map(|assumption| format!(", and was {assumption}"))
            .unwrap_or_default();
        write!(f, "\nnote: the grid has {symbols}{assumption}")?;
        if options.is_empty() {
            return Ok(());
        }
        match input.as_str() {
            "paste" => write!(
                f,
                "\nhelp: say what it means: check and adapt this guess, and put it above the grid:\n  {}",
                printable(options)
            ),
            input => {
                let input = if input == "stdin" {
                    "-".into()
                } else {
                    shlex::try_quote(input).unwrap_or_default()
                };
                write!(
                    f,
                    "\nhelp: say what it means: check and adapt this guess:\n  firemaze {input} {}",
                    printable(options)
                )
            }
        }
    }
}

impl std::error::Error for ReadError {}
