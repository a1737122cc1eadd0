//! Setting the player up for a picture.

use super::headless::{Headless, Job};
use super::screen::Screen;
use super::sizing::{USUAL, fit, is_caption_cut};
use crate::player::{Opening, Sheet};
use crate::text::grouped;
use anyhow::Result;
use crossterm::event::KeyCode;
use std::collections::BTreeSet;

/// A maze of more cells is not shown whole for the sake of its numbers.
const MOST_NUMBERED_CELLS: usize = 10_000;

/// What the user must be told about an export, a line each.
#[derive(Default)]
pub struct Notes(pub Vec<String>);

impl Notes {
    pub(super) fn cut_caption(&mut self, case: usize) {
        let case = case + 1;
        self.0.push(format!("warning: the caption of case {case} does not fit; a larger --size has room for more"));
    }

    pub(super) fn missing(&mut self, characters: &BTreeSet<char>) {
        const MOST_NAMED: usize = 8;
        let names: Vec<String> = characters.iter().take(MOST_NAMED).map(|&c| format!("U+{:04X}", c as u32)).collect();
        let (names, more) = (names.join(", "), if characters.len() > MOST_NAMED { " and more" } else { "" });
        let warning =
            format!("warning: no font here has {names}{more}, so a box stands in; .svg and .html keep the text");
        self.0.extend((!characters.is_empty()).then_some(warning));
    }
}

/// One screen: at `--at`, a question where it opens, a program at its first difference, and else the verdict.
pub fn still(job: &Job<'_>, notes: &mut Notes) -> Result<Screen> {
    let (mut job, has_program) = (job.clone(), job.program.is_some());
    let is_small = job.source.document.size(job.case).cells() <= MOST_NUMBERED_CELLS;
    let Opening { at, numbers, sheet, .. } = job.opening;
    // Minute 0 may be a worksheet.
    job.opening.ask |= at == Some(0) && !numbers && !has_program;
    job.opening.numbers &= is_small || sheet.is_none();
    let mut player = Headless::open(&job, USUAL[0])?;
    fit(&mut player, USUAL[0], is_small)?;
    if at.is_none() && !player.survey().asks {
        player.seek(u32::MAX, 0.0)?;
        if has_program {
            player.press(KeyCode::Char('d'))?;
        }
    }
    if sheet == Some(Sheet::Key) && !is_small {
        let most = grouped(MOST_NUMBERED_CELLS as u64);
        notes.0.push(format!(
            "warning: the maze has over {most} cells, so the numbers are left out; `firemaze show --times` prints them"
        ));
    } else if !player.survey().view.is_whole {
        notes.0.push("warning: the numbers leave room for only a part of the maze".to_owned());
    }
    if is_caption_cut(&player) {
        notes.cut_caption(player.survey().case);
    }
    Ok(player.screen())
}
