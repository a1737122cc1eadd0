//! The table of the judges' formats.

use super::answer::AnswerStyle;
use super::spacing::Spacing;
use super::symbols::{self, Symbols};
use crate::maze::{Maze, Size};

/// One judge's way to write the problem.
#[derive(Debug, PartialEq, Eq)]
pub struct Judge {
    pub name: &'static str,
    pub symbols: &'static Symbols,
    pub spacing: Spacing,
    pub answers: AnswerStyle,
    /// The most rows, and the most columns, that a program must cope with.
    pub largest: Size,
    /// The most cases in one input. Above 1, the input starts with a count.
    pub most_cases: usize,
    /// Each of its mazes has exactly one goal. Those of the other judges have none.
    pub has_goal: bool,
    /// It is another judge's problem with the fire left out, so only its name can choose it.
    pub leaves_out_fire: bool,
}

/// The format that the other judges differ from.
const USUAL: Judge = Judge {
    name: "uva",
    symbols: &symbols::JOE_AND_FIRE,
    spacing: Spacing::USUAL,
    answers: AnswerStyle::Minutes { prefix: "", no_way: "IMPOSSIBLE" },
    largest: Size::new(1000, 1000),
    most_cases: 100,
    has_goal: false,
    leaves_out_fire: false,
};

/// Every judge. Of two that write the same input, the reader assumes the earlier.
pub static JUDGES: [Judge; 9] = [
    USUAL,
    Judge { name: "waterloo", most_cases: 1, ..USUAL },
    Judge {
        name: "lightoj",
        answers: AnswerStyle::Minutes { prefix: "Case {}: ", no_way: "IMPOSSIBLE" },
        largest: Size::new(200, 200),
        most_cases: 10,
        ..USUAL
    },
    Judge { name: "bapc", symbols: &symbols::AT_AND_STAR, ..USUAL },
    Judge {
        name: "cses",
        symbols: &symbols::MONSTERS,
        answers: AnswerStyle::Moves,
        most_cases: 1,
        ..USUAL
    },
    Judge {
        name: "labyrinth",
        symbols: &symbols::LABYRINTH,
        answers: AnswerStyle::Moves,
        most_cases: 1,
        has_goal: true,
        ..USUAL
    },
    Judge {
        name: "slikar",
        symbols: &symbols::SLIKAR,
        answers: AnswerStyle::Minutes { prefix: "", no_way: "KAKTUS" },
        largest: Size::new(50, 50),
        most_cases: 1,
        has_goal: true,
        ..USUAL
    },
    // What `gen --goal` writes, and the lesson uses. No site serves these two.
    Judge { name: "goal", has_goal: true, ..USUAL },
    Judge { name: "goal-no-fire", has_goal: true, leaves_out_fire: true, ..USUAL },
];

/// The judge that set the problem as UVa 11624.
pub static UVA: &Judge = &JUDGES[0];

impl Judge {
    pub fn named(name: &str) -> Option<&'static Self> {
        JUDGES.iter().find(|judge| judge.name == name)
    }

    /// The judge whose input uses `symbols` and has a count or not, or failing that just `symbols`.
    pub fn writing(symbols: &Symbols, counted: bool) -> &'static Self {
        let candidates = JUDGES.iter().filter(|judge| judge.symbols == symbols);
        candidates.min_by_key(|judge| judge.has_count() != counted).unwrap_or(UVA)
    }

    pub fn has_count(&self) -> bool {
        self.most_cases > 1
    }

    pub fn allows(&self, size: Size) -> bool {
        size.rows <= self.largest.rows && size.cols <= self.largest.cols
    }

    /// The largest size within its limits that has no longer `side`.
    pub fn square(&self, side: usize) -> Size {
        Size::new(side.min(self.largest.rows), side.min(self.largest.cols))
    }

    pub fn longest_side(&self) -> usize {
        self.largest.rows.max(self.largest.cols)
    }

    pub fn has_fire(&self) -> bool {
        self.symbols.fire != symbols::NONE && !self.leaves_out_fire
    }

    /// Why its programs cannot be given `maze`, whatever its size.
    pub fn objection(&self, maze: &Maze) -> Option<String> {
        let fault = if maze.has_goal() && !self.has_goal {
            "has a goal, and mazes for {} have none"
        } else if self.has_goal && !maze.has_goal() {
            "has no goal, and mazes for {} have one"
        } else if maze.goals().nth(1).is_some() {
            "has several goals, and mazes for {} have one"
        } else if maze.has_fire() && !self.has_fire() {
            "has fire, and mazes for {} have none"
        } else {
            return None;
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
        let cases = Vec::from_iter(mazes.iter().map(|maze| self.write(maze)));
        self.count_line(mazes.len()) + &cases.join(self.spacing.between_cases)
    }

    /// One case: any size line, then the rows. See [`Symbols::can_write`] first.
    pub fn write(&self, maze: &Maze) -> String {
        let Size { rows: first, cols: second } = self.symbols.ordered(maze.size());
        let size_line = self.spacing.in_size.map(|between| format!("{first}{between}{second}\n"));
        let mut text = size_line.unwrap_or_default();
        for row in 0..maze.size().rows {
            for (col, symbol) in self.symbols.row(maze, row).into_iter().enumerate() {
                if col > 0 {
                    text += self.spacing.between_cells;
                }
                text.push(symbol);
            }
            text.push('\n');
        }
        text
    }
}
