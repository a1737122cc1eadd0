//! Edit mode: change the maze, and see at once what follows.

use super::compare::program;
use super::{Entry, Mode, ModeKind, Pointer, notes};
use crate::maze::{Axis, Pos, Tile};
use crate::player::action::{Action, ActionError, ActionResult, MOVE_CURSOR};
use crate::player::keys::{Binding, Key, bind, ctrl, letter, look_up};
use crate::player::session::Session;
use crate::scene::view::{Content, Outline, Phrase, Priority, Tone, View};
use crate::scene::{Analysis, Extras, Role};
use crate::search::LOCKSTEP;
use crate::source::draft::Brush;

pub(super) static KIND: ModeKind = ModeKind {
    entries: &[bind(&[(letter('e'), Entry::Toggle)], "", "Edit the maze")],
    private_keys: &KEYS,
    shared_keys: &[
        bind(&[(ctrl('s'), Action::Save)], "save", "Save"),
        MOVE_CURSOR,
        bind(&[(ctrl('w'), Action::SaveAs)], "", "Save under another name"),
        bind(&[(letter(':'), Action::AskCell)], "", "Go to a typed row,col"),
    ],
    paints: true,
    ..ModeKind::named("Edit", |session| {
        session.algorithm = LOCKSTEP;
        session.file.draft().prepare();
        Box::new(Edit { brush: Brush::Tile(Tile::Wall) })
    })
};

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Paint(Brush),
    AddLine(Axis),
    RemoveLine(Axis),
    Undo,
    Redo,
}

use Command::*;

#[rustfmt::skip]
static KEYS: &[Binding<Command>] = &[
    bind(&[(letter('#'), Paint(Brush::Tile(Tile::Wall))), (letter('.'), Paint(Brush::Tile(Tile::Floor))),
        (letter('f'), Paint(Brush::Tile(Tile::Fire))), (letter('j'), Paint(Brush::Joe)),
        (letter('g'), Paint(Brush::Tile(Tile::Goal))),
        (letter('F'), Paint(Brush::Tile(Tile::Fire))), (letter('J'), Paint(Brush::Joe)),
        (letter('G'), Paint(Brush::Tile(Tile::Goal)))],
        "paint", "Paint wall, floor, fire, Joe or a goal; the mouse follows suit"),
    bind(&[(letter('u'), Undo)], "undo", "Undo"),
    bind(&[(ctrl('r'), Redo)], "", "Redo"),
    bind(&[(letter('r'), AddLine(Axis::Row)), (letter('R'), RemoveLine(Axis::Row))],
        "", "Add a row below, or remove this one"),
    bind(&[(letter('c'), AddLine(Axis::Column)), (letter('C'), RemoveLine(Axis::Column))],
        "", "Add a column to the right, or remove this one"),
];

#[derive(Clone)]
struct Edit {
    /// What the mouse paints: whatever a key painted last.
    brush: Brush,
}

impl Mode for Edit {
    fn kind(&self) -> &'static ModeKind {
        &KIND
    }

    /// Each key is one step of the history.
    fn press(&mut self, key: Key, session: &mut Session) -> ActionResult {
        let cursor = session.cursor;
        let draft = session.file.draft();
        draft.end_step();
        let edited = match look_up(KEYS, key) {
            Some(Paint(brush)) => {
                self.brush = brush;
                draft.paint(cursor, brush)
            }
            Some(AddLine(axis)) => draft.add_line(axis, cursor),
            Some(RemoveLine(axis)) => draft.remove_line(axis, cursor),
            Some(Undo) => draft.undo(),
            Some(Redo) => draft.redo(),
            None => Ok(()),
        };
        draft.end_step();
        edited.map_err(|refused| refused.to_string().into())
    }

    /// A whole drag is one step. It passes over Joe.
    fn point(&mut self, pointer: Pointer, session: &mut Session) -> Result<bool, ActionError> {
        let draft = session.file.draft();
        let (from, to) = match pointer {
            Pointer::Down(pos) => (pos, pos),
            Pointer::Drag(pos) => (session.cursor, pos),
            Pointer::Up { click } => {
                let has_changed = draft.end_step();
                // A click that changed nothing clears the cell instead, so that clicking a wall
                // opens it.
                if let Some(pos) = click
                    && !has_changed
                {
                    draft.paint(pos, Brush::Tile(Tile::Floor)).ok();
                    draft.end_step();
                }
                return Ok(true);
            }
        };
        for pos in line(from, to) {
            draft.paint(pos, self.brush).ok();
        }
        session.cursor = to;
        Ok(true)
    }

    /// A program stays beside the maze while that is painted.
    fn outline<'a>(&self, session: &'a Session) -> Outline<'a> {
        let rest =
            if session.contestant.is_some() { program::outline(session) } else { Outline::PLAIN };
        Outline { cursor: Some(session.cursor), ..rest }
    }

    fn extras(&self, session: &Session) -> Extras {
        program::extras(session)
    }

    fn fill<'a>(&self, session: &'a Session, analysis: &'a Analysis, view: &mut View<'a>) {
        if session.contestant.is_some() {
            return program::fill(session, view);
        }
        let (role, name) = match self.brush {
            Brush::Tile(Tile::Floor) => (Role::Floor, " floor"),
            Brush::Tile(Tile::Fire) => (Role::FireFront, " fire"),
            Brush::Tile(Tile::Goal) => (Role::Goal, " goal"),
            Brush::Tile(_) => (Role::Wall, " wall"),
            Brush::Joe => (Role::JoeFront, " Joe"),
        };
        view.add(Priority::High, Content::Heading(Phrase::heading("EDIT", session.cursor)));
        let brush = Phrase::new(Tone::Quiet, "Mouse paints ").and(Tone::Swatch(role), name);
        view.add(Priority::Middle, Content::Heading(brush));
        if session.hides_future() {
            view.say(Priority::Vital, Tone::Plain, notes::NOT_YET);
        } else {
            notes::add_ending(session, analysis, view);
        }
        notes::add_legend(view);
    }
}

/// The cells from `from` to `to`, each beside the last, so that a wall drawn along them has no gap.
fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let rows = from.row.abs_diff(to.row);
    let cols = from.col.abs_diff(to.col);
    let towards =
        |from: usize, to: usize, steps: usize| if to > from { from + steps } else { from - steps };
    (0..=rows + cols).map(move |step| {
        let down = (step * rows + (rows + cols) / 2) / (rows + cols).max(1);
        Pos::new(towards(from.row, to.row, down), towards(from.col, to.col, step - down))
    })
}
