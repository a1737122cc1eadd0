//! A scene scaled down, so that one dot stands for a block of cells.

use super::{Role, Scene, Story};
use crate::maze::{Cell, Pos, Size, Tile};
use crate::search::{Minute, NEVER, PerSide, Side};
use std::cell::{OnceCell, RefCell};

/// Blocks with fewer cells than this are quicker to sum up again than to remember.
const WORTH_KEEPING: usize = 16;
/// How many scales are remembered: the view's, and the small map's.
const SCALES_KEPT: usize = 2;

/// The part of a maze that is drawn, in dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The cells that one dot stands for.
    pub block: Size,
    /// The top left dot.
    pub first: Pos,
    pub dots: Size,
}

impl Window {
    /// All of a maze of `size`.
    pub fn whole(size: Size, block: Size) -> Self {
        Self {
            block,
            first: Pos::default(),
            dots: Size::new(size.rows.div_ceil(block.rows), size.cols.div_ceil(block.cols)),
        }
    }

    /// The dot that stands for `pos`, counted from [`Self::first`], if it is in the window.
    pub fn dot_of(&self, pos: Pos) -> Option<Pos> {
        let row = (pos.row / self.block.rows).checked_sub(self.first.row)?;
        let col = (pos.col / self.block.cols).checked_sub(self.first.col)?;
        Some(Pos::new(row, col)).filter(|&dot| self.dots.contains(dot))
    }

    /// The top left cell of `dot`.
    pub fn corner_of(&self, dot: Pos) -> Pos {
        Pos::new((self.first.row + dot.row) * self.block.rows, (self.first.col + dot.col) * self.block.cols)
    }

    /// Where `dot` is among the dots, which lie in reading order.
    pub fn index(&self, dot: Pos) -> usize {
        dot.row * self.dots.cols + dot.col
    }
}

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

/// What holds for a block at every minute.
#[derive(Clone, Copy)]
struct Summary {
    earliest: PerSide<Minute>,
    walls: u8,
    has_exit: bool,
    has_route: bool,
}

/// The summaries at the latest scales, each made when its block is first in view.
#[derive(Default)]
pub(super) struct Summaries(RefCell<Vec<(Size, Vec<OnceCell<Summary>>)>>);

impl Summary {
    fn of(story: &Story, corner: Pos, block: Size) -> Self {
        let (maze, size) = (&story.maze, story.maze.size());
        let (rows, cols) = (block.rows.min(size.rows - corner.row), block.cols.min(size.cols - corner.col));
        let on_border =
            corner.row == 0 || corner.col == 0 || corner.row + rows == size.rows || corner.col + cols == size.cols;
        let mut summary = Self { earliest: PerSide::from_fn(|_| NEVER), walls: 0, has_exit: false, has_route: false };
        let mut walls = 0;
        for row in corner.row..corner.row + rows {
            let first = maze.cell(Pos::new(row, corner.col));
            let mut cells = (first.index()..first.index() + cols).map(Cell::from_index);
            walls += maze.tiles()[first.index()..][..cols].iter().filter(|&&tile| tile == Tile::Wall).count();
            let earliest = PerSide::from_fn(|side| story.run.tables()[side].earliest(first, cols));
            summary.earliest = PerSide::from_fn(|side| summary.earliest[side].min(earliest[side]));
            let is_exit = |cell: Cell| maze.tile(cell) != Tile::Wall && maze.way_out(cell).is_some();
            summary.has_exit = summary.has_exit || on_border && cells.clone().any(is_exit);
            let may_have_route = (earliest.joe as usize) < story.verdict.route().len();
            summary.has_route = summary.has_route || may_have_route && cells.any(|cell| story.is_on_route(cell));
        }
        // Rounded, so that an even texture is one shade. Only a block with no opening at all is solid.
        let (cells, solid) = (rows * cols, usize::from(Dot::SOLID));
        let shade = ((walls * solid + cells / 2) / cells).min(solid - usize::from(walls < cells));
        Self { walls: shade as u8, ..summary }
    }
}

impl Scene<'_> {
    /// The dots of `window`, in reading order. The cost is that of the window and the frontiers.
    ///
    /// However small they are, both frontiers, the start, the route and the nearest miss each get a
    /// dot: where they share a block, the later ones move to the nearest free dot.
    pub fn dots(&self, window: &Window) -> Vec<Dot> {
        let maze = self.maze();
        if window.block.cells() == 1 {
            let role = |cell: Cell| match self.role(cell) {
                Role::Burning(_) | Role::Reached(_) | Role::Route if cell == self.story.start() => Role::Start,
                role => role,
            };
            return window.dots.positions().map(|dot| role(maze.cell(window.corner_of(dot))).into()).collect();
        }
        let mut canvas = Canvas { window, dots: self.ground(window), taken: vec![false; window.dots.cells()] };
        let mut place = |role: Role, cells: &[Cell]| cells.iter().for_each(|&cell| canvas.place(role, maze.pos(cell)));
        let frontiers = PerSide::from_fn(|side| self.story.run.frontier(side, self.minute));
        if let Some(verdict) = self.verdict() {
            place(Role::Miss, verdict.nearest_miss().map(|miss| miss.exit).as_slice());
            place(Role::Route, verdict.route().last().copied().as_slice());
        }
        // One dot of each first, so that a wide frontier cannot crowd out the other.
        place(Role::JoeFront, frontiers.joe.first().copied().as_slice());
        place(Role::FireFront, frontiers.fire.first().copied().as_slice());
        place(Role::Start, (self.minute > 0).then(|| self.story.start()).as_slice());
        place(Role::JoeFront, frontiers[Side::Joe]);
        place(Role::FireFront, frontiers[Side::Fire]);
        canvas.dots
    }

    /// The dots with no frontier or landmark on them.
    fn ground(&self, window: &Window) -> Vec<Dot> {
        let whole = Window::whole(self.maze().size(), window.block);
        let mut scales = self.story.summaries.0.borrow_mut();
        if window.block.cells() >= WORTH_KEEPING {
            let known = scales.iter().position(|(block, _)| *block == window.block).map(|at| scales.remove(at));
            scales.truncate(SCALES_KEPT - 1);
            scales.insert(0, known.unwrap_or_else(|| (window.block, vec![OnceCell::new(); whole.dots.cells()])));
        }
        let kept = scales.first().filter(|(block, _)| *block == window.block).map(|(_, summaries)| summaries);
        let dot_at = |dot: Pos| {
            let make = || Summary::of(self.story, window.corner_of(dot), window.block);
            let index = whole.index(Pos::new(window.first.row + dot.row, window.first.col + dot.col));
            let summary = kept.map_or_else(make, |kept| *kept[index].get_or_init(make));
            let role = match self.covered(summary.earliest) {
                _ if summary.has_route && self.shows_ending() => Role::Route,
                Some(role) => role,
                None if summary.has_exit => Role::Exit,
                None if summary.walls == Dot::SOLID => Role::Wall,
                None => Role::Floor,
            };
            Dot { role, walls: summary.walls }
        };
        window.dots.positions().map(dot_at).collect()
    }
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
