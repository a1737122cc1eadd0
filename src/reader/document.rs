//! An input, read: its text, and where in that text each maze lies.

use super::alphabet::{Alphabet, Role};
use super::error::ReadError;
use super::grids::search;
use super::index::{Case, Index, Warning};
use super::options::{ReadOptions, option_lines};
use super::problem::{Flaw, MAX_CASES, Problem};
use super::slices::{is_blank, line_start};
use super::unknown::Sketch;
use super::{clean, count};
use crate::judge::{Judge, UVA};
use crate::maze::{Maze, Size};
use crate::text::printable;
use bytestring::ByteString;
use std::ops::Range;
use std::str::FromStr;
use std::sync::Arc;

/// A text and its mazes.
///
/// The mazes stay in the text until one is asked for, so a file of many costs little more than its
/// own size, and an edit can change one character and leave the rest alone.
///
/// ```
/// # use firemaze::{reader::Document, maze::Size};
/// let document = Document::read("A tight spot\n// 3 2\n// #@.\n// *..").unwrap();
/// assert_eq!(document.assumption(0).unwrap(), "read as bapc: @ start, * fire");
/// assert_eq!(document.maze(0).size(), Size::new(2, 3));
/// ```
#[derive(Debug)]
pub struct Document {
    pub(super) text: ByteString,
    pub(super) index: Box<Index>,
    options: ReadOptions,
}

impl Document {
    /// Reads a text by the rules of `docs/input.md`. It must have a maze.
    pub fn read(text: impl Into<ByteString>) -> Result<Self, ReadError> {
        Self::read_with(text, &ReadOptions::default())
    }

    pub fn read_with(text: impl Into<ByteString>, given: &ReadOptions) -> Result<Self, ReadError> {
        let text = text.into();
        let exact = if *given == ReadOptions::default() { clean::index(&text) } else { None };
        match exact.map_or_else(|| index(&text, given), Ok) {
            Ok(index) => Ok(Self::new(text, index, given)),
            Err(flaw) => Err(ReadError::new(flaw, &text)),
        }
    }

    /// For whoever has found the mazes of `text` part by part. There may be none.
    pub fn new(text: ByteString, index: Index, given: &ReadOptions) -> Self {
        Self { text, index: Box::new(index), options: given.clone() }
    }

    /// What it was read with, and is to be read with again.
    pub fn options(&self) -> &ReadOptions {
        &self.options
    }

    /// The judge whose format the text is in, or ours if it is in none's.
    pub fn judge(&self) -> &'static Judge {
        let symbols = self.index.cases.first().and_then(|case| case.alphabet().of_judge);
        Judge::writing(symbols.unwrap_or(UVA.symbols), self.index.has_count)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text again, with no copy.
    pub fn shared_text(&self) -> ByteString {
        self.text.clone()
    }

    pub fn cases(&self) -> usize {
        self.index.cases.len()
    }

    pub fn has_option_lines(&self) -> bool {
        // A judge's exact input has none, and may be too long to look through again.
        let is_exact = self.index.cases.first().is_some_and(Case::is_exact);
        !is_exact && option_lines(&self.text, &self.text).next().is_some()
    }

    /// What looks wrong with the text, though every maze could be read.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings_in(0..usize::MAX)
    }

    /// Those that are about this `part` of it.
    pub fn warnings_in(&self, part: Range<usize>) -> Vec<String> {
        Warning::all_in_words(&self.index.warnings, &self.text, part)
    }

    /// What the symbols of a case were taken to mean, unless they are ours, the user's, or those of a
    /// judge's exact input.
    pub fn assumption(&self, case: usize) -> Option<String> {
        let case = &self.index.cases[case];
        if case.is_exact() { None } else { case.alphabet().assumption() }
    }

    pub fn alphabet(&self, case: usize) -> &Arc<Alphabet> {
        self.index.cases[case].alphabet()
    }

    pub fn size(&self, case: usize) -> Size {
        self.index.cases[case].size()
    }

    /// From the size of a case, if it has one, to its last cell.
    pub fn span(&self, case: usize) -> Range<usize> {
        self.index.cases[case].span()
    }

    /// Such as `The maze's S is drawn as J.`, if the start or the goal has another symbol.
    pub fn renaming(&self, case: usize) -> Option<String> {
        let renamed = |(role, ours): (Role, char)| {
            let symbol = self.alphabet(case).symbol(role).filter(|&symbol| symbol != ours)?;
            Some(format!("{} is drawn as {ours}", printable(&symbol.to_string())))
        };
        let names: Vec<String> =
            [(Role::Start, 'J'), (Role::Goal, 'G')].into_iter().filter_map(renamed).collect();
        (!names.is_empty()).then(|| format!("The maze's {}.", names.join(", and its ")))
    }

    pub fn maze(&self, case: usize) -> Maze {
        self.index.cases[case].maze(&self.text)
    }

    pub fn mazes(&self) -> impl Iterator<Item = Maze> {
        (0..self.cases()).map(|case| self.maze(case))
    }

    pub fn sketch(&self, case: usize) -> Sketch {
        Sketch::of(&self.text, &self.index.cases[case])
    }
}

/// Reads the parts between the lines of options in turn. `--symbols` holds from its line on, and
/// places hold for one maze.
pub(super) fn index(text: &str, given: &ReadOptions) -> Result<Index, Flaw> {
    let mut index = Index::default();
    let mut numbers = vec![None];
    let mut above = ReadOptions::default();
    let mut near_miss = None;
    let mut start = 0;
    for line in option_lines(text, text).map(Some).chain([None]) {
        let end = line.as_ref().map_or(text.len(), |line| line.range.start);
        let mut found = search(text, &text[start..end], given, &above)
            .map_err(|flaw| flaw.after(index.cases.len()))?;
        if !found.cases.is_empty() {
            above = above.without_places();
        } else if let Some(flaw) = found.near_miss {
            // Options that were written for a grid show that it is meant as a maze.
            if above != ReadOptions::default() {
                return Err(flaw);
            }
            near_miss.get_or_insert(flaw);
        }
        // A count may stand above a line of options.
        let number_above = numbers.pop().flatten();
        found.numbers[0] = found.numbers[0].or(number_above);
        numbers.append(&mut found.numbers);
        index.cases.append(&mut found.cases);
        index.warnings.append(&mut found.warnings);
        if let Some(extra) = index.cases.get(MAX_CASES) {
            return Err(Problem::TooManyCases.at(extra.span().start).in_case(MAX_CASES));
        }
        if let Some(line) = line {
            above.add(&line)?;
            start = line.range.end;
        }
    }
    if index.cases.is_empty() {
        let lack = if is_blank(text) { Problem::Empty } else { Problem::NoGrid };
        return Err(near_miss.unwrap_or(lack.at(0)));
    }
    if above.has_places() {
        return Err(Problem::UnusedPlaces.at(line_start(text, start)));
    }
    numbers.truncate(index.cases.len());
    index.has_count = numbers[0].is_some();
    index.warnings.splice(..0, count::warning(text, &numbers));
    Ok(index)
}

/// The first maze of a text.
impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Document::read(text)?.maze(0))
    }
}
