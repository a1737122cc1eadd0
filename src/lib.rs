//! The inside of the `firemaze` command. It exists for the tests and benchmarks, and promises
//! nothing.
//!
//! `docs/architecture.md` is the map.

pub mod check;
pub mod cli;
pub mod deck;
pub mod export;
pub mod generate;
pub mod judge;
pub mod maze;
mod platform;
pub mod player;
pub mod reader;
pub mod runtime;
pub mod scene;
pub mod search;
pub mod source;
pub mod text;
pub mod widgets;
