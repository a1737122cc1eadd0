//! Running a program on several inputs at once.

use super::examiner::Examiner;
use super::grade::Failure;
use super::program::{MOST_MEMORY, Usage};
use crate::maze::Maze;
use anyhow::Result;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};
use sysinfo::System;

/// One run for each core, or as many as the memory holds if they all run away.
pub fn most_runs() -> usize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let memory = System::new().map_or(0, |mut system| {
        system.refresh_memory();
        system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory).min(system.available_memory())
    });
    cores.min((memory / MOST_MEMORY) as usize).max(1)
}

/// Tests `inputs` in order, `at_once` at a time. None starts after one has failed, and none but the first after
/// the `deadline`. Returns the results of those that ran, which are the first ones.
///
/// Runs can slow each other down, or meet in a file. So a failure here proves nothing until it is repeated alone.
pub fn test_together(
    examiner: &mut Examiner,
    inputs: &[&[Maze]],
    limit: Duration,
    at_once: usize,
    deadline: Option<Instant>,
) -> Result<Vec<Result<Usage, Failure>>> {
    let next = AtomicUsize::new(0);
    let work = |mut examiner: Examiner| {
        let mut results = Vec::new();
        while let index = next.fetch_add(1, Ordering::Relaxed)
            && let Some(mazes) = inputs.get(index)
        {
            let result = examiner.test(mazes, limit);
            if !matches!(result, Ok(Ok(_))) || deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                next.store(inputs.len(), Ordering::Relaxed);
            }
            results.push((index, result));
        }
        results
    };
    let mut results: Vec<_> = thread::scope(|scope| {
        let start = |examiner: Examiner| scope.spawn(|| work(examiner));
        let workers: Vec<_> = std::iter::repeat_n(examiner.clone(), at_once.min(inputs.len())).map(start).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a run does not panic")).collect()
    });
    results.sort_by_key(|&(index, _)| index);
    for (index, result) in &results {
        if let Ok(Ok(usage)) = result {
            examiner.note_pass(inputs[*index].len(), *usage);
        }
    }
    results.into_iter().map(|(_, result)| result).collect()
}
