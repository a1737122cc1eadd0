//! The words around the mazes: the slides of a Markdown deck, or the captions of any other file.
//!
//! `parts` asks the Markdown library where the slides end, and which text is a fence or is private.
//! `mazes` gives the rest to the reader, a stretch at a time. `slides` cuts the text around the
//! mazes, and `markdown` makes [`Prose`] of it.

mod caption;
mod doubt;
mod formula;
mod html;
mod markdown;
mod mazes;
mod parts;
mod prose;
mod slides;

pub use caption::Caption;
pub use doubt::doubt;
pub use prose::{Alignment, Block, BlockKind, Prose, Span, SpanKind};
pub use slides::{Deck, Slide};

use crate::reader::{Document, ReadError, ReadOptions};
use bytestring::ByteString;
use parts::Structure;

/// Reads `text` as a deck if it is one, which it always is if its name says that it `is_markdown`.
pub fn read(
    text: ByteString,
    is_markdown: bool,
    given: &ReadOptions,
) -> Result<(Document, Option<Deck>), ReadError> {
    let Some(structure) = Structure::of_deck(&text, is_markdown) else {
        return Ok((Document::read_with(text, given)?, None));
    };
    let found =
        mazes::find(&text, &structure, given).map_err(|flaw| ReadError::new(flaw, &text))?;
    let (deck, index) = Deck::new(&text, structure, found, is_markdown);
    if deck.is_empty() {
        return Ok((Document::read_with(text, given)?, None));
    }
    Ok((Document::new(text, index, given), Some(deck)))
}
