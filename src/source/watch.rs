//! Noticing that a file has changed on disk.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Creation time tells apart a replacement of the same age and length. `None` for a missing file.
type Stamp = Option<(Option<SystemTime>, Option<SystemTime>, u64)>;

/// Goes by the name, so an editor's rename-and-replace is a change like any other.
pub struct Watch {
    pub path: PathBuf,
    reported: Stamp,
    last_seen: Stamp,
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
        let is_steady = std::mem::replace(&mut self.last_seen, now) == now;
        is_steady && std::mem::replace(&mut self.reported, now) != now
    }
}

fn stamp(path: &Path) -> Stamp {
    fs::metadata(path).ok().map(|file| (file.modified().ok(), file.created().ok(), file.len()))
}
