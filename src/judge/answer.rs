//! Answers as each judge wants them printed.

use crate::maze::{Cell, Direction, Maze};
use crate::search::Minute;
use std::fmt::Write;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerStyle {
    /// `3` or `IMPOSSIBLE`.
    Minutes,
    /// `Case 1: 3`.
    Numbered,
    /// `NO`, or `YES`, the number of moves to the border or the goal, and the moves as `UDLR`.
    Moves,
    /// `3` or `KAKTUS`.
    Kaktus,
}

/// What [`AnswerStyle::Kaktus`] says for "impossible".
pub const KAKTUS: &str = "KAKTUS";

/// The letters of [`AnswerStyle::Moves`], in the order of `Direction::ALL`.
const MOVE_LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];

impl AnswerStyle {
    pub fn needs_route(self) -> bool {
        self == Self::Moves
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
        // Writing to a `String` cannot fail.
        let _ = match (self, minutes) {
            (Self::Minutes | Self::Kaktus, Some(minutes)) => writeln!(out, "{minutes}"),
            (Self::Minutes, None) => out.write_str("IMPOSSIBLE\n"),
            (Self::Kaktus, None) => writeln!(out, "{KAKTUS}"),
            (Self::Numbered, Some(minutes)) => writeln!(out, "Case {}: {minutes}", case + 1),
            (Self::Numbered, None) => writeln!(out, "Case {}: IMPOSSIBLE", case + 1),
            (Self::Moves, Some(minutes)) => {
                let directions =
                    route.windows(2).filter_map(|step| maze.direction(step[0], step[1]));
                let moves: String =
                    directions.map(|direction| MOVE_LETTERS[direction as usize]).collect();
                // The step off the edge takes a minute, but is no move.
                let count = i64::from(minutes) - i64::from(!maze.has_goal());
                writeln!(out, "YES\n{count}\n{moves}")
            }
            (Self::Moves, None) => out.write_str("NO\n"),
        };
    }

    /// This judge's answer in a few words, if it differs from ours.
    pub fn restate(self, maze: &Maze, minutes: Option<Minute>) -> Option<String> {
        let moves = |minutes: Minute| {
            let moves = if maze.has_goal() { minutes } else { minutes.saturating_sub(1) };
            format!("YES, {}", crate::text::count(moves, "move"))
        };
        match self {
            Self::Moves => Some(minutes.map_or("NO".to_owned(), moves)),
            Self::Kaktus if minutes.is_none() => Some(KAKTUS.to_owned()),
            _ => None,
        }
    }
}

/// The move that a letter of [`AnswerStyle::Moves`] stands for.
pub fn direction_of(letter: char) -> Option<Direction> {
    MOVE_LETTERS.iter().position(|&own| own == letter).map(|at| Direction::ALL[at])
}

/// Whether `line` is part of an expected answer, in any judge's style, [`KAKTUS`] aside.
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
