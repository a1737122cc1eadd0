//! Guess mode: the class marks Joe's next frontier before it is shown.

use super::{Change, Entry, Kind, Mode, Pointer, notes};
use crate::maze::Pos;
use crate::player::action::{Action, ActionError, ActionResult, MOVE_CURSOR, Way};
use crate::player::camera::Camera;
use crate::player::keys::{Binding, ENTER, Key, SPACE, bind, letter, look_up};
use crate::player::session::Session;
use crate::scene::view::{Content, Mark, Outline, Phrase, Priority, Tone, View};
use crate::scene::{Analysis, History, sentence};
use crate::search::{LOCKSTEP, Minute, Side};
use std::collections::BTreeSet;
use std::sync::Arc;

/// No screen has room for the reasons of more cells.
const MOST_REASONS: usize = 60;

pub(super) static KIND: Kind = Kind {
    entries: &[bind(
        &[(letter('g'), Entry::ToggleWith(Action::RewindIfOver))],
        "",
        "Guess Joe's next frontier",
    )],
    own_keys: &KEYS,
    shared_keys: &[MOVE_CURSOR],
    has_question: true,
    ..Kind::named("Guess", |session| {
        session.algorithm = LOCKSTEP;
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

#[derive(Clone, Default)]
struct Guess {
    marks: BTreeSet<Pos>,
    /// The minute that has just been revealed, cell by cell. `None` while the class is guessing.
    revealed: Option<Vec<(Mark, Pos)>>,
    /// How many cells were right so far, and how many have been graded.
    right: usize,
    graded: usize,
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
            | Action::Tenth(Way::Forward)
            | Action::End(Way::Forward)
            | Action::AskMinute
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

    fn point(&mut self, pointer: Pointer, session: &mut Session) -> Result<bool, ActionError> {
        let Pointer::Up { click: Some(pos) } = pointer else { return Ok(false) };
        session.cursor = pos;
        self.mark(session)?;
        Ok(true)
    }

    fn on_maze_changed(&mut self, change: Change) {
        match change {
            Change::Case => *self = Self::default(),
            Change::Reload => self.ask_again(),
        }
    }

    fn outline<'a>(&self, session: &'a Session) -> Outline<'a> {
        Outline {
            tiles: Some(&[]),
            cursor: Some(session.cursor),
            has_timeline: false,
            ..Outline::PLAIN
        }
    }

    fn fill<'a>(&self, session: &'a Session, analysis: &'a Analysis, view: &mut View<'a>) {
        let truth = &analysis.history;
        let is_over = session.is_at_end();
        let score = format!(" score {} of {}", self.right, self.graded);
        let heading = Phrase::new(Tone::Label, " GUESS ").and(Tone::Keys, score);
        view.add(Priority::High, Content::Heading(heading));
        if is_over {
            view.add(Priority::Vital, Content::Verdict(&truth.verdict));
            view.say(Priority::Middle, Tone::Plain, sentence::ending(truth));
            notes::add_caption(session, Priority::High, view);
        }
        match &self.revealed {
            Some(grades) => explain(grades, truth, session, view),
            None if is_over => {}
            None => self.ask(truth, session, view),
        }
        notes::add_legend(view);
    }
}

impl Guess {
    fn ask_again(&mut self) {
        self.marks.clear();
        self.revealed = None;
    }

    fn mark(&mut self, session: &Session) -> ActionResult {
        ensure_open(session)?;
        self.revealed = None;
        if !self.marks.remove(&session.cursor) {
            self.marks.insert(session.cursor);
        }
        Ok(())
    }

    /// Reveals the next minute, or clears a revealed one to ask about the next.
    fn reveal(&mut self, session: &mut Session) -> ActionResult {
        let truth = Arc::clone(&session.analysis()?.history);
        ensure_open(session)?;
        let was_revealed = self.revealed.take().is_some();
        let minute = session.minute() + 1;
        if is_step_out(&truth, minute) {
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
            (true, true) => Mark::Right,
            (true, false) => Mark::Missed,
            (false, _) => Mark::Wrong,
        };
        let mut grades: Vec<(Mark, Pos)> =
            frontier.union(&self.marks).map(|pos| (grade(pos), *pos)).collect();
        grades.sort_unstable();
        if minute > self.scored {
            self.right += count(&grades, Mark::Right);
            self.graded += grades.len();
            self.scored = minute;
        }
        self.marks.clear();
        self.revealed = Some(grades);
    }

    fn ask(&self, truth: &History, session: &Session, view: &mut View<'_>) {
        for &pos in &self.marks {
            let mark = if pos == session.cursor { Mark::GuessedUnderCursor } else { Mark::Guessed };
            view.boards[0].picture.marks.push((pos, mark));
        }
        let minute = session.minute() + 1;
        let question = if is_step_out(truth, minute) {
            Phrase::new(Tone::Plain, "Joe is on an exit.")
                .and(Tone::Keys, " Enter lets him step out.")
        } else {
            Phrase::new(
                Tone::Plain,
                format!("Which cells does Joe first reach at minute {minute}?"),
            )
            .and(Tone::Keys, " Mark them, then press Enter.")
        };
        view.add(Priority::Vital, Content::Words(question));
    }
}

fn is_step_out(truth: &History, minute: Minute) -> bool {
    truth.run.outcome().minutes() == Some(minute) && !truth.maze.has_goal()
}

fn count(grades: &[(Mark, Pos)], grade: Mark) -> usize {
    grades.iter().filter(|&&(own, _)| own == grade).count()
}

fn explain(grades: &[(Mark, Pos)], truth: &History, session: &Session, view: &mut View<'_>) {
    view.boards[0].picture.marks = grades.iter().map(|&(grade, pos)| (pos, grade)).collect();
    let [right, wrong, missed] =
        [Mark::Right, Mark::Wrong, Mark::Missed].map(|grade| count(grades, grade));
    let summary = if grades.is_empty() {
        "Joe reaches no new cell.".to_owned()
    } else {
        format!("{right} right, {wrong} wrong, {missed} missed")
    };
    let priority = if session.is_at_end() { Priority::Middle } else { Priority::Vital };
    view.say(priority, Tone::Strong, summary);
    for &(grade, pos) in grades.iter().take(MOST_REASONS) {
        let why = sentence::frontier_reason(truth, truth.maze.cell(pos), session.minute());
        view.attach(Priority::Middle, Content::Reason(grade, format!("{pos} {why}")));
    }
}

fn ensure_open(session: &Session) -> ActionResult {
    if session.is_at_end() {
        Err("That was the last minute. Home starts again.".into())
    } else {
        Ok(())
    }
}
