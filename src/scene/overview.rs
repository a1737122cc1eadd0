//! A scene scaled down, so that one dot stands for a block of cells.

use super::pyramid::{Block, Summary};
use super::{Role, Scene, Window};
use crate::maze::{Cell, Pos};
use crate::search::{PerSide, Side};

/// Of a frontier with more cells than this, only so many are looked at. They fill any screen.
const MOST_OF_FRONTIER: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dot {
    pub role: Role,
    /// How much of the block is wall, from 0 to [`Dot::SOLID`].
    pub walls: u8,
}

impl Dot {
    pub const SOLID: u8 = 12;
}

impl From<Role> for Dot {
    fn from(role: Role) -> Self {
        Self { role, walls: 0 }
    }
}

/// The dots of `window`, in reading order.
///
/// However small they are, both frontiers, the start, the route and the nearest miss each get a
/// dot: where they share a block, the later ones move to the nearest free dot.
pub fn dots(scene: &Scene<'_>, window: &Window) -> Vec<Dot> {
    let (maze, start) = (scene.maze, [scene.maze.start()]);
    if window.block.cells() == 1 {
        let role = |cell: Cell| match scene.role(cell) {
            Role::Burning(_) | Role::Reached(_) | Role::Route if cell == maze.start() => Role::Start,
            role => role,
        };
        return window.dots.positions().map(|dot| role(maze.cell(window.corner_of(dot))).into()).collect();
    }
    let ground = window.dots.positions().map(|dot| ground(scene, window, dot)).collect();
    let mut canvas = Canvas { window, dots: ground, taken: vec![false; window.dots.cells()] };
    let mut place = |role: Role, cells: &[Cell]| {
        let some = cells.iter().step_by(cells.len().div_ceil(MOST_OF_FRONTIER).max(1));
        some.for_each(|&cell| canvas.place(role, maze.pos(cell)));
    };
    let frontiers = scene.history.map_or(PerSide { fire: &[][..], joe: &start }, |history| {
        PerSide::from_fn(|side| history.run.frontier(side, scene.minute))
    });
    if let Some(verdict) = scene.verdict() {
        place(Role::Miss, verdict.nearest_miss().map(|miss| miss.exit).as_slice());
        place(Role::Route, verdict.route().last().copied().as_slice());
    }
    // One dot of each first, so that a wide frontier cannot crowd out the other.
    place(Role::JoeFront, frontiers.joe.first().copied().as_slice());
    place(Role::FireFront, frontiers.fire.first().copied().as_slice());
    place(Role::Start, if scene.minute > 0 { &start } else { &[] });
    place(Role::JoeFront, frontiers[Side::Joe]);
    place(Role::FireFront, frontiers[Side::Fire]);
    canvas.dots
}

/// A dot with no frontier or landmark on it.
fn ground(scene: &Scene<'_>, window: &Window, dot: Pos) -> Dot {
    let (maze, history) = (scene.maze, scene.history);
    let block = Block::new(window.corner_of(dot), window.block, maze.size());
    let route = scene.verdict().map_or(&[][..], |verdict| verdict.route());
    let summary = history
        .and_then(|history| history.pyramid().sum(&block, window.block.cols))
        .unwrap_or_else(|| Summary::of_cells(maze, history.map(|history| history.run.tables()), route, &block));
    // Rounded, so that an even texture is one shade. Only a block with no opening at all is solid.
    let (Summary { walls, cells, .. }, solid) = (summary, u32::from(Dot::SOLID));
    let walls = ((walls * solid + cells / 2) / cells).min(solid - u32::from(walls < cells)) as u8;
    let role = match scene.covered(summary.earliest) {
        _ if summary.has_route && !route.is_empty() => Role::Route,
        Some(Role::Burning(_)) if history.is_none() => Role::FireFront,
        Some(role) => role,
        None if summary.has_exit => Role::Exit,
        None if walls == Dot::SOLID => Role::Wall,
        None => Role::Floor,
    };
    Dot { role, walls }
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
            let near = Pos::new(dot.row.checked_add_signed(down)?, dot.col.checked_add_signed(right)?);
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
