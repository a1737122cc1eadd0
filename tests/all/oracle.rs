//! The rules worked out another way: Dijkstra's search from `pathfinding`, over plain positions.

use firemaze::maze::{Maze, Pos, Tile};
use pathfinding::prelude::dijkstra_all;
use std::collections::HashMap;

pub struct Oracle {
    pub fire: HashMap<Pos, u32>,
    pub joe: HashMap<Pos, u32>,
    /// Joe's distances, ignoring the fire, by ways that do not go through a goal.
    pub distance: HashMap<Pos, u32>,
    pub answer: Option<u32>,
}

fn distances(maze: &Maze, sources: &[Pos], may_enter: impl Fn(Pos) -> bool) -> HashMap<Pos, u32> {
    let next = |from: &Option<Pos>| match *from {
        None => sources.iter().map(|&source| (Some(source), 0)).collect::<Vec<_>>(),
        Some(pos) if maze.at(pos) == Tile::Goal => Vec::new(),
        Some(pos) => open_neighbours(maze, pos)
            .into_iter()
            .filter(|&pos| may_enter(pos))
            .map(|pos| (Some(pos), 1))
            .collect(),
    };
    dijkstra_all(&None, next).into_iter().map(|(pos, (_, cost))| (pos.unwrap(), cost)).collect()
}

/// The first minute at which Joe can be in each cell. A goal is floor like any other.
fn rings(maze: &Maze, fire: &HashMap<Pos, u32>) -> HashMap<Pos, u32> {
    let mut reached = HashMap::from([(maze.joe(), 0)]);
    let mut ring = vec![maze.joe()];
    for minute in 1.. {
        let mut next: Vec<Pos> = ring.iter().flat_map(|&pos| open_neighbours(maze, pos)).collect();
        next.retain(|pos| fire.get(pos).is_none_or(|&burns| minute < burns));
        next.retain(|&pos| !reached.contains_key(&pos) && reached.insert(pos, minute).is_none());
        if next.is_empty() {
            break;
        }
        ring = next;
    }
    reached
}

/// Up, right, down and left.
pub fn open_neighbours(maze: &Maze, Pos { row, col }: Pos) -> Vec<Pos> {
    [(row.wrapping_sub(1), col), (row, col + 1), (row + 1, col), (row, col.wrapping_sub(1))]
        .into_iter()
        .map(|(row, col)| Pos::new(row, col))
        .filter(|&pos| maze.size().contains(pos) && maze.at(pos) != Tile::Wall)
        .collect()
}

fn step_out(maze: &Maze) -> u32 {
    u32::from(!maze.tiles().contains(&Tile::Goal))
}

impl Oracle {
    pub fn of(maze: &Maze) -> Self {
        let fires: Vec<Pos> =
            maze.size().positions().filter(|&pos| maze.at(pos) == Tile::Fire).collect();
        let fire = distances(maze, &fires, |pos| maze.at(pos) != Tile::Goal);
        let distance = distances(maze, &[maze.joe()], |_| true);
        let joe = rings(maze, &fire);
        let step_out = step_out(maze);
        let is_end = |pos: Pos| {
            if step_out == 1 { maze.size().is_on_border(pos) } else { maze.at(pos) == Tile::Goal }
        };
        let answer =
            joe.iter().filter(|&(&pos, _)| is_end(pos)).map(|(_, minute)| minute + step_out).min();
        Self { fire, joe, distance, answer }
    }

    /// The exit, when it burns, and Joe's distance.
    pub fn nearest_miss(&self, maze: &Maze) -> Option<(Pos, u32, u32)> {
        let goals: Vec<Pos> =
            maze.size().positions().filter(|&pos| maze.at(pos) == Tile::Goal).collect();
        let is_beside =
            |pos: Pos, goal: &Pos| pos.row.abs_diff(goal.row) + pos.col.abs_diff(goal.col) == 1;
        let is_exit = |pos: Pos| match goals.is_empty() {
            true => maze.size().is_on_border(pos),
            false => maze.at(pos) != Tile::Goal && goals.iter().any(|goal| is_beside(pos, goal)),
        };
        let exits = self.distance.iter().filter(|&(&pos, _)| is_exit(pos));
        exits
            .map(|(&pos, &needs)| (pos, self.fire[&pos], needs))
            .min_by_key(|&(pos, burns, needs)| (needs - burns, needs, pos))
    }

    pub fn assert_is_shortest_route(&self, maze: &Maze, route: &[Pos]) {
        assert_eq!(Some(route.len() as u32 - 1 + step_out(maze)), self.answer);
        assert_eq!(route[0], maze.joe());
        let end = route[route.len() - 1];
        assert!(if step_out(maze) == 1 {
            maze.size().is_on_border(end)
        } else {
            maze.at(end) == Tile::Goal
        });
        for (minute, step) in (1..).zip(route.windows(2)) {
            assert_eq!(step[0].row.abs_diff(step[1].row) + step[0].col.abs_diff(step[1].col), 1);
            assert!(matches!(maze.at(step[1]), Tile::Floor | Tile::Goal));
            assert!(
                self.fire.get(&step[1]).is_none_or(|&burns| minute < burns),
                "{} is burning",
                step[1]
            );
        }
    }
}
