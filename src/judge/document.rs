//! An input, read: its text, and where in that text each maze lies.

use super::alphabet::Role;
use super::answer::is_answer;
use super::caption::{Caption, is_labelled_answer};
use super::deck::{Outline, Slide, SlideSpot, find_slides, is_rule};
use super::formats::{Judge, UVA};
use super::index::{Case, CellSpot, Index, Layout};
use super::options::ReadOptions;
use super::read::{self, ReadError};
use crate::maze::{Maze, Pos, Size, Tile};
use crate::text::printable;
use bytestring::ByteString;
use std::str::FromStr;

/// A text that holds one or more valid mazes.
///
/// The mazes stay in the text until one is asked for, so a file of many costs little more than its
/// own size, and an edit can change one character and leave the rest alone.
///
/// ```
/// # use firemaze::{judge::Document, maze::Size};
/// let document = Document::read("A tight spot\n// 3 2\n// #@.\n// *..").unwrap();
/// assert_eq!(document.assumption(), Some("read as bapc: @ start, * fire"));
/// assert_eq!(document.maze(0).size(), Size::new(2, 3));
/// assert_eq!(document.caption(0).scene, "A tight spot");
/// ```
#[derive(Debug)]
pub struct Document {
    pub(super) text: ByteString,
    pub(super) index: Box<Index>,
    options: ReadOptions,
    deck: Option<Box<Deck>>,
}

#[derive(Debug)]
struct Deck {
    outline: Outline,
    slides: Vec<SlideSpot>,
}

impl Document {
    /// Reads a text by the rules of `docs/input.md`.
    pub fn read(text: impl Into<ByteString>) -> Result<Self, ReadError> {
        Self::read_with(text, &ReadOptions::default())
    }

    pub fn read_with(
        text: impl Into<ByteString>,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        let text = text.into();
        let mut deck = None;
        let index = match Outline::of(&text, options) {
            Some(outline) => {
                let index = read::index(&outline.for_reader(&text), options)?;
                // A fence that is said to hold a maze must not pass for text. Alone, it gets its error.
                if let Some(fence) = outline.named_mazes.iter().find(|own| !index.has_case_in(own))
                {
                    read::index(&Outline::only(&text, fence), options)?;
                }
                deck =
                    Some(Box::new(Deck { slides: find_slides(&text, &outline, &index), outline }));
                index
            }
            None => read::index(&text, options)?,
        };
        Ok(Self { index: Box::new(index), text, options: options.clone(), deck })
    }

    /// What it was read with, and is to be read with again.
    pub fn options(&self) -> &ReadOptions {
        &self.options
    }

    /// The judge whose format the text is in, or ours if it is in none's.
    pub fn judge(&self) -> &'static Judge {
        Judge::writing(self.index.alphabet(0).known.unwrap_or(UVA.symbols), self.index.counted)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// How many mazes there are: at least one.
    pub fn cases(&self) -> usize {
        self.index.cases.len()
    }

    /// What looks wrong with the text, though every maze could be read.
    pub fn warnings(&self) -> &[String] {
        &self.index.warnings
    }

    /// What its symbols were taken to mean, unless they are ours, the user's, or those of a judge's
    /// exact input.
    pub fn assumption(&self) -> Option<&str> {
        self.index.assumption.as_deref()
    }

    pub fn size(&self, case: usize) -> Size {
        self.index.cases[case].size()
    }

    /// Whether its text is Markdown, and may have slides with no maze.
    pub fn is_deck(&self) -> bool {
        self.deck.is_some()
    }

    pub fn slides(&self) -> usize {
        self.deck.as_ref().map_or(self.cases(), |deck| deck.slides.len())
    }

    pub fn slide(&self, number: usize) -> Slide {
        match &self.deck {
            Some(deck) => deck.slides[number].read(&self.text, &deck.outline),
            None => Slide::of_caption(number, self.caption(number)),
        }
    }

    /// The number of the slide that has this case.
    pub fn slide_of(&self, case: usize) -> usize {
        let Some(deck) = &self.deck else { return case };
        deck.slides
            .iter()
            .position(|slide| slide.case == Some(case))
            .expect("each case has a slide")
    }

    /// The case of this slide, or else of the next that has one, or else the last.
    pub fn case_near(&self, slide: usize) -> usize {
        let Some(deck) = &self.deck else { return slide };
        deck.slides[slide..].iter().find_map(|slide| slide.case).unwrap_or(self.cases() - 1)
    }

    /// The words of a case, as plain text.
    pub fn caption(&self, case: usize) -> Caption {
        if self.is_deck() {
            let Slide { scene, explanation, options, .. } = self.slide(self.slide_of(case));
            return Caption {
                scene: scene.to_string(),
                explanation: explanation.to_string(),
                options,
            };
        }
        let around = [case, case + 1].map(|case| self.text_above(case));
        Caption::parse(around, case > 0, self.judge())
    }

    /// Whether its author writes below mazes, while some such text is taken for the start of the
    /// next maze's caption. An answer would then pass for a question.
    pub fn may_mix_up_captions(&self) -> bool {
        let is_words = |line: &str| {
            read::is_prose(line) && !is_answer(line.trim()) && !is_labelled_answer(line.trim())
        };
        let mut writes_below = false;
        let mut runs_on = false;
        for case in 1..=self.cases() {
            // The rest of a row's line is its note.
            let lines = self.text_above(case).lines().skip(1);
            let mut below =
                lines.clone().take_while(|line| !is_rule(line) && !line.starts_with('#'));
            let has_words = below.any(is_words);
            let has_rule = lines.clone().any(is_rule);
            let is_last = case == self.cases();
            writes_below |= has_words && (has_rule || is_last);
            runs_on |= has_words && !is_last && !(has_rule && self.is_deck());
        }
        writes_below && runs_on
    }

    /// Such as `The maze's S is drawn as J.`, if the start or the goal has another symbol.
    pub fn renaming(&self, case: usize) -> Option<String> {
        let renamed = |(role, own): (Role, char)| {
            let symbol = self.index.alphabet(case).symbol(role).filter(|&symbol| symbol != own)?;
            Some(format!("{} is drawn as {own}", printable(&symbol.to_string())))
        };
        let names: Vec<String> =
            [(Role::Start, 'J'), (Role::Goal, 'G')].into_iter().filter_map(renamed).collect();
        (!names.is_empty()).then(|| format!("The maze's {}.", names.join(", and its ")))
    }

    /// The text between the maze before and this one, or after the last.
    fn text_above(&self, case: usize) -> &str {
        let cases = &self.index.cases;
        let start = case.checked_sub(1).map_or(0, |previous| cases[previous].span().end);
        &self.text[start..cases.get(case).map_or(self.text.len(), |case| case.span().start)]
    }

    pub fn maze(&self, case: usize) -> Maze {
        let Case { joe, cols, layout, .. } = self.index.cases[case];
        let size = self.size(case);
        let joe = Pos::new((joe / cols) as usize, (joe % cols) as usize);
        let alphabet = self.index.alphabet(case);
        let mut maze = match (layout, alphabet.known) {
            // A copy of the symbols stays in registers while the tiles are written.
            (Layout::Even { first, stride }, Some(&symbols)) => {
                let lines = &self.text.as_bytes()[first as usize..];
                Maze::from_lines(size, joe, lines, stride as usize, move |byte| symbols.tile(byte))
            }
            _ => Maze::from_fn(size, joe, |pos| {
                let role =
                    self.spot(case, pos).character(&self.text).and_then(|c| alphabet.role(c));
                role.map_or(Tile::Floor, Role::tile)
            }),
        };
        for &goal in self.index.placed_goals.get(&case).into_iter().flatten() {
            maze.set(goal, Tile::Goal);
        }
        maze
    }

    pub fn mazes(&self) -> impl Iterator<Item = Maze> {
        (0..self.cases()).map(|case| self.maze(case))
    }

    /// Where in the text a cell is.
    pub(super) fn spot(&self, case: usize, pos: Pos) -> CellSpot {
        let Case { layout, cols, .. } = self.index.cases[case];
        match layout {
            Layout::Even { first, stride } => {
                CellSpot::filled(first as usize + pos.row * stride as usize + pos.col)
            }
            Layout::Listed { first } => {
                self.index.cells[first as usize + pos.row * cols as usize + pos.col]
            }
        }
    }
}

/// The first maze of a text.
impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Document::read(text)?.maze(0))
    }
}
