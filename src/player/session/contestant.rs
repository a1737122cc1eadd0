//! The user's own program: what it has been asked to do, and what came of that.

use super::OpenFile;
use crate::maze::Maze;
use crate::scene::tables::{Attempt, Marks};
use crate::source::Source;
use std::sync::Arc;

/// One case of `source`, perhaps edited, for one version of the program.
pub struct Trial {
    pub source: Arc<Source>,
    pub case: usize,
    pub maze: Arc<Maze>,
    pub version: u32,
}

#[derive(Clone)]
pub struct Contestant {
    pub name: String,
    /// A line in its language that prints a `{table}` below a `{label}`. A file of answers has
    /// none.
    pub print_line: Option<&'static str>,
    /// The player goes to the first wrong case when that is known, unless the user has acted by
    /// then.
    pub seeks_wrong_case: bool,
    /// How often it has changed on disk.
    version: u32,
    asked: Option<(Arc<Source>, Arc<Maze>, u32)>,
    attempt: Option<Arc<Attempt>>,
    marks: Option<(Arc<Source>, Arc<Marks>)>,
}

impl Contestant {
    pub fn new(name: String, print_line: Option<&'static str>, seeks_wrong_case: bool) -> Self {
        Self {
            name,
            print_line,
            seeks_wrong_case,
            version: 0,
            asked: None,
            attempt: None,
            marks: None,
        }
    }

    /// The trial of the shown maze, unless that is the latest.
    pub fn ask(&mut self, file: &OpenFile) -> Option<Trial> {
        let is_asked = self.asked.as_ref().is_some_and(|(source, maze, version)| {
            Arc::ptr_eq(source, &file.source)
                && Arc::ptr_eq(maze, file.maze())
                && *version == self.version
        });
        if is_asked {
            return None;
        }
        let (source, maze) = (Arc::clone(&file.source), Arc::clone(file.maze()));
        self.attempt.take_if(|attempt| !Arc::ptr_eq(&attempt.maze, &maze));
        self.marks.take_if(|(marked, _)| !Arc::ptr_eq(marked, &source));
        self.asked = Some((Arc::clone(&source), Arc::clone(&maze), self.version));
        Some(Trial { source, case: file.case(), maze, version: self.version })
    }

    pub fn note_change_on_disk(&mut self) {
        (self.version, self.attempt, self.marks) = (self.version + 1, None, None);
    }

    /// Takes `attempt` if it is of the maze and the program as they are now.
    pub fn receive(&mut self, trial: &Trial, attempt: Arc<Attempt>) {
        if trial.version == self.version
            && self.asked.as_ref().is_some_and(|(_, maze, _)| Arc::ptr_eq(maze, &trial.maze))
        {
            self.attempt = Some(attempt);
        }
    }

    /// Returns the case to go to, if there is one.
    pub fn receive_marks(&mut self, trial: &Trial, marks: Marks) -> Option<usize> {
        let (source, ..) = self.asked.as_ref()?;
        if trial.version != self.version || !Arc::ptr_eq(source, &trial.source) {
            return None;
        }
        let first = marks.cases.keys().next().copied();
        self.marks = Some((Arc::clone(source), Arc::new(marks)));
        let seeks = first.is_some() && std::mem::take(&mut self.seeks_wrong_case);
        if seeks { first } else { None }
    }

    /// `None` while it runs.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_deref()
    }

    /// For the cases as they are saved.
    pub fn marks(&self) -> Option<&Arc<Marks>> {
        self.marks.as_ref().map(|(_, marks)| marks)
    }
}
