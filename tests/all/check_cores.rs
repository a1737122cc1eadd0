//! `check` runs a program on every core, and never blames it for that.

use crate::check::{compile, run};
use crate::pty::signal;
use crate::verdicts::folder_with;
use std::fs;
use tempfile::TempDir;

/// Checks a right program for `lightoj`, with `script` run before it each time. Returns the report
/// too.
fn check_after(script: &str, args: &str) -> (TempDir, String) {
    let folder = folder_with(&[("run.sh", &format!("{script}\nexec ./a.out"))]);
    compile(folder.path(), "LIGHTOJ");
    let (status, report) = run(&folder, &format!("--judge lightoj {args} -- sh run.sh"));
    assert_eq!(status, 0, "{report}");
    (folder, report)
}

/// Does `clash` in the second run only, and leaves a folder to say so. The first run is always
/// alone, and the second is the first that `check` starts in company.
fn in_company(clash: &str) -> String {
    format!("if ! mkdir first && mkdir met; then {clash}; fi")
}

fn has_cores() -> bool {
    std::thread::available_parallelism().unwrap().get() > 1
}

#[test]
fn a_time_out_in_company_does_not_count() {
    if !has_cores() {
        return;
    }
    let (folder, _) = check_after(&in_company("while :; do :; done"), "");
    assert!(folder.path().join("met").exists());
}

#[test]
fn a_program_whose_runs_disturb_each_other_is_run_alone() {
    if !has_cores() {
        return;
    }
    let (_, report) = check_after(&in_company("exit 3"), "");
    assert!(report.contains("failed while others were going (crash)"), "{report}");
}

#[test]
fn no_child_outlives_runs_that_overlap() {
    let escapes = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let leaves =
        format!("{escapes} sleep 300 >&- 2>&- & echo $! >> pids; sleep 300 & echo $! >> pids");
    let pids = fs::read_to_string(check_after(&leaves, "").0.path().join("pids")).unwrap();
    assert!(pids.lines().all(|pid| !signal("0", pid.parse().unwrap())));
}
