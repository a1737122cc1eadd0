//! The pseudocode of each method.

use super::{Algorithm, Faults, Method, Op, Refusal, Side, Step};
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
        let Algorithm { method, faults, .. } = *algorithm;
        let is_plain = algorithm.is_plain_on(maze);
        let mut lines = if is_plain { PLAIN } else { method.code() }.map(|text| (text, false));
        let changes = match &algorithm.mistake {
            _ if is_plain => plain_changes(faults, maze.has_goal()),
            Some(mistake) => mistake.faulty_lines,
            None if faults.takes_newest => &[(6, "while any: take the newest (cell, t)")],
            None => &[],
        };
        match (is_plain, maze.has_goal()) {
            (true, false) => lines[4].0 = "  if cell is an exit: walk back",
            (false, true) if method == Method::OneQueue => {
                lines[7].0 = " else if on the goal: return t"
            }
            (false, true) => lines[7].0 = "  if on the goal: return t",
            _ => {}
        }
        // The mistakes about exits change nothing where there is a goal.
        for &(number, text) in
            changes.iter().filter(|&&(number, _)| is_plain || number != 7 || !maze.has_goal())
        {
            lines[number] = (text, true);
        }
        let container = if faults.takes_newest { "stack" } else { "queue" };
        let line = |(text, is_marked): (&str, bool)| CodeLine {
            text: text.replace("queue", container),
            is_marked,
        };
        Self { lines: lines.map(line).into(), is_plain, method }
    }

    /// Also marks where it differs from `other`, if nothing is marked and the two are mostly alike.
    pub fn compared_with(mut self, other: &Self) -> Self {
        let differs: Vec<bool> = self
            .lines
            .iter()
            .zip(&other.lines)
            .map(|(own, other)| own.text != other.text)
            .collect();
        if !self.lines.iter().any(|line| line.is_marked)
            && differs.iter().filter(|&&differs| differs).count() <= 4
        {
            self.lines.iter_mut().zip(differs).for_each(|(line, differs)| line.is_marked = differs);
        }
        self
    }

    pub fn width(&self) -> usize {
        if self.is_plain { PLAIN[0].len() } else { CODE_WIDTH }
    }

    /// The lines that perform `op`.
    pub fn lines_of(&self, op: Op) -> Range<usize> {
        match op.step {
            _ if !self.is_plain => self.method.line_of(op)..self.method.line_of(op) + 1,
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

/// What `faults` make of the lines of [`PLAIN`].
fn plain_changes(faults: Faults, has_goal: bool) -> &'static [(usize, &'static str)] {
    match faults {
        Faults { takes_newest: true, .. } => &[(3, "  cell = take the newest")],
        Faults { marks_on_take: true, .. } => {
            &[(3, "  cell = the oldest; now visited"), (7, "    add next to queue only")]
        }
        _ if has_goal => &[],
        Faults { step_out_is_free: true, .. } => &[(4, "  if an exit: answer dist[cell]")],
        Faults { start_is_no_exit: true, .. } => &[(4, "  if an exit, not start: done")],
        Faults { two_sides_only: true, .. } => &[(4, "  if bottom or right: walk back")],
        _ => &[],
    }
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
