//! The command line: one file for each subcommand.

mod check;
mod edit;
mod export;
mod generate;
mod input;
mod interrupt;
mod json;
mod list;
mod manual;
mod play;
mod practice;
mod program_spec;
mod show;
mod solve;
mod stderr;
mod target;
mod values;

use crate::search::Cancelled;
use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use std::io;
use std::process::ExitCode;
use stderr::{BAD_INPUT, tell};

/// Watch the fire and Joe race through a maze, minute by minute (UVa 11624, "Fire!")
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
#[command(
    after_help = "Examples:\n  firemaze\n  firemaze lesson\n  firemaze in.txt --case 2 --at 5\n  firemaze failing.txt -- main.cpp\n\nIn the player, ? lists the keys."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Show(show::Args),
    Edit(edit::Args),
    Practice(practice::Args),
    Gen(generate::Args),
    Check(check::Args),
    Export(export::Args),
    /// Name the built-in mazes, algorithms and mistakes
    #[command(after_help = "Example:\n  firemaze list")]
    List,
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  firemaze completions bash > firemaze.bash")]
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Print the man page
    #[command(after_help = "Example:\n  firemaze man > firemaze.1")]
    Man,
}

pub fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        // Usage errors quote the arguments, which may be file names with anything in them.
        Err(error) if error.use_stderr() => {
            tell(&error.to_string());
            return ExitCode::from(BAD_INPUT);
        }
        Err(help) => help.exit(),
    };
    ExitCode::from(match run(cli) {
        Ok(status) => status,
        Err(error) if error.is::<Cancelled>() => interrupt::exit_status(),
        Err(error)
            if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) =>
        {
            0
        }
        Err(error) => {
            tell(&format!("error: {error:#}"));
            BAD_INPUT
        }
    })
}

/// Returns the exit status.
fn run(cli: Cli) -> Result<u8> {
    match cli.command {
        None => return play::run(&cli.play),
        Some(Command::Edit(args)) => return edit::run(&args),
        Some(Command::Practice(args)) => return practice::run(&args),
        Some(Command::Solve(args)) => solve::run(&args)?,
        Some(Command::Show(args)) => show::run(&args)?,
        Some(Command::Gen(args)) => generate::run(&args)?,
        Some(Command::Check(args)) => return check::run(&args),
        Some(Command::Export(args)) => export::run(&args)?,
        Some(Command::List) => list::run()?,
        Some(Command::Completions { shell }) => manual::completions(Cli::command(), shell)?,
        Some(Command::Man) => manual::man_page(Cli::command())?,
    }
    Ok(0)
}
