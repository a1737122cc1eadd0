//! Which symbols a block has, and how many of each.

use super::advice::options_to_adapt;
use crate::judge::alphabet::{Alphabet, Role, shown};
use crate::judge::index::Form;
use crate::judge::options::ReadOptions;
use crate::judge::read::blocks::Block;
use crate::judge::read::error::{Fault, Problem, SymbolSummary};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// An error lists no more symbols than this.
pub const MOST_LISTED: usize = 12;

#[derive(Default)]
pub struct Census {
    /// The most common first. An empty cell is not counted.
    counts: Vec<(char, usize)>,
}

impl Census {
    pub fn of(text: &str, block: &Block<'_>) -> Self {
        let mut ascii = [0; 128];
        let mut others: BTreeMap<char, usize> = BTreeMap::new();
        for row in &block.rows {
            if matches!(block.form, Form::Word | Form::Picture) && row.is_ascii() {
                for byte in row.bytes() {
                    ascii[usize::from(byte % 128)] += 1;
                }
            } else {
                for c in block.cells(text, row).into_iter().filter_map(|cell| cell.character(text))
                {
                    if c.is_ascii() {
                        ascii[c as usize] += 1;
                    } else {
                        *others.entry(c).or_default() += 1;
                    }
                }
            }
        }
        let mut counts: Vec<(char, usize)> =
            ('\0'..).zip(ascii).filter(|&(_, count)| count > 0).chain(others).collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        Self { counts }
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.counts.iter().map(|&(c, _)| c)
    }

    pub fn has(&self, symbol: char) -> bool {
        self.symbols().any(|c| c == symbol)
    }

    pub fn has_once(&self, symbol: char) -> bool {
        self.counts.contains(&(symbol, 1))
    }

    pub fn count(&self, alphabet: &Alphabet, role: Role) -> usize {
        self.counts
            .iter()
            .filter(|&&(c, _)| alphabet.role(c) == Some(role))
            .map(|(_, count)| count)
            .sum()
    }

    /// Whether its symbols are those of a maze, whatever its shape.
    pub fn is_maze_in(&self, alphabet: &Alphabet, options: &ReadOptions) -> bool {
        let has_start = options.start.is_some() || self.count(alphabet, Role::Start) == 1;
        let goals = self.count(alphabet, Role::Goal);
        let has_only_placed_goals = goals == 0 && !options.goals.is_empty();
        let has_goals = alphabet.goals.allow(goals) || has_only_placed_goals;
        let has_both_ends = has_start && has_goals;
        has_both_ends && self.symbols().all(|c| alphabet.role(c).is_some())
    }

    /// How near it comes to being a maze in `alphabet`.
    pub fn likeness(&self, alphabet: &Alphabet) -> impl Ord + use<> {
        let known: usize = Role::ALL.into_iter().map(|role| self.count(alphabet, role)).sum();
        (known, self.count(alphabet, Role::Start) > 0)
    }

    /// Adds to `fault` the block's symbols and how to name them, if it may be in other symbols than
    /// `alphabet`.
    pub fn explain(
        &self,
        text: &str,
        mut fault: Fault,
        block: &Block<'_>,
        alphabet: &Alphabet,
    ) -> Fault {
        if fault.problem.is_about_symbols() && has_headings(block) {
            fault.problem = Problem::Headings;
        }
        let assumption = alphabet.assumption();
        let may_be_assumed_wrongly = fault.problem.is_about_order() && assumption.is_some();
        if fault.problem.is_about_symbols() || may_be_assumed_wrongly {
            let listed = self
                .counts
                .iter()
                .take(MOST_LISTED)
                .map(|&(c, count)| format!("{} ({count})", shown(c)));
            let more = (self.counts.len() > MOST_LISTED).then(|| "...".to_owned());
            let symbols = Vec::from_iter(listed.chain(more)).join(", ");
            fault.symbol_summary = Some(Box::new(SymbolSummary {
                assumption,
                symbols,
                options: options_to_adapt(text, block, self),
            }));
        }
        fault
    }
}

/// Whether it is a sheet whose first row is such as `,A,B,C` or `0,1,2`.
fn has_headings(block: &Block<'_>) -> bool {
    let labels: Vec<u8> = block.rows[0].bytes().filter(u8::is_ascii_alphanumeric).collect();
    let counts_up = labels.len() >= 3 && labels.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    matches!(block.form, Form::Sheet(_)) && counts_up
}
