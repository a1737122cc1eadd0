//! The player as a pure state machine: an [`Event`] goes into the [`App`], [`Effect`]s come out,
//! and it can be drawn at any time. It knows no terminal, file or clock.

mod action;
mod app;
mod bookmark;
mod camera;
mod dialogs;
mod event;
mod help;
mod keys;
mod modes;
mod numbers;
mod panes;
mod pointer;
mod screen;
mod screen_info;
mod session;
mod start;
mod workspace;

pub use app::App;
pub use event::{Effect, Event};
pub use help::key_groups;
pub use keys::{Key, Listing};
pub use panes::SMALLEST;
pub use screen_info::ScreenInfo;
pub use session::{Contestant, Sheet, StartOptions, Trial};
pub use start::Start;
