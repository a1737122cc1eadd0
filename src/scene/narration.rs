//! What a search has just done with its queue, and why.

use super::Scene;
use crate::maze::{Maze, Pos, Tile};
use crate::search::{Entry, Fault, NEVER, Op, Refusal, Replay, Side, Step};
use crate::text::count;

/// What the latest operation did.
pub fn operation(maze: &Maze, replay: Replay<'_>) -> String {
    match replay.current() {
        None => "The queue is empty. Nothing has been done yet.".to_owned(),
        Some(op) if replay.trace.algorithm.is_plain_on(maze) => plainly(maze, replay, op),
        Some(op) => with_fire(maze, replay, op),
    }
}

/// What was done with the entry that was taken last, all its neighbours at once.
pub fn turn(maze: &Maze, replay: Replay<'_>) -> String {
    let ops: Vec<Op> = replay.turn().collect();
    let Some((&Op { entry, step: Step::Take }, last)) = ops.first().zip(ops.last()) else {
        return operation(maze, replay);
    };
    let added: Vec<Pos> = ops
        .iter()
        .filter(|op| matches!(op.step, Step::Add { .. }))
        .filter_map(|op| op.neighbour(maze))
        .map(|cell| maze.pos(cell))
        .collect();
    let here = maze.pos(entry.cell);
    let next = entry.minute + 1;
    let (age, place) = if replay.trace.algorithm.has(Fault::TakesNewest) && entry.side == Side::Joe
    {
        ("newest", "top")
    } else {
        ("oldest", "back")
    };
    let is_plain = replay.trace.algorithm.is_plain_on(maze);
    let taken = match entry.side {
        _ if is_plain => format!("Take the {age}, {here}."),
        Side::Fire => format!("Take the fire's {here}, of minute {}.", entry.minute),
        Side::Joe => format!("Take Joe's {here}, of minute {}.", entry.minute),
    };
    let (is, it, joins) =
        if added.len() == 1 { ("is", "It", "joins") } else { ("are", "They", "join") };
    let result = match last.step {
        Step::Leave { .. } | Step::Drop => operation(maze, replay),
        _ if added.is_empty() && is_plain => {
            "It has no new neighbour, so nothing joins.".to_owned()
        }
        _ if added.is_empty() => "No neighbour is added.".to_owned(),
        _ if is_plain => {
            format!(
                "{} {is} new: {} away, with {here} as parent. {it} {joins} the {place}.",
                listed(&added),
                count(next, "step")
            )
        }
        _ => format!("{} {is} added, at minute {next}.", listed(&added)),
    };
    let burning =
        ops.iter().position(|op| matches!(op.step, Step::Refuse { why: Refusal::Fire, .. }));
    let refusal = burning.map(|at| {
        operation(maze, Replay { done: replay.done - (ops.len() - 1 - at) as u32, ..replay })
    });
    [Some(taken), Some(result), refusal].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Where the walk back along the parents has got to, once it has begun.
pub fn walk_back(scene: &Scene<'_>) -> Option<String> {
    let [child, parent] = scene
        .walked()
        .first_chunk()
        .map(|&[parent, child]| [child, parent])?
        .map(|cell| scene.maze.pos(cell));
    Some(match parent == scene.maze.joe() {
        true => format!("The parent of {child} is the start. Reversed, this walk is the route."),
        false => {
            format!("Walk back: the parent of {child} is {parent}, one step nearer the start.")
        }
    })
}

fn listed(cells: &[Pos]) -> String {
    let mut names: Vec<String> = cells.iter().map(Pos::to_string).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}

/// In the words of any textbook, for a maze with no fire.
fn plainly(maze: &Maze, replay: Replay<'_>, op: Op) -> String {
    let Op { entry: Entry { cell, minute, .. }, step } = op;
    let (here, there) = (maze.pos(cell), maze.pos(op.neighbour(maze).unwrap_or(cell)));
    let is_stack = replay.trace.algorithm.has(Fault::TakesNewest);
    let (name, age, place) =
        if is_stack { ("stack", "newest", "top") } else { ("queue", "oldest", "back") };
    let was_marked = Replay { done: replay.done - 1, ..replay }.arrival(Side::Joe, cell) != NEVER;
    match step {
        Step::Seed | Step::Idle => {
            format!(
                "The start, {here}, is 0 steps away. It is marked as visited, and waits in the {name}."
            )
        }
        Step::Take => format!("Take the {age}, {here}, which is {} away.", count(minute, "step")),
        Step::Mark if !was_marked => format!("Only now is {here} marked as visited."),
        Step::Mark if minute == 0 => format!("{here} is the start, and is marked."),
        Step::Mark | Step::Drop => {
            format!("{here} is marked already: this entry is a copy, and is worked again.")
        }
        Step::Add { .. } => {
            let steps = count(minute + 1, "step");
            format!(
                "{there} is new. It is {steps} away, by way of {here}, and joins the {place} of the {name}."
            )
        }
        Step::Refuse { why: Refusal::Wall, .. } => format!("{there} is a wall, so it is skipped."),
        Step::Refuse { .. } => format!("{there} has been visited, so it is skipped."),
        Step::Leave { .. } if maze.has_goal() => {
            format!(
                "That is the goal, {} away. The search stops, and the parents give the way.",
                count(minute, "step")
            )
        }
        Step::Leave { extra } => {
            format!(
                "That is an exit, so the answer is {}. The parents give the way.",
                minute + u32::from(extra)
            )
        }
        Step::GiveUp => format!("The {name} is empty, so every cell that can be reached has been."),
    }
}

fn with_fire(maze: &Maze, replay: Replay<'_>, op: Op) -> String {
    let Op { entry: Entry { side, cell, minute }, step } = op;
    let target = op.neighbour(maze).unwrap_or(cell);
    let (here, there) = (maze.pos(cell), maze.pos(target));
    let (whose, next) = (if side == Side::Fire { "the fire's" } else { "Joe's" }, minute + 1);
    let burns = replay.arrival(Side::Fire, target);
    let was = Replay { done: replay.done - 1, ..replay }.arrival(side, target);
    match (side, step) {
        (Side::Fire, Step::Seed) => format!("The fire at {here} joins the queue, at minute 0."),
        (Side::Joe, Step::Seed) => format!("Joe's start at {here} joins the queue, at minute 0."),
        (_, Step::Idle) => format!("The fire at {here} is marked, but left out of the queue."),
        (_, Step::Take) => format!("Take {whose} entry {here}, of minute {minute}."),
        (_, Step::Mark) if was == NEVER => format!("Only now is {here} marked."),
        (_, Step::Mark) if minute == 0 => format!("{here} is a starting point, and is marked."),
        (_, Step::Mark) => {
            format!("{here} is marked already: this entry is a copy, and is worked again.")
        }
        (_, Step::Drop) => {
            format!("{here} caught fire at minute {burns}, while Joe's entry waited: dropped.")
        }
        (Side::Fire, Step::Add { .. }) if was != NEVER => {
            format!(
                "This fire reaches {there} at minute {next}, sooner than {was}: overwritten and added."
            )
        }
        (Side::Fire, Step::Add { .. }) if maze.tile(target) == Tile::Fire => {
            format!(
                "{there} is a fire whose turn has not come. This one gets there at minute {next}: added."
            )
        }
        (Side::Fire, Step::Add { .. }) => format!("{there} catches fire at minute {next}: added."),
        (Side::Joe, Step::Add { .. }) if burns == next => {
            format!("{there} catches fire at minute {next}, when Joe arrives, and yet: added.")
        }
        (Side::Joe, Step::Add { .. }) if burns != NEVER => {
            format!("Joe reaches {there} at minute {next}, before it burns at {burns}: added.")
        }
        (Side::Joe, Step::Add { .. }) => {
            format!("{there} is free, and Joe reaches it at minute {next}: added.")
        }
        (_, Step::Refuse { why: Refusal::Wall, .. }) => format!("{there} is a wall: refused."),
        (_, Step::Refuse { why: Refusal::Goal, .. }) => {
            format!("{there} is a goal, which the fire never enters: refused.")
        }
        (Side::Fire, Step::Refuse { .. }) => {
            format!("{there} burns already, from minute {burns}: refused.")
        }
        (Side::Joe, Step::Refuse { why: Refusal::Seen, .. }) => {
            format!("Joe has reached {there} already, at minute {was}: refused.")
        }
        (Side::Joe, Step::Refuse { .. }) if burns == NEVER => {
            format!("{there} never burns, but its time of 0 looks burnt: refused.")
        }
        (Side::Joe, Step::Refuse { .. }) if burns == next => {
            format!("{there} catches fire at minute {next}, when Joe would arrive: refused.")
        }
        (Side::Joe, Step::Refuse { .. }) => {
            format!("{there} burns from minute {burns}, before Joe's {next}: refused.")
        }
        (_, Step::Leave { .. }) if maze.has_goal() => {
            format!("{here} is the goal: the answer is {minute}.")
        }
        (_, Step::Leave { extra }) => {
            format!("{here} is on the edge: the answer is {}.", minute + u32::from(extra))
        }
        (_, Step::GiveUp) => "Joe has no entry left: there is no way out.".to_owned(),
    }
}
