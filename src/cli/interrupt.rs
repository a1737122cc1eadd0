//! Ctrl+C and the like, while a contestant's program runs. In its own process group it misses them.

use crate::platform::{self, Signal};
use crate::search::Cancel;
use anyhow::Result;
use std::sync::atomic::{AtomicU8, Ordering};

static EXIT_STATUS: AtomicU8 = AtomicU8::new(0);

/// A flag that is raised by each signal that would have ended us.
pub fn cancel_on_signals() -> Result<Cancel> {
    let cancel = Cancel::default();
    let shared = cancel.clone();
    platform::on_signal(move |signal| match signal {
        Signal::End(status) => {
            EXIT_STATUS.store(status, Ordering::SeqCst);
            shared.raise();
        }
        Signal::Stop => platform::stop(),
        Signal::Resume => {}
    })?;
    Ok(cancel)
}

/// The status that tells the shell which signal it was.
pub fn exit_status() -> u8 {
    EXIT_STATUS.load(Ordering::SeqCst)
}
