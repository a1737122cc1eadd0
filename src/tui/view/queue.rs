//! The panel of queue mode: pseudocode, the queues' contents, the counters, and why.

use super::sections::{Need, Sections, counters, title};
use crate::scene::{Role, sentence};
use crate::search::{Entry, Replay, Side, Verdict};
use crate::text::grouped;
use crate::tui::App;
use crate::tui::camera::Viewport;
use crate::tui::layout::Layout;
use crate::tui::mode::Queue;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use std::collections::VecDeque;

/// The sentences start under the maze, if that leaves them this much room.
const BAND_COLUMNS: u16 = 70;

pub fn draw(app: &App, Queue { replay, .. }: &Queue, layout: &Layout, view: &Viewport, screen: &mut Buffer) {
    let (look, algorithm) = (app.look, replay.algorithm);
    let mut panel = Sections::new(look, layout.side, layout.side.height >= 26);
    panel.add(if algorithm.mistake.is_some() { Need::Vital } else { Need::Middle }, vec![title(look, algorithm)]);
    let pass = replay.current().filter(|_| algorithm.method.has_passes()).map(|op| match op.side {
        Side::Fire => "pass 1: the fire",
        Side::Joe => "pass 2: Joe",
    });
    let progress = format!("op {}/{}{}", replay.done(), replay.ops().len(), if replay.is_cut() { "+" } else { "" });
    let status = [
        Span::styled(pass.map_or(String::new(), |pass| format!("{pass}  ")), look.strong()),
        Span::styled(progress, look.quiet()),
    ];
    panel.attach(Need::Middle, vec![Line::from_iter(status)]);
    code(app, replay, &mut panel);
    panel.attach(Need::Spare, Vec::from_iter((!panel.is_airy).then(|| Line::raw(" "))));
    let queues = replay.queues();
    let lines_each = (usize::from(layout.side.height).saturating_sub(if panel.is_airy { 20 } else { 16 })
        / queues.len())
    .clamp(1, 9);
    for (owner, entries) in queues {
        panel.add(Need::High, contents(app, replay, owner, entries, lines_each, layout.side.width.into()));
    }
    let is_beyond = replay.is_cut() && replay.done() == replay.ops().len();
    panel.add(
        Need::High,
        vec![counters(look, if is_beyond { replay.totals() } else { replay.counters() }, layout.side.width)],
    );
    if replay.is_cut() && !is_beyond {
        panel.attach(
            Need::High,
            vec![Line::styled(
                format!("of {} enqueues in all", grouped(replay.totals().enqueues)),
                look.ink(look.theme.warning),
            )],
        );
    }
    if layout.is_compact {
        explain(app, replay, &mut panel);
    } else {
        let x = view.rect.x.min(layout.band.right().saturating_sub(BAND_COLUMNS)).max(layout.band.x);
        let mut band = Sections::new(look, Rect { x, width: layout.band.right() - x, ..layout.band }, false);
        explain(app, replay, &mut band);
        band.draw(screen);
    }
    panel.draw(screen);
}

fn explain(app: &App, replay: &Replay, panel: &mut Sections) {
    let (story, is_over) = (app.story(), app.scene().verdict().is_some());
    let is_stopped = matches!(story.verdict, Verdict::Stopped { .. });
    if is_over {
        panel.banner(story, 1);
    } else {
        panel.caption(app, Need::Low, false, 4);
    }
    let why = if is_over && is_stopped { sentence::ending(story) } else { sentence::operation(story, replay) };
    panel.text(Need::Vital, &why, app.look.strong());
    if is_over {
        panel.caption(app, Need::Low, true, 4);
    } else if is_stopped {
        panel.text(
            Need::Middle,
            "This search is stopped at the work limit: End says more.",
            app.look.ink(app.look.theme.warning),
        );
    }
}

fn code(app: &App, replay: &Replay, panel: &mut Sections) {
    let look = app.look;
    let current = replay.current().map(|op| (replay.algorithm.method.line_of(&op), op.side));
    for (number, (text, is_faulty)) in replay.algorithm.code().into_iter().enumerate() {
        let side = current.filter(|&(line, _)| line == number).map(|(_, side)| side);
        let (need, style) = match side {
            Some(_) if is_faulty => (Need::Vital, look.chip(look.theme.bad)),
            Some(side) => (Need::Vital, look.chip(look.theme.voices[side])),
            None if is_faulty => (Need::High, look.strong().patch(look.ink(look.theme.bad))),
            None => (Need::Spare, look.text()),
        };
        let gutter = format!("{}{}", if side.is_some() { '>' } else { ' ' }, if is_faulty { '!' } else { ' ' });
        let line = vec![Line::from(Span::styled(format!("{gutter}{text:0$}", crate::search::CODE_WIDTH), style))];
        if number == 0 { panel.add(need, line) } else { panel.attach(need, line) }
    }
}

/// A queue, head first, in exactly `height` lines. With one line the name shares it.
fn contents(
    app: &App,
    replay: &Replay,
    owner: Option<Side>,
    entries: &VecDeque<Entry>,
    height: usize,
    columns: usize,
) -> Vec<Line<'static>> {
    let look = app.look;
    let is_stack = entries.back().is_some_and(|entry| replay.algorithm.rules.is_stack(entry.side));
    let name = match owner {
        _ if is_stack => "stack",
        Some(Side::Fire) => "fire queue",
        Some(Side::Joe) => "Joe queue",
        None => "queue",
    };
    let heading = if height > 1 {
        format!("{name} ({}), {} first", entries.len(), if is_stack { "top" } else { "head" })
    } else {
        format!("{name} ")
    };
    let mut lines = vec![Line::from(Span::styled(heading, look.quiet()))];
    lines.extend((height > 1).then(Line::default));
    for place in 0..entries.len() {
        let entry = entries[if is_stack { entries.len() - 1 - place } else { place }];
        let (pos, role) =
            (app.truth.maze.pos(entry.cell), if entry.side == Side::Fire { Role::FireFront } else { Role::JoeFront });
        let chip = format!("{}({},{}) t={}", role.mark(), pos.row, pos.col, entry.minute);
        let more = format!("+{}", entries.len() - place);
        let reserve = if lines.len() == height && place + 1 < entries.len() { more.len() + 1 } else { 0 };
        if lines[lines.len() - 1].width() + chip.len() + reserve > columns {
            if lines.len() == height {
                lines[height - 1].push_span(Span::styled(more, look.quiet()));
                break;
            }
            lines.push(Line::default());
        }
        let last = lines.len() - 1;
        lines[last].extend([Span::styled(chip, look.chip(look.theme.colour(role))), Span::raw(" ")]);
    }
    lines.resize(height, Line::raw(" "));
    lines
}
