//! Choosing the one screen of a PNG or an SVG.

use super::screen::Screen;
use super::sizing::{HUGE, LARGEST, USUAL, fit};
use crate::export::{Headless, Job, Notes};
use crate::player::{Action, StartOptions};
use crate::text::grouped;
use anyhow::Result;

/// A maze of more cells is not shown whole for the sake of its numbers.
const MOST_NUMBERED_CELLS: usize = 10_000;

/// One screen: at `--at`, a question where it opens, a program at its first difference, and else
/// the verdict. It comes with the index of its case.
pub fn still(job: &Job<'_>, notes: &mut Notes) -> Result<(Screen, usize)> {
    let mut job = job.clone();
    let has_program = job.program.is_some();
    let is_small = job.source.document.size(job.case).cells() <= MOST_NUMBERED_CELLS;
    let StartOptions { at, numbers, is_key, .. } = job.start_options;
    // Minute 0 may be a worksheet.
    job.start_options.ask |= at == Some(0) && !numbers && !has_program;
    job.start_options.numbers &= is_small || !is_key;
    let mut player = Headless::open(&job, USUAL[0])?;
    fit(&mut player, USUAL[0], if is_small && numbers { HUGE } else { LARGEST })?;
    if at.is_none() && !player.screen_info().is_question {
        player.seek(u32::MAX, 0.0)?;
        if has_program {
            player.act(Action::Difference)?;
        }
    }
    if is_key && !is_small {
        let most = grouped(MOST_NUMBERED_CELLS as u64);
        notes.0.push(format!(
            "warning: the maze has over {most} cells, so the numbers are left out; `firemaze show --times` prints them"
        ));
    }
    notes.cuts(&player, player.cuts().has_words());
    Ok((Screen::of(&player), player.screen_info().case))
}
