//! `check`: find the smallest maze that breaks a program.

mod answers;
mod args;
mod class;
mod console;
mod examine;
mod roster;
mod saved;

pub use args::Args;

use super::interrupt::cancel_on_signals;
use super::values::fresh_seed;
use crate::check::{Submission, quoted};
use anyhow::{Result, bail};
use console::Console;
use examine::{Examination, FOUND_FAILURE, Outcome};
use roster::{Entry, Roster};

pub fn run(args: &Args) -> Result<u8> {
    let roster = Roster::of(args)?;
    let target = args.target.target(&args.meaning.options())?;
    let console = Console::new(roster.entries.len() > 1 || args.json);
    if !args.answers.is_empty() {
        return answers::check(args, target, &roster.inputs, &console);
    }
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let examination = Examination {
        args,
        roster: &roster,
        target,
        seed,
        cancel: cancel_on_signals()?,
        console: &console,
    };
    match &roster.entries[..] {
        [Entry::Program(submission)] if !args.json => check(&examination, submission),
        [Entry::Unusable(_, error)] if !args.json => bail!("{error:#}"),
        _ => class::grade(&examination),
    }
}

/// Checks one program, and reports in full.
fn check(examination: &Examination<'_>, submission: &Submission) -> Result<u8> {
    let Examination { args, seed, console, .. } = examination;
    let (target, finding) = match examination.examine(submission, &args.save)? {
        Outcome::Passed { .. } => return Ok(0),
        Outcome::Misfit => return Ok(FOUND_FAILURE),
        Outcome::Failed { target, finding, .. } => (target, finding),
    };
    if let Some((path, is_new)) = examination.save(&finding, &args.save) {
        let verb = if is_new { "Saved" } else { "Already saved" };
        let path = quoted(path.as_os_str());
        let open = format!("firemaze {path} {}", args.options_of_saved());
        let open = open.trim_end();
        let versus = finding.mistake.map(|mistake| format!(" --versus {}", mistake.name));
        console.say(&format!("{verb} as {path}. Watch it: {open}{}", versus.unwrap_or_default()));
        let named: String = args.target.words().iter().map(|word| format!(" {word}")).collect();
        let command: Vec<String> = submission.command().iter().map(|word| quoted(word)).collect();
        console.say(&format!(
            "See your program beside the truth: {open}{named} -- {}",
            command.join(" ")
        ));
    }
    console.say(&format!("Repeat this run: {}", args.repeated(target, *seed)));
    Ok(FOUND_FAILURE)
}
