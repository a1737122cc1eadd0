//! The source is held to `docs/architecture.md`.

use crate::docs::{ROOT, files_in, read};
use crate::imports::{Import, imports};
use pathfinding::prelude::bfs_loop;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

fn our_imports() -> Vec<Import> {
    let sources = Path::new(ROOT).join("src");
    let is_module = |file: &PathBuf| {
        file.extension().is_some_and(|own| own == "rs") && !file.ends_with("main.rs")
    };
    let name =
        |file: &Path| file.strip_prefix(&sources).unwrap().to_str().unwrap().replace('\\', "/");
    let files =
        files_in(&sources).into_iter().filter(is_module).map(|file| (name(&file), read(&file)));
    imports(&files.collect::<Vec<_>>())
}

/// The modules of the code map, from the top down.
fn layers() -> Vec<String> {
    let map = read("docs/architecture.md");
    let rows = map
        .lines()
        .skip_while(|line| !line.starts_with("| `cli`"))
        .take_while(|line| line.starts_with('|'));
    rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2))
        .map(String::from)
        .collect()
}

fn layer_of(import: &Import) -> &str {
    import.file.split(['/', '.']).next().unwrap()
}

/// The shortest circle of files, as `a.rs -> b.rs -> a.rs`.
fn circle(imports: &[Import]) -> Option<String> {
    let mut graph: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for Import { file, depends_on, .. } in imports {
        graph.entry(file).or_default().extend(depends_on.as_deref().filter(|other| other != file));
    }
    let circles = graph
        .keys()
        .filter_map(|start| bfs_loop(start, |file| graph.get(file).cloned().unwrap_or_default()));
    circles.min_by_key(Vec::len).map(|files| files.join(" -> "))
}

fn assert_unused(layers: &[impl AsRef<str>], banned: &[&str]) {
    for import in our_imports()
        .iter()
        .filter(|import| layers.iter().any(|layer| layer.as_ref() == layer_of(import)))
    {
        let path = import.resolved.join("::");
        let is_banned =
            banned.iter().any(|banned| format!("{path}::").starts_with(&format!("{banned}::")));
        assert!(!is_banned, "{} uses {path}", import.file);
    }
}

#[test]
fn imports_follow_the_code_map() {
    let layers = layers();
    let rank = |module: &str| {
        layers
            .iter()
            .position(|layer| layer == module)
            .unwrap_or_else(|| panic!("{module} is not on the map"))
    };
    for import in our_imports().iter().filter(|import| import.file != "lib.rs") {
        let own = rank(layer_of(import));
        for path in [&import.written, &import.resolved]
            .into_iter()
            .filter(|path| path.len() > 1 && path[0] == "crate")
        {
            assert!(rank(&path[1]) >= own, "{} uses {}", import.file, path.join("::"));
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(circle(&our_imports()), None);
}

#[test]
fn the_engine_knows_no_terminal_file_or_clock() {
    let layers = layers();
    let scene = layers.iter().position(|layer| layer == "scene").unwrap();
    // `platform` is the way to the system, and stands last only because several layers need it.
    let engine: Vec<&String> =
        layers[scene..].iter().filter(|&layer| layer != "platform").collect();
    assert_unused(
        &engine,
        &["ratatui", "crossterm", "std::fs", "std::time::Instant", "crate::platform"],
    );
}

#[test]
fn the_player_and_the_widgets_leave_effects_to_the_runtime() {
    assert_unused(
        &["player", "widgets"],
        &["std::fs", "std::thread", "std::io::stdout", "std::time::Instant"],
    );
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let circle_with = |code: &str| {
        let files = [
            ("m/mod.rs", "declare!(a, b, c); pub use a::A as Renamed; pub use a::*; pub use c::C;"),
            ("m/a.rs", "use super::b::B; pub struct A(B);"),
            ("m/b.rs", &format!("pub struct B; {code}")),
            ("m/c.rs", "pub struct C;"),
        ];
        circle(&imports(&files.map(|(file, code)| (file.to_owned(), code.to_owned()))))
    };
    for code in [
        "use super::a::A;",
        "use crate::m::{C, Renamed};",
        "use super::A;",
        "use super::*; fn f(_: A) {}",
        "use crate::m::{self}; fn f(_: Vec<m::Renamed>) {}",
        "fn f() { crate::m::a::A::new(); }",
        "fn f() { vec![super::Renamed::new()]; }",
        "mod inner { use super::super::Renamed; }",
    ] {
        assert_eq!(circle_with(code).as_deref(), Some("m/a.rs -> m/b.rs -> m/a.rs"), "{code}");
    }
    for code in [
        "use super::C;",
        "use super::*; fn f(_: C) {}",
        "pub use super::a::A;",
        "// use super::a::A;",
    ] {
        assert_eq!(circle_with(code), None, "{code}");
    }
}
