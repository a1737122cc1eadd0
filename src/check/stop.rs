//! Asking a build or a run to end early, from another thread.

use crate::platform::{self, Signal};
use anyhow::Result;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

/// The exit status after Ctrl+C.
const INTERRUPT: u8 = 130;

/// The user has stopped the check. Holds the exit status that says so.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted(pub u8);

/// Once this or a clone is raised, a build or run that has it kills its processes and fails with [`Interrupted`].
#[derive(Clone, Debug, Default)]
pub struct Stop {
    /// The exit status that was asked for, or 0.
    status: Arc<AtomicU8>,
}

impl Stop {
    /// One that Ctrl+C and the like raise. In its own process group a program misses them.
    pub fn on_signals() -> Result<Self> {
        let stop = Self::default();
        let shared = Arc::clone(&stop.status);
        platform::on_signal(move |signal| {
            if let Signal::End(status) = signal {
                shared.store(status, Ordering::Relaxed);
            }
        })?;
        Ok(stop)
    }

    pub fn raise(&self) {
        self.status.store(INTERRUPT, Ordering::Relaxed);
    }

    /// Fails if it has been raised.
    pub fn check(&self) -> Result<(), Interrupted> {
        match self.status.load(Ordering::Relaxed) {
            0 => Ok(()),
            status => Err(Interrupted(status)),
        }
    }
}
