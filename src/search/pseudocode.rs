//! The pseudocode of each method.

use super::{Method, Op, Refusal, Side, Step};

/// The widest line of pseudocode, which the queue panel must have room for.
pub const CODE_WIDTH: usize = 36;

const LOCKSTEP: [&str; 12] = [
    "fire queue = the fires",
    "Joe queue = his start",
    "for t = 0, 1, 2, ...",
    " take each fire cell of minute t:",
    "  skip a wall or burning neighbour",
    "  else it burns: add it at t+1",
    " take each Joe cell of minute t:",
    "  if on the edge: return t+1",
    "  skip a wall or seen neighbour",
    "  skip a burning neighbour",
    "  else mark it: add it at t+1",
    " if Joe has none: return IMPOSSIBLE",
];

const ONE_QUEUE: [&str; 12] = [
    "add Joe to the queue",
    "add every fire behind him",
    "while any: take the oldest (cell, t)",
    " if it is the fire's:",
    "  skip a wall or burning neighbour",
    "  else it burns: add it at t+1",
    " else if the cell has burnt: drop it",
    " else if on the edge: return t+1",
    " else skip a wall or seen neighbour",
    "  skip a burning neighbour",
    "  else mark it: add it at t+1",
    "return IMPOSSIBLE",
];

const TWO_PASS: [&str; 12] = [
    "burns[every cell] = never",
    "add every fire; its burns = 0",
    "while any: take the oldest (cell, t)",
    "  skip neighbour n if wall or timed",
    "  else burns[n] = t+1; add n",
    "add Joe",
    "while any: take the oldest (cell, t)",
    "  if on the edge: return t+1",
    "  skip neighbour n if wall or seen",
    "  skip n unless t+1 < burns[n]",
    "  else mark n; add n at t+1",
    "return IMPOSSIBLE",
];

const PER_FIRE: [&str; 12] = {
    let mut lines = TWO_PASS;
    lines[1] = "for each fire: add it; its burns = 0";
    lines[2] = " while any: take oldest (cell, t)";
    lines[3] = "  skip n if wall or burns[n] <= t+1";
    lines[4] = "  else lower burns[n] to t+1; add n";
    lines
};

impl Method {
    pub fn code(self) -> [&'static str; 12] {
        match self {
            Self::Lockstep => LOCKSTEP,
            Self::OneQueue => ONE_QUEUE,
            Self::TwoPass => TWO_PASS,
            Self::PerFire => PER_FIRE,
        }
    }

    /// Whether the fire's table is finished before Joe takes a step.
    pub fn has_passes(self) -> bool {
        matches!(self, Self::TwoPass | Self::PerFire)
    }

    /// The line of [`Self::code`] that performs `op`.
    pub fn line_of(self, op: Op) -> usize {
        let [lockstep, one_queue, passes] = match (op.entry.side, op.step) {
            (Side::Fire, Step::Seed | Step::Idle) => [0, 1, 1],
            (Side::Fire, Step::Refuse { .. }) => [4, 4, 3],
            (Side::Fire, Step::Add { .. }) => [5, 5, 4],
            (Side::Fire, _) => [3, 2, 2],
            (Side::Joe, Step::Seed | Step::Idle) => [1, 0, 5],
            (Side::Joe, Step::Take | Step::Mark) => [6, 2, 6],
            (Side::Joe, Step::Drop) => [6; 3],
            (Side::Joe, Step::Leave { .. }) => [7; 3],
            (Side::Joe, Step::Refuse { why: Refusal::Wall | Refusal::Seen | Refusal::Goal, .. }) => [8; 3],
            (Side::Joe, Step::Refuse { why: Refusal::Fire, .. }) => [9; 3],
            (Side::Joe, Step::Add { .. }) => [10; 3],
            (Side::Joe, Step::GiveUp) => [11; 3],
        };
        match self {
            Self::Lockstep => lockstep,
            Self::OneQueue => one_queue,
            Self::TwoPass | Self::PerFire => passes,
        }
    }
}
