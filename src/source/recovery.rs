//! Keeping edits when there is nobody left to ask about them.

use super::save::create_numbered;
use anyhow::Result;
use std::fs;
use std::path::PathBuf;

/// An empty file with this extension stands beside each recovery file that has not been mentioned.
const UNMENTIONED: &str = "new";

/// Where recovery files may go, the best place first.
fn folders() -> [PathBuf; 2] {
    let own = dirs::state_dir().or_else(dirs::data_local_dir).unwrap_or_else(std::env::temp_dir);
    [own.join("firemaze"), std::env::temp_dir().join("firemaze-recovery")]
}

/// Writes `text` to a new recovery file, and returns its path.
pub fn keep(text: &str) -> Result<PathBuf> {
    let keep_in = |folder: PathBuf| {
        fs::create_dir_all(&folder)?;
        let path = create_numbered(&folder.join("recovered.txt"), text)?;
        fs::File::create_new(path.with_extension(UNMENTIONED)).ok();
        Ok(path)
    };
    let [own, spare] = folders();
    keep_in(own).or_else(|_| keep_in(spare))
}

/// The recovery files that no start has mentioned yet. They now count as mentioned.
pub fn take_unmentioned() -> Vec<PathBuf> {
    let files =
        folders().into_iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
    let markers =
        files.filter(|path| path.extension().is_some_and(|extension| extension == UNMENTIONED));
    let taken = markers.filter(|marker| fs::remove_file(marker).is_ok());
    taken.map(|marker| marker.with_extension("txt")).filter(|path| path.exists()).collect()
}
