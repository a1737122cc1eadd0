//! `list`: the built-in mazes, algorithms and mistakes.

use crate::search::ALGORITHMS;
use crate::source::gallery::BuiltIn;
use anyhow::Result;
use std::io::{self, Write};

pub fn run() -> Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "Mazes (firemaze NAME)")?;
    for built_in in BuiltIn::all() {
        writeln!(out, "  {:22} {}", built_in.name, built_in.summary())?;
    }
    for (heading, is_mistake) in
        [("Algorithms (--algorithm NAME)", false), ("Mistakes (--algorithm NAME, --versus NAME)", true)]
    {
        writeln!(out, "\n{heading}")?;
        for algorithm in ALGORITHMS.iter().filter(|algorithm| algorithm.mistake.is_some() == is_mistake) {
            writeln!(out, "  {:22} {}", algorithm.name, algorithm.summary)?;
        }
    }
    Ok(())
}
