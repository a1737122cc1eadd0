//! From a run that failed to a finding: shrinking it, confirming it, and looking for its cause.

use super::diagnose::{Cause, Clues, diagnose};
use super::report::Finding;
use super::shrink::{Shrinker, Shrinking, Smaller, Witness};
use super::{Check, Failed};
use anyhow::Result;
use std::time::{Duration, Instant};

impl Check<'_> {
    /// Shrinks a failure, and looks for its cause.
    pub fn investigate(&mut self, failed: Failed, shrinking: Shrinking) -> Result<Finding> {
        let Failed { name, skipped, witness: found } = failed;
        (self.progress)("shrinking the failure", 0, 2);
        let mut shrinker = Shrinker::new(&mut self.examiner, found.clone());
        shrinker.drop_cases()?;
        let alone = found.mazes.iter().position(|maze| std::slice::from_ref(maze) == shrinker.best.mazes);
        let case = found.failure.case.or(alone).map(|case| skipped + case);
        let (mut witness, mut smaller) = shrinker.finish(shrinking, self.seed)?;

        (self.progress)("looking for the cause", 1, 2);
        let mut is_steady = self.confirm(&mut witness)?;
        if !is_steady && witness.mazes != found.mazes {
            (witness, smaller) = (found, Smaller::default());
            is_steady = self.confirm(&mut witness)?;
        }
        let cause = if is_steady { diagnose(&mut self.examiner, &witness)? } else { Cause::Unsteady };
        let clues = Clues::gather(&mut self.examiner, &witness, &cause)?;
        let is_extreme = matches!(shrinking, Shrinking::BySize(_));
        Ok(Finding {
            found_in: name,
            case,
            is_extreme,
            judge: self.examiner.judge,
            witness,
            cause,
            clues,
            smaller,
            forgiven: self.examiner.forgiven,
        })
    }

    /// Runs it again with the full time limit. A quick failure must repeat three times.
    fn confirm(&mut self, witness: &mut Witness) -> Result<bool> {
        let started = Instant::now();
        for _ in 0..3 {
            match self.examiner.test(&witness.mazes, self.examiner.time_limit)? {
                Err(failure) if failure.kind.is_like(witness.failure.kind) => witness.failure = failure,
                _ => return Ok(false),
            }
            if started.elapsed() > Duration::from_millis(300) {
                break;
            }
        }
        Ok(true)
    }
}
