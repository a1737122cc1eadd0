//! Putting the player's maze, and then its whole file, to a program.

use super::Attempt;
use super::blocks::without_tables;
use crate::check::answers::Reading;
use crate::check::examiner::Examiner;
use crate::check::grade::{Kind, grade_ending, grade_output};
use crate::judge::Judge;
use crate::maze::Maze;
use crate::source::Source;
use anyhow::Result;
use std::collections::BTreeMap;
use std::sync::Arc;

/// For each case that a program fails, what it does there, in a few words.
pub type Marks = BTreeMap<usize, String>;

/// How many cases go into one run, so that a huge file is never all in memory as mazes.
const MOST_CASES_A_RUN: usize = 1000;

/// One case of `source`, perhaps edited, for one version of the program.
pub struct Trial {
    pub source: Arc<Source>,
    pub case: usize,
    pub maze: Arc<Maze>,
    pub version: u32,
}

impl Trial {
    /// Runs the program on the maze alone.
    pub fn attempt(&self, examiner: &Examiner) -> Result<Attempt> {
        attempt(examiner, Arc::clone(&self.maze))
    }

    /// Runs it on the cases together, as a judge would. Where that does not tell which fail, it runs each alone.
    /// If they then pass, the mark goes to the first case that got no answer.
    pub fn marks(&self, examiner: &Examiner) -> Result<Marks> {
        let (document, judge, mut marks) = (&self.source.document, examiner.judge, Marks::new());
        let cases: Vec<usize> = (0..document.cases()).collect();
        for cases in cases.chunks(judge.most_cases.min(MOST_CASES_A_RUN)) {
            let mazes = cases.iter().map(|&case| (case, document.maze(case)));
            let (cases, mazes): (Vec<usize>, Vec<Maze>) =
                mazes.filter(|(_, maze)| objection(judge, maze).is_none()).unzip();
            let mut only_together = None;
            if mazes.len() > 1 {
                let execution = examiner.execute(&mazes, examiner.time_limit)?;
                let said = without_tables(&execution.output, mazes.iter().map(Maze::size));
                let (ending, answered) = (grade_ending(&execution), Reading::of(&said, judge).answers.len());
                if ending.is_ok() && answered == mazes.len() {
                    marks.extend(wrong_answers(&said, mazes.into_iter(), judge).map(|(at, mark)| (cases[at], mark)));
                    continue;
                }
                let failure = ending.and_then(|()| grade_output(&said, &mazes, judge)).err();
                // A table of one column is left among the answers.
                let failure = failure.filter(|failure| failure.kind != Kind::TooMany);
                let unanswered = cases[answered.min(cases.len() - 1)];
                only_together = failure.map(|failure| (unanswered, failure.kind.title().to_lowercase()));
            }
            let before = marks.len();
            for (case, maze) in cases.into_iter().zip(mazes) {
                marks.extend(mark(&attempt(examiner, Arc::new(maze))?).map(|mark| (case, mark)));
            }
            marks.extend(only_together.filter(|_| marks.len() == before));
        }
        Ok(marks)
    }

    /// The attempt and the marks of a program that was run elsewhere, and printed `output` for the whole file.
    pub fn by_answers(&self, output: &str, judge: &Judge) -> (Attempt, Marks) {
        let (document, maze) = (&self.source.document, Arc::clone(&self.maze));
        let said = without_tables(output, (0..document.cases()).map(|case| document.size(case)));
        let answers = Reading::of(&said, judge).answers;
        let attempt = match answers.get(self.case) {
            _ if *maze != document.maze(self.case) => {
                Attempt::failed(maze, "No answer", "The answers are for the maze as it is saved.".to_owned())
            }
            Some(answer) => {
                Attempt::printed(&answer.as_output(judge), if answers.len() == 1 { output } else { "" }, maze, judge)
            }
            None => Attempt::failed(maze, "No answer", "The answers end before this case.".to_owned()),
        };
        let missing = (answers.len()..document.cases()).map(|case| (case, "no answer".to_owned()));
        (attempt, wrong_answers(&said, document.mazes(), judge).chain(missing).collect())
    }
}

fn attempt(examiner: &Examiner, maze: Arc<Maze>) -> Result<Attempt> {
    if let Some(why) = objection(examiner.judge, &maze) {
        return Ok(Attempt::failed(maze, "Not run", why));
    }
    let execution = examiner.execute(std::slice::from_ref(&maze), examiner.time_limit)?;
    Ok(Attempt::of(&execution, maze, examiner.judge))
}

fn objection(judge: &Judge, maze: &Maze) -> Option<String> {
    let too_large = || format!("{} stops at {1}x{1}.", judge.name, judge.largest_side);
    judge
        .objection(maze)
        .map(|why| format!("This maze {why}."))
        .or_else(|| (!judge.allows(maze.size())).then(too_large))
}

/// The places among `mazes` of the answers in `said` that are wrong, with their marks.
fn wrong_answers(
    said: &str,
    mazes: impl Iterator<Item = Maze>,
    judge: &Judge,
) -> impl Iterator<Item = (usize, String)> {
    let answers = Reading::of(said, judge).answers.into_iter().zip(mazes).enumerate();
    answers.filter_map(move |(at, (answer, maze))| {
        let output = answer.as_output(judge);
        grade_output(&output, std::slice::from_ref(&maze), judge).err()?;
        Some((at, mark(&Attempt::printed(&output, "", Arc::new(maze), judge))?))
    })
}

fn mark(attempt: &Attempt) -> Option<String> {
    let (title, _) = attempt.failure.as_ref()?;
    let answer = attempt.answer.as_ref().filter(|_| attempt.is_wrong_number);
    Some(answer.map_or(title.to_lowercase(), |answer| format!("it answers {answer}")))
}
