//! The pseudocode of each method.

use super::{Algorithm, Fault, Method, Op, Refusal, Side, Step};
use crate::maze::Maze;
use Side::{Fire, Joe};
use std::ops::Range;

/// The widest line of pseudocode, which the queue panel must have room for.
pub const CODE_WIDTH: usize = 36;

/// What a line is for. A mistake names the lines that it changes by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// No operation lights it.
    Structure,
    ClearTable,
    Start(Side),
    StartBoth,
    Take(Side),
    /// Taking from a queue that both sides share.
    TakeEither,
    DropBurnt,
    TestForEnd,
    Skip(Side),
    SkipBurning,
    Mark(Side),
    Parent,
    Add(Side),
    GoBack,
}

use Purpose::*;

type Listing = &'static [(Purpose, &'static str)];

/// For a maze with no fire, on which all the breadth-first methods are the same.
const PLAIN: Listing = &[
    (Start(Joe), "queue = [start]; dist[start] = 0"),
    (Structure, "while queue is not empty:"),
    (Take(Joe), "  cell = take the oldest"),
    (TestForEnd, "  if an exit: answer dist[cell] + 1"),
    (Structure, "  for next beside cell:"),
    (Skip(Joe), "    if wall or visited: skip"),
    (Mark(Joe), "    dist[next] = dist[cell] + 1"),
    (Parent, "    parent[next] = cell"),
    (Add(Joe), "    add next to the queue"),
];

const LOCKSTEP: Listing = &[
    (StartBoth, "queues = [every fire] and [start]"),
    (Structure, "for t = 1, 2, 3, ...:"),
    (Take(Fire), "  for cell in the fire's frontier:"),
    (Structure, "    for next beside cell:"),
    (Skip(Fire), "      if wall or burning: skip"),
    (Add(Fire), "      burns[next] = t; add next"),
    (Take(Joe), "  for cell in Joe's frontier:"),
    (TestForEnd, "    if cell is an exit: answer t"),
    (Structure, "    for next beside cell:"),
    (Skip(Joe), "      if wall or visited: skip"),
    (SkipBurning, "      if burning: skip"),
    (Parent, "      parent[next] = cell"),
    (Add(Joe), "      dist[next] = t; add next"),
];

const FIRES_FIRST: Listing =
    &[(Start(Fire), "queue = [every fire]"), (Start(Joe), "add start behind them")];

const JOE_FIRST: Listing =
    &[(Start(Joe), "queue = [start]"), (Start(Fire), "add every fire behind him")];

const ONE_QUEUE: Listing = &[
    (Structure, "while queue is not empty:"),
    (TakeEither, "  cell = take the oldest"),
    (TakeEither, "  t = its minute + 1"),
    (Structure, "  if it is the fire's:"),
    (Structure, "    for next beside cell:"),
    (Skip(Fire), "      if wall or burning: skip"),
    (Add(Fire), "      burns[next] = t; add next"),
    (Structure, "  if it is Joe's:"),
    (DropBurnt, "    if cell has burnt: drop it"),
    (TestForEnd, "    if cell is an exit: answer t"),
    (Structure, "    for next beside cell:"),
    (Skip(Joe), "      if wall or visited: skip"),
    (SkipBurning, "      if burning: skip"),
    (Parent, "      parent[next] = cell"),
    (Add(Joe), "      dist[next] = t; add next"),
];

const FIRES_TOGETHER: Listing = &[
    (ClearTable, "burns[every cell] = never"),
    (Start(Fire), "queue = [every fire], at minute 0"),
    (Structure, "while queue is not empty:"),
    (Take(Fire), "  cell = take the oldest"),
    (Structure, "  for next beside cell:"),
    (Skip(Fire), "    if wall or burning: skip"),
    (Mark(Fire), "    burns[next] = burns[cell] + 1"),
    (Add(Fire), "    add next to the queue"),
];

const FIRES_APART: Listing = &[
    (ClearTable, "burns[every cell] = never"),
    (Start(Fire), "for each fire: queue = [that fire]"),
    (Structure, "  while queue is not empty:"),
    (Take(Fire), "    cell = take the oldest"),
    (Structure, "    for next beside cell:"),
    (Skip(Fire), "      if wall or burns sooner: skip"),
    (Mark(Fire), "      burns[next] = burns[cell] + 1"),
    (Add(Fire), "      add next to the queue"),
];

const JOES_PASS: Listing = &[
    (Start(Joe), "queue = [start]; dist[start] = 0"),
    (Structure, "while queue is not empty:"),
    (Take(Joe), "  cell = take the oldest"),
    (Structure, "  t = dist[cell] + 1"),
    (TestForEnd, "  if cell is an exit: answer t"),
    (Structure, "  for next beside cell:"),
    (Skip(Joe), "    if wall or visited: skip"),
    (SkipBurning, "    skip unless t < burns[next]"),
    (Mark(Joe), "    dist[next] = t"),
    (Parent, "    parent[next] = cell"),
    (Add(Joe), "    add next to the queue"),
];

const DEPTH_FIRST: Listing = &[
    (Start(Joe), "search(start)"),
    (Structure, "to search(cell):"),
    (Structure, "  mark cell as visited"),
    (TestForEnd, "  if cell is an exit: done"),
    (Take(Joe), "  for next beside cell:"),
    (Skip(Joe), "    if wall or visited: skip"),
    (SkipBurning, "    if it burns by then: skip"),
    (Parent, "    parent[next] = cell"),
    (Add(Joe), "    search(next)"),
    (GoBack, "  go back to parent[cell]"),
];

const WALK_BACK: &str = "walk back: cell = parent[cell]";

/// What an algorithm does on one kind of maze.
pub struct Code {
    pub lines: Vec<CodeLine>,
    /// It says nothing of fire.
    pub is_plain: bool,
}

pub struct CodeLine {
    pub text: String,
    /// It is faulty, or differs from the code that it is compared with.
    pub is_marked: bool,
    purpose: Purpose,
}

impl Code {
    pub fn of(algorithm: &Algorithm, maze: &Maze) -> Self {
        let is_plain = algorithm.is_plain_on(maze);
        let listings: &[Listing] = match (algorithm.method, is_plain) {
            (Method::DepthFirst, true) => &[DEPTH_FIRST],
            (Method::DepthFirst, false) => &[FIRES_TOGETHER, DEPTH_FIRST],
            (_, true) => &[PLAIN],
            (Method::Lockstep, _) => &[LOCKSTEP],
            (Method::FiresFirst, _) => &[FIRES_FIRST, ONE_QUEUE],
            (Method::OneQueue, _) => &[JOE_FIRST, ONE_QUEUE],
            (Method::TwoPass, _) => &[FIRES_TOGETHER, JOES_PASS],
            (Method::PerFire, _) => &[FIRES_APART, JOES_PASS],
        };
        let line = |(purpose, text): (Purpose, &str)| CodeLine {
            text: text.to_owned(),
            is_marked: false,
            purpose,
        };
        let mut code = Self { lines: listings.concat().into_iter().map(line).collect(), is_plain };
        if is_plain {
            code.lines.retain(|line| line.purpose != SkipBurning);
        }
        if algorithm.method == Method::FiresFirst {
            code.lines.retain(|line| line.purpose != DropBurnt);
        }
        if maze.has_goal() && algorithm.method != Method::PerFire {
            code.replace(Skip(Fire), "if wall, goal or burning: skip", false);
        }
        if algorithm.has(Fault::MarksOnTake) {
            code.replace(Parent, "parent[next] = cell, if unset", false);
        }
        for &(purpose, text) in algorithm.faulty_lines() {
            code.replace(purpose, text, true);
        }
        // The mistakes about exits change nothing where there is a goal.
        if maze.is_flood() {
            code.lines.retain(|line| line.purpose != TestForEnd);
        } else if maze.has_goal() {
            code.replace(TestForEnd, "if cell is the goal: done", false);
        }
        code
    }

    /// Gives the line for `purpose` other words, and keeps its indentation.
    fn replace(&mut self, purpose: Purpose, text: &str, is_marked: bool) {
        if let Some(line) = self.lines.iter_mut().find(|line| line.purpose == purpose) {
            let indent = line.text.len() - line.text.trim_start().len();
            line.text.replace_range(indent.., text);
            line.is_marked = is_marked;
        }
    }

    /// Also marks where it differs from `other`, if nothing is marked and the two are mostly alike.
    pub fn compared_with(mut self, other: &Self) -> Self {
        let is_new = |line: &CodeLine| {
            other.lines.iter().all(|others| others.text.trim() != line.text.trim())
        };
        let has_marks = self.lines.iter().any(|line| line.is_marked);
        if !has_marks && self.lines.iter().filter(|line| is_new(line)).count() <= 4 {
            for line in &mut self.lines {
                line.is_marked = is_new(line);
            }
        }
        self
    }

    /// Calls the cell in hand `u`, and its neighbour `v`.
    pub fn put_in_terms_of_graph(&mut self) {
        const TERMS: [(&str, &str); 6] = [
            ("beside cell", "in adj[u]"),
            ("wall or ", ""),
            ("wall, ", ""),
            ("every cell", "every vertex"),
            ("cell", "u"),
            ("next", "v"),
        ];
        for line in &mut self.lines {
            for (of_grid, of_graph) in TERMS {
                line.text = line.text.replace(of_grid, of_graph);
            }
        }
    }

    pub fn width(&self) -> usize {
        let widest = self.lines.iter().map(|line| line.text.len()).max().unwrap_or(0);
        // With fire, the sentences below the code are longer too.
        widest.max(if self.is_plain { WALK_BACK.len() } else { CODE_WIDTH })
    }

    /// Adds a last line for what follows the loop, and returns its place. Such a line is shown only
    /// when it runs, so that a class can first be asked what it must be.
    fn conclude(&mut self, text: &str) -> Range<usize> {
        self.lines.push(CodeLine { text: text.to_owned(), is_marked: false, purpose: Structure });
        self.lines.len() - 1..self.lines.len()
    }

    /// The line that walks back along the parents, which it adds.
    pub fn walk_back(&mut self) -> Range<usize> {
        self.conclude(WALK_BACK)
    }

    /// The lines that perform `op`. It adds the one that gives up.
    pub fn lines_of(&mut self, op: Op) -> Range<usize> {
        let side = op.entry.side;
        let purposes: &[Purpose] = match op.step {
            Step::GiveUp => return self.conclude("nothing is left: stop"),
            Step::Seed | Step::Idle => &[Start(side), StartBoth],
            Step::Take | Step::Mark | Step::Resume => &[Take(side), TakeEither],
            Step::Drop => &[DropBurnt],
            Step::Leave { .. } => &[TestForEnd],
            Step::Refuse { why: Refusal::Fire, .. } => &[SkipBurning],
            Step::Refuse { .. } => &[Skip(side)],
            Step::Add { .. } if side == Joe => &[Mark(Joe), Parent, Add(Joe)],
            Step::Add { .. } => &[Mark(Fire), Add(Fire)],
            Step::Back => &[GoBack],
        };
        let runs = |line: &CodeLine| purposes.contains(&line.purpose);
        let first = self.lines.iter().position(runs).unwrap_or(0);
        first..first + self.lines.iter().filter(|line| runs(line)).count()
    }
}
