//! `list`: the built-in decks, mazes, algorithms and mistakes.

use crate::search::{ALGORITHMS, Algorithm};
use crate::source::gallery::{BuiltIn, DECKS, TOUR};
use crate::text::wrap;
use anyhow::Result;
use std::io::{self, Write};

const COLUMNS: usize = 80;

pub fn run() -> Result<()> {
    let built_in =
        |mazes: &[BuiltIn]| mazes.iter().map(|maze| (maze.name, maze.summary())).collect();
    let row = |algorithm: &Algorithm| (algorithm.name, algorithm.summary.to_owned());
    let groups: [(&str, Vec<(&str, String)>); 4] = [
        ("Decks to teach with: firemaze NAME", built_in(DECKS)),
        ("Mazes to watch: firemaze NAME", built_in(TOUR)),
        ("Algorithms: --algorithm NAME, or --versus NAME", ALGORITHMS.iter().map(row).collect()),
        (
            "Mistakes: the same options, or firemaze NAME for a maze that shows one",
            Algorithm::listed_mistakes().map(row).collect(),
        ),
    ];
    let mut out = io::stdout().lock();
    for (index, (heading, rows)) in groups.iter().enumerate() {
        writeln!(out, "{}{heading}", if index > 0 { "\n" } else { "" })?;
        let widest = rows.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
        for (name, summary) in rows {
            for (name, line) in [*name]
                .into_iter()
                .chain(std::iter::repeat(""))
                .zip(wrap(summary, COLUMNS - widest - 4))
            {
                writeln!(out, "  {name:widest$}  {line}")?;
            }
        }
    }
    Ok(())
}
