//! The ways in which programs get this search wrong.
//!
//! `table` has a row for each mistake, and `faults` says what the rows are made of.

mod faults;
mod table;

pub use faults::{Fault, FaultyRules};
pub use table::{MISTAKES, Mistake};
