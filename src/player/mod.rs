//! The player as a pure state machine: an [`Event`] goes into the [`App`], [`Effect`]s come out,
//! and it can be drawn at any time. It knows no terminal, file or clock.

mod action;
mod app;
mod camera;
mod deck;
mod dialogs;
mod display;
mod event;
mod help;
mod keys;
mod modes;
mod numbers;
mod pointer;
mod saving;
mod screen;
mod screen_info;
mod session;
mod start;
mod waiting;

pub use action::{Action, Towards};
pub use app::App;
pub use deck::StartOptions;
pub use event::{Effect, Event, RequestId, Response, Trial};
pub use help::key_groups;
pub use keys::{Key, Listing};
pub use screen_info::ScreenInfo;
pub use session::Contestant;
pub use start::Start;
