//! A maze has exactly one start, and a goal if its alphabet needs one.

use super::alphabet::{Alphabet, Role};
use super::options::ReadOptions;
use super::problem::{Flaw, Problem};
use super::row::symbol_of;
use super::shape::Shape;
use super::slices::{line_at, start_of};
use crate::maze::Pos;

pub struct Candidate<'a> {
    pub text: &'a str,
    pub shape: &'a Shape<'a>,
    pub alphabet: &'a Alphabet,
    pub options: &'a ReadOptions,
    /// The offset of its size line, or else of its first row.
    pub offset: usize,
}

impl Candidate<'_> {
    /// Its start, if it is a maze.
    pub fn start(&self) -> Result<Pos, Flaw> {
        let start = match self.options.start {
            Some(pos) => self.open_cell("--start", pos)?,
            None => self.marked_start()?,
        };
        for &pos in &self.options.goals {
            if self.open_cell("--goal", pos)? == start {
                let why = "is the start".to_owned();
                return Err(Problem::BadPlace { option: "--goal", pos, why }.at(self.offset));
            }
        }
        let needs_symbol = self.alphabet.needs_goal && self.options.goals.is_empty();
        if needs_symbol && self.cells_of(Role::Goal).next().is_none() {
            let symbol = self.alphabet.symbol(Role::Goal).unwrap_or_default();
            return Err(Problem::NoGoal(symbol).at(self.offset));
        }
        Ok(start)
    }

    fn marked_start(&self) -> Result<Pos, Flaw> {
        let mut starts = self.cells_of(Role::Start);
        let Some((pos, cell)) = starts.next() else {
            return Err(Problem::NoStart(self.alphabet.symbol(Role::Start)).at(self.offset));
        };
        let Some((second_pos, second_cell)) = starts.next() else { return Ok(pos) };
        let in_words = |pos: Pos, cell: &str| {
            let line = line_at(self.text, start_of(self.text, cell));
            format!("row {}, column {} (line {line})", pos.row + 1, pos.col + 1)
        };
        let problem = Problem::TwoStarts {
            symbol: symbol_of(second_cell),
            first: in_words(pos, cell),
            second: in_words(second_pos, second_cell),
        };
        Err(problem.at(start_of(self.text, second_cell)))
    }

    /// The cells that have `role`. Only the rows that have its symbol are taken apart.
    fn cells_of(&self, role: Role) -> impl Iterator<Item = (Pos, &str)> {
        let rows = self.shape.rows.iter().enumerate();
        let cells =
            rows.filter(move |(_, row)| self.alphabet.occurs(role, row)).flat_map(|(at, row)| {
                (0..).map(move |col| Pos::new(at, col)).zip(self.shape.form.cells(row))
            });
        cells.filter(move |(_, cell)| self.alphabet.role(symbol_of(cell)) == Some(role))
    }

    /// The cell that an `option` names, if that is inside the grid, and no wall or fire.
    fn open_cell(&self, option: &'static str, pos: Pos) -> Result<Pos, Flaw> {
        let flaw = |why: String, at: usize| Problem::BadPlace { option, pos, why }.at(at);
        let size = self.shape.size();
        if !size.contains(pos) {
            return Err(flaw(format!("is outside this grid of {size}"), self.offset));
        }
        let row = self.shape.rows[pos.row];
        let cell = self.shape.form.cells(row).nth(pos.col).unwrap_or(&row[row.len()..]);
        match self.alphabet.role(symbol_of(cell)) {
            Some(role @ (Role::Wall | Role::Fire)) => {
                Err(flaw(format!("is a {}", role.name()), start_of(self.text, cell)))
            }
            _ => Ok(pos),
        }
    }
}
