//! What there is to explain in a scene.

use super::{AGES, Role, Scene};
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
    /// Whether it is about what lies behind a frontier. Where there is colour, that says enough.
    pub fn is_trail(&self) -> bool {
        matches!(self.role, Role::Burning(_) | Role::Reached(_))
    }
}

/// Only what is in the picture now, the most telling first.
pub fn legend(scene: &Scene<'_>) -> Vec<LegendRow> {
    let Some(history) = scene.history else { return Vec::new() };
    let (run, minute, verdict) = (&history.run, scene.minute, scene.verdict());
    let mut rows = Vec::new();
    let mut add = |is_shown: bool, role: Role, label: &'static str, count: String| {
        rows.extend(is_shown.then_some(LegendRow { role, label, count }));
    };
    let [fire, joe] = Side::BOTH.map(|side| run.frontier(side, minute).len());
    let has_tree = run.before(Side::Joe, minute + 1).len() > 1;
    let has_escaped = matches!(verdict, Some(Verdict::Escaped { .. }));
    add(has_escaped, Role::Route, "his route", String::new());
    add(matches!(verdict, Some(Verdict::CutOff(_))), Role::Miss, "nearest miss", String::new());
    add(fire > 0, Role::FireFront, "fire's frontier", grouped(fire as u64));
    add(verdict.is_none(), Role::JoeFront, "Joe's frontier", grouped(joe as u64));
    let ways = if verdict.is_some() { "his last ways" } else { "ways still open" };
    add(has_tree && !has_escaped, Role::Branch(0), ways, String::new());
    let (open, exits) = history.exits_open(minute);
    match history.maze.has_fire() {
        _ if has_escaped => {}
        true => add(
            exits > 0,
            Role::Exit,
            "exits open",
            format!("{} of {}", grouped(open as u64), grouped(exits as u64)),
        ),
        false => {
            add(exits > 0, Role::Exit, if exits == 1 { "exit" } else { "exits" }, String::new())
        }
    }
    let goals = history.goals().len() - usize::from(has_escaped && history.maze.has_goal());
    add(goals > 0, Role::Goal, if goals == 1 { "the goal" } else { "the goals" }, String::new());
    add(scene.shows_start(), Role::Start, "his start", String::new());
    add(
        !run.before(Side::Fire, minute).is_empty(),
        Role::Burning(AGES / 2),
        "burning",
        String::new(),
    );
    add(has_tree, Role::Reached(AGES / 2), "reached", String::new());
    rows
}
