//! The query, its result once that has come, and the place in it.

use super::playback::Playback;
use super::{Contestant, OpenFile, Requests, Topic};
use crate::maze::{Maze, Pos};
use crate::player::action::{ActionError, ActionResult, Towards};
use crate::player::deck::Question;
use crate::player::event::Effect;
use crate::scene::{Analysis, Extras, History, Moment, Query, Scene, StepUnit};
use crate::search::{Algorithm, LOCKSTEP, Minute, NEVER};
use std::sync::Arc;

/// Up to this many operations, they start slowly enough to read.
const READABLE_OPS: u32 = 1000;

pub struct Session {
    pub file: OpenFile,
    /// Only the command line can name one.
    pub contestant: Option<Contestant>,
    pub algorithm: &'static Algorithm,
    /// For the modes that have one.
    pub cursor: Pos,
    /// Its positions are those of the analysis.
    pub playback: Playback,
    pub speeds: Speeds,
    pub question: Question,
    pub requests: Requests,
    progress: Progress,
}

/// The steps a second that the user has chosen.
#[derive(Clone, Copy, Default)]
pub struct Speeds {
    pub minutes: Option<f64>,
    pub operations: Option<f64>,
}

#[derive(Clone, Copy)]
pub struct Place {
    /// [`NEVER`] is the end.
    minute: Minute,
    /// Where exactly, if that is known.
    position: Option<u32>,
}

enum Progress {
    Unasked,
    Searching {
        query: Query,
        /// Where to be when the result comes.
        place: Place,
        /// If only the extras are new, the picture can stay meanwhile.
        history: Option<Arc<History>>,
    },
    Done(Arc<Analysis>),
}

impl Session {
    pub fn new(file: OpenFile, contestant: Option<Contestant>) -> Self {
        Self {
            cursor: file.maze().joe(),
            file,
            contestant,
            algorithm: LOCKSTEP,
            playback: Playback::default(),
            speeds: Speeds::default(),
            question: Question::default(),
            requests: Requests::default(),
            progress: Progress::Unasked,
        }
    }

    pub fn maze(&self) -> &Maze {
        self.file.maze()
    }

    /// An action that needs the result asks for it with `?`, before it changes anything.
    pub fn analysis(&self) -> Result<&Arc<Analysis>, ActionError> {
        match &self.progress {
            Progress::Done(analysis) => Ok(analysis),
            Progress::Unasked | Progress::Searching { .. } => Err(ActionError::Searching),
        }
    }

    /// Asks anew if the maze, the algorithm, the extras or the program have changed. With
    /// `keeps_to_end`, a place at the end stays at the end, wherever that turns out to be.
    pub fn refresh_query(&mut self, extras: impl FnOnce(&Self) -> Extras, keeps_to_end: bool) {
        self.cursor = self.maze().size().clamp(self.cursor);
        if let Some(contestant) = &mut self.contestant {
            contestant.refresh_trial(&self.file, &mut self.requests);
        }
        let query = Query {
            maze: Arc::clone(self.file.maze()),
            algorithm: self.algorithm,
            extras: extras(self),
        };
        let (old, history) = match &self.progress {
            Progress::Unasked => (None, None),
            Progress::Searching { query, history, .. } => (Some(query), history.as_ref()),
            Progress::Done(analysis) => (Some(&analysis.query), Some(&analysis.history)),
        };
        if old == Some(&query) {
            return;
        }
        let keeps_to_end = keeps_to_end || old.is_some_and(|old| old.algorithm != query.algorithm);
        let minute = if keeps_to_end && self.is_at_end() { NEVER } else { self.minute() };
        let keeps_history = old.is_some_and(|old| old.has_history_of(&query));
        let history = if keeps_history { history.cloned() } else { None };
        self.requests.send(Topic::Search, |id| Effect::Analyse(id, query.clone()));
        self.progress = Progress::Searching { query, place: Place::at(minute), history };
    }

    /// Those of the latest query.
    pub fn extras(&self) -> Option<Extras> {
        match &self.progress {
            Progress::Unasked => None,
            Progress::Searching { query, .. } => Some(query.extras),
            Progress::Done(analysis) => Some(analysis.query.extras),
        }
    }

    /// Takes the result of the latest query.
    pub fn receive(&mut self, analysis: Arc<Analysis>) {
        let last = analysis.last_position();
        let position = self.place().position_in(&analysis).min(last);
        let speed = self.first_speed(&analysis);
        self.playback = Playback::new(position, last, speed, self.playback.wants_to_play);
        self.progress = Progress::Done(analysis);
    }

    /// `None` for one that suits the length of the run.
    fn first_speed(&self, analysis: &Analysis) -> Option<f64> {
        // A speed that suits the length would tell the length.
        let is_secret = self.question.is_asked();
        if analysis.counts_minutes() {
            let by_size = (self.maze().size().cells().isqrt().next_power_of_two() / 16).max(1);
            self.speeds.minutes.or(is_secret.then_some(by_size as f64))
        } else {
            let is_slow = is_secret || analysis.last_position() <= READABLE_OPS;
            self.speeds.operations.or(is_slow.then_some(2.0))
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        match &self.progress {
            Progress::Done(analysis) => analysis.scene(self.playback.position),
            Progress::Searching { history: Some(history), place, .. } => {
                Scene::at(history, place.minute)
            }
            _ => Scene::unsearched(self.maze()),
        }
    }

    pub fn place(&self) -> Place {
        match &self.progress {
            Progress::Unasked => Place::at(0),
            Progress::Searching { place, .. } => *place,
            Progress::Done(analysis) => {
                let position = self.playback.position;
                Place { minute: analysis.minute_at(position), position: Some(position) }
            }
        }
    }

    pub fn minute(&self) -> Minute {
        self.place().minute
    }

    /// Such as `minute 2/7`, for a view of `moment`. It is empty while a search runs.
    pub fn clock(&self, moment: Moment) -> String {
        let Ok(analysis) = self.analysis() else { return String::new() };
        let unit = match analysis.step_unit() {
            StepUnit::Minutes => "minute",
            StepUnit::Entries(_) => "turn",
            StepUnit::Operations(_) if self.is_at_end() => return String::new(),
            // Entries are not taken up to a last minute: a first pass goes beyond Joe's.
            StepUnit::Operations(_) => {
                return moment
                    .minute()
                    .map(|minute| format!("minute {minute}"))
                    .unwrap_or_default();
            }
        };
        let Playback { position, last, .. } = self.playback;
        if self.hides_future() {
            format!("{unit} {position}")
        } else {
            format!("{unit} {position}/{last}")
        }
    }

    pub fn is_at_end(&self) -> bool {
        if self.analysis().is_ok() { self.playback.is_at_end() } else { self.minute() == NEVER }
    }

    /// Whether the input is meant to be paged through.
    pub fn is_presented(&self) -> bool {
        let has_options = !self.file.slide.options.is_empty();
        let is_taught = self.file.source.is_deck() || has_options || self.question.is_posed();
        self.file.slides() > 1 && is_taught || self.file.cases() == 0
    }

    /// Whether nothing may tell what happens after this moment.
    pub fn hides_future(&self) -> bool {
        self.question.is_asked() && !self.is_at_end()
    }

    pub fn tells_verdict(&self) -> bool {
        self.is_at_end() || self.question.is_on_key()
    }

    /// Whether the caption's explanation is due in place of its scene.
    pub fn explains(&self) -> bool {
        self.tells_verdict() && !self.file.slide.answer.is_empty()
    }

    /// Pauses at `minute`, or at the end if that is sooner.
    pub fn go_to_minute(&mut self, minute: usize) {
        self.go_to(Place::at(Minute::try_from(minute).unwrap_or(NEVER)));
    }

    /// Pauses at a place of the latest query.
    pub fn go_to(&mut self, to: Place) {
        self.playback.pause();
        match &mut self.progress {
            Progress::Unasked => {}
            Progress::Searching { place, .. } => *place = to,
            Progress::Done(analysis) => self.playback.go_to(to.position_in(analysis) as usize),
        }
    }

    /// The position at which this case's caption opens it.
    fn opening(&self) -> Option<u32> {
        let minute = self.file.start_options.as_ref().ok().and_then(|options| options.at);
        let minute = minute.map_or(0, |minute| minute.try_into().unwrap_or(NEVER));
        Some(self.analysis().ok()?.position_of(minute))
    }

    pub fn is_at_opening(&self) -> bool {
        self.opening() == Some(self.playback.position)
    }

    /// Whether nothing has happened since the opening.
    pub fn is_at_start(&self) -> bool {
        self.opening().is_some_and(|opening| self.playback.position <= opening)
    }

    /// At the end, it plays again from the start.
    pub fn play_or_pause(&mut self) {
        let was_playing = self.playback.wants_to_play && !self.is_at_end();
        if self.is_at_end() {
            self.go_to_minute(0);
        }
        self.playback.pause();
        self.playback.wants_to_play = !was_playing;
    }

    /// Pauses `steps` positions away.
    pub fn step(&mut self, towards: Towards, steps: usize) -> ActionResult {
        self.analysis()?;
        let from = self.playback.position;
        self.playback.go_to(towards.moved(from as usize, steps));
        if self.playback.position == from {
            return Err(towards
                .pick("This is the start.", "This is the end. Space plays it again.")
                .into());
        }
        Ok(())
    }

    pub fn change_speed(&mut self, towards: Towards) -> ActionResult {
        let counts_minutes = self.analysis()?.counts_minutes();
        if !self.playback.change_speed(towards) {
            return Err(format!("This is the {} speed.", towards.pick("slowest", "fastest")).into());
        }
        let chosen =
            if counts_minutes { &mut self.speeds.minutes } else { &mut self.speeds.operations };
        *chosen = Some(self.playback.speed);
        Ok(())
    }
}

impl Place {
    fn at(minute: Minute) -> Self {
        Self { minute, position: None }
    }

    fn position_in(self, analysis: &Analysis) -> u32 {
        self.position.unwrap_or_else(|| analysis.position_of(self.minute))
    }
}
