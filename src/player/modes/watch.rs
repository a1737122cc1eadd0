//! Watch mode: the run, minute by minute.

use super::beside::Beside;
use super::{Kind, Mode, Stage, panel};
use crate::scene::sentence;
use crate::search::LOCKSTEP;
use crate::widgets::{Need, labels};
use ratatui::buffer::Buffer;
use ratatui::text::Line;

pub static KIND: Kind = Kind {
    plays: true,
    is_home: true,
    ..Kind::named("Watch", |session| if session.contestant.is_some() { Box::new(Beside) } else { Box::new(Watch) })
};

struct Watch;

impl Mode for Watch {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn draw(&self, stage: &Stage<'_>, buffer: &mut Buffer) {
        let (look, history, caption) = (stage.look, &stage.analysis.history, &stage.session.file.caption);
        let most = usize::from(stage.panes.side.height / 2).max(1);
        stage.mazes[0].draw(buffer);
        panel::draw(stage, buffer, |column| {
            if history.algorithm != LOCKSTEP {
                column.lines(Need::Vital, labels::title(look, history.algorithm));
                column.text(Need::High, &labels::faulty_line(history.algorithm), look.ink(look.theme.bad)).attached();
            }
            if stage.session.tells_verdict() {
                panel::ending(stage, column);
                panel::caption(
                    stage,
                    column,
                    if caption.explanation.is_empty() { Need::Middle } else { Need::High },
                    2 * most,
                );
            } else {
                panel::caption(stage, column, Need::Middle, most);
                let mut lines = column.wrapped(&sentence::minute(history, stage.session.minute()), look.text());
                // The legend below keeps still while the sentences change.
                lines.resize(lines.len().max(3 * usize::from(column.gap)), Line::default());
                column.lines(Need::Vital, lines);
            }
        });
    }
}
