//! The docs are held to the product.

use std::fs;
use std::path::{Path, PathBuf};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap().replace('\r', "")
}

pub fn files_in(path: &Path) -> Vec<PathBuf> {
    fs::read_dir(path).map_or(vec![path.to_owned()], |entries| {
        entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect()
    })
}

#[test]
fn the_key_table_is_the_apps_own() {
    let rows = firemaze::player::key_groups().into_iter().flat_map(|(title, listings)| {
        listings.into_iter().map(move |keys| {
            format!("| {title} | `{}` | {} |\n", keys.label().replace(' ', "` `"), keys.help)
        })
    });
    let table = format!("| Mode | Keys | Does |\n|---|---|---|\n{}", rows.collect::<String>());
    assert!(read("docs/keys.md").ends_with(&table), "docs/keys.md should end with:\n{table}");
}

/// A block marked `sh` holds commands. One marked `console` also shows exactly what they print.
#[cfg(unix)]
#[test]
fn every_command_in_the_docs_runs() {
    let pages = files_in(&Path::new(ROOT).join("docs"))
        .into_iter()
        .filter(|page| page.extension().unwrap() == "md");
    let mut commands = 0;
    for page in pages.chain([PathBuf::from("README.md")]).map(read) {
        let folder = tempfile::tempdir().unwrap();
        if page.contains("./a.out") {
            crate::check::compile(folder.path(), "TIE_IS_SAFE");
        }
        fs::copy(
            Path::new(ROOT).join("tests/programs/left_column.c"),
            folder.path().join("main.c"),
        )
        .unwrap();
        for (language, block) in
            page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
        {
            let steps: Vec<(&str, Option<&str>)> = match language {
                "sh" => block.lines().map(|command| (command, None)).collect(),
                "console" => block[2..]
                    .split("\n$ ")
                    .map(|step| {
                        step.split_once('\n')
                            .map(|(command, output)| (command, Some(output)))
                            .unwrap()
                    })
                    .collect(),
                _ => continue,
            };
            for (command, output) in steps {
                run(folder.path(), command, output);
                commands += 1;
            }
        }
    }
    assert!(commands > 25);
}

#[cfg(unix)]
fn run(folder: &Path, command: &str, output: Option<&str>) {
    // Through `cat`, standard error is no terminal and shows no progress bar.
    let mut pty = crate::pty::Pty::shell(
        folder,
        &if output.is_some() { format!("{{ {command}\n}} 2>&1 | cat") } else { command.to_owned() },
    );
    let is_player = |raw: String| raw.contains("\x1b[?2026l");
    crate::pty::eventually(
        || is_player(pty.raw()) || pty.has_ended(),
        || format!("{command} hangs"),
    );
    if is_player(pty.raw()) {
        pty.send("q");
    }
    pty.ends_cleanly_with(u32::from(output.is_none() && command.starts_with("firemaze check")));
    assert!(
        output.is_none_or(|output| pty.raw().replace('\r', "").trim_end() == output.trim_end()),
        "{command} printed:\n{}",
        pty.raw()
    );
}
