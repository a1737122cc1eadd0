//! Guess mode: the class marks Joe's next frontier before it is shown.

use super::{Change, DrawContext, Entry, Kind, Mode, Pointer, panel};
use crate::maze::Pos;
use crate::player::action::{Action, ActionError, ActionResult, MOVE_CURSOR, Way};
use crate::player::camera::Camera;
use crate::player::keys::{Binding, ENTER, Key, SPACE, bind, letter, look_up};
use crate::player::panes::{LayoutInput, Panes};
use crate::player::session::Session;
use crate::scene::{History, Role, sentence};
use crate::search::{Minute, Side};
use crate::text::wrap;
use crate::widgets::{Column, Highlight, Priority, RenderOptions, labels};
use ratatui::buffer::Buffer;
use ratatui::text::Span;
use std::collections::BTreeSet;
use std::sync::Arc;

pub static KIND: Kind = Kind {
    entries: &[bind(&[(letter('g'), Entry::ToggleOnceSearched)], "", "Guess Joe's next frontier")],
    own_keys: &KEYS,
    shared_keys: &[MOVE_CURSOR],
    has_cursor: true,
    asks: true,
    ..Kind::named("Guess", |session| {
        if session.is_at_end() {
            session.go_to_minute(0);
        }
        Box::new(Guess::default())
    })
};

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Mark,
    Reveal,
}

static KEYS: &[Binding<Command>] = &[
    bind(&[(SPACE, Command::Mark)], "mark", "Mark or unmark the cell"),
    bind(&[(ENTER, Command::Reveal)], "reveal", "Reveal the minute, then ask about the next"),
];

/// Ordered by how much there is to learn from it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Grade {
    Wrong,
    Missed,
    Right,
}

#[derive(Default)]
struct Guess {
    marks: BTreeSet<Pos>,
    /// The minute that has just been revealed, cell by cell. `None` while the class is guessing.
    revealed: Option<Vec<(Grade, Pos)>>,
    /// How many cells were wrong, missed and right so far.
    score: [usize; 3],
    /// The latest minute in the score. One that is seen again does not count again.
    scored: Minute,
}

impl Mode for Guess {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn press(&mut self, key: Key, session: &mut Session) -> ActionResult {
        if look_up(KEYS, key) == Some(Command::Mark) {
            self.mark(session)
        } else {
            self.reveal(session)
        }
    }

    fn intercept(
        &mut self,
        action: Action,
        session: &mut Session,
        _: &mut Camera,
    ) -> Option<ActionResult> {
        match action {
            Action::Minute(Way::Forward)
            | Action::Tenth(_)
            | Action::End(Way::Forward)
            | Action::GoTo
                if !session.is_at_end() =>
            {
                return Some(Err(
                    "That would give it away. Enter reveals a minute; Esc stops guessing.".into(),
                ));
            }
            // A clicker cannot mark cells, so with no marks it only goes on a minute, and leaves
            // the score alone.
            Action::Page(Way::Forward)
                if !session.is_at_end() && (!self.marks.is_empty() || self.revealed.is_some()) =>
            {
                return Some(self.reveal(session));
            }
            Action::Minute(Way::Back)
            | Action::Page(Way::Back)
            | Action::Tenth(Way::Back)
            | Action::End(Way::Back) => self.ask_again(),
            _ => {}
        }
        None
    }

    fn point(&mut self, pointer: Pointer, session: &mut Session) -> ActionResult {
        if let Pointer::Up { is_click: true } = pointer { self.mark(session) } else { Ok(()) }
    }

    fn on_maze_changed(&mut self, change: Change) {
        match change {
            Change::Case => *self = Self::default(),
            Change::Reload => self.ask_again(),
        }
    }

    fn tiles(&self, _: &Session) -> Option<&'static [Side]> {
        Some(&[])
    }

    fn panes(&self, room: LayoutInput, _: &Session) -> Panes {
        room.with_side_panel(0, 3)
    }

    fn draw(&self, context: &DrawContext<'_>, buffer: &mut Buffer) {
        let (look, session) = (context.look, context.session);
        let mut maze = context.mazes[0].clone();
        let mark = |pos: Pos| {
            let colour = if pos == session.cursor {
                look.theme.cursor
            } else {
                look.theme.colour(Role::Miss)
            };
            (pos, Highlight { colour, sign: Some('?') })
        };
        maze.highlights.extend(self.marks.iter().copied().map(mark));
        if let Some(grades) = &self.revealed {
            maze.highlights =
                grades.iter().map(|&(grade, pos)| (pos, grade.highlight(look))).collect();
        }
        maze.draw(buffer);
        panel::draw(context, buffer, |column| self.fill(context, column));
    }
}

impl Guess {
    fn ask_again(&mut self) {
        self.marks.clear();
        self.revealed = None;
    }

    fn mark(&mut self, session: &Session) -> ActionResult {
        open_question(session)?;
        self.revealed = None;
        if !self.marks.remove(&session.cursor) {
            self.marks.insert(session.cursor);
        }
        Ok(())
    }

    /// Reveals the next minute, or clears a revealed one to ask about the next.
    fn reveal(&mut self, session: &mut Session) -> ActionResult {
        let truth = open_question(session)?;
        let (was_revealed, minute) = (self.revealed.take().is_some(), session.minute() + 1);
        if truth.run.outcome().minutes() == Some(minute) && !truth.maze.has_goal() {
            // All that is left is the step out, which no mark could foretell.
            self.marks.clear();
        } else if was_revealed {
            return Ok(());
        } else {
            self.grade(&truth, minute);
        }
        session.step(Way::Forward, 1)
    }

    fn grade(&mut self, truth: &History, minute: Minute) {
        let frontier: BTreeSet<Pos> = truth
            .run
            .frontier(Side::Joe, minute)
            .iter()
            .map(|&cell| truth.maze.pos(cell))
            .collect();
        let grade = |pos: &Pos| match (frontier.contains(pos), self.marks.contains(pos)) {
            (true, true) => Grade::Right,
            (true, false) => Grade::Missed,
            (false, _) => Grade::Wrong,
        };
        let mut grades: Vec<(Grade, Pos)> =
            frontier.union(&self.marks).map(|pos| (grade(pos), *pos)).collect();
        grades.sort_unstable();
        if minute > self.scored {
            grades.iter().for_each(|&(grade, _)| self.score[grade as usize] += 1);
        }
        self.marks.clear();
        (self.revealed, self.scored) = (Some(grades), self.scored.max(minute));
    }

    fn fill(&self, context: &DrawContext<'_>, column: &mut Column<'_>) {
        let (look, truth, minute) =
            (context.look, &context.analysis.history, context.session.minute());
        let is_over = context.session.is_at_end();
        let score = format!(
            "score {} of {}",
            self.score[Grade::Right as usize],
            self.score.iter().sum::<usize>()
        );
        column.lines(Priority::High, labels::heading(look, "GUESS", look.hint(&score)));
        if is_over {
            panel::banner(context, column);
            column.text(Priority::Middle, &sentence::ending(truth), look.text());
        }
        panel::caption(
            context,
            column,
            if is_over || self.revealed.is_none() { Priority::High } else { Priority::Spare },
            (context.panes.side.height * 2 / 3).max(6).into(),
        );
        let Some(grades) = &self.revealed else {
            let question = match truth.run.outcome().minutes() {
                _ if is_over => String::new(),
                Some(out) if out == minute + 1 && !truth.maze.has_goal() => {
                    format!("Joe is on an exit.{}", look.hint(" Enter lets him step out."))
                }
                _ => format!(
                    "Which cells does Joe first reach at minute {}?{}",
                    minute + 1,
                    look.hint(" Mark them, then press Enter.")
                ),
            };
            column.text(Priority::Vital, &question, look.text());
            return;
        };
        let count = |grade: Grade| grades.iter().filter(|&&(own, _)| own == grade).count();
        let summary = match grades.first() {
            None => "Joe reaches no new cell.".to_owned(),
            _ => {
                format!(
                    "{} right, {} wrong, {} missed",
                    count(Grade::Right),
                    count(Grade::Wrong),
                    count(Grade::Missed)
                )
            }
        };
        column.text(
            if is_over { Priority::Middle } else { Priority::Vital },
            &summary,
            look.strong(),
        );
        for &(grade, pos) in grades.iter().take(context.panes.side.height.into()) {
            let reason =
                format!("{pos} {}", sentence::frontier_reason(truth, truth.maze.cell(pos), minute));
            let Highlight { colour, sign } = grade.highlight(look);
            let signs = [Span::styled(sign.unwrap_or(' ').to_string(), look.chip(colour))]
                .into_iter()
                .chain(std::iter::repeat(" ".into()));
            let lines = signs.zip(wrap(&reason, usize::from(column.width).saturating_sub(2)));
            column
                .lines(
                    Priority::Middle,
                    Vec::from_iter(lines.map(|(sign, line)| sign + Span::raw(format!(" {line}")))),
                )
                .attached();
        }
    }
}

/// The history, as long as there is a minute left to guess.
fn open_question(session: &Session) -> Result<Arc<History>, ActionError> {
    let history = Arc::clone(&session.analysis()?.history);
    if session.is_at_end() {
        Err("That was the last minute. Home starts again.".into())
    } else {
        Ok(history)
    }
}

impl Grade {
    fn highlight(self, look: RenderOptions) -> Highlight {
        match self {
            Self::Right => Highlight::right(look),
            Self::Wrong => Highlight::wrong(look),
            Self::Missed => Highlight { colour: look.theme.colour(Role::Miss), sign: Some('!') },
        }
    }
}
