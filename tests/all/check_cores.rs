//! `check` runs a program on every core, and never blames it for that.

use crate::check::{compile, run};
use crate::pty::signal;
use crate::verdicts::{assert_says, folder_with};
use std::fs;
use tempfile::TempDir;

/// Checks a right program for `lightoj`, with `script` run before it each time.
fn check_after(script: &str, args: &str) -> TempDir {
    let folder = folder_with(&[("run.sh", &format!("{script}\nexec ./a.out"))]);
    compile(folder.path(), "LIGHTOJ");
    assert_says(run(&folder, &format!("--judge lightoj {args} -- sh run.sh")), 0, &["Passed"]);
    folder
}

/// Does `clash` if another run is going, at most three times, and leaves a file to say so.
fn in_company(clash: &str) -> String {
    format!(
        "if mkdir busy; then sleep 0.02; rmdir busy
         elif mkdir met || mkdir met/2 || mkdir met/3; then {clash}; fi"
    )
}

fn assert_runs_met(folder: &TempDir) {
    assert_eq!(folder.path().join("met").exists(), std::thread::available_parallelism().unwrap().get() > 1);
}

#[test]
fn a_time_out_in_company_does_not_count() {
    assert_runs_met(&check_after(&in_company("while :; do :; done"), "--time-limit 1"));
}

#[test]
fn a_program_whose_runs_disturb_each_other_is_run_alone() {
    assert_runs_met(&check_after(&in_company("exit 3"), ""));
}

#[test]
fn no_child_outlives_runs_that_overlap() {
    let escapes = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let leaves = format!("{escapes} sleep 300 >&- 2>&- & echo $! >> pids; sleep 300 & echo $! >> pids");
    let pids = fs::read_to_string(check_after(&leaves, "").path().join("pids")).unwrap();
    assert!(pids.lines().all(|pid| !signal("0", pid.parse().unwrap())));
}
