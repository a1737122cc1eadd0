//! The files that failing inputs are saved in.

use crate::source::save::{create_numbered, numbered};
use anyhow::Result;
use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path, PathBuf};

/// The files that earlier checks saved under names like `first`, oldest first.
pub fn failures(first: &Path) -> Vec<PathBuf> {
    // The user may have deleted some, so the first gap is not the end.
    const MOST_NAMES: usize = 10_000;
    numbered(first).take(MOST_NAMES).filter(|path| path.is_file()).collect()
}

/// Saves `input` under a name like `first`, unless one holds it. Returns that file, and whether it is new.
pub fn save(input: &str, first: &Path) -> Result<(PathBuf, bool)> {
    match failures(first).into_iter().find(|path| fs::read(path).is_ok_and(|text| text == input.as_bytes())) {
        Some(path) => Ok((path, false)),
        None => Ok((create_numbered(first, input)?, true)),
    }
}

/// `failing-ann-main.c.txt` for `ann/main.c`. A class may hand in many files of one name.
pub fn name_for(source: &Path, first: &Path) -> PathBuf {
    let parts: Vec<Component> = source.components().filter(|part| matches!(part, Component::Normal(_))).collect();
    let mut name = OsString::from(first.file_stem().unwrap_or_default());
    for part in &parts[parts.len().saturating_sub(2)..] {
        name.extend(["-".as_ref(), part.as_os_str()]);
    }
    name.extend([".".as_ref(), first.extension().unwrap_or("txt".as_ref())]);
    first.with_file_name(name)
}
