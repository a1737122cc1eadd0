//! A grid whose symbols we do not know. Nothing here proposes a meaning for one.

use super::alphabet::{ALPHABETS, Alphabet, Role, shown};
use super::grids::Finder;
use super::index::Case;
use super::lines::{self, Line, Wrapping};
use super::options::ReadOptions;
use super::problem::{Flaw, Problem};
use super::reading::{Reading, two_numbers};
use super::row::{FORMS, Form, symbol_of};
use super::slices::{end_of, is_blank, line_start, split_line, start_of, words};
use crate::maze::{Pos, Size};
use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

/// A paragraph with more different symbols is prose.
const MOST_SYMBOLS: usize = 12;

/// A grid as its symbols, whatever they mean.
#[derive(Debug, PartialEq, Eq)]
pub struct Sketch {
    pub size: Size,
    /// The most common first.
    pub symbols: Vec<Symbol>,
    /// For each cell in reading order, its place in `symbols`.
    cells: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    pub character: char,
    pub count: usize,
    /// Its first cell.
    pub first: Pos,
}

impl Sketch {
    pub(super) fn of(text: &str, case: &Case) -> Self {
        let (grid, size) = (case.grid(), case.size());
        let mut symbols: Vec<Symbol> = Vec::new();
        let mut cells = vec![0; size.cells()];
        for (row, values) in cells.chunks_mut(size.cols).enumerate() {
            let mut col = 0;
            grid.fill(text, row, values, |character| {
                let known = symbols.iter().position(|symbol| symbol.character == character);
                let place = known.unwrap_or_else(|| {
                    symbols.push(Symbol { character, count: 0, first: Pos::new(row, col) });
                    symbols.len() - 1
                });
                symbols[place].count += 1;
                col += 1;
                place as u8
            });
        }
        let mut sorted = symbols.clone();
        sorted.sort_by_key(|symbol| Reverse(symbol.count));
        let place_of = |symbol| sorted.iter().position(|other| other == symbol).unwrap_or(0) as u8;
        let places: Vec<u8> = symbols.iter().map(place_of).collect();
        for cell in &mut cells {
            *cell = places[usize::from(*cell)];
        }
        Self { size, symbols: sorted, cells }
    }

    /// The place in `symbols` of the cell at `pos`.
    pub fn symbol_at(&self, pos: Pos) -> usize {
        self.cells[pos.row * self.size.cols + pos.col].into()
    }

    /// As in `1 (7), 0 (5)`.
    pub fn counts(&self) -> String {
        let count = |symbol: &Symbol| format!("{} ({})", shown(symbol.character), symbol.count);
        self.symbols.iter().map(count).collect::<Vec<_>>().join(", ")
    }
}

/// Adds to `flaw` the grid that the user could be asked about. Where no alphabet has a start, that
/// grid's symbols are the flaw.
pub(super) fn explain(
    text: &str,
    reading: &Reading<'_>,
    options: &ReadOptions,
    flaw: Option<Flaw>,
) -> Option<Flaw> {
    let has_start = options.start.is_some() || reading.has_start();
    let sound_flaw = flaw.as_ref().filter(|flaw| has_start || flaw.problem.is_past_limit());
    if sound_flaw.is_some_and(|flaw| !flaw.problem.is_about_symbols()) {
        return flaw;
    }
    let case = match grid_to_ask_about(text, &reading.lines, sound_flaw.map(|flaw| flaw.offset)) {
        None => return flaw,
        Some(Ok(case)) => case,
        Some(Err(of_size)) => return Some(of_size),
    };
    let sketch = Sketch::of(text, &case);
    let explained = sound_flaw.cloned().unwrap_or_else(|| {
        let in_grid = flaw.as_ref().filter(|flaw| case.span().contains(&flaw.offset));
        let number = in_grid.and_then(|flaw| flaw.case);
        Flaw { case: number, ..what_it_lacks(text, &case, &sketch, options) }
    });
    Some(Flaw { sketch: Some(Arc::new(sketch)), ..explained })
}

/// Points at a symbol that the nearest alphabet lacks. If it has them all, the grid lacks a start.
fn what_it_lacks(text: &str, case: &Case, sketch: &Sketch, options: &ReadOptions) -> Flaw {
    let lacking = |alphabet: &Arc<Alphabet>| {
        let symbols =
            sketch.symbols.iter().filter(|symbol| alphabet.role(symbol.character).is_none());
        symbols.copied().collect::<Vec<Symbol>>()
    };
    let nearest = ALPHABETS.iter().min_by_key(|alphabet| lacking(alphabet).len());
    let alphabet = options.symbols.as_ref().or(nearest).unwrap_or(&ALPHABETS[0]);
    let Some(Symbol { character, first, .. }) = lacking(alphabet).first().copied() else {
        return Problem::NoStart(alphabet.symbol(Role::Start)).at(case.span().start);
    };
    let cell = case.grid().cells(text, first.row, sketch.size.cols).nth(first.col);
    let problem = Problem::UnknownSymbol { pos: first, found: character };
    problem.at(cell.map_or(0, |cell| start_of(text, cell)))
}

/// A paragraph in which most lines have one width in one form.
struct Paragraph {
    symbols: Vec<char>,
    /// From the start of its first line to the end of its last.
    range: Range<usize>,
    /// Where it starts with its size line, if it has one.
    start_with_size: usize,
}

/// The largest paragraph that is a grid in some symbols. With the offset of a `flaw`, only the
/// paragraph that has that will do. No answer could mend a size line that does not fit.
fn grid_to_ask_about(
    text: &str,
    lines: &[Line<'_>],
    flaw: Option<usize>,
) -> Option<Result<Case, Flaw>> {
    // A size, a list of edges and an adjacency list are all regular, and are no grids.
    let is_apart = |line: &Line<'_>| {
        let is_label = line.text.contains(": ") || line.text.contains("->");
        let is_gap = is_blank(line.text) && !line.is_literal() || line.wrapping == Wrapping::Code;
        let is_pair = two_numbers(line).is_some() && words(line.text).count() == 2;
        is_gap || is_label || is_pair
    };
    let start_of_line = |line: &Line<'_>| line_start(text, start_of(text, line.text));
    let mut largest: Option<Paragraph> = None;
    let mut above = None;
    for paragraph in lines.chunk_by(|a, b| !is_apart(a) && !is_apart(b)) {
        let last = &paragraph[paragraph.len() - 1];
        let size_line = above.replace(last).filter(|line| two_numbers(line).is_some());
        let end = end_of(text, last.text);
        let first = size_line.unwrap_or(&paragraph[0]);
        let has_flaw = flaw.is_none_or(|at| (start_of(text, first.text)..=end).contains(&at));
        let length = end - start_of(text, paragraph[0].text);
        let is_larger = largest.as_ref().is_none_or(|other| length > other.range.len());
        if paragraph.len() > 1
            && has_flaw
            && is_larger
            && let Some(symbols) = symbols_of(paragraph)
        {
            let range = start_of_line(&paragraph[0])..end + split_line(&text[end..]).0.len();
            largest = Some(Paragraph { symbols, range, start_with_size: start_of_line(first) });
        }
    }

    // The usual rules find its rows, so that it is the very grid that the answer will open.
    let Paragraph { symbols, range, start_with_size } = largest?;
    // The size is not to blame if the grid only lacks the start of an alphabet that has the width first.
    let may_be_width_first = ALPHABETS.iter().any(|built_in| {
        built_in.of_judge.is_some_and(|judge| judge.width_first)
            && symbols.iter().all(|&c| c != ' ' && built_in.role(c).is_some())
    });
    let may_blame_size = flaw.is_none() && !may_be_width_first;
    let alphabet = Arc::new(Alphabet::of_floors(&symbols));
    let anywhere = ReadOptions { start: Some(Pos::default()), ..ReadOptions::default() };
    [start_with_size, range.start].into_iter().find_map(|start| {
        let reading =
            Reading::new(&lines::cut(&text[start..range.end], Some(&alphabet)), &alphabet);
        match Finder::new(text, &reading, anywhere.clone(), anywhere.clone()).run() {
            Ok(found) => found.cases.into_iter().max_by_key(|case| case.size().cells()).map(Ok),
            Err(flaw) => (flaw.problem.is_about_size() && may_blame_size).then_some(Err(flaw)),
        }
    })
}

/// The symbols of a `paragraph` in which most lines have one width in one form, if it has few.
fn symbols_of(paragraph: &[Line<'_>]) -> Option<Vec<char>> {
    let forms = FORMS.into_iter().filter(|&form| form != Form::Word);
    let (form, width, rows) = forms.into_iter().find_map(|form| {
        let rows: Vec<&str> = paragraph.iter().filter_map(|line| form.row(line)).collect();
        let mut widths: Vec<usize> = rows.iter().map(|row| form.width(row)).collect();
        widths.sort_unstable();
        let commonest = widths.chunk_by(|a, b| a == b).max_by_key(|same| same.len())?;
        let is_most = 2 * commonest.len() > paragraph.len() && commonest[0] > 1;
        is_most.then(|| (form, commonest[0], rows))
    })?;
    // If each is one word, the spaces around them are no cells.
    let are_words =
        form == Form::Picture && paragraph.iter().all(|line| Form::Word.row(line).is_some());
    let (even, odd): (Vec<&str>, Vec<&str>) = rows.iter().partition(|row| form.width(row) == width);
    let mut symbols = Vec::new();
    for (at, row) in even.iter().chain(&odd).enumerate() {
        let cells = || form.cells(row).map(symbol_of).filter(|&c| c != ' ' || !are_words);
        // Of the other lines, a title has few of these symbols, and a short row has many.
        if at >= even.len() && 2 * cells().filter(|c| symbols.contains(c)).count() < cells().count()
        {
            continue;
        }
        for c in cells() {
            if !symbols.contains(&c) {
                symbols.push(c);
            }
            if symbols.len() > MOST_SYMBOLS {
                return None;
            }
        }
    }
    Some(symbols)
}
