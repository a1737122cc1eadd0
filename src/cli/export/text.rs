//! Exporting the mazes as clean input.

use super::args::Args;
use crate::cli::input::case_index;
use crate::cli::stderr::warn_of_limits;
use crate::judge::Judge;
use crate::source::{Source, save};
use anyhow::{Result, bail, ensure};
use std::io::{self, Write};
use std::path::Path;

pub fn write(output: &Path, text: &str) -> Result<()> {
    if output == "-" {
        return Ok(io::stdout().write_all(text.as_bytes())?);
    }
    save::replace(output, |file| Ok(file.write_all(text.as_bytes())?))
}

pub fn clean_text(args: &Args, source: &Source) -> Result<String> {
    let (document, only) =
        (&source.document, args.case.map(|case| case_index(source, case)).transpose()?);
    let cases = only.map_or(0..document.cases(), |case| case..case + 1);
    let named = args.judge.map(|target| target.judge);
    if let Some(judge) = named {
        ensure!(
            judge.has_count() || cases.len() == 1,
            "an input for {} holds one case, and {} has more\nhelp: pick one with --case N",
            judge.name,
            source.name
        );
        warn_of_limits(judge, cases.clone().map(|case| document.size(case)));
    }
    let given = document.judge();
    let judge =
        named.unwrap_or(Judge::writing(given.symbols, given.has_count() || cases.len() > 1));
    let mut text = judge.count_line(cases.len());
    for case in cases {
        let maze = document.maze(case);
        if !judge.symbols.can_write(&maze) {
            let (case, objection) = (case + 1, judge.objection(&maze).unwrap_or_default());
            bail!(
                "case {case} of {} {objection}\nhelp: leave out --judge, or pick another",
                source.name
            );
        }
        text += &judge.write(&maze);
    }
    Ok(text)
}
