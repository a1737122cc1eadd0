//! `check` gives the verdict that the judge would, and says only what it saw.

use crate::check::{compile, expect, run};
use crate::cli::BINARY;
use std::fs;
use std::process::Command;
use tempfile::{TempDir, tempdir};

pub fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// Checks the student's program, with `defines`, on `input`.
pub fn check_on(input: &str, defines: &str, args: &str) -> (i32, String) {
    let folder = folder_with(&[("in.txt", input)]);
    compile(folder.path(), defines);
    run(&folder, &format!("in.txt {args} -- ./a.out"))
}

/// A phrase that starts with `!` must be absent.
#[track_caller]
pub fn assert_says((actual, report): (i32, String), status: i32, phrases: &[&str]) {
    let holds = |phrase: &&str| {
        phrase.strip_prefix('!').map_or(report.contains(phrase), |not| !report.contains(not))
    };
    assert!(actual == status && phrases.iter().all(holds), "{phrases:?} in:\n{report}");
}

#[test]
fn cses_takes_any_safe_route_with_its_own_length() {
    let maze = "3 6\n######\n.A...M\n######\n";
    for (output, status, phrase) in [
        ("YES\n1\nL", 0, "Passed"),
        ("YES\n3\nRLL", 0, "Passed"),
        ("YES\n1\nRLL", 1, "has 3 moves, and follows \"YES 1\""),
        ("YES\n5\nRRLLL", 1, "is caught"),
        ("YES\n19\nLRLRLRLRLRLRLRLRLRL", 1, "the judge allows 18"),
    ] {
        // It crashes on other mazes, so that shrinking cannot turn the failure into another.
        let script = format!("[ \"$(cat)\" = \"$(cat in.txt)\" ] || exit 1; echo '{output}'");
        let folder = folder_with(&[("in.txt", maze), ("route.sh", &script)]);
        assert_says(run(&folder, "in.txt --judge cses -- sh route.sh"), status, &[phrase]);
    }
}

#[test]
fn deep_recursion_has_the_stack_it_needs() {
    assert_says(check_on("J", "RECURSES", "--judge uva"), 0, &["Passed"]);
}

#[test]
fn a_file_is_split_only_at_the_judges_number_of_cases() {
    let cases = "1 1\nJ\n".repeat(12);
    assert_says(
        check_on(&cases, "FAILS_ON_CASE=12", "--judge uva"),
        1,
        &["in.txt fails", "12 cases"],
    );
    assert_says(check_on(&cases, "FAILS_ON_CASE=11 LIGHTOJ", "--judge lightoj"), 0, &["12 mazes"]);
    let folder = folder_with(&[("failing.txt", &cases)]);
    compile(folder.path(), "FAILS_ON_CASE=12");
    assert_says(run(&folder, "--judge uva -- ./a.out"), 1, &["still fails"]);
}

#[test]
fn the_suite_has_a_run_of_several_judge_size_cases() {
    expect(
        "LIGHTOJ FAILS_ON_SECOND_TALL_CASE",
        "",
        1,
        &["Crash", "two cases", "passes in a run of its own"],
    );
}

#[test]
fn the_judge_is_chosen_by_right_answers() {
    assert_says(check_on("J", "PROMPTS", ""), 1, &["Judge: uva", "Enter number of cases"]);
    // Given no count, this prints a number that is right for some mazes by luck.
    let script = "read first; case $first in *' '*) echo Case 1: 3;; *) { echo $first; cat; } | ./a.out;; esac";
    let folder = folder_with(&[("in.txt", "J"), ("lucky.sh", script)]);
    compile(folder.path(), "LIGHTOJ");
    assert_says(run(&folder, "in.txt -- sh lucky.sh"), 0, &["Judge: lightoj"]);
}

#[test]
fn a_program_that_fits_no_judge_is_shown_and_not_explained() {
    let folder = tempdir().unwrap();
    assert_says(
        run(&folder, "-- echo 4"),
        1,
        &["No judge fits", "#JF#", "printed:\n  4\n", "!cause", "!freopen"],
    );
    compile(folder.path(), "FREOPEN");
    assert_says(run(&folder, "-- ./a.out"), 1, &["No judge fits", "printed nothing"]);
    assert_says(run(&folder, "-- cat"), 1, &["No judge fits"]);
    assert_says(run(&folder, "-- false"), 1, &["printed nothing", "status: 1"]);
}

#[test]
fn a_pass_over_the_judges_own_limit_is_called_slow() {
    assert_says(
        check_on("J", "CSES SLOW", "--judge cses"),
        0,
        &["CSES allows 1 second", "!standard error"],
    );
}

#[test]
fn time_spent_on_standard_error_is_not_blamed_on_the_algorithm() {
    let phrases = ["went into writing 350,000 bytes to standard error", "!Look for"];
    assert_says(check_on("J", "CSES LOGS=10000", "--judge cses"), 0, &phrases);
    let endless_log = "LOGS=10000 LOG_SECONDS=300";
    assert_says(check_on("J", endless_log, "--judge uva --time-limit 1"), 1, &phrases);
}

/// Checks a right program that first runs `script`, in which `$PPID` is `check`. The program sends
/// the signals itself, so they come during its run however slow the machine is.
fn passes_despite(prelude: &str, limit: &str, script: &str) {
    // The last nap gives `check` a chance to stop the program, which it must not take.
    let program = format!("set -e; {script}; sleep 0.1; echo 1");
    let folder = folder_with(&[("in.txt", "J"), ("signals.sh", &program)]);
    let command = format!(
        "{prelude} exec \"$0\" check in.txt --judge uva --time-limit {limit} -- sh signals.sh"
    );
    let output =
        Command::new("sh").args(["-c", &command, BINARY]).current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn neither_a_nap_nor_ctrl_z_is_a_time_out() {
    let folder = folder_with(&[("in.txt", "J"), ("naps.sh", "sleep 0.6; echo 1")]);
    assert_says(run(&folder, "in.txt --judge uva --time-limit 0.5 -- sh naps.sh"), 0, &["Passed"]);
    // A program may sleep for 1.5 s under this limit, and `check` is stopped for longer.
    passes_despite("", "0.5", "sleep 0.1; kill -STOP $PPID; sleep 2; kill -CONT $PPID");
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_that_was_ignored_stays_ignored() {
    passes_despite("trap '' HUP;", "10", "kill -HUP $PPID");
}

#[test]
fn no_cause_is_claimed_without_its_experiment() {
    assert_says(
        run(&tempdir().unwrap(), "--judge uva -- echo 3"),
        1,
        &["printed the same", "!freopen"],
    );
    let numbering = check_on("1 1\nJ\n1 1\nJ", "ALWAYS_CASE_1", "--judge lightoj");
    assert_says(numbering, 1, &["Wrong form", "run of its own", "!reset", "!leaves for the next"]);
    assert_says(
        check_on(&format!("J{}", "\n.".repeat(29)), "SIDE=25", "--judge uva"),
        1,
        &["25x1", "a limit of 24 rows"],
    );
    let folder = tempdir().unwrap();
    compile(folder.path(), "INF=100000");
    assert_says(
        run(&folder, "--judge uva -- ./a.out"),
        1,
        &["a limit of about 100,000", "!ran out of time", "!needs size"],
    );
}

#[test]
fn a_crash_keeps_the_line_that_names_its_place() {
    for place in [
        "    #0 0x55d1 in solve() /home/joe/fire.cpp:42:7",
        "  File \"fire.py\", line 42, in solve",
    ] {
        let script = format!("{{ seq 100; echo '{place}'; seq 3000; }} >&2; exit 1");
        let folder = folder_with(&[("in.txt", "J"), ("crashes.sh", &script)]);
        assert_says(
            run(&folder, "in.txt --judge uva -- sh crashes.sh"),
            1,
            &[place, "3000", "!2990"],
        );
    }
}
