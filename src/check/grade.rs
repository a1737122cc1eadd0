//! Judging one run of a program.

use super::answers::{Answer, Reading};
use super::program::{Ending, Execution, MOST_MEMORY, MOST_OUTPUT};
use crate::judge::{AnswerStyle, direction_of};
use crate::maze::{Maze, Tile};
use crate::scene::sentence;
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
        Ending::OutOfMemory => Kind::Memory.failure(format!("it was stopped at {} GiB of memory", MOST_MEMORY >> 30)),
        Ending::Flooded => Kind::Flood.failure(format!("it was stopped after {} MiB of output", MOST_OUTPUT >> 20)),
    })
}

fn grade_output(output: &str, mazes: &[Maze], style: AnswerStyle) -> Result<(), Failure> {
    let (mut kernel, mut expected, mut truths) = (Lockstep::default(), String::new(), Vec::new());
    for (case, maze) in mazes.iter().enumerate() {
        let (outcome, route) = escape_route(&mut kernel, maze);
        style.write(&mut expected, case, maze, outcome.minutes(), &route);
        truths.push(outcome.minutes());
    }
    let reading = Reading::of(output, style);
    if let ([maze], [answer], &[Some(minutes)]) = (mazes, &reading.answers[..], &truths[..])
        && style.needs_route()
        && is_right(answer, Some(minutes))
    {
        // Any shortest route will do, so expect the program's own if it is one.
        let moves = answer.moves.to_uppercase();
        walk(maze, &moves, minutes)
            .map_err(|why| Kind::WrongAnswer.failure(format!("the number of moves is right, but the route {why}")))?;
        expected = expected.lines().take(2).chain([&*moves]).collect::<Vec<_>>().join("\n");
    }
    if output.split_ascii_whitespace().eq(expected.split_ascii_whitespace()) {
        return Ok(());
    }
    Err(classify(output, &expected, &reading, &truths, style))
}

/// Says how `output` differs from what was `expected`.
fn classify(
    output: &str,
    expected: &str,
    Reading { answers, strays }: &Reading,
    truths: &[Option<Minute>],
    style: AnswerStyle,
) -> Failure {
    if output.trim().is_empty() {
        return Kind::NoOutput.failure("it printed nothing");
    }
    let both = format!("expected {}, got {}", excerpt(expected), excerpt(output));
    // `3IMPOSSIBLE`, with no line ends; or `answer = 3`.
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let last_words = |text: &str| {
        text.lines().filter_map(|line| line.split_whitespace().last().map(String::from)).collect::<Vec<_>>()
    };
    if squeezed(output) == squeezed(expected) || last_words(output) == last_words(expected) {
        return Kind::WrongForm.failure(both);
    }
    let stray = strays.first().map(|line| {
        format!("\nThe line {} is no answer: a likely debug print. Print such lines to standard error.", excerpt(line))
    });
    if answers.len() != truths.len() {
        let kind = if answers.len() < truths.len() { Kind::TooFew } else { Kind::TooMany };
        let extra = if kind == Kind::TooMany {
            "\nThe extra lines are likely debug prints, or an answer printed twice."
        } else {
            ""
        };
        let counts = format!("{} for {}", count(answers.len(), "answer"), count(truths.len(), "case"));
        return kind.failure(format!("{counts}: {both}{}", stray.as_deref().unwrap_or(extra)));
    }
    if let Some(case) = answers.iter().zip(truths).position(|(answer, &truth)| !is_right(answer, truth)) {
        let right = style.restate(truths[case]).unwrap_or_else(|| sentence::answer(truths[case]));
        let detail =
            format!("expected {right}, got {}{}", shorten(&answers[case].written, 40), stray.unwrap_or_default());
        return Failure { case: Some(case), ..Kind::WrongAnswer.failure(detail) };
    }
    stray.map_or(Kind::WrongForm.failure(both), |stray| Kind::Stray.failure(format!("the answers are right{stray}")))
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
fn walk(maze: &Maze, moves: &str, minutes: Minute) -> Result<(), String> {
    if moves.len() + 1 != minutes as usize {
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
