//! The bottom line: a prompt, a notice, or the keys that work right now.

use crate::text::{shorten, width};
use crate::tui::App;
use crate::tui::action::Action;
use crate::tui::dialog::{Dialog, Page, Purpose};
use crate::tui::keys::{Binding, Scope};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use tui_input::Input;

const GAP: &str = "  ";

pub fn draw(app: &App, area: Rect, screen: &mut Buffer) {
    screen.set_style(area, app.look.on(app.look.theme.bar));
    let area = area.inner(Margin::new(1, 0));
    match (&app.dialog, &app.notice) {
        (Some(Dialog::Prompt(purpose, input)), _) => prompt(app, *purpose, input, area, screen),
        (_, Some(notice)) => {
            Line::styled(shorten(notice, area.width.into()), app.look.ink(app.look.theme.warning)).render(area, screen)
        }
        _ => hints(app, area.width.into()).render(area, screen),
    }
}

fn prompt(app: &App, purpose: Purpose, input: &Input, area: Rect, screen: &mut Buffer) {
    let label = match purpose {
        Purpose::Minute => "Go to minute: ",
        Purpose::Cell => "Go to row,col: ",
        Purpose::FileName => "Save as (file name): ",
    };
    let room = usize::from(area.width).saturating_sub(label.len() + 1);
    let (before, after) = input
        .value()
        .split_at(input.value().char_indices().nth(input.cursor()).map_or(input.value().len(), |(at, _)| at));
    let hidden =
        before.char_indices().map(|(at, _)| at).find(|&at| width(&before[at..]) <= room).unwrap_or(before.len());
    let (under, after) = after.split_at(after.ceil_char_boundary(1));
    let cursor = Span::styled(if under.is_empty() { " " } else { under }, app.look.chip(app.look.theme.cursor));
    let line = Line::from(vec![
        Span::styled(label, app.look.strong()),
        Span::raw(&before[hidden..]),
        cursor,
        Span::raw(after),
    ]);
    let keys = hints(app, usize::from(area.width).saturating_sub(line.width() + GAP.len()));
    line.render(area, screen);
    keys.right_aligned().render(area, screen);
}

/// As many as fit, the most useful first. The ways out keep their place at the end.
fn hints(app: &App, room: usize) -> Line<'static> {
    let scope = app.scope();
    let applies = |binding: &&Binding| {
        let (key, action) = binding.keys[0];
        let is_overridden = !scope.look_up(key).is_some_and(|(winner, _)| std::ptr::eq(winner, *binding));
        let is_idle = match action {
            Action::Leave => scope == Scope::Common && app.retold.is_none(),
            Action::Case(_) => app.desk.cases() == 1 && app.tour.is_none(),
            Action::Accept => matches!(app.dialog, Some(Dialog::Page(Page::Help | Page::Message { .. }, _))),
            Action::Speed(_) => scope == Scope::Guess,
            _ => false,
        };
        !binding.hint.is_empty() && !is_overridden && !is_idle
    };
    let is_way_out = |binding: &&Binding| matches!(binding.keys[0].1, Action::Help | Action::Leave | Action::Quit);
    let (ways_out, others): (Vec<_>, Vec<_>) = scope.bindings().filter(applies).partition(is_way_out);
    let spans = |binding: &Binding| {
        let hint = match binding.keys[0].1 {
            Action::PlayOrPause if app.clock().is_playing() => "pause",
            Action::PlayOrPause if app.clock().is_at_end() => "again",
            _ => binding.hint,
        };
        [
            Span::raw(GAP),
            Span::styled(binding.label(false), app.look.strong()),
            Span::styled(format!(" {hint}"), app.look.quiet()),
        ]
    };
    // Room goes to the most useful key, then to the ways out, then to the rest while it lasts.
    let (first, rest) = others.split_at(others.len().min(1));
    let mut used = 0;
    let mut chosen: Vec<&Binding> = Vec::new();
    for &binding in first.iter().chain(&ways_out).chain(rest) {
        used += spans(binding).iter().map(Span::width).sum::<usize>();
        if used > room + GAP.len() {
            break;
        }
        chosen.push(binding);
    }
    chosen.sort_by_key(is_way_out);
    Line::from_iter(chosen.into_iter().flat_map(spans).skip(1))
}
