//! Inspect mode: ask any cell why.

use super::{DrawContext, Entry, Kind, Mode, panel};
use crate::maze::Tile;
use crate::player::action::{Action, ActionError, ActionResult, MOVE_CURSOR, Way};
use crate::player::keys::{Binding, ENTER, Key, TAB, bind, key, letter, look_up};
use crate::player::panes::{LayoutInput, Panes};
use crate::player::session::Session;
use crate::scene::{Extras, LegendRow, Role, legend};
use crate::search::{NEVER, Side};
use crate::widgets::{MazeView, Priority, labels};
use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use std::sync::Arc;

pub static KIND: Kind = Kind {
    entries: &[bind(&[(letter('i'), Entry::Toggle)], "", "Inspect a cell: when it burns, and why")],
    own_keys: &KEYS,
    shared_keys: &[
        MOVE_CURSOR,
        bind(&[(letter(':'), Action::GoTo)], "row,col", "Go to a typed row,col"),
    ],
    has_cursor: true,
    ..Kind::named("Inspect", |_| Box::new(Inspect { exit: None }))
};

#[derive(Clone, Copy, PartialEq)]
enum Command {
    GoToArrival,
    NextExit(Way),
}

static KEYS: &[Binding<Command>] = &[
    bind(
        &[(ENTER, Command::GoToArrival)],
        "its minute",
        "Go to the minute that first reaches the cell",
    ),
    bind(
        &[
            (TAB, Command::NextExit(Way::Forward)),
            (key(KeyCode::BackTab), Command::NextExit(Way::Back)),
        ],
        "exits",
        "The next or previous exit, or way to a goal, best first",
    ),
];

const JOES_WAY: Role = Role::Branch(0);

struct Inspect {
    /// The rank of the exit that was last gone to.
    exit: Option<usize>,
}

impl Mode for Inspect {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn extras(&self, session: &Session) -> Extras {
        Extras { cell: Some(session.cursor), ..Extras::default() }
    }

    fn press(&mut self, key: Key, session: &mut Session) -> ActionResult {
        let analysis = Arc::clone(session.analysis()?);
        if session.hides_future() {
            return Err(panel::NOT_YET.into());
        }
        let report = analysis.report.as_ref().ok_or(ActionError::Searching)?;
        match (look_up(KEYS, key), report.exits.len()) {
            (Some(Command::NextExit(_)), 0) => Err("This maze has no exit.".into()),
            (Some(Command::NextExit(way)), exits) => {
                let exit = self.exit.map_or(0, |exit| way.moved(exit + exits, 1) % exits);
                (self.exit, session.cursor) = (Some(exit), session.maze().pos(report.exits[exit]));
                Ok(())
            }
            _ => {
                session.go_to_minute(report.first_reached as usize);
                match report.first_reached {
                    NEVER => Err("This cell is never reached, so this is the last minute.".into()),
                    minute if minute > analysis.last_minute() => Err(format!(
                        "It is reached only at minute {minute}, so this is the last minute."
                    )
                    .into()),
                    _ => Ok(()),
                }
            }
        }
    }

    fn panes(&self, room: LayoutInput, _: &Session) -> Panes {
        room.with_side_panel(room.timeline(), 5)
    }

    fn draw(&self, context: &DrawContext<'_>, buffer: &mut Buffer) {
        let Some(report) = &context.analysis.report else { return };
        let (look, maze, cursor) = (context.look, context.session.maze(), context.session.cursor);
        if context.hides_future {
            context.mazes[0].draw(buffer);
            return panel::draw(context, buffer, |column| {
                column.lines(Priority::High, labels::heading(look, "INSPECT", &cursor.to_string()));
                column.text(Priority::Vital, panel::NOT_YET, look.text());
            });
        }
        let ways = vec![(Role::FireWay, &report.ways.fire), (JOES_WAY, &report.ways.joe)];
        MazeView { ways, ..context.mazes[0].clone() }.draw(buffer);
        let cell = maze.cell(cursor);
        let what = match self.exit.filter(|&exit| report.exits.get(exit) == Some(&cell)) {
            _ if maze.tile(cell) == Tile::Wall => "A wall.".to_owned(),
            _ if maze.tile(cell) == Tile::Goal => "A goal.".to_owned(),
            Some(_) if maze.has_goal() => "Beside a goal.".to_owned(),
            Some(exit) => format!("Exit {} of {}, best first.", exit + 1, report.exits.len()),
            None if maze.is_exit(cell) => "An exit.".to_owned(),
            None => String::new(),
        };
        let mut rows = legend(&context.session.scene(), look.theme.is_mono);
        rows.retain(|row| !matches!(row.role, Role::Branch(_) | Role::Route));
        for (role, way, label) in [
            (JOES_WAY, &report.ways.joe, "Joe's way"),
            (Role::FireWay, &report.ways.fire, "fire's way"),
        ] {
            rows.splice(
                ..0,
                way.stretches().next().map(|_| LegendRow { role, label, count: String::new() }),
            );
        }
        panel::draw_with(context, rows, buffer, |column| {
            column.lines(Priority::High, labels::heading(look, "INSPECT", &cursor.to_string()));
            column.text(Priority::Middle, &what, look.quiet()).attached();
            for side in Side::BOTH {
                column.text(
                    Priority::Vital,
                    &report.reasons[side],
                    look.ink(look.theme.voices[side]),
                );
            }
            if context.session.is_at_end() {
                column.lines(
                    Priority::Vital,
                    labels::banner(look, &context.analysis.history.verdict, column.width, 1),
                );
            }
        });
    }
}
