//! What the player is started with.

use super::session::{Contestant, Opening};
use crate::source::Source;
use crate::widgets::Look;
use std::sync::Arc;

pub struct Start {
    pub source: Arc<Source>,
    pub case: usize,
    pub opening: Opening,
    pub paused: bool,
    pub speed: Option<f64>,
    pub edit: bool,
    /// Go on through the gallery.
    pub tour: bool,
    pub contestant: Option<Contestant>,
    pub look: Look,
    /// For random mazes.
    pub seed: u64,
}

impl Start {
    /// The first case, playing, as its caption says.
    pub fn new(source: impl Into<Arc<Source>>, look: Look) -> Self {
        let (source, opening) = (source.into(), Opening::default());
        Self {
            source,
            case: 0,
            opening,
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
