//! The plain sentences that go with a scene.

use super::{Comparison, History};
use crate::maze::{Cell, Maze, Tile};
use crate::search::{Difference, Entry, Lockstep, Minute, NEVER, Op, Refusal, Replay, Side, Step, Verdict};
use crate::text::{count, grouped};

/// The verdict in the words that scripts may rely on.
pub fn headline(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Escaped { minutes, is_at_goal, .. } => {
            format!("{} in {}", success(*is_at_goal), count(*minutes, "minute"))
        }
        Verdict::WalledIn => "IMPOSSIBLE: walled in".to_owned(),
        Verdict::CutOff(_) => "IMPOSSIBLE: cut off".to_owned(),
        Verdict::Impossible => "IMPOSSIBLE".to_owned(),
        Verdict::Stopped { .. } => "STOPPED: too much work".to_owned(),
    }
}

/// The word for a run that ends well.
fn success(has_goal: bool) -> &'static str {
    if has_goal { "ARRIVED" } else { "ESCAPED" }
}

/// What Joe is making for.
fn target(maze: &Maze) -> &'static str {
    if maze.has_goal() { "goal" } else { "exit" }
}

/// An answer as UVa prints it.
pub fn answer(minutes: Option<Minute>) -> String {
    minutes.map_or("IMPOSSIBLE".to_owned(), |minutes| minutes.to_string())
}

/// The evidence for a history's verdict.
pub fn ending(history: &History) -> String {
    let at = |cell: Cell| history.maze.pos(cell);
    match &history.verdict {
        Verdict::Escaped { route, .. } => {
            let how = if history.maze.has_goal() { "He is on the goal at" } else { "Out by the exit at" };
            format!("{how} {}.", at(*route.last().unwrap_or(&history.maze.start())))
        }
        Verdict::WalledIn => format!("No {} could be reached, even with no fire.", target(&history.maze)),
        Verdict::CutOff(miss) => {
            format!(
                "Nearest miss: {} {} burns at minute {}; Joe needs {}.",
                if history.maze.has_goal() { "beside the goal," } else { "the exit at" },
                at(miss.exit),
                miss.burns,
                miss.needs
            )
        }
        Verdict::Impossible => "This search finds no way out.".to_owned(),
        Verdict::Stopped { enqueues } => format!(
            "It reached the work limit with no answer, after {} enqueues. A sound search needs at most {}.",
            grouped(*enqueues),
            grouped(2 * history.maze.size().cells() as u64)
        ),
    }
}

/// What happened in `minute`, a sentence a line.
pub fn minute(history: &History, minute: Minute) -> String {
    let run = &history.run;
    let has_fire = run.furthest(Side::Fire).is_some();
    if minute >= history.last_minute() {
        return ending(history);
    } else if minute == 0 {
        let aside = if has_fire { "" } else { " Here nothing is burning." };
        let task = if history.maze.has_goal() {
            "Joe must reach the goal, ahead of the fire."
        } else {
            "Joe must reach the edge before the fire does."
        };
        return format!("{task}{aside}");
    }
    let fire = match run.frontier(Side::Fire, minute).len() {
        0 if has_fire => "The fire spreads no more.\n".to_owned(),
        0 => String::new(),
        cells => format!("The fire takes {}.\n", count(cells, "cell")),
    };
    let reached = count(run.frontier(Side::Joe, minute).len(), "new cell");
    match history.verdict.route().last() {
        Some(&exit) if run.arrival(Side::Joe, exit) == minute => {
            format!("{fire}Joe reaches {reached}, including the exit at {}.", history.maze.pos(exit))
        }
        _ => format!("{fire}Joe reaches {reached}."),
    }
}

/// What the current operation of `replay` did, and why.
pub fn operation(maze: &Maze, replay: Replay<'_>) -> String {
    let Some(op @ Op { entry: Entry { side, cell, minute }, step }) = replay.current() else {
        return "The queue is empty. Nothing has been done yet.".to_owned();
    };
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
        (_, Step::Mark) => format!("{here} is marked already: this entry is a copy, and is worked again."),
        (_, Step::Drop) => format!("{here} caught fire at minute {burns}, while Joe's entry waited: dropped."),
        (Side::Fire, Step::Add { .. }) if was != NEVER => {
            format!("This fire reaches {there} at minute {next}, sooner than {was}: overwritten and added.")
        }
        (Side::Fire, Step::Add { .. }) if maze.tile(target) == Tile::Fire => {
            format!("{there} is a fire whose turn has not come. This one gets there at minute {next}: added.")
        }
        (Side::Fire, Step::Add { .. }) => format!("{there} catches fire at minute {next}: added."),
        (Side::Joe, Step::Add { .. }) if burns == next => {
            format!("{there} catches fire at minute {next}, when Joe arrives, and yet: added.")
        }
        (Side::Joe, Step::Add { .. }) if burns != NEVER => {
            format!("Joe reaches {there} at minute {next}, before it burns at {burns}: added.")
        }
        (Side::Joe, Step::Add { .. }) => format!("{there} is free, and Joe reaches it at minute {next}: added."),
        (_, Step::Refuse { why: Refusal::Wall, .. }) => format!("{there} is a wall: refused."),
        (_, Step::Refuse { why: Refusal::Goal, .. }) => {
            format!("{there} is a goal, which the fire never enters: refused.")
        }
        (Side::Fire, Step::Refuse { .. }) => format!("{there} burns already, from minute {burns}: refused."),
        (Side::Joe, Step::Refuse { why: Refusal::Seen, .. }) => {
            format!("Joe has reached {there} already, at minute {was}: refused.")
        }
        (Side::Joe, Step::Refuse { .. }) if burns == NEVER => {
            format!("{there} never burns, but its time of 0 looks burnt: refused.")
        }
        (Side::Joe, Step::Refuse { .. }) if burns == next => {
            format!("{there} catches fire at minute {next}, when Joe would arrive: refused.")
        }
        (Side::Joe, Step::Refuse { .. }) => format!("{there} burns from minute {burns}, before Joe's {next}: refused."),
        (_, Step::Leave { .. }) if maze.has_goal() => format!("{here} is the goal: the answer is {minute}."),
        (_, Step::Leave { extra }) => format!("{here} is on the edge: the answer is {}.", minute + u32::from(extra)),
        (_, Step::GiveUp) => "Joe has no entry left: there is no way out.".to_owned(),
    }
}

/// Why `cell` is or is not in Joe's frontier at `minute`, which is at least 1.
pub fn frontier_reason(history: &History, cell: Cell, minute: Minute) -> String {
    let [burns, joe] = Side::BOTH.map(|side| history.run.arrival(side, cell));
    match history.run.parents().of(&history.maze, cell) {
        _ if history.maze.tile(cell) == Tile::Wall => "a wall".to_owned(),
        Some(from) if joe == minute => format!("a step from {}", history.maze.pos(from)),
        _ if joe < minute => format!("reached at minute {joe}"),
        _ if burns == minute => "ignites this minute".to_owned(),
        _ if burns < minute => format!("burning since minute {burns}"),
        _ => "not next to his frontier".to_owned(),
    }
}

/// Where a mistake first departs from the truth, or that neither algorithm does.
pub fn comparison(first: &History, Comparison { rival, difference, .. }: &Comparison) -> String {
    let Some((mistake, difference)) = *difference else {
        let stopped = [rival, first].into_iter().find(|history| matches!(history.verdict, Verdict::Stopped { .. }));
        return stopped
            .map_or("The two agree on this maze: the same cells, minutes and answer.".to_owned(), |stopped| {
                format!("{}: {}", stopped.algorithm.name, ending(stopped))
            });
    };
    let (at, name) = (first.maze.pos(difference.cell()), mistake.name);
    match difference {
        Difference::Exit { minute, right, wrong, .. } => format!(
            "First difference: the {} at {at}, reached at minute {minute}. The answer is {}, but {name} says {}.",
            target(&first.maze),
            answer(right),
            answer(wrong)
        ),
        Difference::Arrival { side, right, wrong, .. } => {
            let (who, pronoun) = if side == Side::Fire { ("the fire", "it") } else { ("Joe", "he") };
            let in_truth = match right {
                NEVER => format!("{who} does not reach {at}"),
                _ => format!("{who} reaches {at} at minute {right}"),
            };
            let in_mistake = if wrong == NEVER { "does not".to_owned() } else { format!("does at minute {wrong}") };
            format!("First difference: {in_truth}, but with {name} {pronoun} {in_mistake}.")
        }
    }
}

/// Solves `maze`, and says how it ends in as few words as a list has room for.
pub fn in_short(maze: &Maze) -> String {
    Lockstep::default()
        .answer(maze)
        .map_or(answer(None), |minutes| format!("{} in {minutes}", success(maze.has_goal())))
}
