//! The top line: what is open, and where in its run we are.

use super::RenderOptions;
use crate::maze::Size;
use crate::text::{shorten, width};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

/// A file's name is not cut shorter than this to make room for anything else.
const SHORTEST_NAME: usize = 14;

pub struct Header<'a> {
    pub look: RenderOptions,
    /// The input's name, and the same without its folders.
    pub names: [&'a str; 2],
    pub is_unsaved: bool,
    /// Counted from 1, and how many there are.
    pub case: (usize, usize),
    pub size: Size,
    /// The minute, whether it plays, and how fast.
    pub status: [String; 3],
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        const NAME: usize = 1;
        const FIRST_ON_RIGHT: usize = 5;
        let Self {
            look,
            names: [name, file],
            case: (case, cases),
            status: [minute, state, speed],
            ..
        } = self;
        buffer.set_style(area, look.on(look.theme.bar));
        let area = area.inner(Margin::new(1, 0));
        // Each part has a rank, and the highest go first when there is no room.
        let mut parts = vec![
            (5, Span::styled("firemaze", look.strong().patch(look.ink(look.theme.voices.fire)))),
            (2, Span::styled(shorten(file, SHORTEST_NAME), look.strong())),
            (
                0,
                Span::styled(
                    if self.is_unsaved { "*unsaved" } else { "" },
                    look.ink(look.theme.warning),
                ),
            ),
            (1, Span::styled(format!("case {case}/{cases}"), look.quiet())),
            (4, Span::styled(self.size.to_string(), look.quiet())),
            (0, Span::styled(minute, look.strong())),
            (1, Span::styled(state, look.quiet())),
            (3, Span::styled(speed, look.quiet())),
        ];
        let joined = |parts: &[(u8, Span<'static>)]| {
            let shown = parts.iter().filter(|(_, part)| part.width() > 0);
            Line::from_iter(shown.flat_map(|(_, part)| [Span::raw("  "), part.clone()]).skip(1))
        };
        for rank in (1..=5).rev() {
            while joined(&parts).width() > area.width.into()
                && let Some(part) =
                    parts.iter_mut().rfind(|(own, part)| *own == rank && part.width() > 0)
            {
                part.1 = Span::default();
            }
        }
        if parts[NAME].1.width() > 0 {
            let room = parts[NAME].1.width()
                + usize::from(area.width).saturating_sub(joined(&parts).width());
            parts[NAME].1.content =
                shorten(if width(name) > room { file } else { name }, room).into();
        }
        joined(&parts[..FIRST_ON_RIGHT]).render(area, buffer);
        joined(&parts[FIRST_ON_RIGHT..]).right_aligned().render(area, buffer);
    }
}
