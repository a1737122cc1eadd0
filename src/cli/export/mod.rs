//! `export`: the player's screens as a file, or the mazes as clean input.

mod args;
mod pictures;
mod text;

pub use args::Args;

use crate::check::Interrupted;
use anyhow::{Result, ensure};
use args::Format;
use std::path::Path;

/// Returns the exit status.
pub fn run(args: &Args) -> Result<u8> {
    let format = args.format()?;
    let source = args.input.open()?;
    // With no argument, the input is whatever file standard input was redirected from.
    let input = args.input.file().unwrap_or(Path::new("/dev/stdin")).to_owned();
    let mut inputs = args.entrant.files().chain([input]).filter_map(|input| input.canonicalize().ok());
    ensure!(!args.output.canonicalize().is_ok_and(|output| inputs.any(|input| input == output)), args.refusal());
    match format {
        Format::Text => text::write(args, &source).map(|()| 0),
        _ => pictures::write(args, source, format)
            .map(|()| 0)
            .or_else(|error| error.downcast().map(|Interrupted(status)| status)),
    }
}
