//! Finding out which judge a program was written for.

use super::answers::Reading;
use super::examiner::Examiner;
use super::program::Ending;
use super::suite::plain_mazes;
use crate::judge::{AnswerStyle, JUDGES, Judge, UVA};
use crate::search::Lockstep;
use anyhow::Result;
use std::time::Duration;

/// A program often hangs on another judge's format, so a first try gets only this long.
const FIRST_TRY: Duration = Duration::from_millis(1500);
/// This many answers that are about right cannot be luck.
const CONVINCING: usize = 2;

/// The judge whose format the program understands best, if it understands any.
pub fn detect(examiner: &mut Examiner) -> Result<Option<&'static Judge>> {
    let hurried = FIRST_TRY.min(examiner.time_limit);
    let (judge, all_timed_out) = try_each(examiner, hurried)?;
    // It may only be slow to start.
    if all_timed_out && hurried < examiner.time_limit && understanding(examiner, UVA, examiner.time_limit)?.is_some() {
        return Ok(try_each(examiner, examiner.time_limit)?.0);
    }
    Ok(judge)
}

fn try_each(examiner: &mut Examiner, limit: Duration) -> Result<(Option<&'static Judge>, bool)> {
    let (mut best, mut best_score, mut all_timed_out) = (None, 0, true);
    for judge in &JUDGES {
        let score = understanding(examiner, judge, limit)?;
        all_timed_out &= score.is_none();
        if let Some(score) = score.filter(|&score| score > best_score) {
            (best, best_score) = (Some(judge), score);
        }
        if best_score >= CONVINCING {
            break;
        }
    }
    Ok((best, all_timed_out))
}

/// How many escapes the program gets right to within a minute, which even a faulty one mostly does.
/// `None` if it gave no answer in time.
fn understanding(examiner: &mut Examiner, judge: &'static Judge, limit: Duration) -> Result<Option<usize>> {
    examiner.judge = judge;
    let mut score = 0;
    for batch in plain_mazes().chunks(judge.most_cases) {
        let execution = examiner.execute(batch, limit)?;
        let is_numbered = execution.output.to_lowercase().contains("case");
        let is_in_style = judge.symbols != UVA.symbols
            || !judge.has_count()
            || is_numbered == (judge.answers == AnswerStyle::Numbered);
        let answers = Reading::of(&execution.output, judge.answers).answers;
        let truths = batch.iter().filter_map(|maze| Lockstep::default().answer(maze));
        let is_near =
            |(truth, given): &(u32, Option<i64>)| given.is_some_and(|given| given.abs_diff((*truth).into()) <= 1);
        // From the front, and also from the back, in case debug prints come first.
        let from_front = truths.clone().zip(answers.iter().map(|answer| answer.minutes)).filter(is_near).count();
        let from_back = truths.rev().zip(answers.iter().rev().map(|answer| answer.minutes)).filter(is_near).count();
        score += if is_in_style { from_front.max(from_back) } else { 0 };
        match execution.ending {
            Ending::OutOfTime if score == 0 => return Ok(None),
            Ending::Exited(_) => {}
            _ => break,
        }
    }
    Ok(Some(score))
}
