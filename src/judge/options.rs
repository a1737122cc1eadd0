//! What the user says of a grid, on the command line or in a file's line of options.

use super::alphabet::Alphabet;
use crate::maze::Pos;
use std::sync::Arc;

/// The options that the reader takes. Each has one value.
const NAMES: [&str; 3] = ["--symbols", "--start", "--goal"];

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub symbols: Option<Arc<Alphabet>>,
    pub start: Option<Pos>,
    pub goals: Vec<Pos>,
}

/// Parses `ROW,COL`, as in `0,3`.
pub fn parse_pos(text: &str) -> Result<Pos, String> {
    let parse = |(row, col): (&str, &str)| {
        Some(Pos::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
    };
    text.split_once(',')
        .and_then(parse)
        .ok_or("write it as ROW,COL, counted from 0, such as 0,3".to_owned())
}

impl ReadOptions {
    /// Takes in those of a file's `line` of options that are the reader's.
    pub(super) fn add_line(&mut self, line: &str) -> Result<(), String> {
        for (name, value) in split_line(line).0 {
            let blame = |why: String| format!("{name}: {why}");
            match name {
                "--symbols" => self.symbols = Some(Arc::new(value.parse().map_err(blame)?)),
                "--start" => self.start = Some(parse_pos(&value).map_err(blame)?),
                _ => self.goals.push(parse_pos(&value).map_err(blame)?),
            }
        }
        Ok(())
    }

    /// These, and of `others` what these do not say.
    pub(super) fn or(&self, others: &Self) -> Self {
        Self {
            symbols: self.symbols.clone().or_else(|| others.symbols.clone()),
            start: self.start.or(others.start),
            goals: if self.goals.is_empty() { &others.goals } else { &self.goals }.clone(),
        }
    }
}

/// Splits a line of options, quoted as in a shell, into the reader's with their values, and the
/// other words.
pub(super) fn split_line(line: &str) -> (Vec<(&'static str, String)>, Vec<String>) {
    let line = line.trim_end();
    let words =
        shlex::split(line).unwrap_or_else(|| line.split_whitespace().map(String::from).collect());
    let mut words = words.into_iter();
    let mut own = Vec::new();
    let mut others = Vec::new();
    while let Some(word) = words.next() {
        let (name, value) = word
            .split_once('=')
            .map_or((&*word, None), |(name, value)| (name, Some(value.to_owned())));
        match NAMES.into_iter().find(|own| *own == name) {
            Some(name) => own.push((name, value.or_else(|| words.next()).unwrap_or_default())),
            None => others.push(word),
        }
    }
    (own, others)
}
