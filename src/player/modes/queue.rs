//! Queue mode: the search one operation, or one entry, at a time.

use super::{Entry, Kind, Mode, notes};
use crate::maze::Pos;
use crate::player::action::{Action, ActionResult, Way};
use crate::player::camera::Camera;
use crate::player::keys::{SPACE, TAB, bind, letter};
use crate::player::session::Session;
use crate::scene::view::{
    Content, Mark, Outline, Parts, Phrase, Priority, Program, Strip, Tone, View,
};
use crate::scene::{Analysis, Extras, Narrator, Scene, sentence};
use crate::search::{Code, MOST_OPS, Method, Op, Replay, Side, Step, Trace, Verdict};
use crate::text::grouped;

const BACK: Action = Action::Step(Way::Back);
const FORWARD: Action = Action::Step(Way::Forward);

pub(super) static KIND: Kind = Kind {
    entries: &[
        bind(&[(TAB, Entry::Toggle)], "", "Open or close the queue and pseudocode"),
        bind(
            &[(letter(','), Entry::ToggleWith(BACK)), (letter('.'), Entry::ToggleWith(FORWARD))],
            "",
            "One operation back or on, opening the queue",
        ),
    ],
    shared_keys: &[
        bind(
            &[(letter(','), BACK), (letter('.'), FORWARD)],
            "operation",
            "One operation back or on",
        ),
        bind(&[(SPACE, Action::PlayOrPause)], "play", "Play or pause the operations"),
        bind(
            &[(letter('a'), Action::PickAlgorithm)],
            "algorithm",
            "Pick the algorithm, or a mistake",
        ),
    ],
    ..Kind::named("Queue", |_| Box::new(Queue { tells_operations: false }))
};

#[derive(Clone)]
struct Queue {
    /// The user is going by single operations, so the sentence is about the last one and not the
    /// whole entry.
    tells_operations: bool,
}

impl Mode for Queue {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn outline<'a>(&self, session: &'a Session) -> Outline<'a> {
        let maze = session.maze();
        let code_width = Code::of(session.algorithm, maze).width();
        Outline {
            parts: Parts::MazeAndProgram { queues: queues(session).len(), code_width },
            headline: &session.file.caption.scene,
            tiles: Some(if maze.has_fire() { &Side::BOTH } else { &[Side::Joe] }),
            ..Outline::PLAIN
        }
    }

    fn extras(&self, _: &Session) -> Extras {
        Extras { trace: true, ..Extras::default() }
    }

    fn intercept(
        &mut self,
        action: Action,
        session: &mut Session,
        _: &mut Camera,
    ) -> Option<ActionResult> {
        match action {
            Action::Step(_) | Action::PlayOrPause | Action::Tenth(_) => {
                self.tells_operations = true
            }
            Action::Page(_) | Action::Minute(_) | Action::End(_) => self.tells_operations = false,
            _ => {}
        }
        let done = session.playback.position;
        let trace = session.analysis().ok()?.trace.as_ref()?;
        let is_before_end = done < trace.ops();
        let is_after_start = (1..=trace.ops()).contains(&done);
        let target = match action {
            Action::Minute(Way::Forward) if is_before_end => trace.next_minute(done),
            Action::Minute(Way::Back) if is_after_start => trace.previous_minute(done),
            Action::Page(Way::Forward) if is_before_end => trace.turn_of(done).end,
            Action::Page(Way::Back) if is_after_start && !session.is_at_start() => {
                trace.turn_of(done - 1).start
            }
            _ => return None,
        };
        session.playback.go_to(target as usize);
        Some(Ok(()))
    }

    fn fill<'a>(&self, session: &'a Session, analysis: &'a Analysis, view: &mut View<'a>) {
        let Some(trace) = &analysis.trace else { return };
        let board = &mut view.boards[0];
        let scene = board.picture.scene;
        let op = scene.replay.and_then(|replay| self.telling_op(replay));
        if let Some(op) = op
            && scene.verdict().is_none()
        {
            board.picture.marks = self.marks(&scene, op);
        }
        for &(name, owner) in queues(session) {
            board.queues.extend(Strip::of(scene, name, owner));
        }
        board.tally = tally(&scene, trace, session.hides_future());
        view.program = Some(program(&scene, trace, op));

        let is_stopped = matches!(analysis.history.verdict, Verdict::Stopped { .. });
        let sentences = if is_stopped && session.is_at_end() {
            sentence::ending(&analysis.history)
        } else {
            self.narrate(&scene, trace)
        };
        if let Some(verdict) = scene.verdict() {
            view.add(Priority::Vital, Content::Verdict(verdict));
            view.attach(Priority::Middle, Content::words(Tone::Plain, sentences));
            view.say(Priority::High, Tone::Bad, sentence::missed_way(&analysis.history));
            notes::add_caption(session, Priority::Vital, view);
            return;
        }
        view.add(Priority::Vital, Content::Narration(sentences));
        if is_stopped && !session.hides_future() {
            let warning = Phrase::new(Tone::Warning, "This search is stopped at the work limit.");
            view.add(Priority::Middle, Content::Words(warning.and(Tone::Keys, " End says more.")));
        }
    }
}

impl Queue {
    /// The operation to light up. For a whole entry, that is the adding of its neighbours.
    fn telling_op(&self, replay: Replay<'_>) -> Option<Op> {
        if self.tells_operations {
            return replay.current();
        }
        let last_add = replay.turn().filter(|op| matches!(op.step, Step::Add { .. })).last();
        last_add.or(replay.current())
    }

    fn marks(&self, scene: &Scene<'_>, op: Op) -> Vec<(Pos, Mark)> {
        let maze = scene.maze;
        let in_hand = scene.walked().first().copied().unwrap_or(op.entry.cell);
        let mut marks = vec![(maze.pos(in_hand), Mark::Cursor)];
        if let Some(looked_at) = op.neighbour(maze)
            && self.tells_operations
        {
            let is_added = matches!(op.step, Step::Add { .. });
            marks.push((maze.pos(looked_at), if is_added { Mark::Right } else { Mark::Wrong }));
        }
        marks
    }

    fn narrate(&self, scene: &Scene<'_>, trace: &Trace) -> String {
        let Some(replay) = scene.replay else {
            return format!(
                "The operations of this minute were not kept: only the first {} are, which end \
                 before minute {}.",
                grouped(MOST_OPS.into()),
                trace.cut_at.unwrap_or(0) + 1
            );
        };
        let narrator = Narrator { maze: scene.maze, replay };
        if let Some(walk) = narrator.walk_back(scene) {
            walk
        } else if self.tells_operations {
            narrator.operation()
        } else {
            narrator.turn()
        }
    }
}

/// Each queue's name, and whose entries it holds if it is not shared.
fn queues(session: &Session) -> &'static [(&'static str, Option<Side>)] {
    if session.algorithm.method == Method::Lockstep && session.maze().has_fire() {
        &[("fire", Some(Side::Fire)), ("Joe", Some(Side::Joe))]
    } else {
        &[("queue", None)]
    }
}

fn program(scene: &Scene<'_>, trace: &Trace, op: Option<Op>) -> Program {
    let algorithm = trace.algorithm;
    let mut code = Code::of(algorithm, scene.maze);
    // With no fire, all the breadth-first algorithms are one.
    let mut title = Phrase::default();
    if !code.is_plain || !algorithm.is_exact() {
        title = Phrase::title(algorithm);
    }
    if let Some(op) = op
        && !code.is_plain
        && algorithm.method.has_passes()
    {
        let pass = if op.entry.side == Side::Fire { "  pass 1: the fire" } else { "  pass 2: Joe" };
        title = title.and(Tone::Quiet, pass);
    }
    let is_walking_back = scene.walked().len() > 1;
    let mut lines_of = |op: Op| if is_walking_back { code.walk_back() } else { code.lines_of(op) };
    let running = op.map(|op| (lines_of(op), op.entry.side));
    Program { title, code, running }
}

fn tally(scene: &Scene<'_>, trace: &Trace, hides_future: bool) -> Phrase {
    let counters = match scene.replay {
        Some(replay) => replay.counters(),
        None if hides_future => return Phrase::default(),
        None => trace.totals,
    };
    let is_plain = trace.algorithm.is_plain_on(scene.maze);
    let tally = if is_plain {
        Phrase::taken(trace.algorithm, counters)
    } else {
        Phrase::counters(counters)
    };
    if trace.cut_at.is_none() || hides_future {
        return tally;
    }
    tally.and(Tone::Warning, format!("  {} enqueues in all", grouped(trace.totals.enqueues)))
}
