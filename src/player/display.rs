//! How the user is looking at the maze: the window, the zoom, and the numbers on the tiles.

use super::camera::{Camera, Focus};
use super::numbers::Numbers;
use super::session::Session;
use crate::scene::view::{Detail, Horizon, Mark, Outline, Parts, Picture};
use crate::scene::{Comparison, Scene};
use crate::search::Side;
use crate::text::{digits, wrap};
use crate::widgets::{LayoutInput, Pane, Panes, Styles};
use ratatui::layout::Rect;

/// At this many minutes a second, a minute is two frames, which is too few for a motion.
const FASTEST_MOTION: f64 = 30.0;

pub struct Display {
    pub styles: Styles,
    pub screen: Rect,
    pub camera: Camera,
    /// Shown until another input is opened or saved.
    pub reminder: Option<String>,
    /// Whose minutes the user wants on the tiles.
    numbers: Numbers,
    /// Those that this case's caption asks for, until the user chooses.
    numbers_from_caption: Option<Numbers>,
}

/// Where things are on the screen at this moment.
pub struct Geometry {
    pub panes: Panes,
    /// One for each maze.
    pub mazes: Vec<Pane>,
    pub focus: Focus,
}

impl Display {
    pub fn new(styles: Styles, has_numbers: bool, reminder: Option<String>) -> Self {
        Self {
            styles,
            screen: Rect::ZERO,
            camera: Camera::default(),
            reminder,
            numbers: if has_numbers { Numbers::ALL } else { Numbers::default() },
            numbers_from_caption: None,
        }
    }

    pub fn begin_case(&mut self, caption_has_numbers: bool) {
        self.camera = Camera::default();
        self.numbers_from_caption = caption_has_numbers.then_some(Numbers::ALL);
    }

    pub fn warning_lines(&self, session: &Session) -> Vec<String> {
        let columns = self.screen.width.saturating_sub(2).into();
        let warnings = self.reminder.iter().cloned().chain(session.file.warnings());
        warnings.flat_map(|warning| wrap(&warning, columns)).collect()
    }

    pub fn geometry(&self, session: &Session, outline: Outline<'_>) -> Geometry {
        let size = session.maze().size();
        let panes = LayoutInput {
            styles: self.styles,
            screen: self.screen,
            outline,
            warning_lines: self.warning_lines(session).len(),
            minute_digits: digits(size.cells()),
        }
        .panes();
        let numbers = self.shown_numbers(session, outline);
        let is_for_print = self.styles.is_picture && self.styles.theme.is_mono;
        let names_cells = outline.cursor.is_some() || outline.tiles.is_some();
        let (sides, digits) = label_size(numbers, session);
        let pane = |&area: &Rect| Pane {
            sides,
            digits,
            wants_rulers: names_cells || is_for_print || !numbers.is_empty(),
            ..Pane::new(area, size, self.styles.has_half_blocks())
        };
        let focus = match outline.cursor {
            Some(cursor) => Focus::Cursor(cursor),
            None => Focus::Lead(session.scene().focus(session.hides_future())),
        };
        Geometry { mazes: panes.mazes.iter().map(pane).collect(), panes, focus }
    }

    /// The maze as it is now, before a mode adds to it.
    pub fn picture<'a>(&self, session: &'a Session, outline: Outline<'_>) -> Picture<'a> {
        let mut scene = session.scene();
        scene.fraction = self.motion(session).unwrap_or(0.0);
        // In a pair, its colour is that of the first difference.
        scene.shows_miss = !matches!(outline.parts, Parts::Pair { .. });
        // How fast the cells cool must not tell how long the run is.
        if session.question.is_asked() {
            scene.cooling = Scene::QUICK_COOLING.max(scene.maze.size().cells().isqrt() as f32);
        }
        Picture {
            numbers: self.shown_numbers(session, outline).to_vec(),
            horizon: horizon(session),
            marks: outline.cursor.map(|cursor| (cursor, Mark::Cursor)).into_iter().collect(),
            ..Picture::of(scene)
        }
    }

    /// How much of the next minute is shown, if it is played as a motion and not as a jump.
    pub fn motion(&self, session: &Session) -> Option<f32> {
        let playback = &session.playback;
        let counts_minutes = session.analysis().is_ok_and(|analysis| analysis.counts_minutes());
        let can_move = playback.speed < FASTEST_MOTION && self.styles.has_half_blocks();
        (counts_minutes && can_move && playback.is_playing()).then_some(playback.fraction as f32)
    }

    fn wanted_numbers(&self, session: &Session) -> &'static [Side] {
        self.numbers_from_caption.unwrap_or(self.numbers).on(session.maze())
    }

    /// Whose minutes the tiles show: those that were asked for, or else those of the mode.
    pub fn shown_numbers(&self, session: &Session, outline: Outline<'_>) -> &'static [Side] {
        let wanted = self.wanted_numbers(session);
        if wanted.is_empty() { outline.tiles.unwrap_or_default() } else { wanted }
    }

    /// Returns what the tiles show now.
    pub fn cycle_numbers(&mut self, session: &Session, outline: Outline<'_>) -> String {
        self.numbers = self.numbers_from_caption.take().unwrap_or(self.numbers);
        let description = self.numbers.cycle(session.maze());
        if self.lacks_room_for_numbers(session, outline) {
            return format!("{description} z makes room for them.");
        }
        description.to_owned()
    }

    /// Whether numbers that have been asked for are left out. The whole maze comes first.
    pub fn lacks_room_for_numbers(&self, session: &Session, outline: Outline<'_>) -> bool {
        let detail = self.camera.placement(&self.geometry(session, outline).mazes[0]).detail;
        !self.wanted_numbers(session).is_empty() && detail < Detail::AllNumbers
    }
}

fn horizon(session: &Session) -> Horizon {
    if session.hides_future() {
        Horizon::Now
    } else if session.question.is_on_key() || session.contestant.is_some() {
        // A program's own tables may go on to the end.
        Horizon::Unlimited
    } else {
        Horizon::Verdict
    }
}

/// How many numbers a tile may have to hold when it has the minutes of `sides`, and their digits.
fn label_size(sides: &[Side], session: &Session) -> (usize, usize) {
    let most = digits(session.maze().size().cells() - 1);
    let Ok(analysis) = session.analysis() else { return (sides.len(), most) };
    let comparison = analysis.comparison.as_ref();
    if let Some([_, repeats]) = comparison.and_then(Comparison::extra_work)
        && session.is_at_end()
    {
        return (1, digits(repeats.most() as usize));
    }
    // The size of the tiles must not tell how long the run is. A pair has no room to spare.
    if session.question.is_asked() {
        let is_pair = comparison.is_some() && analysis.counts_minutes();
        return (sides.len(), if is_pair { digits(session.minute() as usize) } else { most });
    }
    let programs = session
        .contestant
        .as_ref()
        .and_then(|contestant| contestant.attempt.as_ref()?.history.as_ref());
    let histories =
        [Some(&*analysis.history), comparison.map(|comparison| &*comparison.rival), programs];
    let mut latest = 0;
    for history in histories.into_iter().flatten() {
        let furthest = sides.iter().filter_map(|&side| history.run.furthest(side));
        latest = furthest.map(|(_, minute)| minute).fold(latest, u32::max);
    }
    (sides.len(), digits(latest as usize))
}
