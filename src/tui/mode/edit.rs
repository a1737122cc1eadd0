//! Edit mode: change the maze, and see at once what follows.

use super::Mode;
use crate::maze::{Pos, Tile};
use crate::source::draft::{Brush, Draft, Refused};
use crate::tui::App;
use crate::tui::action::Action;
use crate::tui::app::Stale;

pub struct Editor {
    pub cursor: Pos,
    /// What the mouse paints: whatever a key painted last.
    pub brush: Brush,
}

impl Editor {
    pub fn new(cursor: Pos) -> Self {
        Self { cursor, brush: Brush::Tile(Tile::Wall) }
    }
}

impl App {
    /// Changes the draft. The search is run again only when the result is needed.
    fn edit<T>(&mut self, change: impl FnOnce(&mut Draft, &mut Editor) -> T) -> Option<T> {
        let Mode::Edit(editor) = &mut self.mode else { return None };
        let draft = self.desk.draft();
        let result = change(draft, editor);
        editor.cursor = draft.maze().size().clamp(editor.cursor);
        self.stale = Some(Stale::Maze);
        Some(result)
    }

    /// Each key is one step of the history.
    pub(in crate::tui) fn edit_by_key(&mut self, action: Action) -> Result<(), String> {
        self.drag = None;
        let edited = self.edit(|draft, editor| {
            draft.end_step();
            let refused = |refused: Refused| refused.to_string();
            match action {
                Action::Paint(brush) => {
                    editor.brush = brush;
                    draft.paint(editor.cursor, brush).map_err(refused)
                }
                Action::AddLine(axis) => draft.add_line(axis, editor.cursor).map_err(refused),
                Action::RemoveLine(axis) => draft.remove_line(axis, editor.cursor).map_err(refused),
                Action::Undo => draft.undo().then_some(()).ok_or("There is nothing to undo.".into()),
                _ => draft.redo().then_some(()).ok_or("There is nothing to redo.".into()),
            }
        });
        edited.unwrap_or(Ok(()))
    }

    pub(in crate::tui) fn start_stroke(&mut self, pos: Pos) {
        self.edit(|draft, editor| {
            draft.end_step();
            editor.cursor = pos;
        });
        self.continue_stroke(pos);
    }

    /// Paints from the cursor to `to`, passing over Joe.
    pub(in crate::tui) fn continue_stroke(&mut self, to: Pos) {
        self.edit(|draft, editor| {
            let size = draft.maze().size();
            for pos in line(size.clamp(editor.cursor), size.clamp(to)) {
                draft.paint(pos, editor.brush).ok();
            }
            editor.cursor = to;
        });
    }

    /// A click that changed nothing clears the cell instead, so that clicking a wall opens it.
    pub(in crate::tui) fn end_stroke(&mut self, was_click: bool) {
        self.edit(|draft, editor| {
            if !draft.end_step() && was_click {
                draft.paint(editor.cursor, Brush::Tile(Tile::Floor)).ok();
            }
        });
    }
}

/// The cells from `from` to `to`, each beside the last, so that a wall drawn along them has no gap.
fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let towards = |from: usize, to: usize, steps: usize| if to > from { from + steps } else { from - steps };
    (0..=rows + cols).map(move |step| {
        let down = (step * rows + (rows + cols) / 2) / (rows + cols).max(1);
        Pos::new(towards(from.row, to.row, down), towards(from.col, to.col, step - down))
    })
}
