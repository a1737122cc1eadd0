//! A scene scaled down, so that one dot stands for a block of cells.

use super::pyramid::{Block, Pyramid, Summary};
use super::{Role, Scene, Window};
use crate::maze::{Cell, Maze, Pos, Size, Tile};
use crate::search::{PerSide, Side};
use std::ops::Range;

/// Of a frontier with more cells than this, only so many are looked at. They fill any screen.
const MOST_OF_FRONTIER: usize = 100_000;

/// In a picture with fewer dots across than this, a frame would hide too much.
const LEAST_FRAMED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dot {
    pub role: Role,
    /// How much of the block is wall, from 0 to [`Dot::SOLID`].
    pub walls: u8,
    /// A bit for each quarter of the block through which a living branch runs, in reading order.
    pub branches: u8,
}

impl Dot {
    pub const SOLID: u8 = 12;
}

impl From<Role> for Dot {
    fn from(role: Role) -> Self {
        Self { role, walls: 0, branches: 0 }
    }
}

/// The dots of `window`, in reading order.
///
/// However small they are, both frontiers, the start, the exit and the nearest miss each get a
/// dot: where they share a block, the later ones move to the nearest free dot.
pub fn dots(scene: &Scene<'_>, window: &Window) -> Vec<Dot> {
    let (maze, start) = (scene.maze, [scene.maze.start()]);
    let mut canvas =
        Canvas { window, dots: ground(scene, window), taken: vec![false; window.dots.cells()] };
    let mut place = |role: Role, cells: &[Cell]| {
        let some = cells.iter().step_by(cells.len().div_ceil(MOST_OF_FRONTIER).max(1));
        // A summary is drawn where it starts. So is a frontier within it, or its colour would run
        // ahead.
        let unit = level(scene, window)
            .filter(|_| !matches!(role, Role::Route | Role::Miss | Role::Goal))
            .map_or(1, |(_, level)| Pyramid::side(level));
        let snapped = |Pos { row, col }: Pos| Pos::new(row - row % unit, col - col % unit);
        some.for_each(|&cell| canvas.place(role, snapped(maze.pos(cell))));
    };
    let mut frontiers = scene.history.map_or(PerSide { fire: &[][..], joe: &start }, |history| {
        PerSide::from_fn(|side| history.run.frontier(side, scene.minute))
    });
    if let Some(verdict) = scene.verdict() {
        place(Role::Miss, verdict.nearest_miss().map(|miss| miss.exit).as_slice());
        place(Role::Route, verdict.route().last().copied().as_slice());
        frontiers.joe = &[];
    }
    // One dot of each first, so that a wide frontier cannot crowd out the other.
    place(Role::JoeFront, frontiers.joe.first().copied().as_slice());
    place(Role::FireFront, frontiers.fire.first().copied().as_slice());
    place(Role::Start, if scene.minute > 0 { &start } else { &[] });
    let reached = scene.verdict().and_then(|verdict| verdict.route().last());
    let goals = scene.history.map_or(&[][..], |history| history.goals());
    place(Role::Goal, if goals.len() == 1 && reached.is_some() { &[] } else { goals });
    place(Role::JoeFront, frontiers[Side::Joe]);
    place(Role::FireFront, frontiers[Side::Fire]);
    canvas.dots
}

/// The summaries to draw from, if a dot is large enough for any.
fn level<'a>(scene: &Scene<'a>, window: &Window) -> Option<(&'a Pyramid, usize)> {
    let pyramid = scene.history?.pyramid();
    Some((pyramid, pyramid.level_for(window.block.cols / 2)?))
}

/// The dots with no frontier or landmark on them.
fn ground(scene: &Scene<'_>, window: &Window) -> Vec<Dot> {
    let (maze, history) = (scene.maze, scene.history);
    let level = level(scene, window);
    let block = |dot: Pos| Block::new(window.corner_of(dot), window.block, maze.size());
    let summary = |block: Block| match level {
        Some((pyramid, level)) => pyramid.sum(level, &block),
        None => {
            (Summary::of_cells(maze, history.map(|history| &history.run), &block), block.area())
        }
    };
    let has_branch = |part: &Block| match level {
        Some((pyramid, level)) => pyramid.has_branch(level, part, scene.minute),
        None => part.cells(maze).any(|cell| scene.is_on_tree(cell)),
    };
    let summaries: Vec<(Summary, usize)> =
        window.dots.positions().map(|dot| summary(block(dot))).collect();
    let share = |&(summary, cells): &(Summary, usize)| summary.walls as f32 / cells as f32;
    let mean = summaries.iter().map(share).sum::<f32>() / summaries.len() as f32;
    let dot = |(dot, summed @ (summary, cells)): (Pos, &(Summary, usize))| {
        // Blocks beat against a regular pattern of walls. Shading only what is unusual avoids a
        // plaid.
        let usual = if window.block.rows > 2 { 0.75 * mean.min(1.0 - mean) } else { 0.0 };
        let is_sliver = cells * 4 < window.block.cells() * 3;
        let walls =
            if is_sliver || (share(summed) - mean).abs() <= usual { mean } else { share(summed) };
        let walls = (walls * f32::from(Dot::SOLID)).round() as u8;
        // The outer wall is thinner than a dot, but it is what makes the picture a maze.
        let is_walled = border_is_wall(maze, &block(dot));
        let role = match scene.covered(summary.earliest) {
            _ if is_walled == Some(true)
                && window.dots.rows.min(window.dots.cols) >= LEAST_FRAMED =>
            {
                Role::Wall
            }
            Some(Role::Burning(_)) if history.is_none() => Role::FireFront,
            Some(role) => role,
            None if is_walled == Some(false) && !maze.has_goal() => Role::Exit,
            None if share(summed) == 1.0 => Role::Wall,
            None => Role::Floor,
        };
        let quarters = (summary.earliest.joe <= scene.minute)
            .then(|| quarters(window.corner_of(dot), window.block, maze.size()));
        let lives = quarters
            .into_iter()
            .flatten()
            .enumerate()
            .filter(|(_, part)| part.area() > 0 && has_branch(part));
        Dot { role, walls, branches: lives.map(|(bit, _)| 1 << bit).sum() }
    };
    window.dots.positions().zip(&summaries).map(dot).collect()
}

/// Whether all the block's cells on the maze's border are walls, if it has any.
fn border_is_wall(maze: &Maze, Block { rows, cols }: &Block) -> Option<bool> {
    let size = maze.size();
    let edges = |lines: &Range<usize>, all: usize| {
        [0, all - 1].map(|line| lines.contains(&line).then_some(line))
    };
    let across = edges(rows, size.rows)
        .into_iter()
        .flatten()
        .flat_map(|row| cols.clone().map(move |col| Pos::new(row, col)));
    let down = edges(cols, size.cols)
        .into_iter()
        .flatten()
        .flat_map(|col| rows.clone().map(move |row| Pos::new(row, col)));
    across.chain(down).map(|pos| maze.at(pos) == Tile::Wall).reduce(|all, is_wall| all && is_wall)
}

fn quarters(corner: Pos, block: Size, maze: Size) -> [Block; 4] {
    let half = |start: usize, side: usize, second: bool| match second {
        false => (start, side.div_ceil(2)),
        true => (start + side.div_ceil(2), side / 2),
    };
    [0, 1, 2, 3].map(|quarter| {
        let ((row, rows), (col, cols)) = (
            half(corner.row, block.rows, quarter > 1),
            half(corner.col, block.cols, quarter % 2 == 1),
        );
        Block::new(Pos::new(row, col), Size::new(rows, cols), maze)
    })
}

struct Canvas<'a> {
    window: &'a Window,
    dots: Vec<Dot>,
    taken: Vec<bool>,
}

impl Canvas<'_> {
    /// Gives `role` the dot of `pos`, or the nearest free one, unless it has one as near already.
    fn place(&mut self, role: Role, pos: Pos) {
        const NEARBY: [(isize, isize); 13] = [
            (0, 0),
            (0, -1),
            (0, 1),
            (-1, 0),
            (1, 0),
            (-1, -1),
            (-1, 1),
            (1, -1),
            (1, 1),
            (0, -2),
            (0, 2),
            (-2, 0),
            (2, 0),
        ];
        let Some(dot) = self.window.dot_of(pos) else { return };
        let nearby = NEARBY.iter().filter_map(|&(down, right)| {
            let near =
                Pos::new(dot.row.checked_add_signed(down)?, dot.col.checked_add_signed(right)?);
            self.window.dots.contains(near).then(|| self.window.index(near))
        });
        let has_role = |index: usize| self.taken[index] && self.dots[index].role == role;
        if self.taken[self.window.index(dot)] && nearby.clone().any(has_role) {
            return;
        }
        if let Some(index) = nearby.clone().find(|&index| !self.taken[index]) {
            (self.dots[index], self.taken[index]) = (role.into(), true);
        }
    }
}
