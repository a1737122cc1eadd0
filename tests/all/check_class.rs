//! `check` on several programs, and on files of answers.

use crate::check::run;
use crate::check_sources::student;
use crate::cli::{firemaze, outcome};
use crate::mazes::SAMPLE;
use crate::verdicts::{assert_says, folder_with};
use serde_json::{Value, json};
use std::fs;
use tempfile::TempDir;

const CLASS: &str = "check sample broken.c tie.c gone.c mute.c right.c --seed 1 --no-suite";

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
        "Program   Judge      Verdict           Mazes  Saved input           Cause",
        "broken.c  -          Compile error         0  -                     broken.c:1:2: error: ",
        "tie.c     uva        Wrong answer          2  failing-tie.c.txt     tie-is-safe",
        "gone.c    -          Not checked           0  -                     cannot read gone.c",
        "mute.c    -          No judge fits         0  -                     -",
        "right.c   waterloo   Passed                2  -                     -",
    ];
    assert_eq!((status, table.lines().count()), (2, starts.len()), "{table}");
    assert!(table.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{table}");
    assert_says(
        run(&folder, "failing-tie.c.txt tie.c right.c --no-suite"),
        1,
        &["failing-tie.c.txt", "!-2.txt"],
    );
}

#[test]
fn json_has_one_object_a_line() {
    let (_, lines, stderr) =
        outcome(firemaze(&format!("{CLASS} --json")).current_dir(class().path()));
    let objects: Vec<Value> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let column = |key: &str| objects.iter().map(|object| object[key].clone()).collect::<Value>();
    assert_eq!(column("program"), json!(["broken.c", "tie.c", "gone.c", "mute.c", "right.c"]));
    assert_eq!(column("passed"), json!([false, false, false, false, true]));
    assert_eq!(column("judge"), json!([null, "uva", null, null, "waterloo"]));
    assert_eq!(column("mazes"), json!([0, 2, 0, 0, 2]));
    assert_eq!(column("saved"), json!([null, "failing-tie.c.txt", null, null, null]));
    assert!(
        objects[1]["report"].as_str().unwrap().contains("expected IMPOSSIBLE") && stderr.is_empty()
    );
}

#[test]
fn files_of_one_name_are_saved_apart() {
    let (tie, short) = (student("TIE_IS_SAFE"), student("EXIT_OFF_BY_ONE"));
    let folder = folder_with(&[
        ("all/ann/main.c", &tie),
        ("all/bo/src/main.c", &short),
        ("all/cy/src/main.c", &tie),
    ]);
    let names = ["x-ann-main.c.in", "x-bo-src-main.c.in", "x-cy-src-main.c.in"];
    assert_says(
        run(&folder, "all/ann/main.c all/bo/src/main.c all/cy/src/main.c --save x.in"),
        1,
        &names,
    );
}

#[test]
fn a_failure_that_cannot_be_saved_keeps_its_verdict() {
    let folder = folder_with(&[("a.c", &student("TIE_IS_SAFE")), ("b.c", &student("TIE_IS_SAFE"))]);
    for files in ["a.c", "a.c b.c"] {
        let phrases = ["Wrong answer", "tie-is-safe", "not saved: cannot write", "!Not checked"];
        assert_says(run(&folder, &format!("{files} --save gone/failing.txt")), 1, &phrases);
    }
}

#[test]
fn nothing_among_the_files_of_a_class_replaces_the_suite() {
    let folder = folder_with(&[
        ("a.c", &student("MOST_FIRES")),
        ("b.c", &student("TWO_SIDES_ONLY")),
        ("c.kt", &format!("/*\n{SAMPLE}*/\nfun main() {{}}")),
        ("d.pdf", "a report"),
        ("failing-old.c.txt", "J"),
        ("input.txt", SAMPLE),
        ("notes.txt", "mine"),
        ("util.h", ""),
    ]);
    let files = "a.c b.c c.kt d.pdf failing-old.c.txt input.txt notes.txt util.h";
    let (status, lines, stderr) =
        outcome(firemaze(&format!("check {files} --json")).current_dir(&folder));
    let objects: Vec<Value> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let verdicts: Value = objects.iter().map(|object| object["verdict"].clone()).collect();
    assert_eq!(
        verdicts,
        json!([
            "Wrong answer",
            "Wrong answer",
            "Not checked",
            "Not checked",
            "Not checked",
            "Header"
        ])
    );
    assert!(
        objects[2]["cause"].as_str().unwrap().contains("cannot build Kotlin: build c.kt yourself")
    );
    assert!(
        status == 2
            && stderr.contains("input.txt is an input of 2 mazes")
            && !stderr.contains("failing"),
        "{stderr}"
    );
    assert_says(run(&folder, "c.kt"), 2, &["cannot build Kotlin"]);
}

#[test]
fn a_file_of_answers_stands_for_a_program() {
    let cses = "3 4\n####\n.A.M\n####\n";
    for (input, answers, status, phrases) in [
        (SAMPLE, "3\r\nIMPOSSIBLE", 0, &["Passed", "2 mazes"][..]),
        (SAMPLE, "Case 1: 3\nCase 2: IMPOSSIBLE\n", 0, &["Passed"]),
        (
            SAMPLE,
            "3\n2\n",
            1,
            &["Case 2 of in.txt", "#J.\n#.F", "expected IMPOSSIBLE, got 2", "1 of 2 cases: 2"],
        ),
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
    let bytes: Vec<u8> =
        "\u{feff}3\r\nIMPOSSIBLE\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("my.out"), bytes).unwrap();
    assert_says(run(&folder, "sample --answers my.out"), 0, &["Passed"]);
    assert_says(run(&folder, "--answers my.out"), 2, &["needs the input"]);
    assert_says(run(&folder, "sample --answers gone.out"), 2, &["cannot read gone.out"]);
    assert_says(run(&folder, "sample --answers my.out --judge cses"), 2, &["has 2 cases"]);
}
