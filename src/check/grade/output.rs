//! Judging one run of a program.

use super::answers::{Answer, Reading, step_out};
use super::excerpt::{crash_lines, excerpt};
use super::failure::{Failure, FailureKind};
use super::format_issue::FormatIssue;
use crate::check::run::{Ending, Execution, MOST_MEMORY, MOST_OUTPUT};
use crate::judge::Judge;
use crate::maze::{Maze, Tile};
use crate::scene::tables::Walk;
use crate::search::{Lockstep, Minute, Run, escape_route};
use crate::text::{count, shorten};

/// A run with the right words passes here. Whether its white space matters is for the site to say.
pub fn grade(
    execution: &Execution,
    mazes: &[Maze],
    judge: &Judge,
) -> Result<Vec<FormatIssue>, Failure> {
    grade_ending(execution)
        .and_then(|()| grade_output(&execution.output, mazes, judge))
        .map_err(|failure| Failure { usage: execution.usage, ..failure })
}

pub fn grade_ending(execution: &Execution) -> Result<(), Failure> {
    let (kind, detail) = match execution.ending {
        Ending::Exited(status) if status.success() => return Ok(()),
        Ending::Exited(status) => (
            FailureKind::Crash,
            format!("it ended with {status}{}", crash_lines(&execution.error_tail)),
        ),
        Ending::OutOfTime => {
            let seconds = execution.usage.cpu_time.as_secs_f64();
            (FailureKind::TimeOut, format!("it was stopped after {seconds:.1} s of CPU time"))
        }
        Ending::Asleep(time) => {
            let seconds = time.as_secs_f64();
            (
                FailureKind::TimeOut,
                format!("it was stopped after it had slept or waited for {seconds:.1} s"),
            )
        }
        Ending::OutOfMemory => (
            FailureKind::RunawayMemory,
            format!("it was stopped at {} GiB of memory", MOST_MEMORY >> 30),
        ),
        Ending::Flooded => (
            FailureKind::Flood,
            format!("it was stopped after {} MiB of output", MOST_OUTPUT >> 20),
        ),
    };
    Err(kind.failure(detail))
}

/// What a program should have printed.
struct Expected {
    text: String,
    minutes: Vec<Option<Minute>>,
}

pub(super) fn grade_output(
    output: &str,
    mazes: &[Maze],
    judge: &Judge,
) -> Result<Vec<FormatIssue>, Failure> {
    let reading = Reading::of(output, judge);
    let expected = match (mazes, &reading.answers[..]) {
        ([maze], [answer]) if judge.answers.needs_route() && answer.minutes.is_some() => {
            expected_of_route(maze, answer, judge)?
        }
        _ => expected(mazes, judge),
    };
    if output.split_ascii_whitespace().eq(expected.text.split_ascii_whitespace()) {
        Ok(FormatIssue::all_in(output, &expected.text))
    } else {
        Err(classify(output, &reading, &expected, mazes, judge))
    }
}

fn expected(mazes: &[Maze], judge: &Judge) -> Expected {
    let mut search = Lockstep::default();
    let mut expected = Expected { text: String::new(), minutes: Vec::new() };
    for (case, maze) in mazes.iter().enumerate() {
        let (outcome, route) = escape_route(&mut search, maze);
        judge.answers.write(&mut expected.text, case, maze, outcome.minutes(), &route);
        expected.minutes.push(outcome.minutes());
    }
    expected
}

/// Many routes may be right, so the program's own is expected if it is one.
fn expected_of_route(maze: &Maze, answer: &Answer, judge: &Judge) -> Result<Expected, Failure> {
    let moves = answer.moves.to_uppercase();
    let route = excerpt(&moves);
    let Some(least) = Lockstep::default().answer(maze) else {
        return match Walk::of(maze, &Run::of(maze), &moves).accident {
            Some(accident) => Err(FailureKind::WrongAnswer.failure(format!(
                "expected NO, got {}, and the route {route} {accident}",
                answer.written
            ))),
            None => Ok(expected(std::slice::from_ref(maze), judge)),
        };
    };
    if let Err(why) = walk(maze, &moves, answer, least, judge) {
        let way = if judge.has_goal { "to the goal" } else { "out" };
        return Err(FailureKind::WrongAnswer
            .failure(format!("there is a way {way}, but the route {route} {why}")));
    }
    let minutes = moves.len() as Minute + step_out(judge);
    Ok(Expected { text: format!("YES\n{}\n{moves}\n", moves.len()), minutes: vec![Some(minutes)] })
}

/// Says how `output` differs from what was `expected`.
fn classify(
    output: &str,
    reading: &Reading,
    expected: &Expected,
    mazes: &[Maze],
    judge: &Judge,
) -> Failure {
    if output.trim().is_empty() {
        return FailureKind::NoOutput.failure("it printed nothing");
    }
    let both = format!("expected {}, got {}", excerpt(&expected.text), excerpt(output));
    if has_same_answers(output, &expected.text) {
        return FailureKind::WrongForm.failure(both);
    }
    let stray = match reading.strays.first() {
        Some(line) => {
            format!(
                "\nThe line {} is no answer. A prompt or a debug print belongs on standard error.",
                excerpt(line)
            )
        }
        None => String::new(),
    };
    let answers = &reading.answers;
    let truths = &expected.minutes;
    if answers.len() != truths.len() {
        let kind =
            if answers.len() < truths.len() { FailureKind::TooFew } else { FailureKind::TooMany };
        let counts =
            format!("{} for {}", count(answers.len(), "answer"), count(truths.len(), "case"));
        return kind.failure(format!("{counts}: {both}{stray}"));
    }
    let is_wrong = |case: &usize| answers[*case].minutes != truths[*case].map(i64::from);
    if let Some(case) = (0..answers.len()).find(is_wrong) {
        let right = judge.answers.restate(&mazes[case], truths[case]);
        let detail =
            format!("expected {right}, got {}{stray}", shorten(&answers[case].written, 40));
        return Failure { case: Some(case), ..FailureKind::WrongAnswer.failure(detail) };
    }
    if stray.is_empty() {
        FailureKind::WrongForm.failure(both)
    } else {
        FailureKind::Stray.failure(format!("the answers are right{stray}"))
    }
}

/// Whether `output` has the expected answers in another form: `3IMPOSSIBLE` with no line ends, or
/// `answer = 3` with words in front.
fn has_same_answers(output: &str, expected: &str) -> bool {
    fn last_words(text: &str) -> impl Iterator<Item = &str> {
        text.lines().filter_map(|line| line.split_whitespace().last())
    }
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    squeezed(output) == squeezed(expected) || last_words(output).eq(last_words(expected))
}

/// What is wrong with `moves`, if anything. They must be as many as `answer` says, and lead Joe to
/// the border alive, or to the goal in the `least` minutes.
fn walk(
    maze: &Maze,
    moves: &str,
    answer: &Answer,
    least: Minute,
    judge: &Judge,
) -> Result<(), String> {
    let length = count(moves.len(), "move");
    if answer.minutes != Some(moves.len() as i64 + i64::from(step_out(judge))) {
        return Err(format!("has {length}, and follows {}", excerpt(&answer.written)));
    }
    let cells = maze.size().cells();
    if !judge.has_goal && moves.len() > cells {
        return Err(format!("has {length}, and the judge allows {cells}"));
    }
    let walk = Walk::of(maze, &Run::of(maze), moves);
    let end = walk.end();
    if let Some(accident) = walk.accident {
        return Err(accident);
    }
    let is_at_goal = maze.tile(end) == Tile::Goal;
    if is_at_goal && moves.len() > least as usize {
        Err(format!("has {length}, and the shortest has {least}"))
    } else if is_at_goal || maze.is_exit(end) {
        Ok(())
    } else if judge.has_goal {
        Err(format!("ends at {}, which is not the goal", maze.pos(end)))
    } else {
        Err(format!("ends at {}, which is not on the border", maze.pos(end)))
    }
}
