//! The judges' formats: text to mazes, mazes to text, and answers.

mod answer;
mod caption;
mod document;
mod formats;
mod index;
mod patch;
mod read;
mod sites;
mod symbols;

pub use answer::{AnswerStyle, direction_of};
pub use caption::Caption;
pub use document::Document;
pub use formats::{JUDGES, Judge, UVA};
pub use read::ReadError;
pub use sites::{Comparison, SITES, Site, Target};
pub use symbols::Symbols;
