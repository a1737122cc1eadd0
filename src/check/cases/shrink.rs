//! Making a failing input as small as it can be while it still fails in the same way.

use super::extremes::Extreme;
use crate::check::grade::{Budget, TestRunner, Witness};
use crate::maze::{Axis, Maze, Pos, Tile};
use anyhow::Result;
use std::ops::Range;
use std::time::Duration;

const MOST_PASSING: usize = 8;
/// The least side that an [`Extreme`] can be made with.
const LEAST_SIDE: usize = 5;

/// How to shrink a failure.
#[derive(Clone, Copy)]
pub enum Shrinking {
    Fully,
    /// Only drop the cases that are not needed.
    CasesOnly,
    /// Keep the mazes as they are, unless they soon get small enough to print.
    IfQuick,
    /// Find the least size of this extreme that fails, and go on as for `IfQuick`.
    BySize(&'static Extreme),
}

/// What shrinking has shown about smaller inputs.
#[derive(Clone, Default)]
pub struct Smaller {
    /// The last few inputs that passed. Each is much like the failure.
    pub passing: Vec<Vec<Maze>>,
    pub was_cut_short: bool,
}

pub struct Shrinker<'a> {
    runner: &'a mut TestRunner,
    pub best: Witness,
    smaller: Smaller,
    /// The time limit of each try.
    limit: Duration,
    budget: Budget,
}

impl<'a> Shrinker<'a> {
    pub fn new(runner: &'a mut TestRunner, best: Witness) -> Self {
        let is_small = best.mazes.iter().all(|maze| maze.size().cells() <= 2500);
        let limit = if is_small { runner.brisk_limit() } else { runner.time_limit };
        let budget = Budget::of(runner);
        Self { runner, best, smaller: Smaller::default(), limit, budget }
    }

    /// Shrinks the mazes themselves, and returns the failure that is best to show.
    pub fn finish(mut self, shrinking: Shrinking, seed: u64) -> Result<(Witness, Smaller)> {
        match shrinking {
            Shrinking::Fully => {
                self.simplify_mazes()?;
                return Ok((self.best, self.smaller));
            }
            Shrinking::CasesOnly => return Ok((self.best, self.smaller)),
            Shrinking::BySize(extreme) if self.best.failure.kind.is_runaway() => {
                self.try_small_sizes(extreme, seed)?
            }
            Shrinking::BySize(extreme) => self.scale_down(extreme, seed)?,
            Shrinking::IfQuick => {}
        }
        let regular = (self.best.clone(), self.smaller.clone());
        if !self.best.failure.kind.is_runaway() {
            // A failure that only happened to show at this size shrinks fast. Others never do.
            self.budget.cut_to_a_quarter();
            self.simplify_mazes()?;
        }
        // If it stays large, the regular maze is the easier to understand.
        Ok(if self.best.is_printable() { (self.best, self.smaller) } else { regular })
    }

    fn may_go_on(&mut self) -> bool {
        self.smaller.was_cut_short = self.budget.is_spent();
        !self.smaller.was_cut_short
    }

    /// Makes `mazes` the best so far, if they fail in the same way. Returns whether they do.
    fn attempt(&mut self, mazes: Vec<Maze>) -> Result<bool> {
        let result = self.runner.test(&mazes, self.runner.for_batch(self.limit, &mazes))?;
        self.budget.pay(&mazes, &result);
        Ok(match result {
            Ok(_) => {
                if self.smaller.passing.len() == MOST_PASSING {
                    self.smaller.passing.remove(0);
                }
                self.smaller.passing.push(mazes);
                false
            }
            Err(failure) if failure.kind.is_like(self.best.failure.kind) => {
                self.best = Witness { mazes, failure };
                true
            }
            Err(_) => false,
        })
    }

    /// Tries to do without halves of some things, then quarters, and so on down to single ones.
    /// `without` gives the input less a range of them, where there is such an input.
    fn thin_out(
        &mut self,
        count: impl Fn(&[Maze]) -> usize,
        without: impl Fn(&[Maze], Range<usize>) -> Option<Vec<Maze>>,
    ) -> Result<bool> {
        let mut has_shrunk = false;
        let mut chunk = count(&self.best.mazes).next_power_of_two();
        while chunk > 0 {
            let mut end = count(&self.best.mazes);
            while end > 0 && self.may_go_on() {
                let start = end.saturating_sub(chunk);
                if let Some(mazes) = without(&self.best.mazes, start..end) {
                    has_shrunk |= self.attempt(mazes)?;
                }
                end = start;
            }
            chunk /= 2;
        }
        Ok(has_shrunk)
    }

    pub fn drop_cases(&mut self) -> Result<()> {
        let without = |mazes: &[Maze], gone: Range<usize>| {
            if gone.len() >= mazes.len() {
                return None;
            }
            Some([&mazes[..gone.start], &mazes[gone.end..]].concat())
        };
        self.thin_out(<[Maze]>::len, without)?;
        Ok(())
    }

    /// Removes rows, columns, fires and inner walls.
    fn simplify_mazes(&mut self) -> Result<()> {
        loop {
            let mut has_shrunk = false;
            for case in (0..self.best.mazes.len()).rev() {
                has_shrunk |= self.drop_lines(case, Axis::Row)?;
                has_shrunk |= self.drop_lines(case, Axis::Column)?;
                has_shrunk |= self.clear_tiles(case, Tile::Fire)?;
                has_shrunk |= self.clear_tiles(case, Tile::Wall)?;
            }
            if !has_shrunk {
                return Ok(());
            }
        }
    }

    fn drop_lines(&mut self, case: usize, axis: Axis) -> Result<bool> {
        let lines = |mazes: &[Maze]| axis.turn_size(mazes[case].size()).rows;
        let judge = self.runner.judge();
        self.thin_out(lines, |mazes, gone| {
            let maze = mazes[case].without_lines(axis, gone)?;
            // The goal may have been on one of them.
            if judge.objection(&maze).is_some() {
                return None;
            }
            Some(replaced(mazes, case, maze))
        })
    }

    fn clear_tiles(&mut self, case: usize, tile: Tile) -> Result<bool> {
        let cleared = |mazes: &[Maze], gone: Range<usize>| {
            let cells = removable(&mazes[case], tile).take(gone.end).skip(gone.start);
            let maze = mazes[case].with(cells, Tile::Floor);
            Some(replaced(mazes, case, maze))
        };
        self.thin_out(|mazes| removable(&mazes[case], tile).count(), cleared)
    }

    /// An endless loop shows in a maze that can be printed, and mere slowness does not.
    fn try_small_sizes(&mut self, extreme: &Extreme, seed: u64) -> Result<()> {
        self.limit = self.runner.short_limit();
        for side in [LEAST_SIDE, 10, 20] {
            let maze = extreme.at(self.runner.judge(), side, seed);
            if self.attempt(vec![maze])? {
                break;
            }
        }
        Ok(())
    }

    /// Finds the least size at which `extreme` fails. Small sizes go first: they are cheap.
    fn scale_down(&mut self, extreme: &Extreme, seed: u64) -> Result<()> {
        let mut passes = LEAST_SIDE - 1;
        let mut fails = self.runner.judge().longest_side();
        while fails - passes > 1 && self.may_go_on() {
            let larger = passes * 3 / 2;
            let side = if larger < fails { larger } else { passes.midpoint(fails) };
            let maze = extreme.at(self.runner.judge(), side, seed);
            match self.attempt(vec![maze])? {
                true => fails = side,
                false => passes = side,
            }
        }
        Ok(())
    }
}

fn replaced(mazes: &[Maze], case: usize, maze: Maze) -> Vec<Maze> {
    [&mazes[..case], &[maze], &mazes[case + 1..]].concat()
}

/// The border's walls stay: without them a maze is harder to read, not easier.
fn removable(maze: &Maze, tile: Tile) -> impl Iterator<Item = Pos> {
    maze.size().positions().filter(move |&pos| {
        let may_go = tile == Tile::Fire || !maze.size().is_on_border(pos);
        maze.at(pos) == tile && may_go
    })
}
