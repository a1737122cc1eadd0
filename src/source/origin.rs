//! A document together with its origin.

use crate::judge::{Document, ReadOptions};
use crate::text::printable;
use anyhow::{Result, bail};
use bytestring::ByteString;
use std::path::{Path, PathBuf};

/// The most bytes that an input may have.
pub const MAX_BYTES: u64 = 256 << 20;

/// A document, and where it came from.
#[derive(Debug)]
pub struct Source {
    /// What people call it, safe to print.
    pub name: String,
    /// The file that it was read from, if that can be read again.
    pub path: Option<PathBuf>,
    pub decoding: Decoding,
    pub document: Document,
}

/// How a document's text relates to the bytes that it was read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoding {
    /// It is those very bytes, so it can be written back.
    Verbatim,
    /// It has the same characters, in another encoding.
    Converted,
    /// Some bytes were no text, and U+FFFD stands in for them.
    Lossy,
}

impl Source {
    pub fn from_text(name: &str, text: impl Into<ByteString>) -> Result<Self> {
        Self::from_text_with(name, text, &ReadOptions::default())
    }

    pub fn from_text_with(
        name: &str,
        text: impl Into<ByteString>,
        options: &ReadOptions,
    ) -> Result<Self> {
        let text = text.into();
        within_limit(name, text.len() as u64)?;
        let document = Document::read_with(text, options).map_err(|error| error.in_input(name))?;
        Ok(Self { name: name.to_owned(), path: None, decoding: Decoding::Verbatim, document })
    }

    /// The name without any folders.
    pub fn short_name(&self) -> &str {
        self.name.rsplit(['/', '\\']).next().unwrap_or(&self.name)
    }
}

/// `path` as people may safely be shown it.
pub fn name_of(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn within_limit(name: &str, bytes: u64) -> Result<()> {
    if bytes > MAX_BYTES {
        bail!(
            "{name} is too large: the limit is {} MiB\nhelp: split it into smaller inputs",
            MAX_BYTES >> 20
        );
    }
    Ok(())
}
