//! A grid with no size line.

use super::alphabet::Role;
use super::grids::Finder;
use super::index::Warning;
use super::lines::{Line, Wrapping, code};
use super::problem::{Flaw, Problem};
use super::reading::{Class, Reading, cell_mark};
use super::row::Form;
use super::shape::Shape;
use super::slices::{is_blank, start_of, trimmed};

/// Rows that touch, or that each have one blank line after them.
struct Run<'a> {
    first: usize,
    last: usize,
    /// How many lines it is from one row to the next.
    step: usize,
    rows: Vec<Line<'a>>,
}

impl<'a> Finder<'a, '_> {
    /// Adds the rows from line `at` on if they are a maze, and returns the place of the last.
    pub(super) fn read_bare(&mut self, at: usize) -> Result<usize, Flaw> {
        let run = self.run_from(at);
        if !self.is_maze(&run) {
            self.pass_over(&run);
            return Ok(run.last);
        }
        let shape = Shape::of(self.text, &run.rows, None, self.alphabet());
        if let Ok(shape) = &shape {
            self.check_lines_beside(&run, shape.width)?;
        }
        self.check_code(&run)?;
        let mut shape = shape?;
        if let Some(mark) = self.doubtful_mark(&run) {
            let words = format!("the {mark} at the left is taken as cells, not as a comment mark");
            shape.warn(self.text, |_| true, &words);
        }
        for at in self.placeholders(&run) {
            shape.warn_at(vec![self.offset(at)], "code in braces is not run");
        }
        self.add(shape, &run.rows, None, run.last)?;
        Ok(run.last)
    }

    fn run_from(&self, first: usize) -> Run<'a> {
        let Reading { lines, classes, .. } = self.reading;
        let belongs = |at: usize| {
            classes.get(at) == Some(&Class::Row)
                && lines[at].is_literal() == lines[first].is_literal()
        };
        let is_blank = |at: usize| classes.get(at) == Some(&Class::Blank);
        let is_double_spaced = is_blank(first + 1) && belongs(first + 2) && !belongs(first + 3);
        let step = if is_double_spaced { 2 } else { 1 };
        let mut last = first;
        while belongs(last + step) && (step == 1 || is_blank(last + 1)) {
            last += step;
        }
        Run { first, last, step, rows: lines[first..=last].iter().step_by(step).copied().collect() }
    }

    /// Whether `run` is enough for a grid. One row must be the whole text, or a paragraph of one word
    /// that is not all letters.
    fn is_grid(&self, run: &Run<'_>) -> bool {
        let first = &run.rows[0];
        let visible = run.rows.iter().filter(|row| !is_blank(row.text) || row.is_literal());
        if visible.count() > 1 {
            return true;
        }
        let is_gap =
            |at: usize| self.reading.classes.get(at).is_none_or(|&class| class == Class::Blank);
        let is_paragraph = is_gap(run.first.wrapping_sub(1)) && is_gap(run.last + 1);
        let word = self.alphabet().row(first, Form::Word);
        let is_drawn =
            word.is_some_and(|word| word.len() > 1 && !word.chars().all(char::is_alphanumeric));
        is_paragraph && is_drawn || self.reading.is_whole_text(run.first)
    }

    fn has_start(&self, run: &Run<'_>) -> bool {
        self.options.start.is_some() || run.rows.iter().any(|row| self.reading.is_start_in(row))
    }

    fn is_maze(&self, run: &Run<'_>) -> bool {
        self.is_grid(run) && self.has_start(run)
    }

    /// Rows that are no maze are text. They get a warning if they may be what is left of one.
    fn pass_over(&mut self, run: &Run<'a>) {
        let row = &run.rows[0];
        let offset = self.offset(run.first);
        let width = trimmed(row.text).chars().count();
        let flaw = if self.is_grid(run) {
            Problem::NoStart(self.alphabet().symbol(Role::Start)).at(offset)
        } else if width <= 2 || !self.alphabet().could_be_row(row, width) {
            return;
        } else if self.has_start(run) {
            let checked = self.check_code(run).and(self.check_lines_beside(run, width));
            checked.err().unwrap_or(Problem::LoneRow.at(offset))
        } else {
            match self.check_lines_beside(run, width) {
                Err(flaw) if flaw.problem != Problem::RowApart => flaw,
                _ => return,
            }
        };
        // Code is full of strings such as `"#J."`, and a line of dots is no grid.
        let is_no_maze = run.rows.len() == 1 && (row.is_literal() || self.is_grid(run));
        if !is_no_maze {
            let places = run.rows.iter().map(|row| start_of(self.text, row.text)).collect();
            let words = format!("these rows are passed over: {}", flaw.problem);
            self.found.warnings.push(Warning { places, words });
        }
        self.found.near_miss.get_or_insert(flaw);
    }

    /// The places of the lines right above and right below `run`.
    fn touching(&self, run: &Run<'_>) -> impl Iterator<Item = usize> {
        let beside = [run.first.wrapping_sub(1), run.last + 1];
        beside.into_iter().filter(|&at| at < self.reading.lines.len())
    }

    /// The places of the lines that a template may turn into more rows of `run`. Quoted rows have
    /// [`Self::check_code`] instead.
    fn placeholders(&self, run: &Run<'_>) -> impl Iterator<Item = usize> {
        let is_quoted = run.rows[0].is_literal();
        self.touching(run)
            .filter(move |&at| !is_quoted && code::is_placeholder(&self.reading.lines[at]))
    }

    /// The mark that starts each row of `run`, if it also starts a line that touches them, or is
    /// a `*` inside a comment.
    fn doubtful_mark(&self, run: &Run<'_>) -> Option<char> {
        let mark = cell_mark(&run.rows[0])?;
        let has_mark = |line: &Line<'_>| cell_mark(line) == Some(mark);
        let mut touching = self.touching(run).map(|at| &self.reading.lines[at]);
        let is_in_comment = mark == '*' && run.rows[0].comments > 0 || touching.any(has_mark);
        (is_in_comment && run.rows.iter().all(has_mark)).then_some(mark)
    }

    /// Quoted rows in a list that holds anything else are an error.
    fn check_code(&self, run: &Run<'_>) -> Result<(), Flaw> {
        if !run.rows[0].is_literal() {
            return Ok(());
        }
        let rows: Vec<&str> = run.rows.iter().map(|row| row.text).collect();
        code::computes_rows(self.text, &rows).map_or(Ok(()), |at| Err(Problem::ComputedRows.at(at)))
    }

    /// A line that touches a grid and could be its row is an error. So is a row that stands one line
    /// away and is part of no maze.
    fn check_lines_beside(&self, run: &Run<'_>, width: usize) -> Result<(), Flaw> {
        for (at, touches) in self.lines_beside(run) {
            let is_flaw = match self.reading.classes[at] {
                Class::Text => touches,
                Class::Row => !self.is_in_other_maze(at, run),
                Class::Blank | Class::Size => false,
            };
            if is_flaw && self.resembles_row(at, width) {
                return Err(match self.reading.classes[at] {
                    Class::Row => Problem::RowApart.at(self.offset(at)),
                    _ => self.no_row(at, None),
                });
            }
        }
        Ok(())
    }

    /// The places of the lines that touch `run` or are one line away, each with whether it touches.
    fn lines_beside(&self, run: &Run<'_>) -> Vec<(usize, bool)> {
        let lines = &self.reading.lines;
        let above = (0..run.first).rev();
        let below = run.last + 1..lines.len();
        if run.rows[0].is_literal() {
            // Between quotes, only the next string can be a row, with at most some code before it.
            let is_not_code = |&at: &usize| lines[at].wrapping != Wrapping::Code;
            let nearest = [above.take(3).find(is_not_code), below.take(3).find(is_not_code)];
            let is_string =
                |&at: &usize| lines[at].is_literal() && lines[at].comments == run.rows[0].comments;
            let strings = nearest.into_iter().flatten().filter(is_string);
            return strings.map(|at| (at, at + 1 == run.first || at == run.last + 1)).collect();
        }
        // One row may be all that is left of a grid with blank lines in it.
        let touches = |distance: usize| distance <= run.step || run.rows.len() == 1;
        let near = above.zip(1..=run.step + 1).chain(below.zip(1..=run.step + 1));
        near.map(|(at, distance)| (at, touches(distance))).collect()
    }

    /// Whether the row on line `at` is part of another maze than `grid`.
    fn is_in_other_maze(&self, at: usize, grid: &Run<'_>) -> bool {
        if at < grid.first {
            return at < self.below_maze;
        }
        self.reading.classes[at - 1] == Class::Size || self.is_maze(&self.run_from(at))
    }
}
