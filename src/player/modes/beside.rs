//! The truth on the left, and the user's own program on the right. With a program, this takes the
//! place of watch mode.

use super::{DrawContext, Kind, Mode};
use crate::maze::Pos;
use crate::player::action::{Action, ActionResult};
use crate::player::camera::Camera;
use crate::player::keys::{bind, letter};
use crate::player::panes::{LayoutInput, Panes, above, halves};
use crate::player::session::{Contestant, Session};
use crate::scene::tables::Attempt;
use crate::scene::{Extras, History, Role, Scene, Way};
use crate::search::{Minute, Side};
use crate::text::{count, printable_lines, shorten, width};
use crate::widgets::{Column, Highlight, MazeView, Priority};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

pub static KIND: Kind = Kind {
    shared_keys: &[
        bind(&[(letter('d'), Action::Difference)], "difference", "Go to the first difference"),
        bind(&[(letter('t'), Action::Numbers)], "table", "Choose whose minutes the tiles show"),
    ],
    plays: true,
    is_home: true,
    ..Kind::named("Beside a program", |_| Box::new(Beside))
};

pub struct Beside;

impl Mode for Beside {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn extras(&self, session: &Session) -> Extras {
        let history = attempt(session).and_then(|attempt| attempt.history.as_ref());
        Extras { least_minutes: history.map_or(0, History::last_minute), ..Extras::default() }
    }

    fn intercept(
        &mut self,
        action: Action,
        session: &mut Session,
        camera: &mut Camera,
    ) -> Option<ActionResult> {
        (action == Action::Difference).then(|| {
            let attempt = attempt(session).ok_or("The program is still running.")?;
            let why_not = match attempt.history {
                Some(_) => "Its tables show no difference to go to.",
                None => "It prints no tables, so there is no cell to go to.",
            };
            let (minute, pos) = trouble_spot(attempt).ok_or(why_not)?;
            session.go_to_minute(minute as usize);
            camera.look_at(pos);
            Ok(())
        })
    }

    /// A maze that fits in half of 80x24 shows the table that matters most.
    fn tiles(&self, session: &Session) -> Option<&'static [Side]> {
        let size = session.maze().size();
        let shows_fire = attempt(session).is_some_and(|attempt| {
            match attempt.difference.and_then(|found| found.side()) {
                Some(side) => side == Side::Fire,
                None => attempt.has_table.fire && !attempt.has_table.joe,
            }
        });
        (size.rows <= 7 && size.cols <= 8).then_some(if shows_fire {
            &[Side::Fire]
        } else {
            &[Side::Joe]
        })
    }

    fn panes(&self, room: LayoutInput, _: &Session) -> Panes {
        let panes = room.frame(if room.is_tall() { room.timeline() } else { 1 });
        let [both, band] = above(panes.mazes[0], (panes.mazes[0].height / 5).clamp(2, 5));
        Panes { mazes: halves(both, 0), band, ..panes }
    }

    fn draw(&self, context: &DrawContext<'_>, buffer: &mut Buffer) {
        let (look, Some(contestant)) = (context.look, &context.session.contestant) else { return };
        let mut truth = context.mazes[0].clone();
        let Some(attempt) = contestant.attempt() else {
            truth.draw(buffer);
            draw_title(context, 0, "the truth", Line::default(), buffer);
            return draw_title(
                context,
                1,
                &contestant.name,
                Span::styled("running...", look.quiet()).into(),
                buffer,
            );
        };
        let spot = trouble_spot(attempt).map(|(_, pos)| pos);
        truth.marks_never = attempt.history.is_some();
        truth.highlights.splice(..0, spot.map(|pos| (pos, Highlight::cursor(look))));
        truth.draw(buffer);
        let answers = |answer: &str, style: Style| {
            Span::styled("answers ", look.quiet()) + Span::styled(answer.to_owned(), style)
        };
        draw_title(context, 0, "the truth", answers(&attempt.expected, look.strong()), buffer);

        let style = look.strong().patch(look.ink(if attempt.failure.is_some() {
            look.theme.bad
        } else {
            look.theme.good
        }));
        let result = match (&attempt.answer, &attempt.failure) {
            (Some(answer), failure) if failure.is_none() || attempt.is_wrong_number => {
                answers(answer, style)
            }
            (_, failure) => {
                Span::styled(failure.as_ref().map_or("", |(title, _)| title), style).into()
            }
        };
        draw_title(context, 1, &contestant.name, result, buffer);
        match details(attempt).filter(|_| attempt.history.is_none()) {
            Some(details) => draw_details(context, details, buffer),
            None => draw_attempt(context, attempt, spot, buffer),
        }
        let mut band = Column::new(context.panes.band.width, false);
        explain(context, contestant, attempt, &mut band);
        band.render(context.panes.band, buffer);
    }
}

fn attempt(session: &Session) -> Option<&Attempt> {
    session.contestant.as_ref()?.attempt()
}

/// When and where the program first goes wrong: in a table, or else on its route.
fn trouble_spot(attempt: &Attempt) -> Option<(Minute, Pos)> {
    attempt.difference.map(|found| (found.minute, attempt.maze.pos(found.cell)))
}

/// What there is to say of a failure, beyond the two answers.
fn details(attempt: &Attempt) -> Option<&str> {
    attempt.failure.as_ref().filter(|_| !attempt.is_wrong_number).map(|(_, detail)| detail.as_str())
}

/// The name on the left, and the `result` on the right, above the maze of pane `index`.
fn draw_title(
    context: &DrawContext<'_>,
    index: usize,
    name: &str,
    result: Line<'_>,
    buffer: &mut Buffer,
) {
    let (pane, maze) = (context.panes.mazes[index], context.mazes[index].placement.rect);
    let columns = maze.width.max((width(name) + result.width() + 3) as u16).max(28).min(pane.width);
    let x =
        (maze.x + maze.width / 2).saturating_sub(columns / 2).clamp(pane.x, pane.right() - columns);
    let area = Rect::new(x, maze.y.saturating_sub(1).max(pane.y) - 1, columns, 1);
    let name = shorten(name, usize::from(columns).saturating_sub(result.width() + 1));
    Line::styled(name, context.look.strong()).render(area, buffer);
    result.right_aligned().render(area, buffer);
}

fn draw_details(context: &DrawContext<'_>, details: &str, buffer: &mut Buffer) {
    let (pane, top) = (context.panes.mazes[1], context.mazes[1].placement.rect.y);
    let area = Rect { y: top, height: pane.bottom().saturating_sub(top), ..pane };
    let (mut lines, room) = (
        Column::new(area.width, false).wrapped(&printable_lines(details), context.look.text()),
        usize::from(area.height),
    );
    // What happened is at the start of some languages' traces, and at the end of others'.
    if lines.len() > room && room > 2 {
        lines.splice(
            room * 2 / 3 - 1..lines.len() - room.div_ceil(3),
            [Line::styled("...", context.look.quiet())],
        );
    }
    Text::from(lines).render(area, buffer);
}

fn draw_attempt(
    context: &DrawContext<'_>,
    attempt: &Attempt,
    spot: Option<Pos>,
    buffer: &mut Buffer,
) {
    let (view, maze) = (&context.mazes[1], &attempt.maze);
    let mut scene = attempt
        .history
        .as_ref()
        .map_or(Scene::unsearched(maze), |own| Scene::at(own, context.session.minute()));
    (scene.fraction, scene.cooling) = (view.scene.fraction, view.scene.cooling);
    let has_numbers =
        |side: &Side| attempt.has_table[*side] || attempt.walk.is_some() && *side == Side::Joe;
    let numbers: Vec<Side> = view.numbers.iter().copied().filter(has_numbers).collect();
    let route = attempt.walk.as_ref().map(|walk| Way::new(maze, walk.cells.iter().rev().copied()));
    let boxed = spot.map(|pos| (pos, Highlight::wrong(context.look)));
    MazeView {
        scene,
        numbers: &numbers,
        marks_never: attempt.walk.is_none(),
        ways: Vec::from_iter(route.as_ref().map(|route| (Role::Route, route))),
        highlights: boxed.into_iter().chain(view.highlights.iter().copied()).collect(),
        ..view.clone()
    }
    .draw(buffer);
}

fn explain(
    context: &DrawContext<'_>,
    contestant: &Contestant,
    attempt: &Attempt,
    band: &mut Column<'_>,
) {
    let (look, file, name) = (context.look, &context.session.file, &contestant.name);
    let marks = contestant.marks().filter(|_| !file.has_unsaved());
    let has_tables = attempt.has_table.fire || attempt.has_table.joe;
    if let Some(headline) = attempt.headline() {
        band.text(Priority::Vital, &headline, look.strong());
        band.text(Priority::Vital, &attempt.explanation, look.text());
    }
    if let Some(details) = details(attempt).filter(|_| attempt.history.is_some()) {
        band.quote(
            Priority::High,
            &format!("{name}: {}", printable_lines(details).replace('\n', " ")),
            look.strong(),
            2,
        );
    }
    match (
        &attempt.failure,
        marks.and_then(|marks| marks.cases.get(&file.case())),
        contestant.print_line,
    ) {
        _ if attempt.headline().is_some() => {}
        (None, Some(mark), _) => {
            let words = format!(
                "It is right on this case alone, but not in a run of the whole file: {mark}."
            );
            band.text(Priority::Vital, &words, look.strong());
        }
        (None, ..)
            if file.cases() > 1 && !contestant.marks().is_some_and(|marks| marks.is_complete) =>
        {
            band.text(
                Priority::Vital,
                "It is right on this case. The others are still being tried...",
                look.strong(),
            );
        }
        (None, ..) if has_tables => {
            _ = band.text(Priority::Vital, "The two agree, in answer and minutes.", look.strong())
        }
        (None, ..) => _ = band.text(Priority::Vital, "The two answers agree.", look.strong()),
        _ if !attempt.is_wrong_number => {}
        _ if has_tables => {
            _ = band.text(Priority::Vital, &attempt.on_tables().unwrap_or_default(), look.strong())
        }
        (.., Some(line)) => {
            let advice = "To see its minutes here, print its tables when the search ends:";
            band.text(
                Priority::Vital,
                attempt.on_tables().as_deref().unwrap_or(advice),
                look.strong(),
            );
            let skipped = usize::from(!file.source.document.judge().has_fire());
            for (label, table) in [("fire", "fire"), ("joe", "dist")].into_iter().skip(skipped) {
                band.text(
                    Priority::High,
                    &line.replace("{label}", label).replace("{table}", table),
                    look.text(),
                );
            }
        }
        _ => {}
    }
    let wrong = marks.filter(|marks| !marks.cases.is_empty() && file.cases() > 1);
    let wrong = wrong.map(|marks| {
        let at_least = if marks.is_complete { "" } else { "at least " };
        format!(
            "It fails {at_least}{} of {}{}. ",
            marks.cases.len(),
            count(file.cases(), "case"),
            look.hint("; o lists them")
        )
    });
    let again =
        contestant.print_line.map(|_| format!("Change {name} or the maze, and it runs again."));
    band.text(
        Priority::Low,
        &(wrong.unwrap_or_default() + look.hint(&again.unwrap_or_default())),
        look.quiet(),
    );
}
