//! The top line: what is open, and where in its run we are.

use crate::text::{shorten, width};
use crate::tui::App;
use crate::tui::mode::Mode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

/// A file's name is not cut shorter than this to make room for anything else.
const SHORTEST_NAME: usize = 14;

pub fn draw(app: &App, area: Rect, screen: &mut Buffer) {
    let (look, clock) = (app.look, app.clock());
    screen.set_style(area, look.on(look.theme.bar));
    let area = area.inner(Margin::new(1, 0));
    let last = if app.hides_ending() { "?".to_owned() } else { app.playback.last.to_string() };
    let speed = match &app.mode {
        Mode::Guess(_) => String::new(),
        Mode::Queue(_) => format!("{} ops/s", clock.speed),
        _ => format!("{}/s", clock.speed),
    };
    let (name, file) = (&app.source().name, app.source().short_name());
    // Each part has a rank, and the highest go first when there is no room.
    let mut parts = vec![
        (5, Span::styled("firemaze", look.strong().patch(look.ink(look.theme.voices.fire)))),
        (2, Span::styled(shorten(file, SHORTEST_NAME), look.strong())),
        (0, Span::styled(if app.desk.has_unsaved() { "*unsaved" } else { "" }, look.ink(look.theme.warning))),
        (1, Span::styled(format!("case {}/{}", app.desk.case + 1, app.desk.cases()), look.quiet())),
        (4, Span::styled(app.truth.maze.size().to_string(), look.quiet())),
        (0, Span::styled(format!("minute {}/{last}", app.minute()), look.strong())),
        (1, Span::styled(if clock.is_playing() { "playing" } else { "paused " }, look.quiet())),
        (3, Span::styled(speed, look.quiet())),
    ];
    const NAME: usize = 1;
    const FIRST_ON_RIGHT: usize = 5;
    let used = |parts: &[(u8, Span<'_>)]| {
        parts.iter().map(|(_, part)| part.width()).filter(|&width| width > 0).map(|width| width + 2).sum::<usize>() - 2
    };
    for rank in (1..=5).rev() {
        while used(&parts) > area.width.into()
            && let Some(part) = parts.iter_mut().rfind(|(own, part)| *own == rank && part.width() > 0)
        {
            part.1 = Span::default();
        }
    }
    if parts[NAME].1.width() > 0 {
        let room = parts[NAME].1.width() + usize::from(area.width).saturating_sub(used(&parts));
        parts[NAME].1.content = shorten(if width(name) > room { file } else { name }, room).into();
    }
    let joined = |parts: &[(u8, Span<'static>)]| {
        let shown = parts.iter().filter(|(_, part)| part.width() > 0);
        Line::from_iter(shown.flat_map(|(_, part)| [Span::raw("  "), part.clone()]).skip(1))
    };
    joined(&parts[..FIRST_ON_RIGHT]).render(area, screen);
    joined(&parts[FIRST_ON_RIGHT..]).right_aligned().render(area, screen);
}
