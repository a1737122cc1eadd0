//! How a run ends, and why.

use super::{Cancel, Cancelled, Minute, NEVER, Outcome, Run, Side, Table, distances};
use crate::maze::{Cell, Maze};

/// The end of a run, with its evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// `route` is Joe's cells from his start to the exit, or to the goal.
    Escaped { minutes: Minute, route: Vec<Cell>, is_at_goal: bool },
    /// There was nothing to look for, and Joe has reached so many cells.
    Flooded { cells: usize },
    /// No exit could be reached even with no fire.
    WalledIn,
    /// The fire is at every exit first.
    CutOff(NearestMiss),
    /// What another algorithm says when it finds no way out. Only the true run knows a reason.
    Impossible,
    /// The algorithm reached its work limit.
    Stopped { enqueues: u64 },
}

/// The exit that Joe comes closest to making. The cells beside a goal play the part of exits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NearestMiss {
    pub exit: Cell,
    pub burns: Minute,
    /// Joe's distance to it, ignoring the fire.
    pub needs: Minute,
}

impl Verdict {
    /// Explains `run`, which must be the true run of `maze`.
    ///
    /// ```
    /// # use firemaze::{maze::{Maze, Pos}, search::{Cancel, Run, Verdict}};
    /// let maze: Maze = "###\n#J.\n#.F".parse().unwrap();
    /// let miss = Verdict::explain(&maze, &Run::of(&maze), &Cancel::default()).unwrap().nearest_miss().unwrap();
    /// assert_eq!((maze.pos(miss.exit), miss.burns, miss.needs), (Pos::new(1, 2), 1, 1));
    /// ```
    pub fn explain(maze: &Maze, run: &Run, cancel: &Cancel) -> Result<Self, Cancelled> {
        let claimed = Self::claimed_by(maze, run);
        if claimed != Self::Impossible {
            return Ok(claimed);
        }
        let distances = distances(maze, cancel)?;
        match nearest_miss(maze, run, &distances) {
            Some(miss) => Ok(Self::CutOff(miss)),
            None => Ok(Self::WalledIn),
        }
    }

    /// What any algorithm's `run` says, right or wrong.
    pub fn claimed_by(maze: &Maze, run: &Run) -> Self {
        match run.outcome() {
            Outcome::Escaped { minutes, .. } => {
                Self::Escaped { minutes, route: run.route(maze), is_at_goal: maze.has_goal() }
            }
            Outcome::Trapped if maze.is_flood() => {
                Self::Flooded { cells: run.before(Side::Joe, NEVER).len() }
            }
            Outcome::Trapped => Self::Impossible,
            Outcome::Stopped { enqueues } => Self::Stopped { enqueues },
        }
    }

    pub fn route(&self) -> &[Cell] {
        match self {
            Self::Escaped { route, .. } => route,
            _ => &[],
        }
    }

    pub fn nearest_miss(&self) -> Option<NearestMiss> {
        match self {
            Self::CutOff(miss) => Some(*miss),
            _ => None,
        }
    }
}

fn nearest_miss(maze: &Maze, run: &Run, distances: &Table) -> Option<NearestMiss> {
    maze.last_steps()
        .into_iter()
        .map(|exit| NearestMiss {
            exit,
            burns: run.arrival(Side::Fire, exit),
            needs: distances.get(exit),
        })
        .filter(|miss| miss.needs != NEVER)
        .min_by_key(|miss| (miss.needs - miss.burns, miss.needs, miss.exit))
}
