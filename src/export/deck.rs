//! What a web page holds: the screens that PageDown goes through, and a worksheet's mazes.

use super::headless::{Headless, Job};
use super::sizing::{LARGEST, LARGEST_FOR_MANY, USUAL, cuts_caption, fit};
use super::{Notes, Screen};
use crate::player::{Action, Sheet, StartOptions, Way};
use crate::scene::{MONO, sentence};
use crate::text::grouped;
use anyhow::Result;
use std::ops::Range;

/// One case has at most so many screens, and all cases together about so many.
const MOST_SCREENS_A_CASE: usize = 100;
const MOST_SCREENS: usize = 2000;
/// On paper, the numbers of a larger maze would be too small to read.
const MOST_NUMBERED_SIDE: usize = 20;

pub struct Page {
    pub case: usize,
    pub screen: Screen,
    /// Says so, if screens of its case are left out.
    pub remark: String,
}

/// A case on paper.
pub struct Exercise {
    pub question: Screen,
    pub key: Screen,
    pub verdict: String,
    /// The first and the last screen of its slide, if that has a queue or a rival for the question
    /// to speak of.
    pub slides: Option<[Screen; 2]>,
}

pub fn pages(
    job: &Job<'_>,
    cases: Range<usize>,
    notes: &mut Notes,
    mut take: impl FnMut(Page) -> Result<()>,
) -> Result<()> {
    let mut size = USUAL[0];
    each_case(&mut Headless::open(job, size)?, cases.len(), |player| {
        fit(player, size, LARGEST_FOR_MANY).map(|own| size = own)
    })?;
    let (most, mut is_sampled) = ((MOST_SCREENS / cases.len()).min(MOST_SCREENS_A_CASE), false);
    each_case(&mut Headless::open(job, size)?, cases.len(), |player| {
        let screen_info = player.screen_info();
        let is_cut = cuts_caption(player)?;
        notes.cuts(player, is_cut);
        let (positions, is_complete) = player.pages(most)?;
        let (all, unit) = (
            grouped(screen_info.last.into()),
            if screen_info.counts_minutes { "minutes" } else { "steps" },
        );
        let remark = format!("This run has {all} {unit}. {most} evenly spaced ones are shown.");
        is_sampled |= !is_complete;
        positions.into_iter().try_for_each(|position| {
            player.seek(position, 0.0)?;
            let remark = if is_complete { String::new() } else { remark.clone() };
            take(Page { case: screen_info.case, screen: player.screen(), remark })
        })
    })?;
    notes.0.extend(
        is_sampled
            .then(|| format!("note: of a long run, the page holds {most} evenly spaced minutes")),
    );
    Ok(())
}

/// Visits so many `cases`, going from one to the next as a presenter does.
fn each_case(
    player: &mut Headless<'_>,
    cases: usize,
    mut visit: impl FnMut(&mut Headless<'_>) -> Result<()>,
) -> Result<()> {
    for case in 0..cases {
        if case > 0 {
            player.seek(u32::MAX, 0.0)?;
            player.act(Action::Page(Way::Forward))?;
        }
        visit(player)?;
    }
    Ok(())
}

pub fn exercise(job: &Job<'_>, case: usize) -> Result<Exercise> {
    let size = job.source.document.size(case);
    let sheet = |sheet: Sheet, at: usize, numbers: bool| {
        let start_options =
            StartOptions { sheet: Some(sheet), at: Some(at), numbers, ..StartOptions::default() };
        let job = Job { is_bare: true, ..on_paper(job, case, start_options) };
        let mut player = Headless::open(&job, USUAL[0])?;
        fit(&mut player, USUAL[0], LARGEST)?;
        let history =
            &player.app().analysis().expect("the player with no terminal never waits").history;
        // A position must not be split over two lines.
        let ending = sentence::ending(history).replace(", ", ",\u{a0}");
        anyhow::Ok((
            player.screen(),
            format!("{}. {}", sentence::headline(&history.verdict), ending),
        ))
    };
    let (question, _) = sheet(Sheet::Question, 0, false)?;
    let (key, verdict) =
        sheet(Sheet::Key, usize::MAX, size.rows.max(size.cols) <= MOST_NUMBERED_SIDE)?;
    Ok(Exercise { question, key, verdict, slides: slides(job, case)? })
}

fn on_paper<'a>(job: &Job<'a>, case: usize, start_options: StartOptions) -> Job<'a> {
    Job {
        case,
        start_options,
        theme: MONO,
        size: None,
        is_bare: false,
        program: None,
        source: job.source.clone(),
    }
}

fn slides(job: &Job<'_>, case: usize) -> Result<Option<[Screen; 2]>> {
    let job = on_paper(job, case, StartOptions { ask: true, ..StartOptions::default() });
    let mut player = Headless::open(&job, USUAL[1])?;
    if !player
        .app()
        .analysis()
        .is_some_and(|analysis| analysis.trace.is_some() || analysis.comparison.is_some())
    {
        return Ok(None);
    }
    // It is printed small, and the caption stands beside it anyway.
    if player.screen_info().lacks.contains(&true) {
        fit(&mut player, USUAL[1], LARGEST_FOR_MANY)?;
    }
    let first = player.screen();
    player.seek(u32::MAX, 0.0)?;
    Ok(Some([first, player.screen()]))
}
