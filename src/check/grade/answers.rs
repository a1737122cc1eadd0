//! Making out what a program meant to answer, however it wrote it.

use crate::judge::{AnswerStyle, Judge};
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
    pub fn as_output(&self, judge: &Judge) -> String {
        let label = if judge.answers == AnswerStyle::Numbered { "Case 1: " } else { "" };
        format!("{label}{}\n{}\n", self.written, self.moves)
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
            // Half of a stray line must not count, and only an unfinished answer can be changed by
            // it.
            let finished = reading.answers.len()
                - usize::from(reading.answers.last().is_some_and(|last| last.moves.is_empty()));
            let unfinished = reading.answers.get(finished).cloned();
            if !without_case_labels(line).all(|word| reading.take(word, judge)) {
                reading.answers.truncate(finished);
                reading.answers.extend(unfinished);
                reading.strays.push(line.trim().to_owned());
            }
        }
        reading
    }

    /// Returns whether `word` is part of an answer.
    fn take(&mut self, word: &str, judge: &Judge) -> bool {
        let (lower, style) = (word.to_lowercase(), judge.answers);
        let begun = |minutes: Option<i64>| Answer {
            minutes,
            moves: String::new(),
            written: word.to_owned(),
        };
        let is_like =
            |word: &str| strsim::levenshtein(&lower[..lower.floor_char_boundary(16)], word) <= 2;
        let is_impossible =
            is_like("impossible") || is_like("kaktus") || lower == "no" || lower == "-1";
        let open = self.answers.last_mut().filter(|answer| {
            style.needs_route() && answer.minutes.is_some() && answer.moves.is_empty()
        });
        match (word.parse::<i64>(), open) {
            _ if is_impossible => self.answers.push(begun(None)),
            (Ok(moves), Some(open)) if open.written.eq_ignore_ascii_case("yes") => {
                open.minutes = Some(moves.saturating_add(step_out(judge).into()));
                open.written = format!("{} {word}", open.written);
            }
            (Ok(minutes), _) if !style.needs_route() => self.answers.push(begun(Some(minutes))),
            (_, Some(open)) if lower.chars().all(|letter| "udlr".contains(letter)) => {
                word.clone_into(&mut open.moves)
            }
            _ if style.needs_route() && lower == "yes" => self.answers.push(begun(Some(0))),
            _ => return false,
        }
        true
    }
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
