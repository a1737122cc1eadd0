//! Versus mode: two algorithms on one maze, under one set of controls.

use super::{Kind, Mode, Stage, panel};
use crate::player::action::{Acted, Action};
use crate::player::camera::Camera;
use crate::player::keys::{bind, letter};
use crate::player::panes::{Panes, Room, above};
use crate::player::session::Session;
use crate::scene::{Extras, Scene, sentence};
use crate::search::Algorithm;
use crate::widgets::{Column, Highlight, MazeView, Need, labels};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

pub static KIND: Kind = Kind {
    shared_keys: &[
        bind(&[(letter('d'), Action::Difference)], "difference", "Go to the first difference"),
        bind(&[(letter('v'), Action::PickRival)], "versus", "Pick the algorithm on the right"),
    ],
    plays: true,
    ..Kind::named("Versus", |session| Box::new(Versus { rival: session.algorithm }))
};

/// The counters are the whole search's: with passes, work does not go by maze minutes.
const IN_ALL: &str = "  in all";

pub struct Versus {
    pub rival: &'static Algorithm,
}

impl Mode for Versus {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn extras(&self, _: &Session) -> Extras {
        Extras { rival: Some(self.rival), ..Extras::default() }
    }

    fn intercept(&mut self, action: Action, session: &mut Session, camera: &mut Camera) -> Option<Acted> {
        (action == Action::Difference).then(|| {
            let found = session.analysis()?.comparison.as_ref().and_then(|comparison| comparison.difference);
            let (_, difference) = found.ok_or("There is no difference to go to.")?;
            session.go_to_minute(difference.minute() as usize);
            camera.look_at(session.maze().pos(difference.cell()));
            Ok(())
        })
    }

    fn panes(&self, room: Room) -> Panes {
        let panes = room.frame(if room.is_tall() { room.timeline() } else { 1 });
        let [both, band] = above(panes.mazes[0], (panes.mazes[0].height / 5).clamp(2, 5));
        let halves = Layout::horizontal([Fill(1); 2]).spacing(2).areas::<2>(both);
        // A title goes above each maze, and two lines of results below it.
        let mazes = halves.map(|half| Layout::vertical([Length(1), Fill(1), Length(2)]).areas::<3>(half)[1]);
        Panes { mazes: mazes.to_vec(), band, ..panes }
    }

    fn draw(&self, stage: &Stage<'_>, buffer: &mut Buffer) {
        let Some(comparison) = &stage.analysis.comparison else { return };
        let (look, maze) = (stage.look, stage.session.maze());
        let boxed = comparison.difference.map(|(_, found)| (maze.pos(found.cell()), Highlight::cursor(look)));
        for (at, history) in [&stage.analysis.history, &comparison.rival].into_iter().enumerate() {
            let (area, placement) = (stage.panes.mazes[at], stage.mazes[at].placement);
            let mut scene = Scene::at(history, stage.session.minute());
            scene.fraction = stage.mazes[at].scene.fraction;
            MazeView { scene, highlights: Vec::from_iter(boxed), ..stage.mazes[at].clone() }.draw(buffer);
            let top = (placement.rect.y - 1).max(area.y);
            labels::title(look, history.algorithm).centered().render(Rect { y: top - 1, height: 1, ..area }, buffer);
            let mut lines = match scene.verdict() {
                Some(verdict) => labels::banner(look, verdict, area.width.min(placement.rect.width.max(30)), 1),
                None => vec![Line::styled(labels::faulty_line(history.algorithm), look.ink(look.theme.bad))],
            };
            let totals = lines.push_mut(labels::counters(look, comparison.counters[at], area.width));
            if totals.width() + IN_ALL.len() <= area.width.into() {
                totals.push_span(Span::styled(IN_ALL, look.quiet()));
            }
            let below = Rect { y: (placement.rect.bottom() + 1).min(area.bottom()), height: 2, ..area };
            Text::from(lines).centered().render(below, buffer);
        }
        let mut band = Column::new(stage.panes.band.width, false);
        panel::caption(stage, &mut band, Need::Middle, 2);
        band.text(Need::Vital, &sentence::comparison(&stage.analysis.history, comparison), look.strong());
        if stage.session.is_at_end() {
            band.text(Need::Low, &labels::faulty_line(self.rival), look.ink(look.theme.bad));
        }
        band.render(stage.panes.band, buffer);
    }
}
