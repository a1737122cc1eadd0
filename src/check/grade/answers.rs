//! Making out what a program meant to answer, however it wrote it.

use crate::judge::{JUDGES, Judge};
use crate::search::Minute;

/// One answer of a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// In our way of counting. `None` for "impossible".
    pub minutes: Option<i64>,
    pub moves: String,
    /// As it was written, without any `Case 1:`.
    pub written: String,
}

impl Answer {
    /// As it would be printed if its case were the only one.
    pub(super) fn as_output(&self, judge: &Judge) -> String {
        format!("{}{}\n{}\n", judge.answers.prefix(0), self.written, self.moves)
    }
}

/// A program's output, sorted into answers and lines that are none.
#[derive(Default)]
pub struct Reading {
    pub answers: Vec<Answer>,
    pub strays: Vec<String>,
}

impl Reading {
    pub fn of(output: &str, judge: &Judge) -> Self {
        let mut reading = Self::default();
        for line in output.lines().filter(|line| !line.trim().is_empty()) {
            let prefix = judge.answers.prefix(reading.answers.len());
            let answer = line.trim().strip_prefix(prefix.trim()).unwrap_or(line).trim();
            // The judge's own may have several words.
            if is_like(answer, judge.answers.no_way()) {
                let written = answer.to_owned();
                reading.answers.push(Answer { minutes: None, moves: String::new(), written });
                continue;
            }
            // A line counts in whole or not at all: the 3 of `3 cells seen` is no answer. So keep
            // what is needed to undo it. It can change the last answer only if that has no moves.
            let last_may_change = reading.answers.last().is_some_and(|last| last.moves.is_empty());
            let finished = reading.answers.len() - usize::from(last_may_change);
            let unfinished = reading.answers.get(finished).cloned();
            let is_all_answers = without_case_labels(answer).all(|word| reading.take(word, judge));
            if !is_all_answers {
                reading.answers.truncate(finished);
                reading.answers.extend(unfinished);
                reading.strays.push(line.trim().to_owned());
            }
        }
        reading
    }

    /// Returns whether `word` is part of an answer.
    fn take(&mut self, word: &str, judge: &Judge) -> bool {
        let lower = word.to_lowercase();
        let needs_route = judge.answers.needs_route();
        let begun = |minutes: Option<i64>| Answer {
            minutes,
            moves: String::new(),
            written: word.to_owned(),
        };
        let mut words = JUDGES.iter().map(|judge| judge.answers.no_way()).chain(["-1"]);
        if words.any(|no_way| is_like(word, no_way)) {
            self.answers.push(begun(None));
            return true;
        }
        if !needs_route {
            let Ok(minutes) = word.parse() else { return false };
            self.answers.push(begun(Some(minutes)));
            return true;
        }

        // A route comes as three words, such as `YES`, `3` and `RRD`.
        if lower == "yes" {
            self.answers.push(begun(Some(0)));
            return true;
        }
        let Some(last) = self.answers.last_mut() else { return false };
        let awaits_moves = last.minutes.is_some() && last.moves.is_empty();
        if !awaits_moves {
            return false;
        }
        if let Ok(moves) = word.parse::<i64>()
            && last.written.eq_ignore_ascii_case("yes")
        {
            last.minutes = Some(moves.saturating_add(step_out(judge).into()));
            last.written = format!("{} {word}", last.written);
            return true;
        }
        let is_moves = lower.chars().all(|letter| "udlr".contains(letter));
        if is_moves {
            word.clone_into(&mut last.moves);
        }
        is_moves
    }
}

/// Whether `text` is `word`, in either case. A long word may be misspelt.
fn is_like(text: &str, word: &str) -> bool {
    let slack = if word.len() > 5 { 2 } else { 0 };
    text.len().abs_diff(word.len()) <= slack
        && strsim::levenshtein(&text.to_lowercase(), &word.to_lowercase()) <= slack
}

/// How many minutes we count beyond the moves of a route: the step off the edge, where there is
/// one.
pub fn step_out(judge: &Judge) -> Minute {
    Minute::from(!judge.has_goal)
}

/// The words of `line`, less any `Case 1:` or `case #1`.
fn without_case_labels(line: &str) -> impl Iterator<Item = &str> {
    let mut words =
        line.split(|c: char| c.is_whitespace() || c == ':').filter(|word| !word.is_empty());
    std::iter::from_fn(move || match words.next()? {
        label if label.eq_ignore_ascii_case("case") => words.nth(1),
        word => Some(word),
    })
}
