//! `check --answers`: the output of a program that ran elsewhere.

use super::args::Args;
use super::console::Console;
use super::examine::{FOUND_FAILURE, objection};
use crate::check::{Recording, format_cautions, quoted};
use crate::judge::Target;
use crate::maze::Maze;
use crate::source::Source;
use crate::text::count;
use anyhow::{Result, bail, ensure};

pub fn check(
    args: &Args,
    named: Option<Target>,
    sources: &[Source],
    console: &Console,
) -> Result<u8> {
    ensure!(
        sources.len() == args.answers.len(),
        "each file of answers needs the input that it answers, and there are {} for {}\n\
         help: firemaze check in.txt --answers my.out",
        count(sources.len(), "input"),
        count(args.answers.len(), "file"),
    );
    let mut status = 0;
    for (source, path) in sources.iter().zip(&args.answers) {
        let recording = Recording::read(path)?;
        let target = named.unwrap_or_else(|| recording.likely_judge(&source.document).into());
        let judge = target.judge;
        let mazes: Vec<Maze> = source.document.mazes().collect();
        if judge.answers.needs_route() {
            ensure!(
                mazes.len() == 1,
                "{} has {} cases, and {} has one",
                source.name,
                mazes.len(),
                judge.name
            );
            if let Some(why) = objection(judge, source) {
                bail!("{} is no input for {}: {why}", source.name, judge.name);
            }
        }
        let fault = match recording.grade(&mazes, target) {
            Ok(issues) => {
                let mazes = count(mazes.len(), "maze");
                console.say(&format!(
                    "Passed: every answer was right, on {mazes} of {}.",
                    source.name
                ));
                for caution in format_cautions(&issues, target) {
                    console.say(&caution.words);
                }
                continue;
            }
            Err(fault) => fault,
        };
        status = FOUND_FAILURE;
        let case = fault.case.map(|case| format!("Case {} of ", case + 1));
        console.say(&format!(
            "{}{} fails.\n{}",
            case.unwrap_or_default(),
            source.name,
            fault.report
        ));
        if let Some(case) = fault.case
            && let Some(input) = &source.path
        {
            let input = quoted(input.as_os_str());
            let answers = quoted(path.as_os_str());
            console.say(&format!(
                "Watch it: firemaze {input} --case {} --answers {answers}",
                case + 1
            ));
        }
    }
    Ok(status)
}
