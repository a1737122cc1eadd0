//! What a program did with one maze.

use super::blocks::{blocks, padded_blocks, without_tables};
use super::guess::{Printed, open_cells};
use super::mismatch::{Claim, Mismatch};
use super::route::Walk;
use super::tables::{has_stray_zero, tables};
use crate::check::answers::{Reading, step_out};
use crate::check::grade::{Kind, grade_ending, grade_output};
use crate::check::program::Execution;
use crate::judge::Judge;
use crate::maze::{Cell, Direction, Maze, Size, Tile};
use crate::scene::{History, sentence};
use crate::search::{Counters, Findings, Lockstep, Minute, NEVER, Outcome, Parents, PerSide, Run, Side, Table};
use crate::text::{count, shorten};
use std::sync::Arc;

pub struct Attempt {
    pub maze: Arc<Maze>,
    /// The right answer, and the program's if it gave one, in the words of its judge.
    pub expected: String,
    pub answer: Option<String>,
    /// How it failed, if it did, and whether there is more to that than the two answers.
    pub failure: Option<(&'static str, String)>,
    pub is_wrong_number: bool,
    /// Its own fire and Joe, if it printed a table of either.
    pub history: Option<History>,
    pub has_table: PerSide<bool>,
    /// It wrote to standard error, and a block there has a 0 on an open cell that is no start.
    has_prints: bool,
    has_stray_zero: bool,
    pub mismatch: Option<Mismatch>,
    /// Its route, if that is wrong.
    pub walk: Option<Walk>,
}

impl Attempt {
    /// What `check` adds to its report of a failure.
    pub fn findings(&self) -> Vec<String> {
        let route = self.walk.as_ref().and_then(|walk| walk.drawn_on(&self.maze));
        let route = route.map(|rows| format!("Its route, which ends at X:{rows}"));
        let difference = self.mismatch.as_ref().map(|own| format!("{}\n{}", own.headline(), own.explanation));
        route.into_iter().chain(difference).collect()
    }

    /// For a wrong answer with no difference: what came of its prints, if it has any.
    pub fn on_tables(&self) -> Option<String> {
        let Size { rows, cols } = self.maze.size();
        let words = match (self.has_table.fire, self.has_table.joe) {
            _ if !self.is_wrong_number => return None,
            (false, false) => {
                let shape = format!("{} of {}", count(rows, "line"), count(cols, "value"));
                return self
                    .has_prints
                    .then(|| format!("No table of minutes was found in its prints. Here one is {shape}."));
            }
            (true, true) => "Its minutes agree with the truth as far as they go, and its answer does not.",
            (true, false) => "The fire's table agrees with the truth. Print Joe's too.",
            (false, true) if self.maze.has_fire() => "Joe's table shows no fault. Print the fire's too.",
            (false, true) => "Joe's table agrees with the truth as far as it goes, and its answer does not.",
        };
        let doubt = " A 0 where nobody starts was read as never. See whether the program takes it for minute 0.";
        Some(format!("{words}{}", if self.has_stray_zero { doubt } else { "" }))
    }

    /// The program did not get as far as the maze.
    pub fn failed(maze: Arc<Maze>, title: &'static str, detail: String) -> Self {
        Self {
            expected: sentence::answer(Lockstep::default().answer(&maze)),
            maze,
            answer: None,
            failure: Some((title, detail)),
            is_wrong_number: false,
            history: None,
            has_table: PerSide::default(),
            has_prints: false,
            has_stray_zero: false,
            mismatch: None,
            walk: None,
        }
    }

    pub fn of(execution: &Execution, maze: Arc<Maze>, judge: &Judge) -> Self {
        let attempt = Self::printed(&execution.output, &execution.error_tail, maze, judge);
        match grade_ending(execution) {
            Ok(()) => attempt,
            Err(failure) => {
                Self { failure: Some((failure.kind.title(), failure.detail)), is_wrong_number: false, ..attempt }
            }
        }
    }

    /// From the standard `output` and the standard `errors` of a run that ended well.
    pub fn printed(output: &str, errors: &str, maze: Arc<Maze>, judge: &Judge) -> Self {
        let (truth, said) = (Run::of(&maze), without_tables(output, [maze.size()]));
        let failure = grade_output(&said, std::slice::from_ref(&maze), judge).err();
        let is_wrong = failure.as_ref().is_some_and(|failure| failure.kind == Kind::WrongAnswer);
        let answer = <[_; 1]>::try_from(Reading::of(&said, judge).answers).ok().map(|[answer]| answer);
        let walk = answer.as_ref().filter(|answer| is_wrong && !answer.moves.is_empty());
        let walk = walk.map(|answer| Walk::of(&maze, &truth, &answer.moves));
        let right = truth.outcome().minutes();
        let claim = match answer.as_ref().map(|answer| answer.minutes) {
            Some(minutes) if !is_wrong || minutes == right.map(i64::from) => Claim::Right,
            Some(Some(minutes)) => {
                Claim::Arrives((minutes - i64::from(!maze.has_goal())).clamp(0, maze.size().cells() as i64) as Minute)
            }
            Some(None) => Claim::NoWay,
            None => Claim::Nothing,
        };
        // Answers must not be taken for a table.
        let found: Vec<_> = [if said.lines().count() < output.lines().count() { output } else { "" }, errors]
            .iter()
            .flat_map(|text| blocks(text, maze.size()))
            .chain(padded_blocks(errors, maze.size()))
            .collect();
        let tables = tables(&found, &maze, &truth, matches!(claim, Claim::Right | Claim::Nothing));
        let words =
            |minutes: Option<Minute>| judge.answers.restate(&maze, minutes).unwrap_or(sentence::answer(minutes));
        let written = answer.map(|answer| match answer.minutes.map(Minute::try_from).transpose() {
            Ok(minutes) if minutes.is_none_or(|minutes| minutes >= step_out(judge)) => words(minutes),
            _ => shorten(&answer.written, 20),
        });
        Self {
            expected: words(right),
            answer: written,
            failure: failure.map(|failure| (failure.kind.title(), failure.detail)),
            is_wrong_number: is_wrong && walk.is_none(),
            has_table: PerSide::from_fn(|side| tables[side].is_some()),
            has_prints: !errors.trim().is_empty(),
            has_stray_zero: found.iter().any(|block| has_stray_zero(block, &maze)),
            mismatch: Mismatch::first(&maze, &truth, &tables, claim),
            history: match &walk {
                Some(walk) if tables.fire.is_none() && tables.joe.is_none() => {
                    history(&maze, &truth, tables_of(walk, &maze, &truth), Claim::Nothing)
                }
                _ => history(&maze, &truth, tables, claim),
            },
            walk,
            maze,
        }
    }
}

/// Joe on his route, in the true fire.
fn tables_of(walk: &Walk, maze: &Maze, truth: &Run) -> PerSide<Option<Printed>> {
    let mut minutes = PerSide { fire: truth.tables().fire.clone(), joe: Table::new(maze) };
    let steps = walk.cells.iter().enumerate().rev().filter(|&(_, &cell)| maze.tile(cell) != Tile::Wall);
    steps.for_each(|(minute, &cell)| minutes.joe.set(cell, minute as Minute));
    PerSide {
        fire: Some(Printed { minutes: minutes.fire, base: 0 }),
        joe: Some(Printed { minutes: minutes.joe, base: 0 }),
    }
}

/// The run that the tables describe. A side with no table stays at its start.
fn history(maze: &Arc<Maze>, truth: &Run, mut printed: PerSide<Option<Printed>>, claim: Claim) -> Option<History> {
    let has_joe = printed.joe.is_some();
    printed.fire.as_ref().or(printed.joe.as_ref())?;
    let tables = PerSide::from_fn(|side| {
        printed[side].take().map(|table| table.minutes).unwrap_or_else(|| {
            let mut starts = Table::new(maze);
            truth.frontier(side, 0).iter().for_each(|&cell| starts.set(cell, 0));
            starts
        })
    });
    let mut parents = Parents::new(maze);
    for cell in open_cells(maze).filter(|&cell| !matches!(tables.joe.get(cell), 0 | NEVER)) {
        let leads_here =
            |step: &Direction| tables.joe.get(maze.neighbour(cell, step.opposite())) == tables.joe.get(cell) - 1;
        Direction::ALL.into_iter().find(leads_here).inspect(|&step| parents.set(cell, step));
    }
    let arrives = match claim {
        Claim::Right => truth.outcome().exit().map(|exit| truth.arrival(Side::Joe, exit)),
        Claim::Arrives(minute) => Some(minute),
        Claim::NoWay | Claim::Nothing => None,
    };
    let is_end = |&cell: &Cell| has_joe && Some(tables.joe.get(cell)) == arrives;
    // The true exit first, so that a right program is not shown to leave by one that burns.
    let exit = truth.outcome().exit().into_iter().chain(maze.goals()).chain(maze.exits()).find(is_end);
    let minutes = arrives.map(|arrives| arrives + Minute::from(!maze.has_goal()));
    let outcome = exit.zip(minutes).map_or(Outcome::Trapped, |(exit, minutes)| Outcome::Escaped { minutes, exit });
    let mut run = Run::from_findings(Findings { tables, parents, outcome, counters: Counters::default() });
    if exit.is_none() {
        run.last_until(minutes.unwrap_or(truth.last_minute()));
    }
    Some(History::reported(Arc::clone(maze), run))
}
