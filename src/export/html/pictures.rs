//! The pictures of a deck, as addresses that hold them whole. Nothing is ever fetched.

use crate::source::Source;
use crate::text::{printable, shorten};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const MOST_BYTES: u64 = 10 << 20;

/// Each ending, its type, and what a file of that type has near its start.
const TYPES: [(&str, &str, &[u8]); 6] = [
    ("png", "png", b"\x89PNG"),
    ("jpg", "jpeg", b"\xff\xd8\xff"),
    ("jpeg", "jpeg", b"\xff\xd8\xff"),
    ("gif", "gif", b"GIF8"),
    ("webp", "webp", b"WEBP"),
    ("svg", "svg+xml", b"<svg"),
];

pub struct Pictures {
    /// That of the deck, if it came from a file.
    folder: Option<PathBuf>,
    /// For each address that has been asked for, its data or why it is left out.
    seen: RefCell<BTreeMap<String, Result<String, &'static str>>>,
}

impl Pictures {
    pub fn of(source: &Source) -> Self {
        let file = source.path.as_deref().and_then(|path| std::path::absolute(path).ok());
        let folder = file.and_then(|file| file.parent()?.canonicalize().ok());
        Self { folder, seen: RefCell::default() }
    }

    /// The `data:` address of a picture, unless it is left out.
    pub fn embedded(&self, address: &str) -> Option<String> {
        let mut seen = self.seen.borrow_mut();
        seen.entry(address.to_owned()).or_insert_with(|| self.load(address)).clone().ok()
    }

    /// A line for each that was left out.
    pub fn warnings(&self) -> Vec<String> {
        let warning = |(address, loaded): (&String, &Result<String, &str>)| {
            let why = loaded.as_ref().err()?;
            Some(format!(
                "warning: the picture {} is left out: {why}",
                shorten(&printable(address), 80)
            ))
        };
        self.seen.borrow().iter().filter_map(warning).collect()
    }

    fn load(&self, address: &str) -> Result<String, &'static str> {
        if address.starts_with("data:image/") {
            return Ok(address.to_owned());
        } else if address.contains("://") || address.starts_with("//") {
            return Err("nothing is fetched, so save it beside the deck");
        }
        let folder = self.folder.as_ref().ok_or("the deck is no file, and so has no folder")?;
        let path = folder.join(address.replace("%20", " "));
        let path = path.canonicalize().map_err(|_| "there is no such file")?;
        if !path.starts_with(folder) {
            return Err("it is not in or below the deck's folder");
        }
        read_picture(&path)
    }
}

fn read_picture(path: &Path) -> Result<String, &'static str> {
    const NO_PICTURE: &str = "it is no PNG, JPEG, GIF, WebP or SVG file";
    let ending = path.extension().unwrap_or_default();
    let known = TYPES.iter().find(|(known, ..)| ending.eq_ignore_ascii_case(known));
    let (_, name, sign) = known.filter(|_| path.is_file()).ok_or(NO_PICTURE)?;
    if path.metadata().is_ok_and(|file| file.len() > MOST_BYTES) {
        return Err("it is larger than 10 MiB");
    }
    let bytes = std::fs::read(path).map_err(|_| "it cannot be read")?;
    memchr::memmem::find(&bytes[..bytes.len().min(4096)], sign).ok_or(NO_PICTURE)?;
    Ok(format!("data:image/{name};base64,{}", BASE64_STANDARD.encode(bytes)))
}
