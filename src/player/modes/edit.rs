//! Edit mode: change the maze, and see at once what follows.

use super::beside::Beside;
use super::{DrawContext, Entry, Kind, Mode, Pointer, panel};
use crate::maze::{Axis, Pos, Tile};
use crate::player::action::{Action, ActionResult, MOVE_CURSOR};
use crate::player::keys::{Binding, Key, bind, ctrl, letter, look_up};
use crate::player::panes::{LayoutInput, Panes};
use crate::player::session::Session;
use crate::scene::{Extras, Role};
use crate::search::Side;
use crate::source::draft::Brush;
use crate::widgets::{Priority, labels};
use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

pub static KIND: Kind = Kind {
    entries: &[bind(&[(letter('e'), Entry::Toggle)], "", "Edit the maze")],
    own_keys: &KEYS,
    shared_keys: &[
        bind(&[(ctrl('s'), Action::Save)], "save", "Save"),
        MOVE_CURSOR,
        bind(&[(ctrl('w'), Action::SaveAs)], "", "Save under another name"),
        bind(&[(letter(':'), Action::GoTo)], "", "Go to a typed row,col"),
    ],
    has_cursor: true,
    paints: true,
    ..Kind::named("Edit", |_| Box::new(Edit { brush: Brush::Tile(Tile::Wall) }))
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

struct Edit {
    /// What the mouse paints: whatever a key painted last.
    brush: Brush,
}

impl Mode for Edit {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    /// Each key is one step of the history.
    fn press(&mut self, key: Key, session: &mut Session) -> ActionResult {
        let (cursor, draft) = (session.cursor, session.file.draft());
        draft.end_step();
        let edited = match look_up(KEYS, key) {
            Some(Paint(brush)) => {
                self.brush = brush;
                draft.paint(cursor, brush)
            }
            Some(AddLine(axis)) => draft.add_line(axis, cursor),
            Some(RemoveLine(axis)) => draft.remove_line(axis, cursor),
            Some(Undo) => draft.undo(),
            Some(Redo) | None => draft.redo(),
        };
        draft.end_step();
        edited.map_err(|refused| refused.to_string().into())
    }

    /// A whole drag is one step. It passes over Joe.
    fn point(&mut self, pointer: Pointer, session: &mut Session) -> ActionResult {
        let (cursor, draft) = (session.cursor, session.file.draft());
        let (from, to) = match pointer {
            Pointer::Down(pos) => (pos, pos),
            Pointer::Drag(pos) => (cursor, pos),
            Pointer::Up { is_click } => {
                // A click that changed nothing clears the cell instead, so that clicking a wall
                // opens it.
                if !draft.end_step() && is_click {
                    draft.paint(cursor, Brush::Tile(Tile::Floor)).ok();
                    draft.end_step();
                }
                return Ok(());
            }
        };
        line(from, to).for_each(|pos| _ = draft.paint(pos, self.brush));
        session.cursor = to;
        Ok(())
    }

    /// A program stays beside the maze while that is painted.
    fn panes(&self, room: LayoutInput, session: &Session) -> Panes {
        if session.contestant.is_some() {
            Beside.panes(room, session)
        } else {
            room.with_side_panel(room.timeline(), 3)
        }
    }

    fn extras(&self, session: &Session) -> Extras {
        Beside.extras(session)
    }

    fn tiles(&self, session: &Session) -> Option<&'static [Side]> {
        session.contestant.as_ref().and(Beside.tiles(session))
    }

    fn draw(&self, context: &DrawContext<'_>, buffer: &mut Buffer) {
        if context.session.contestant.is_some() {
            return Beside.draw(context, buffer);
        }
        let look = context.look;
        let (role, name) = match self.brush {
            Brush::Tile(Tile::Floor) => (Role::Floor, " floor"),
            Brush::Tile(Tile::Fire) => (Role::FireFront, " fire"),
            Brush::Tile(Tile::Goal) => (Role::Goal, " goal"),
            Brush::Tile(_) => (Role::Wall, " wall"),
            Brush::Joe => (Role::JoeFront, " Joe"),
        };
        let brush = [
            Span::styled("Mouse paints ", look.quiet()),
            labels::swatch(look, role),
            Span::raw(name),
        ];
        context.mazes[0].draw(buffer);
        panel::draw(context, buffer, |column| {
            column.lines(
                Priority::High,
                labels::heading(look, "EDIT", &context.session.cursor.to_string()),
            );
            column.lines(Priority::Middle, Line::from_iter(brush));
            match context.hides_future {
                true => _ = column.text(Priority::Vital, panel::NOT_YET, look.text()),
                false => panel::ending(context, column),
            }
        });
    }
}

/// The cells from `from` to `to`, each beside the last, so that a wall drawn along them has no gap.
fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let towards =
        |from: usize, to: usize, steps: usize| if to > from { from + steps } else { from - steps };
    (0..=rows + cols).map(move |step| {
        let down = (step * rows + (rows + cols) / 2) / (rows + cols).max(1);
        Pos::new(towards(from.row, to.row, down), towards(from.col, to.col, step - down))
    })
}
