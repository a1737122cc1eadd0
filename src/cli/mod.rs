//! The command line: one file for each subcommand.

mod input;
mod solve;

use crate::text::printable_lines;
use clap::{Parser, Subcommand};
use std::io::{self, Write};
use std::process::ExitCode;

/// The exit status for bad input or usage, which is also clap's.
const BAD_INPUT: u8 = 2;

#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
}

pub fn main() -> ExitCode {
    let Command::Solve(args) = Cli::parse().command;
    match solve::run(&args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {}", printable_lines(&format!("{error:#}")));
            ExitCode::from(BAD_INPUT)
        }
    }
}
