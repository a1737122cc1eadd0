//! The open input, the case that is shown, and any edits to its cases.

use crate::deck::Slide;
use crate::maze::{Maze, Pos, Size, Tile};
use crate::player::action::Towards;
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
    /// The one that is shown. If it has no maze, the case is that of a slide nearby.
    pub slide: Slide,
    slide_number: usize,
    /// What that caption asks for, or what is wrong with it.
    pub start_options: Result<StartOptions, String>,
    /// The shown case, and every other that has been edited.
    drafts: BTreeMap<usize, Draft>,
    /// The shown case with no exit and no goal, while it is shown like that.
    flooded: Option<Arc<Maze>>,
    remarks: Vec<String>,
    /// What the file holds now, if that is not what is shown.
    on_disk: Option<Result<Source>>,
}

impl OpenFile {
    pub fn new(source: impl Into<Arc<Source>>, slide: usize) -> Self {
        let mut file = Self {
            source: source.into(),
            case: 0,
            slide: Slide::default(),
            slide_number: 0,
            start_options: Ok(StartOptions::default()),
            drafts: BTreeMap::new(),
            flooded: None,
            remarks: Vec::new(),
            on_disk: None,
        };
        file.show_slide(slide.min(file.slides() - 1));
        file
    }

    pub fn case(&self) -> usize {
        self.case
    }

    pub fn cases(&self) -> usize {
        self.source.document.cases()
    }

    pub fn slide_number(&self) -> usize {
        self.slide_number
    }

    pub fn slides(&self) -> usize {
        self.source.slides()
    }

    /// The next or the previous slide, if there is one.
    pub fn neighbour(&self, towards: Towards) -> Option<usize> {
        let number = self.slide_number;
        towards.pick(number.checked_sub(1), Some(number + 1)).filter(|&slide| slide < self.slides())
    }

    pub fn show_case(&mut self, case: usize) {
        self.show_slide(self.source.slide_of(case));
    }

    pub fn show_slide(&mut self, number: usize) {
        let document = &self.source.document;
        self.slide_number = number;
        self.flooded = None;
        self.slide = self.source.slide(number);
        self.case = self.source.case_near(number);
        self.start_options = StartOptions::from_caption(&self.slide.options);
        self.drafts.retain(|_, draft| draft.has_history());
        // A deck may have no maze, and then this one is never shown.
        let unseen = || Maze::filled(Size::new(1, 1), Tile::Floor, Pos::default());
        let maze = || if document.cases() == 0 { unseen() } else { document.maze(self.case) };
        self.drafts.entry(self.case).or_insert_with(|| Draft::new(maze()));
        self.note_remarks();
    }

    /// The shown case, edits included.
    pub fn maze(&self) -> &Arc<Maze> {
        self.flooded.as_ref().unwrap_or(self.drafts[&self.case].maze())
    }

    /// A flood has no exit and no goal. It holds until another slide is shown or this one is edited.
    pub fn set_flood(&mut self, is_flood: bool) {
        self.flooded = is_flood.then(|| Arc::new(self.drafts[&self.case].maze().flooded()));
    }

    pub fn draft(&mut self) -> &mut Draft {
        self.flooded = None;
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
        self.show_slide(self.slide_number);
    }

    /// The edits are now in `source`. They can still be undone.
    pub fn saved_as(&mut self, source: Source) {
        self.source = Arc::new(source);
        self.on_disk = None;
        self.note_remarks();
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
        let was_flooded = self.flooded.is_some();
        let slide = self.same_slide_in(&source);
        *self = Self::new(source, slide);
        self.set_flood(was_flooded);
        true
    }

    /// Slides may have been added before the shown one, so it is looked for by its title.
    fn same_slide_in(&self, source: &Source) -> usize {
        let title = &self.slide.title;
        if title.is_empty() || !source.is_deck() {
            return self.slide_number;
        }
        let namesakes = (0..source.slides()).filter(|&number| source.slide(number).title == *title);
        namesakes
            .min_by_key(|number| number.abs_diff(self.slide_number))
            .unwrap_or(self.slide_number)
    }

    fn broken_on_disk(&self) -> Option<String> {
        match self.on_disk.as_ref()? {
            Err(error) => Some(
                format!("{error:#}").lines().take(2).map(str::trim).collect::<Vec<_>>().join(" "),
            ),
            Ok(source) if source.is_deck() || source.document.cases() > self.case => None,
            // It ends before the shown case, and before its own count says it should.
            Ok(source) => source.document.warnings().into_iter().next(),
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
        disk.into_iter().chain(self.start_options.clone().err()).chain(self.remarks.clone())
    }

    /// What the reader has to say of the shown slide.
    fn note_remarks(&mut self) {
        let source = &self.source;
        let part = source.range_of(self.slide_number);
        let warnings = source.document.warnings_in(part.clone());
        let assumption = self.slide.case.and_then(|case| source.document.assumption(case));
        self.remarks =
            Vec::from_iter(warnings.iter().map(|warning| format!("Warning: {warning}.")));
        self.remarks.extend(source.notes_in(part).iter().map(|note| format!("Note: {note}")));
        self.remarks.extend(assumption);
    }
}
