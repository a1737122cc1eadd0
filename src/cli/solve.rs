//! `solve`: the answers, as the judge expects them or as JSON.

use super::input::Input;
use super::json::{AnswerRecord, Ending};
use super::values::judges;
use crate::judge::Judge;
use crate::maze::{self, Maze};
use crate::player::StartOptions;
use crate::reader::Document;
use crate::search::{Algorithm, LOCKSTEP, Lockstep, Outcome, escape_route, is_walled_in};
use crate::text::grouped;
use anyhow::{Result, bail};
use rayon::prelude::*;
use std::cell::Cell;
use std::io::{self, Write};
use std::ops::Range;

/// Cases are handed to a core in batches of about this many cells.
const BATCH_CELLS: usize = 1 << 16;
/// Answers are printed after this many batches, so that long routes do not pile up in memory.
const BATCHES_AT_ONCE: usize = 128;

thread_local! {
    /// Fresh memory costs as much as a search of it, so each core keeps its buffers.
    static KERNEL: Cell<Lockstep> = Cell::default();
}

/// Print each case's answer
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  firemaze solve sample\n  firemaze solve --json < in.txt")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Write the answers as this judge does [default: the input's judge]
    #[arg(long, value_name = "NAME", value_parser = judges())]
    judge: Option<&'static Judge>,
    /// Print one JSON object a line, with the route or the reason
    #[arg(long)]
    json: bool,
    /// Answer with this algorithm or mistake (see `list`)
    #[arg(long, value_name = "NAME", value_parser = StartOptions::algorithms(), hide_possible_values = true, default_value = LOCKSTEP.name)]
    algorithm: &'static Algorithm,
}

pub fn run(args: &Args) -> Result<()> {
    let document = args.input.open()?.document;
    let style = args.judge.unwrap_or(document.judge()).answers;
    let solve_batch = |batch: &Range<usize>| {
        let (mut kernel, mut out) = (KERNEL.take(), String::new());
        for case in batch.clone() {
            let maze = document.maze(case);
            let (outcome, route) =
                solve(&mut kernel, args.algorithm, &maze, args.json || style.needs_route());
            if let Outcome::Stopped { enqueues } = outcome {
                let (name, enqueues) = (args.algorithm.name, grouped(enqueues));
                bail!(
                    "case {}: {name} reached the work limit, and was stopped after adding {enqueues} entries",
                    case + 1
                );
            }
            if args.json {
                let ending = match outcome.minutes() {
                    Some(minutes) => Ending::Escaped { minutes, route: &route },
                    None => Ending::Trapped { reason: reason(&mut kernel, args.algorithm, &maze) },
                };
                out += &serde_json::to_string(&AnswerRecord { case, maze: &maze, ending })?;
                out.push('\n');
            } else {
                style.write(&mut out, case, &maze, outcome.minutes(), &route);
            }
        }
        KERNEL.set(kernel);
        anyhow::Ok(out)
    };
    let mut stdout = io::stdout().lock();
    for batches in batches(&document).chunks(BATCHES_AT_ONCE) {
        let answers: Vec<Result<String>> = match batches {
            // Not worth starting threads for.
            [batch] => vec![solve_batch(batch)],
            _ => batches.par_iter().with_max_len(1).map(solve_batch).collect(),
        };
        for answer in answers {
            stdout.write_all(answer?.as_bytes())?;
        }
    }
    Ok(())
}

fn batches(document: &Document) -> Vec<Range<usize>> {
    let (mut batches, mut first, mut cells) = (Vec::new(), 0, 0);
    for case in 0..document.cases() {
        cells += document.size(case).cells();
        if cells >= BATCH_CELLS || case + 1 == document.cases() {
            batches.push(first..case + 1);
            (first, cells) = (case + 1, 0);
        }
    }
    batches
}

/// The route is left empty unless it is wanted.
fn solve(
    kernel: &mut Lockstep,
    algorithm: &Algorithm,
    maze: &Maze,
    wants_route: bool,
) -> (Outcome, Vec<maze::Cell>) {
    match (algorithm.is_true_lockstep(), wants_route) {
        (true, true) => escape_route(kernel, maze),
        (true, false) => (kernel.outcome(maze), Vec::new()),
        (false, true) => algorithm.solve(maze),
        (false, false) => (algorithm.outcome(maze), Vec::new()),
    }
}

/// Why `algorithm` found no way out. A mistake can miss one that is there, and then the maze offers
/// no reason.
fn reason(kernel: &mut Lockstep, algorithm: &Algorithm, maze: &Maze) -> Option<&'static str> {
    if !algorithm.is_exact() && kernel.answer(maze).is_some() {
        return None;
    }
    Some(if is_walled_in(kernel, maze) { "walled-in" } else { "cut-off" })
}
