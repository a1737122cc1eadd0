//! The judges: how they write mazes and answers, and what their sites demand.

mod answer;
mod formats;
mod sites;
mod spacing;
pub mod symbols;

pub use answer::{AnswerStyle, direction_of, is_answer};
pub use formats::{JUDGES, Judge, UVA};
pub use sites::{Comparison, SITES, Site, Target};
pub use spacing::Spacing;
pub use symbols::Symbols;
