//! A maze together with one algorithm's whole run on it.

use super::pyramid::Pyramid;
use super::tree::Tree;
use crate::maze::{Cell, Maze};
use crate::search::{Algorithm, Cancel, Cancelled, Findings, Minute, NEVER, Run, Side, Verdict};
use std::sync::{Arc, OnceLock};

/// Where a history's tables came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    Truth,
    Algorithm(&'static Algorithm),
    /// A contestant's program printed them.
    Program,
}

impl Author {
    pub fn name(self) -> &'static str {
        match self {
            Self::Truth => "the truth",
            Self::Algorithm(algorithm) => algorithm.name,
            Self::Program => "the program",
        }
    }
}

pub struct History {
    pub maze: Arc<Maze>,
    pub author: Author,
    pub run: Run,
    pub verdict: Verdict,
    /// Plain text needs none of these, so they are made by [`Self::prepare`], or else when first
    /// used.
    tree: OnceLock<Tree>,
    pyramid: OnceLock<Pyramid>,
    goals: OnceLock<Vec<Cell>>,
    /// When each exit burns, the earliest first.
    exits_burn: OnceLock<Vec<Minute>>,
    longest_way: OnceLock<Vec<Cell>>,
}

impl History {
    /// What truly happens in `maze`.
    pub fn of(maze: Maze) -> Self {
        Cancel::never(|cancel| Self::search(Arc::new(maze), cancel))
    }

    /// [`Self::of`], unless it is cancelled.
    pub fn search(maze: Arc<Maze>, cancel: &Cancel) -> Result<Self, Cancelled> {
        let run = Run::search(&maze, cancel)?;
        let verdict = Verdict::explain(&maze, &run, cancel)?;
        Ok(Self::new(maze, Author::Truth, run, verdict))
    }

    /// What another algorithm makes of `maze`. If it rightly finds no way out, it gets the true
    /// `reason`.
    pub fn claimed(
        maze: Arc<Maze>,
        algorithm: &'static Algorithm,
        found: Findings,
        reason: Option<Verdict>,
    ) -> Self {
        let run = Run::from_findings(found);
        let verdict = match (Verdict::claimed_by(&maze, &run), reason) {
            (Verdict::Impossible, Some(reason)) => reason,
            (claim, _) => claim,
        };
        Self::new(maze, Author::Algorithm(algorithm), run, verdict)
    }

    /// What a contestant's tables say.
    pub fn reported(maze: Arc<Maze>, run: Run) -> Self {
        let verdict = Verdict::claimed_by(&maze, &run);
        Self::new(maze, Author::Program, run, verdict)
    }

    fn new(maze: Arc<Maze>, author: Author, mut run: Run, verdict: Verdict) -> Self {
        if let Verdict::Flooded { .. } = verdict {
            run.end_at_last_cell();
        }
        Self {
            maze,
            author,
            run,
            verdict,
            tree: OnceLock::new(),
            pyramid: OnceLock::new(),
            goals: OnceLock::new(),
            exits_burn: OnceLock::new(),
            longest_way: OnceLock::new(),
        }
    }

    /// Does now what would otherwise hold up the first frame that needs it.
    pub fn prepare(&self) {
        self.pyramid();
        self.goals();
        self.exits_open(0);
        self.lead(0);
    }

    pub(super) fn tree(&self) -> &Tree {
        self.tree.get_or_init(|| Tree::new(&self.maze, &self.run))
    }

    pub(super) fn goals(&self) -> &[Cell] {
        self.goals.get_or_init(|| self.maze.goals().collect())
    }

    /// How many exits do not burn at `minute`, and how many there are.
    pub(super) fn exits_open(&self, minute: Minute) -> (usize, usize) {
        let burns = self.exits_burn.get_or_init(|| {
            let mut burns: Vec<Minute> =
                self.maze.exits().map(|exit| self.run.arrival(Side::Fire, exit)).collect();
            burns.sort_unstable();
            burns
        });
        (burns.len() - burns.partition_point(|&burns| burns <= minute), burns.len())
    }

    pub(super) fn pyramid(&self) -> &Pyramid {
        self.pyramid.get_or_init(|| Pyramid::new(&self.maze, &self.run, self.tree()))
    }

    pub(super) fn has_walls(&self) -> bool {
        self.pyramid().has_walls()
    }

    pub fn last_minute(&self) -> Minute {
        self.run.last_minute()
    }

    /// The last minute that the search works out for `side`. A first pass runs the fire to its end.
    pub(super) fn searched_until(&self, side: Side) -> Minute {
        match self.author {
            Author::Algorithm(algorithm) if side == Side::Fire && algorithm.method.has_passes() => {
                NEVER
            }
            Author::Algorithm(algorithm) if algorithm.has_stack(side) => NEVER,
            _ => self.last_minute(),
        }
    }

    /// The cell of Joe's frontier that is most worth watching at `minute`: the one that gets out,
    /// or else the one that gets furthest. At the very end, the nearest miss.
    pub fn lead(&self, minute: Minute) -> Cell {
        let longest_way = || {
            let end = self.run.furthest(Side::Joe).map_or(self.maze.start(), |(cell, _)| cell);
            self.run.parents().way_to(&self.maze, end)
        };
        let way = match &self.verdict {
            Verdict::CutOff(miss) if minute >= self.last_minute() => return miss.exit,
            Verdict::Escaped { route, .. } => route,
            _ => self.longest_way.get_or_init(longest_way),
        };
        way.get(minute as usize).or(way.last()).copied().unwrap_or(self.maze.start())
    }
}
