//! Putting the player's maze, and then its whole file, to a program.

use super::answers::Reading;
use super::attempt::{attempt_of, attempt_of_output};
use super::failure::FailureKind;
use super::output::{grade_ending, grade_output};
use super::runner::TestRunner;
use crate::check::run::Ending;
use crate::judge::Judge;
use crate::maze::Maze;
use crate::reader::Document;
use crate::scene::tables::{Attempt, Marks, without_tables};
use anyhow::Result;
use std::sync::Arc;

/// Runs the program on `maze`, if its judge allows that.
pub fn attempt_alone(runner: &TestRunner, maze: Arc<Maze>) -> Result<Attempt> {
    if let Some(why) = objection(runner.judge(), &maze) {
        return Ok(Attempt::failed(maze, "Not run", &why));
    }
    let execution = runner.execute(std::slice::from_ref(&maze), runner.time_limit)?;
    Ok(attempt_of(&execution, maze, runner.judge()))
}

/// Finds the cases that the program fails. `show` gets the marks so far whenever there are more.
pub fn mark_cases(
    runner: &TestRunner,
    document: &Document,
    show: &dyn Fn(&Marks),
) -> Result<Marks> {
    let judge = runner.judge();
    let mut marker = Marker { runner, show, marks: Marks::default(), slow: Vec::new() };
    // A few at a time, so that a huge file is never all in memory as mazes.
    for first in (0..document.cases()).step_by(judge.most_cases) {
        let cases = (first..document.cases())
            .take(judge.most_cases)
            .map(|case| (case, document.maze(case)));
        let (cases, mazes): (Vec<usize>, Vec<Maze>) =
            cases.filter(|(_, maze)| objection(judge, maze).is_none()).unzip();
        marker.mark_batch(&cases, &mazes)?;
    }
    for case in std::mem::take(&mut marker.slow) {
        let attempt = attempt_alone(runner, Arc::new(document.maze(case)))?;
        marker.add(mark_of(&attempt).map(|mark| (case, mark)));
    }
    Ok(Marks { is_complete: true, ..marker.marks })
}

struct Marker<'a> {
    runner: &'a TestRunner,
    show: &'a dyn Fn(&Marks),
    marks: Marks,
    /// The cases that gave no quick answer. They wait, so that they hide no wrong one.
    slow: Vec<usize>,
}

impl Marker<'_> {
    fn add(&mut self, marks: impl IntoIterator<Item = (usize, String)>) {
        let before = self.marks.cases.len();
        self.marks.cases.extend(marks);
        // Each showing copies them all, so they are shown at 1, 2, 4, 8 and so on.
        if self.marks.cases.len().checked_ilog2() > before.checked_ilog2() {
            (self.show)(&self.marks);
        }
    }

    /// Runs the cases together, as a judge would. Where that does not tell which fail, it runs each
    /// alone. If they then pass, the mark goes to the first case that got no answer.
    fn mark_batch(&mut self, cases: &[usize], mazes: &[Maze]) -> Result<()> {
        let runner = self.runner;
        let judge = runner.judge();
        let mut only_together = None;
        if mazes.len() > 1 {
            let execution = runner.execute(mazes, runner.time_limit)?;
            let said = without_tables(&execution.output, mazes.iter().map(Maze::size));
            let ending = grade_ending(&execution);
            let answered = Reading::of(&said, judge).answers.len();
            if ending.is_ok() && answered == mazes.len() {
                let wrong = wrong_answers(&said, mazes.iter().cloned(), judge);
                self.add(wrong.map(|(at, mark)| (cases[at], mark)));
                return Ok(());
            }
            // A table of one column is left among the answers, so too many prove nothing.
            if let Err(failure) = ending.and_then(|()| grade_output(&said, mazes, judge))
                && failure.kind != FailureKind::TooMany
            {
                let first_unanswered = cases[answered.min(cases.len() - 1)];
                only_together = Some((first_unanswered, failure.kind.title().to_lowercase()));
            }
        }
        let mut all_pass = true;
        for (&case, maze) in cases.iter().zip(mazes) {
            let execution = runner.execute(std::slice::from_ref(maze), runner.short_limit())?;
            if matches!(execution.ending, Ending::OutOfTime | Ending::Asleep(_)) {
                self.slow.push(case);
                all_pass = false;
            } else if let Some(mark) =
                mark_of(&attempt_of(&execution, Arc::new(maze.clone()), judge))
            {
                self.add([(case, mark)]);
                all_pass = false;
            }
        }
        if all_pass {
            self.add(only_together);
        }
        Ok(())
    }
}

/// For a program that was run elsewhere, and printed `output` for the whole file: its attempt at
/// `case`, which is now `maze`, and its marks.
pub fn mark_answers(
    output: &str,
    document: &Document,
    case: usize,
    maze: Arc<Maze>,
    judge: &Judge,
) -> (Attempt, Marks) {
    let said = without_tables(output, (0..document.cases()).map(|case| document.size(case)));
    let answers = Reading::of(&said, judge).answers;
    let attempt = if *maze != document.maze(case) {
        Attempt::failed(maze, "No answer", "The answers are for the maze as it is saved.")
    } else if let Some(answer) = answers.get(case) {
        let prints = if answers.len() == 1 { output } else { "" };
        attempt_of_output(&answer.as_output(judge), prints, maze, judge)
    } else {
        Attempt::failed(maze, "No answer", "The answers end before this case.")
    };
    let missing = (answers.len()..document.cases()).map(|case| (case, "no answer".to_owned()));
    let cases = wrong_answers(&said, document.mazes(), judge).chain(missing).collect();
    (attempt, Marks { cases, is_complete: true })
}

fn objection(judge: &Judge, maze: &Maze) -> Option<String> {
    if let Some(why) = judge.objection(maze) {
        Some(format!("This maze {why}."))
    } else if !judge.allows(maze.size()) {
        Some(format!("{} stops at {}.", judge.name, judge.largest))
    } else {
        None
    }
}

/// The places among `mazes` of the answers in `said` that are wrong, with their marks.
pub(super) fn wrong_answers(
    said: &str,
    mazes: impl Iterator<Item = Maze>,
    judge: &Judge,
) -> impl Iterator<Item = (usize, String)> {
    let answers = Reading::of(said, judge).answers.into_iter().zip(mazes).enumerate();
    answers.filter_map(move |(at, (answer, maze))| {
        let output = answer.as_output(judge);
        if grade_output(&output, std::slice::from_ref(&maze), judge).is_ok() {
            return None;
        }
        let attempt = attempt_of_output(&output, "", Arc::new(maze), judge);
        Some((at, mark_of(&attempt)?))
    })
}

fn mark_of(attempt: &Attempt) -> Option<String> {
    let (title, _) = attempt.failure.as_ref()?;
    match &attempt.answer {
        Some(answer) if attempt.is_wrong_number => Some(format!("it answers {answer}")),
        _ => Some(title.to_lowercase()),
    }
}
