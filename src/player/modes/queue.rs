//! Queue mode: the search one operation, or one entry, at a time. It shows the maze as a grid, or as
//! a graph.

use super::{Entry, Mode, ModeKind, Pointer, notes};
use crate::player::action::{Action, ActionError, ActionResult, Towards};
use crate::player::camera::Camera;
use crate::player::keys::{Binding, SPACE, TAB, bind, letter};
use crate::player::session::Session;
use crate::scene::graph::{self, Graph, MOST_VERTICES};
use crate::scene::view::{
    Content, Mark, Outline, Parts, Phrase, Picture, Priority, Program, Strip, Tone, View,
};
use crate::scene::{Analysis, Extras, Moment, Narrator, Stride, sentence};
use crate::search::{Code, MOST_OPS, Refusal, Replay, Side, Step, Trace, Verdict};
use crate::text::{count, grouped};

const BACK: Action = Action::Step(Towards::Back);
const FORWARD: Action = Action::Step(Towards::Forward);

static KEYS: &[Binding<Action>] = &[
    bind(&[(letter(','), BACK), (letter('.'), FORWARD)], "operation", "One operation back or on"),
    bind(&[(SPACE, Action::PlayOrPause)], "play", "Play or pause the operations"),
    bind(&[(letter('a'), Action::PickAlgorithm)], "algorithm", "Pick the algorithm, or a mistake"),
];

pub(super) static KIND: ModeKind = ModeKind {
    entries: &[
        bind(&[(TAB, Entry::Toggle)], "", "Open or close the queue and pseudocode"),
        bind(
            &[(letter(','), Entry::ToggleWith(BACK)), (letter('.'), Entry::ToggleWith(FORWARD))],
            "",
            "One operation back or on, opening the queue",
        ),
    ],
    shared_keys: KEYS,
    ..ModeKind::named("Queue", |_| Box::new(Queue { is_graph: false, stride: Stride::Minute }))
};

pub(super) static GRAPH: ModeKind = ModeKind {
    entries: &[bind(&[(letter('c'), Entry::Toggle)], "", "Show the cells as a graph's vertices")],
    shared_keys: KEYS,
    ..ModeKind::named("Graph", |_| Box::new(Queue { is_graph: true, stride: Stride::Minute }))
};

#[derive(Clone)]
struct Queue {
    is_graph: bool,
    /// That of the latest step.
    stride: Stride,
}

impl Mode for Queue {
    fn kind(&self) -> &'static ModeKind {
        if self.is_graph { &GRAPH } else { &KIND }
    }

    fn outline<'a>(&self, session: &'a Session) -> Outline<'a> {
        outline(session)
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
                self.stride = Stride::Operation
            }
            Action::Page(_) => self.stride = Stride::Turn,
            Action::Minute(_) | Action::GoToMinute(_) | Action::End(_) => {
                self.stride = Stride::Minute
            }
            _ => {}
        }
        let done = session.playback.position;
        let trace = session.analysis().ok()?.trace.as_ref()?;
        let is_before_end = done < trace.ops();
        let is_after_start = (1..=trace.ops()).contains(&done);
        // A graph has no walls to look at.
        let is_about_graph = |done: &u32| {
            let latest = Replay { trace, done: *done }.current();
            !latest.is_some_and(|op| matches!(op.step, Step::Refuse { why: Refusal::Wall, .. }))
        };
        let target = match action {
            FORWARD if self.is_graph => (done + 1..=trace.ops()).find(is_about_graph)?,
            BACK if self.is_graph && is_after_start => (0..done).rfind(is_about_graph)?,
            Action::Minute(Towards::Forward) if is_before_end => trace.next_minute(done),
            Action::Minute(Towards::Back) if is_after_start => trace.previous_minute(done),
            Action::Page(Towards::Forward) if is_before_end => trace.turn_of(done).end,
            Action::Page(Towards::Back) if is_after_start && !session.is_at_start() => {
                trace.turn_of(done - 1).start
            }
            _ => return None,
        };
        session.playback.go_to(target as usize);
        Some(Ok(()))
    }

    /// The vertices do not lie where the tiles would.
    fn point(&mut self, _: Pointer, session: &mut Session) -> Result<bool, ActionError> {
        Ok(self.is_graph && Graph::of(session.maze()).is_some())
    }

    fn fill<'a>(&self, session: &'a Session, analysis: &'a Analysis, view: &mut View<'a>) {
        let picture = &mut view.boards[0].picture;
        if self.is_graph {
            picture.graph = Graph::of(session.maze());
        }
        let lacks_graph = self.is_graph && picture.graph.is_none();
        let scene = picture.scene;
        // A slide looks the same whether it is opened or paged back to.
        let is_at_opening = self.stride == Stride::Turn && session.is_at_opening();
        let stride = if is_at_opening { Stride::Minute } else { self.stride };
        fill_board_and_program(stride, session, analysis, view);
        mark_neighbour(view);
        let sentences = narration(view, analysis);

        if lacks_graph {
            let words =
                format!("Only a maze of up to {MOST_VERTICES} open cells is drawn as a graph.");
            view.say(Priority::Vital, Tone::Warning, words);
        }
        if let Some(verdict) = scene.verdict() {
            view.add(Priority::Vital, Content::Verdict(verdict));
            // The caption says it better.
            if !session.explains() {
                view.attach(Priority::Middle, Content::words(Tone::Plain, sentences));
            }
            view.say(Priority::High, Tone::Bad, sentence::missed_way(&analysis.history));
            notes::add_caption(session, Priority::Vital, view);
            return;
        }
        view.add(Priority::Vital, Content::Narration(sentences));
        if is_stopped(analysis) && !session.hides_future() {
            let warning = Phrase::new(Tone::Warning, "This search is stopped at the work limit.");
            view.add(Priority::Middle, Content::Words(warning.and(Tone::Keys, " End says more.")));
        }
    }
}

/// Shows whether a single operation adds the neighbour that it looks at.
fn mark_neighbour(view: &mut View<'_>) {
    let picture = &mut view.boards[0].picture;
    if let Moment::Operation(op) = view.moment
        && let Some(neighbour) = op.neighbour(picture.scene.maze)
    {
        let mark = if matches!(op.step, Step::Add { .. }) { Mark::Right } else { Mark::Wrong };
        picture.marks.push((picture.scene.maze.pos(neighbour), mark));
    }
}

pub(super) fn outline(session: &Session) -> Outline<'_> {
    let maze = session.maze();
    let code_width = Code::of(session.algorithm, maze).width();
    Outline {
        parts: Parts::MazeAndProgram { queues: queues(session).len(), code_width },
        headline: &session.file.slide.question,
        tiles: Some(if maze.has_fire() { &Side::BOTH } else { &[Side::Joe] }),
        ..Outline::PLAIN
    }
}

/// Sets the view's moment, and adds all that follows from it except the sentence.
pub(super) fn fill_board_and_program(
    stride: Stride,
    session: &Session,
    analysis: &Analysis,
    view: &mut View<'_>,
) {
    let Some(trace) = &analysis.trace else { return };
    let board = &mut view.boards[0];
    view.moment = Moment::of(&board.picture.scene, stride);
    board.picture.show_moment(view.moment);
    for &(name, owner) in queues(session) {
        board.queues.extend(Strip::of(&board.picture, name, owner));
    }
    board.tally = tally(&board.picture, trace, session.hides_future());
    view.program = Some(program(&board.picture, trace, view.moment));
}

fn is_stopped(analysis: &Analysis) -> bool {
    matches!(analysis.history.verdict, Verdict::Stopped { .. })
}

/// The sentence for the view's moment.
pub(super) fn narration(view: &View<'_>, analysis: &Analysis) -> String {
    let picture = &view.boards[0].picture;
    let scene = &picture.scene;
    if is_stopped(analysis) && scene.verdict().is_some() {
        return sentence::ending(&analysis.history);
    }
    let Some(replay) = scene.replay else {
        return format!(
            "The operations of this minute were not kept: only the first {} are, which end before \
             minute {}.",
            grouped(MOST_OPS.into()),
            analysis.trace.as_ref().and_then(|trace| trace.cut_at).unwrap_or(0) + 1
        );
    };
    Narrator { maze: scene.maze, graph: picture.graph.as_ref(), replay }.tell(view.moment)
}

/// Each queue's name, and whose entries it holds if it is not shared.
fn queues(session: &Session) -> &'static [(&'static str, Option<Side>)] {
    if session.algorithm.has_two_queues(session.maze()) {
        &[("fire", Some(Side::Fire)), ("Joe", Some(Side::Joe))]
    } else {
        &[("queue", None)]
    }
}

fn program(picture: &Picture<'_>, trace: &Trace, moment: Moment) -> Program {
    let scene = &picture.scene;
    let algorithm = trace.algorithm;
    let mut code = Code::of(algorithm, scene.maze);
    // With no fire, all the breadth-first algorithms are one.
    let mut title = Phrase::default();
    if !code.is_plain || !algorithm.is_exact() {
        title = Phrase::title(algorithm, scene.maze);
    }
    if let Some(op) = moment.op()
        && !code.is_plain
        && algorithm.method.has_passes()
    {
        let pass = if op.entry.side == Side::Fire { "  pass 1: the fire" } else { "  pass 2: Joe" };
        title = title.and(Tone::Quiet, pass);
    }
    let running = match moment {
        Moment::WalkBack { .. } => Some((code.walk_back(), Side::Joe)),
        _ => moment.op().map(|op| (code.lines_of(op), op.entry.side)),
    };
    if picture.graph.is_some() {
        code.put_in_terms_of_graph();
    }
    Program { title, code, running }
}

fn tally(picture: &Picture<'_>, trace: &Trace, hides_future: bool) -> Phrase {
    let counters = match picture.scene.replay {
        Some(replay) => replay.counters(),
        None if hides_future => return Phrase::default(),
        None => trace.totals,
    };
    let tally = Phrase::default().counters(counters);
    if let Some((graph, replay)) = picture.graph.as_ref().zip(picture.scene.replay) {
        let looks = format!(", {} along an edge", count(graph::looks(replay), "look"));
        let size = format!(
            ".  V = {} vertices, E = {}",
            graph.vertices.len(),
            count(graph.edges().len(), "edge")
        );
        return tally.and(Tone::Quiet, looks).and(Tone::Quiet, size);
    }
    if trace.cut_at.is_none() || hides_future {
        return tally;
    }
    tally.and(Tone::Warning, format!("  {} added in all", grouped(trace.totals.enqueues)))
}
