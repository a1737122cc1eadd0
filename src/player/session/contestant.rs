//! The user's own program: what it has been asked to do, and what came of that.

use super::{OpenFile, Requests, Topic};
use crate::player::event::{Effect, Trial};
use crate::scene::tables::{Attempt, Marks};
use std::sync::Arc;

#[derive(Clone)]
pub struct Contestant {
    pub name: String,
    /// A line in its language that prints a `{table}` below a `{label}`. A file of answers has
    /// none.
    pub print_line: Option<&'static str>,
    /// The player goes to the first wrong case when that is known, unless the user has acted by
    /// then.
    pub(in crate::player) seeks_wrong_case: bool,
    /// `None` while it runs.
    pub(in crate::player) attempt: Option<Arc<Attempt>>,
    /// For the cases as they are saved.
    pub(in crate::player) marks: Option<Arc<Marks>>,
    /// How often it has changed on disk.
    version: u32,
    latest: Option<Arc<Trial>>,
}

impl Contestant {
    pub fn new(name: String, print_line: Option<&'static str>, seeks_wrong_case: bool) -> Self {
        Self {
            name,
            print_line,
            seeks_wrong_case,
            attempt: None,
            marks: None,
            version: 0,
            latest: None,
        }
    }

    /// Asks for a new trial if the maze, the file or the program has changed.
    pub(super) fn refresh_trial(&mut self, file: &OpenFile, requests: &mut Requests) {
        let of_program = self.latest.as_ref().filter(|trial| trial.version == self.version);
        let of_file = of_program.filter(|trial| Arc::ptr_eq(&trial.source, &file.source));
        let has_same_maze = of_program.is_some_and(|trial| Arc::ptr_eq(&trial.maze, file.maze()));
        if has_same_maze && of_file.is_some() {
            return;
        }
        if !has_same_maze {
            self.attempt = None;
        }
        let marks_id = match of_file {
            Some(trial) => trial.marks_id,
            None => {
                self.marks = None;
                requests.issue(Topic::Marks)
            }
        };
        requests.send(Topic::Attempt, |attempt_id| {
            let trial = Trial {
                source: Arc::clone(&file.source),
                case: file.case(),
                maze: Arc::clone(file.maze()),
                version: self.version,
                attempt_id,
                marks_id,
            };
            Effect::Try(Arc::clone(self.latest.insert(Arc::new(trial))))
        });
    }

    pub(in crate::player) fn note_change_on_disk(&mut self) {
        self.version += 1;
    }

    /// Returns the case to go to, if there is one.
    pub(in crate::player) fn receive_marks(&mut self, marks: Marks) -> Option<usize> {
        let first_wrong = marks.cases.keys().next().copied();
        self.marks = Some(Arc::new(marks));
        if first_wrong.is_some() && self.seeks_wrong_case {
            self.seeks_wrong_case = false;
            return first_wrong;
        }
        None
    }
}
