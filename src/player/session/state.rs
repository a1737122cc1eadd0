//! The query, its result once that has come, and the place in it.

use super::playback::Playback;
use super::{Contestant, OpenFile, Sheet, Tour};
use crate::maze::{Maze, Pos};
use crate::player::action::{ActionError, ActionResult, Way};
use crate::scene::{Analysis, Extras, History, Query, Scene};
use crate::search::{Algorithm, LOCKSTEP, Minute, NEVER};
use std::sync::Arc;

/// Up to this many operations, they start slowly enough to read.
const READABLE_OPS: u32 = 1000;

pub struct Session {
    pub file: OpenFile,
    pub tour: Option<Tour>,
    /// Only the command line can name one.
    pub contestant: Option<Contestant>,
    pub algorithm: &'static Algorithm,
    /// For the modes that have one.
    pub cursor: Pos,
    /// Its positions are those of the analysis.
    pub playback: Playback,
    /// The speeds that the user has chosen: in minutes a second, and in operations.
    pub speeds: [Option<f64>; 2],
    /// Until the verdict, nothing may tell the future.
    pub asks: bool,
    pub sheet: Option<Sheet>,
    /// The minute at which this case opened.
    pub first_minute: Minute,
    progress: Progress,
}

enum Progress {
    Unasked,
    Searching {
        query: Query,
        /// Where to be when the result comes. [`NEVER`] is the end.
        minute: Minute,
        /// Where exactly, if that is known from before.
        position: Option<u32>,
        /// If only the extras are new, the picture can stay meanwhile.
        history: Option<Arc<History>>,
    },
    Done(Arc<Analysis>),
}

impl Session {
    pub fn new(file: OpenFile, tour: Option<Tour>, contestant: Option<Contestant>) -> Self {
        let (cursor, playback) = (file.maze().joe(), Playback::default());
        Self {
            file,
            tour,
            contestant,
            algorithm: LOCKSTEP,
            cursor,
            playback,
            speeds: [None; 2],
            asks: false,
            sheet: None,
            first_minute: 0,
            progress: Progress::Unasked,
        }
    }

    pub fn maze(&self) -> &Maze {
        self.file.maze()
    }

    pub fn has_other_cases(&self) -> bool {
        self.file.cases() > 1 || self.tour.is_some()
    }

    /// An action that needs the result asks for it with `?`, before it changes anything.
    pub fn analysis(&self) -> Result<&Arc<Analysis>, ActionError> {
        if let Progress::Done(analysis) = &self.progress {
            Ok(analysis)
        } else {
            Err(ActionError::Searching)
        }
    }

    /// Returns the query for the maze and the algorithm as they are now, unless that is the latest.
    /// With `keeps_to_end`, a place at the end stays at the end, wherever that turns out to be.
    pub fn ask(
        &mut self,
        extras: impl FnOnce(&Self) -> Extras,
        keeps_to_end: bool,
    ) -> Option<Query> {
        self.cursor = self.maze().size().clamp(self.cursor);
        let query = Query {
            maze: Arc::clone(self.file.maze()),
            algorithm: self.algorithm.on(self.maze()),
            extras: extras(self),
        };
        let (old, history) = match &self.progress {
            Progress::Unasked => (None, None),
            Progress::Searching { query, history, .. } => (Some(query), history.as_ref()),
            Progress::Done(analysis) => (Some(&analysis.query), Some(&analysis.history)),
        };
        if old == Some(&query) {
            return None;
        }
        let keeps_to_end = keeps_to_end || old.is_some_and(|old| old.algorithm != query.algorithm);
        let minute = if keeps_to_end && self.is_at_end() { NEVER } else { self.minute() };
        let history =
            history.filter(|_| old.is_some_and(|old| old.has_history_of(&query))).cloned();
        self.progress =
            Progress::Searching { query: query.clone(), minute, position: None, history };
        Some(query)
    }

    /// Takes `analysis` if it answers the latest query, and returns whether it does.
    pub fn receive(&mut self, analysis: Arc<Analysis>) -> bool {
        let Progress::Searching { query, minute, position, .. } = &self.progress else {
            return false;
        };
        if *query != analysis.query {
            return false;
        }
        let (last, counts_ops) = (analysis.last_position(), !analysis.counts_minutes());
        let speed = self.speeds[usize::from(counts_ops)].or(match self.asks {
            // A speed that suits the length would tell the length.
            true if !counts_ops => {
                Some((self.maze().size().cells().isqrt().next_power_of_two() / 16).max(1) as f64)
            }
            _ => (counts_ops && (self.asks || last <= READABLE_OPS)).then_some(2.0),
        });
        self.playback = Playback::new(
            position.unwrap_or(analysis.position_of(*minute)).min(last),
            last,
            speed,
            self.playback.wants_to_play,
        );
        self.progress = Progress::Done(analysis);
        true
    }

    pub fn scene(&self) -> Scene<'_> {
        match &self.progress {
            Progress::Done(analysis) => analysis.scene(self.playback.position),
            Progress::Searching { history: Some(history), minute, .. } => {
                Scene::at(history, *minute)
            }
            _ => Scene::unsearched(self.maze()),
        }
    }

    pub fn minute(&self) -> Minute {
        match &self.progress {
            Progress::Unasked => 0,
            Progress::Searching { minute, .. } => *minute,
            Progress::Done(analysis) => analysis.minute_at(self.playback.position),
        }
    }

    pub fn is_at_end(&self) -> bool {
        if self.analysis().is_ok() { self.playback.is_at_end() } else { self.minute() == NEVER }
    }

    pub fn tells_verdict(&self) -> bool {
        self.is_at_end() || self.sheet == Some(Sheet::Key)
    }

    /// Whether the caption's explanation is due in place of its scene.
    pub fn explains(&self) -> bool {
        self.tells_verdict() && !self.file.caption.explanation.is_empty()
    }

    /// Pauses at `minute`, or at the end if that is sooner.
    pub fn go_to_minute(&mut self, to: usize) {
        let to = Minute::try_from(to).unwrap_or(NEVER);
        self.playback.pause();
        match &mut self.progress {
            Progress::Unasked => {}
            Progress::Searching { minute, position, .. } => (*minute, *position) = (to, None),
            Progress::Done(analysis) => self.playback.go_to(analysis.position_of(to) as usize),
        }
    }

    /// Pauses at a position of the latest query.
    pub fn go_to_position(&mut self, to: u32) {
        self.playback.go_to(to as usize);
        if let Progress::Searching { position, .. } = &mut self.progress {
            *position = Some(to);
        }
    }

    /// Whether nothing has happened since where this case opened.
    pub fn is_at_start(&self) -> bool {
        self.analysis()
            .is_ok_and(|analysis| self.playback.position <= analysis.position_of(self.first_minute))
    }

    pub fn hides_future(&self) -> bool {
        self.asks && !self.is_at_end()
    }

    /// Whether the input is meant to be paged through.
    pub fn is_deck(&self) -> bool {
        self.file.cases() > 1 && (self.asks || !self.file.caption.options.is_empty())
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
    pub fn step(&mut self, way: Way, steps: usize) -> ActionResult {
        self.analysis()?;
        let from = self.playback.position;
        self.playback.go_to(way.moved(from as usize, steps));
        match way {
            _ if self.playback.position != from => Ok(()),
            Way::Forward => Err("This is the end. Space plays it again.".into()),
            Way::Back => Err("This is the start.".into()),
        }
    }

    pub fn change_speed(&mut self, way: Way) -> ActionResult {
        let counts_ops = !self.analysis()?.counts_minutes();
        if !self.playback.change_speed(way) {
            return Err(format!(
                "This is the {} speed.",
                if way == Way::Forward { "fastest" } else { "slowest" }
            )
            .into());
        }
        self.speeds[usize::from(counts_ops)] = Some(self.playback.speed);
        Ok(())
    }
}
