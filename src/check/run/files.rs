//! The files that a program uses in place of standard input and output, as many do while they are
//! written.

use super::source_code::SourceCode;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path};

/// The endings that people give such files.
const EXTENSIONS: [&str; 9] = ["txt", "in", "inp", "input", "dat", "out", "output", "ans", "res"];
const MOST_NAMES: usize = 8;

/// Names as the source writes them, from the folder of a run.
///
/// Nothing is assumed of what each is for. Every one starts out with the input in it, and a run
/// shows which of them the program writes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files {
    pub names: Vec<String>,
}

impl Files {
    /// Whether a quoted text looks like the name of such a file.
    pub fn is_name(literal: &str) -> bool {
        let extension = literal.rsplit_once('.').unwrap_or_default().1.to_lowercase();
        EXTENSIONS.contains(&extension.as_str()) || ["in", "input"].contains(&literal)
    }

    /// Those that `source` names, and that would lie in the private folder.
    pub fn named_in(source: &SourceCode) -> Self {
        let mut names = source.literals();
        names.retain(|name| Self::is_name(name) && Self::can_provide(name));
        names.sort_unstable();
        names.dedup();
        Self { names: names.into_iter().take(MOST_NAMES).map(String::from).collect() }
    }

    /// Whether a file of this name lies in the private folder, which has room for one `..`.
    pub fn can_provide(name: &str) -> bool {
        let path = relative(name);
        let inside = path.strip_prefix("..").unwrap_or(path);
        inside.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
    }

    pub fn without(&self, name: &str) -> Self {
        Self { names: self.names.iter().filter(|other| *other != name).cloned().collect() }
    }

    /// A text that no file can be called is passed over, since the program cannot open it either.
    pub(super) fn provide(&self, input: &str, folder: &Path) {
        for name in &self.names {
            let path = folder.join(relative(name));
            fs::create_dir_all(path.parent().unwrap_or(folder))
                .and_then(|()| fs::write(&path, input))
                .ok();
        }
    }

    /// What the program has written to each file that it changed, up to `most` bytes.
    pub(super) fn written(&self, input: &str, folder: &Path, most: usize) -> Vec<String> {
        let read = |name: &String| -> io::Result<String> {
            let mut bytes = Vec::new();
            File::open(folder.join(relative(name)))?.take(most as u64).read_to_end(&mut bytes)?;
            // A program may append.
            let added = bytes.strip_prefix(input.as_bytes()).unwrap_or(&bytes);
            Ok(String::from_utf8_lossy(added).into_owned())
        };
        self.names.iter().flat_map(read).filter(|text| !text.is_empty()).collect()
    }
}

/// `/input.txt` is the end of `__dirname + "/input.txt"`. A longer path from the root is meant as
/// it stands.
fn relative(name: &str) -> &Path {
    match name.strip_prefix('/') {
        Some(rest) if !rest.contains('/') => Path::new(rest),
        _ => Path::new(name),
    }
}

#[cfg(test)]
mod tests {
    use super::Files;

    #[test]
    fn no_file_is_written_outside_the_private_folder() {
        for name in ["input.txt", "./a/b.in", "../input.txt", "/input.txt"] {
            assert!(Files::can_provide(name), "{name}");
        }
        for name in ["../../input.txt", "/home/joe/input.txt", "a/../../../b.txt", "//input.txt"] {
            assert!(!Files::can_provide(name), "{name}");
        }
    }
}
