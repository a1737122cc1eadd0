//! Keeping edits when there is nobody left to ask about them.

use super::save::create_numbered;
use anyhow::Result;
use std::fs;
use std::path::PathBuf;

/// An empty file with this extension stands beside each recovery file that has not been mentioned.
const UNMENTIONED: &str = "new";

/// Where recovery files may go, the best place first.
fn folders() -> [PathBuf; 2] {
    let usual = dirs::state_dir().or_else(dirs::data_local_dir).unwrap_or_else(std::env::temp_dir);
    [usual.join("firemaze"), std::env::temp_dir().join("firemaze-recovery")]
}

/// Writes `text` to a new recovery file, and returns its path.
pub fn keep(text: &str) -> Result<PathBuf> {
    let keep_in = |folder: PathBuf| {
        fs::create_dir_all(&folder)?;
        let path = create_numbered(&folder.join("recovered.txt"), text)?;
        fs::File::create_new(path.with_extension(UNMENTIONED)).ok();
        Ok(path)
    };
    let [usual, spare] = folders();
    keep_in(usual).or_else(|_| keep_in(spare))
}

/// The recovery files that no start has mentioned yet. They now count as mentioned.
pub fn take_unmentioned() -> Vec<PathBuf> {
    let mut unmentioned = Vec::new();
    for folder in folders() {
        let Ok(entries) = fs::read_dir(folder) else { continue };
        for entry in entries.flatten() {
            let path = entry.path();
            let is_marker = path.extension().is_some_and(|extension| extension == UNMENTIONED);
            if !is_marker {
                continue;
            }
            // If two starts find the same marker, only the one that removes it mentions the file.
            let is_taken = fs::remove_file(&path).is_ok();
            let recovered = path.with_extension("txt");
            if is_taken && recovered.exists() {
                unmentioned.push(recovered);
            }
        }
    }
    unmentioned
}
