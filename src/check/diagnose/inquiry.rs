//! What the probes are given: the program, its failure, and what the earlier probes have found.

use super::evidence::{Clue, Evidence, Scope};
use crate::check::cases::Smaller;
use crate::check::grade::{TestRunner, Witness};
use crate::maze::Maze;
use crate::search::Lockstep;
use anyhow::Result;

pub struct Inquiry<'a> {
    pub runner: &'a mut TestRunner,
    pub witness: &'a Witness,
    pub smaller: Smaller,
    pub clues: Vec<Clue>,
}

impl<'a> Inquiry<'a> {
    pub fn new(runner: &'a mut TestRunner, witness: &'a Witness) -> Self {
        Self { runner, witness, smaller: Smaller::default(), clues: Vec::new() }
    }

    /// What has been found of the failing maze itself.
    pub fn evidence(&self) -> impl Iterator<Item = &Evidence> {
        self.clues.iter().filter(|clue| clue.scope == Scope::ThisMaze).map(|clue| &clue.evidence)
    }

    pub(super) fn has_cause(&self) -> bool {
        self.evidence().any(Evidence::is_cause)
    }

    pub(super) fn has_line(&self) -> bool {
        self.evidence().any(|evidence| matches!(evidence, Evidence::Line(..)))
    }

    /// Whether a cause or a line is known. "Each case passes alone" does not count, since it does
    /// not say what one case leaves behind for the next.
    pub(super) fn is_explained(&self) -> bool {
        let explains = |evidence: &Evidence| {
            evidence.is_cause() && !matches!(evidence, Evidence::OnlyTogether)
        };
        self.evidence().any(explains) || self.has_line()
    }

    /// Whether `changed`, which is the failing maze made simpler, has the same true answer and gets
    /// the same wrong one. Then what was taken away has no part in the failure.
    pub(super) fn fails_alike(&mut self, changed: &Maze) -> Result<bool> {
        let Some(failing) = self.witness.maze() else { return Ok(false) };
        let has_same_truth =
            Lockstep::default().answer(failing) == Lockstep::default().answer(changed);
        if !has_same_truth || !self.runner.tally(std::slice::from_ref(changed))?.is_wrong() {
            return Ok(false);
        }
        Ok(self.runner.answer(changed)? == self.runner.answer(failing)?)
    }

    /// How many of `mazes` pass in a run of their own.
    pub(super) fn passes_alone(&mut self, mazes: &[Maze]) -> Result<usize> {
        let mut passes = 0;
        for maze in mazes.chunks(1) {
            match self.runner.test(maze, self.runner.time_limit)? {
                Ok(_) => passes += 1,
                // One long wait is enough.
                Err(failure) if failure.kind.is_runaway() => break,
                Err(_) => {}
            }
        }
        Ok(passes)
    }
}
