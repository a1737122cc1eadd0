//! Queue mode: the search one operation, or one entry, at a time.

use super::{DrawContext, Entry, Kind, Mode, panel};
use crate::maze::Pos;
use crate::player::action::{Action, ActionResult, Way};
use crate::player::camera::Camera;
use crate::player::keys::{SPACE, TAB, bind, letter};
use crate::player::panes::{LayoutInput, Panes, above, left_of};
use crate::player::session::Session;
use crate::scene::{Extras, Scene, narration, sentence};
use crate::search::{Code, MOST_OPS, Method, Op, Replay, Side, Step, Trace, Verdict};
use crate::text::grouped;
use crate::widgets::{Column, Highlight, MazeView, Priority, Pseudocode, labels};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint::Fill, Layout};
use ratatui::text::{Line, Span};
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
    has_headline: true,
    ..Kind::named("Queue", |_| Box::new(Queue { tells_operations: false }))
};

struct Queue {
    /// The user is going by single operations, so the sentence is about the last one and not the
    /// whole entry.
    tells_operations: bool,
}

impl Mode for Queue {
    fn kind(&self) -> &'static Kind {
        &KIND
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
        let (done, trace) = (session.playback.position, session.analysis().ok()?.trace.as_ref()?);
        let (is_before_end, is_after_start) =
            (done < trace.ops(), (1..=trace.ops()).contains(&done));
        let (way, target) = match action {
            Action::Minute(way @ Way::Forward) if is_before_end => (way, trace.next_minute(done)),
            Action::Minute(way @ Way::Back) if is_after_start => (way, trace.previous_minute(done)),
            Action::Page(way @ Way::Forward) if is_before_end => (way, trace.turn_of(done).end),
            Action::Page(way @ Way::Back) if is_after_start && !session.is_at_start() => {
                (way, trace.turn_of(done - 1).start)
            }
            _ => return None,
        };
        Some(session.step(way, target.abs_diff(done) as usize))
    }

    fn tiles(&self, session: &Session) -> Option<&'static [Side]> {
        Some(if session.maze().has_fire() { &Side::BOTH } else { &[Side::Joe] })
    }

    /// The band holds the counters and the strips.
    fn panes(&self, room: LayoutInput, session: &Session) -> Panes {
        let mut panes = room.frame(if room.is_tall() { 2 } else { 0 });
        let strips = if room.is_tall() {
            2 * queues(session).len() as u16
        } else {
            2 - u16::from(panes.is_compact)
        };
        let [body, band] = above(panes.mazes[0], 1 + strips.max(queues(session).len() as u16));
        let code = Code::of(session.algorithm, session.maze()).width() as u16 + 2;
        [panes.mazes[0], panes.side] = match panes.is_compact {
            true => above(body, (body.height / 2).max(3)),
            false => left_of(body, (room.screen.width / 3).clamp(code, 50)),
        };
        Panes { band, ..panes }
    }

    fn draw(&self, context: &DrawContext<'_>, buffer: &mut Buffer) {
        let Some(trace) = &context.analysis.trace else { return };
        let (look, scene) = (context.look, context.mazes[0].scene);
        let op = scene.replay.and_then(|replay| self.telling_op(replay));
        MazeView { highlights: self.highlights(context, &scene, op), ..context.mazes[0].clone() }
            .draw(buffer);

        let mut column = Column::new(context.panes.side.width, !context.panes.is_compact);
        let code = Code::of(trace.algorithm, scene.maze);
        if !code.is_plain || trace.algorithm.mistake.is_some() {
            let mut title = labels::title(look, trace.algorithm);
            let pass = match op.filter(|_| !code.is_plain && trace.algorithm.method.has_passes()) {
                Some(op) if op.entry.side == Side::Fire => "  pass 1: the fire",
                Some(_) => "  pass 2: Joe",
                None => "",
            };
            title.push_span(Span::styled(pass, look.quiet()));
            column.lines(
                if trace.algorithm.mistake.is_some() { Priority::Vital } else { Priority::Middle },
                title,
            );
        }
        let running = op.map(|op| {
            (
                if scene.walked().len() > 1 { code.walk_back() } else { code.lines_of(op) },
                op.entry.side,
            )
        });
        column
            .widget(Priority::Spare, code.lines.len() as u16, Pseudocode { look, code, running })
            .shrinks_to(1);
        column.attached();
        self.explain(context, &scene, trace, &mut column);
        panel::place(context, column, context.panes.side, buffer);
        draw_band(context, &scene, trace, buffer);
    }
}

impl Queue {
    /// The operation to light up. For a whole entry, that is the adding of its neighbours.
    fn telling_op(&self, replay: Replay<'_>) -> Option<Op> {
        let add = || replay.turn().filter(|op| matches!(op.step, Step::Add { .. })).last();
        (!self.tells_operations).then(add).flatten().or(replay.current())
    }

    fn highlights(
        &self,
        context: &DrawContext<'_>,
        scene: &Scene<'_>,
        op: Option<Op>,
    ) -> Vec<(Pos, Highlight)> {
        let (look, maze) = (context.look, scene.maze);
        let Some(op) = op.filter(|_| scene.verdict().is_none()) else { return Vec::new() };
        let in_hand = scene.walked().first().copied().unwrap_or(op.entry.cell);
        let looked_at = op.neighbour(maze).filter(|_| self.tells_operations);
        let verdict = if matches!(op.step, Step::Add { .. }) {
            Highlight::right(look)
        } else {
            Highlight::wrong(look)
        };
        let boxes = [(in_hand, Highlight::cursor(look))]
            .into_iter()
            .chain(looked_at.map(|cell| (cell, verdict)));
        boxes.map(|(cell, highlight)| (maze.pos(cell), highlight)).collect()
    }

    fn explain(
        &self,
        context: &DrawContext<'_>,
        scene: &Scene<'_>,
        trace: &Trace,
        column: &mut Column<'_>,
    ) {
        let (look, history) = (context.look, &context.analysis.history);
        let is_stopped = matches!(history.verdict, Verdict::Stopped { .. });
        let what = match scene.replay {
            _ if is_stopped && context.session.is_at_end() => sentence::ending(history),
            Some(replay) => {
                narration::walk_back(scene).unwrap_or_else(|| match self.tells_operations {
                    true => narration::operation(scene.maze, replay),
                    false => narration::turn(scene.maze, replay),
                })
            }
            None => format!(
                "The operations of this minute were not kept: only the first {} are, which end before minute {}.",
                grouped(MOST_OPS.into()),
                trace.cut_at.unwrap_or(0) + 1
            ),
        };
        let mut lines = column.wrapped(&what, look.text());
        if let Some(verdict) = scene.verdict() {
            column.lines(Priority::Vital, labels::banner(look, verdict, column.width, 1));
            column.lines(Priority::High, lines).attached();
            panel::caption(
                context,
                column,
                Priority::Vital,
                (context.panes.side.height / 2).max(12).into(),
            );
            return;
        }
        // The code above keeps still while the sentences change.
        lines.resize(lines.len().max(4 * usize::from(column.gap)), Line::default());
        column.lines(Priority::Vital, lines);
        if is_stopped && !context.hides_future {
            column.text(
                Priority::Middle,
                &format!(
                    "This search is stopped at the work limit{}.",
                    look.hint(": End says more")
                ),
                look.ink(look.theme.warning),
            );
        }
    }
}

/// Each queue's name, and whose entries it holds if it is not shared.
fn queues(session: &Session) -> &'static [(&'static str, Option<Side>)] {
    match session.algorithm.method {
        Method::Lockstep if session.maze().has_fire() => {
            &[("fire", Some(Side::Fire)), ("Joe", Some(Side::Joe))]
        }
        _ => &[("queue", None)],
    }
}

fn draw_band(context: &DrawContext<'_>, scene: &Scene<'_>, trace: &Trace, buffer: &mut Buffer) {
    let (look, band) = (context.look, context.panes.band);
    let [top, strips] = above(band, band.height.saturating_sub(1));
    let counters = scene.replay.map_or(trace.totals, Replay::counters);
    let mut line = match trace.algorithm.is_plain_on(scene.maze) {
        true => labels::taken(look, counters),
        false => labels::counters(look, counters, band.width),
    };
    if trace.cut_at.is_some() && !context.hides_future {
        let total = format!("  {} enqueues in all", grouped(trace.totals.enqueues));
        line.push_span(Span::styled(total, look.ink(look.theme.warning)));
    }
    if scene.replay.is_some() || !context.hides_future {
        line.render(top, buffer);
    }
    let queues = queues(context.session);
    for (&(name, owner), &area) in
        queues.iter().zip(&*Layout::vertical(queues.iter().map(|_| Fill(1))).split(strips))
    {
        panel::strip(look, scene, name, owner).render(area, buffer);
    }
}
