//! A maze together with one algorithm's whole run on it.

use super::overview::Summaries;
use super::{AGES, Scene};
use crate::maze::{Cell, Maze, Tile};
use crate::search::{Algorithm, LOCKSTEP, Minute, Run, Side, Table, Verdict, distances};
use std::cell::OnceCell;
use std::rc::Rc;

pub struct Story {
    pub maze: Rc<Maze>,
    pub algorithm: &'static Algorithm,
    pub run: Run,
    pub verdict: Verdict,
    pub(super) walls: usize,
    pub(super) exits: usize,
    pub(super) summaries: Summaries,
    last_minute: Minute,
    longest_way: OnceCell<Vec<Cell>>,
    distances: OnceCell<Table>,
}

impl Story {
    /// What truly happens in `maze`.
    pub fn new(maze: Maze) -> Self {
        let run = Run::new(&maze);
        let verdict = Verdict::explain(&maze, &run);
        Self::assemble(Rc::new(maze), LOCKSTEP, run, verdict)
    }

    /// What `algorithm` makes of the maze of this true story.
    pub fn retold_by(&self, algorithm: &'static Algorithm) -> Self {
        let run = algorithm.run(&self.maze);
        let verdict = match (Verdict::claimed_by(&self.maze, &run), &self.verdict) {
            (Verdict::Impossible, reason @ (Verdict::WalledIn | Verdict::CutOff(_))) => reason.clone(),
            (claim, _) => claim,
        };
        Self::assemble(Rc::clone(&self.maze), algorithm, run, verdict)
    }

    fn assemble(maze: Rc<Maze>, algorithm: &'static Algorithm, run: Run, verdict: Verdict) -> Self {
        Self {
            walls: maze.tiles().iter().filter(|&&tile| tile == Tile::Wall).count(),
            exits: maze.exits().count(),
            last_minute: run.last_minute(),
            summaries: Summaries::default(),
            longest_way: OnceCell::new(),
            distances: OnceCell::new(),
            maze,
            algorithm,
            run,
            verdict,
        }
    }

    pub fn last_minute(&self) -> Minute {
        self.last_minute
    }

    /// The scene at `minute`, or at the last minute if that is sooner.
    pub fn at(&self, minute: Minute) -> Scene<'_> {
        Scene { story: self, minute: minute.min(self.last_minute), replay: None }
    }

    pub fn start(&self) -> Cell {
        self.maze.cell(self.maze.joe())
    }

    /// The route has one cell for each minute, so Joe's minute says where to look.
    pub(super) fn is_on_route(&self, cell: Cell) -> bool {
        self.verdict.route().get(self.run.arrival(Side::Joe, cell) as usize) == Some(&cell)
    }

    /// The cell of Joe's frontier that is most worth watching at `minute`: the one that gets out, or
    /// else the one that gets furthest. At the very end, the nearest miss.
    pub fn lead(&self, minute: Minute) -> Cell {
        let longest_way = || {
            let end = self.run.furthest(Side::Joe).map_or(self.start(), |(cell, _)| cell);
            self.run.tables().joe.way_to(&self.maze, end)
        };
        let way = match &self.verdict {
            Verdict::CutOff(miss) if minute >= self.last_minute => return miss.exit,
            Verdict::Escaped { route, .. } => route,
            _ => self.longest_way.get_or_init(longest_way),
        };
        way.get(minute as usize).or(way.last()).copied().unwrap_or(self.start())
    }

    /// Joe's distance to each cell, ignoring the fire.
    pub(super) fn distances(&self) -> &Table {
        self.distances.get_or_init(|| distances(&self.maze))
    }

    /// How far a cell has cooled `minutes` after it was reached. It cools fastest at first, and is
    /// cold after about half the run.
    pub(super) fn age(&self, minutes: Minute) -> u8 {
        let span = (self.last_minute as f32 * 0.6).max(8.0);
        let cooled = (minutes.saturating_sub(1) as f32 / span).min(1.0).sqrt();
        (cooled * f32::from(AGES - 1)) as u8
    }
}
