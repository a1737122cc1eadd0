//! Judging one run of a program.

use super::answers::{Answer, Reading, step_out};
use super::beside::Walk;
use super::excerpt::{crash_lines, excerpt};
use super::program::{Ending, Execution, MOST_MEMORY, MOST_OUTPUT, Usage};
use crate::judge::{AnswerStyle, Judge};
use crate::maze::{Maze, Tile};
use crate::scene::sentence;
use crate::search::{Lockstep, Minute, Run, escape_route};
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
    pub usage: Usage,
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
            Self::WrongForm => "Wrong form",
        }
    }

    /// Whether the two can be one bug. An exploding queue runs out of time or of memory, as it happens.
    pub fn is_like(self, other: Self) -> bool {
        let both_in = |kinds: [Self; 2]| kinds.contains(&self) && kinds.contains(&other);
        self == other || both_in([Self::TimeOut, Self::Memory]) || both_in([Self::TooFew, Self::NoOutput])
    }

    /// Whether there is more than the answers, as there is with debug tables.
    pub fn says_too_much(self) -> bool {
        matches!(self, Self::TooMany | Self::Stray)
    }

    fn failure(self, detail: impl Into<String>) -> Failure {
        Failure { kind: self, detail: detail.into(), case: None, usage: Usage::default() }
    }
}

pub fn grade(execution: &Execution, mazes: &[Maze], judge: &Judge) -> Result<(), Failure> {
    grade_ending(execution)
        .and_then(|()| grade_output(&execution.output, mazes, judge))
        .map_err(|failure| Failure { usage: execution.usage, ..failure })
}

pub fn grade_ending(Execution { ending, error_tail, usage, .. }: &Execution) -> Result<(), Failure> {
    Err(match ending {
        Ending::Exited(status) if status.success() => return Ok(()),
        Ending::Exited(status) => Kind::Crash.failure(format!("it ended with {status}{}", crash_lines(error_tail))),
        Ending::OutOfTime => {
            Kind::TimeOut.failure(format!("it was stopped after {:.1} s of CPU time", usage.cpu_time.as_secs_f64()))
        }
        Ending::Asleep(time) => Kind::TimeOut
            .failure(format!("it was stopped after it had slept or waited for {:.1} s", time.as_secs_f64())),
        Ending::OutOfMemory => Kind::Memory.failure(format!("it was stopped at {} GiB of memory", MOST_MEMORY >> 30)),
        Ending::Flooded => Kind::Flood.failure(format!("it was stopped after {} MiB of output", MOST_OUTPUT >> 20)),
    })
}

pub fn grade_output(output: &str, mazes: &[Maze], judge: &Judge) -> Result<(), Failure> {
    let style = judge.answers;
    let (mut kernel, mut expected, mut truths) = (Lockstep::default(), String::new(), Vec::new());
    for (case, maze) in mazes.iter().enumerate() {
        let (outcome, route) = escape_route(&mut kernel, maze);
        style.write(&mut expected, case, maze, outcome.minutes(), &route);
        truths.push(outcome.minutes());
    }
    let reading = Reading::of(output, judge);
    if let ([maze], [answer], [Some(minutes)]) = (mazes, &reading.answers[..], &mut truths[..])
        && style.needs_route()
        && answer.minutes.is_some()
    {
        // Many routes may be right, so expect the program's own if it is one.
        let moves = answer.moves.to_uppercase();
        walk(maze, &moves, answer, *minutes, judge).map_err(|why| {
            let way = if judge.has_goal { "to the goal" } else { "out" };
            Kind::WrongAnswer.failure(format!("there is a way {way}, but the route {} {why}", excerpt(&moves)))
        })?;
        (*minutes, expected) = (moves.len() as Minute + step_out(judge), format!("YES\n{}\n{moves}\n", moves.len()));
    }
    if let ([maze], [answer], [None]) = (mazes, &reading.answers[..], &truths[..])
        && !answer.moves.is_empty()
        && let Some(accident) = Walk::of(maze, &Run::of(maze), &answer.moves).accident
    {
        let route = excerpt(&answer.moves.to_uppercase());
        return Err(
            Kind::WrongAnswer.failure(format!("expected NO, got {}, and the route {route} {accident}", answer.written))
        );
    }
    if !output.split_ascii_whitespace().eq(expected.split_ascii_whitespace()) {
        return Err(classify(output, &expected, &reading, mazes, &truths, style));
    }
    if judge.compares_lines { grade_lines(output, &expected) } else { Ok(()) }
}

/// Whether the right words are also on the right lines.
fn grade_lines(output: &str, expected: &str) -> Result<(), Failure> {
    let words_by_line = |text: &str| -> Vec<usize> {
        text.lines().map(|line| line.split_ascii_whitespace().count()).filter(|&words| words > 0).collect()
    };
    let fault = if words_by_line(output) != words_by_line(expected) {
        "each answer needs one line of its own"
    } else if !output[output.trim_end().len()..].contains('\n') {
        "the last line has no line end"
    } else {
        return Ok(());
    };
    Err(Kind::WrongForm.failure(format!("{fault}, and the judge may refuse {}", excerpt(output))))
}

/// Says how `output` differs from what was `expected`.
fn classify(
    output: &str,
    expected: &str,
    Reading { answers, strays }: &Reading,
    mazes: &[Maze],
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
        format!("\nThe line {} is no answer. A prompt or a debug print belongs on standard error.", excerpt(line))
    });
    if answers.len() != truths.len() {
        let kind = if answers.len() < truths.len() { Kind::TooFew } else { Kind::TooMany };
        let counts = format!("{} for {}", count(answers.len(), "answer"), count(truths.len(), "case"));
        return kind.failure(format!("{counts}: {both}{}", stray.unwrap_or_default()));
    }
    if let Some(case) = answers.iter().zip(truths).position(|(answer, &truth)| answer.minutes != truth.map(i64::from)) {
        let right = style.restate(&mazes[case], truths[case]).unwrap_or_else(|| sentence::answer(truths[case]));
        let detail =
            format!("expected {right}, got {}{}", shorten(&answers[case].written, 40), stray.unwrap_or_default());
        return Failure { case: Some(case), ..Kind::WrongAnswer.failure(detail) };
    }
    stray.map_or(Kind::WrongForm.failure(both), |stray| Kind::Stray.failure(format!("the answers are right{stray}")))
}

/// What is wrong with `moves`, if anything. They must be as many as `answer` says, and lead Joe to the
/// border alive, or to the goal in the `least` minutes.
fn walk(maze: &Maze, moves: &str, answer: &Answer, least: Minute, judge: &Judge) -> Result<(), String> {
    let (length, cells) = (count(moves.len(), "move"), maze.size().cells());
    if answer.minutes != Some(moves.len() as i64 + i64::from(step_out(judge))) {
        return Err(format!("has {length}, and follows {}", excerpt(&answer.written)));
    }
    if !judge.has_goal && moves.len() > cells {
        return Err(format!("has {length}, and the judge allows {cells}"));
    }
    let walk = Walk::of(maze, &Run::of(maze), moves);
    let cell = walk.end();
    walk.accident.map_or(Ok(()), Err)?;
    match maze.tile(cell) {
        Tile::Goal if moves.len() > least as usize => Err(format!("has {length}, and the shortest has {least}")),
        Tile::Goal => Ok(()),
        _ if maze.is_exit(cell) => Ok(()),
        _ if judge.has_goal => Err(format!("ends at {}, which is not the goal", maze.pos(cell))),
        _ => Err(format!("ends at {}, which is not on the border", maze.pos(cell))),
    }
}
