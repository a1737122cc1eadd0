//! Running a program on several inputs at once.
//!
//! Runs can slow each other down, or meet in a file. So a failure here proves little until it is
//! repeated alone.

use super::grade::{RunResult, TestRunner};
use super::run::{Execution, MOST_MEMORY};
use crate::maze::Maze;
use crate::search::Cancel;
use anyhow::Result;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;
use sysinfo::System;

/// One run for each core, or as many as the memory holds if they all run away.
pub fn most_runs() -> usize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let memory = System::new().map_or(0, |mut system| {
        system.refresh_memory();
        let allowed = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
        allowed.min(system.available_memory())
    });
    cores.min((memory / MOST_MEMORY) as usize).max(1)
}

/// Tests `inputs`, `at_once` at a time, and returns their results up to the first failure. A failure
/// ends the runs of later inputs, so the results do not depend on which run is quicker.
pub fn test_together(
    runner: &mut TestRunner,
    inputs: &[&[Maze]],
    limit: Duration,
    at_once: usize,
) -> Result<Vec<RunResult>> {
    let next = AtomicUsize::new(0);
    let cancels = Vec::from_iter(inputs.iter().map(|_| Cancel::default()));
    let work = |_| {
        let mut results = Vec::new();
        while let index = next.fetch_add(1, Ordering::Relaxed)
            && let Some(mazes) = inputs.get(index)
        {
            let mut runner = runner.clone();
            runner.program.cancels.push(cancels[index].clone());
            let result = runner.test(mazes, limit);
            if !matches!(result, Ok(Ok(_))) {
                cancels[index + 1..].iter().for_each(Cancel::raise);
            }
            results.push((index, result));
        }
        results
    };
    let mut results: Vec<_> =
        on_threads(0..at_once.min(inputs.len()), work).into_iter().flatten().collect();
    results.sort_by_key(|&(index, _)| index);

    let mut graded = Vec::new();
    for (_, result) in results {
        graded.push(result?);
        match &graded[graded.len() - 1] {
            Ok(pass) => runner.note_pass(pass.usage),
            Err(_) => break,
        }
    }
    Ok(graded)
}

/// As [`test_together`], for a program that can fork, and with one maze in each input.
/// The results end with a `None` for the first maze that did not pass.
pub fn test_forked(
    runner: &TestRunner,
    mazes: &[Maze],
    at_once: usize,
) -> Result<Vec<Option<RunResult>>> {
    let shares = mazes.chunks(mazes.len().div_ceil(at_once));
    let run_share = |share: &[Maze]| {
        let inputs: Vec<String> = share.chunks(1).map(|maze| runner.judge().input(maze)).collect();
        let limit =
            runner.brisk_limit() + runner.start_time().unwrap_or_default() * share.len() as u32;
        let mut outputs: Vec<Option<String>> =
            runner.program.run_forked(&inputs, limit)?.into_iter().map(Some).collect();
        outputs.resize(share.len(), None);
        anyhow::Ok(outputs)
    };
    let outputs: Vec<Vec<Option<String>>> =
        on_threads(shares, run_share).into_iter().collect::<Result<_>>()?;

    let mut results = Vec::new();
    for (output, maze) in outputs.into_iter().flatten().zip(mazes.chunks(1)) {
        let pass = output.and_then(|output| runner.grade(&Execution::printing(output), maze).ok());
        let has_passed = pass.is_some();
        results.push(pass.map(Ok));
        if !has_passed {
            break;
        }
    }
    Ok(results)
}

fn on_threads<Job: Send, Done: Send>(
    jobs: impl Iterator<Item = Job>,
    work: impl Fn(Job) -> Done + Sync,
) -> Vec<Done> {
    thread::scope(|scope| {
        let threads: Vec<_> = jobs.map(|job| scope.spawn(|| work(job))).collect();
        threads.into_iter().map(|thread| thread.join().expect("a run does not panic")).collect()
    })
}
