//! The letters of mazes with a goal, disguised as cells that the reader knows a row by.
//!
//! `G`, `B`, `S`, `D` and `X` are common in captions, so they never make a line look like a row. Rows
//! that are mostly such letters are found in a copy of the text in which other cells stand in for them.

use super::line::{Margin, after, before, count_terrain, is_space, lines, offset, pieces, row_width, unmarked, words};
use crate::judge::symbols::{AT_AND_STAR, FLOOR, JOE_AND_FIRE, LABYRINTH, SLIKAR, Symbols};

pub struct Disguise {
    pub symbols: &'static Symbols,
    /// Those to read the copy with, or `None` to see them from its first maze.
    pub read_as: Option<&'static Symbols>,
    /// Each letter and its stand-in.
    letters: &'static [(u8, u8)],
}

pub static OWN: Disguise = Disguise { symbols: &JOE_AND_FIRE, read_as: None, letters: &[(b'G', b'F')] };

/// The judges whose mazes have one goal and need a size line.
pub static ONE_GOAL: [Disguise; 2] = [
    Disguise { symbols: &LABYRINTH, read_as: Some(&LABYRINTH), letters: &[(b'B', FLOOR)] },
    Disguise {
        symbols: &SLIKAR,
        read_as: Some(&Symbols { joe: AT_AND_STAR.joe, ..SLIKAR }),
        letters: &[(b'S', AT_AND_STAR.joe), (b'D', FLOOR), (b'X', FLOOR)],
    },
];

impl Disguise {
    fn stand_in(&self, byte: u8) -> Option<u8> {
        let &(_, stand_in) = self.letters.iter().find(|(letter, _)| letter.eq_ignore_ascii_case(&byte))?;
        Some(if byte.is_ascii_lowercase() { stand_in.to_ascii_lowercase() } else { stand_in })
    }

    pub fn has_letter(&self, text: &str) -> bool {
        text.bytes().any(|byte| self.stand_in(byte).is_some())
    }

    /// `text` with stand-ins wherever the letters may be cells. Nothing changes its offset.
    pub fn apply(&self, text: &str) -> String {
        // A stand-in for Joe that the text had already must not pass for him.
        let impostor = self.read_as.map(|read_as| read_as.joe).filter(|&joe| joe != self.symbols.joe);
        let mut copy: Vec<u8> = text.bytes().map(|byte| if Some(byte) == impostor { b'?' } else { byte }).collect();
        let above = std::iter::once("").chain(lines(text));
        let below = lines(text).skip(1).chain([""]);
        for (line, (above, below)) in lines(text).zip(above.zip(below)) {
            if !self.has_letter(line) || self.is_title(line, above, below) {
                continue;
            }
            let is_cell = |word: &&str| word.len() == 1 && self.symbols.is_cell(word.as_bytes()[0]);
            let is_spaced_row = pieces(line).flat_map(words).filter(is_cell).count() > 1;
            for word in words(line) {
                let is_damaged_row = 2 * word.bytes().filter(|&byte| self.symbols.is_cell(byte)).count() > word.len();
                for run in word.split(|c| !self.symbols.is_cell_char(c)) {
                    let (before, after) = (before(word, run), after(word, run));
                    let is_glued = before.ends_with(char::is_alphanumeric) && !before.ends_with("\\n")
                        || after.starts_with(char::is_alphanumeric);
                    // The `G` of `Go` is no cell, but three cells are a row whatever is glued to them.
                    if !is_glued || run.len() > 2 || is_spaced_row || is_damaged_row {
                        let cells = &mut copy[offset(text, run)..][..run.len()];
                        cells.iter_mut().for_each(|byte| *byte = self.stand_in(*byte).unwrap_or(*byte));
                    }
                }
            }
        }
        String::from_utf8(copy).expect("only ASCII was replaced")
    }

    /// Whether `line` is such as `GG` or `# G`, and not as wide as the lines next to it.
    fn is_title(&self, line: &str, above: &str, below: &str) -> bool {
        let is_as_wide = |other: &str| match Margin::of(line).is_empty() {
            true => pieces(other).any(|piece| row_width(piece) == row_width(line)),
            false => pieces(other).any(|piece| piece.len() == line.len()),
        };
        let needs_size = self.symbols.has_one_goal();
        let is_letter = |byte| self.stand_in(byte).is_some() || needs_size && self.symbols.is_joe(byte);
        let may_follow_size = needs_size && above.ends_with(|c: char| c.is_ascii_digit());
        words(unmarked(line)).flat_map(str::bytes).all(is_letter)
            && !(is_as_wide(above) || is_as_wide(below) || may_follow_size)
    }

    /// The cells in `text` such as `. G`, which hold a wall or floor and so are no title.
    pub fn rows_in<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> {
        let is_cells = |piece: &str| piece.chars().all(|c| is_space(c) || self.symbols.is_cell_char(c));
        lines(text).map(unmarked).flat_map(pieces).filter(move |piece| is_cells(piece) && count_terrain(piece) > 0)
    }
}

/// The judge of [`ONE_GOAL`] whose symbols fit the faulty `text` better than any others do.
pub fn likely_judge(text: &str) -> Option<&'static Disguise> {
    let rows = |symbols: &'static Symbols| {
        let words = text.split(|c: char| !c.is_alphanumeric() && !"#.*@".contains(c));
        let counted = words.map(move |word| (word, word.bytes().filter(|&byte| symbols.is_cell(byte)).count()));
        counted.filter(|(word, cells)| 2 * cells > word.len())
    };
    let cells = |symbols: &'static Symbols| rows(symbols).map(|(_, cells)| cells).sum::<usize>();
    ONE_GOAL.iter().find(|&&Disguise { symbols, .. }| {
        rows(symbols).any(|(row, _)| row.bytes().any(|byte| symbols.is_joe(byte) || symbols.is_goal(byte)))
            && Symbols::all().all(|other| cells(other) < cells(symbols))
    })
}
