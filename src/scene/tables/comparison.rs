//! Where a program's tables first depart from the truth, in a way that no right program's do.

use super::reading::{Printed, first_at, is_idle_mark, open_cells};
use crate::maze::{Cell, Direction, Maze, Tile};
use crate::search::{Departure, Difference, Minute, NEVER, PerSide, Run, Side, Table};
use std::collections::BTreeSet;

/// What a program's answer says of its search.
#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    Right,
    /// That Joe is on his last cell at this minute.
    Arrives(Minute),
    NoWay,
    /// It gave no answer, or its route is what is wrong.
    Nothing,
}

struct Comparison<'a> {
    maze: &'a Maze,
    truth: &'a Run,
    claim: Claim,
    /// When Joe is truly on his last cell, if he gets there.
    arrives: Option<Minute>,
}

/// The first difference, with what should have happened there and what did.
pub fn first_difference(
    maze: &Maze,
    truth: &Run,
    tables: &PerSide<Option<Printed>>,
    claim: Claim,
) -> Option<(Difference, String)> {
    let arrives = truth.outcome().exit().map(|exit| truth.arrival(Side::Joe, exit));
    let comparison = Comparison { maze, truth, claim, arrives };
    let explained = |side: Side, table: &Printed, (minute, cell): (Minute, Cell)| {
        let right = truth.arrival(side, cell);
        let departure = Departure::Arrival { side, right, wrong: table.minutes.get(cell) };
        (Difference { cell, minute, departure }, comparison.explain(side, table, cell))
    };
    let certain = |side: Side| {
        let table = tables[side].as_ref()?;
        if let Some(starts) = table.unequal_starts {
            let [first, second] =
                starts.map(|(cell, value)| format!("{value} at {}", maze.pos(cell)));
            let words =
                format!("All fires start at one minute. Your table has {first}, and {second}.");
            return Some((explained(side, table, (0, starts[1].0)).0, words));
        }
        Some(explained(side, table, comparison.earliest(side, &table.minutes)?))
    };
    let first = Side::BOTH.into_iter().filter_map(certain).min_by_key(|(found, _)| found.minute);

    // A right program may have Joe's minute in a burning cell too. So such a cell is blamed only
    // if his way out needs it, and never when a fault in the fire's table lets him in.
    let Some(joe) = &tables.joe else { return first };
    let Some(step) = comparison.step_into_fire(&joe.minutes) else { return first };
    let (in_fire, explanation) = explained(Side::Joe, joe, step);
    if first.as_ref().is_some_and(|(first, _)| first.minute <= in_fire.minute) {
        first
    } else if tables.fire.is_some() {
        certain(Side::Fire).or(Some((in_fire, explanation)))
    } else {
        Some((in_fire, explanation + " Print the fire's table too: the fault may be there."))
    }
}

impl Comparison<'_> {
    fn earliest(&self, side: Side, table: &Table) -> Option<(Minute, Cell)> {
        let Self { maze, truth, .. } = *self;
        let filled = self.surely_filled(side, table);
        let differs = |&cell: &Cell| {
            let right = truth.arrival(side, cell);
            let given = table.get(cell);
            let may_be_blank = right >= filled || right == 0 && self.claim == Claim::Right;
            if given == right || given == NEVER && may_be_blank {
                return false;
            }
            // His plain distance to a goal may be by a way that burns.
            let is_free_goal =
                maze.tile(cell) == Tile::Goal && maze.has_fire() && self.claim == Claim::Right;
            let is_harmless = match side {
                // Where Joe is first, a later fire changes nothing. So many programs let him block
                // it.
                Side::Fire => given > right && first_at(truth, cell) == Side::Joe,
                Side::Joe => is_free_goal || is_idle_mark(truth, cell, given),
            };
            !is_harmless
        };
        let minute_of = |cell: Cell| (truth.arrival(side, cell).min(table.get(cell)), cell);
        open_cells(maze)
            .filter(differs)
            .map(minute_of)
            .min()
            .filter(|&(minute, _)| minute <= self.horizon())
    }

    /// The last minute that bears on the answer.
    fn horizon(&self) -> Minute {
        let claimed = if let Claim::Arrives(minute) = self.claim { minute } else { 0 };
        self.arrives.unwrap_or(self.truth.last_minute().max(claimed))
    }

    /// A program may stop as soon as it knows the answer. Before this minute, it cannot have.
    fn surely_filled(&self, side: Side, table: &Table) -> Minute {
        let arrives = self.arrives.unwrap_or(NEVER);
        let by_claim = match (self.claim, side) {
            (Claim::Right, _) => return table.latest().min(self.horizon()),
            (Claim::NoWay, Side::Joe) => NEVER,
            (Claim::Arrives(claimed), Side::Fire) => arrives.min(claimed + 1),
            (Claim::Arrives(claimed), Side::Joe) => arrives.min(claimed),
            (Claim::NoWay | Claim::Nothing, _) => 0,
        };
        by_claim.max(table.latest())
    }

    /// Where the way out that its answer claims first enters a burning cell. Of several ways
    /// through Joe's table, it takes the one that stays safe the longest.
    fn step_into_fire(&self, joes: &Table) -> Option<(Minute, Cell)> {
        let Claim::Arrives(claimed) = self.claim else { return None };
        let Self { maze, truth, .. } = *self;
        let is_burning = |cell: Cell| is_idle_mark(truth, cell, joes.get(cell));
        let mut ring: BTreeSet<Cell> =
            maze.goals().chain(maze.exits()).filter(|&end| joes.get(end) == claimed).collect();
        for minute in (1..=claimed).rev() {
            let before = |cell: Cell| {
                maze.neighbours(cell).into_iter().filter(move |&next| joes.get(next) == minute - 1)
            };
            let comes_from_safety =
                |cell: Cell| before(cell).any(|from| truth.arrival(Side::Joe, from) == minute - 1);
            if let Some(&cell) = ring.iter().find(|&&cell| comes_from_safety(cell)) {
                return is_burning(cell).then_some((minute, cell));
            }
            ring = ring.into_iter().flat_map(before).collect();
        }
        None
    }

    fn explain(&self, side: Side, table: &Printed, cell: Cell) -> String {
        let Self { maze, truth, .. } = *self;
        let right = truth.arrival(side, cell);
        let given = table.minutes.get(cell);
        let from = truth.tables()[side].way_back(maze, cell).nth(1);
        let origin = from.map(|from| format!(", from {}", maze.pos(from))).unwrap_or_default();
        let should = match (side, right, truth.arrival(Side::Fire, cell)) {
            (Side::Fire, NEVER, _) => "It never burns".to_owned(),
            (Side::Fire, ..) => format!("It burns at minute {right}{origin}"),
            (Side::Joe, NEVER, burns) if burns <= given => {
                format!("It burns at minute {burns}, so Joe cannot enter")
            }
            (Side::Joe, NEVER, _) => "Joe cannot get there".to_owned(),
            (Side::Joe, ..) => format!("Joe gets there at minute {right}{origin}"),
        };
        let did = match given {
            NEVER => "never".to_owned(),
            _ if table.base == 0 => format!("minute {given}"),
            _ => format!("{}, which is minute {given}", given + table.base),
        };
        let missing = match from.and_then(|from| maze.direction(from, cell)) {
            Some(step) if given > right => self.missing_move(side, &table.minutes, step),
            _ => None,
        };
        format!("{should}. Your table says {did}.{}", missing.unwrap_or_default())
    }

    /// A remark, if the table has moves, and none of them is a `step`.
    fn missing_move(&self, side: Side, table: &Table, step: Direction) -> Option<String> {
        let makes = |step: Direction| {
            let mut reached = open_cells(self.maze).filter(|&cell| table.get(cell) != NEVER);
            reached.any(|cell| table.get(self.maze.neighbour(cell, step)) == table.get(cell) + 1)
        };
        let way = ["up", "to the right", "down", "to the left"][step as usize];
        let who = if side == Side::Fire { "fire" } else { "Joe" };
        (!makes(step) && Direction::ALL.into_iter().any(makes))
            .then(|| format!(" That is a move {way}. Your {who} makes none in this maze."))
    }
}
