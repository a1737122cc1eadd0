//! The source is held to `docs/architecture.md`, by a plain search of its text.

use crate::docs::{ROOT, files_in, read};
use std::path::Path;

struct SourceFile {
    /// Below `src`, such as `judge/mod.rs`.
    name: String,
    text: String,
}

impl SourceFile {
    /// The module of the code map that it belongs to: `judge` for `judge/mod.rs`.
    fn layer(&self) -> &str {
        self.name.split(['/', '.']).next().unwrap()
    }

    fn code_lines(&self) -> impl Iterator<Item = &str> {
        self.text.lines().filter(|line| !line.trim_start().starts_with("//"))
    }

    /// The first line with a `crate::` that leads neither to its own layer nor to a lower one.
    /// `crate::{a, b}` is such a line too, so each module needs a `use` of its own.
    fn upward_import(&self, layers: &[String]) -> Option<&str> {
        let Some(rank) = layers.iter().position(|layer| layer == self.layer()) else {
            panic!("{} is not on the map", self.name);
        };
        let allowed = &layers[rank..];
        for line in self.code_lines() {
            for path in line.split("crate::").skip(1) {
                let module = words(path).next().unwrap();
                if !allowed.iter().any(|layer| layer == module) {
                    return Some(line);
                }
            }
        }
        None
    }

    /// The first line that has one of `names` as a whole word.
    fn line_naming(&self, names: &[&str]) -> Option<&str> {
        self.code_lines().find(|line| words(line).any(|word| names.contains(&word)))
    }
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// Every Rust file but `lib.rs` and `main.rs`, which belong to no layer.
fn source_files() -> Vec<SourceFile> {
    let root = Path::new(ROOT).join("src");
    let mut files = Vec::new();
    for path in files_in(&root) {
        let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        let is_crate_root = name == "lib.rs" || name == "main.rs";
        if name.ends_with(".rs") && !is_crate_root {
            files.push(SourceFile { name, text: read(&path) });
        }
    }
    files
}

/// The modules of the code map, from the top down.
fn layers() -> Vec<String> {
    let map = read("docs/architecture.md");
    let rows = map
        .lines()
        .skip_while(|line| !line.starts_with("| `cli`"))
        .take_while(|line| line.starts_with('|'));
    let mut layers = Vec::new();
    for row in rows {
        let first_column = row.split('|').nth(1).unwrap();
        let in_backticks = first_column.split('`').skip(1).step_by(2);
        layers.extend(in_backticks.map(String::from));
    }
    layers
}

fn assert_unused(layer: &str, banned: &[&str]) {
    for file in source_files() {
        if file.layer() == layer {
            assert_eq!(file.line_naming(banned), None, "in {}", file.name);
        }
    }
}

#[test]
fn imports_follow_the_code_map() {
    let layers = layers();
    for file in source_files() {
        assert_eq!(file.upward_import(&layers), None, "in {}", file.name);
    }
}

#[test]
fn the_engine_knows_no_terminal_file_or_clock() {
    let layers = layers();
    let scene = layers.iter().position(|layer| layer == "scene").unwrap();
    for layer in &layers[scene..] {
        // `platform` is the way to the system, and stands last only because several layers need it.
        if layer != "platform" {
            assert_unused(layer, &["ratatui", "crossterm", "fs", "Instant", "platform"]);
        }
    }
}

#[test]
fn the_player_and_the_widgets_leave_effects_to_the_runtime() {
    for layer in ["player", "widgets"] {
        assert_unused(layer, &["fs", "thread", "stdout", "Instant"]);
    }
}

#[test]
fn a_line_that_breaks_a_rule_is_found() {
    let layers = layers();
    let file = |text: &str| SourceFile { name: "search/new.rs".to_owned(), text: text.to_owned() };
    for code in ["use crate::player::App;", "crate::cli::run();", "use crate::{maze, player};"] {
        assert_eq!(file(code).upward_import(&layers), Some(code));
    }
    for code in ["use crate::maze::Maze;", "use crate::search::Run;", "// crate::player::App"] {
        assert_eq!(file(code).upward_import(&layers), None);
    }
    for code in ["std::fs::read(path)", "use std::{fs, io};"] {
        assert_eq!(file(code).line_naming(&["fs"]), Some(code));
    }
    for code in ["bfs(maze)", "// std::fs"] {
        assert_eq!(file(code).line_naming(&["fs"]), None);
    }
}
