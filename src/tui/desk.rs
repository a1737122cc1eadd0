//! The open input, the case that is shown, and any edits to its cases.

use crate::judge::Document;
use crate::maze::Maze;
use crate::source::Source;
use crate::source::draft::Draft;
use std::collections::{BTreeMap, BTreeSet};

pub struct Desk {
    pub source: Source,
    pub case: usize,
    /// What the file now holds, while unsaved edits keep it from being loaded.
    pub newer: Option<Source>,
    drafts: BTreeMap<usize, Draft>,
    /// The cases whose drafts differ from the source, as of the last [`Self::take_stock`].
    unsaved: BTreeSet<usize>,
}

impl Desk {
    pub fn new(source: Source, case: usize) -> Self {
        let case = case.min(source.document.cases() - 1);
        Self { source, case, newer: None, drafts: BTreeMap::new(), unsaved: BTreeSet::new() }
    }

    pub fn cases(&self) -> usize {
        self.source.document.cases()
    }

    /// A case as it stands, edits included.
    pub fn maze(&self, case: usize) -> Maze {
        self.drafts.get(&case).map_or_else(|| self.source.document.maze(case), |draft| draft.maze().clone())
    }

    /// The shown case, for editing.
    pub fn draft(&mut self) -> &mut Draft {
        self.drafts.entry(self.case).or_insert_with(|| Draft::new(self.source.document.maze(self.case)))
    }

    /// Notes whether the shown case differs from the source. Undoing every edit makes it saved again.
    pub fn take_stock(&mut self) {
        match self.drafts.get(&self.case) {
            Some(draft) if *draft.maze() != self.source.document.maze(self.case) => self.unsaved.insert(self.case),
            _ => self.unsaved.remove(&self.case),
        };
    }

    pub fn is_unsaved(&self, case: usize) -> bool {
        self.unsaved.contains(&case)
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn discard_edits(&mut self) {
        self.drafts.clear();
        self.unsaved.clear();
    }

    /// The source's document with the edits in it, if that reads back as it should.
    pub fn edited(&self) -> Option<Document> {
        let edits: Vec<(usize, &Maze)> = self.unsaved.iter().map(|case| (*case, self.drafts[case].maze())).collect();
        self.source.document.with_edits(&edits)
    }

    /// The edits are now in `source`. They can still be undone.
    pub fn saved_as(&mut self, source: Source) {
        (self.source, self.newer) = (source, None);
        self.unsaved.clear();
    }

    /// A text that holds every unsaved edit, if there are any.
    pub fn rescue(&mut self) -> Option<String> {
        self.take_stock();
        self.has_unsaved()
            .then(|| self.edited().map_or_else(|| self.clean_text(), |document| document.text().to_owned()))
    }

    /// Every case as it stands, without the captions and the dress of the source's text.
    pub fn clean_text(&self) -> String {
        let mazes: Vec<Maze> = (0..self.cases()).map(|case| self.maze(case)).collect();
        self.source.document.judge().input(&mazes)
    }
}
