//! Choosing from a list, and solving the cases that it shows.

use super::Acted;
use crate::search::Lockstep;
use crate::tui::App;
use crate::tui::dialog::{Choice, Dialog, Intent, Item, Picker};
use crate::tui::keys::Scope;

/// The list of cases solves about this many cells between two frames, and at least one case.
const CELLS_PER_FRAME: usize = 500_000;

impl App {
    pub(super) fn choose(&mut self, picker: &Picker) -> Acted {
        match picker.item(picker.selected) {
            Item::BuiltIn(built_in) => return self.intend(Intent::Open(built_in.open())),
            Item::Case(case) => self.show_case(case, None, true),
            Item::Algorithm(rival) if picker.choice == Choice::Rival => {
                self.set_beside(rival);
                self.go_to_minute(0);
            }
            Item::Algorithm(algorithm) => {
                self.enter(Scope::Common);
                self.set_algorithm(algorithm);
                self.go_to_minute(0);
                self.enter(Scope::Queue);
            }
        }
        Ok(None)
    }

    /// A case in view in the list whose answer is not known yet.
    pub(super) fn next_listed_case(&self) -> Option<usize> {
        let Some(Dialog::Picker(picker @ Picker { choice: Choice::Maze, .. })) = &self.dialog else { return None };
        picker
            .in_view(self.dialog_extent().1.height)
            .find(|row| *row < self.desk.cases() && !picker.solved.contains_key(row))
    }

    pub(super) fn solve_listed_cases(&mut self) {
        let mut cells = 0;
        while cells < CELLS_PER_FRAME
            && let Some(case) = self.next_listed_case()
            && let Some(Dialog::Picker(picker)) = &mut self.dialog
        {
            let maze = self.desk.maze(case);
            picker.solved.insert(case, (maze.size(), Lockstep::default().answer(&maze)));
            cells += maze.size().cells();
        }
    }
}
