//! Writing files so that a failure at any point leaves the old ones whole.

use super::name_of;
use anyhow::{Context, Result, bail};
use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Replaces the file at `path` with what `fill` writes, in one step. Its permissions are kept, and
/// so is any symlink to it.
pub fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    write_atomically(&behind_links(path), fill)
        .with_context(|| format!("cannot write {}", name_of(path)))
}

fn write_atomically(target: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    // A rename would get past the file's own protection, so ask first.
    if let Ok(metadata) = fs::metadata(target) {
        if !metadata.is_file() {
            bail!("it is not a regular file");
        }
        if metadata.permissions().readonly() {
            bail!("the file is read-only");
        }
        File::options().write(true).open(target)?;
    }
    let mut writer = BufWriter::new(AtomicWriteFile::open(target)?);
    fill(&mut writer)?;
    let file = writer.into_inner().map_err(io::IntoInnerError::into_error)?;
    file.commit()?;
    Ok(())
}

/// A typed path, with a leading `~` meaning the home folder as it does in a shell.
pub fn expand_home(path: &Path) -> PathBuf {
    if let Ok(rest) = path.strip_prefix("~")
        && let Some(home) = std::env::home_dir()
    {
        return home.join(rest);
    }
    path.to_owned()
}

/// Where `path` leads, even if no file is there yet.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// `path`, then `name-2.ext`, `name-3.ext` and so on.
pub fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    let with_number = |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    };
    std::iter::once(path.to_owned()).chain((2..u32::MAX).map(with_number))
}

/// Writes `text` under the first of the [`numbered`] names that is free, and returns that name.
pub fn create_numbered(path: &Path, text: &str) -> Result<PathBuf> {
    for name in numbered(path) {
        match File::create_new(&name).and_then(|mut file| file.write_all(text.as_bytes())) {
            Ok(()) => return Ok(name),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            Err(error) => {
                return Err(error).with_context(|| format!("cannot write {}", name_of(&name)));
            }
        }
    }
    bail!("every name like {} is taken", name_of(path))
}
