//! The player: an event becomes an [`Action`](action::Action), `update` changes the [`App`], and
//! `view` draws it. Only `event_loop` and `terminal` touch the world.

mod action;
mod app;
mod camera;
mod desk;
mod dialog;
mod event_loop;
pub mod keys;
mod layout;
mod look;
mod mode;
mod opening;
mod playback;
pub mod terminal;
mod update;
mod view;

pub use action::{Effect, Event, Guard, Save};
pub use app::{App, Start};
pub use event_loop::play;
pub use look::Look;
pub use opening::Opening;
