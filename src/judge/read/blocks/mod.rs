//! Step 2: putting lines together as [`Block`]s, by their shape alone.
//!
//! Two numbers are a size, and say how many rows follow: see `sized`. Other rows belong together if
//! they touch: see `bare`. Whether a block is a maze is for the next step to say.

mod bare;
mod block;
mod form;
mod header;
mod lists;
mod sized;
mod titles;

pub use block::Block;

use super::error::{Fault, MAX_CASES, Problem};
use super::slices::start_of;
use super::tokens::{Kind, Lexer, Line};
use crate::judge::options::ReadOptions;
use header::Header;
use std::sync::Arc;

/// Each maze may have a title that looks like a row.
const MAX_BLOCKS: usize = 2 * MAX_CASES;

/// `given` is what the command line says. It wins over the text's own lines of options.
pub fn blocks<'a>(text: &'a str, given: &ReadOptions) -> Result<Vec<Block<'a>>, Fault> {
    let mut reader = Reader {
        text,
        lexer: Lexer::new(text),
        given,
        in_text: ReadOptions::default(),
        options: Arc::default(),
        blocks: Vec::new(),
        count: None,
        follows_text: false,
    };
    reader.apply_options();
    while let Some(line) = reader.lexer.peek(0) {
        reader.read_from(line)?;
        if reader.blocks.len() > MAX_BLOCKS {
            return Err(Problem::TooManyCases.at(start_of(text, line.text)));
        }
    }
    Ok(reader.blocks)
}

struct Reader<'a, 'b> {
    text: &'a str,
    lexer: Lexer<'a>,
    given: &'b ReadOptions,
    /// What the text's lines of options have said. Symbols hold from there on, and places for one
    /// maze.
    in_text: ReadOptions,
    /// The two together.
    options: Arc<ReadOptions>,
    blocks: Vec<Block<'a>>,
    /// The latest number on a line of its own since the last block.
    count: Option<Header<'a>>,
    follows_text: bool,
}

impl<'a> Reader<'a, '_> {
    /// Reads what starts with `line`, which is the next one.
    fn read_from(&mut self, line: Line<'a>) -> Result<(), Fault> {
        if line.kind == Kind::Options {
            self.lexer.next();
            let fault = |why| Problem::BadOption(why).at(start_of(self.text, line.text));
            self.in_text.add_line(line.text).map_err(fault)?;
            self.apply_options();
        } else if let Some(block) = sized::read(self.text, &mut self.lexer)? {
            self.add(block);
        } else if let Some(count) = Header::count(line) {
            self.lexer.next();
            self.count = Some(count);
            self.follows_text = true;
        } else if line.kind == Kind::Text {
            self.lexer.next();
            self.follows_text = true;
        } else {
            let margin = self.blocks.last().map_or("", |block| block.margin);
            for block in bare::read(self.text, &mut self.lexer, margin)? {
                self.add(block);
            }
        }
        Ok(())
    }

    fn apply_options(&mut self) {
        self.options = Arc::new(self.given.or(&self.in_text));
        self.lexer.cells =
            self.options.symbols.as_ref().map(|symbols| symbols.named.clone()).unwrap_or_default();
    }

    fn add(&mut self, mut block: Block<'a>) {
        block.options = Arc::clone(&self.options);
        block.follows_text = std::mem::take(&mut self.follows_text);
        // Under another margin a number is a title, such as `#2`.
        let count =
            self.count.filter(|count| count.margin.is_empty() || count.margin == block.margin);
        block.count = block.count.or(count.map(|count| count.numbers[0]));
        // A title that looks like a row may stand between these and their maze.
        if block.numbers.is_some() || block.rows.len() > 1 {
            self.count = None;
            if self.in_text.start.is_some() || !self.in_text.goals.is_empty() {
                self.in_text =
                    ReadOptions { symbols: self.in_text.symbols.take(), ..ReadOptions::default() };
                self.apply_options();
            }
        }
        self.blocks.push(block);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::index::Form;

    #[test]
    fn blocks_are_found_with_no_alphabet() {
        for (text, expected) in [
            ("Title\n%%%\n%Q%\n\n~~\n~^", &[(2, 3, Form::Word), (2, 2, Form::Word)][..]),
            ("2 3\n1 1 0\n0 1 1\n", &[(2, 3, Form::Spaced)]),
            ("WA\n%%%%\n%Q\n% %%", &[(1, 2, Form::Word), (3, 4, Form::Picture)]),
            ("%,,%\n%,Q,", &[(2, 3, Form::Sheet(b','))]),
            ("g = [[0, 1], [1, 1], [0, 0]]", &[(3, 2, Form::List)]),
        ] {
            let found = blocks(text, &ReadOptions::default()).unwrap();
            assert_eq!(
                Vec::from_iter(found.iter().map(|own| (own.rows.len(), own.width, own.form))),
                expected,
                "{text}"
            );
        }
    }
}
