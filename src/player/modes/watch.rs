//! Watch mode: the run, minute by minute.

use super::beside::Beside;
use super::{DrawContext, Kind, Mode, panel};
use crate::scene::sentence;
use crate::search::LOCKSTEP;
use crate::widgets::{Priority, labels};
use ratatui::buffer::Buffer;
use ratatui::text::Line;

pub static KIND: Kind = Kind {
    plays: true,
    is_home: true,
    ..Kind::named("Watch", |session| {
        if session.contestant.is_some() { Box::new(Beside) } else { Box::new(Watch) }
    })
};

struct Watch;

impl Mode for Watch {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn draw(&self, context: &DrawContext<'_>, buffer: &mut Buffer) {
        let (look, history, caption) =
            (context.look, &context.analysis.history, &context.session.file.caption);
        let most = usize::from(context.panes.side.height / 2).max(1);
        context.mazes[0].draw(buffer);
        panel::draw(context, buffer, |column| {
            if context.analysis.query.algorithm != LOCKSTEP {
                column
                    .lines(Priority::Vital, labels::title(look, context.analysis.query.algorithm));
                column
                    .text(
                        Priority::High,
                        &labels::faulty_line(context.analysis.query.algorithm),
                        look.ink(look.theme.bad),
                    )
                    .attached();
            }
            if context.session.tells_verdict() {
                panel::ending(context, column);
                panel::caption(
                    context,
                    column,
                    if caption.explanation.is_empty() { Priority::Middle } else { Priority::High },
                    2 * most,
                );
            } else {
                panel::caption(context, column, Priority::Middle, most);
                let mut lines = column
                    .wrapped(&sentence::minute(history, context.session.minute()), look.text());
                // The legend below keeps still while the sentences change.
                lines.resize(lines.len().max(3 * usize::from(column.gap)), Line::default());
                column.lines(Priority::Vital, lines);
            }
        });
    }
}
