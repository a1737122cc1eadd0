//! The files that failing inputs are saved in.

use crate::source::save::{create_numbered, numbered};
use anyhow::Result;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Component, Path, PathBuf};

/// The files that earlier checks saved under names like `first`, oldest first.
pub fn failures(first: &Path) -> Vec<PathBuf> {
    // The user may have deleted some, so the first gap is not the end.
    const MOST_NAMES: usize = 10_000;
    numbered(first).take(MOST_NAMES).filter(|path| path.is_file()).collect()
}

/// Saves `input` under a name like `first`, unless one holds it. Returns that file, and whether it
/// is new.
pub fn save(input: &str, first: &Path) -> Result<(PathBuf, bool)> {
    let holds_input = |path: &PathBuf| fs::read(path).is_ok_and(|text| text == input.as_bytes());
    match failures(first).into_iter().find(holds_input) {
        Some(path) => Ok((path, false)),
        None => Ok((create_numbered(first, input)?, true)),
    }
}

/// Whether `file` has a name that a check gives its failures: `first`, or that with more after a
/// dash.
pub fn is_failure(file: &Path, first: &Path) -> bool {
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let has_stem = stem(file) == stem(first) || stem(file).starts_with(&(stem(first) + "-"));
    has_stem && extension_of(file) == extension_of(first)
}

/// A name for each of `sources`, such as `failing-ann-main.c.txt` for `subs/ann/main.c`.
/// Each has the source's folder, and as many more as it takes to tell it from the others.
pub fn names_for(sources: &[&Path], first: &Path) -> Vec<PathBuf> {
    let name_for = |source: &Path| {
        let is_unique = |&parts: &usize| {
            let name = name_with(source, parts, first);
            sources.iter().all(|&other| other == source || name_with(other, parts, first) != name)
        };
        let all = source.components().count();
        name_with(source, (2..all).find(is_unique).unwrap_or(all), first)
    };
    sources.iter().copied().map(name_for).collect()
}

/// `first`, with the last so many `parts` of `source` added to its stem.
fn name_with(source: &Path, parts: usize, first: &Path) -> PathBuf {
    let all: Vec<Component> =
        source.components().filter(|part| matches!(part, Component::Normal(_))).collect();
    let mut name = OsString::from(first.file_stem().unwrap_or_default());
    for part in &all[all.len().saturating_sub(parts)..] {
        name.extend(["-".as_ref(), part.as_os_str()]);
    }
    name.extend([".".as_ref(), extension_of(first)]);
    first.with_file_name(name)
}

fn extension_of(path: &Path) -> &OsStr {
    path.extension().unwrap_or("txt".as_ref())
}
