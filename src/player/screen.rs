//! Puts the whole screen together. Nothing here changes any state.

use super::dialogs::Dialog;
use super::display::Display;
use super::session::Session;
use crate::scene::view::{Parts, View};
use crate::scene::{Analysis, StepUnit};
use crate::text::wrap;
use crate::widgets::{Body, Cuts, Footer, Header, Hint, Placement, SMALLEST, Timeline};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;

pub struct Screen<'a> {
    pub session: &'a Session,
    pub display: &'a Display,
    pub view: View<'a>,
    /// Counted from 1, and how many there are.
    pub tour_stop: Option<(usize, usize)>,
    pub dialog: Option<&'a Dialog>,
    pub hints: Vec<Hint>,
    pub notice: Option<String>,
    /// A key plays and pauses, so the speed is worth telling.
    pub can_play: bool,
}

impl Screen<'_> {
    /// Also returns what it had no room for.
    pub fn draw(self) -> (Buffer, Cuts) {
        let Display { styles, screen, .. } = *self.display;
        let mut buffer = Buffer::empty(screen);
        buffer.set_style(screen, styles.on(styles.theme.background));
        if screen.width < SMALLEST.width || screen.height < SMALLEST.height {
            draw_too_small(screen, &mut buffer);
            styles.adapt(&mut buffer);
            return (buffer, Cuts { headline: true, caption: true, code: true });
        }

        let geometry = self.display.geometry(self.session, self.view.outline);
        let panes = &geometry.panes;
        let has_name = self.header().draw(panes.header, &mut buffer);
        let cuts_title = !has_name && !self.session.file.slide.title.is_empty();
        Text::from_iter(self.display.warning_lines(self.session))
            .style(styles.ink(styles.theme.warning))
            .render(panes.warnings.inner(Margin::new(1, 0)), &mut buffer);
        let placements: Vec<Placement> =
            geometry.mazes.iter().map(|pane| self.display.camera.placement(pane)).collect();
        let mut cuts =
            Body { styles, view: &self.view, panes, placements: &placements }.draw(&mut buffer);
        cuts.headline |= cuts_title;
        if let Ok(analysis) = self.session.analysis() {
            timeline(self.session, analysis, self.display).render(panes.timeline, &mut buffer);
        }
        if !styles.is_picture {
            self.draw_dialog_and_footer(panes.footer, &mut buffer);
            styles.adapt(&mut buffer);
        }
        (buffer, cuts)
    }

    fn draw_dialog_and_footer(self, footer: Rect, buffer: &mut Buffer) {
        let Display { styles, screen, .. } = *self.display;
        let mut prompt = None;
        match self.dialog {
            Some(Dialog::Prompt(asked)) => prompt = Some((asked.label(), &asked.input)),
            Some(dialog) => dialog.draw(styles, screen, buffer),
            None => {}
        }
        let notice = self.notice.as_deref();
        Footer { styles, hints: self.hints, notice, prompt }.render(footer, buffer);
    }

    fn header(&self) -> Header<'_> {
        let styles = self.display.styles;
        let file = &self.session.file;
        let short_name = file.source.short_name();
        // A picture goes to other people, who need not know the folders.
        let name = if styles.is_picture { short_name } else { &file.source.name };
        let title = if file.slide.title.is_empty() {
            file.source.title().unwrap_or_default()
        } else {
            &file.slide.title
        };
        let is_presented = self.session.is_presented();
        let place = match self.tour_stop {
            Some((stop, stops)) if file.cases() == 1 => format!("tour {stop}/{stops}"),
            _ if is_presented => format!("slide {}/{}", file.slide_number() + 1, file.slides()),
            _ => format!("case {}/{}", file.case() + 1, file.cases()),
        };
        let status = match (self.view.outline.parts, self.session.analysis()) {
            (Parts::Text { .. }, _) => Default::default(),
            (_, Ok(analysis)) => self.status(analysis),
            (_, Err(_)) => ["searching", "", ""].map(String::from),
        };
        Header {
            styles,
            names: if title.is_empty() { [name, short_name] } else { [title; 2] },
            is_unsaved: file.has_unsaved(),
            place,
            size: if is_presented { String::new() } else { self.session.maze().size().to_string() },
            status,
        }
    }

    /// The minute, whether it plays, and how fast.
    fn status(&self, analysis: &Analysis) -> [String; 3] {
        let playback = self.session.playback;
        let place = self.session.clock(self.view.moment);
        let unit = if let StepUnit::Operations(_) = analysis.step_unit() { " ops/s" } else { "/s" };
        // A class needs to know neither that a slide stands still, nor how fast it would play.
        let is_still_slide = self.session.is_presented() && !playback.is_playing();
        if self.display.styles.is_picture || is_still_slide {
            return [place, String::new(), String::new()];
        }
        let state = if playback.is_playing() { "playing" } else { "paused " };
        let speed = if self.can_play { format!("{}{unit}", playback.speed) } else { String::new() };
        [place, state.to_owned(), speed]
    }
}

pub fn timeline<'a>(session: &Session, analysis: &'a Analysis, display: &Display) -> Timeline<'a> {
    let minute = session.minute();
    let hides_future = session.hides_future();
    let difference = analysis.comparison.as_ref().and_then(|comparison| comparison.difference);
    Timeline {
        styles: display.styles,
        run: &analysis.history.run,
        minute,
        hides_future,
        fraction: display.motion(session).unwrap_or(0.0),
        last: if hides_future { Timeline::horizon(minute) } else { analysis.last_minute() },
        difference: difference
            .map(|(_, difference)| difference.minute)
            .filter(|&first| !hides_future || first <= minute),
    }
}

fn draw_too_small(screen: Rect, buffer: &mut Buffer) {
    let words = format!("Too small: needs {}x{}", SMALLEST.width, SMALLEST.height);
    let lines = wrap(&words, screen.width.into());
    let area = screen.centered_vertically(Constraint::Length(lines.len() as u16));
    Text::from_iter(lines).centered().render(area, buffer);
}
