//! Exporting the player's screens.

use super::args::{Args, Format};
use crate::cli::input::{case_index, pick_case};
use crate::cli::interrupt::cancel_on_signals;
use crate::cli::stderr::{progress_bar, tell};
use crate::export::picture::{gif, png, still, svg};
use crate::export::{Job, MOST_CASES, Notes, RunTrial, page, sheet};
use crate::player::StartOptions;
use crate::runtime::Runner;
use crate::scene::{DARK, LIGHT};
use crate::search::Cancel;
use crate::source::{Source, save};
use anyhow::{Result, ensure};
use std::cell::RefCell;
use std::sync::Arc;

pub fn write(args: &Args, source: Source, format: Format) -> Result<()> {
    let source = Arc::new(source);
    let is_whole = format == Format::Html && args.case.is_none();
    let (contestant, program_spec) =
        args.program_spec.program_spec(args.judge, args.case.is_none() && !is_whole).unzip();
    let case = if is_whole || program_spec.is_some() {
        args.case.map_or(Ok(0), |case| case_index(&source, case))?
    } else {
        pick_case(&source, args.case)?
    };
    let cases = source.document.cases();
    ensure!(
        !is_whole || cases <= MOST_CASES,
        "a page holds at most {MOST_CASES} cases, and {} has {cases}\nhelp: pick one with --case N",
        source.name
    );
    // A program must be stopped before we end. With none, a signal needs no help.
    let cancel = if program_spec.is_some() { cancel_on_signals()? } else { Cancel::default() };
    let runner = program_spec.map(|program_spec| RefCell::new(Runner::new(program_spec)));
    let run = runner.as_ref().map(|runner| |trial| runner.borrow_mut().run(trial, &cancel));
    let key = StartOptions { is_key: true, numbers: true, ..args.start_options };
    let job = Job {
        source: Arc::clone(&source),
        case,
        start_options: if args.times { key } else { args.start_options },
        theme: args.theme.unwrap_or(DARK),
        speed: None,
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
            Format::Html => {
                let html = if args.worksheet {
                    sheet::worksheet(&job, is_whole, &mut notes)?
                } else if args.key {
                    sheet::key(&job, is_whole, &mut notes)?
                } else {
                    let themes = [DARK, LIGHT].map(|theme| args.theme.unwrap_or(theme));
                    page::page(&job, is_whole, themes, &mut notes, progress)?
                };
                if args.size.is_some() {
                    notes.0.push("note: a page fits its window, so --size changes nothing".into());
                }
                out.write_all(html.as_bytes())?;
            }
            Format::Png => png::write(out, &still(&job, &mut notes)?.0, &mut notes)?,
            _ => {
                let (screen, case) = still(&job, &mut notes)?;
                svg::write(out, &screen, source.short_name(), &source.question(case))?
            }
        }
        Ok(cancel.check()?)
    })?;
    drop(bar);
    notes.0.iter().for_each(|note| tell(note));
    Ok(())
}
