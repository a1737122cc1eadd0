//! Stress-testing a contestant's program: find a failure, shrink it, and name its cause.

mod answers;
pub mod beside;
mod build;
mod detect;
mod diagnose;
mod examiner;
mod excerpt;
mod extremes;
mod family;
mod grade;
mod investigate;
mod java;
mod language;
mod launch;
mod parallel;
mod program;
mod recording;
mod report;
mod shrink;
mod stop;
mod stress;
mod submission;
mod suite;

pub use build::CompileError;
pub use detect::{describe_misfit, detect};
pub use examiner::Examiner;
pub use language::{LANGUAGES, Language};
pub use launch::quoted;
pub use program::Program;
pub use recording::Recording;
pub use report::{Finding, Summary};
pub use shrink::Shrinking;
pub use stop::{Interrupted, Stop};
pub use stress::{Check, Failed};
pub use submission::Submission;
pub use suite::{mistakes, telling_mazes};
