//! Checking one block against its alphabet, and noting where its cells are.

use super::census::Census;
use crate::judge::alphabet::{Alphabet, Role};
use crate::judge::index::{Case, CellSpot, Form, Index, Layout};
use crate::judge::read::blocks::Block;
use crate::judge::read::error::{Fault, Problem};
use crate::judge::read::slices::{end_of, line_at, start_of};
use crate::judge::symbols::{ALPHABETS, Goals};
use crate::maze::{MAX_CELLS, Pos, Size};

pub struct Grid<'a> {
    pub text: &'a str,
    pub block: &'a Block<'a>,
    pub census: &'a Census,
    pub alphabet: &'a Alphabet,
}

impl Grid<'_> {
    /// Adds it as the next case, if it is a maze.
    pub fn add_to(&self, index: &mut Index) -> Result<(), Fault> {
        let block = self.block;
        if let Some(fault) = &block.fault
            && fault.problem == Problem::ComputedRows
        {
            return Err(fault.clone());
        }
        self.check_symbols()?;
        let size = self.size()?;
        let joe = self.start(size)?;
        self.check_goals(size, joe)?;
        if !block.options.goals.is_empty() {
            index.placed_goals.insert(index.cases.len(), block.options.goals.clone());
        }
        let layout = self.even_layout(size).unwrap_or_else(|| {
            let first = index.cells.len() as u32;
            index.cells.extend(self.cells().map(|(_, cell)| cell));
            Layout::Listed { first }
        });
        let span = block.span(self.text);
        index.cases.push(Case {
            rows: size.rows as u32,
            cols: size.cols as u32,
            joe: joe as u32,
            span: span.start as u32..span.end as u32,
            layout,
            form: block.form,
            sized: block.numbers.is_some(),
            is_in_code: block.is_in_code,
        });
        Ok(())
    }

    /// Every cell, with its place in the block.
    fn cells(&self) -> impl Iterator<Item = (Pos, CellSpot)> {
        (0..self.block.rows.len()).flat_map(|row| self.cells_in(row))
    }

    fn cells_in(&self, row: usize) -> impl Iterator<Item = (Pos, CellSpot)> {
        let places = (0..).map(move |col| Pos::new(row, col));
        places.zip(self.block.cells(self.text, self.block.rows[row]))
    }

    fn role(&self, cell: CellSpot) -> Option<Role> {
        cell.character(self.text).map_or(Some(Role::Floor), |c| self.alphabet.role(c))
    }

    /// The cells that have `role`. Only the rows that have its symbol are taken apart.
    fn cells_of(&self, role: Role) -> impl Iterator<Item = (Pos, CellSpot)> {
        let symbols: Vec<char> =
            self.census.symbols().filter(|&c| self.alphabet.role(c) == Some(role)).collect();
        let has_symbol =
            move |&row: &usize| symbols.iter().any(|&c| self.block.rows[row].contains(c));
        let cells =
            (0..self.block.rows.len()).filter(has_symbol).flat_map(|row| self.cells_in(row));
        cells.filter(move |&(_, cell)| self.role(cell) == Some(role))
    }

    fn check_symbols(&self) -> Result<(), Fault> {
        if self.census.symbols().all(|c| self.alphabet.role(c).is_some()) {
            return Ok(());
        }
        let Some((pos, cell)) = self.cells().find(|&(_, cell)| self.role(cell).is_none()) else {
            return Ok(());
        };
        let found = cell.character(self.text).unwrap_or(' ');
        let is_in_table = |c: char| {
            ALPHABETS.iter().any(|symbols| [symbols.joe, symbols.fire].map(char::from).contains(&c))
        };
        let is_mixed = self.alphabet.known.is_some() && is_in_table(found);
        let problem =
            Problem::UnknownCharacter { pos, found, alphabet: self.alphabet.to_string(), is_mixed };
        Err(problem.at(cell.offset()))
    }

    /// Its size, if every row has its width, and the size line agrees.
    fn size(&self) -> Result<Size, Fault> {
        let block = self.block;
        let found = Size::new(block.rows.len(), block.width);
        if found.cells() > MAX_CELLS {
            return Err(Problem::TooLarge(found.to_string()).at(block.span(self.text).start));
        }
        self.check_rows()?;
        if let Some(fault) = &block.fault {
            return Err(fault.clone());
        }
        let Some(numbers) = block.numbers else { return Ok(found) };
        let said = self.alphabet.ordered(numbers.size);
        if said != found && !numbers.is_flowing {
            let width_first = self.alphabet.known.is_some_and(|symbols| symbols.width_first);
            return Err(Problem::Swapped { found, width_first }.at(numbers.offset));
        }
        Ok(said)
    }

    fn check_rows(&self) -> Result<(), Fault> {
        let block = self.block;
        // Floor is dots or it is blank. In a grid with dots, a space is a slip, and so is a short
        // row.
        let is_floor_dots =
            self.alphabet.role('.') == Some(Role::Floor) && !self.alphabet.named.contains(' ');
        let has_dots = is_floor_dots && self.census.has('.');
        let has_blank_floor = !has_dots && self.census.has(' ');
        let is_dotted_picture = block.form == Form::Picture && has_dots;
        let is_blank_picture = block.form == Form::Picture && has_blank_floor;
        for (row, &text) in block.rows.iter().enumerate() {
            let found = block.width_of(text);
            if is_dotted_picture && let Some(at) = text.find(char::is_whitespace) {
                return Err(
                    Problem::SpaceAmongDots { row: row + 1 }.at(start_of(self.text, text) + at)
                );
            }
            let has_lost_spaces = is_blank_picture && found < block.width;
            if found != block.width && !has_lost_spaces {
                let extra = block.cells(self.text, text).get(block.width).map(|cell| cell.offset());
                let problem = Problem::RowLength {
                    row: row + 1,
                    found,
                    expected: block.width,
                    sized: block.numbers.is_some(),
                };
                return Err(problem.at(extra.unwrap_or(end_of(self.text, text))));
            }
            if block.form == Form::Spaced
                && let Some(word) =
                    text.split_whitespace().find(|word| word.chars().nth(1).is_some())
            {
                return Err(Problem::SpaceAmongDots { row: row + 1 }.at(start_of(self.text, word)));
            }
        }
        Ok(())
    }

    /// Joe's cell, counted in reading order.
    fn start(&self, size: Size) -> Result<usize, Fault> {
        if let Some(pos) = self.block.options.start {
            self.check_place("--start", pos, size)?;
            return Ok(pos.row * size.cols + pos.col);
        }
        let symbol = self.alphabet.symbol(Role::Start);
        let sized = self.block.numbers.is_some();
        let mut starts = self.cells_of(Role::Start);
        let Some((pos, cell)) = starts.next() else {
            return Err(Problem::NoStart { symbol, sized }.at(self.block.span(self.text).start));
        };
        if let Some((second_pos, second_cell)) = starts.next() {
            let problem = Problem::TwoStarts {
                symbol: second_cell.character(self.text).unwrap_or_default(),
                first: self.place_in_words(pos, cell),
                second: self.place_in_words(second_pos, second_cell),
                sized,
            };
            return Err(problem.at(second_cell.offset()));
        }
        Ok(pos.row * self.block.width + pos.col)
    }

    fn place_in_words(&self, pos: Pos, cell: CellSpot) -> String {
        let line = line_at(self.text, cell.offset());
        format!("row {}, column {} (line {line})", pos.row + 1, pos.col + 1)
    }

    fn check_goals(&self, size: Size, joe: usize) -> Result<(), Fault> {
        let placed = &self.block.options.goals;
        for &pos in placed {
            self.check_place("--goal", pos, size)?;
            if pos.row * size.cols + pos.col == joe {
                return Err(Problem::BadPlace {
                    option: "--goal",
                    pos,
                    why: "is the start".to_owned(),
                }
                .at(self.block.span(self.text).start));
            }
        }
        let symbol = self.alphabet.symbol(Role::Goal).unwrap_or_default();
        let needs_goal_symbol = self.alphabet.goals != Goals::Any && placed.is_empty();
        if needs_goal_symbol && self.census.count(self.alphabet, Role::Goal) == 0 {
            return Err(Problem::NoGoal { symbol }.at(self.block.span(self.text).start));
        }
        if self.alphabet.goals == Goals::One
            && let Some((_, second)) = self.cells_of(Role::Goal).nth(1)
        {
            return Err(Problem::SecondGoal { symbol }.at(second.offset()));
        }
        Ok(())
    }

    /// Whether the cell that an `option` names is inside the grid, and no wall or fire.
    fn check_place(&self, option: &'static str, pos: Pos, size: Size) -> Result<(), Fault> {
        let fault = |why: String, at: usize| Problem::BadPlace { option, pos, why }.at(at);
        if !size.contains(pos) {
            return Err(fault(
                format!("is outside this grid of {size}"),
                self.block.span(self.text).start,
            ));
        }
        // Cells that flow on one line may have been cut into rows of the other number.
        let at = pos.row * size.cols + pos.col;
        let row = at / self.block.width;
        let col = at % self.block.width;
        let cell = self.block.cells(self.text, self.block.rows[row])[col];
        match self.role(cell) {
            Some(role @ (Role::Wall | Role::Fire)) => {
                Err(fault(format!("is a {}", role.name()), cell.offset()))
            }
            _ => Ok(()),
        }
    }

    /// Whole rows of one byte a cell at equal distances need no list of their cells.
    fn even_layout(&self, size: Size) -> Option<Layout> {
        let rows = &self.block.rows;
        let first = start_of(self.text, rows[0]);
        // With one row, as if the next came after a line end like the one before.
        let line_end = 1 + usize::from(self.text[..first].ends_with("\r\n"));
        let stride =
            rows.get(1).map_or(size.cols + line_end, |second| start_of(self.text, second) - first);
        let is_even = |(at, row): (usize, &&str)| {
            row.len() == size.cols && start_of(self.text, row) == first + at * stride
        };
        let is_by_character = matches!(self.block.form, Form::Word | Form::Picture);
        let is_ascii =
            self.census.symbols().all(|c| c.is_ascii()) && rows.iter().all(|row| row.is_ascii());
        let is_one_byte_a_cell = is_by_character && is_ascii;
        if is_one_byte_a_cell && rows.iter().enumerate().all(is_even) {
            Some(Layout::Even { first: first as u32, stride: stride as u32 })
        } else {
            None
        }
    }
}
