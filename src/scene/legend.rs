//! What there is to explain in a scene.

use super::{AGES, History, Role, Scene};
use crate::maze::Cell;
use crate::search::{Side, Verdict};
use crate::text::grouped;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegendRow {
    pub role: Role,
    pub label: &'static str,
    /// May be empty.
    pub count: String,
}

impl LegendRow {
    pub fn new(role: Role, label: &'static str) -> Self {
        Self { role, label, count: String::new() }
    }

    /// Whether it is about what lies behind a frontier. Where there is colour, that says enough.
    pub fn is_trail(&self) -> bool {
        matches!(self.role, Role::Burning(_) | Role::Reached(_))
    }
}

/// Only what is in the picture now, the most telling first.
pub fn legend(scene: &Scene<'_>) -> Vec<LegendRow> {
    let Some(history) = scene.history else { return Vec::new() };
    let run = &history.run;
    let verdict = scene.verdict();
    let has_escaped = matches!(verdict, Some(Verdict::Escaped { .. }));
    let has_tree = run.before(Side::Joe, scene.minute + 1).len() > 1;

    let mut rows = Vec::new();
    if has_escaped {
        rows.push(LegendRow::new(Role::Route, "his route"));
    }
    if scene.miss().is_some() {
        rows.push(LegendRow::new(Role::Miss, "nearest miss"));
    }
    // At the verdict, the end of the route or the nearest miss may be drawn over all there is of it.
    let shows = |&cell: &Cell| scene.face(cell).from == Role::FireFront;
    if run.frontier(Side::Fire, scene.minute).iter().any(shows) {
        rows.push(LegendRow::new(Role::FireFront, "fire's frontier"));
    }
    if verdict.is_none() {
        rows.push(LegendRow::new(Role::JoeFront, "Joe's frontier"));
    }
    if has_tree && !has_escaped {
        let label = if verdict.is_some() { "his last ways" } else { "ways still open" };
        rows.push(LegendRow::new(Role::Branch(0), label));
    }
    if verdict.is_none() {
        rows.extend(exits(history, scene));
    }
    match history.goals().len() - usize::from(has_escaped && history.maze.has_goal()) {
        0 => {}
        1 if history.maze.has_fire() => {
            rows.push(LegendRow::new(Role::Goal, "the goal: never burns"))
        }
        1 => rows.push(LegendRow::new(Role::Goal, "the goal")),
        _ => rows.push(LegendRow::new(Role::Goal, "the goals")),
    }
    if scene.shows_start() {
        rows.push(LegendRow::new(Role::Start, "his start"));
    }
    if !run.before(Side::Fire, scene.minute).is_empty() {
        rows.push(LegendRow::new(Role::Burning(AGES / 2), "burning"));
    }
    if has_tree {
        rows.push(LegendRow::new(Role::Reached(AGES / 2), "reached"));
    }
    if history.has_walls() {
        rows.push(LegendRow::new(Role::Wall, "wall"));
    }
    rows
}

fn exits(history: &History, scene: &Scene<'_>) -> Option<LegendRow> {
    let (open, exits) = history.exits_open(scene.minute);
    match (exits, history.maze.has_fire()) {
        (0, _) => None,
        (1, false) => Some(LegendRow::new(Role::Exit, "exit")),
        (_, false) => Some(LegendRow::new(Role::Exit, "exits")),
        (_, true) => Some(LegendRow {
            count: format!("{} of {}", grouped(open as u64), grouped(exits as u64)),
            ..LegendRow::new(Role::Exit, "exits open")
        }),
    }
}
