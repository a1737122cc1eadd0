//! Exporting the player's screens.

use super::args::{Args, Format};
use crate::cli::input::{case_index, pick_case};
use crate::cli::interrupt::cancel_on_signals;
use crate::cli::stderr::{progress_bar, tell};
use crate::export::{Job, Notes, RunTrial, gif, html, png, still, svg};
use crate::player::{Sheet, StartOptions};
use crate::runtime::Runner;
use crate::search::Cancel;
use crate::source::{Source, save};
use anyhow::{Result, ensure};
use std::cell::RefCell;
use std::num::NonZeroUsize;
use std::sync::Arc;

pub fn write(args: &Args, source: Source, format: Format) -> Result<()> {
    let (source, is_deck) = (Arc::new(source), format == Format::Html && args.case.is_none());
    let (contestant, program_spec) =
        args.program_spec.program_spec(args.judge, args.case.is_none() && !is_deck).unzip();
    let case = match is_deck || program_spec.is_some() {
        true => case_index(&source, args.case.unwrap_or(NonZeroUsize::MIN))?,
        false => pick_case(&source, args.case)?,
    };
    let cases = case..if is_deck { source.document.cases() } else { case + 1 };
    ensure!(
        cases.len() <= html::MOST_CASES,
        "a page holds at most {} cases, and {} has {}\nhelp: pick one with --case N",
        html::MOST_CASES,
        source.name,
        cases.len()
    );
    // A program must be stopped before we end. With none, a signal needs no help.
    let cancel = if program_spec.is_some() { cancel_on_signals()? } else { Cancel::default() };
    let runner = program_spec.map(|program_spec| RefCell::new(Runner::new(program_spec)));
    let run = runner.as_ref().map(|runner| |trial| runner.borrow_mut().run(trial, &cancel));
    let key = StartOptions { sheet: Some(Sheet::Key), numbers: true, ..args.start_options };
    let job = Job {
        source: Arc::clone(&source),
        case,
        start_options: if args.times { key } else { args.start_options },
        theme: args.theme,
        size: args.size,
        is_bare: args.bare,
        program: contestant.zip(run.as_ref().map(|run| run as RunTrial<'_>)),
    };
    let (mut notes, bar) = (Notes::default(), progress_bar().with_message("drawing"));
    let progress = |done: usize, all: usize| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    };
    save::replace(&args.output, |out| {
        match format {
            Format::Gif => gif::write(out, &job, &mut notes, progress)?,
            Format::Html => html::write(out, &job, cases, &mut notes, progress)?,
            Format::Png => png::write(out, &still(&job, &mut notes)?.0, &mut notes)?,
            _ => {
                let (screen, case) = still(&job, &mut notes)?;
                svg::write(out, &screen, source.short_name(), &source.document.caption(case).scene)?
            }
        }
        Ok(cancel.check()?)
    })?;
    drop(bar);
    notes.0.iter().for_each(|note| tell(note));
    Ok(())
}
