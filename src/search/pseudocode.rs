//! The pseudocode of each method.

use super::{Algorithm, Fault, Method, Op, Refusal, Side, Step};
use crate::maze::Maze;
use std::ops::Range;

/// The widest line of pseudocode, which the queue panel must have room for.
pub const CODE_WIDTH: usize = 36;

/// For a maze with no fire, on which all the methods are the same.
const PLAIN: [&str; 12] = [
    "queue = [start]; dist[start] = 0",
    "visited = {start}",
    "while queue is not empty:",
    "  cell = take the oldest",
    "  if cell is the goal: walk back",
    "  for next beside cell:",
    "    if wall or visited: skip",
    "    add next to visited, queue",
    "    dist[next] = dist[cell] + 1",
    "    parent[next] = cell",
    "no goal found: there is no way",
    "walk back: cell = parent[cell]",
];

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

/// What an algorithm does on one kind of maze.
pub struct Code {
    pub lines: Vec<CodeLine>,
    /// It says nothing of fire.
    pub is_plain: bool,
    method: Method,
}

pub struct CodeLine {
    pub text: String,
    /// It is faulty, or differs from the code that it is compared with.
    pub is_marked: bool,
}

impl Code {
    pub fn of(algorithm: &Algorithm, maze: &Maze) -> Self {
        let method = algorithm.method;
        let is_plain = algorithm.is_plain_on(maze);
        let mut texts = if is_plain { PLAIN } else { method.code() };
        match (is_plain, maze.has_goal(), method) {
            (true, false, _) => texts[4] = "  if cell is an exit: walk back",
            (false, true, Method::OneQueue) => texts[7] = " else if on the goal: return t",
            (false, true, _) => texts[7] = "  if on the goal: return t",
            _ => {}
        }
        let changes = changes(algorithm, maze);
        for &(number, text) in changes {
            texts[number] = text;
        }
        let container = if algorithm.has(Fault::TakesNewest) { "stack" } else { "queue" };
        let line = |(number, text): (usize, &str)| CodeLine {
            text: text.replace("queue", container),
            is_marked: changes.iter().any(|&(changed, _)| changed == number),
        };
        Self { lines: texts.into_iter().enumerate().map(line).collect(), is_plain, method }
    }

    /// Also marks where it differs from `other`, if nothing is marked and the two are mostly alike.
    pub fn compared_with(mut self, other: &Self) -> Self {
        let pairs = self.lines.iter().zip(&other.lines);
        let differing = pairs.filter(|(own, other)| own.text != other.text).count();
        let has_marks = self.lines.iter().any(|line| line.is_marked);
        if !has_marks && differing <= 4 {
            for (own, other) in self.lines.iter_mut().zip(&other.lines) {
                own.is_marked = own.text != other.text;
            }
        }
        self
    }

    pub fn width(&self) -> usize {
        if self.is_plain { PLAIN[0].len() } else { CODE_WIDTH }
    }

    /// The lines that perform `op`.
    pub fn lines_of(&self, op: Op) -> Range<usize> {
        if !self.is_plain {
            let line = self.method.line_of(op);
            return line..line + 1;
        }
        match op.step {
            Step::Seed | Step::Idle => 0..2,
            Step::Take | Step::Mark | Step::Drop => 3..4,
            Step::Leave { .. } => 4..5,
            Step::Refuse { .. } => 6..7,
            Step::Add { .. } => 7..10,
            Step::GiveUp => 10..11,
        }
    }

    /// The lines that walk back along the parents, if it has any.
    pub fn walk_back(&self) -> Range<usize> {
        if self.is_plain { 11..12 } else { 0..0 }
    }
}

/// The lines that `algorithm` has in place of its method's, each with its number.
fn changes(algorithm: &Algorithm, maze: &Maze) -> &'static [(usize, &'static str)] {
    let is_plain = algorithm.is_plain_on(maze);
    let Some(mistake) = &algorithm.mistake else {
        return match (algorithm.has(Fault::TakesNewest), is_plain) {
            (true, true) => &[(3, "  cell = take the newest")],
            (true, false) => &[(6, "while any: take the newest (cell, t)")],
            (false, _) => &[],
        };
    };
    // The line about exits is not there to be wrong where there is a goal.
    if maze.has_goal() && !mistake.is_possible(true, true) {
        return &[];
    }
    if is_plain { mistake.faulty_plain_lines } else { mistake.faulty_lines }
}

impl Method {
    fn code(self) -> [&'static str; 12] {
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
    fn line_of(self, op: Op) -> usize {
        let [lockstep, one_queue, passes] = match (op.entry.side, op.step) {
            (Side::Fire, Step::Seed | Step::Idle) => [0, 1, 1],
            (Side::Fire, Step::Refuse { .. }) => [4, 4, 3],
            (Side::Fire, Step::Add { .. }) => [5, 5, 4],
            (Side::Fire, _) => [3, 2, 2],
            (Side::Joe, Step::Seed | Step::Idle) => [1, 0, 5],
            (Side::Joe, Step::Take | Step::Mark) => [6, 2, 6],
            (Side::Joe, Step::Drop) => [6; 3],
            (Side::Joe, Step::Leave { .. }) => [7; 3],
            (
                Side::Joe,
                Step::Refuse { why: Refusal::Wall | Refusal::Seen | Refusal::Goal, .. },
            ) => [8; 3],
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
