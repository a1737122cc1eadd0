//! Where mazes come from and go to.

pub mod draft;
pub mod gallery;
pub mod recovery;
pub mod save;
pub mod watch;

use crate::judge::Document;
use crate::platform;
use crate::text::printable;
use anyhow::{Context, Result, anyhow, bail};
use bytes::Bytes;
use bytestring::ByteString;
use gallery::BuiltIn;
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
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
    /// The document's text is the file's very bytes, so it can be written back.
    pub is_utf8: bool,
    pub document: Document,
}

impl Source {
    /// Opens a file, a built-in maze or `-`, in that order of preference.
    pub fn open(input: &Path) -> Result<Self> {
        match input.to_str().and_then(BuiltIn::named) {
            _ if input == Path::new("-") => {
                platform::widen_input_pipe();
                Self::from_reader("stdin", io::stdin().lock(), 0)
            }
            Some(built_in) if !input.exists() || input.is_dir() => Ok(built_in.open()),
            _ if !input.exists() => Err(not_found(input)),
            _ => Self::from_file(input),
        }
    }

    pub fn from_file(path: &Path) -> Result<Self> {
        let name = name_of(path);
        if path.is_dir() {
            bail!("{name} is a directory\nhelp: name a maze file in it");
        }
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        let metadata = file.metadata()?;
        let source = Self::from_reader(&name, file, metadata.len())?;
        Ok(Self { path: metadata.is_file().then(|| path.to_owned()), ..source })
    }

    pub fn from_text(name: &str, text: impl Into<ByteString>) -> Result<Self> {
        let text = text.into();
        within_limit(name, text.len() as u64)?;
        let document = Document::read(text).map_err(|error| error.in_input(name))?;
        Ok(Self { name: name.to_owned(), path: None, is_utf8: true, document })
    }

    /// The name without any folders.
    pub fn short_name(&self) -> &str {
        self.name.rsplit(['/', '\\']).next().unwrap_or(&self.name)
    }

    fn from_reader(name: &str, reader: impl Read, expected_bytes: u64) -> Result<Self> {
        within_limit(name, expected_bytes)?;
        let most = if expected_bytes > 0 { expected_bytes } else { MAX_BYTES + 1 };
        let bytes = read_up_to(reader, most as usize).with_context(|| format!("cannot read {name}"))?;
        within_limit(name, bytes.len() as u64)?;
        let (start, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(1024)]);
        if start.contains('\0') {
            bail!("{name} is a binary file, not text\nhelp: save the maze as plain text, in UTF-8");
        }
        let (text, is_utf8) = match encoding_rs::UTF_8.decode(&bytes).0 {
            // Keep the bytes themselves: that saves a copy, and any BOM is there to be saved again.
            Cow::Borrowed(_) => (ByteString::try_from(bytes.clone())?, true),
            Cow::Owned(text) => (text.into(), false),
        };
        Ok(Self { is_utf8, ..Self::from_text(name, text)? })
    }
}

/// Reads into large pages. With small ones, faulting them in costs more than solving the mazes.
fn read_up_to(mut reader: impl Read, most: usize) -> io::Result<Bytes> {
    let (mut memory, mut filled) = (platform::large_pages(most)?, 0);
    while let read @ 1.. = reader.read(&mut memory[filled..most])? {
        filled += read;
    }
    Ok(Bytes::from_owner(memory).slice(..filled))
}

/// `path` as people may safely be shown it.
pub fn name_of(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn within_limit(name: &str, bytes: u64) -> Result<()> {
    if bytes > MAX_BYTES {
        bail!("{name} is too large: the limit is {} MiB\nhelp: split it into smaller inputs", MAX_BYTES >> 20);
    }
    Ok(())
}

fn not_found(input: &Path) -> anyhow::Error {
    let name = name_of(input);
    let likeness = |built_in: &&BuiltIn| strsim::jaro_winkler(&name.to_lowercase(), built_in.name);
    let nearest = BuiltIn::all().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let guess =
        nearest.filter(|nearest| likeness(nearest) > 0.8).map(|nearest| format!("did you mean {}? ", nearest.name));
    anyhow!(
        "no such file or built-in maze: {name}\nhelp: {}`firemaze list` names the built-in mazes",
        guess.unwrap_or_default()
    )
}
