//! `check` on several programs, and on files of answers.

use crate::check::run;
use crate::check_sources::student;
use crate::cli::{firemaze, outcome};
use crate::mazes::SAMPLE;
use crate::verdicts::{assert_says, folder_with};
use serde_json::{Value, json};
use std::fs;
use tempfile::TempDir;

const CLASS: &str = "check sample broken.c tie.c gone.c mute.c right.c --seed 1";

fn class() -> TempDir {
    folder_with(&[
        ("broken.c", "#error oh no"),
        ("tie.c", &student("TIE_IS_SAFE")),
        ("mute.c", "int main(void) { return 0; }"),
        ("right.c", &student("WATERLOO")),
    ])
}

#[test]
fn a_class_gets_a_row_each_whatever_fails() {
    let folder = class();
    let (status, table, _) = outcome(firemaze(CLASS).current_dir(&folder));
    let starts = [
        "Program   Judge      Verdict           Saved input           Cause",
        "broken.c  -          Compile error     -                     broken.c:1:2: error: ",
        "tie.c     uva        Wrong answer      failing-tie.c.txt     tie-is-safe",
        "gone.c    -          Not checked       -                     cannot read gone.c",
        "mute.c    -          No judge fits     -                     -",
        "right.c   waterloo   Passed            -                     -",
    ];
    assert_eq!((status, table.lines().count()), (2, starts.len()), "{table}");
    assert!(table.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{table}");
    assert_says(run(&folder, "failing-tie.c.txt tie.c right.c"), 1, &["failing-tie.c.txt", "!-2.txt"]);
}

#[test]
fn json_has_one_object_a_line() {
    let (_, lines, stderr) = outcome(firemaze(&format!("{CLASS} --json")).current_dir(class().path()));
    let objects: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let column = |key: &str| objects.iter().map(|object| object[key].clone()).collect::<Value>();
    assert_eq!(column("program"), json!(["broken.c", "tie.c", "gone.c", "mute.c", "right.c"]));
    assert_eq!(column("passed"), json!([false, false, false, false, true]));
    assert_eq!(column("judge"), json!([null, "uva", null, null, "waterloo"]));
    assert_eq!(column("saved"), json!([null, "failing-tie.c.txt", null, null, null]));
    assert!(objects[1]["report"].as_str().unwrap().contains("expected IMPOSSIBLE") && stderr.is_empty());
}

#[test]
fn files_of_one_name_are_saved_apart() {
    let folder = folder_with(&[]);
    for (name, defines) in [("ann", "TIE_IS_SAFE"), ("bo", "EXIT_OFF_BY_ONE")] {
        fs::create_dir(folder.path().join(name)).unwrap();
        fs::write(folder.path().join(name).join("main.c"), student(defines)).unwrap();
    }
    assert_says(run(&folder, "ann/main.c bo/main.c --save x.in"), 1, &["x-ann-main.c.in", "x-bo-main.c.in"]);
}

#[test]
fn a_file_of_answers_stands_for_a_program() {
    let cses = "3 4\n####\n.A.M\n####\n";
    for (input, answers, status, phrases) in [
        (SAMPLE, "3\r\nIMPOSSIBLE", 0, &["Passed", "2 mazes"][..]),
        (SAMPLE, "Case 1: 3\nCase 2: IMPOSSIBLE\n", 0, &["Passed"]),
        (SAMPLE, "3\n2\n", 1, &["Case 2 of in.txt", "#J.\n#.F", "expected IMPOSSIBLE, got 2", "1 of 2 cases: 2"]),
        (SAMPLE, "3\n", 1, &["Too few answers", "!Case"]),
        (SAMPLE, "\x1b[2J\n3\nIMPOSSIBLE\n", 1, &["Stray output", "!\x1b"]),
        (cses, "YES\n1\nL\n", 0, &["Passed"]),
        (cses, "YES\n1\nU\n", 1, &["Case 1", "hits the wall at (0, 1)"]),
    ] {
        let folder = folder_with(&[("in.txt", input), ("my.out", answers)]);
        assert_says(run(&folder, "in.txt --answers my.out"), status, phrases);
    }
}

#[test]
fn answers_may_be_utf_16_and_need_their_input() {
    let folder = folder_with(&[]);
    let bytes: Vec<u8> = "\u{feff}3\r\nIMPOSSIBLE\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("my.out"), bytes).unwrap();
    assert_says(run(&folder, "sample --answers my.out"), 0, &["Passed"]);
    assert_says(run(&folder, "--answers my.out"), 2, &["needs the input"]);
    assert_says(run(&folder, "sample --answers gone.out"), 2, &["cannot read gone.out"]);
    assert_says(run(&folder, "sample --answers my.out --judge cses"), 2, &["has 2 cases"]);
}
