//! The player: what runs when there is no subcommand.

use super::input::{Input, case_index};
use super::values::{fresh_seed, judges, positive, theme_variable, themes};
use crate::check::Submission;
use crate::judge::Judge;
use crate::player::{Contestant, Opening, Start};
use crate::runtime::{Entrant, Work, play};
use crate::scene::{DARK, MONO, Theme};
use crate::source::gallery::TOUR;
use crate::source::name_of;
use crate::widgets::Look;
use anyhow::{Result, ensure};
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;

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
    opening: Opening,
    #[command(flatten)]
    appearance: Appearance,
    /// Set this file of a program's answers beside the truth
    #[arg(long, value_name = "FILE", group = "entrant")]
    answers: Option<PathBuf>,
    /// The judge that the program is written for [default: found by trying]
    #[arg(long, value_name = "NAME", value_parser = judges(), requires = "entrant")]
    judge: Option<&'static Judge>,
    /// Set this source file or program beside the truth
    #[arg(value_name = "PROGRAM", last = true, group = "entrant")]
    command: Vec<OsString>,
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
    pub fn look(&self) -> Result<Look> {
        const HELP: &str = "help: `firemaze solve` prints the answers, and `firemaze show` each minute as plain text";
        ensure!(io::stdout().is_terminal(), "the player needs a terminal, and standard output is not one\n{HELP}");
        ensure!(
            std::env::var_os("TERM").is_none_or(|term| term != "dumb"),
            "this terminal (TERM=dumb) cannot show the player\n{HELP}"
        );
        Ok(Look {
            theme: self.theme.unwrap_or(if anstyle_query::no_color() { MONO } else { DARK }),
            // Windows Terminal has true colour, and does not announce it in the usual way.
            true_colour: anstyle_query::truecolor() || std::env::var_os("WT_SESSION").is_some(),
            ascii: self.ascii,
        })
    }
}

pub fn run(args: &Args) -> Result<u8> {
    let (look, tour) = (args.appearance.look()?, args.input.is_absent());
    // The player shows warnings on its own screen.
    let source = if tour { TOUR[0].open() } else { args.input.open_quietly()? };
    let case = case_index(&source, args.case.unwrap_or(NonZeroUsize::MIN))?;
    let work = match &args.answers {
        Some(path) => Some(Work::Answers(path.clone())),
        None => (!args.command.is_empty()).then(|| Work::Program(Submission::new(&args.command))),
    };
    let contestant = work.as_ref().map(|work| match work {
        Work::Program(program) => Contestant::new(program.name(), Some(program.print_line()), args.case.is_none()),
        Work::Answers(path) => Contestant::new(name_of(path), None, args.case.is_none()),
    });
    play(
        Start {
            source,
            case,
            opening: args.opening,
            paused: args.paused,
            speed: args.speed,
            edit: false,
            tour: tour && contestant.is_none(),
            contestant,
            look,
            seed: fresh_seed(),
        },
        work.map(|work| Entrant { work, judge: args.judge }),
    )
}
