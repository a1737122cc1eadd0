//! What a program did with one maze.

use super::blocks::{blocks, padded_blocks};
use super::comparison::{Claim, first_difference};
use super::reading::{Printed, open_cells, owner};
use super::route::Walk;
use crate::maze::{Cell, Direction, Maze, Size, Tile};
use crate::scene::{History, sentence};
use crate::search::{
    Counters, Departure, Difference, Findings, Lockstep, Minute, NEVER, Outcome, Parents, PerSide,
    Run, Side, Table,
};
use crate::text::{count, without_folders};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The cases of a file that a program fails.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// For each, what it does there, in a few words.
    pub cases: BTreeMap<usize, String>,
    /// Every case has been tried.
    pub is_complete: bool,
}

/// Where a program's tables may be.
#[derive(Clone, Copy)]
pub struct Prints<'a> {
    pub output: &'a str,
    pub errors: &'a str,
}

pub struct Attempt {
    pub maze: Arc<Maze>,
    /// The right answer, and the program's if it gave one, in the words of its judge.
    pub expected: String,
    pub answer: Option<String>,
    /// How it failed, if it did: a title, and the details.
    pub failure: Option<(&'static str, String)>,
    /// The two answers are all that there is to say of the failure.
    pub is_wrong_number: bool,
    /// Its own fire and Joe, if it printed a table of either.
    pub history: Option<History>,
    pub has_table: PerSide<bool>,
    /// It printed a table, and did not say whose.
    pub needs_label: bool,
    /// It wrote to standard error.
    has_prints: bool,
    /// The fire's table has a 0 on an open cell that is no start.
    has_stray_zero: bool,
    /// Where it first goes wrong: in a table, or else on its route.
    pub difference: Option<Difference>,
    /// For a difference in a table: what should have happened there, and what did.
    pub explanation: String,
    /// Its route, if that is wrong.
    pub walk: Option<Walk>,
}

impl Attempt {
    /// With nothing known of the program yet.
    fn blank(maze: Arc<Maze>, right: Option<Minute>) -> Self {
        Self {
            maze,
            expected: sentence::answer(right),
            answer: None,
            failure: None,
            is_wrong_number: false,
            history: None,
            has_table: PerSide::default(),
            needs_label: false,
            has_prints: false,
            has_stray_zero: false,
            difference: None,
            explanation: String::new(),
            walk: None,
        }
    }

    /// The program did not get as far as the maze.
    pub fn failed(maze: Arc<Maze>, title: &'static str, detail: &str) -> Self {
        let right = Lockstep::default().answer(&maze);
        let mut attempt = Self::blank(maze, right);
        attempt.fail(title, detail);
        attempt
    }

    /// Reads its tables. `claim` is what its answer says, and `walk` is its route if that is wrong.
    pub fn of_prints(
        maze: Arc<Maze>,
        truth: &Run,
        prints: Prints<'_>,
        claim: Claim,
        walk: Option<Walk>,
    ) -> Self {
        let size = maze.size();
        let mut found = blocks(prints.output, size);
        found.extend(blocks(prints.errors, size));
        found.extend(padded_blocks(prints.errors, size));
        // A program may print its table after every minute.
        let tables = PerSide::from_fn(|side| {
            let last = found.iter().rfind(|block| owner(block) == Some(side))?;
            Some(Printed::of(last, side, &maze, truth))
        });
        let has_table = PerSide::from_fn(|side| tables[side].is_some());
        let lacks_table = !has_table.joe || !has_table.fire && maze.has_fire();
        let needs_label = lacks_table && found.iter().any(|block| owner(block).is_none());
        let (in_tables, explanation) = first_difference(&maze, truth, &tables, claim).unzip();
        let on_route = walk.as_ref().map(|walk| Difference {
            cell: walk.end(),
            minute: walk.cells.len() as Minute - 1,
            departure: Departure::Route,
        });
        Self {
            has_table,
            needs_label,
            has_prints: !prints.errors.trim().is_empty(),
            has_stray_zero: tables.fire.as_ref().is_some_and(|table| table.has_stray_zero),
            difference: in_tables.or(on_route),
            explanation: explanation.unwrap_or_default(),
            history: match &walk {
                Some(walk) if !has_table.fire && !has_table.joe => {
                    history(&maze, truth, tables_of(walk, &maze, truth), Claim::Nothing)
                }
                _ => history(&maze, truth, tables, claim),
            },
            walk,
            ..Self::blank(maze, truth.outcome().minutes())
        }
    }

    /// The details go onto screens and into pictures, so they keep no path of the user's machine.
    pub fn fail(&mut self, title: &'static str, detail: &str) {
        self.failure = Some((title, without_folders(detail)));
        self.is_wrong_number = false;
    }

    /// Says where its tables first differ from the truth, if they do.
    pub fn headline(&self) -> Option<String> {
        let difference = self.difference?;
        let whose = if difference.side()? == Side::Fire { "the fire's" } else { "Joe's" };
        Some(format!("First difference: {whose} table, at {}.", self.maze.pos(difference.cell)))
    }

    /// What `check` adds to its report of a failure.
    pub fn findings(&self) -> Vec<String> {
        let route = self.walk.as_ref().and_then(|walk| walk.drawn_on(&self.maze));
        let route = route.map(|rows| format!("Its route, which ends at X:{rows}"));
        let difference =
            self.headline().map(|headline| format!("{headline}\n{}", self.explanation));
        route.into_iter().chain(difference).collect()
    }

    /// For a wrong answer with no difference: what came of its prints, if it has any.
    pub fn on_tables(&self) -> Option<String> {
        if !self.is_wrong_number {
            return None;
        } else if self.needs_label {
            return Some(
                "It prints a table with no label. Print \"fire\" or \"joe\" right above it."
                    .to_owned(),
            );
        }
        let words = match (self.has_table.fire, self.has_table.joe) {
            (false, false) if self.has_prints => {
                let Size { rows, cols } = self.maze.size();
                let shape = format!("{} of {}", count(rows, "line"), count(cols, "value"));
                return Some(format!(
                    "No table of minutes was found in its prints. Here one is {shape}."
                ));
            }
            (false, false) => return None,
            (true, true) => {
                "Its minutes agree with the truth as far as they go, and its answer does not. \
                 Look at how it gets the answer from them."
            }
            (true, false) => "The fire's table agrees with the truth. Print Joe's too.",
            (false, true) if self.maze.has_fire() => {
                "Joe's table shows no fault. Print the fire's too."
            }
            (false, true) => {
                "Joe's table agrees with the truth as far as it goes, and its answer does not."
            }
        };
        let doubt = " A 0 where nobody starts was read as never. See whether the program takes it for minute 0.";
        Some(format!("{words}{}", if self.has_stray_zero { doubt } else { "" }))
    }
}

/// Joe on his route, in the true fire.
fn tables_of(walk: &Walk, maze: &Maze, truth: &Run) -> PerSide<Option<Printed>> {
    let mut minutes = PerSide { fire: truth.tables().fire.clone(), joe: Table::new(maze) };
    let steps =
        walk.cells.iter().enumerate().rev().filter(|&(_, &cell)| maze.tile(cell) != Tile::Wall);
    for (minute, &cell) in steps {
        minutes.joe.set(cell, minute as Minute);
    }
    PerSide { fire: Some(Printed::exact(minutes.fire)), joe: Some(Printed::exact(minutes.joe)) }
}

/// The run that the tables describe. A side with no table stays at its start.
fn history(
    maze: &Arc<Maze>,
    truth: &Run,
    mut printed: PerSide<Option<Printed>>,
    claim: Claim,
) -> Option<History> {
    let has_joe = printed.joe.is_some();
    printed.fire.as_ref().or(printed.joe.as_ref())?;
    let tables = PerSide::from_fn(|side| {
        printed[side].take().map(|table| table.minutes).unwrap_or_else(|| {
            let mut starts = Table::new(maze);
            for &cell in truth.frontier(side, 0) {
                starts.set(cell, 0);
            }
            starts
        })
    });
    let mut parents = Parents::new(maze);
    for cell in open_cells(maze).filter(|&cell| !matches!(tables.joe.get(cell), 0 | NEVER)) {
        let leads_here = |step: &Direction| {
            tables.joe.get(maze.neighbour(cell, step.opposite())) == tables.joe.get(cell) - 1
        };
        if let Some(step) = Direction::ALL.into_iter().find(leads_here) {
            parents.set(cell, step);
        }
    }
    let arrives = match claim {
        Claim::Right => truth.outcome().exit().map(|exit| truth.arrival(Side::Joe, exit)),
        Claim::Arrives(minute) => Some(minute),
        Claim::NoWay | Claim::Nothing => None,
    };
    let is_end = |&cell: &Cell| has_joe && Some(tables.joe.get(cell)) == arrives;
    // The true exit first, so that a right program is not shown to leave by one that burns.
    let exit =
        truth.outcome().exit().into_iter().chain(maze.goals()).chain(maze.exits()).find(is_end);
    let minutes = arrives.map(|arrives| arrives + Minute::from(!maze.has_goal()));
    let outcome = exit
        .zip(minutes)
        .map_or(Outcome::Trapped, |(exit, minutes)| Outcome::Escaped { minutes, exit });
    let mut run =
        Run::from_findings(Findings { tables, parents, outcome, counters: Counters::default() });
    if exit.is_none() {
        run.last_until(minutes.unwrap_or(truth.last_minute()));
    }
    Some(History::reported(Arc::clone(maze), run))
}
