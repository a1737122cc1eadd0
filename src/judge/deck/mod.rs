//! Decks: files whose text around the mazes is Markdown, cut into slides.

mod markdown;
mod outline;
mod prose;
mod slides;

pub use prose::{Block, BlockKind, Prose, Span};
pub use slides::Slide;

pub(super) use outline::{Outline, is_rule};
pub(super) use slides::{SlideSpot, find_slides};
