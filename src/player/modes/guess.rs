//! Guess mode: the class picks what comes next before it is shown. That is Joe's next frontier or,
//! with the queue open, the cells that join it.

use super::{Change, Entry, Mode, ModeKind, Pointer, notes, queue};
use crate::generate::{self, Random};
use crate::maze::{Maze, Pos};
use crate::player::action::{Action, ActionError, ActionResult, MOVE_CURSOR, Towards};
use crate::player::camera::Camera;
use crate::player::keys::{Binding, ENTER, Key, SPACE, bind, letter, look_up};
use crate::player::session::Session;
use crate::scene::quiz::{self, Grade, Quiz};
use crate::scene::view::{Content, Mark, Outline, Phrase, Priority, Tone, View};
use crate::scene::{Analysis, Extras, Stride, sentence};
use crate::search::LOCKSTEP;
use std::collections::BTreeSet;
use std::sync::Arc;

/// No screen has room for the reasons of more cells.
const MOST_REASONS: usize = 60;

pub(super) static KIND: ModeKind = ModeKind {
    entries: &[bind(
        &[(letter('g'), Entry::ToggleWith(Action::RewindIfOver))],
        "",
        "Guess Joe's next frontier, or what the queue does next",
    )],
    private_keys: &KEYS,
    shared_keys: &[
        bind(
            &[(letter('r'), Action::RandomMaze)],
            "new maze",
            "Another small maze, keeping the score",
        ),
        MOVE_CURSOR,
    ],
    has_question: true,
    ..ModeKind::named("Guess", |session| {
        let is_queue_open =
            session.extras().is_some_and(|extras| extras.trace && extras.rival.is_none());
        open(is_queue_open, session)
    })
};

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Pick,
    Check,
}

static KEYS: &[Binding<Command>] = &[
    bind(&[(SPACE, Command::Pick)], "pick", "Pick the cell, or take that back"),
    bind(
        &[(ENTER, Command::Check)],
        "check, go on",
        "Check the picks, then go to the next question",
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
    picks: BTreeSet<Pos>,
    /// Those of the picks, once they have been checked.
    grades: Option<Vec<Grade>>,
    /// How many questions were right at the first try, and how many have been tried.
    right: usize,
    tried: usize,
    /// The first position whose question is not in the score. One that is seen again does not
    /// count again.
    unscored: u32,
    /// The next maze is one to practise on.
    keeps_score: bool,
}

impl Mode for Guess {
    fn kind(&self) -> &'static ModeKind {
        &KIND
    }

    fn outline<'a>(&self, session: &'a Session) -> Outline<'a> {
        let rest = if self.is_about_queue {
            queue::outline(session)
        } else {
            Outline { tiles: Some(&[]), ..Outline::PLAIN }
        };
        let cursor = (!session.is_at_end()).then_some(session.cursor);
        Outline { cursor, has_timeline: false, ..rest }
    }

    fn extras(&self, _: &Session) -> Extras {
        Extras { trace: self.is_about_queue, ..Extras::default() }
    }

    fn press(&mut self, key: Key, session: &mut Session) -> ActionResult {
        match look_up(KEYS, key) {
            Some(Command::Pick) => self.pick(session),
            Some(Command::Check) => self.check_or_go_on(session),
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
        let has_guessed = !self.picks.is_empty() || self.grades.is_some();
        match action {
            Minute(Towards::Forward)
            | Tenth(Towards::Forward)
            | End(Towards::Forward)
            | AskMinute
                if is_open =>
            {
                Some(Err(
                    "That would give it away. Enter checks your picks; Esc stops guessing.".into()
                ))
            }
            Page(Towards::Forward) if is_open && has_guessed => Some(self.check_or_go_on(session)),
            // A clicker cannot pick cells, so with no picks it goes on and leaves the score alone.
            Page(Towards::Forward) if is_open => Some(go_to_question(Towards::Forward, session)),
            Page(Towards::Back) | Minute(Towards::Back) if has_guessed => {
                self.ask_again();
                Some(Ok(()))
            }
            Page(Towards::Back) | Minute(Towards::Back) if !session.is_at_start() => {
                Some(go_to_question(Towards::Back, session))
            }
            Tenth(Towards::Back) | End(Towards::Back) => {
                self.ask_again();
                None
            }
            _ => None,
        }
    }

    fn point(&mut self, pointer: Pointer, session: &mut Session) -> Result<bool, ActionError> {
        let Pointer::Up { click: Some(pos) } = pointer else { return Ok(false) };
        session.cursor = pos;
        self.pick(session)?;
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
                self.tried = 0;
            }
        }
    }

    fn fill<'a>(&self, session: &'a Session, analysis: &'a Analysis, view: &mut View<'a>) {
        let position = session.playback.position;
        view.quiz = Quiz::at(analysis, position);
        if !self.is_about_queue {
            notes::add_legend(view);
        } else if view.quiz.is_some() {
            // The question is about the entry that the next operation takes.
            view.boards[0].picture.replace_scene(analysis.scene(position + 1));
            queue::fill_board_and_program(Stride::Operation, session, analysis, view);
        } else {
            queue::fill_board_and_program(Stride::Turn, session, analysis, view);
        }
        match (&self.grades, view.quiz) {
            _ if session.is_at_end() => {
                view.add(Priority::Vital, Content::Verdict(&analysis.history.verdict));
                if !session.explains() {
                    view.say(Priority::Middle, Tone::Plain, sentence::ending(&analysis.history));
                }
                notes::add_caption(session, Priority::High, view);
            }
            (Some(grades), Some(quiz)) => explain(quiz, grades, view),
            _ => self.ask(session.cursor, analysis, view),
        }
        self.add_score(view);
    }
}

impl Guess {
    fn ask_again(&mut self) {
        self.picks.clear();
        self.grades = None;
    }

    /// After a check, this begins another try.
    fn pick(&mut self, session: &Session) -> ActionResult {
        ensure_open(session)?;
        self.grades = None;
        if !self.picks.remove(&session.cursor) {
            self.picks.insert(session.cursor);
        }
        Ok(())
    }

    fn check_or_go_on(&mut self, session: &mut Session) -> ActionResult {
        let analysis = Arc::clone(session.analysis()?);
        ensure_open(session)?;
        let position = session.playback.position;
        let (Some(quiz), None) = (Quiz::at(&analysis, position), &self.grades) else {
            self.ask_again();
            return go_to_question(Towards::Forward, session);
        };
        let grades = quiz.grade(&self.picks);
        if position >= self.unscored {
            self.right += usize::from(are_right(&grades));
            self.tried += 1;
            self.unscored = position + 1;
        }
        self.grades = Some(grades);
        Ok(())
    }

    fn ask(&self, cursor: Pos, analysis: &Analysis, view: &mut View<'_>) {
        for &pos in &self.picks {
            let mark = if pos == cursor { Mark::PickedUnderCursor } else { Mark::Picked };
            view.boards[0].picture.marks.push((pos, mark));
        }
        let (words, keys) = match view.quiz {
            Some(quiz) => (quiz.question(), " Pick, then press Enter."),
            None if self.is_about_queue => (queue::narration(view, analysis), " Enter goes on."),
            None => ("Joe is on an exit.".to_owned(), " Enter lets him step out."),
        };
        if view.quiz.is_some() {
            view.add(Priority::Spare, Content::Heading(Phrase::new(Tone::Label, " GUESS ")));
        }
        view.add(
            Priority::Vital,
            Content::Words(Phrase::new(Tone::Plain, words).and(Tone::Keys, keys)),
        );
    }

    /// Beside a program, only the counters' line has room for it.
    fn add_score(&self, view: &mut View<'_>) {
        if self.tried == 0 {
            return;
        }
        let score = format!("Right at the first try: {} of {}", self.right, self.tried);
        if self.is_about_queue {
            let tally = &mut view.boards[0].tally;
            *tally = tally.clone().and(Tone::Keys, format!("   {score}"));
        } else {
            view.say(Priority::Middle, Tone::Keys, score);
        }
    }
}

fn are_right(grades: &[Grade]) -> bool {
    grades.iter().all(|grade| grade.mark == Mark::Right)
}

fn explain(quiz: Quiz<'_>, grades: &[Grade], view: &mut View<'_>) {
    view.boards[0].picture.marks.extend(grades.iter().map(|grade| (grade.pos, grade.mark)));
    let is_right = are_right(grades);
    let mut headline = Phrase::new(Tone::Strong, quiz.headline(is_right));
    if !is_right {
        // There may be no room for every reason.
        let [wrong, missed] = [Mark::Wrong, Mark::Missed]
            .map(|mark| grades.iter().filter(|grade| grade.mark == mark).count());
        let counts = format!(" {wrong} wrong, {missed} missed.");
        headline = headline.and(Tone::Plain, counts).and(Tone::Keys, " Try again.");
    }
    view.add(Priority::Vital, Content::Words(headline));
    for grade in grades.iter().take(MOST_REASONS) {
        view.attach(Priority::Middle, Content::Reason(grade.mark, grade.reason.clone()));
    }
}

/// Goes to the next or the previous question. Where there is none to ask, it goes one position.
fn go_to_question(towards: Towards, session: &mut Session) -> ActionResult {
    let analysis = session.analysis()?;
    let from = session.playback.position;
    let is_stop = |position: &u32| quiz::is_stop(analysis, *position);
    let to = match towards {
        Towards::Forward => (from + 1..=session.playback.last).find(is_stop),
        Towards::Back => (0..from).rfind(is_stop),
    };
    session.step(towards, to.map_or(1, |to| to.abs_diff(from) as usize))
}

fn ensure_open(session: &Session) -> ActionResult {
    if session.is_at_end() {
        Err("That was the last question. r gives another maze, and Home starts again.".into())
    } else {
        Ok(())
    }
}
