//! What the user says of a grid, on the command line or in a file's line of options.

use super::alphabet::Alphabet;
use super::problem::{Flaw, Problem};
use super::slices::{is_space, lines_of, range_of};
use crate::maze::Pos;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// The options that the reader takes. Each has one value.
const NAMES: [&str; 3] = ["--symbols", "--start", "--goal"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReadOptions {
    pub symbols: Option<Arc<Alphabet>>,
    pub start: Option<Pos>,
    pub goals: Vec<Pos>,
}

/// A line such as `--ask --start 0,0`, quoted as in a shell.
#[derive(Debug)]
pub struct OptionLine {
    /// The whole line, less its end.
    pub range: Range<usize>,
    /// A comment mark stands before the options.
    pub is_commented: bool,
    for_reader: Vec<(&'static str, String)>,
    /// The other words, which say how the maze opens.
    pub for_player: Vec<String>,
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

/// Those in a `part` of `text`.
pub fn option_lines<'a>(text: &'a str, part: &'a str) -> impl Iterator<Item = OptionLine> + 'a {
    lines_of(part).filter_map(|line| OptionLine::of(line, range_of(text, line)))
}

impl OptionLine {
    /// `None` unless `line` starts with a name such as `--ask`, which `--count;` is not.
    fn of(line: &str, range: Range<usize>) -> Option<Self> {
        let (margin, _) = line.split_once("--")?;
        if !margin.chars().all(|c| is_space(c) || "/>#*%".contains(c)) {
            return None;
        }
        let options = line[margin.len()..].trim_end();
        // In `-- --ask`, the first dashes are a comment mark.
        let options = options.strip_prefix("-- ").map_or(options, str::trim_start);
        let name = options.strip_prefix("--")?.split(|c| is_space(c) || c == '=').next()?;
        if name.len() < 2 || !name.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return None;
        }

        let unquoted = || options.split_whitespace().map(String::from).collect();
        let mut words =
            shlex::split(&options.replace(is_space, " ")).unwrap_or_else(unquoted).into_iter();
        let mut for_reader = Vec::new();
        let mut for_player = Vec::new();
        while let Some(word) = words.next() {
            let (name, value) = match word.split_once('=') {
                Some((name, value)) => (name, Some(value.to_owned())),
                None => (&*word, None),
            };
            match NAMES.into_iter().find(|&known| known == name) {
                Some(name) => {
                    for_reader.push((name, value.or_else(|| words.next()).unwrap_or_default()));
                }
                None => for_player.push(word),
            }
        }
        let is_commented = !line.trim_start_matches(is_space).starts_with(options);
        Some(Self { range, is_commented, for_reader, for_player })
    }
}

impl ReadOptions {
    pub fn add(&mut self, line: &OptionLine) -> Result<(), Flaw> {
        for (name, value) in &line.for_reader {
            let blame = |why| Problem::BadOption(format!("{name}: {why}")).at(line.range.start);
            match *name {
                "--symbols" => self.symbols = Some(Arc::new(value.parse().map_err(blame)?)),
                "--start" => self.start = Some(parse_pos(value).map_err(blame)?),
                _ => self.goals.push(parse_pos(value).map_err(blame)?),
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

    pub fn has_places(&self) -> bool {
        self.start.is_some() || !self.goals.is_empty()
    }

    /// What goes on holding after one maze.
    pub fn without_places(&self) -> Self {
        Self { symbols: self.symbols.clone(), ..Self::default() }
    }
}

/// As they are typed in a shell.
impl fmt::Display for ReadOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |alphabet: &Arc<Alphabet>| {
            format!("--symbols '{}'", alphabet.as_option().replace('\'', r"'\''"))
        };
        let start = self.start.map(|pos| format!("--start {},{}", pos.row, pos.col));
        let goals = self.goals.iter().map(|pos| format!("--goal {},{}", pos.row, pos.col));
        let all: Vec<String> = self.symbols.iter().map(quoted).chain(start).chain(goals).collect();
        f.write_str(&all.join(" "))
    }
}
