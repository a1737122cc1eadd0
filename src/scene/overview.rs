//! A scene scaled down, so that one dot stands for a block of cells.

use super::pyramid::{Pyramid, Rectangle, Summary};
use super::{History, Role, Scene, Window};
use crate::maze::{Cell, Maze, Pos, Size, Tile};
use crate::search::{Method, Replay, Side};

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

    /// The quarters that a branch runs through, as places in a grid of two by two.
    pub fn branch_quarters(self) -> impl Iterator<Item = Pos> {
        (0..4)
            .filter(move |quarter| self.branches & (1 << quarter) != 0)
            .map(|quarter| Pos::new(quarter / 2, quarter % 2))
    }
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
    if let Some(replay) = scene.replay {
        return dots_between_operations(scene, replay, window);
    }
    let start = [scene.maze.start()];
    let mut fire_front: &[Cell] = &[];
    let mut joe_front: &[Cell] = &start;
    let mut goals: &[Cell] = &[];
    if let Some(history) = scene.history {
        fire_front = history.run.frontier(Side::Fire, scene.minute);
        joe_front = history.run.frontier(Side::Joe, scene.minute);
        goals = history.goals();
    }
    let mut canvas = Canvas::new(scene, window);
    if let Some(verdict) = scene.verdict() {
        if let Some(miss) = scene.miss() {
            canvas.place_cells(Role::Miss, &[miss]);
        }
        if let Some(&end) = verdict.route().last() {
            canvas.place_cells(Role::Route, &[end]);
            // An only goal is the end of the route, which has its dot now.
            if goals.len() == 1 {
                goals = &[];
            }
        }
        joe_front = &[];
    }
    // One dot of each first, so that a wide frontier cannot crowd out the other.
    if let Some(&first) = joe_front.first() {
        canvas.place_cells(Role::JoeFront, &[first]);
    }
    if let Some(&first) = fire_front.first() {
        canvas.place_cells(Role::FireFront, &[first]);
    }
    if scene.minute > 0 {
        canvas.place_cells(Role::Start, &start);
    }
    canvas.place_cells(Role::Goal, goals);
    canvas.place_cells(Role::JoeFront, joe_front);
    canvas.place_cells(Role::FireFront, fire_front);
    canvas.dots
}

/// The history's summaries go by minutes, and a search that is stepped through need not. So here
/// each dot shows the cell that joined a queue last.
fn dots_between_operations(scene: &Scene<'_>, replay: Replay<'_>, window: &Window) -> Vec<Dot> {
    let maze = scene.maze;
    let mut canvas = Canvas::new(scene, window);
    let mut latest = vec![None; window.dots.cells()];
    for entry in replay.entries() {
        if let Some(dot) = window.dot_of(maze.pos(entry.cell)) {
            latest[window.index(dot)] = Some(entry.cell);
        }
    }
    for (dot, cell) in canvas.dots.iter_mut().zip(latest) {
        let role = cell.map(|cell| scene.state(cell));
        if let Some(role @ (Role::Burning(_) | Role::Reached(_))) = role
            && dot.role != Role::Wall
        {
            dot.role = role;
        }
    }
    for &cell in scene.walked() {
        let pos = maze.pos(cell);
        if let Some(dot) = window.dot_of(pos) {
            let Size { rows, cols } = window.block;
            let quarter = 2 * (2 * (pos.row % rows) / rows) + 2 * (pos.col % cols) / cols;
            canvas.dots[window.index(dot)].branches |= 1 << quarter;
        }
    }
    match scene.walked().last() {
        Some(&end) => canvas.place(Role::Route, maze.pos(end)),
        None => canvas.place_cells(Role::Goal, scene.history.map_or(&[], History::goals)),
    }
    canvas.place(Role::Start, maze.joe());
    let is_deep =
        replay.trace.algorithm.method == Method::DepthFirst && replay.joined(Side::Joe) > 0;
    let top = if is_deep { replay.waiting().last() } else { None };
    for entry in replay.waiting() {
        let role = if entry.side == Side::Fire { Role::FireFront } else { Role::JoeFront };
        // Most of a depth-first search's stack is no frontier, but the way there.
        if let Some(dot) = window.dot_of(maze.pos(entry.cell))
            && !canvas.taken[window.index(dot)]
            && (!is_deep || Some(entry) == top)
        {
            canvas.place(role, maze.pos(entry.cell));
        }
    }
    canvas.dots
}

/// The summaries to draw from, if a dot is large enough for any.
fn level<'a>(scene: &Scene<'a>, window: &Window) -> Option<(&'a Pyramid, usize)> {
    let pyramid = scene.history?.pyramid();
    Some((pyramid, pyramid.level_for(window.block.cols / 2)?))
}

/// What lies under the frontiers and the landmarks.
struct Ground<'a> {
    scene: &'a Scene<'a>,
    window: &'a Window,
    /// `None` if a dot is so small that its cells are read one by one.
    level: Option<(&'a Pyramid, usize)>,
}

/// The summary that a dot is drawn from, and how many cells that is of.
struct Sample {
    summary: Summary,
    cells: usize,
}

impl Sample {
    fn wall_share(&self) -> f32 {
        self.summary.walls as f32 / self.cells as f32
    }
}

impl Ground<'_> {
    fn dots(&self) -> Vec<Dot> {
        let positions = self.window.dots.positions();
        let samples: Vec<Sample> =
            (0..self.window.dots.rows).flat_map(|row| self.samples(row)).collect();
        let mean_share = samples.iter().map(Sample::wall_share).sum::<f32>() / samples.len() as f32;
        let mut dots = Vec::with_capacity(samples.len());
        for (dot, sample) in positions.zip(&samples) {
            let is_reached =
                self.goes_by_minutes() && sample.summary.earliest.joe <= self.scene.minute;
            dots.push(Dot {
                role: self.role(dot, sample),
                walls: self.walls(sample, mean_share),
                branches: if is_reached { self.branches(dot) } else { 0 },
            });
        }
        dots
    }

    fn goes_by_minutes(&self) -> bool {
        self.scene.replay.is_none()
    }

    fn block(&self, dot: Pos) -> Rectangle {
        Rectangle::new(self.window.corner_of(dot), self.window.block, self.scene.maze.size())
    }

    /// Those of one row of dots.
    fn samples(&self, row: usize) -> Vec<Sample> {
        let blocks: Vec<Rectangle> =
            (0..self.window.dots.cols).map(|col| self.block(Pos::new(row, col))).collect();
        if let Some((pyramid, level)) = self.level {
            let sums = blocks.iter().map(|block| pyramid.sum(level, block));
            return sums.map(|(summary, cells)| Sample { summary, cells }).collect();
        }
        let run = self.scene.history.map(|history| &history.run);
        let summaries = Summary::of_blocks(self.scene.maze, run, &blocks).into_iter();
        summaries
            .zip(blocks)
            .map(|(summary, block)| Sample { summary, cells: block.area() })
            .collect()
    }

    fn role(&self, dot: Pos, sample: &Sample) -> Role {
        let maze = self.scene.maze;
        let border = border_in(maze, &self.block(dot));
        // The outer wall is thinner than a dot, but it is what makes the picture a maze.
        let is_framed = self.window.dots.rows.min(self.window.dots.cols) >= LEAST_FRAMED;
        if is_framed && border == Some(Border::Closed) {
            return Role::Wall;
        }
        if let Some(role) = self.scene.covered(sample.summary.earliest)
            && self.goes_by_minutes()
        {
            let is_first_fire = matches!(role, Role::Burning(_)) && self.scene.history.is_none();
            return if is_first_fire { Role::FireFront } else { role };
        }
        if border == Some(Border::Open) && maze.has_exits() {
            Role::Exit
        } else if sample.wall_share() == 1.0 {
            Role::Wall
        } else {
            Role::Floor
        }
    }

    /// With a wall on every second row, blocks of three rows have one wall and two by turns, which
    /// would show as stripes. So a block that is near the mean gets the shade of the mean.
    fn walls(&self, sample: &Sample, mean_share: f32) -> u8 {
        let block = self.window.block;
        let tolerance = if block.rows > 2 { 0.75 * mean_share.min(1.0 - mean_share) } else { 0.0 };
        let is_usual = (sample.wall_share() - mean_share).abs() <= tolerance;
        let is_sliver = sample.cells * 4 < block.cells() * 3;
        let share = if is_sliver || is_usual { mean_share } else { sample.wall_share() };
        (share * f32::from(Dot::SOLID)).round() as u8
    }

    fn branches(&self, dot: Pos) -> u8 {
        let quarters =
            quarters(self.window.corner_of(dot), self.window.block, self.scene.maze.size());
        let mut bits = 0;
        for (index, quarter) in quarters.iter().enumerate() {
            if quarter.area() > 0 && self.has_branch(quarter) {
                bits |= 1 << index;
            }
        }
        bits
    }

    fn has_branch(&self, block: &Rectangle) -> bool {
        match self.level {
            Some((pyramid, level)) => pyramid.has_branch(level, block, self.scene.minute),
            None => block.cells(self.scene.maze).any(|cell| self.scene.is_on_tree(cell)),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Border {
    /// It is all wall.
    Closed,
    Open,
}

/// The part of the maze's border that lies in `block`, if any does.
fn border_in(maze: &Maze, Rectangle { rows, cols }: &Rectangle) -> Option<Border> {
    let size = maze.size();
    let top_and_bottom = [0, size.rows - 1].into_iter().filter(|row| rows.contains(row));
    let left_and_right = [0, size.cols - 1].into_iter().filter(|col| cols.contains(col));
    let across = top_and_bottom.flat_map(|row| cols.clone().map(move |col| Pos::new(row, col)));
    let down = left_and_right.flat_map(|col| rows.clone().map(move |row| Pos::new(row, col)));
    let mut border = None;
    for pos in across.chain(down) {
        if maze.at(pos) != Tile::Wall {
            return Some(Border::Open);
        }
        border = Some(Border::Closed);
    }
    border
}

/// In reading order. Of an odd side, the first half is the larger.
fn quarters(corner: Pos, block: Size, maze: Size) -> [Rectangle; 4] {
    let first = Size::new(block.rows.div_ceil(2), block.cols.div_ceil(2));
    let second = Size::new(block.rows / 2, block.cols / 2);
    let middle = Pos::new(corner.row + first.rows, corner.col + first.cols);
    [
        Rectangle::new(corner, first, maze),
        Rectangle::new(Pos::new(corner.row, middle.col), Size::new(first.rows, second.cols), maze),
        Rectangle::new(Pos::new(middle.row, corner.col), Size::new(second.rows, first.cols), maze),
        Rectangle::new(middle, second, maze),
    ]
}

struct Canvas<'a> {
    maze: &'a Maze,
    window: &'a Window,
    /// How many cells wide the summaries are that the ground is drawn from.
    summary_side: usize,
    dots: Vec<Dot>,
    taken: Vec<bool>,
}

impl<'a> Canvas<'a> {
    /// Starts with the ground alone.
    fn new(scene: &'a Scene<'a>, window: &'a Window) -> Self {
        let level = level(scene, window);
        Self {
            maze: scene.maze,
            window,
            summary_side: level.map_or(1, |(_, level)| Pyramid::side(level)),
            dots: Ground { scene, window, level }.dots(),
            taken: vec![false; window.dots.cells()],
        }
    }

    fn place_cells(&mut self, role: Role, cells: &[Cell]) {
        // A summary of columns 8 to 11 colours the dot of column 8. A frontier in column 11 is
        // drawn there too, so that it stays with the colour that it spreads.
        let is_exact = matches!(role, Role::Route | Role::Miss | Role::Goal);
        let unit = if is_exact { 1 } else { self.summary_side };
        let step = cells.len().div_ceil(MOST_OF_FRONTIER).max(1);
        for &cell in cells.iter().step_by(step) {
            let Pos { row, col } = self.maze.pos(cell);
            self.place(role, Pos::new(row - row % unit, col - col % unit));
        }
    }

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
            let row = dot.row.checked_add_signed(down)?;
            let col = dot.col.checked_add_signed(right)?;
            let near = Pos::new(row, col);
            self.window.dots.contains(near).then(|| self.window.index(near))
        });
        let has_role = |index: usize| self.taken[index] && self.dots[index].role == role;
        if self.taken[self.window.index(dot)] && nearby.clone().any(has_role) {
            return;
        }
        if let Some(index) = nearby.clone().find(|&index| !self.taken[index]) {
            self.dots[index] = role.into();
            self.taken[index] = true;
        }
    }
}
