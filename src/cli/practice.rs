//! `practice`: guessing, on one small random maze after another.

use super::play::Appearance;
use super::values::fresh_seed;
use crate::generate::{for_practice, seeded};
use crate::judge::UVA;
use crate::player::{Start, StartOptions};
use crate::runtime::play;
use crate::search::{Algorithm, BFS};
use crate::source::Source;
use anyhow::Result;

/// Practise: say which cells join the queue, and be told why
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  firemaze practice\n  firemaze practice --frontier --fire")]
pub struct Args {
    /// The algorithm whose queue it is (see `list`)
    #[arg(long, value_name = "NAME", default_value = BFS, value_parser = StartOptions::algorithms(), hide_possible_values = true)]
    algorithm: &'static Algorithm,
    /// Guess each minute's frontier instead
    #[arg(long, conflicts_with = "algorithm")]
    frontier: bool,
    /// Put a fire in each maze
    #[arg(long)]
    fire: bool,
    /// The same seed gives the same mazes
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    appearance: Appearance,
}

pub fn run(args: &Args) -> Result<u8> {
    let styles = args.appearance.styles()?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    // The player draws the later mazes from `seed` itself.
    let maze = for_practice(args.fire.into(), true, &mut seeded(!seed));
    let source = Source::from_text("practice", UVA.input(&[maze]))?;
    let algorithm = (!args.frontier).then_some(args.algorithm);
    let start_options = StartOptions { predict: true, algorithm, ..StartOptions::default() };
    play(Start { start_options, seed, ..Start::new(source, styles) }, None)
}
