//! `check` runs each program alone, and takes it as people write it.

use crate::check::{PROGRAMS, run};
use crate::check_sources::{names_in, student};
use crate::verdicts::{assert_says, folder_with};
use firemaze::check::LANGUAGES;
use std::fs;
use std::os::unix::fs::PermissionsExt;

/// The student's program for `waterloo`, with `code` at the start of `main`.
fn starting_with(defines: &str, code: &str) -> String {
    student(&format!("WATERLOO {defines}"))
        .replace("int cases = 1;", &format!("int cases = 1;\n{code}\n"))
}

fn python() -> String {
    fs::read_to_string(format!("{PROGRAMS}/one_case.py")).unwrap()
}

#[test]
fn a_program_gets_its_files_in_private_and_is_told_which_lines_to_take_out() {
    let files = "freopen(\"test.txt\", \"r\", stdin);\nfreopen(\"../output.txt\", \"a\", stdout);";
    let folder = folder_with(&[
        ("in.txt", "J"),
        ("output.txt", "mine"),
        ("all/right.c", &starting_with("", files)),
        ("all/wrong.c", &starting_with("TIE_IS_SAFE", &files.replace("../", ""))),
    ]);
    let phrases = [
        "Judge: waterloo",
        "Needs a file",
        "it needs test.txt",
        "it needs ../output.txt",
        "take this line out",
    ];
    assert_says(run(&folder, "in.txt all/right.c"), 1, &phrases);
    assert_says(
        run(&folder, "all/wrong.c"),
        1,
        &["Wrong answer", "(tie-is-safe)", "Another finding:\nwrong.c:"],
    );
    assert_eq!(fs::read_to_string(folder.path().join("output.txt")).unwrap(), "mine");
    assert_eq!(names_in(folder.path()), ["all", "failing.txt", "in.txt", "output.txt"]);
}

#[test]
fn a_program_that_works_without_its_file_simply_passes() {
    let optional = starting_with(
        "",
        "if (!access(\"input.txt\", R_OK)) freopen(\"input.txt\", \"r\", stdin);",
    );
    let folder = folder_with(&[
        ("in.txt", "J"),
        ("input.txt", "3 3\n###\n#J#\n###\n"),
        ("main.c", &optional),
    ]);
    assert_says(run(&folder, "in.txt main.c"), 0, &["Passed", "!input.txt"]);
}

#[test]
fn a_file_that_cannot_be_given_is_named() {
    let absolute =
        starting_with("", "if (!freopen(\"/no/such/input.txt\", \"r\", stdin)) return 0;");
    let phrases = [
        "Judge: ",
        "going by the program's symbols",
        "No output",
        "this line names /no/such/input.txt",
    ];
    assert_says(run(&folder_with(&[("main.c", &absolute)]), "main.c"), 1, &phrases);
}

#[test]
fn a_prompt_gets_its_line() {
    assert_says(
        run(&folder_with(&[("main.c", &student("PROMPTS"))]), "main.c"),
        1,
        &["\n  printf(\"Enter number"],
    );
}

#[test]
#[ignore = "needs Python"]
fn a_python_program_is_graded_whatever_it_is_called_and_whatever_lies_beside_it() {
    let imports = format!("#!/bin/false\nimport queue\nqueue.Queue()\n{}", python());
    let beside = python()
        .replace("sys.stdin.read()", "open(__file__.rsplit('/', 1)[0] + '/input.txt').read()");
    let folder = folder_with(&[
        ("in.txt", "J"),
        ("all/queue.py", &imports),
        ("all/My Fire.PY", &imports),
        ("b.py", &beside),
    ]);
    fs::set_permissions(folder.path().join("all/queue.py"), fs::Permissions::from_mode(0o755))
        .unwrap();
    let mut check = crate::cli::firemaze("check in.txt --no-suite ./all/queue.py");
    let (status, table, _) = crate::cli::outcome(check.arg("all/My Fire.PY").current_dir(&folder));
    assert_says((status, table), 0, &["Passed"]);
    assert_says(run(&folder, "in.txt b.py"), 1, &["Needs a file", "b.py:16"]);
}

#[test]
#[ignore = "needs Python"]
fn forked_runs_share_nothing_and_end_as_python_does() {
    let prelude = "import os, sys, threading\nassert not os.listdir('.')[1:] and not hasattr(os, 'seen')\nos.seen = open('scratch', 'w')";
    let threaded = python()
        .replace("import sys", prelude)
        .replace("\nmain()", "\nthreading.Thread(target=main).start()");
    // It fails only after the small mazes, which spares the test the large ones.
    let threaded = threaded
        .replace("width = int(cols) + 1", "width = int(cols) + 1 + (int(cols) > 999 and 1 // 0)");
    let folder = folder_with(&[
        ("main.py", &threaded),
        ("tie.py", &python().replace("minute += 1", "minute += 1 + (minute == 9)")),
    ]);
    assert_says(run(&folder, "main.py --judge waterloo"), 1, &["on the longest row"]);
    assert_says(run(&folder, "tie.py --judge waterloo"), 1, &["Wrong answer, shrunk to"]);
}

#[test]
#[ignore = "needs a C++ compiler and its sanitizers"]
fn a_program_that_crashes_on_every_maze_gets_its_judge_and_its_line() {
    let source = fs::read_to_string(format!("{PROGRAMS}/one_case.cpp")).unwrap();
    let no_return = "#include \"local.h\"\n__attribute__((noinline)) int prepare() { count++; }\nint main() { prepare();";
    let folder = folder_with(&[
        ("src/main.cpp", &source.replace("int main() {", no_return)),
        ("src/local.h", "volatile int count;"),
    ]);
    let phrases = ["Judge: waterloo", "end of a value-returning function", "int prepare() {"];
    assert_says(run(&folder, "src/main.cpp --time-limit 1"), 1, &phrases);
}

#[test]
fn a_program_with_no_right_answer_is_judged_by_its_symbols_and_by_how_it_reads() {
    for (defines, judge) in [("", "uva"), ("WATERLOO", "waterloo")] {
        let source = student(defines)
            .replace("int minutes = escape(joe);", "int minutes = 77;")
            .replace("Case", "");
        let plain = source
            .replace("'@'", "64")
            .replace("'*'", "42")
            .replace("'A'", "65")
            .replace("'G'", "71");
        let phrases = [&*format!("Judge: {judge} (going by"), "Wrong answer, shrunk to 1x1"];
        assert_says(
            run(
                &folder_with(&[("main.c", &plain.replace("'S'", "83").replace("'M'", "77"))]),
                "main.c",
            ),
            1,
            &phrases,
        );
    }
}

#[test]
fn after_a_pass_the_sanitizers_give_a_remark() {
    let peeks = student("LIGHTOJ").replace(
        "if (!inside(r, c) || fire[r][c] <= e.t + 1)",
        "if (((volatile int (*)[SIDE])seen)[1][c] == 7 || !inside(r, c) || fire[r][c] <= e.t + 1)",
    );
    let (status, report) = run(&folder_with(&[("main.c", &peeks)]), "main.c");
    assert!(report.find("Passed") < report.find("may crash at a judge"), "{report}");
    assert_says(
        (status, report),
        0,
        &["Passed", "under the sanitizers, index -1", "That was on this input"],
    );
}

#[test]
#[ignore = "needs all seven languages"]
fn the_prints_that_the_player_suggests_compile_and_are_read() {
    let programs = [
        ("a.c", "#include <stdio.h>\nint R=2,C=2,t[9][9]={{0,1},{1,5}};int main(){@ puts(\"7\");}"),
        (
            "a.cpp",
            "#include <cstdio>\nint R=2,C=2,t[9][9]={{0,1},{1,5}};int main(){@ puts(\"7\");}",
        ),
        ("a.rs", "fn main(){let t=vec![vec![0,1],vec![1,5]];@ println!(\"7\");}"),
        (
            "a.go",
            "package main\nimport \"fmt\"\nfunc main(){R,C:=2,2;t:=[9][9]int{{0,1},{1,5}}\n@\nfmt.Println(7)}",
        ),
        (
            "a.java",
            "class A{public static void main(String[] a){int[][] t={{0,1},{1,5}};@ System.out.println(7);}}",
        ),
        ("a.py", "import sys\nt=[[0,1],[1,5]]\n@\nprint(7)"),
        ("a.js", "const t=[[0,1],[1,5]];@ console.log(7);"),
    ];
    for (language, (name, program)) in LANGUAGES.iter().zip(programs) {
        let print = language.print_line.replace("{label}", "joe").replace("{table}", "t");
        let folder =
            folder_with(&[("in.txt", "2 2\nJ.\n..\n"), (name, &program.replace('@', &print))]);
        let export = format!("export in.txt --size 120x36 -o out.svg --judge waterloo -- {name}");
        assert_eq!(crate::cli::outcome(crate::cli::firemaze(&export).current_dir(&folder)).0, 0);
        let picture = fs::read_to_string(folder.path().join("out.svg")).unwrap();
        assert!(picture.contains("s table agrees with the truth"), "{name}");
    }
}
