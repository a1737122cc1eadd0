//! What the player is started with.

use super::deck::StartOptions;
use super::session::Contestant;
use crate::source::Source;
use crate::widgets::RenderOptions;
use std::sync::Arc;

pub struct Start {
    pub source: Arc<Source>,
    pub case: usize,
    pub start_options: StartOptions,
    pub paused: bool,
    pub speed: Option<f64>,
    pub edit: bool,
    /// Go on through the gallery.
    pub tour: bool,
    pub contestant: Option<Contestant>,
    pub look: RenderOptions,
    /// For random mazes.
    pub seed: u64,
}

impl Start {
    /// The first case, playing, as its caption says.
    pub fn new(source: impl Into<Arc<Source>>, look: RenderOptions) -> Self {
        Self {
            source: source.into(),
            case: 0,
            start_options: StartOptions::default(),
            paused: false,
            speed: None,
            edit: false,
            tour: false,
            contestant: None,
            look,
            seed: 0,
        }
    }
}
