//! The kinds of cell that a scene has.

use super::{AGES, History, Role, Scene};
use crate::search::{Minute, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LegendRow {
    pub role: Role,
    pub label: &'static str,
    pub count: Option<usize>,
}

/// The most telling kinds first.
pub fn legend(history: &History, minute: Minute) -> Vec<LegendRow> {
    let run = &history.run;
    let ending = Scene::at(history, minute).verdict().and_then(|verdict| match verdict.route().len() {
        0 => verdict.nearest_miss().map(|_| (Role::Miss, "nearest miss", None)),
        cells => Some((Role::Route, "route", Some(cells))),
    });
    let rows = [
        (Role::FireFront, "fire's frontier", Some(run.frontier(Side::Fire, minute).len())),
        (Role::Burning(AGES / 2), "burning", Some(run.before(Side::Fire, minute).len())),
        (Role::JoeFront, "Joe's frontier", Some(run.frontier(Side::Joe, minute).len())),
        (Role::Reached(AGES / 2), "reached", None),
        ending.unwrap_or((Role::Exit, "exit", None)),
        (Role::Floor, "floor", None),
        (Role::Wall, "wall", None),
    ];
    rows.map(|(role, label, count)| LegendRow { role, label, count }).to_vec()
}
