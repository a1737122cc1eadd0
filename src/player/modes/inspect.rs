//! Inspect mode: ask any cell why.

use super::{Entry, Mode, ModeKind, notes};
use crate::maze::{Cell, Maze, Tile};
use crate::player::action::{Action, ActionError, ActionResult, MOVE_CURSOR, Towards};
use crate::player::keys::{Binding, ENTER, Key, TAB, bind, key, letter, look_up};
use crate::player::session::Session;
use crate::scene::view::{Content, Outline, Phrase, Priority, Tone, View};
use crate::scene::{Analysis, CellReport, Extras, LegendRow, Role};
use crate::search::{LOCKSTEP, NEVER, Side};
use crossterm::event::KeyCode;
use std::borrow::Cow;
use std::sync::Arc;

pub(super) static KIND: ModeKind = ModeKind {
    entries: &[bind(&[(letter('i'), Entry::Toggle)], "", "Inspect a cell: when it burns, and why")],
    private_keys: &KEYS,
    shared_keys: &[
        MOVE_CURSOR,
        bind(&[(letter(':'), Action::AskCell)], "row,col", "Go to a typed row,col"),
    ],
    ..ModeKind::named("Inspect", |session| {
        // It is about the maze itself, and not about a mistake's idea of it.
        session.algorithm = LOCKSTEP;
        Box::new(Inspect { exit: None })
    })
};

#[derive(Clone, Copy, PartialEq)]
enum Command {
    GoToArrival,
    NextExit(Towards),
}

static KEYS: &[Binding<Command>] = &[
    bind(
        &[(ENTER, Command::GoToArrival)],
        "its minute",
        "Go to the minute that first reaches the cell",
    ),
    bind(
        &[
            (TAB, Command::NextExit(Towards::Forward)),
            (key(KeyCode::BackTab), Command::NextExit(Towards::Back)),
        ],
        "exits",
        "The next or previous exit, or way to a goal, best first",
    ),
];

#[derive(Clone)]
struct Inspect {
    /// The rank of the exit that was last gone to.
    exit: Option<usize>,
}

impl Mode for Inspect {
    fn kind(&self) -> &'static ModeKind {
        &KIND
    }

    fn outline<'a>(&self, session: &'a Session) -> Outline<'a> {
        Outline { cursor: Some(session.cursor), ..Outline::PLAIN }
    }

    fn extras(&self, session: &Session) -> Extras {
        Extras { cell: Some(session.cursor), ..Extras::default() }
    }

    fn press(&mut self, key: Key, session: &mut Session) -> ActionResult {
        let analysis = Arc::clone(session.analysis()?);
        if session.hides_future() {
            return Err(notes::NOT_YET.into());
        }
        let report = analysis.report.as_ref().ok_or(ActionError::Searching)?;
        match look_up(KEYS, key) {
            Some(Command::NextExit(way)) => self.go_to_exit(way, report, session),
            Some(Command::GoToArrival) => go_to_arrival(report, &analysis, session),
            None => Ok(()),
        }
    }

    fn fill<'a>(&self, session: &'a Session, analysis: &'a Analysis, view: &mut View<'a>) {
        let Some(report) = &analysis.report else { return };
        view.add(Priority::High, Content::Heading(Phrase::heading("INSPECT", session.cursor)));
        notes::add_legend(view);
        if session.hides_future() {
            return view.say(Priority::Vital, Tone::Plain, notes::NOT_YET);
        }
        let maze = session.maze();
        let what = self.describe(maze, maze.cell(session.cursor), report);
        view.attach(Priority::Middle, Content::words(Tone::Quiet, what));
        for side in Side::BOTH {
            view.say(Priority::Vital, Tone::Voice(side), &report.reasons[side]);
        }
        if session.is_at_end() {
            view.add(Priority::Vital, Content::Verdict(&analysis.history.verdict));
        }

        // The two ways to the cell take the place of Joe's tree.
        view.legend.retain(|row| !matches!(row.role, Role::Branch(_) | Role::Route));
        let ways = [
            (Role::FireWay, &report.ways.fire, "fire's way"),
            (Role::Branch(0), &report.ways.joe, "Joe's way"),
        ];
        let mut rows = Vec::new();
        for (role, way, label) in ways {
            view.boards[0].picture.ways.push((role, Cow::Borrowed(way)));
            if way.stretches().next().is_some() {
                rows.push(LegendRow::new(role, label));
            }
        }
        view.legend.splice(..0, rows);
    }
}

impl Inspect {
    fn go_to_exit(
        &mut self,
        way: Towards,
        report: &CellReport,
        session: &mut Session,
    ) -> ActionResult {
        let exits = report.exits.len();
        if exits == 0 {
            return Err("This maze has no exit.".into());
        }
        let exit = self.exit.map_or(0, |exit| way.moved(exit + exits, 1) % exits);
        self.exit = Some(exit);
        session.cursor = session.maze().pos(report.exits[exit]);
        Ok(())
    }

    fn describe(&self, maze: &Maze, cell: Cell, report: &CellReport) -> String {
        let rank = self.exit.filter(|&exit| report.exits.get(exit) == Some(&cell));
        match (maze.tile(cell), rank) {
            (Tile::Wall, _) => "A wall.".to_owned(),
            (Tile::Goal, _) => "A goal.".to_owned(),
            (_, Some(_)) if maze.has_goal() => "Beside a goal.".to_owned(),
            (_, Some(rank)) => format!("Exit {} of {}, best first.", rank + 1, report.exits.len()),
            (_, None) if maze.is_exit(cell) => "An exit.".to_owned(),
            (_, None) => String::new(),
        }
    }
}

fn go_to_arrival(report: &CellReport, analysis: &Analysis, session: &mut Session) -> ActionResult {
    let minute = report.first_reached;
    session.go_to_minute(minute as usize);
    if minute == NEVER {
        Err("This cell is never reached, so this is the last minute.".into())
    } else if minute > analysis.last_minute() {
        Err(format!("It is reached only at minute {minute}, so this is the last minute.").into())
    } else {
        Ok(())
    }
}
