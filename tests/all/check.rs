//! `check`, on the programs in `tests/programs`.

use crate::cli::{firemaze, outcome};
use crate::mazes::SAMPLE;
use crate::pty::{Pty, eventually, signal};
use firemaze::check::{distinguishing_mazes, mistakes};
use firemaze::judge::{JUDGES, UVA};
use firemaze::reader::Document;
use firemaze::search::{Algorithm, Fault, LOCKSTEP};
use std::collections::HashSet;
use std::fs;
use std::path::Path;
use tempfile::{TempDir, tempdir};

pub const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");

/// Builds `a.out` in `folder`, with each of `defines` switched on.
pub fn compile(folder: &Path, defines: &str) {
    let mut compiler = std::process::Command::new("cc");
    compiler
        .args(["-O1", "-w", &format!("{PROGRAMS}/student.c")])
        .args(defines.split_whitespace().map(|name| format!("-D{name}")));
    assert!(compiler.current_dir(folder).status().unwrap().success());
}

/// The exit status, and all that was printed.
pub fn run(folder: &TempDir, args: &str) -> (i32, String) {
    let (status, stdout, stderr) =
        outcome(firemaze(&format!("check --seed 1 {args}")).current_dir(folder));
    (status, stderr + &stdout)
}

#[track_caller]
pub fn expect(defines: &str, args: &str, status: i32, phrases: &[&str]) -> TempDir {
    let folder = tempdir().unwrap();
    compile(folder.path(), defines);
    let (actual, report) = run(&folder, &format!("{args} -- ./a.out"));
    assert!(
        actual == status
            && phrases.iter().all(|phrase| report.contains(phrase))
            && !report.contains('\x1b'),
        "{defines}:\n{report}"
    );
    folder
}

pub fn saved(folder: &TempDir) -> Document {
    Document::read(fs::read_to_string(folder.path().join("failing.txt")).unwrap()).unwrap()
}

/// What puts `mistake` into the student's program.
pub fn define_of(mistake: &Algorithm) -> String {
    if mistake.name == "only-first-fire" {
        "MOST_FIRES=1".to_owned()
    } else {
        mistake.name.to_uppercase().replace('-', "_")
    }
}

#[test]
fn every_two_mistakes_differ_on_the_telling_mazes() {
    for judge in &JUDGES {
        let answers = |algorithm: &Algorithm| {
            distinguishing_mazes(judge)
                .iter()
                .map(|maze| algorithm.outcome(maze).minutes())
                .collect::<Vec<_>>()
        };
        // `marked-on-dequeue` answers rightly, so it stands for a correct program here.
        let distinct: HashSet<_> = mistakes(judge).map(answers).collect();
        assert_eq!(distinct.len(), mistakes(judge).count(), "{}", judge.name);
        assert!(distinct.contains(&answers(LOCKSTEP)));
    }
    let possible: HashSet<_> =
        JUDGES.iter().flat_map(mistakes).map(|mistake| mistake.name).collect();
    assert_eq!(possible.len(), Algorithm::listed_mistakes().count());
}

#[test]
fn every_mistake_is_found_shrunk_and_named() {
    for mistake in mistakes(UVA).filter(|mistake| !mistake.has(Fault::MarksOnTake)) {
        let define = define_of(mistake);
        for judge in ["", "WATERLOO"] {
            let named = [
                &*format!("Likely cause ({})", mistake.name),
                &*format!("firemaze failing.txt --versus {}", mistake.name),
                "--seed 1 -- ./a.out",
            ];
            let failing = saved(&expect(&format!("{define} {judge}"), "", 1, &named));
            assert!(failing.cases() == 1 && failing.size(0).cells() <= 25, "{}", failing.text());
        }
    }
}

#[test]
fn other_bugs_are_found_and_not_misnamed() {
    for (defines, phrases) in [
        ("CRASHES_WITH_NO_FIRE", &["Crash, shrunk to 1x1", "SIGABRT", "empty queue\\u{1b}[2J"][..]),
        ("STOPS_WHEN_FIRE_IS_OUT", &["Wrong answer", "Look at"]),
        ("FIRE_STOPS_EARLY", &["Wrong answer", "Look at"]),
        ("MOST_FIRES=2", &["Wrong answer", "right with 2 fires, and fails with 3"]),
        ("SWAPPED", &["shrunk to", "rows and columns swapped"]),
        ("WALL_LEFT_OVER", &["two cases", "passes in a run of its own", "leaves for the next"]),
        ("CSES ROUTE_BACKWARDS", &["Judge: cses", "the route is printed backwards"]),
        ("DEBUG_PRINT", &["Stray output", "debug print"]),
        ("ANSWERS_TWICE", &["Too many answers"]),
        ("SKIPS_IMPOSSIBLE", &["Too few answers"]),
        ("LOWER_CASE", &["Wrong form", "impossible"]),
    ] {
        let folder = expect(defines, "", 1, phrases);
        if phrases.contains(&"Look at") {
            assert!(!run(&folder, "-- ./a.out").1.contains("Likely cause"), "{defines}");
        }
    }
    expect("", "--judge lightoj", 1, &["Wrong form", "Case 1: 1"]);
}

#[test]
fn a_failure_that_needs_size_is_reported_with_it() {
    for (defines, phrase) in [
        ("INF=2000", "about 65x65"),
        ("INF=100000", "about 449x449"),
        ("MOST_FIRES=1000", "on many fires"),
        ("READS_PAST_THE_END", "about 1000x3"),
    ] {
        assert!(saved(&expect(defines, "--judge uva", 1, &[phrase])).size(0).cells() > 1000);
    }
}

#[test]
fn runaway_programs_are_stopped() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("in.txt"), "J").unwrap();
    let input = format!("{} --judge uva", folder.path().join("in.txt").display());
    expect("FLOODS", &input, 1, &["Output flood"]);
    expect("EATS_MEMORY", &format!("{input} --time-limit 60"), 1, &["Runaway memory"]);
    expect("LOOPS_WHEN_WALLED_IN", "--judge uva --time-limit 1", 1, &["Time-out, shrunk to 3x3"]);
}

#[test]
fn a_slow_algorithm_is_not_called_wrong() {
    for defines in ["LIGHTOJ SEARCH_FOR_EACH_FIRE", "LIGHTOJ MARKED_ON_DEQUEUE"] {
        let folder = tempdir().unwrap();
        compile(folder.path(), defines);
        let (status, report) = run(&folder, "--judge lightoj --time-limit 1 -- ./a.out");
        // Whether the exploding queue meets the limit of time or of memory first depends on the
        // machine.
        let is_fair = ["Right but slow on", "Time-out", "Runaway memory"]
            .iter()
            .any(|title| report.starts_with(title));
        assert!(status == 1 && is_fair, "{report}");
    }
}

#[test]
fn correct_programs_pass_for_their_own_judge() {
    for (defines, judge) in
        [("CHATTY", "uva"), ("LIGHTOJ SIDE=201", "lightoj"), ("BAPC", "bapc"), ("CSES", "cses")]
    {
        expect(
            defines,
            "",
            0,
            &[&format!("Judge: {judge}"), "Passed", "judge-size extremes", "slowest run"],
        );
    }
}

#[test]
fn the_number_of_cases_never_makes_a_program_slow() {
    // At 4 ms a case, a hundred at once would be over the limit. The crash ends the check early in
    // the random mazes.
    expect("CLEARS_EVERYTHING FAILS_ON_ROWS=12", "--judge uva --time-limit 0.3", 1, &["Crash"]);
}

#[test]
fn every_saved_failure_is_tried_first_and_none_is_saved_twice() {
    let folder =
        expect("TIE_IS_SAFE", "", 1, &["expected IMPOSSIBLE, got 2", "Saved as failing.txt"]);
    let first = saved(&folder);
    fs::write(folder.path().join("failing-3.txt"), "J").unwrap();
    let report = run(&folder, "-- ./a.out").1;
    for phrase in [
        "failing.txt, a saved failure, still fails",
        "-3.txt, a saved failure, passes",
        "Already saved as failing.txt",
    ] {
        assert!(report.contains(phrase), "{report}");
    }
    compile(folder.path(), "TWO_SIDES_ONLY");
    let report = run(&folder, "-- ./a.out").1;
    assert!(
        report.contains("failing.txt, a saved failure, passes")
            && report.contains("Saved as failing-2.txt"),
        "{report}"
    );
    assert_eq!(saved(&folder).text(), first.text());
}

#[test]
fn given_inputs_it_names_the_case_and_skips_what_the_judge_forbids() {
    let folder = tempdir().unwrap();
    compile(folder.path(), "TIE_IS_SAFE");
    fs::write(
        folder.path().join("in.txt"),
        format!("1 1001\nJ{}\n{}", ".".repeat(1000), &SAMPLE[2..]),
    )
    .unwrap();
    let (status, report) = run(&folder, "in.txt -- ./a.out");
    assert!(
        status == 1
            && report.contains("case 1 of in.txt is skipped")
            && report.contains("Case 3 of in.txt fails"),
        "{report}"
    );
}

#[test]
fn a_failure_that_does_not_repeat_is_called_unsteady() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("once.sh"), "mkdir failed 2>/dev/null && exit 3; exec ./a.out")
        .unwrap();
    compile(folder.path(), "");
    let (status, report) = run(&folder, "--judge uva -- sh once.sh");
    assert!(status == 1 && report.contains("unsteady") && report.contains("status: 3"), "{report}");
}

#[test]
fn a_program_that_cannot_start_is_an_error_with_the_command_to_use() {
    let folder = tempdir().unwrap();
    compile(folder.path(), "");
    for (program, help) in [
        ("fire.cpp", "cannot read fire.cpp"),
        ("a.out", "-- ./a.out"),
        ("./nothing", "cannot start"),
    ] {
        let (status, report) = run(&folder, &format!("-- {program}"));
        assert!(status == 2 && report.contains(help), "{report}");
    }
}

#[test]
fn no_child_outlives_its_run_or_ctrl_c() {
    let folder = tempdir().unwrap();
    let escapes = if cfg!(target_os = "linux") { "setsid" } else { "" };
    fs::write(
        folder.path().join("leaves.sh"),
        format!("{escapes} sleep 300 & echo $! >> pids; sleep 300 & echo $! >> pids; $1"),
    )
    .unwrap();
    let pids = || {
        fs::read_to_string(folder.path().join("pids"))
            .unwrap_or_default()
            .lines()
            .map(|pid| pid.parse().unwrap())
            .collect::<Vec<u32>>()
    };
    assert_eq!(run(&folder, "--judge uva -- sh leaves.sh true").0, 1);
    let before = pids().len();
    let mut pty = Pty::firemaze(&folder, "check --judge uva --time-limit 200 -- sh leaves.sh wait");
    eventually(|| pids().len() == before + 2, || "it did not start".into());
    pty.sees("failing.txt").send("\x03").ends_cleanly_with(130);
    assert!(before > 0 && pids().into_iter().all(|pid| !signal("0", pid)));
}
