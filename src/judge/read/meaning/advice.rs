//! Options that would open a grid in unknown symbols. They are a form for the user to correct, and
//! the reader never takes them itself.

use super::census::{Census, MOST_LISTED};
use crate::judge::alphabet::{Alphabet, Role};
use crate::judge::read::blocks::Block;
use crate::judge::symbols::JOE_AND_FIRE;

pub fn options_to_adapt(text: &str, block: &Block<'_>, census: &Census) -> String {
    let grid = Cells { text, block };
    let roles = likely_roles(&grid, census);
    let own = Alphabet::from(&JOE_AND_FIRE);
    let is_new = |&(role, c): &(Role, char)| own.role(c) != Some(role);
    let mut options = Vec::new();
    if roles.iter().any(is_new) {
        let mut named = Vec::new();
        for role in Role::ALL {
            let of_role = || roles.iter().filter(|(own, _)| *own == role);
            let symbols: String = of_role().map(|&(_, c)| c).collect();
            if symbols.contains(' ') {
                named.push(format!("{}=\"{symbols}\"", role.name()));
            } else if of_role().any(is_new) {
                named.push(format!("{}={symbols}", role.name()));
            }
        }
        options.push(format!("--symbols '{}'", named.join(" ").replace('\'', "'\\''")));
    }
    if roles.iter().all(|&(role, _)| role != Role::Start) {
        options.extend(grid.first_and_last_open(|c| roles.contains(&(Role::Wall, c))));
    }
    options.join(" ")
}

fn likely_roles(grid: &Cells<'_, '_>, census: &Census) -> Vec<(Role, char)> {
    let own = Alphabet::from(&JOE_AND_FIRE);
    let own_role = |c: char| match c {
        // With spaces for floor, a lone dot is something else. With no J, a lone F may be a finish.
        '.' if census.has_once(c) && census.has(' ') => None,
        'F' if census.has_once(c) && !census.has('J') => None,
        _ => own.role(c),
    };
    let mut roles: Vec<(Role, char)> =
        census.symbols().filter_map(|c| Some((own_role(c)?, c))).collect();
    let mut foreign: Vec<char> =
        census.symbols().filter(|&c| own_role(c).is_none()).take(MOST_LISTED).collect();
    // The first cell is most often a wall. In a grid of digits with no frame, it is the start.
    let corner = grid.row(0).into_iter().find(|c| foreign.contains(c));
    let is_corner_wall = corner.is_some_and(|c| !c.is_ascii_digit() || grid.is_framed_by(c));
    // The earlier a symbol comes, the earlier its role: wall before floor, start before goal.
    foreign.sort_by_key(|&c| {
        let is_likely_wall = (Some(c) == corner) == is_corner_wall;
        let is_likely_start = "SAP@o".contains(c);
        (!is_likely_wall, census.has_once(c), !is_likely_start, c)
    });
    for c in foreign {
        let wanted: &[Role] = match c {
            '🔥' => &[Role::Fire],
            _ if census.has_once(c) => &[Role::Start, Role::Goal, Role::Fire],
            _ => &[Role::Wall, Role::Floor],
        };
        let free = wanted.iter().find(|&&role| roles.iter().all(|&(taken, _)| taken != role));
        roles.push((*free.unwrap_or(&Role::Wall), c));
    }
    roles
}

struct Cells<'a, 'b> {
    text: &'a str,
    block: &'b Block<'a>,
}

impl Cells<'_, '_> {
    /// An empty cell is a space.
    fn row(&self, row: usize) -> Vec<char> {
        let cells = self.block.cells(self.text, self.block.rows[row]);
        cells.into_iter().map(|cell| cell.character(self.text).unwrap_or(' ')).collect()
    }

    /// Whether `symbol` runs all round it.
    fn is_framed_by(&self, symbol: char) -> bool {
        let last = self.block.rows.len() - 1;
        (0..=last).all(|row| match &self.row(row)[..] {
            [left, .., right] if row != 0 && row != last => [*left, *right] == [symbol; 2],
            cells => cells.iter().all(|&c| c == symbol),
        })
    }

    /// As `--start` and `--goal`.
    fn first_and_last_open(&self, is_wall: impl Fn(char) -> bool) -> Option<String> {
        let rows = 0..self.block.rows.len();
        let first = |row: usize| Some((row, self.row(row).iter().position(|&c| !is_wall(c))?));
        let last = |row: usize| Some((row, self.row(row).iter().rposition(|&c| !is_wall(c))?));
        let (start, goal) = (rows.clone().find_map(first)?, rows.rev().find_map(last)?);
        Some(format!("--start {},{} --goal {},{}", start.0, start.1, goal.0, goal.1))
    }
}
