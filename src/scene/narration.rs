//! What a search has just done with its queue, and why.

use super::Moment;
use super::graph::Graph;
use crate::maze::{Cell, Maze, Tile};
use crate::search::{Entry, NEVER, Op, Refusal, Replay, Side, Step};
use crate::text::listed;

/// Tells of a scene that lies between two operations.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub maze: &'a Maze,
    /// With one, cells are called by their letters.
    pub graph: Option<&'a Graph<'a>>,
    pub replay: Replay<'a>,
}

impl Narrator<'_> {
    pub fn name(self, cell: Cell) -> String {
        match self.graph.map(|graph| graph.letter(cell)) {
            Some(Some(letter)) => letter.to_string(),
            _ => self.maze.pos(cell).to_string(),
        }
    }

    fn is_plain(self) -> bool {
        self.replay.trace.algorithm.is_plain_on(self.maze)
    }

    /// As it was so many operations earlier.
    fn earlier(self, operations: usize) -> Self {
        let replay = Replay { done: self.replay.done - operations as u32, ..self.replay };
        Self { replay, ..self }
    }

    /// What the entries of `side` wait in, which of them is taken, and where a new one goes.
    fn container(self, side: Side) -> [&'static str; 3] {
        if self.replay.trace.algorithm.has_stack(side) {
            ["stack", "newest", "top"]
        } else {
            ["queue", "oldest", "back"]
        }
    }

    /// `moment` is that of the replay.
    pub fn tell(self, moment: Moment) -> String {
        match moment {
            Moment::Minute(minute) => {
                format!(
                    "The search has come to minute {minute}. Every cell in the queue is of that minute."
                )
            }
            Moment::Turn(_) => self.turn(),
            Moment::Unstarted | Moment::Operation(_) => self.operation(),
            Moment::WalkBack { parent, child } => self.walk_back(parent, child),
        }
    }

    /// What the latest operation did.
    fn operation(self) -> String {
        let Some(op) = self.replay.current() else {
            return "The queue is empty. Nothing has been done yet.".to_owned();
        };
        let here = self.name(op.entry.cell);
        let there = self.name(op.neighbour(self.maze).unwrap_or(op.entry.cell));
        let was_marked = self.earlier(1).replay.arrival(op.entry.side, op.entry.cell) != NEVER;
        match op.step {
            Step::Resume => format!("The search is at {here}, on top of the stack."),
            Step::Back => format!("{here} has no new neighbour, so the search goes back."),
            Step::Mark if !was_marked => format!("Only now is {here} marked as visited."),
            Step::Mark if op.entry.minute == 0 => format!("{here} is a start, and is marked."),
            Step::Mark => {
                format!("{here} is marked already: this entry is a copy, and is worked again.")
            }
            _ if self.is_plain() => self.plainly(op, &here, &there),
            _ => self.with_fire(op, &here, &there),
        }
    }

    /// What was done with the entry that was taken last, all its neighbours at once.
    fn turn(self) -> String {
        let ops: Vec<Op> = self.replay.turn().collect();
        let (Some(first), Some(last)) = (ops.first(), ops.last()) else { return self.operation() };
        let entry = first.entry;
        let here = self.name(entry.cell);
        let mut sentences = vec![match (first.step, last.step, entry.side) {
            (Step::Resume, Step::Back, _) => return self.operation(),
            (Step::Resume, ..) => format!("The search is at {here}."),
            (Step::Take, ..) if self.is_plain() => {
                format!("Take {here}, of minute {}.", entry.minute)
            }
            (Step::Take, _, Side::Fire) => {
                format!("Take the fire's {here}, of minute {}.", entry.minute)
            }
            (Step::Take, _, Side::Joe) => format!("Take Joe's {here}, of minute {}.", entry.minute),
            _ => return self.operation(),
        }];
        sentences.push(match last.step {
            Step::Leave { .. } | Step::Drop => self.operation(),
            // Its neighbours have not been looked at yet.
            Step::Take | Step::Resume | Step::Mark if self.is_in_turn() => return self.operation(),
            _ => self.additions(&ops),
        });
        let is_burning = |op: &Op| matches!(op.step, Step::Refuse { why: Refusal::Fire, .. });
        if let Some(at) = ops.iter().position(is_burning) {
            sentences.push(self.earlier(ops.len() - 1 - at).operation());
        }
        sentences.join(" ")
    }

    fn is_in_turn(self) -> bool {
        self.replay.trace.turn_of(self.replay.done - 1).end > self.replay.done
    }

    /// Which neighbours the `ops` of one turn have added.
    fn additions(self, ops: &[Op]) -> String {
        let entry = ops[0].entry;
        let adds = ops.iter().filter(|op| matches!(op.step, Step::Add { .. }));
        let cells: Vec<Cell> = adds.filter_map(|op| op.neighbour(self.maze)).collect();
        let names: Vec<String> = cells.iter().map(|&cell| self.name(cell)).collect();
        let added = listed(&names);
        let next = entry.minute + 1;
        let [_, _, place] = self.container(entry.side);
        let (is, joins) = if cells.len() == 1 { ("is", "It joins") } else { ("are", "They join") };
        let before = self.earlier(ops.len()).replay;
        let copy = cells.iter().find(|&&cell| before.is_waiting(entry.side, cell));
        let seen =
            ops.iter().filter(|op| matches!(op.step, Step::Refuse { why: Refusal::Seen, .. }));
        let seen: Vec<String> =
            seen.filter_map(|op| op.neighbour(self.maze)).map(|cell| self.name(cell)).collect();
        // On a graph every look counts, so those that find nothing are told too.
        if self.graph.is_some() && !seen.is_empty() {
            let visited =
                format!("{} {} visited", listed(&seen), if seen.len() == 1 { "is" } else { "are" });
            return if cells.is_empty() {
                format!("In adj[{}], {visited}, so nothing joins.", self.name(entry.cell))
            } else {
                format!(
                    "In adj[{}], {visited}, and {added} {is} new. {joins} the {place}.",
                    self.name(entry.cell)
                )
            };
        }
        if cells.is_empty() {
            "It has no new neighbour, so nothing joins.".to_owned()
        } else if let Some(&copy) = copy {
            format!("{added} {is} added, although {} waits already.", self.name(copy))
        } else if ops[0].step == Step::Resume {
            format!("{added} is new, so the search goes on from there at once.")
        } else if self.is_plain() {
            format!("{added} {is} new, at minute {next}. {joins} the {place}.")
        } else {
            format!("{added} {is} added, at minute {next}.")
        }
    }

    fn walk_back(self, parent: Cell, child: Cell) -> String {
        let child = self.name(child);
        if parent == self.maze.start() {
            return format!(
                "The parent of {child} is the start. Reversed, this walk is the route."
            );
        }
        let parent = self.name(parent);
        format!("Walk back: the parent of {child} is {parent}, a minute nearer the start.")
    }

    /// In the words of any textbook, for a maze with no fire.
    fn plainly(self, op: Op, here: &str, there: &str) -> String {
        let Entry { side, minute, .. } = op.entry;
        let [container, age, place] = self.container(side);
        match op.step {
            Step::Seed | Step::Idle => format!(
                "The start, {here}, has minute 0, which marks it as visited. It waits in the {container}."
            ),
            Step::Add { .. } => format!(
                "{there} is new, at minute {}, by way of {here}. It joins the {place} of the {container}.",
                minute + 1
            ),
            Step::Refuse { why: Refusal::Wall, .. } => {
                format!("{there} is a wall, so it is skipped.")
            }
            Step::Refuse { .. } => format!("{there} has been visited, so it is skipped."),
            Step::Leave { .. } if self.maze.has_goal() => {
                format!("That is the goal, at minute {minute}, so the search stops.")
            }
            Step::Leave { extra } => {
                format!("That is an exit, so the answer is {}.", minute + u32::from(extra))
            }
            Step::GiveUp => {
                format!("The {container} is empty, so every cell that can be reached has been.")
            }
            _ => format!("Take {here}, the {age}, of minute {minute}."),
        }
    }

    fn with_fire(self, op: Op, here: &str, there: &str) -> String {
        let Entry { side, cell, minute } = op.entry;
        let burns = self.replay.arrival(Side::Fire, cell);
        match (side, op.step) {
            (Side::Fire, Step::Seed) => format!("The fire at {here} joins the queue, at minute 0."),
            (Side::Joe, Step::Seed) => {
                format!("Joe's start at {here} joins the queue, at minute 0.")
            }
            (_, Step::Idle) => format!("The fire at {here} is marked, but left out of the queue."),
            (_, Step::Drop) => {
                format!("{here} caught fire at minute {burns}, while Joe's entry waited: dropped.")
            }
            (_, Step::Refuse { why: Refusal::Wall, .. }) => format!("{there} is a wall: refused."),
            (Side::Fire, Step::Add { .. } | Step::Refuse { .. }) => self.fires_step(op, there),
            (Side::Joe, Step::Add { .. } | Step::Refuse { .. }) => self.joes_step(op, there),
            (_, Step::Leave { .. }) if self.maze.has_goal() => {
                format!("{here} is the goal: the answer is {minute}.")
            }
            (_, Step::Leave { extra }) => {
                format!("{here} is on the edge: the answer is {}.", minute + u32::from(extra))
            }
            (_, Step::GiveUp) => "Joe has no entry left, so the search ends.".to_owned(),
            (Side::Fire, _) => format!("Take the fire's entry {here}, of minute {minute}."),
            (Side::Joe, _) => format!("Take Joe's entry {here}, of minute {minute}."),
        }
    }

    fn fires_step(self, op: Op, there: &str) -> String {
        let target = op.neighbour(self.maze).unwrap_or(op.entry.cell);
        let next = op.entry.minute + 1;
        let was = self.earlier(1).replay.arrival(Side::Fire, target);
        match op.step {
            Step::Refuse { why: Refusal::Goal, .. } => {
                format!("{there} is a goal, which the fire never enters: refused.")
            }
            Step::Refuse { .. } => format!("{there} burns already, from minute {was}: refused."),
            _ if was != NEVER => format!(
                "This fire reaches {there} at minute {next}, sooner than {was}: overwritten and added."
            ),
            _ if self.maze.tile(target) == Tile::Fire => format!(
                "{there} is a fire whose turn has not come. This one gets there at minute {next}: added."
            ),
            _ => format!("{there} catches fire at minute {next}: added."),
        }
    }

    fn joes_step(self, op: Op, there: &str) -> String {
        let target = op.neighbour(self.maze).unwrap_or(op.entry.cell);
        let next = op.entry.minute + 1;
        let burns = self.replay.arrival(Side::Fire, target);
        if let Step::Refuse { why: Refusal::Seen, .. } = op.step {
            let was = self.replay.arrival(Side::Joe, target);
            return format!("Joe has reached {there} already, at minute {was}: refused.");
        }
        let is_added = matches!(op.step, Step::Add { .. });
        match (is_added, burns) {
            (true, NEVER) => {
                format!("{there} is free, and Joe reaches it at minute {next}: added.")
            }
            (false, NEVER) => {
                format!("{there} never burns, but its time of 0 looks burnt: refused.")
            }
            (true, _) if burns == next => {
                format!("{there} catches fire at minute {next}, when Joe arrives, and yet: added.")
            }
            (false, _) if burns == next => {
                format!("{there} catches fire at minute {next}, when Joe would arrive: refused.")
            }
            (true, _) => {
                format!("Joe reaches {there} at minute {next}, before it burns at {burns}: added.")
            }
            (false, _) => {
                format!("{there} burns from minute {burns}, before Joe's {next}: refused.")
            }
        }
    }
}
