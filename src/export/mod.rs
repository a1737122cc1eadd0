//! Pictures of a run, for slides and handouts. [`picture`] lays one out; each format draws it.

pub mod gif;
mod picture;
pub mod svg;

pub use picture::Subject;
