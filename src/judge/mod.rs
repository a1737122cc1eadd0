//! The judges' formats: text to mazes, mazes to text, and answers.

mod answer;
mod caption;
mod document;
mod index;
mod patch;
mod read;
mod symbols;

pub use answer::{AnswerStyle, direction_of};
pub use caption::Caption;
pub use document::Document;
pub use read::ReadError;
pub use symbols::Symbols;

use crate::maze::{Maze, Size};

/// One judge's way to write the problem.
#[derive(Debug, PartialEq, Eq)]
pub struct Judge {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub symbols: &'static Symbols,
    pub answers: AnswerStyle,
    /// The most rows, and the most columns, that a program must cope with.
    pub largest_side: usize,
    /// The most cases in one input. Above 1, the input starts with a count.
    pub most_cases: usize,
    /// Whether it may refuse answers that share a line, or a last line with no line end.
    pub compares_lines: bool,
    /// Each of its mazes has exactly one goal. Those of the other judges have none.
    pub has_goal: bool,
    /// Its time limit, where that is known.
    pub seconds: Option<u64>,
}

/// The format that the other judges differ from.
const USUAL: Judge = Judge {
    name: "uva",
    aliases: &[],
    symbols: &symbols::JOE_AND_FIRE,
    answers: AnswerStyle::Minutes,
    largest_side: 1000,
    most_cases: 100,
    compares_lines: true,
    has_goal: false,
    seconds: None,
};

/// Every judge. Of two that write the same input, the reader assumes the earlier.
pub static JUDGES: [Judge; 7] = [
    USUAL,
    Judge { name: "waterloo", aliases: &["kattis-fire3", "boj-4179"], most_cases: 1, ..USUAL },
    Judge { name: "lightoj", answers: AnswerStyle::Numbered, largest_side: 200, most_cases: 10, ..USUAL },
    Judge {
        name: "bapc",
        aliases: &["kattis-fire2", "boj-5427"],
        symbols: &symbols::AT_AND_STAR,
        compares_lines: false,
        ..USUAL
    },
    Judge {
        name: "cses",
        symbols: &symbols::MONSTERS,
        answers: AnswerStyle::Moves,
        most_cases: 1,
        compares_lines: false,
        seconds: Some(1),
        ..USUAL
    },
    Judge {
        name: "labyrinth",
        aliases: &["cses-1193"],
        symbols: &symbols::LABYRINTH,
        answers: AnswerStyle::Moves,
        most_cases: 1,
        compares_lines: false,
        has_goal: true,
        seconds: Some(1),
        ..USUAL
    },
    Judge {
        name: "slikar",
        aliases: &["boj-3055"],
        symbols: &symbols::SLIKAR,
        answers: AnswerStyle::Kaktus,
        largest_side: 50,
        most_cases: 1,
        compares_lines: false,
        has_goal: true,
        ..USUAL
    },
];

/// The judge that set the problem as UVa 11624.
pub static UVA: &Judge = &JUDGES[0];

impl Document {
    /// The judge whose format the text is in.
    pub fn judge(&self) -> &'static Judge {
        Judge::writing(self.index.symbols, self.index.counted)
    }
}

impl Judge {
    /// The judge whose input uses `symbols` and has a count or not, or failing that just `symbols`.
    pub fn writing(symbols: &Symbols, counted: bool) -> &'static Self {
        let candidates = JUDGES.iter().filter(|judge| judge.symbols == symbols);
        candidates.min_by_key(|judge| judge.has_count() != counted).unwrap_or(UVA)
    }

    pub fn has_count(&self) -> bool {
        self.most_cases > 1
    }

    pub fn allows(&self, size: Size) -> bool {
        size.rows.max(size.cols) <= self.largest_side
    }

    pub fn has_fire(&self) -> bool {
        self.symbols.fire != symbols::NONE
    }

    /// Why its programs cannot be given `maze`, whatever its size.
    pub fn objection(&self, maze: &Maze) -> Option<String> {
        let fault = match (maze.goals().take(2).count(), self.has_goal) {
            (1.., false) => "has a goal, and mazes for {} have none",
            (0, true) => "has no goal, and mazes for {} have one",
            (2, true) => "has several goals, and mazes for {} have one",
            _ if !self.has_fire() && maze.fires().next().is_some() => "has fire, and mazes for {} have none",
            _ => return None,
        };
        Some(fault.replace("{}", self.name))
    }

    /// The line that starts an input of `cases` mazes. Empty for a judge without one.
    pub fn count_line(&self, cases: usize) -> String {
        if self.has_count() { format!("{cases}\n") } else { String::new() }
    }

    /// `mazes` as a clean input.
    ///
    /// ```
    /// # use firemaze::{judge::UVA, maze::Maze};
    /// let maze: Maze = "#J.\nF..".parse().unwrap();
    /// assert_eq!(UVA.input(&[maze]), "1\n2 3\n#J.\nF..\n");
    /// ```
    pub fn input(&self, mazes: &[Maze]) -> String {
        let cases = mazes.iter().map(|maze| self.symbols.write(maze));
        std::iter::once(self.count_line(mazes.len())).chain(cases).collect()
    }
}
