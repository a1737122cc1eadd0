//! `check`: find the smallest maze that breaks a program.

mod answers;
mod args;
mod class;
mod console;
mod examine;
mod saved;

pub use args::Args;

use super::input::open_with_warnings;
use super::values::fresh_seed;
use crate::check::{Stop, Submission, quoted};
use crate::source::Source;
use anyhow::Result;
use console::Console;
use examine::{Examination, FOUND_FAILURE, Outcome};

pub fn run(args: &Args) -> Result<u8> {
    let (submissions, inputs) = args.submissions_and_inputs()?;
    let sources: Vec<Source> = inputs.into_iter().map(open_with_warnings).collect::<Result<_>>()?;
    let is_class = submissions.len() > 1 || args.json;
    let console = Console::new(is_class);
    if !args.answers.is_empty() {
        return answers::check(args, &sources, &console);
    }
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let examination = Examination { args, sources: &sources, seed, stop: Stop::on_signals()?, console: &console };
    if is_class { class::grade(&examination, &submissions) } else { check(&examination, &submissions[0]) }
}

/// Checks one program, and reports in full.
fn check(examination: &Examination<'_>, submission: &Submission) -> Result<u8> {
    let Examination { args, seed, console, .. } = examination;
    match examination.examine(submission, &args.save)? {
        Outcome::Misfit(report) => console.say(&report),
        Outcome::Passed { report, .. } => {
            console.say(&report);
            return Ok(0);
        }
        Outcome::Failed { judge, finding } => {
            console.say(&finding.to_string());
            let (path, is_new) = saved::save(&finding.input(), &args.save)?;
            let (verb, path) = (if is_new { "Saved" } else { "Already saved" }, quoted(path.as_os_str()));
            let versus = finding.mistake().map(|mistake| format!(" --versus {}", mistake.name));
            console.say(&format!("{verb} as {path}. Watch it: firemaze {path}{}", versus.unwrap_or_default()));
            let named = args.judge.map(|judge| format!(" --judge {}", judge.name)).unwrap_or_default();
            let command: Vec<String> = submission.command().iter().map(|word| quoted(word)).collect();
            console.say(&format!("See your program beside the truth: firemaze {path}{named} -- {}", command.join(" ")));
            console.say(&format!("Repeat this run: {}", args.repeated(Some(judge), *seed)));
        }
    }
    Ok(FOUND_FAILURE)
}
