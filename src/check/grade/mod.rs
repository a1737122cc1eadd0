//! A program's output against a site's rules, and which judge the program is for.

mod answers;
mod attempt;
mod budget;
mod detect;
mod excerpt;
mod failure;
mod file_use;
mod format_issue;
mod output;
mod prepare;
mod recording;
mod runner;
mod survey;
mod trial;

pub use answers::{Reading, step_out};
pub use attempt::{attempt_of, attempt_of_output};
pub use budget::Budget;
pub use detect::describe_misfit;
pub use excerpt::indented;
pub use failure::{Failure, FailureKind, Witness};
pub use file_use::lines_that_need_files;
pub use format_issue::FormatIssue;
pub use output::grade;
pub use prepare::{Detection, prepare};
pub use recording::Recording;
pub use runner::{BeyondLimits, Pass, RunResult, TestRunner};
pub use survey::{Minutes, Tally};
pub use trial::{attempt_alone, mark_answers, mark_cases};
