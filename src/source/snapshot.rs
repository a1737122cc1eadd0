//! An input together with its edits, and saving the two as one.

use super::{Decoding, Origin, Source, name_of, save};
use crate::judge::{Judge, UVA};
use crate::maze::Maze;
use crate::reader::Rewriting;
use anyhow::Result;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A file with any other ending may be a program, in which only cells are changed.
const PLAIN_EXTENSIONS: [&str; 10] =
    ["txt", "in", "inp", "dat", "csv", "tsv", "lay", "maze", "md", "markdown"];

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

    /// The source with the edits in its text, or clean input if that cannot hold them.
    pub fn whole(&self) -> Result<Source> {
        match self.edited() {
            Some(source) => Ok(source),
            None => self.as_clean_input(),
        }
    }

    /// It is read back, and is `None` unless that gives exactly the mazes that it should.
    pub fn edited(&self) -> Option<Source> {
        let Source { path, document, .. } = &*self.source;
        let extension = path.as_deref().and_then(Path::extension);
        let is_plain = extension.is_none_or(|extension| {
            PLAIN_EXTENSIONS.iter().any(|plain| extension.eq_ignore_ascii_case(plain))
        });
        let rewriting = if is_plain { Rewriting::Lines } else { Rewriting::CellsOnly };
        let edits: Vec<(usize, &Maze)> =
            self.edits.iter().map(|(&case, maze)| (case, maze.as_ref())).collect();
        let read = |text: String| {
            Origin { text: text.into(), ..self.source.origin() }.read(document.options()).ok()
        };
        let mut sources = document.rewritings(&edits, rewriting).filter_map(read);
        sources.find(|edited| document.became(&edited.document, &edits))
    }

    /// The mazes alone, in our own symbols if the judge's will not do.
    fn as_clean_input(&self) -> Result<Source> {
        let original = &self.source.document;
        let mazes: Vec<Maze> =
            (0..original.cases()).map(|case| Arc::unwrap_or_clone(self.maze(case))).collect();
        let old_judge = original.judge();
        let can_keep_symbols = mazes.iter().all(|maze| old_judge.symbols.can_write(maze));
        let symbols = if can_keep_symbols { old_judge.symbols } else { UVA.symbols };
        let judge = Judge::writing(symbols, old_judge.has_count() || mazes.len() > 1);
        Source::from_text("clean input", judge.input(&mazes))
    }
}

impl Save {
    pub fn path(&self) -> PathBuf {
        self.new_path.clone().or_else(|| self.snapshot.source.path.clone()).unwrap_or_default()
    }

    /// Writes the file, unless that would lose something that the user has not given up.
    pub fn perform(self) -> Result<Saved> {
        let source = &self.snapshot.source;
        let path = match &self.new_path {
            Some(typed) => save::expand_home(typed),
            None => self.path(),
        };
        let mut concerns = Vec::new();
        let saved = if let Some(edited) = self.snapshot.edited() {
            if source.decoding == Decoding::Lossy {
                concerns.push(Concern::LosesBytes);
            }
            edited
        } else {
            let names_own_file =
                source.path.as_ref().is_some_and(|opened| is_same_file(opened, &path));
            if self.new_path.is_none() || names_own_file {
                return Ok(Saved::NeedsNewName);
            }
            self.snapshot.as_clean_input()?
        };
        if path.exists() {
            if self.new_path.is_some() {
                concerns.push(Concern::Exists);
            } else if !holds_text(&path, source.document.text()) {
                concerns.push(Concern::HasChanged);
            }
        }
        concerns.retain(|concern| !self.consents.contains(concern));
        if let Some(&concern) = concerns.first() {
            return Ok(Saved::NotWithoutConsent(self, concern));
        }
        save::replace(&path, |file| Ok(file.write_all(saved.document.text().as_bytes())?))?;
        Ok(Saved::As(Source {
            name: name_of(&path),
            path: Some(path),
            decoding: Decoding::Verbatim,
            ..saved
        }))
    }
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    match (fs::canonicalize(a), fs::canonicalize(b)) {
        (Ok(a), Ok(b)) => a == b,
        _ => false,
    }
}

fn holds_text(path: &Path, text: &str) -> bool {
    fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}
