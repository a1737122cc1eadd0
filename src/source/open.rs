//! An input, read: its mazes, and the words around them.

use super::gallery::BuiltIn;
use super::origin::{Decoding, Origin, without_folders};
use crate::deck::{self, Caption, Deck, Slide};
use crate::reader::{Document, ReadError, ReadOptions, Warning};
use anyhow::Result;
use bytestring::ByteString;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// It has at least one slide. Only a deck may have no maze.
#[derive(Debug)]
pub struct Source {
    /// These are as in its [`Origin`].
    pub name: String,
    pub path: Option<PathBuf>,
    pub decoding: Decoding,
    pub document: Document,
    pub deck: Option<Box<Deck>>,
}

impl Origin {
    pub fn read(self, options: &ReadOptions) -> Result<Source, ReadError> {
        let is_markdown = self.is_markdown();
        let Self { name, path, decoding, text } = self;
        let (document, deck) =
            deck::read(text, is_markdown, options).map_err(|error| error.in_input(&name))?;
        Ok(Source { name, path, decoding, document, deck: deck.map(Box::new) })
    }

    fn is_markdown(&self) -> bool {
        let name = self.name.to_lowercase();
        name.ends_with(".md") || name.ends_with(".markdown")
    }
}

impl Source {
    pub fn from_text(name: &str, text: impl Into<ByteString>) -> Result<Self> {
        Ok(Origin::of_text(name, text)?.read(&ReadOptions::default())?)
    }

    pub fn from_file(path: &Path, options: &ReadOptions) -> Result<Self> {
        Ok(Origin::of_file(path)?.read(options)?)
    }

    pub fn origin(&self) -> Origin {
        let Self { name, path, decoding, document, .. } = self;
        let text = document.shared_text();
        Origin { name: name.clone(), path: path.clone(), decoding: *decoding, text }
    }

    /// The name without any folders.
    pub fn short_name(&self) -> &str {
        without_folders(&self.name)
    }

    /// That of a deck's front matter.
    pub fn title(&self) -> Option<&str> {
        self.deck.as_ref().map(|deck| &*deck.title).filter(|title| !title.is_empty())
    }

    /// Whether its text is Markdown, and may have slides with no maze.
    pub fn is_deck(&self) -> bool {
        self.deck.is_some()
    }

    pub fn slides(&self) -> usize {
        self.deck.as_deref().map_or(self.document.cases(), Deck::len)
    }

    pub fn slide(&self, number: usize) -> Slide {
        match &self.deck {
            Some(deck) => deck.slide(self.document.text(), number),
            None => Slide::of_caption(number, Caption::of(&self.document, number)),
        }
    }

    /// The number of the slide that has this case. In a deck with no maze, that is the first.
    pub fn slide_of(&self, case: usize) -> usize {
        let Some(deck) = &self.deck else { return case };
        deck.cases().position(|other| other == Some(case)).unwrap_or(0)
    }

    /// The case of this slide, or else of the next that has one, or else the last.
    pub fn case_near(&self, slide: usize) -> usize {
        let Some(deck) = &self.deck else { return slide };
        let last = self.document.cases().saturating_sub(1);
        deck.cases().skip(slide).flatten().next().unwrap_or(last)
    }

    /// What stands above a case, as plain text.
    pub fn question(&self, case: usize) -> String {
        self.slide(self.slide_of(case)).question.to_string()
    }

    /// Why a worksheet of it could print an answer or lose a question, if it could.
    pub fn doubt(&self) -> Option<String> {
        // We know what our own captions mean.
        if self.path.is_none() && BuiltIn::named(&self.name).is_some() {
            return None;
        }
        deck::doubt(&self.document, self.deck.as_deref())
    }

    /// The part of the text whose warnings belong with a slide.
    pub fn range_of(&self, slide: usize) -> Range<usize> {
        self.deck.as_ref().map_or(0..usize::MAX, |deck| deck.range(slide))
    }

    /// What there is to say of the grids in this `part` of a deck that were left as text.
    pub fn notes_in(&self, part: Range<usize>) -> Vec<String> {
        let notes = self.deck.as_ref().map_or(&[][..], |deck| &deck.notes);
        Warning::all_in_words(notes, self.document.text(), part)
    }
}
