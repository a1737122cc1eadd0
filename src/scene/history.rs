//! A maze together with one algorithm's whole run on it.

use super::pyramid::Pyramid;
use crate::maze::{Cell, Maze};
use crate::search::{Algorithm, Cancel, Cancelled, Findings, LOCKSTEP, Minute, Run, Side, Verdict};
use std::sync::{Arc, OnceLock};

pub struct History {
    pub maze: Arc<Maze>,
    /// Where the tables came from.
    pub algorithm: &'static Algorithm,
    pub run: Run,
    pub verdict: Verdict,
    /// Plain text needs neither of these, so they are made by [`Self::prepare`], or else when first used.
    pyramid: OnceLock<Pyramid>,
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
        Ok(Self::new(maze, LOCKSTEP, run, verdict))
    }

    /// What another algorithm makes of `maze`. If it rightly finds no way out, it gets the true `reason`.
    pub fn claimed(maze: Arc<Maze>, algorithm: &'static Algorithm, found: Findings, reason: Option<Verdict>) -> Self {
        let run = Run::from_findings(found);
        let verdict = match (Verdict::claimed_by(&maze, &run), reason) {
            (Verdict::Impossible, Some(reason)) => reason,
            (claim, _) => claim,
        };
        Self::new(maze, algorithm, run, verdict)
    }

    fn new(maze: Arc<Maze>, algorithm: &'static Algorithm, run: Run, verdict: Verdict) -> Self {
        Self { maze, algorithm, run, verdict, pyramid: OnceLock::new(), longest_way: OnceLock::new() }
    }

    /// Does now what would otherwise hold up the first frame that needs it.
    pub fn prepare(&self) {
        self.pyramid();
        self.lead(0);
    }

    pub(super) fn pyramid(&self) -> &Pyramid {
        self.pyramid.get_or_init(|| Pyramid::new(&self.maze, self.run.tables(), self.verdict.route()))
    }

    pub fn last_minute(&self) -> Minute {
        self.run.last_minute()
    }

    /// The route has one cell for each minute, so Joe's minute says where to look.
    pub(super) fn is_on_route(&self, cell: Cell) -> bool {
        self.verdict.route().get(self.run.arrival(Side::Joe, cell) as usize) == Some(&cell)
    }

    /// The cell of Joe's frontier that is most worth watching at `minute`: the one that gets out, or
    /// else the one that gets furthest. At the very end, the nearest miss.
    pub fn lead(&self, minute: Minute) -> Cell {
        let longest_way = || {
            let end = self.run.furthest(Side::Joe).map_or(self.maze.start(), |(cell, _)| cell);
            self.run.tables().joe.way_to(&self.maze, end)
        };
        let way = match &self.verdict {
            Verdict::CutOff(miss) if minute >= self.last_minute() => return miss.exit,
            Verdict::Escaped { route, .. } => route,
            _ => self.longest_way.get_or_init(longest_way),
        };
        way.get(minute as usize).or(way.last()).copied().unwrap_or(self.maze.start())
    }
}
