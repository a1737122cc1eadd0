//! The grid itself: walls, floor, fires, goals and Joe.

use super::{Direction, Pos, Size};

/// The most cells that a maze may have.
pub const MAX_CELLS: usize = 25_000_000;

/// What a cell is at minute 0. Joe stands on floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    Fire,
    /// In a maze that has one, Joe must reach a goal, and the border is no exit. Fire never enters
    /// it.
    Goal,
    /// The ring around the maze.
    Outside,
}

/// A place in a maze as a search names it: an index into [`Maze::tiles`]. Orders as one reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

impl Cell {
    pub const fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A grid with one Joe and any number of fires.
///
/// The tiles lie in one array, inside a ring of [`Tile::Outside`]. Every cell therefore has four
/// neighbours at fixed offsets, and a search never has to check a row or column.
///
/// ```
/// # use firemaze::maze::{Maze, Pos, Size, Tile};
/// let mut maze = Maze::filled(Size::new(3, 4), Tile::Floor, Pos::new(1, 1));
/// maze.set(Pos::new(0, 0), Tile::Wall);
/// assert_eq!(maze.exits().count(), 9);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    size: Size,
    tiles: Vec<Tile>,
    joe: Pos,
    /// How many of the tiles are fires, and how many are goals.
    fires: usize,
    goals: usize,
    /// It has no exit and no goal, so a search covers all that it can reach.
    is_flood: bool,
}

impl Maze {
    /// Has `fill_row` write each row, then puts Joe on floor at `joe`.
    ///
    /// # Panics
    /// If `joe` is outside `size`.
    pub fn from_rows(size: Size, joe: Pos, mut fill_row: impl FnMut(usize, &mut [Tile])) -> Self {
        // One column of the ring is enough: it is right of one row and left of the next.
        let stride = size.cols + 1;
        let mut tiles = vec![Tile::Outside; (size.rows + 2) * stride];
        for row in 0..size.rows {
            fill_row(row, &mut tiles[(row + 1) * stride..][..size.cols]);
        }
        Self::with_joe(size, tiles, joe)
    }

    /// [`Self::from_rows`] for rows of one byte a cell, which start `step` bytes apart in `lines`.
    pub fn from_lines(
        size: Size,
        joe: Pos,
        lines: &[u8],
        step: usize,
        tile_of: impl Fn(u8) -> Tile,
    ) -> Self {
        let stride = size.cols + 1;
        if step != stride {
            return Self::from_rows(size, joe, |row, tiles| {
                tiles
                    .iter_mut()
                    .zip(&lines[row * step..])
                    .for_each(|(tile, &byte)| *tile = tile_of(byte));
            });
        }
        // With one byte between the rows, the text is laid out as the tiles are, and one sweep does
        // it all.
        let length = (size.rows + 2) * stride;
        let mut tiles = Vec::with_capacity(length);
        tiles.resize(stride, Tile::Outside);
        tiles.extend(lines[..size.rows * stride - 1].iter().map(|&byte| tile_of(byte)));
        tiles.resize(length, Tile::Outside);
        (2..=size.rows).for_each(|row| tiles[row * stride - 1] = Tile::Outside);
        Self::with_joe(size, tiles, joe)
    }

    fn with_joe(size: Size, tiles: Vec<Tile>, joe: Pos) -> Self {
        // Summed in bytes, a chunk at a time, which becomes vector code.
        let (mut fires, mut goals) = (0, 0);
        for chunk in tiles.chunks(224) {
            let add = |(fires, goals): (u8, u8), &tile: &Tile| {
                (fires + u8::from(tile == Tile::Fire), goals + u8::from(tile == Tile::Goal))
            };
            let counts = chunk.iter().fold((0, 0), add);
            (fires, goals) = (fires + usize::from(counts.0), goals + usize::from(counts.1));
        }
        let mut maze = Self { size, tiles, joe, fires, goals, is_flood: false };
        maze.move_joe(joe);
        maze
    }

    pub fn from_fn(size: Size, joe: Pos, mut tile_at: impl FnMut(Pos) -> Tile) -> Self {
        Self::from_rows(size, joe, |row, tiles| {
            for (col, tile) in tiles.iter_mut().enumerate() {
                *tile = tile_at(Pos::new(row, col));
            }
        })
    }

    pub fn filled(size: Size, tile: Tile, joe: Pos) -> Self {
        Self::from_rows(size, joe, |_, tiles| tiles.fill(tile))
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    pub const fn joe(&self) -> Pos {
        self.joe
    }

    /// Joe's cell at minute 0.
    pub const fn start(&self) -> Cell {
        self.cell(self.joe)
    }

    /// Every tile, the ring included, indexed by [`Cell`].
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn row(&self, row: usize) -> &[Tile] {
        &self.tiles[self.cell(Pos::new(row, 0)).index()..][..self.size.cols]
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell.index()]
    }

    pub fn at(&self, pos: Pos) -> Tile {
        self.tile(self.cell(pos))
    }

    /// A copy in the memory of `unused`.
    pub fn copy_over(&self, unused: Self) -> Self {
        let mut tiles = unused.tiles;
        tiles.clone_from(&self.tiles);
        Self { tiles, ..*self }
    }

    /// A copy with `tile` at each of `places`.
    pub fn with(&self, places: impl IntoIterator<Item = Pos>, tile: Tile) -> Self {
        let mut maze = self.clone();
        for pos in places {
            maze.set(pos, tile);
        }
        maze
    }

    /// A copy with floor in place of every fire.
    pub fn without_fire(&self) -> Self {
        self.with(self.fires().map(|fire| self.pos(fire)), Tile::Floor)
    }

    /// A copy with no exit and no goal.
    pub fn flooded(&self) -> Self {
        Self { is_flood: true, ..self.with(self.goals().map(|goal| self.pos(goal)), Tile::Floor) }
    }

    /// Changes one tile. Joe's own stays floor.
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        assert!(self.size.contains(pos), "{pos} is outside a maze of {}", self.size);
        let index = self.cell(pos).index();
        let tile = if pos == self.joe { Tile::Floor } else { tile };
        let old = std::mem::replace(&mut self.tiles[index], tile);
        self.fires = self.fires + usize::from(tile == Tile::Fire) - usize::from(old == Tile::Fire);
        self.goals = self.goals + usize::from(tile == Tile::Goal) - usize::from(old == Tile::Goal);
    }

    /// Moves Joe, and makes the tile under him floor.
    pub fn move_joe(&mut self, pos: Pos) {
        self.joe = pos;
        self.set(pos, Tile::Floor);
    }

    /// How far apart two rows are in [`Self::tiles`].
    pub const fn stride(&self) -> usize {
        self.size.cols + 1
    }

    pub const fn cell(&self, pos: Pos) -> Cell {
        Cell::from_index((pos.row + 1) * self.stride() + pos.col)
    }

    /// The position of a cell that is not in the ring.
    pub const fn pos(&self, cell: Cell) -> Pos {
        let stride = self.stride() as u32;
        Pos::new((cell.0 / stride - 1) as usize, (cell.0 % stride) as usize)
    }

    /// In the order of [`Direction::ALL`]. Some may be in the ring.
    pub const fn neighbours(&self, cell: Cell) -> [Cell; 4] {
        let Cell(at) = cell;
        let stride = self.stride() as u32;
        [Cell(at - stride), Cell(at + 1), Cell(at + stride), Cell(at - 1)]
    }

    pub const fn neighbour(&self, cell: Cell, direction: Direction) -> Cell {
        self.neighbours(cell)[direction as usize]
    }

    /// The way from `from` to `to`, if they are neighbours.
    pub fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        let side = self.neighbours(from).iter().position(|&next| next == to)?;
        Some(Direction::ALL[side])
    }

    /// The step that leaves the maze from `cell`, if it is on the border.
    pub fn way_out(&self, cell: Cell) -> Option<Direction> {
        let side =
            self.neighbours(cell).iter().position(|&next| self.tile(next) == Tile::Outside)?;
        Some(Direction::ALL[side])
    }

    /// The cells that burn at minute 0, in reading order.
    pub fn fires(&self) -> impl Iterator<Item = Cell> {
        self.cells_of(Tile::Fire).take(self.fires)
    }

    /// In reading order.
    pub fn goals(&self) -> impl Iterator<Item = Cell> {
        self.cells_of(Tile::Goal).take(self.goals)
    }

    fn cells_of(&self, kind: Tile) -> impl Iterator<Item = Cell> {
        let cells = self.tiles.iter().enumerate().filter(move |&(_, &tile)| tile == kind);
        cells.map(|(index, _)| Cell::from_index(index))
    }

    pub const fn has_fire(&self) -> bool {
        self.fires > 0
    }

    pub const fn has_goal(&self) -> bool {
        self.goals > 0
    }

    pub const fn is_flood(&self) -> bool {
        self.is_flood
    }

    /// Whether the border is a way out, where it is open.
    pub const fn has_exits(&self) -> bool {
        !self.has_goal() && !self.is_flood
    }

    /// Whether Joe can leave the maze from `cell`.
    pub fn is_exit(&self, cell: Cell) -> bool {
        if !self.has_exits() {
            return false;
        }
        self.tile(cell) != Tile::Wall && self.way_out(cell).is_some()
    }

    /// The border cells that are not walls, in reading order. A maze with a goal has none.
    pub fn exits(&self) -> impl Iterator<Item = Cell> {
        let Size { rows, cols } = self.size;
        let border = (0..rows).flat_map(move |row| {
            let step = if row == 0 || row == rows - 1 { 1 } else { (cols - 1).max(1) };
            (0..cols).step_by(step).map(move |col| self.cell(Pos::new(row, col)))
        });
        border.filter(|&cell| self.is_exit(cell))
    }

    /// The cells from which one more step ends the run: the exits, or those beside a goal. In
    /// reading order.
    pub fn last_steps(&self) -> Vec<Cell> {
        let beside_goals = self.goals().flat_map(|goal| self.neighbours(goal));
        let mut cells: Vec<Cell> = beside_goals
            .filter(|&cell| matches!(self.tile(cell), Tile::Floor | Tile::Fire))
            .chain(self.exits())
            .collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}
