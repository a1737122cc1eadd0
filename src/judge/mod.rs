//! The judges' formats: text to mazes, mazes to text, and answers.

mod alphabet;
mod answer;
mod caption;
mod deck;
mod document;
mod formats;
mod index;
mod options;
mod patch;
mod read;
mod sites;
mod symbols;

pub use alphabet::{Alphabet, Role};
pub use answer::{AnswerStyle, direction_of};
pub use caption::Caption;
pub use deck::{Block, BlockKind, Prose, Slide, Span};
pub use document::Document;
pub use formats::{JUDGES, Judge, UVA};
pub use options::{ReadOptions, parse_pos};
pub use patch::Rewriting;
pub use read::ReadError;
pub use sites::{Comparison, SITES, Site, Target};
pub use symbols::{ALPHABETS, Symbols};
