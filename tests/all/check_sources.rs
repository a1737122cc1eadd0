//! `check` builds a source file itself, in every language.

use crate::check::{PROGRAMS, run};
use crate::cli::{firemaze, outcome};
use crate::pty::{Pty, eventually, signal};
use crate::verdicts::{assert_says, folder_with};
use firemaze::check::Submission;
use std::ffi::OsString;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use tempfile::TempDir;

const SAMPLE_CASE: &str = "####\n#JF#\n#..#\n#..#";

/// The student's program, with each of `defines` switched on.
pub fn student(defines: &str) -> String {
    let defines = defines.split_whitespace().map(|name| format!("#define {name} 1\n"));
    defines.chain([fs::read_to_string(format!("{PROGRAMS}/student.c")).unwrap()]).collect()
}

pub fn run_with(folder: &TempDir, variable: &str, value: &str, args: &str) -> (i32, String) {
    let (status, stdout, stderr) =
        outcome(firemaze(&format!("check {args}")).env(variable, value).current_dir(folder));
    (status, stderr + &stdout)
}

pub fn names_in(folder: impl Into<PathBuf>) -> Vec<OsString> {
    let mut names: Vec<_> =
        fs::read_dir(folder.into()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    names
}

/// A right program passes, a wrong one fails, and one that is cut short gets the compiler's
/// `complaint`.
fn check_language(extension: &str, complaint: &str) {
    let right = fs::read_to_string(format!("{PROGRAMS}/one_case.{extension}")).unwrap();
    let [good, bad, broken] =
        ["4179.my-fire", "bad", "broken"].map(|stem| format!("{stem}.{extension}"));
    let (wrong, cut) = (right.replace("minute += 1", "minute += 2"), format!("{right}(("));
    let folder =
        folder_with(&[("in.txt", SAMPLE_CASE), (&good, &right), (&bad, &wrong), (&broken, &cut)]);
    let before = names_in(folder.path());
    assert_says(run(&folder, &format!("in.txt {good}")), 0, &["Judge: waterloo", "Passed"]);
    assert_says(
        run(&folder, &broken),
        2,
        &[&format!("{broken} does not compile"), complaint, "!firemaze-"],
    );
    assert_eq!(names_in(folder.path()), before);
    assert_says(run(&folder, &format!("in.txt --judge waterloo -- {bad}")), 1, &["Wrong answer"]);
    assert_says(
        run_with(&folder, "PATH", "/nowhere", &good),
        2,
        &[&format!("{good} needs"), "was not found"],
    );
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp() {
    check_language("cpp", "\nbroken.cpp:");
}

#[test]
fn rust() {
    check_language("rs", "unclosed delimiter");
}

#[test]
#[ignore = "needs Go"]
fn go() {
    check_language("go", "syntax error");
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    check_language("java", "\nbroken.java:");
}

#[test]
#[ignore = "needs Python"]
fn python() {
    check_language("py", "SyntaxError");
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    check_language("js", "SyntaxError");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_may_be_old_or_new() {
    let old = "#include <vector>\n#include <cstdio>\nusing namespace std;\nint size;\nint main() { printf(\"%d\\n\", ++size); }";
    let new =
        "#include <bit>\n#include <cstdio>\nint main() { printf(\"%d\\n\", std::popcount(2u)); }";
    let folder = folder_with(&[("in.txt", "J"), ("old.cc", old), ("new.cc", new)]);
    assert_says(run(&folder, "in.txt --judge uva old.cc new.cc --no-suite"), 0, &["Passed"]);
    assert_says(run_with(&folder, "CXX", "c++ -std=c++17", "in.txt new.cc"), 2, &["popcount"]);
}

#[test]
fn c_is_built_as_judges_do_and_leaves_nothing_behind() {
    let guard =
        "#if !defined ONLINE_JUDGE || !defined __OPTIMIZE__\n#error not as a judge\n#endif\n";
    let folder = folder_with(&[("main.c", &format!("{guard}{}", student("TIE_IS_SAFE")))]);
    let temporary = tempfile::tempdir().unwrap();
    for (args, repeat) in
        [("main.c", "check main.c --judge uva --seed 1\n"), ("-- main.c", "--seed 1 -- main.c\n")]
    {
        let report = run_with(
            &folder,
            "TMPDIR",
            temporary.path().to_str().unwrap(),
            &format!("--seed 1 {args}"),
        );
        assert_says(report, 1, &["tie-is-safe", repeat]);
    }
    assert_eq!(names_in(folder.path()), ["failing.txt", "main.c"]);
    assert!(names_in(temporary.path()).is_empty());
}

#[test]
fn cc_names_the_compiler_and_its_options() {
    let folder = folder_with(&[("in.txt", "J"), ("main.c", &student(""))]);
    assert_says(run_with(&folder, "CC", "cc -DLIGHTOJ", "in.txt main.c"), 0, &["Judge: lightoj"]);
    assert_says(
        run_with(&folder, "CC", "no-such-cc", "main.c"),
        2,
        &["main.c needs no-such-cc", "in CC"],
    );
}

#[test]
fn a_compile_error_is_short_and_stays_text() {
    let folder = folder_with(&[("main.c", &"#error oh \x1b[2J no\n".repeat(100))]);
    assert_says(
        run(&folder, "main.c"),
        2,
        &["main.c:1:2: error", "more lines", "!main.c:99", "!\x1b"],
    );
    assert_says(run(&folder, "sample"), 2, &["no program to check"]);
}

#[test]
fn a_script_that_is_named_by_its_path_keeps_its_own_interpreter() {
    let folder = folder_with(&[("in.txt", "J"), ("fire.py", "#!/bin/sh\necho $1")]);
    fs::set_permissions(folder.path().join("fire.py"), fs::Permissions::from_mode(0o755)).unwrap();
    assert_says(run(&folder, "in.txt --judge uva -- ./fire.py 1"), 0, &["Passed"]);
}

#[test]
fn ctrl_c_stops_the_compiler_and_the_whole_class() {
    let folder = folder_with(&[
        ("a.c", ""),
        ("b.c", ""),
        ("slow.sh", "echo $$ $TMPDIR >> started; exec sleep 300"),
    ]);
    let started = || fs::read_to_string(folder.path().join("started")).unwrap_or_default();
    let mut pty = Pty::shell(folder.path(), "exec env CC='sh slow.sh' firemaze check a.c b.c");
    eventually(|| started().ends_with('\n'), || "it did not start".into());
    pty.send("\x03").ends_cleanly_with(130);
    let started = started();
    let [pid, temporary] = started.split_whitespace().collect::<Vec<_>>()[..] else {
        panic!("{started}")
    };
    assert!(!signal("0", pid.parse().unwrap()) && !fs::exists(temporary).unwrap());
}

#[test]
fn a_command_is_known_by_its_source() {
    let script = format!("{PROGRAMS}/one_case.py");
    for (words, name, language, files) in [
        (vec!["src/main.cpp"], "main.cpp", Some("C++"), vec!["src/main.cpp"]),
        (vec!["python3.11", "-O", &script], "one_case.py", Some("Python"), vec![&script]),
        (vec!["java", "Main"], "java", Some("Java"), vec![]),
        (vec!["./a.out", &script], "a.out", None, vec!["./a.out", &script]),
    ] {
        let submission =
            Submission::of_command(&words.iter().map(OsString::from).collect::<Vec<_>>());
        assert_eq!(
            (&*submission.name(), submission.language().map(|language| language.name)),
            (name, language)
        );
        assert_eq!(submission.files(), files.iter().map(PathBuf::from).collect::<Vec<_>>());
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_capital_c_may_be_c_too() {
    let folder = folder_with(&[("in.txt", "J"), ("FIRE.C", &format!("int new;\n{}", student("")))]);
    assert_says(run(&folder, "in.txt FIRE.C"), 0, &["Passed"]);
}
