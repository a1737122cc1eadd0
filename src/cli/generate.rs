//! `gen`: random input for any judge.

use super::stderr::{tell, warn_of_limits};
use super::values::{fresh_seed, judges, one_of, size};
use crate::generate::{KINDS, MazeKind, misleads_depth_first, seeded};
use crate::judge::{Judge, UVA};
use crate::maze::{Maze, Size};
use crate::source::Source;
use anyhow::{Context, Result, bail, ensure};
use clap::builder::PossibleValue;
use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;

/// Write random mazes
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  firemaze gen maze | firemaze\n  firemaze gen close --size 100x100 --cases 10 --seed 7 > close.txt"
)]
pub struct Args {
    /// The kind of maze
    #[arg(value_parser = one_of(&KINDS, |kind| PossibleValue::new(kind.name).help(kind.summary)))]
    kind: &'static MazeKind,
    /// The size of each maze
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size, default_value = "19x23")]
    size: Size,
    /// How many fires each has, as far as there is room
    #[arg(long, value_name = "N")]
    fires: Option<usize>,
    /// Give each a goal, as the judges goal, labyrinth and slikar always do
    #[arg(long)]
    goal: bool,
    /// Only mazes on which depth-first search gives a wrong answer
    #[arg(long)]
    detour: bool,
    /// How many mazes
    #[arg(long, value_name = "N", default_value = "1")]
    cases: NonZeroUsize,
    /// Write this above each maze, such as a question for homework
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Option<String>,
    /// The same seed gives the same bytes
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write them in this judge's format
    #[arg(long, value_name = "NAME", value_parser = judges(), default_value = UVA.name)]
    judge: &'static Judge,
}

pub fn run(args: &Args) -> Result<()> {
    let &Args { kind, size, fires, goal, cases, seed, judge, .. } = args;
    ensure!(
        judge.has_count() || cases.get() == 1,
        "an input for {} holds one case\nhelp: leave out --cases, or pick a judge with a count line",
        judge.name
    );
    let (name, goal) = (judge.name, goal || judge.has_goal);
    ensure!(
        !goal || judge.symbols.has_goal(),
        "mazes for {name} have no goal\nhelp: leave out --goal, or pick another judge"
    );
    ensure!(
        judge.has_fire() || fires.unwrap_or(0) == 0,
        "mazes for {name} have no fire\nhelp: leave out --fires, or pick another judge"
    );
    let fires = if judge.has_fire() { fires } else { Some(0) };
    warn_of_limits(judge, std::iter::repeat_n(size, cases.get()));
    let mut random = seeded(seed.unwrap_or_else(|| {
        let seed = fresh_seed();
        tell(&format!("seed {seed}"));
        seed
    }));
    let mut make = || {
        if !goal {
            return Ok(kind.make(size, fires, &mut random));
        }
        kind.make_with_goal(size, fires, &mut random).with_context(|| {
            format!("a maze of {size} has no room for a goal\nhelp: give a larger --size")
        })
    };
    let caption = args.caption.as_deref().map(as_one_paragraph).unwrap_or_default();
    let mut out = BufWriter::new(io::stdout().lock());
    // It waits for the first maze, so that an error leaves no output.
    let mut count_line = judge.count_line(cases.get());
    for case in 0..cases.get() {
        let maze = if args.detour { with_detour(size, &mut make)? } else { make()? };
        let text = format!("{caption}{}", judge.write(&maze));
        if case == 0 && args.caption.is_some() {
            ensure_reads_back(&text, &maze)?;
        }
        out.write_all(std::mem::take(&mut count_line).as_bytes())?;
        out.write_all(text.as_bytes())?;
    }
    Ok(out.flush()?)
}

/// The first maze from `make` that misleads a depth-first search.
fn with_detour(size: Size, mut make: impl FnMut() -> Result<Maze>) -> Result<Maze> {
    const MOST_CELLS: usize = 2_000_000;
    let tries = (MOST_CELLS / size.cells()).clamp(5, 10_000);
    for _ in 0..tries {
        let maze = make()?;
        if misleads_depth_first(&maze) {
            return Ok(maze);
        }
    }
    bail!(
        "none of {tries} such mazes has a detour\nhelp: give a larger --size, or a kind with loops, such as maze"
    )
}

/// A second paragraph would be taken for the answer, and kept off a worksheet.
fn as_one_paragraph(caption: &str) -> String {
    let lines: Vec<&str> = caption.trim().lines().filter(|line| !line.trim().is_empty()).collect();
    format!("\n{}\n\n", lines.join("\n"))
}

/// `text` is `maze` below its caption. Two such must read back, and make a worksheet.
fn ensure_reads_back(text: &str, maze: &Maze) -> Result<()> {
    let reads_back = |source: Source| {
        let document = &source.document;
        let has_mazes = document.mazes().eq([maze.clone(), maze.clone()]);
        let has_caption = || !source.question(1).is_empty() || !source.slide(1).options.is_empty();
        has_mazes && document.warnings().is_empty() && has_caption() && source.doubt().is_none()
    };
    ensure!(
        Source::from_text("gen", text.repeat(2)).is_ok_and(reads_back),
        "the caption would be read as part of a maze, or as an answer\nhelp: write it as a sentence"
    );
    Ok(())
}
