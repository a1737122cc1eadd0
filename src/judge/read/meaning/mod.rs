//! Step 3: giving the blocks an alphabet, and so telling the mazes from the titles and tables
//! around them.

mod advice;
mod census;
mod count;
mod grid;
mod neighbours;

use super::blocks::Block;
use super::error::{Fault, MAX_CASES, Problem};
use super::slices::{line_at, start_of, trimmed};
use crate::judge::alphabet::{Alphabet, Role};
use crate::judge::formats::Judge;
use crate::judge::index::{Form, Index};
use crate::judge::symbols::ALPHABETS;
use census::Census;
use grid::Grid;
use std::sync::Arc;

pub fn index(text: &str, blocks: &[Block<'_>]) -> Result<Index, Fault> {
    let has_sizes = blocks.iter().any(|block| block.numbers.is_some());
    let company = Company { has_sizes, has_grid: blocks.iter().any(is_grid) };
    let usual = Arc::new(alphabet_of(text, blocks));
    let mut index = Index::default();
    // For each block, whether it is a maze.
    let mut are_mazes = Vec::with_capacity(blocks.len());
    for block in blocks {
        let alphabet = block.options.symbols.as_ref().unwrap_or(&usual);
        let case = index.cases.len();
        let census = Census::of(text, block);
        let is_maze = is_meant_as_maze(block, &census, alphabet, company);
        are_mazes.push(is_maze);
        if !is_maze {
            continue;
        } else if case == MAX_CASES {
            return Err(Problem::TooManyCases.at(block.span(text).start).in_case(case));
        }
        let grid = Grid { text, block, census: &census, alphabet };
        grid.add_to(&mut index)
            .map_err(|fault| census.explain(text, fault, block, alphabet).in_case(case))?;
        if index.alphabets.last_key_value().is_none_or(|(_, last)| !Arc::ptr_eq(last, alphabet)) {
            index.alphabets.insert(case, Arc::clone(alphabet));
        }
    }
    if index.cases.is_empty() {
        return Err(no_maze(text, blocks, &usual));
    }

    let mazes =
        || blocks.iter().zip(&are_mazes).filter(|(_, is_maze)| **is_maze).map(|(block, _)| block);
    index.counted = mazes().next().is_some_and(|first| first.count.is_some());
    index.warnings.extend(count::warning(text, mazes().map(|block| block.count)));
    if has_sizes || index.counted {
        index.warnings.extend(lost_size(text, mazes()));
    }
    index.warnings.extend(mazes().find_map(|block| extra_numbers(text, block)));
    let stray = neighbours::stray_row(text, blocks, &are_mazes, &index)?;
    index.warnings.extend(stray.map(|at| {
        format!("line {} is read as text, but seems to hold a row of a maze", line_at(text, at))
    }));
    if !is_judges_input(text, &index) {
        index.assumption = index.alphabet(0).assumption();
    }
    Ok(index)
}

/// What else a text holds.
#[derive(Clone, Copy)]
struct Company {
    has_sizes: bool,
    has_grid: bool,
}

/// Whether it has a size line, or is drawn and is more than a line. A title seldom is, and a legend
/// such as `'#', '.' or 'A'` does not count.
fn is_grid(block: &Block<'_>) -> bool {
    let is_drawing = block.is_drawn && block.rows.len() > 1;
    let is_legend = block.is_literal && block.width == 1;
    let is_bare_grid = is_drawing && !is_legend;
    block.numbers.is_some() || is_bare_grid
}

/// The first row of the table in which a block is a maze, taking the grids first. If there is none,
/// it is the row that comes nearest, so that the error is about the fewest cells.
fn alphabet_of(text: &str, blocks: &[Block<'_>]) -> Alphabet {
    let alphabets: Vec<Alphabet> = ALPHABETS.iter().map(Alphabet::from).collect();
    let untold = || blocks.iter().filter(|block| block.options.symbols.is_none());
    let has_grid = untold().any(is_grid);
    let candidates = || untold().filter(|block| is_grid(block) == has_grid);
    for block in candidates() {
        let census = Census::of(text, block);
        if let Some(alphabet) =
            alphabets.iter().find(|alphabet| census.is_maze_in(alphabet, &block.options))
        {
            return alphabet.clone();
        }
    }
    let census = likeliest(candidates()).map(|block| Census::of(text, block)).unwrap_or_default();
    alphabets
        .iter()
        .rev()
        .max_by_key(|alphabet| census.likeness(alphabet))
        .expect("the table has rows")
        .clone()
}

/// The block that is most likely meant as a maze.
fn likeliest<'a, 'b>(
    blocks: impl DoubleEndedIterator<Item = &'b Block<'a>>,
) -> Option<&'b Block<'a>> {
    blocks.rev().max_by_key(|block| {
        if block.numbers.is_some() { usize::MAX } else { block.rows.len() * block.width }
    })
}

/// Whether a block must be a maze or an error. Any other is text, such as a title, a rule or a
/// table.
fn is_meant_as_maze(
    block: &Block<'_>,
    census: &Census,
    alphabet: &Alphabet,
    others: Company,
) -> bool {
    let has_terrain = census.symbols().any(|c| alphabet.is_terrain(c));
    let has_start = census.count(alphabet, Role::Start) > 0;
    if block.numbers.is_some() {
        true
    } else if block.is_literal {
        // Code is full of scraps such as `'J'`, `"#."` and `{0, 1}`.
        let is_placed =
            block.options.start.is_some() && census.symbols().all(|c| alphabet.role(c).is_some());
        let is_faulty_row = block.width > 2 && block.fault.is_some();
        let is_large = is_rectangle(block) || is_faulty_row;
        let has_joe = has_start || is_placed;
        let has_cells_of_maze = has_terrain && has_joe;
        has_cells_of_maze && is_large
    } else if block.rows.len() > 1 && block.is_drawn {
        has_terrain || has_start
    } else {
        // Beside a size line, letters alone are a title, such as `AB`.
        let is_title_by_letters = others.has_sizes && !has_terrain;
        // So is a single letter beside any grid, and a line in which only `--start` could place
        // Joe.
        let is_slight = block.rows.len() * block.width == 1 || !has_start;
        let is_title_by_size = others.has_grid && is_slight;
        let is_title = is_title_by_letters || is_title_by_size;
        let is_sound = !is_title && census.is_maze_in(alphabet, &block.options);
        // A line such as `#J.?#` is a maze with a slip in it.
        let has_cells_of_maze = has_start && has_terrain;
        let is_drawn_row = block.is_drawn && block.width > 2;
        let is_damaged = has_cells_of_maze && is_drawn_row;
        is_sound || is_damaged
    }
}

/// Whether it has several rows and several columns.
fn is_rectangle(block: &Block<'_>) -> bool {
    block.rows.len() > 1 && block.width > 1
}

/// Why the text has no maze: what is wrong with its largest grid, if it has one.
fn no_maze(text: &str, blocks: &[Block<'_>], usual: &Alphabet) -> Fault {
    let grids = blocks.iter().filter(|block| {
        let is_drawn_row = block.is_drawn && block.width > 2;
        let is_row_of_text = is_drawn_row && !block.is_literal;
        is_rectangle(block) || is_row_of_text
    });
    if let Some(block) = likeliest(grids) {
        let alphabet = block.options.symbols.as_deref().unwrap_or(usual);
        let census = Census::of(text, block);
        let grid = Grid { text, block, census: &census, alphabet };
        if let Err(fault) = grid.add_to(&mut Index::default()) {
            return census.explain(text, fault, block, alphabet).in_case(0);
        }
    }
    match neighbours::row_with_start(text, usual) {
        Some(row) => Problem::RowAmongText.at(start_of(text, row)),
        None if trimmed(text).is_empty() => Problem::Empty.at(0),
        None => Problem::NoMaze.at(start_of(text, trimmed(text))),
    }
}

/// Where other mazes have sizes, or there is a count, one with none has probably lost it.
fn lost_size<'a>(text: &str, mazes: impl Iterator<Item = &'a Block<'a>>) -> Option<String> {
    let (case, block) = (1..).zip(mazes).find(|(_, block)| block.numbers.is_none())?;
    let line = line_at(text, block.span(text).start);
    Some(format!(
        "case {case} (line {line}) has no size line, which is odd after a count or beside cases that have one"
    ))
}

/// They may be the start and the goal of some other format.
fn extra_numbers(text: &str, block: &Block<'_>) -> Option<String> {
    if block.options.start.is_some() {
        return None;
    }
    let at = block.numbers?.beside?;
    Some(format!(
        "the numbers on line {} are passed over: they are not the size of the maze below",
        line_at(text, at)
    ))
}

/// Whether the text is only what its judge would write, but for white space.
fn is_judges_input(text: &str, index: &Index) -> bool {
    let Some(symbols) = index.alphabet(0).known else { return false };
    let judge = Judge::writing(symbols, index.counted);
    if judge.symbols != symbols || !index.warnings.is_empty() {
        return false;
    }
    let needs_no_count = index.cases.len() == 1;
    let is_count_missing = !index.counted && !needs_no_count;
    if judge.has_count() != index.counted || is_count_missing {
        return false;
    }
    let are_plain = index.cases.iter().all(|case| case.sized && case.form == Form::Word);
    are_plain && has_only_count_and_cases(text, index)
}

fn has_only_count_and_cases(text: &str, index: &Index) -> bool {
    let gap_starts = [0].into_iter().chain(index.cases.iter().map(|case| case.span().end));
    let gap_ends = index.cases.iter().map(|case| case.span().start).chain([text.len()]);
    gap_starts.zip(gap_ends).all(|(start, end)| {
        let gap = trimmed(&text[start..end]);
        if start == 0 { gap.bytes().all(|byte| byte.is_ascii_digit()) } else { gap.is_empty() }
    })
}
