//! The plain sentences that go with a scene.

use super::{Scene, Story};
use crate::maze::{Cell, Tile};
use crate::search::{Difference, MOST_OPS, Minute, NEVER, Op, Refusal, Replay, Side, Step, Verdict};
use crate::text::{count, grouped};

/// The verdict in the words that scripts may rely on.
pub fn headline(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Escaped { minutes, .. } => format!("ESCAPED in {}", count(*minutes, "minute")),
        Verdict::WalledIn => "IMPOSSIBLE: walled in".to_owned(),
        Verdict::CutOff(_) => "IMPOSSIBLE: cut off".to_owned(),
        Verdict::Impossible => "IMPOSSIBLE".to_owned(),
        Verdict::Stopped { .. } => "STOPPED: too much work".to_owned(),
    }
}

/// An answer as UVa prints it.
pub fn answer(minutes: Option<Minute>) -> String {
    minutes.map_or("IMPOSSIBLE".to_owned(), |minutes| minutes.to_string())
}

/// The evidence for a story's verdict.
pub fn ending(story: &Story) -> String {
    let at = |cell: Cell| story.maze.pos(cell);
    match &story.verdict {
        Verdict::Escaped { route, .. } => {
            format!("Out by the exit at {}.", at(*route.last().unwrap_or(&story.start())))
        }
        Verdict::WalledIn => "No exit could be reached, even with no fire.".to_owned(),
        Verdict::CutOff(miss) => {
            format!(
                "Nearest miss: the exit at {} burns at minute {}; Joe needs {}.",
                at(miss.exit),
                miss.burns,
                miss.needs
            )
        }
        Verdict::Impossible => "This search finds no way out.".to_owned(),
        Verdict::Stopped { enqueues } => format!(
            "It reached the work limit with no answer, after {} enqueues. A sound search needs at most {}.",
            grouped(*enqueues),
            grouped(2 * (story.maze.size().cells() - story.walls) as u64)
        ),
    }
}

/// What happened in the scene's minute, a sentence a line.
pub fn minute(scene: &Scene<'_>) -> String {
    let (story, run) = (scene.story, &scene.story.run);
    let has_fire = run.furthest(Side::Fire).is_some();
    if scene.verdict().is_some() {
        return ending(story);
    } else if scene.minute == 0 {
        let aside = if has_fire { "" } else { " Here nothing is burning." };
        return format!("Joe must reach the edge before the fire does.{aside}");
    }
    let fire = match run.frontier(Side::Fire, scene.minute).len() {
        0 if has_fire => "The fire spreads no more.\n".to_owned(),
        0 => String::new(),
        cells => format!("The fire takes {}.\n", count(cells, "cell")),
    };
    let reached = count(run.frontier(Side::Joe, scene.minute).len(), "new cell");
    match story.verdict.route().last() {
        Some(&exit) if run.arrival(Side::Joe, exit) == scene.minute => {
            format!("{fire}Joe reaches {reached}, including the exit at {}.", story.maze.pos(exit))
        }
        _ => format!("{fire}Joe reaches {reached}."),
    }
}

/// What the current operation of `replay` did, and why.
pub fn operation(story: &Story, replay: &Replay) -> String {
    let Some(op @ Op { side, cell, minute, step }) = replay.current() else {
        return "The queue is empty. Nothing has been done yet.".to_owned();
    };
    if replay.is_cut() && replay.done() == replay.ops().len() {
        return format!(
            "Only the first {} operations can be stepped through. The counters are the whole search's.",
            grouped(MOST_OPS as u64)
        );
    }
    let (here, there) = (story.maze.pos(cell), story.maze.pos(op.neighbour().unwrap_or(cell)));
    let (whose, next) = (if side == Side::Fire { "the fire's" } else { "Joe's" }, minute + 1);
    let burns = replay.tables().fire.get(op.neighbour().unwrap_or(cell));
    let rules = &replay.algorithm.rules;
    match (side, step) {
        (Side::Fire, Step::Seed { .. }) => format!("The fire at {here} joins the queue, at minute 0."),
        (Side::Joe, Step::Seed { .. }) => format!("Joe's start at {here} joins the queue, at minute 0."),
        (_, Step::Take) => format!("Take {whose} entry {here}, of minute {minute}."),
        (_, Step::Mark { was: NEVER }) => format!("Only now is {here} marked."),
        (_, Step::Mark { .. }) if minute == 0 => format!("{here} is a starting point, and is marked."),
        (_, Step::Mark { .. }) => format!("{here} is marked already: this entry is a copy, and is worked again."),
        (_, Step::Drop) => format!("{here} caught fire at minute {burns}, while Joe's entry waited: dropped."),
        (Side::Fire, Step::Add { to, was: NEVER }) if story.maze.tile(to) == Tile::Fire => {
            format!("{there} is a fire whose turn has not come. This one gets there at minute {next}: added.")
        }
        (Side::Fire, Step::Add { was: NEVER, .. }) => format!("{there} catches fire at minute {next}: added."),
        (Side::Fire, Step::Add { was, .. }) => {
            format!("This fire reaches {there} at minute {next}, sooner than {was}: overwritten and added.")
        }
        (Side::Joe, Step::Add { .. }) if burns == next => {
            format!("{there} catches fire at minute {next}, when Joe arrives, and yet: added.")
        }
        (Side::Joe, Step::Add { .. }) if burns != NEVER => {
            format!("Joe reaches {there} at minute {next}, before it burns at {burns}: added.")
        }
        (Side::Joe, Step::Add { .. }) => format!("{there} is free, and Joe reaches it at minute {next}: added."),
        (_, Step::Refuse { why: Refusal::Wall, .. }) => format!("{there} is a wall: refused."),
        (Side::Fire, Step::Refuse { .. }) => format!("{there} burns already, from minute {burns}: refused."),
        (Side::Joe, Step::Refuse { to, why: Refusal::Seen }) => {
            format!("Joe has reached {there} already, at minute {}: refused.", replay.tables().joe.get(to))
        }
        (Side::Joe, Step::Refuse { .. }) if burns == NEVER => {
            format!("{there} never burns, but its time of 0 looks burnt: refused.")
        }
        (Side::Joe, Step::Refuse { .. }) if burns == next => {
            format!("{there} catches fire at minute {next}, when Joe would arrive: refused.")
        }
        (Side::Joe, Step::Refuse { .. }) => format!("{there} burns from minute {burns}, before Joe's {next}: refused."),
        (_, Step::Leave) => format!("{here} is on the edge: the answer is {}.", minute + rules.step_out),
        (_, Step::GiveUp) => "Joe has no entry left: there is no way out.".to_owned(),
    }
}

/// Why `cell` is or is not in Joe's frontier at `minute`, which is at least 1.
pub fn frontier_reason(story: &Story, cell: Cell, minute: Minute) -> String {
    let [burns, joe] = Side::BOTH.map(|side| story.run.arrival(side, cell));
    let came_from =
        story.maze.neighbours(cell).into_iter().find(|&from| story.run.arrival(Side::Joe, from) == minute - 1);
    match came_from {
        _ if story.maze.tile(cell) == Tile::Wall => "a wall".to_owned(),
        Some(from) if joe == minute => format!("a step from {}", story.maze.pos(from)),
        _ if joe < minute => format!("reached at minute {joe}"),
        _ if burns == minute => "ignites this minute".to_owned(),
        _ if burns < minute => format!("burning since minute {burns}"),
        _ => "not next to his frontier".to_owned(),
    }
}

/// How the mistaken story departs from the true one.
pub fn difference(truth: &Story, mistaken: &Story, Difference { cell, minute, side }: Difference) -> String {
    let (at, name) = (truth.maze.pos(cell), mistaken.algorithm.name);
    let Some(side) = side else {
        let [right, wrong] = [truth, mistaken].map(|story| answer(story.run.outcome().minutes()));
        return format!(
            "First difference: the exit at {at}, reached at minute {minute}. The answer is {right}, but {name} says {wrong}."
        );
    };
    let [right, wrong] = [truth, mistaken].map(|story| story.run.arrival(side, cell));
    let (who, pronoun) = if side == Side::Fire { ("the fire", "it") } else { ("Joe", "he") };
    let in_truth = if right == NEVER {
        format!("{who} never reaches {at}")
    } else {
        format!("{who} reaches {at} at minute {right}")
    };
    let in_mistake =
        if wrong == NEVER { format!("{pronoun} never does") } else { format!("{pronoun} does at minute {wrong}") };
    format!("First difference: {in_truth}, but with {name} {in_mistake}.")
}
