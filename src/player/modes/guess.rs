//! Guess mode: the class marks what comes next before it is shown. That is Joe's next frontier or,
//! with the queue open, the cell that leaves it and those that join.

use super::{Change, Entry, Kind, Mode, Pointer, notes, queue};
use crate::generate::{self, Random};
use crate::maze::{Maze, Pos};
use crate::player::action::{Action, ActionError, ActionResult, MOVE_CURSOR, Way};
use crate::player::camera::Camera;
use crate::player::keys::{Binding, ENTER, Key, SPACE, bind, letter, look_up};
use crate::player::session::Session;
use crate::scene::quiz::{self, Quiz};
use crate::scene::view::{Content, Mark, Outline, Phrase, Priority, Tone, View};
use crate::scene::{Analysis, Extras, sentence};
use crate::search::LOCKSTEP;
use std::collections::BTreeSet;
use std::sync::Arc;

/// No screen has room for the reasons of more cells.
const MOST_REASONS: usize = 60;

pub(super) static KIND: Kind = Kind {
    entries: &[bind(
        &[(letter('g'), Entry::ToggleWith(Action::RewindIfOver))],
        "",
        "Guess Joe's next frontier, or what the queue does next",
    )],
    own_keys: &KEYS,
    shared_keys: &[
        bind(
            &[(letter('r'), Action::RandomMaze)],
            "new maze",
            "Another small maze, keeping the score",
        ),
        MOVE_CURSOR,
    ],
    has_question: true,
    ..Kind::named("Guess", |session| {
        let is_queue_open = session.extras().is_some_and(|own| own.trace && own.rival.is_none());
        open(is_queue_open, session)
    })
};

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Mark,
    Reveal,
}

static KEYS: &[Binding<Command>] = &[
    bind(&[(SPACE, Command::Mark)], "mark", "Mark or unmark the cell"),
    bind(
        &[(ENTER, Command::Reveal)],
        "reveal, go on",
        "Reveal the answer, then ask the next question",
    ),
];

pub(super) fn open(is_about_queue: bool, session: &mut Session) -> Box<dyn Mode> {
    if !is_about_queue {
        session.algorithm = LOCKSTEP;
    }
    Box::new(Guess { is_about_queue, ..Guess::default() })
}

#[derive(Clone, Default)]
struct Guess {
    is_about_queue: bool,
    marks: BTreeSet<Pos>,
    /// The question that has just been answered. `None` while the class is guessing.
    revealed: Option<Revealed>,
    /// How many cells were right so far, and how many have been graded.
    right: usize,
    graded: usize,
    /// The first position whose question is not in the score. One that is seen again does not
    /// count again.
    unscored: u32,
    /// The next maze is one to practise on.
    keeps_score: bool,
}

#[derive(Clone)]
struct Revealed {
    /// Where the question was asked.
    position: u32,
    /// What there is most to learn from comes first.
    grades: Vec<(Mark, Pos)>,
}

impl Mode for Guess {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn outline<'a>(&self, session: &'a Session) -> Outline<'a> {
        let rest = if self.is_about_queue {
            queue::outline(session)
        } else {
            Outline { tiles: Some(&[]), ..Outline::PLAIN }
        };
        Outline { cursor: Some(session.cursor), has_timeline: false, ..rest }
    }

    fn extras(&self, _: &Session) -> Extras {
        Extras { trace: self.is_about_queue, ..Extras::default() }
    }

    fn press(&mut self, key: Key, session: &mut Session) -> ActionResult {
        match look_up(KEYS, key) {
            Some(Command::Mark) => self.mark(session),
            Some(Command::Reveal) => self.reveal(session),
            None => Ok(()),
        }
    }

    fn intercept(
        &mut self,
        action: Action,
        session: &mut Session,
        _: &mut Camera,
    ) -> Option<ActionResult> {
        use Action::{AskMinute, End, Minute, Page, Tenth};
        let is_open = !session.is_at_end();
        let has_guessed = !self.marks.is_empty() || self.revealed.is_some();
        match action {
            Minute(Way::Forward) | Tenth(Way::Forward) | End(Way::Forward) | AskMinute
                if is_open =>
            {
                Some(Err(
                    "That would give it away. Enter reveals the answer; Esc stops guessing.".into()
                ))
            }
            Page(Way::Forward) if is_open && has_guessed => Some(self.reveal(session)),
            // A clicker cannot mark cells, so with no marks it goes on and leaves the score alone.
            Page(Way::Forward) if is_open => Some(go_to_question(Way::Forward, session)),
            Page(Way::Back) | Minute(Way::Back) if !session.is_at_start() => {
                self.ask_again();
                Some(go_to_question(Way::Back, session))
            }
            Page(Way::Back) | Minute(Way::Back) | Tenth(Way::Back) | End(Way::Back) => {
                self.ask_again();
                None
            }
            _ => None,
        }
    }

    fn point(&mut self, pointer: Pointer, session: &mut Session) -> Result<bool, ActionError> {
        let Pointer::Up { click: Some(pos) } = pointer else { return Ok(false) };
        session.cursor = pos;
        self.mark(session)?;
        Ok(true)
    }

    fn practice_maze(&mut self, session: &Session, random: &mut Random) -> Option<Maze> {
        self.keeps_score = true;
        let maze = session.maze();
        let fires = maze.fires().take(2).count();
        Some(generate::for_practice(fires, !maze.has_exits(), random))
    }

    fn on_maze_changed(&mut self, change: Change) {
        self.ask_again();
        if change == Change::Case {
            self.unscored = 0;
            if !std::mem::take(&mut self.keeps_score) {
                self.right = 0;
                self.graded = 0;
            }
        }
    }

    fn fill<'a>(&self, session: &'a Session, analysis: &'a Analysis, view: &mut View<'a>) {
        if self.is_about_queue {
            queue::fill_board_and_program(session, analysis, view);
        } else {
            notes::add_legend(view);
        }
        let mut heading = Phrase::new(Tone::Label, " GUESS ");
        if self.graded > 0 {
            heading = heading.and(Tone::Keys, format!(" score {} of {}", self.right, self.graded));
        }
        view.add(Priority::High, Content::Heading(heading));
        if session.is_at_end() {
            view.add(Priority::Vital, Content::Verdict(&analysis.history.verdict));
            view.say(Priority::Middle, Tone::Plain, sentence::ending(&analysis.history));
            notes::add_caption(session, Priority::High, view);
        }
        match &self.revealed {
            Some(revealed) => revealed.explain(session, analysis, view),
            None if session.is_at_end() => {}
            None => self.ask(session, analysis, view),
        }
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

    /// Reveals the answer, or clears a revealed one to ask the next question.
    fn reveal(&mut self, session: &mut Session) -> ActionResult {
        let analysis = Arc::clone(session.analysis()?);
        ensure_open(session)?;
        let position = session.playback.position;
        let was_revealed = self.revealed.take().is_some();
        match Quiz::at(&analysis, position) {
            Some(_) if was_revealed => return Ok(()),
            Some(quiz) => self.grade(quiz, position),
            None => {}
        }
        self.marks.clear();
        go_to_question(Way::Forward, session)
    }

    fn grade(&mut self, quiz: Quiz<'_>, position: u32) {
        let answer = quiz.answer();
        let grade = |pos: &Pos| match (answer.contains(pos), self.marks.contains(pos)) {
            (true, true) => Mark::Right,
            (true, false) => Mark::Missed,
            (false, _) => Mark::Wrong,
        };
        let mut grades: Vec<(Mark, Pos)> =
            answer.union(&self.marks).map(|pos| (grade(pos), *pos)).collect();
        grades.sort_unstable();
        let revealed = Revealed { position, grades };
        if position >= self.unscored {
            self.right += revealed.count(Mark::Right);
            self.graded += revealed.grades.len();
            self.unscored = position + 1;
        }
        self.revealed = Some(revealed);
    }

    fn ask<'a>(&self, session: &Session, analysis: &'a Analysis, view: &mut View<'a>) {
        for &pos in &self.marks {
            let mark = if pos == session.cursor { Mark::GuessedUnderCursor } else { Mark::Guessed };
            view.boards[0].picture.marks.push((pos, mark));
        }
        view.quiz = Quiz::at(analysis, session.playback.position);
        let words = match view.quiz {
            Some(quiz) => Phrase::new(Tone::Plain, quiz.question())
                .and(Tone::Keys, " Mark, then press Enter."),
            None if self.is_about_queue => {
                let told = queue::narration(&view.boards[0].picture, analysis, false);
                Phrase::new(Tone::Plain, told).and(Tone::Keys, " Enter goes on.")
            }
            None => Phrase::new(Tone::Plain, "Joe is on an exit.")
                .and(Tone::Keys, " Enter lets him step out."),
        };
        view.add(Priority::Vital, Content::Words(words));
    }
}

impl Revealed {
    fn count(&self, grade: Mark) -> usize {
        self.grades.iter().filter(|&&(own, _)| own == grade).count()
    }

    fn explain(&self, session: &Session, analysis: &Analysis, view: &mut View<'_>) {
        let Some(quiz) = Quiz::at(analysis, self.position) else { return };
        view.boards[0].picture.marks =
            self.grades.iter().map(|&(grade, pos)| (pos, grade)).collect();
        let [right, wrong, missed] =
            [Mark::Right, Mark::Wrong, Mark::Missed].map(|grade| self.count(grade));
        let summary = if self.grades.is_empty() {
            quiz.empty_answer().to_owned()
        } else {
            quiz::summary(right, wrong, missed)
        };
        let priority = if session.is_at_end() { Priority::Middle } else { Priority::Vital };
        view.say(priority, Tone::Strong, summary);
        for &(grade, pos) in self.grades.iter().take(MOST_REASONS) {
            view.attach(
                Priority::Middle,
                Content::Reason(grade, format!("{pos} {}", quiz.reason(pos))),
            );
        }
    }
}

/// Goes to the next or the previous question. Where there is none to ask, it goes one position.
fn go_to_question(way: Way, session: &mut Session) -> ActionResult {
    let analysis = session.analysis()?;
    let from = session.playback.position;
    let is_stop = |position: &u32| quiz::is_stop(analysis, *position);
    let to = match way {
        Way::Forward => (from + 1..=session.playback.last).find(is_stop),
        Way::Back => (0..from).rfind(is_stop),
    };
    session.step(way, to.map_or(1, |to| to.abs_diff(from) as usize))
}

fn ensure_open(session: &Session) -> ActionResult {
    if session.is_at_end() {
        Err("That was the last question. r gives another maze, and Home starts again.".into())
    } else {
        Ok(())
    }
}
