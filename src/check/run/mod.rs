//! Building a contestant's program and running it: alone, within limits, and leaving nothing
//! behind.

mod build;
mod capture;
mod compile_error;
mod files;
mod forking;
mod java;
mod language;
mod launch;
mod process_tree;
mod program;
mod source_code;
mod submission;
mod trace;

pub use build::{BuildOptions, UnknownStandard};
pub use compile_error::CompileError;
pub use files::Files;
pub use java::JavaSource;
pub use language::{LANGUAGES, Language, SANITIZERS, unsupported_language};
pub use launch::quoted;
pub use program::{Ending, Execution, MOST_MEMORY, MOST_OUTPUT, Program, Usage};
pub use source_code::{SourceCode, SourceLine, TokenKind};
pub use submission::Submission;
pub use trace::{headline, read_traces};
