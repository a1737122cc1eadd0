//! Noticing that a file has changed on disk.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// What is compared to tell one version of a file from the next.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Stamp {
    modified: Option<SystemTime>,
    /// This tells apart a replacement of the same age and length.
    created: Option<SystemTime>,
    length: u64,
}

/// Goes by the name, so an editor's rename-and-replace is a change like any other.
pub struct Watch {
    pub path: PathBuf,
    reported: Option<Stamp>,
    last_seen: Option<Stamp>,
}

impl Watch {
    pub fn new(path: &Path) -> Self {
        let stamp = stamp(path);
        Self { path: path.to_owned(), reported: stamp, last_seen: stamp }
    }

    /// True once for each change, after the file has stayed the same for two calls in a row. By
    /// then its writer has most likely finished.
    pub fn has_changed(&mut self) -> bool {
        let now = stamp(&self.path);
        if now != self.last_seen {
            self.last_seen = now;
            return false;
        }
        let is_news = now != self.reported;
        self.reported = now;
        is_news
    }
}

/// `None` for a missing file.
fn stamp(path: &Path) -> Option<Stamp> {
    let file = fs::metadata(path).ok()?;
    Some(Stamp { modified: file.modified().ok(), created: file.created().ok(), length: file.len() })
}
