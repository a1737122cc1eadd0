//! Queue mode: the search one operation at a time.

use super::{Entry, Kind, Mode, Stage, panel};
use crate::player::action::{Acted, Action, Way};
use crate::player::camera::Camera;
use crate::player::keys::{SPACE, TAB, bind, letter};
use crate::player::panes::{Panes, Room, above, left_of};
use crate::player::session::Session;
use crate::scene::{Extras, sentence};
use crate::search::{CODE_WIDTH, MOST_OPS, Method, Replay, Side, Step, Trace, Verdict};
use crate::text::grouped;
use crate::widgets::{Column, Highlight, MazeView, Need, Pseudocode, QueueStrip, labels};
use ratatui::buffer::Buffer;
use ratatui::text::Span;
use ratatui::widgets::Widget;

const BACK: Action = Action::Step(Way::Back);
const FORWARD: Action = Action::Step(Way::Forward);

pub static KIND: Kind = Kind {
    entries: &[
        bind(&[(TAB, Entry::Toggle)], "", "Open or close the queue and pseudocode"),
        bind(
            &[(letter(','), Entry::With(BACK)), (letter('.'), Entry::With(FORWARD))],
            "",
            "One operation back or on, opening the queue",
        ),
    ],
    shared_keys: &[
        bind(&[(letter(','), BACK), (letter('.'), FORWARD)], "operation", "One operation back or on"),
        bind(&[(SPACE, Action::PlayOrPause)], "play", "Play or pause the operations"),
        bind(&[(letter('a'), Action::PickAlgorithm)], "algorithm", "Pick the algorithm, or a mistake"),
    ],
    ..Kind::named("Queue", |_| Box::new(Queue))
};

struct Queue;

impl Mode for Queue {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn extras(&self, _: &Session) -> Extras {
        Extras { trace: true, ..Extras::default() }
    }

    fn intercept(&mut self, action: Action, session: &mut Session, _: &mut Camera) -> Option<Acted> {
        let Action::Minute(way) = action else { return None };
        let done = session.playback.position;
        let target = match (&session.analysis().ok()?.trace, way) {
            (Some(trace), Way::Forward) if done < trace.ops() => trace.next_minute(done),
            (Some(trace), Way::Back) if (1..=trace.ops()).contains(&done) => trace.previous_minute(done),
            _ => return None,
        };
        Some(session.step(way, target.abs_diff(done) as usize))
    }

    /// A first pass fills the fire's table, so that is shown.
    fn tiles(&self, session: &Session) -> Option<&'static [Side]> {
        Some(if session.algorithm.method.has_passes() { &[Side::Fire] } else { &[] })
    }

    fn panes(&self, room: Room) -> Panes {
        let panes = room.frame(room.timeline());
        if panes.is_compact {
            return room.with_side_panel(room.timeline(), 5);
        }
        let [left, side] = left_of(panes.mazes[0], (room.screen.width / 4).max(CODE_WIDTH as u16 + 2));
        let [maze, band] = above(left, 6);
        Panes { mazes: vec![above(maze, room.is_tall().into())[0]], side, band, ..panes }
    }

    fn draw(&self, stage: &Stage<'_>, buffer: &mut Buffer) {
        let Some(trace) = &stage.analysis.trace else { return };
        let (look, maze, side) = (stage.look, stage.session.maze(), stage.panes.side);
        let replay = stage.analysis.replay(stage.session.playback.position);
        let current = replay.and_then(Replay::current);
        let mut highlights = Vec::new();
        if let Some(op) = current.filter(|_| !stage.session.is_at_end()) {
            let verdict = if matches!(op.step, Step::Add { .. }) { Highlight::right } else { Highlight::wrong };
            highlights.push((maze.pos(op.entry.cell), Highlight::cursor(look)));
            highlights.extend(op.neighbour(maze).map(|cell| (maze.pos(cell), verdict(look))));
        }
        MazeView { highlights, ..stage.mazes[0].clone() }.draw(buffer);

        let mut column = Column::new(side.width, side.height >= 26);
        let need = if trace.algorithm.mistake.is_some() { Need::Vital } else { Need::Middle };
        column.lines(need, labels::title(look, trace.algorithm));
        let pass = match current.filter(|_| trace.algorithm.method.has_passes()).map(|op| op.entry.side) {
            Some(Side::Fire) => "pass 1: the fire  ",
            Some(Side::Joe) => "pass 2: Joe  ",
            None => "",
        };
        let more = if trace.cut_at.is_some() { "+" } else { "" };
        let progress = replay.map_or(String::new(), |replay| format!("op {}/{}{more}", replay.done, trace.ops()));
        column.lines(Need::Middle, Span::styled(pass, look.strong()) + Span::styled(progress, look.quiet())).attached();
        column
            .widget(
                Need::Spare,
                12,
                Pseudocode { look, algorithm: trace.algorithm, has_goal: maze.has_goal(), current },
            )
            .shrinks_to(1);
        if let Some(replay) = replay {
            queues(stage, replay, &mut column);
        }
        column.lines(Need::High, labels::counters(look, replay.map_or(trace.totals, Replay::counters), side.width));
        if trace.cut_at.is_some() {
            let total = format!("{} enqueues in all", grouped(trace.totals.enqueues));
            column.text(Need::High, &total, look.ink(look.theme.warning)).attached();
        }
        let mut band = Column::new(stage.panes.band.width, false);
        explain(stage, trace, replay, if stage.panes.is_compact { &mut column } else { &mut band });
        column.render(side, buffer);
        band.render(stage.panes.band, buffer);
    }
}

fn queues<'a>(stage: &Stage<'a>, replay: Replay<'_>, column: &mut Column<'a>) {
    let algorithm = replay.trace.algorithm;
    let owners: &[(&str, Option<Side>)] = match algorithm.method {
        Method::Lockstep => &[("fire queue", Some(Side::Fire)), ("Joe queue", Some(Side::Joe))],
        _ => &[("queue", None)],
    };
    let lines = (stage.panes.side.height.saturating_sub(16 + 4 * column.gap) / owners.len() as u16).clamp(1, 9);
    for &(name, owner) in owners {
        let mut entries: Vec<_> =
            replay.waiting().filter(|entry| owner.is_none_or(|side| side == entry.side)).collect();
        let is_stack = algorithm.faults.takes_newest && entries.last().is_some_and(|entry| entry.side == Side::Joe);
        if is_stack {
            entries.reverse();
        }
        let name = if is_stack { "stack" } else { name };
        let strip = QueueStrip { look: stage.look, maze: stage.session.maze(), name, is_stack, entries };
        column.widget(Need::High, lines, strip);
    }
}

fn explain(stage: &Stage<'_>, trace: &Trace, replay: Option<Replay<'_>>, column: &mut Column<'_>) {
    let (look, history, is_over) = (stage.look, &stage.analysis.history, stage.session.is_at_end());
    let is_stopped = matches!(history.verdict, Verdict::Stopped { .. });
    if is_over {
        column.lines(Need::Vital, labels::banner(look, &history.verdict, column.width, 1));
    } else {
        panel::caption(stage, column, Need::Low, 4);
    }
    let why = match replay {
        _ if is_over && is_stopped => sentence::ending(history),
        Some(replay) => sentence::operation(&history.maze, replay),
        None => format!(
            "The operations of this minute were not kept: only the first {} are, which end before minute {}.",
            grouped(MOST_OPS.into()),
            trace.cut_at.unwrap_or(0) + 1
        ),
    };
    column.text(Need::Vital, &why, look.strong());
    if is_over {
        panel::caption(stage, column, Need::Low, 4);
    } else if is_stopped {
        let warning = "This search is stopped at the work limit: End says more.";
        column.text(Need::Middle, warning, look.ink(look.theme.warning));
    }
}
