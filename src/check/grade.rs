//! Judging one run of a program.

use super::answers::{Answer, Reading};
use super::program::{Ending, Execution};
use crate::judge::{AnswerStyle, direction_of};
use crate::maze::{Maze, Tile};
use crate::search::{Lockstep, Minute, Run, Side, escape_route};
use crate::text::{count, shorten};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    WrongAnswer,
    TimeOut,
    Memory,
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
    pub kind: Kind,
    /// What was expected, and what happened.
    pub detail: String,
    /// The case that was answered wrongly, where that can be told.
    pub case: Option<usize>,
}

impl Kind {
    pub fn title(self) -> &'static str {
        match self {
            Self::WrongAnswer => "Wrong answer",
            Self::TimeOut => "Time-out",
            Self::Memory => "Runaway memory",
            Self::Crash => "Crash",
            Self::Flood => "Output flood",
            Self::NoOutput => "No output",
            Self::TooFew => "Too few answers",
            Self::TooMany => "Too many answers",
            Self::Stray => "Stray output",
            Self::WrongForm => "Right answer in the wrong form",
        }
    }

    /// Whether the two can be one bug. An exploding queue runs out of time or of memory, as it happens.
    pub fn is_like(self, other: Self) -> bool {
        let both_in = |kinds: [Self; 2]| kinds.contains(&self) && kinds.contains(&other);
        self == other || both_in([Self::TimeOut, Self::Memory]) || both_in([Self::TooFew, Self::NoOutput])
    }

    fn failure(self, detail: impl Into<String>) -> Failure {
        Failure { kind: self, detail: detail.into(), case: None }
    }
}

pub fn grade(execution: &Execution, mazes: &[Maze], style: AnswerStyle) -> Result<(), Failure> {
    Err(match execution.ending {
        Ending::Exited(status) if status.success() => return grade_output(&execution.output, mazes, style),
        Ending::Exited(status) => {
            let mut tail: Vec<String> =
                execution.error_tail.lines().rev().take(6).map(|line| format!("\n  {}", shorten(line, 160))).collect();
            tail.extend((!tail.is_empty()).then(|| "\nIts standard error ends:".to_owned()));
            Kind::Crash.failure(format!("it ended with {status}{}", tail.into_iter().rev().collect::<String>()))
        }
        Ending::OutOfTime => Kind::TimeOut
            .failure(format!("it was still running at the time limit, after {:.1} s", execution.time.as_secs_f64())),
        Ending::OutOfMemory => Kind::Memory.failure("it was stopped at 1 GiB of memory"),
        Ending::Flooded => Kind::Flood.failure("it was stopped after 16 MiB of output"),
    })
}

fn grade_output(output: &str, mazes: &[Maze], style: AnswerStyle) -> Result<(), Failure> {
    let (mut kernel, mut expected, mut truths) = (Lockstep::default(), String::new(), Vec::new());
    for (case, maze) in mazes.iter().enumerate() {
        let (outcome, route) = escape_route(&mut kernel, maze);
        style.write(&mut expected, case, maze, outcome.minutes(), &route);
        truths.push(outcome.minutes());
    }
    let Reading { answers, strays } = Reading::of(output, style);
    if let ([maze], [Answer { moves, .. }], true) = (mazes, &answers[..], style.needs_route())
        && truths[0].is_some()
        && is_right(&answers[0], truths[0])
    {
        // Any shortest route will do, so expect the program's own if it is one.
        walk(maze, &moves.to_uppercase(), truths[0])
            .map_err(|why| Kind::WrongAnswer.failure(format!("the number of moves is right, but the route {why}")))?;
        expected = expected.lines().take(2).chain([&*moves.to_uppercase()]).collect::<Vec<_>>().join("\n");
    }
    if output.split_ascii_whitespace().eq(expected.split_ascii_whitespace()) {
        return Ok(());
    }
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let last_words = |text: &str| {
        text.lines().filter_map(|line| line.split_whitespace().last().map(String::from)).collect::<Vec<_>>()
    };
    let both = || format!("expected {}, got {}", excerpt(&expected), excerpt(output));
    let stray = strays.first().map(|line| {
        format!("the line {} is no answer: a likely debug print. Print such lines to standard error", excerpt(line))
    });
    let wrong = answers.iter().zip(&truths).position(|(answer, &truth)| !is_right(answer, truth));
    Err(match (answers.len().cmp(&mazes.len()), wrong, stray) {
        _ if output.trim().is_empty() => Kind::NoOutput.failure("it printed nothing"),
        _ if squeezed(output) == squeezed(&expected) || last_words(output) == last_words(&expected) => {
            Kind::WrongForm.failure(both())
        }
        (std::cmp::Ordering::Equal, Some(case), stray) => {
            let right = style.restate(truths[case]).unwrap_or_else(|| crate::scene::sentence::answer(truths[case]));
            let detail = format!(
                "expected {right}, got {}{}",
                shorten(&answers[case].written, 40),
                stray.map_or(String::new(), |stray| format!("\nAlso, {stray}"))
            );
            Failure { case: Some(case), ..Kind::WrongAnswer.failure(detail) }
        }
        (std::cmp::Ordering::Equal, None, Some(stray)) => {
            Kind::Stray.failure(format!("the answers are right, but {stray}"))
        }
        (std::cmp::Ordering::Equal, None, None) => Kind::WrongForm.failure(both()),
        (order, _, stray) => {
            let (kind, hint) = if order.is_lt() {
                (Kind::TooFew, "")
            } else {
                (Kind::TooMany, "\nThe extra lines are likely debug prints, or an answer printed twice")
            };
            let hint = stray.map_or(hint.to_owned(), |stray| format!("\nAlso, {stray}"));
            kind.failure(format!(
                "{} for {}: {}{hint}",
                count(answers.len(), "answer"),
                count(mazes.len(), "case"),
                both()
            ))
        }
    })
}

fn is_right(answer: &Answer, truth: Option<Minute>) -> bool {
    answer.minutes == truth.map(i64::from)
}

/// The start of `text`, quoted, on one line.
fn excerpt(text: &str) -> String {
    let lines: Vec<&str> = text.trim().lines().take(20).map(|line| &line[..line.floor_char_boundary(200)]).collect();
    format!("\"{}\"", shorten(&lines.join("\\n"), 60))
}

/// Whether `moves` lead Joe to the border in time and alive, or what is wrong with them.
fn walk(maze: &Maze, moves: &str, minutes: Option<Minute>) -> Result<(), String> {
    if Some(moves.len() as Minute + 1) != minutes {
        return Err(format!("has {}", count(moves.len(), "letter")));
    }
    let (run, mut cell) = (Run::new(maze), maze.cell(maze.joe()));
    for (minute, direction) in (1..).zip(moves.chars().filter_map(direction_of)) {
        cell = maze.neighbours(cell)[direction as usize];
        match maze.tile(cell) {
            Tile::Outside => return Err(format!("leaves the maze at move {minute}")),
            Tile::Wall => return Err(format!("hits the wall at {} at move {minute}", maze.pos(cell))),
            _ if run.arrival(Side::Fire, cell) <= minute => {
                return Err(format!("is caught at {} at move {minute}", maze.pos(cell)));
            }
            _ => {}
        }
    }
    maze.way_out(cell).map(drop).ok_or_else(|| format!("ends at {}, which is not on the border", maze.pos(cell)))
}
