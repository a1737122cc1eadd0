//! Which case comes next, and how it opens.

use super::bookmark::Bookmark;
use super::reading::Reading;
use super::tour::Tour;
use super::{Question, StartOptions};
use crate::player::action::{Action, ActionError, Towards};
use crate::player::keys::Key;
use crate::player::modes::{ActiveMode, ChosenBy, Command};
use crate::player::session::{OpenFile, Session};
use crate::scene::view::{Content, Outline, Parts, Priority, Tone, View};
use crate::search::Side;
use crate::widgets::Cuts;
use std::time::Duration;

pub struct Deck {
    tour: Option<Tour>,
    bookmark: Option<Bookmark>,
    reading: Option<Reading>,
    /// `--speed` and `--flood`, which hold for every case.
    speed: Option<f64>,
    floods: bool,
}

/// How a case that has just been turned to is to begin.
#[derive(Clone, Copy, Default)]
pub struct CaseStart {
    /// These win over the caption's.
    pub options: StartOptions,
    pub plays: bool,
}

/// How the words of a slide fit the window.
#[derive(Clone, Copy)]
pub struct Fit {
    pub cuts: Cuts,
    /// How many screens any text that has the whole window takes.
    pub screens: usize,
}

impl CaseStart {
    pub const fn new(options: StartOptions, plays: bool) -> Self {
        Self { options, plays }
    }

    pub fn playing(plays: bool) -> Self {
        Self { plays, ..Self::default() }
    }

    pub fn paused_at(at: Option<usize>) -> Self {
        Self::new(StartOptions { at, ..StartOptions::default() }, false)
    }
}

impl Deck {
    /// `first` and `speed` are from the command line.
    pub fn new(first: CaseStart, speed: Option<f64>, tours: bool, session: &mut Session) -> Self {
        session.question = Question::new(first.options);
        let is_automatic = first.plays && first.options == StartOptions::default();
        Self {
            tour: tours.then(|| Tour::new(is_automatic)),
            bookmark: None,
            reading: None,
            floods: first.options.flood,
            speed,
        }
    }

    pub fn has_other_cases(&self, file: &OpenFile) -> bool {
        file.slides() > 1 || self.tour.is_some()
    }

    /// Whether the last slide is at its end, apart from any words that go on to another screen.
    fn is_at_last(&self, session: &Session) -> bool {
        let is_done = session.file.slide.case.is_none() || session.is_at_end();
        session.is_presented() && is_done && !self.has_case(Towards::Forward, &session.file)
    }

    /// Whether PageDown has nowhere to go.
    pub fn is_over(&self, session: &Session, fit: impl FnOnce() -> Fit) -> bool {
        self.is_at_last(session)
            && match (&self.reading, fit()) {
                (Some(reading), Fit { screens, .. }) => reading.screen >= screens - 1,
                (None, Fit { cuts, .. }) => Reading::of_overflow(session, cuts).is_none(),
            }
    }

    /// The text that has the whole screen, if any has.
    pub fn outline(&self) -> Option<Outline<'_>> {
        let &Reading { ref text, screen, is_title_slide } = self.reading.as_ref()?;
        Some(Outline {
            parts: Parts::Text { screen, is_title_slide },
            headline: text,
            ..Outline::PLAIN
        })
    }

    /// Goes back to the maze from words that had no room beside it.
    fn close_overflow(&mut self, session: &Session) {
        if session.file.slide.case.is_some() {
            self.reading = None;
        }
    }

    /// The file has been read again.
    pub fn on_reload(&mut self, session: &Session) {
        self.forget_place();
        let screen = self.reading.as_ref().map_or(0, |reading| reading.screen);
        self.reading = Reading::of_slide(&session.file, screen);
    }

    /// Turns to another screen of text, if there is one that way. Returns whether it has.
    pub fn turn_text(&mut self, towards: Towards, session: &Session, fit: Fit) -> bool {
        let is_last = self.is_at_last(session);
        let Some(reading) = &mut self.reading else {
            if towards == Towards::Forward && session.analysis().is_ok() {
                self.reading = Reading::of_overflow(session, fit.cuts);
            }
            return self.reading.is_some();
        };
        let last = fit.screens - 1;
        let from = reading.screen.min(last);
        reading.screen = towards.moved(from, 1).min(last);
        if reading.screen != from || towards == Towards::Forward && is_last {
            return true;
        }
        self.close_overflow(session);
        // Back from an overflow is the screen that it overflowed.
        towards == Towards::Back && self.reading.is_none()
    }

    fn has_case(&self, towards: Towards, file: &OpenFile) -> bool {
        file.neighbour(towards).is_some() || self.tour.is_some() && !file.has_unsaved()
    }

    /// Shows the next or the previous case. [`Self::begin`] must follow.
    pub fn change_case(
        &mut self,
        towards: Towards,
        file: &mut OpenFile,
    ) -> Result<(), ActionError> {
        if let Some(slide) = file.neighbour(towards) {
            file.show_slide(slide);
        } else if let Some(tour) = &mut self.tour
            && !file.has_unsaved()
        {
            *file = OpenFile::new(tour.step(towards), 0);
        } else if file.slides() == 1 {
            return Err("This is the only case. o lists other mazes.".into());
        } else {
            let unit = if file.source.is_deck() { "slide" } else { "case" };
            return Err(format!("This is the {} {unit}.", towards.pick("first", "last")).into());
        }
        Ok(())
    }

    /// Begins the file's shown case as `opening` asks, or else as its caption says, or else in the
    /// user's own mode. Returns the options of the caption that hold.
    pub fn begin(
        &mut self,
        CaseStart { options, plays }: CaseStart,
        session: &mut Session,
        mode: &mut ActiveMode,
    ) -> StartOptions {
        let caption = match &session.file.start_options {
            Ok(caption) if !options.is_key => *caption,
            _ => StartOptions::default(),
        };
        self.bookmark = None;
        self.reading = Reading::of_slide(&session.file, options.at.unwrap_or(0));
        session.question.start_case(caption, options.is_key);
        // A key shows a maze plainly, but as the same problem.
        let is_flood = session.file.start_options.as_ref().is_ok_and(|options| options.flood);
        session.file.set_flood(self.floods || is_flood);
        if options.picks_mode() {
            mode.open_as(options, ChosenBy::User, session);
        } else if caption.picks_mode() {
            mode.open_as(caption, ChosenBy::Caption, session);
        } else if mode.chosen_by() == ChosenBy::Caption {
            mode.open_as(caption, ChosenBy::Nobody, session);
        }
        session.cursor = session.maze().joe();
        session.speeds.minutes = self.speed;
        session.speeds.operations = None;
        let at = options.at.or(caption.at);
        // Options that could not be read may have asked to keep the answer back.
        let may_be_asked = session.question.is_posed() || session.file.start_options.is_err();
        let is_held =
            at.is_some() || may_be_asked || session.contestant.is_some() || self.reading.is_some();
        mode.begin_case(at.unwrap_or(0), plays && !is_held, session);
        caption
    }

    /// Takes a step. Past either end it shows the next or previous case, and says how that begins.
    pub fn page(
        &mut self,
        towards: Towards,
        session: &mut Session,
    ) -> Result<Option<CaseStart>, ActionError> {
        let leaves_case = match towards {
            // The footer says that the deck has ended.
            Towards::Forward if self.is_at_last(session) => return Ok(None),
            _ if self.reading.is_some() => true,
            Towards::Forward => session.is_at_end(),
            Towards::Back => {
                session.analysis()?;
                let can_leave = self.has_case(towards, &session.file) || session.minute() == 0;
                session.is_at_start() && can_leave
            }
        };
        if !leaves_case {
            session.step(towards, 1)?;
            return Ok(None);
        }
        self.change_case(towards, &mut session.file)?;
        // Back from a maze's start is the verdict of the one before.
        Ok(Some(CaseStart::paused_at(towards.pick(Some(usize::MAX), None))))
    }

    /// Call it before `key` is carried out as `command`. See [`Bookmark`].
    pub fn keep_place(
        &mut self,
        key: Key,
        command: Command,
        session: &mut Session,
        mode: &mut ActiveMode,
    ) {
        if let Command::Common(Action::Page(_)) = command {
            if let Some(bookmark) = self.bookmark.take() {
                bookmark.restore(session, mode);
            }
            return;
        }
        if self.reading.is_some() {
            return;
        }
        let is_as_presented = match mode.chosen_by() {
            ChosenBy::Caption => true,
            ChosenBy::Nobody => session.is_presented(),
            ChosenBy::User => false,
        };
        if !Bookmark::is_from_clicker(key) {
            self.forget_place();
        } else if let Some(bookmark) = &mut self.bookmark {
            if !bookmark.outlasts(key) {
                self.forget_place();
            }
        } else if is_as_presented {
            self.bookmark = Some(Bookmark::new(key, session, mode));
        }
    }

    fn forget_place(&mut self) {
        self.bookmark = None;
    }

    /// Whether the tour moves on. Call it at each tick while a verdict is shown.
    pub fn is_tour_due(&mut self, now: Duration) -> bool {
        self.tour.as_mut().is_some_and(|tour| tour.is_due(now))
    }

    /// How soon after `now` [`Self::is_tour_due`] should be called.
    pub fn next_call(&self, now: Duration) -> Option<Duration> {
        self.tour?.next_call(now)
    }

    /// The user is here, so the tour goes on only when asked. Returns the words for that, once.
    pub fn hold_tour(&mut self) -> Option<&'static str> {
        let was_automatic = std::mem::take(&mut self.tour.as_mut()?.is_automatic);
        was_automatic.then_some("The tour now waits for you. n goes on to the next maze.")
    }

    /// Counted from 1, and how many there are.
    pub fn tour_stop(&self) -> Option<(usize, usize)> {
        self.tour.map(Tour::place)
    }

    /// Tells a newcomer what they are watching.
    pub fn introduce(&self, session: &Session, view: &mut View<'_>) {
        if self.tour.is_none() {
            return;
        }
        let words = if session.is_at_end() {
            "To learn how it works, press o and choose the lesson."
        } else {
            "Breadth-first search tries every way at once: each J is a cell where Joe could be."
        };
        let content = Content::words(Tone::Voice(Side::Joe), words);
        view.add(Priority::High, content);
    }

    pub fn end_tour(&mut self) {
        self.tour = None;
    }
}
