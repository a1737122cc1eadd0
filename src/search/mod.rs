//! Breadth-first searches of a maze, and the facts that they establish.
//!
//! Start with [`textbook`]. `fast` is the same search, tuned.

mod algorithm;
mod cancel;
mod catalogue;
mod depth_first;
mod difference;
mod fast;
mod mistakes;
mod op;
mod outcome;
mod parents;
mod pseudocode;
mod questions;
mod recipe;
mod repeats;
mod replay;
mod run;
mod side;
mod table;
pub mod textbook;
mod trace;
mod verdict;

pub use algorithm::Algorithm;
pub use cancel::{Cancel, Cancelled};
pub use catalogue::{ALGORITHMS, BFS, LOCKSTEP};
pub use difference::{Departure, Difference};
pub use fast::Lockstep;
pub use mistakes::{Fault, FaultyRules, MISTAKES, Mistake};
pub use op::{Entry, Op, Refusal, Step};
pub use outcome::Outcome;
pub use parents::Parents;
pub use pseudocode::{CODE_WIDTH, Code, CodeLine, Purpose};
pub use questions::{distances, escape_route, is_walled_in};
pub use recipe::{Counters, Findings, Recipe};
pub use repeats::Repeats;
pub use replay::Replay;
pub use run::Run;
pub use side::{PerSide, Side};
pub use table::{Minute, NEVER, Table};
pub use textbook::Method;
pub use trace::{MOST_OPS, Trace};
pub use verdict::{NearestMiss, Verdict};
