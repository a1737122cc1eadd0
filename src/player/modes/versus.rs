//! Versus mode: two algorithms on one maze, under one set of controls.

use super::{DrawContext, Kind, Mode, panel};
use crate::maze::Pos;
use crate::player::action::{Action, ActionResult};
use crate::player::camera::Camera;
use crate::player::keys::{Binding, Key, TAB, bind, letter};
use crate::player::panes::{LayoutInput, Panes, above, halves, left_of};
use crate::player::session::Session;
use crate::scene::{Analysis, Comparison, Extras, Scene, StepUnit, sentence};
use crate::search::{Algorithm, CODE_WIDTH, Code, Counters, Fault, Side};
use crate::text::wrap;
use crate::widgets::{Column, Highlight, MazeView, Priority, Pseudocode, labels};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

pub static KIND: Kind = Kind {
    own_keys: &KEYS,
    shared_keys: &[
        bind(&[(letter('d'), Action::Difference)], "difference", "Go to the first difference"),
        bind(&[(letter('v'), Action::PickRival)], "", "Pick the algorithm on the right"),
    ],
    plays: true,
    has_headline: true,
    ..Kind::named("Versus", |session| Box::new(Versus::with(session.algorithm)))
};

static KEYS: &[Binding<()>] =
    &[bind(&[(TAB, ())], "program", "Show or hide the program on the right")];

/// The counters are the whole search's: with passes, work does not go by maze minutes.
const IN_ALL: &str = "  in all";
/// From this width on, the program has room beside both mazes.
const WIDE: u16 = 110;

pub struct Versus {
    rival: &'static Algorithm,
    shows_code: bool,
}

impl Versus {
    pub fn with(rival: &'static Algorithm) -> Self {
        Self { rival, shows_code: false }
    }

    /// Whether what differs is the queue itself, so that the two step by entries and not by
    /// minutes.
    fn goes_by_entries(&self, session: &Session) -> bool {
        let (maze, rival) = (session.maze(), self.rival.on(session.maze()));
        rival.has(Fault::TakesNewest) && rival.mistake.is_none()
            || rival.has(Fault::MarksOnTake) && !maze.has_fire()
    }
}

impl Mode for Versus {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn extras(&self, session: &Session) -> Extras {
        Extras {
            rival: Some(self.rival.on(session.maze())),
            trace: self.goes_by_entries(session),
            ..Extras::default()
        }
    }

    fn press(&mut self, _: Key, _: &mut Session) -> ActionResult {
        self.shows_code = !self.shows_code;
        Ok(())
    }

    fn intercept(
        &mut self,
        action: Action,
        session: &mut Session,
        camera: &mut Camera,
    ) -> Option<ActionResult> {
        (action == Action::Difference).then(|| {
            let (position, pos) = first_difference(session.analysis()?)
                .filter(|&(position, _)| {
                    position <= session.playback.position || !session.hides_future()
                })
                .ok_or(if session.hides_future() {
                    "The two have not differed so far."
                } else {
                    "There is no difference to go to."
                })?;
            session.playback.go_to(position as usize);
            camera.look_at(pos);
            Ok(())
        })
    }

    fn tiles(&self, session: &Session) -> Option<&'static [Side]> {
        self.goes_by_entries(session).then_some(&[Side::Joe])
    }

    /// In a narrow window, the program takes the place of the maze on the right.
    fn panes(&self, room: LayoutInput, session: &Session) -> Panes {
        let timeline = if self.goes_by_entries(session) {
            0
        } else if room.is_tall() {
            room.timeline()
        } else {
            1
        };
        let panes = room.frame(timeline);
        let (body, explanation) = (panes.mazes[0], session.file.caption.explanation.lines());
        let lines = explanation
            .map(|paragraph| wrap(paragraph, body.width.into()).len() as u16)
            .sum::<u16>();
        let [mut both, band] =
            above(body, (body.height / 5).clamp(2, 5).max(lines.min(body.height / 3)));
        let mut side = Rect::ZERO;
        if self.shows_code && room.screen.width >= WIDE {
            [both, side] = left_of(both, CODE_WIDTH as u16 + 2);
        }
        Panes { mazes: halves(both, 2), band, side, ..panes }
    }

    fn draw(&self, context: &DrawContext<'_>, buffer: &mut Buffer) {
        let (look, analysis, position) =
            (context.look, context.analysis, context.session.playback.position);
        let Some((comparison, mut rivals)) =
            analysis.comparison.as_ref().zip(analysis.rivals_scene(position))
        else {
            return;
        };
        let own = context.mazes[0].scene;
        (rivals.fraction, rivals.cooling) = (own.fraction, own.cooling);
        draw_half(context, comparison, 0, own, buffer);
        if !self.shows_code || !context.panes.side.is_empty() {
            draw_half(context, comparison, 1, rivals, buffer);
        }
        if self.shows_code {
            let half = context.panes.mazes[1];
            let area = if context.panes.side.is_empty() {
                Rect { y: half.y - 1, height: half.height + 3, ..half }
            } else {
                context.panes.side
            };
            let code = Code::of(comparison.algorithm, own.maze)
                .compared_with(&Code::of(analysis.query.algorithm, own.maze));
            let mut column = Column::new(area.width, area.height > 14);
            column.lines(Priority::Vital, labels::title(look, comparison.algorithm));
            column
                .widget(
                    Priority::Spare,
                    code.lines.len() as u16,
                    Pseudocode { look, code, running: None },
                )
                .shrinks_to(1);
            column.render(area, buffer);
        }
        let mut band = Column::new(context.panes.band.width, false);
        let explains =
            context.session.is_at_end() && !context.session.file.caption.explanation.is_empty();
        panel::caption(context, &mut band, Priority::High, context.panes.band.height.into());
        let so_far = context.hides_future.then(|| context.session.minute());
        let words = match analysis.step_unit() {
            StepUnit::Entries(_) if context.session.is_at_end() => {
                sentence::routes(&analysis.history, &comparison.rival)
            }
            StepUnit::Entries(_) => String::new(),
            _ => sentence::comparison(&analysis.history, comparison, so_far),
        };
        band.text(if explains { Priority::Middle } else { Priority::Vital }, &words, look.strong());
        if context.session.is_at_end() && own.replay.is_none() {
            band.text(
                Priority::Low,
                &labels::faulty_line(comparison.algorithm),
                look.ink(look.theme.bad),
            );
        }
        band.render(context.panes.band, buffer);
    }
}

/// The position at which the two first differ, and the cell.
fn first_difference(analysis: &Analysis) -> Option<(u32, Pos)> {
    let maze = &analysis.history.maze;
    let StepUnit::Entries(traces) = analysis.step_unit() else {
        let (_, difference) = analysis.comparison.as_ref()?.difference?;
        return Some((difference.minute, maze.pos(difference.cell)));
    };
    let taken =
        |entries: u32| traces.map(|trace| trace.op(trace.after_entries(entries) - 1).entry.cell);
    let entries = (1..=traces[0].entries().min(traces[1].entries()))
        .find(|&entries| taken(entries)[0] != taken(entries)[1])?;
    Some((entries, maze.pos(taken(entries)[1])))
}

/// One side's title, its maze, and two lines below it.
fn draw_half(
    context: &DrawContext<'_>,
    comparison: &Comparison,
    index: usize,
    scene: Scene<'_>,
    buffer: &mut Buffer,
) {
    let (look, area, placement) =
        (context.look, context.panes.mazes[index], context.mazes[index].placement);
    let algorithm = [context.analysis.query.algorithm, comparison.algorithm][index];
    let boxed = match scene.replay {
        Some(replay) => replay
            .current()
            .filter(|op| op.entry.side == Side::Joe && scene.verdict().is_none())
            .map(|op| op.entry.cell),
        None => comparison
            .difference
            .filter(|(_, found)| !context.hides_future || found.minute <= context.session.minute())
            .map(|(_, found)| found.cell),
    };
    let highlights =
        Vec::from_iter(boxed.map(|cell| (scene.maze.pos(cell), Highlight::cursor(look))));
    MazeView { scene, highlights, ..context.mazes[index].clone() }.draw(buffer);

    let row = |y: u16| Rect { y, height: 1, ..area };
    let (top, below) =
        ((placement.rect.y - 1).max(area.y) - 1, (placement.rect.bottom() + 1).min(area.bottom()));
    let banner = scene.verdict().map(|verdict| {
        labels::banner(look, verdict, area.width.min(placement.rect.width.max(30)), 1).remove(0)
    });
    let mut title = labels::title(look, algorithm);
    let last = if let Some(replay) = scene.replay {
        if algorithm.mistake.is_none() {
            let rule = if algorithm.has(Fault::TakesNewest) {
                "stack: take the newest"
            } else {
                "queue: take the oldest"
            };
            title = Line::styled(rule, look.strong());
        }
        match banner {
            Some(banner) => banner.centered().render(row(below), buffer),
            None => panel::strip(look, &scene, "", Some(Side::Joe)).render(row(below), buffer),
        }
        // The fire's entries are not in the strip, so they are not counted.
        let waiting = replay.waiting().filter(|entry| entry.side == Side::Joe).count() as u64;
        let dequeues = context.session.playback.position.min(replay.trace.entries()).into();
        labels::taken(look, Counters { dequeues, enqueues: dequeues + waiting })
    } else {
        let faulty = || Line::styled(labels::faulty_line(algorithm), look.ink(look.theme.bad));
        banner.unwrap_or_else(faulty).centered().render(row(below), buffer);
        let mut totals = labels::counters(look, comparison.counters[index], area.width);
        if totals.width() + IN_ALL.len() <= area.width.into() {
            totals.push_span(Span::styled(IN_ALL, look.quiet()));
        }
        if context.hides_future { Line::default() } else { totals }
    };
    // A centred line that is too long would lose its start, which says that it is a mistake.
    if title.width() > area.width.into() { title } else { title.centered() }
        .render(row(top), buffer);
    last.centered().render(row(below + 1), buffer);
}
