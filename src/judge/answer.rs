//! Answers as each judge wants them printed.

use crate::maze::{Cell, Direction, Maze};
use crate::search::Minute;
use std::fmt::Write;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerStyle {
    /// `3`, or a word such as `IMPOSSIBLE`, after any `prefix`. In that, `{}` is the case's number.
    Minutes { prefix: &'static str, no_way: &'static str },
    /// `NO`, or `YES`, the number of moves to the border or the goal, and the moves as `UDLR`.
    Moves,
}

/// The letters of [`AnswerStyle::Moves`], in the order of `Direction::ALL`.
const MOVE_LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];

impl AnswerStyle {
    pub fn needs_route(self) -> bool {
        self == Self::Moves
    }

    /// What stands for "impossible".
    pub fn no_way(self) -> &'static str {
        match self {
            Self::Minutes { no_way, .. } => no_way,
            Self::Moves => "NO",
        }
    }

    pub fn has_prefix(self) -> bool {
        matches!(self, Self::Minutes { prefix, .. } if !prefix.is_empty())
    }

    /// What stands before the answer for the case at index `case`, such as `Case 1: `.
    pub fn prefix(self, case: usize) -> String {
        match self {
            Self::Minutes { prefix, .. } if self.has_prefix() => {
                prefix.replace("{}", &(case + 1).to_string())
            }
            _ => String::new(),
        }
    }

    /// Appends the answer for the case at index `case`. `route` matters only if
    /// [`Self::needs_route`].
    pub fn write(
        self,
        out: &mut String,
        case: usize,
        maze: &Maze,
        minutes: Option<Minute>,
        route: &[Cell],
    ) {
        out.push_str(&self.prefix(case));
        // Writing to a `String` cannot fail.
        let _ = match (self, minutes) {
            (Self::Minutes { .. }, Some(minutes)) => writeln!(out, "{minutes}"),
            (Self::Moves, Some(minutes)) => {
                let directions =
                    route.windows(2).filter_map(|step| maze.direction(step[0], step[1]));
                let moves: String =
                    directions.map(|direction| MOVE_LETTERS[direction as usize]).collect();
                // The step off the edge takes a minute, but is no move.
                let count = i64::from(minutes) - i64::from(!maze.has_goal());
                writeln!(out, "YES\n{count}\n{moves}")
            }
            (_, None) => out.write_str(self.no_way()).and_then(|()| out.write_char('\n')),
        };
    }

    /// This judge's answer in a few words.
    pub fn restate(self, maze: &Maze, minutes: Option<Minute>) -> String {
        match (self, minutes) {
            (_, None) => self.no_way().to_owned(),
            (Self::Moves, Some(minutes)) => {
                let moves = minutes.saturating_sub(Minute::from(!maze.has_goal()));
                format!("YES, {}", crate::text::count(moves, "move"))
            }
            (_, Some(minutes)) => minutes.to_string(),
        }
    }
}

/// The move that a letter of [`AnswerStyle::Moves`] stands for.
pub fn direction_of(letter: char) -> Option<Direction> {
    MOVE_LETTERS.iter().position(|&known| known == letter).map(|at| Direction::ALL[at])
}

/// Whether `line` is part of an expected answer, in any judge's style. A word that only one judge has
/// does not count.
pub fn is_answer(line: &str) -> bool {
    let numbered = line.strip_prefix("Case ").and_then(|rest| rest.split_once(": "));
    let answer = numbered.map_or(line, |(_, answer)| answer);
    if matches!(answer, "IMPOSSIBLE" | "YES" | "NO") {
        return true;
    }
    let is_number = answer.chars().all(|c| c.is_ascii_digit());
    let is_route = answer.chars().all(|c| MOVE_LETTERS.contains(&c));
    is_number || is_route
}
