//! Random mazes. The same seed gives the same maze on every platform.

use crate::maze::{Cell, Maze, Pos, Size, Tile};
use crate::search::{Algorithm, Cancel, Lockstep, Minute, NEVER, Run, Side, distances};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

pub type Random = rand_pcg::Pcg64Mcg;

pub fn seeded(seed: u64) -> Random {
    rand::SeedableRng::seed_from_u64(seed)
}

/// A building has the door of its race, and up to two more.
const MOST_DOORS: usize = 3;

/// One kind of maze.
pub struct MazeKind {
    pub name: &'static str,
    pub summary: &'static str,
    /// Unless told otherwise, it has a fire for this many cells, and at least one.
    cells_per_fire: usize,
    make: fn(Size, usize, &mut Random) -> Maze,
}

pub static KINDS: [MazeKind; 7] = [
    MazeKind {
        name: "random",
        summary: "Walls and fires at random",
        cells_per_fire: 200,
        make: |size, fires, random| with_fires(speckled(size, 0.27, random), fires, random),
    },
    MazeKind {
        name: "open",
        summary: "No walls",
        cells_per_fire: usize::MAX,
        make: |size, fires, random| with_fires(speckled(size, 0.0, random), fires, random),
    },
    MazeKind {
        name: "maze",
        summary: "Corridors, with some loops",
        cells_per_fire: usize::MAX,
        make: |size, fires, random| race(corridors(size, random), fires, 3, random),
    },
    MazeKind {
        name: "rooms",
        summary: "Rooms with doors between them",
        cells_per_fire: usize::MAX,
        make: |size, fires, random| race(rooms(size, random), fires, 3, random),
    },
    MazeKind {
        name: "snake",
        summary: "One winding corridor: the longest run",
        cells_per_fire: usize::MAX,
        make: snake,
    },
    MazeKind {
        name: "fires",
        summary: "Very many fires",
        cells_per_fire: 16,
        make: |size, fires, random| with_fires(speckled(size, 0.1, random), fires, random),
    },
    MazeKind {
        name: "close",
        summary: "Decided by one minute, or by a tie",
        cells_per_fire: usize::MAX,
        make: close,
    },
];

/// A maze that is small enough to search by hand, and long enough to be worth it.
pub fn for_practice(fires: usize, has_goal: bool, random: &mut Random) -> Maze {
    let (kind, size) =
        if has_goal { ("random", Size::new(4, 5)) } else { ("maze", Size::new(5, 7)) };
    let kind = MazeKind::named(kind);
    loop {
        let maze = if has_goal {
            kind.make_with_goal(size, Some(fires), random)
        } else {
            Some(kind.make(size, Some(fires), random))
        };
        let is_worth_it = |maze: &Maze| {
            Run::of(maze).outcome().minutes().is_some_and(|minutes| (3..=6).contains(&minutes))
        };
        if let Some(maze) = maze.filter(is_worth_it) {
            return maze;
        }
    }
}

/// Whether depth-first search gives another answer than breadth-first, both as recursion and as the
/// same loop with a stack. Each tries up, right, down and left, in that order.
pub fn misleads_depth_first(maze: &Maze) -> bool {
    let answer = |algorithm: &Algorithm| algorithm.outcome(maze).minutes();
    let truth = Lockstep::default().answer(maze);
    Algorithm::listed()
        .filter(|algorithm| algorithm.has_stack(Side::Joe))
        .all(|deep| answer(deep) != truth)
}

impl MazeKind {
    /// # Panics
    /// If no kind has that name.
    pub fn named(name: &str) -> &'static Self {
        KINDS.iter().find(|kind| kind.name == name).expect("the name of a kind")
    }

    /// A maze of any `size`, in time linear in its cells. It has fewer `fires` than asked only if
    /// there is no floor for them, or if more would spoil a race.
    pub fn make(&self, size: Size, fires: Option<usize>, random: &mut Random) -> Maze {
        let fires = fires.unwrap_or((size.cells() / self.cells_per_fire).max(1));
        (self.make)(size, fires, random)
    }

    /// The same with one goal, or `None` if it has no room for one. The goal takes the place of the
    /// door that decides the race. A maze with no wall around it has it far from Joe.
    pub fn make_with_goal(
        &self,
        size: Size,
        fires: Option<usize>,
        random: &mut Random,
    ) -> Option<Maze> {
        let mut maze = self.make(size, fires, random);
        let run = Run::of(&maze);
        let from_joe = Cancel::never(|cancel| distances(&maze, cancel));
        let doors: Vec<Cell> = maze.exits().filter(|&exit| exit != maze.start()).collect();
        let is_building = size.rows.min(size.cols) >= 3 && (1..=MOST_DOORS).contains(&doors.len());
        let goal = if is_building {
            let lateness = |&door: &Cell| {
                i64::from(from_joe.get(door)) - i64::from(run.arrival(Side::Fire, door))
            };
            let goal = doors.iter().copied().min_by_key(lateness)?;
            for door in doors {
                maze.set(maze.pos(door), Tile::Wall);
            }
            goal
        } else {
            let halfway = from_joe.latest() / 2;
            let far: Vec<Cell> = floor(&maze)
                .filter(|&cell| (halfway..NEVER).contains(&from_joe.get(cell)))
                .collect();
            let any =
                || size.positions().map(|pos| maze.cell(pos)).find(|&cell| cell != maze.start());
            far.choose(random).copied().or_else(any)?
        };
        maze.set(maze.pos(goal), Tile::Goal);
        Some(maze)
    }
}

/// Joe starts away from the border, if there is any such cell.
fn speckled(size: Size, wall_share: f64, random: &mut Random) -> Maze {
    let mut middle = |side: usize| random.random_range((side + 1) / 4..side - (side + 1) / 4);
    let joe = Pos::new(middle(size.rows), middle(size.cols));
    let random_tile = |_| if random.random_bool(wall_share) { Tile::Wall } else { Tile::Floor };
    Maze::from_fn(size, joe, random_tile)
}

/// Walls all round, or the size back if that leaves no inside.
fn enclosed(size: Size, mut is_wall: impl FnMut(Pos) -> bool) -> Result<Maze, Size> {
    let tile_at =
        |pos: Pos| if size.is_on_border(pos) || is_wall(pos) { Tile::Wall } else { Tile::Floor };
    if size.rows.min(size.cols) < 3 {
        Err(size)
    } else {
        Ok(Maze::from_fn(size, Pos::new(1, 1), tile_at))
    }
}

/// A depth-first walk between the cells whose row and column are both odd.
fn corridors(size: Size, random: &mut Random) -> Result<Maze, Size> {
    // In a maze with an even side, the last corridor is twice as wide.
    let lattice = Size::new((size.rows - 1) | 1, (size.cols - 1) | 1);
    let mut maze = enclosed(lattice, |_| true).map_err(|_| size)?;
    let mut stack = vec![maze.start()];
    while let Some(&cell) = stack.last() {
        let mut sides = [0, 1, 2, 3];
        sides.shuffle(random);
        let step = sides.into_iter().find_map(|side| {
            let wall = maze.neighbours(cell)[side];
            let next = maze.neighbours(wall)[side];
            (maze.tile(next) == Tile::Wall).then_some([wall, next])
        });
        let Some([wall, next]) = step else {
            stack.pop();
            continue;
        };
        maze.set(maze.pos(wall), Tile::Floor);
        maze.set(maze.pos(next), Tile::Floor);
        stack.push(next);
    }
    enclosed(size, |pos| {
        let pos = Pos::new(pos.row.min(lattice.rows - 2), pos.col.min(lattice.cols - 2));
        let makes_loop = (pos.row + pos.col) % 2 == 1 && random.random_bool(0.16);
        maze.at(pos) == Tile::Wall && !makes_loop
    })
}

fn rooms(size: Size, random: &mut Random) -> Result<Maze, Size> {
    let room = Size::new(random.random_range(4..=6), random.random_range(5..=7));
    let is_line = |at: usize, pitch: usize, side: usize| at.is_multiple_of(pitch) && at + 2 < side;
    let mut maze = enclosed(size, |pos| {
        is_line(pos.row, room.rows, size.rows) || is_line(pos.col, room.cols, size.cols)
    })?;
    for top in (0..size.rows - 2).step_by(room.rows) {
        for left in (0..size.cols - 2).step_by(room.cols) {
            let row = (top + random.random_range(1..room.rows)).min(size.rows - 2);
            let col = (left + random.random_range(1..room.cols)).min(size.cols - 2);
            for door in [Pos::new(top, col), Pos::new(row, left)] {
                if !size.is_on_border(door) {
                    maze.set(door, Tile::Floor);
                }
            }
        }
    }
    Ok(maze)
}

fn snake(size: Size, fires: usize, random: &mut Random) -> Maze {
    let turn_at = |lane: usize| if lane.is_multiple_of(2) { size.cols - 2 } else { 1 };
    let is_wall = |pos: Pos| {
        let is_lane = !pos.row.is_multiple_of(2);
        if is_lane {
            return false;
        }
        let has_no_lane_below = pos.row + 2 == size.rows;
        has_no_lane_below || pos.col != turn_at(pos.row / 2 - 1)
    };
    let Ok(mut maze) = enclosed(size, is_wall) else {
        return with_fires(speckled(size, 0.0, random), fires, random);
    };
    let last_lane = (size.rows - 3) / 2;
    let exit_col = if last_lane.is_multiple_of(2) { size.cols - 1 } else { 0 };
    maze.set(Pos::new(2 * last_lane + 1, exit_col), Tile::Floor);
    if fires == 0 || size.cols == 3 {
        return maze;
    }
    maze.move_joe(Pos::new(1, 2));
    maze.set(Pos::new(1, 1), Tile::Fire);
    with_fires(maze, fires - 1, random)
}

fn close(size: Size, fires: usize, random: &mut Random) -> Maze {
    let building =
        if random.random_bool(0.5) { corridors(size, random) } else { rooms(size, random) };
    race(building, fires, random.random_range(0..=1), random)
}

fn floor(maze: &Maze) -> impl Iterator<Item = Cell> {
    let cells = (0..maze.tiles().len()).map(Cell::from_index);
    cells.filter(|&cell| maze.tile(cell) == Tile::Floor && cell != maze.start())
}

fn with_fires(maze: Maze, fires: usize, random: &mut Random) -> Maze {
    let cells = floor(&maze).collect();
    light(maze, cells, fires, random)
}

fn light(mut maze: Maze, mut cells: Vec<Cell>, fires: usize, random: &mut Random) -> Maze {
    let (chosen, _) = cells.partial_shuffle(random, fires);
    for &mut cell in chosen {
        maze.set(maze.pos(cell), Tile::Fire);
    }
    maze
}

fn is_open(maze: &Maze, cell: Cell) -> bool {
    matches!(maze.tile(cell), Tile::Floor | Tile::Fire)
}

fn neighbours_that_are(tile: Tile, maze: &Maze, cell: Cell) -> Vec<Cell> {
    maze.neighbours(cell).into_iter().filter(|&next| maze.tile(next) == tile).collect()
}

/// A wall of the border that could become a door.
#[derive(Clone, Copy)]
struct Doorway {
    door: Cell,
    /// The open cell behind it.
    inside: Cell,
}

fn doorways(maze: &Maze) -> Vec<Doorway> {
    let is_on_border = |cell: Cell| maze.way_out(cell).is_some();
    let mut doorways = Vec::new();
    for inside in (0..maze.tiles().len()).map(Cell::from_index) {
        if !is_open(maze, inside) || is_on_border(inside) {
            continue;
        }
        for door in maze.neighbours(inside) {
            if maze.tile(door) == Tile::Wall && is_on_border(door) {
                doorways.push(Doorway { door, inside });
            }
        }
    }
    doorways
}

/// Gives `building` a door that Joe reaches `lead` minutes ahead of the fire, or as near that as it
/// has room for, and up to two more that the fire closes first.
fn race(building: Result<Maze, Size>, fires: usize, lead: Minute, random: &mut Random) -> Maze {
    let mut maze = match building {
        Ok(maze) => maze,
        // Every cell is an exit, so the closest race is a fire beside Joe.
        Err(size) => {
            let maze = speckled(size, 0.0, random);
            let beside = neighbours_that_are(Tile::Floor, &maze, maze.start());
            return light(maze, beside, fires, random);
        }
    };
    let &Doorway { door, inside } =
        doorways(&maze).choose(random).expect("a building has floor behind its wall");
    maze.move_joe(maze.pos(door));
    let to_door = Cancel::never(|cancel| distances(&maze, cancel));
    let depth = to_door.latest();
    let at_depth = |maze: &Maze, depth: Minute| {
        floor(maze).filter(|&cell| to_door.get(cell) == depth).collect::<Vec<Cell>>()
    };
    let joes_depth = (depth * 3 / 4).min(depth.saturating_sub(lead)).max(1);
    let joe = *at_depth(&maze, joes_depth).choose(random).unwrap_or(&inside);
    maze.move_joe(maze.pos(joe));
    if fires == 0 {
        return maze;
    }
    // From as far from Joe as may be, so that the two meet late.
    let from_joe = Cancel::never(|cancel| distances(&maze, cancel));
    let rivals = at_depth(&maze, joes_depth + lead);
    let Some(rival) = rivals.into_iter().max_by_key(|&cell| from_joe.get(cell)) else {
        let along_wall = neighbours_that_are(Tile::Wall, &maze, door);
        maze.move_joe(maze.pos(inside));
        return light(maze, along_wall, 1, random);
    };
    maze.set(maze.pos(rival), Tile::Fire);
    let behind = floor(&maze)
        .filter(|&cell| (joes_depth + lead..NEVER).contains(&to_door.get(cell)))
        .collect();
    let mut maze = light(maze, behind, fires - 1, random);
    let run = Run::of(&maze);
    let mut traps = doorways(&maze);
    traps.retain(|trap| {
        let needs = from_joe.get(trap.inside);
        let burns_first = run.arrival(Side::Fire, trap.inside) <= needs;
        let is_tempting = needs < joes_depth;
        burns_first && is_tempting
    });
    let (chosen, _) = traps.partial_shuffle(random, 2);
    for &mut Doorway { door: trap, .. } in chosen {
        // Two doors side by side would be a short cut.
        let open_sides =
            maze.neighbours(trap).into_iter().filter(|&cell| is_open(&maze, cell)).count();
        if open_sides == 1 {
            maze.set(maze.pos(trap), Tile::Floor);
        }
    }
    maze
}
