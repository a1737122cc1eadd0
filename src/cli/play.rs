//! The player: what runs when there is no subcommand.

use super::input::{Input, case_index, ensure_mazes};
use super::program_spec::EntrantArgs;
use super::target::TargetArgs;
use super::values::{fresh_seed, positive, theme_variable, themes};
use crate::player::{Start, StartOptions};
use crate::runtime::play;
use crate::scene::{DARK, MONO, Theme};
use crate::source::gallery::TOUR;
use crate::widgets::Styles;
use anyhow::{Result, ensure};
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Open this case
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
    /// Open paused
    #[arg(long)]
    paused: bool,
    /// Minutes a second
    #[arg(long, value_name = "N", value_parser = positive)]
    speed: Option<f64>,
    #[command(flatten)]
    start_options: StartOptions,
    #[command(flatten)]
    appearance: Appearance,
    #[command(flatten)]
    target: TargetArgs,
    #[command(flatten)]
    program_spec: EntrantArgs,
}

#[derive(clap::Args)]
pub struct Appearance {
    /// The colours
    #[arg(long, value_name = "NAME", env = theme_variable(), hide_env_values = true, value_parser = themes())]
    theme: Option<&'static Theme>,
    /// Draw with ASCII only
    #[arg(long)]
    ascii: bool,
}

impl Appearance {
    /// Fails where there is no terminal that can show the player.
    pub fn styles(&self) -> Result<Styles> {
        const HELP: &str = "help: `firemaze solve` prints the answers, and `firemaze show` each minute as plain text";
        ensure!(
            io::stdout().is_terminal(),
            "the player needs a terminal, and standard output is not one\n{HELP}"
        );
        ensure!(
            std::env::var_os("TERM").is_none_or(|term| term != "dumb"),
            "this terminal (TERM=dumb) cannot show the player\n{HELP}"
        );
        Ok(Styles {
            theme: self.theme.unwrap_or(if anstyle_query::no_color() { MONO } else { DARK }),
            true_colour: has_true_colour(),
            ascii: self.ascii,
            is_picture: false,
        })
    }
}

fn has_true_colour() -> bool {
    let is_set = |name: &str| std::env::var_os(name).is_some();
    // GNU screen passes on what the terminal around it announces, and then drops the colours.
    let is_in_screen = is_set("STY");
    // Windows Terminal has true colour, and does not announce it in the usual way.
    !is_in_screen && (anstyle_query::truecolor() || is_set("WT_SESSION"))
}

pub fn run(args: &Args) -> Result<u8> {
    let (styles, tour) = (args.appearance.styles()?, args.input.is_absent());
    let start = if tour { Start::new(TOUR[0].open(), styles) } else { args.input.start(styles)? };
    let case = args.case.map_or(Ok(0), |case| case_index(&start.source, case))?;
    let target = args.target.target(&args.input.meaning.options())?;
    let (contestant, program_spec) =
        args.program_spec.program_spec(target, args.case.is_none()).unzip();
    if contestant.is_some() {
        ensure_mazes(&start.source)?;
    } else {
        ensure!(target.is_none(), "--judge and --like need a program after --, or --answers");
    }
    let Args { start_options, paused, speed, .. } = *args;
    let (tour, seed) = (tour && contestant.is_none(), fresh_seed());
    play(
        Start {
            case,
            names_case: args.case.is_some(),
            start_options,
            paused,
            speed,
            tour,
            contestant,
            seed,
            ..start
        },
        program_spec,
    )
}
