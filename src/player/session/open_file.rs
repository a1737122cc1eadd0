//! The open input, the case that is shown, and any edits to its cases.

use crate::judge::Caption;
use crate::maze::Maze;
use crate::player::action::Way;
use crate::player::deck::StartOptions;
use crate::source::Source;
use crate::source::draft::Draft;
use crate::source::snapshot::Snapshot;
use crate::text::printable;
use anyhow::Result;
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct OpenFile {
    pub source: Arc<Source>,
    case: usize,
    /// Of the shown case.
    pub caption: Caption,
    /// What that caption asks for, or what is wrong with it.
    pub start_options: Result<StartOptions, String>,
    /// The shown case, and every other that has been edited.
    drafts: BTreeMap<usize, Draft>,
    /// What the file holds now, if that is not what is shown.
    on_disk: Option<Result<Source>>,
}

impl OpenFile {
    pub fn new(source: impl Into<Arc<Source>>, case: usize) -> Self {
        let mut file = Self {
            source: source.into(),
            case,
            caption: Caption::default(),
            start_options: Ok(StartOptions::default()),
            drafts: BTreeMap::new(),
            on_disk: None,
        };
        file.show(case.min(file.cases() - 1));
        file
    }

    pub fn case(&self) -> usize {
        self.case
    }

    pub fn cases(&self) -> usize {
        self.source.document.cases()
    }

    /// The next or the previous case, if there is one.
    pub fn neighbour(&self, way: Way) -> Option<usize> {
        way.pick(self.case.checked_sub(1), Some(self.case + 1)).filter(|&case| case < self.cases())
    }

    pub fn show(&mut self, case: usize) {
        let document = &self.source.document;
        self.drafts.retain(|_, draft| draft.has_history());
        self.drafts.entry(case).or_insert_with(|| Draft::new(document.maze(case)));
        self.case = case;
        self.caption = document.caption(case);
        self.start_options = StartOptions::from_caption(&self.caption.options);
    }

    /// The shown case, edits included.
    pub fn maze(&self) -> &Arc<Maze> {
        self.drafts[&self.case].maze()
    }

    pub fn draft(&mut self) -> &mut Draft {
        self.drafts.get_mut(&self.case).expect("the shown case has a draft")
    }

    pub fn has_unsaved(&self) -> bool {
        self.drafts.values().any(Draft::is_unsaved)
    }

    pub fn snapshot(&self) -> Snapshot {
        let unsaved = self.drafts.iter().filter(|(_, draft)| draft.is_unsaved());
        let edits = unsaved.map(|(&case, draft)| (case, Arc::clone(draft.maze()))).collect();
        Snapshot { source: Arc::clone(&self.source), edits }
    }

    pub fn discard_edits(&mut self) {
        self.drafts.clear();
        self.show(self.case);
    }

    /// The edits are now in `source`. They can still be undone.
    pub fn saved_as(&mut self, source: Source) {
        self.source = Arc::new(source);
        self.on_disk = None;
        self.drafts.values_mut().for_each(Draft::mark_saved);
    }

    pub fn note_change_on_disk(&mut self, source: Result<Source>) {
        let is_same = source
            .as_ref()
            .is_ok_and(|source| source.document.text() == self.source.document.text());
        self.on_disk = (!is_same).then_some(source);
    }

    /// Loads what is on disk, unless it is broken or that would lose edits. Returns whether it did.
    pub fn reload(&mut self) -> bool {
        if self.broken_on_disk().is_some() || self.has_unsaved() {
            return false;
        }
        let Some(Ok(source)) = self.on_disk.take() else { return false };
        *self = Self::new(source, self.case);
        true
    }

    fn broken_on_disk(&self) -> Option<String> {
        match self.on_disk.as_ref()? {
            Err(error) => Some(
                format!("{error:#}").lines().take(2).map(str::trim).collect::<Vec<_>>().join(" "),
            ),
            Ok(source) if source.document.cases() > self.case => None,
            // It ends before the shown case, and before its own count says it should.
            Ok(source) => source.document.warnings().first().cloned(),
        }
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let disk = self.on_disk.as_ref().map(|_| match self.broken_on_disk() {
            Some(why) => {
                format!("The file is broken, so the last good maze stays: {}", printable(&why))
            }
            None => "The file has changed on disk, but is not reloaded: you have unsaved edits."
                .to_owned(),
        });
        let input =
            self.source.document.warnings().iter().map(|warning| format!("Warning: {warning}."));
        let assumption = self.source.document.assumption().map(String::from);
        disk.into_iter().chain(self.start_options.clone().err()).chain(input).chain(assumption)
    }
}
