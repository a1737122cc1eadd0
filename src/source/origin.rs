//! A text as it came, before it is read for mazes: from a file, standard input, a paste or the
//! gallery.

use super::gallery::BuiltIn;
use crate::platform;
use crate::text::printable;
use anyhow::{Context, Result, anyhow, bail};
use bytes::Bytes;
use bytestring::ByteString;
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The most bytes that an input may have.
const MAX_BYTES: u64 = 256 << 20;

/// How much room is set aside for input of unknown length, until it needs more.
const PIPED_BYTES: u64 = 16 << 20;

#[derive(Clone, Debug)]
pub struct Origin {
    /// What people call it, safe to print.
    pub name: String,
    /// The file that it was read from, if that can be read again.
    pub path: Option<PathBuf>,
    pub decoding: Decoding,
    pub text: ByteString,
}

/// How a text relates to the bytes that it was read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoding {
    /// It is those very bytes, so it can be written back.
    Verbatim,
    /// It has the same characters, in another encoding.
    Converted,
    /// Some bytes were no text, and U+FFFD stands in for them.
    Lossy,
}

/// `path` as people may safely be shown it.
pub fn name_of(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub(super) fn without_folders(name: &str) -> &str {
    name.rsplit(['/', '\\']).next().unwrap_or(name)
}

fn within_limit(name: &str, bytes: u64) -> Result<()> {
    if bytes > MAX_BYTES {
        bail!(
            "{name} is too large: the limit is {} MiB\nhelp: split it into smaller inputs",
            MAX_BYTES >> 20
        );
    }
    Ok(())
}

impl Origin {
    pub fn of_text(name: &str, text: impl Into<ByteString>) -> Result<Self> {
        let text = text.into();
        within_limit(name, text.len() as u64)?;
        Ok(Self { name: name.to_owned(), path: None, decoding: Decoding::Verbatim, text })
    }

    /// The name without any folders.
    pub fn short_name(&self) -> &str {
        without_folders(&self.name)
    }

    /// Opens a file, a built-in maze or `-`, in that order of preference.
    pub fn open(input: &Path) -> Result<Self> {
        if input == Path::new("-") {
            platform::widen_input_pipe();
            return Self::of_reader("stdin", io::stdin().lock(), PIPED_BYTES);
        }
        if let Some(built_in) = input.to_str().and_then(BuiltIn::named) {
            let is_hidden_by_file = input.exists() && !input.is_dir();
            if !is_hidden_by_file {
                return Self::of_text(built_in.name, built_in.text);
            }
        }
        if !input.exists() {
            return Err(not_found(input));
        }
        Self::of_file(input)
    }

    pub fn of_file(path: &Path) -> Result<Self> {
        let name = name_of(path);
        if path.is_dir() {
            bail!("{name} is a directory\nhelp: name a maze file in it");
        }
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        let metadata = file.metadata()?;
        let origin = Self::of_reader(&name, file, metadata.len())?;
        Ok(Self { path: metadata.is_file().then(|| path.to_owned()), ..origin })
    }

    fn of_reader(name: &str, reader: impl Read, expected_bytes: u64) -> Result<Self> {
        within_limit(name, expected_bytes)?;
        let bytes = read_all(reader.take(MAX_BYTES + 1), expected_bytes as usize)
            .with_context(|| format!("cannot read {name}"))?;
        within_limit(name, bytes.len() as u64)?;
        let (start, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(1024)]);
        if start.contains('\0') {
            bail!("{name} is a binary file, not text\nhelp: save the maze as plain text, in UTF-8");
        }
        let (decoded, _, has_errors) = encoding_rs::UTF_8.decode(&bytes);
        let (text, decoding) = match decoded {
            // Keep the bytes themselves: that saves a copy, and any BOM is there to be saved again.
            Cow::Borrowed(_) => (ByteString::try_from(bytes.clone())?, Decoding::Verbatim),
            Cow::Owned(text) if has_errors => (text.into(), Decoding::Lossy),
            Cow::Owned(text) => (text.into(), Decoding::Converted),
        };
        Ok(Self { decoding, ..Self::of_text(name, text)? })
    }
}

/// Reads into large pages, which `Bytes` and `ByteString` then hold as text with no copy.
///
/// A plain `Vec` is simpler, but its small pages are slow to fault in. With one, `solve` takes 4 ms
/// longer for each 10 MB, from a file or a pipe: a fifth more over the benchmark's six families.
fn read_all(mut reader: impl Read, expected_bytes: usize) -> io::Result<Bytes> {
    let mut memory = platform::large_pages(expected_bytes + 1)?;
    let mut filled = 0;
    loop {
        let read = reader.read(&mut memory[filled..])?;
        if read == 0 {
            break;
        }
        filled += read;
        if filled == memory.len() {
            let mut larger = platform::large_pages(2 * filled)?;
            larger[..filled].copy_from_slice(&memory);
            memory = larger;
        }
    }
    Ok(Bytes::from_owner(memory).slice(..filled))
}

fn not_found(input: &Path) -> anyhow::Error {
    let name = name_of(input);
    let likeness = |built_in: &&BuiltIn| strsim::jaro_winkler(&name.to_lowercase(), built_in.name);
    let nearest = BuiltIn::all().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let guess = match nearest {
        Some(nearest) if likeness(&nearest) > 0.8 => format!("did you mean {}? ", nearest.name),
        _ => String::new(),
    };
    anyhow!(
        "no such file or built-in maze: {name}\nhelp: {guess}`firemaze list` names the built-in mazes"
    )
}
