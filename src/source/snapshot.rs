//! An input together with its edits, and saving the two as one.

use super::{Decoding, Source, name_of, save};
use crate::judge::{Document, Judge, Rewriting, UVA};
use crate::maze::Maze;
use anyhow::Result;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A file with any other ending may be a program, in which only cells are changed.
const PLAIN_EXTENSIONS: [&str; 8] = ["txt", "in", "inp", "dat", "csv", "tsv", "lay", "maze"];

/// It shares the text and the mazes, so it is cheap to make and to hand to another thread.
#[derive(Debug)]
pub struct Snapshot {
    pub source: Arc<Source>,
    /// The cases that differ from the source.
    pub edits: BTreeMap<usize, Arc<Maze>>,
}

/// A reason to ask before saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concern {
    /// The input has bytes that are no text.
    LosesBytes,
    Exists,
    /// The file is no longer what was read from it.
    HasChanged,
}

#[derive(Debug)]
pub struct Save {
    pub snapshot: Snapshot,
    /// As it was typed. `None` for the source's own file.
    pub new_path: Option<PathBuf>,
    pub consents: Vec<Concern>,
}

pub enum Saved {
    /// What the file now holds.
    As(Source),
    NotWithoutConsent(Save, Concern),
    /// The source's own file cannot hold the edits, and stays as it is.
    NeedsNewName,
}

impl Snapshot {
    pub fn maze(&self, case: usize) -> Arc<Maze> {
        self.edits.get(&case).cloned().unwrap_or_else(|| Arc::new(self.source.document.maze(case)))
    }

    /// The source's document with the edits in it, or clean input if it cannot hold them.
    pub fn document(&self) -> Result<Document> {
        self.edited().map_or_else(|| self.as_clean_input(), Ok)
    }

    /// `None` if the source's form or symbols cannot hold the edits.
    fn edited(&self) -> Option<Document> {
        let extension = self.source.path.as_deref().and_then(Path::extension);
        let is_plain = extension
            .is_none_or(|own| PLAIN_EXTENSIONS.iter().any(|plain| own.eq_ignore_ascii_case(plain)));
        let edits: Vec<(usize, &Maze)> =
            self.edits.iter().map(|(&case, maze)| (case, &**maze)).collect();
        self.source
            .document
            .with_edits(&edits, if is_plain { Rewriting::Lines } else { Rewriting::CellsOnly })
    }

    /// The mazes alone, in our own symbols if the judge's will not do.
    fn as_clean_input(&self) -> Result<Document> {
        let original = &self.source.document;
        let mazes: Vec<Maze> =
            (0..original.cases()).map(|case| Arc::unwrap_or_clone(self.maze(case))).collect();
        let own = original.judge();
        let symbols = if mazes.iter().all(|maze| own.symbols.can_write(maze)) {
            own.symbols
        } else {
            UVA.symbols
        };
        let judge = Judge::writing(symbols, own.has_count() || mazes.len() > 1);
        Ok(Document::read(judge.input(&mazes))?)
    }
}

impl Save {
    pub fn path(&self) -> PathBuf {
        self.new_path.clone().or_else(|| self.snapshot.source.path.clone()).unwrap_or_default()
    }

    /// Writes the file, unless that would lose something that the user has not given up.
    pub fn perform(self) -> Result<Saved> {
        let source = &self.snapshot.source;
        let path = self.new_path.as_deref().map_or_else(|| self.path(), save::expand_home);
        let is_own_file = source.path.as_ref().is_some_and(|own| {
            fs::canonicalize(own)
                .is_ok_and(|own| fs::canonicalize(&path).is_ok_and(|path| path == own))
        });
        let (document, loss) = match self.snapshot.edited() {
            Some(edited) => {
                (edited, (source.decoding == Decoding::Lossy).then_some(Concern::LosesBytes))
            }
            None if is_own_file || self.new_path.is_none() => return Ok(Saved::NeedsNewName),
            None => (self.snapshot.as_clean_input()?, None),
        };
        let is_as_read = || {
            fs::read(&path)
                .is_ok_and(|bytes| bytes == self.snapshot.source.document.text().as_bytes())
        };
        let replaces = match self.new_path {
            _ if !path.exists() => None,
            Some(_) => Some(Concern::Exists),
            None => (!is_as_read()).then_some(Concern::HasChanged),
        };
        if let Some(concern) =
            loss.into_iter().chain(replaces).find(|concern| !self.consents.contains(concern))
        {
            return Ok(Saved::NotWithoutConsent(self, concern));
        }
        save::replace(&path, |file| Ok(file.write_all(document.text().as_bytes())?))?;
        Ok(Saved::As(Source {
            name: name_of(&path),
            path: Some(path),
            decoding: Decoding::Verbatim,
            document,
        }))
    }
}
