//! What the player is started with.

use super::deck::StartOptions;
use super::dialogs::Symbols;
use super::session::Contestant;
use crate::reader::{ReadError, ReadOptions};
use crate::source::gallery::TOUR;
use crate::source::{Origin, Source};
use crate::widgets::Styles;
use std::sync::Arc;

pub struct Start {
    pub source: Arc<Source>,
    pub case: usize,
    /// The user has asked for that case. If not, a deck opens at its first slide.
    pub names_case: bool,
    pub start_options: StartOptions,
    pub paused: bool,
    pub speed: Option<f64>,
    pub edit: bool,
    /// Go on through the gallery.
    pub tour: bool,
    pub contestant: Option<Contestant>,
    /// The input is in unknown symbols, and this asks for them. The source only stands in.
    pub unknown: Option<Symbols>,
    pub styles: Styles,
    /// For random mazes.
    pub seed: u64,
}

impl Start {
    pub(super) fn first_slide(&self) -> usize {
        let options = self.start_options;
        let is_about_maze =
            options.picks_mode() || options.at.is_some() || self.contestant.is_some();
        let wants_case = self.names_case || self.case > 0 || self.edit || is_about_maze;
        if wants_case { self.source.slide_of(self.case) } else { 0 }
    }

    /// As [`Self::new`] if `origin` can be read, or else asking what its symbols mean.
    pub fn of(origin: Origin, options: &ReadOptions, styles: Styles) -> Result<Self, ReadError> {
        let error = match origin.clone().read(options) {
            Ok(source) => return Ok(Self::new(source, styles)),
            Err(error) => error,
        };
        let Some(mut symbols) = Symbols::of_error(origin, &error, options) else {
            return Err(error);
        };
        symbols.is_alone = true;
        Ok(Self { unknown: Some(symbols), ..Self::new(TOUR[0].open(), styles) })
    }

    /// The first case, playing, as its caption says.
    pub fn new(source: impl Into<Arc<Source>>, styles: Styles) -> Self {
        Self {
            source: source.into(),
            case: 0,
            names_case: false,
            start_options: StartOptions::default(),
            paused: false,
            speed: None,
            edit: false,
            tour: false,
            contestant: None,
            unknown: None,
            styles,
            seed: 0,
        }
    }
}
