//! Reading a file, standard input or a built-in maze.

use super::gallery::BuiltIn;
use super::origin::{Decoding, MAX_BYTES, Source, name_of, within_limit};
use crate::judge::ReadOptions;
use crate::platform;
use anyhow::{Context, Result, anyhow, bail};
use bytes::Bytes;
use bytestring::ByteString;
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// How much room is set aside for input of unknown length, until it needs more.
const PIPED_BYTES: u64 = 16 << 20;

impl Source {
    /// Opens a file, a built-in maze or `-`, in that order of preference.
    pub fn open(input: &Path, options: &ReadOptions) -> Result<Self> {
        if input == Path::new("-") {
            platform::widen_input_pipe();
            return Self::from_reader("stdin", io::stdin().lock(), PIPED_BYTES, options);
        }
        if let Some(built_in) = input.to_str().and_then(BuiltIn::named) {
            let is_hidden_by_file = input.exists() && !input.is_dir();
            if !is_hidden_by_file {
                return Self::from_text_with(built_in.name, built_in.text, options);
            }
        }
        if !input.exists() {
            return Err(not_found(input));
        }
        Self::from_file(input, options)
    }

    pub fn from_file(path: &Path, options: &ReadOptions) -> Result<Self> {
        let name = name_of(path);
        if path.is_dir() {
            bail!("{name} is a directory\nhelp: name a maze file in it");
        }
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        let metadata = file.metadata()?;
        let source = Self::from_reader(&name, file, metadata.len(), options)?;
        Ok(Self { path: metadata.is_file().then(|| path.to_owned()), ..source })
    }

    fn from_reader(
        name: &str,
        reader: impl Read,
        expected_bytes: u64,
        options: &ReadOptions,
    ) -> Result<Self> {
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
        Ok(Self { decoding, ..Self::from_text_with(name, text, options)? })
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
