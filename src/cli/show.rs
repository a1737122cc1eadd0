//! `show`: the player as plain text.

use super::input::{Input, pick_case};
use crate::maze::{Pos, Tile};
use crate::scene::{History, Scene, sentence};
use crate::search::{Minute, NEVER, Side};
use crate::text::digits;
use anyhow::Result;
use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;

/// Print each minute as plain text
#[derive(clap::Args)]
#[command(
    after_help = "Marks:\n  # wall   . floor   F fire's frontier   f burning   J Joe's frontier   j reached   o route   G goal\n\n\
    Examples:\n  firemaze show sample --at 1\n  firemaze show sample --case 2 --times"
)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Show this case [default: the first]
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
    /// Show only this minute, or the last
    #[arg(long, value_name = "MINUTE")]
    at: Option<usize>,
    /// Print the minute at which each side reaches each cell
    #[arg(long, conflicts_with = "at")]
    times: bool,
    /// Have no exit and no goal: search until the queue is empty
    #[arg(long)]
    flood: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let source = args.input.open()?;
    let maze = source.document.maze(pick_case(&source, args.case)?);
    let history = History::of(if args.flood { maze.flooded() } else { maze });
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    if args.times {
        write_times(&mut out, &history)?;
    } else {
        let only = args.at.map(|minute| minute.min(history.last_minute() as usize) as Minute);
        for minute in only.map_or(0..=history.last_minute(), |minute| minute..=minute) {
            if only.is_none() && minute > 0 {
                writeln!(out)?;
            }
            write_minute(&mut out, &history, minute)?;
        }
    }
    Ok(out.flush()?)
}

fn write_minute(out: &mut impl Write, history: &History, minute: Minute) -> io::Result<()> {
    let scene = Scene::at(history, minute);
    writeln!(out, "minute {}/{}", scene.minute, history.last_minute())?;
    for row in 0..scene.maze.size().rows {
        writeln!(out, "{}", scene.marks(row))?;
    }
    if let Some(verdict) = scene.verdict() {
        write!(out, "{}. ", sentence::headline(verdict))?;
    }
    writeln!(out, "{}", sentence::minute(history, minute).replace('\n', " "))
}

fn write_times(out: &mut impl Write, history: &History) -> io::Result<()> {
    let (maze, tables) = (&history.maze, history.run.tables());
    let width = digits(tables.fire.latest().max(tables.joe.latest()) as usize);
    for (side, heading) in [(Side::Fire, "fire"), (Side::Joe, "\njoe")] {
        writeln!(out, "{heading}")?;
        for pos @ Pos { col, .. } in maze.size().positions() {
            match tables[side].get(maze.cell(pos)) {
                NEVER => {
                    write!(out, "{:>width$}", if maze.at(pos) == Tile::Wall { '#' } else { '-' })?
                }
                minute => write!(out, "{minute:>width$}")?,
            }
            out.write_all(if col + 1 == maze.size().cols { b"\n" } else { b" " })?;
        }
    }
    Ok(())
}
