//! `export`: the player's screens as a file, or the mazes as clean input.

mod args;
mod pictures;
mod text;

pub use args::Args;

use crate::source::{Source, name_of};
use anyhow::{Result, ensure};
use args::Format;
use std::path::Path;

pub fn run(args: &Args) -> Result<()> {
    let format = args.format()?;
    let is_page = format == Format::Html && !args.worksheet && !args.key;
    let source = if is_page { args.input.open_slides()? } else { args.input.open()? };
    let text = (format == Format::Text).then(|| text::clean_text(args, &source)).transpose()?;
    ensure!(
        !would_lose_input(args, &source, text.as_deref()),
        "{} is the input, and export never writes over that\nhelp: choose another name",
        name_of(&args.output)
    );
    match text {
        Some(text) => text::write(&args.output, &text),
        None => pictures::write(args, source, format),
    }
}

/// `text` is what would be written, if that is no picture.
fn would_lose_input(args: &Args, source: &Source, text: Option<&str>) -> bool {
    let Some(output) =
        args.output.canonicalize().ok().filter(|output| output.is_file() && args.output != *"-")
    else {
        return false;
    };
    // With no argument, the input is whatever file standard input was redirected from.
    let input = args.input.file().unwrap_or(Path::new("/dev/stdin")).to_owned();
    // A pipe does not say which file it came from, but that file holds the same text.
    let was_piped = || {
        args.input.file().is_none()
            && Source::from_file(&output, source.document.options())
                .is_ok_and(|old| old.document.text() == source.document.text())
    };
    args.program_spec
        .files()
        .chain([input])
        .any(|input| input.canonicalize().is_ok_and(|input| input == output))
        || text != Some(source.document.text()) && was_piped()
}
