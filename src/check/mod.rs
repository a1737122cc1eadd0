//! Stress-testing a contestant's program: find a failure, shrink it, and name its cause.
//!
//! The four folders are the parts. The files beside them put the parts together: `stress.rs` looks
//! for a failure, `investigate.rs` reports one, and `cautions.rs` reports a pass.

mod cases;
mod cautions;
mod diagnose;
mod grade;
mod homework;
mod investigate;
mod parallel;
mod run;
mod stress;
mod summary;

pub use cases::{Shrinking, distinguishing_mazes, mistakes};
pub use cautions::{PASSED, format_cautions};
pub use grade::{
    Detection, Recording, TestRunner, attempt_alone, attempt_of_output, describe_misfit,
    mark_answers, mark_cases, prepare,
};
pub use homework::{describe_format, judge_like};
pub use investigate::{Finding, Shrunk};
pub use run::{CompileError, LANGUAGES, Language, Submission, quoted, unsupported_language};
pub use stress::{Check, Observer};
pub use summary::Failed;
