//! The plain sentences that go with a scene.

use super::{Author, Comparison, History};
use crate::maze::{Cell, Maze, Tile};
use crate::search::{
    Departure, Difference, Lockstep, Method, Minute, NEVER, Repeats, Side, Verdict,
};
use crate::text::{count, grouped, listed};

pub const CAN_MISS: &str = "With fire, a depth-first search can miss a way out.";

/// The verdict in the words that scripts may rely on.
pub fn headline(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Escaped { minutes, is_at_goal, .. } => {
            format!("{} in {}", success(*is_at_goal), count(*minutes, "minute"))
        }
        Verdict::Flooded { cells } => format!("REACHED {}", count(*cells, "cell")),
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

/// For whoever cannot see `maze`. It gives nothing away.
pub fn description(maze: &Maze) -> String {
    const MOST_NAMED: usize = 60;
    let size = maze.size();
    let mut words = format!(
        "It has {} and {}. Joe starts at {}.",
        count(size.rows, "row"),
        count(size.cols, "column"),
        maze.joe()
    );
    for (tile, noun) in [(Tile::Goal, "goal"), (Tile::Fire, "fire"), (Tile::Wall, "wall")] {
        let places = size.positions().filter(|&pos| maze.at(pos) == tile);
        let names: Vec<String> = places.take(MOST_NAMED + 1).map(|pos| pos.to_string()).collect();
        if names.len() > MOST_NAMED {
            words += &format!(" It has over {MOST_NAMED} {noun}s.");
        } else if !names.is_empty() {
            words += &format!(" It has {}, at {}.", count(names.len(), noun), listed(&names));
        }
    }
    words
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
            let how = if history.maze.has_goal() {
                "He reaches the goal at"
            } else {
                "Out by the exit at"
            };
            format!("{how} {}.", at(*route.last().unwrap_or(&history.maze.start())))
        }
        Verdict::Flooded { .. } => {
            "The last frontier has no new neighbour, so no other cell can be reached.".to_owned()
        }
        Verdict::WalledIn if !history.maze.has_fire() => {
            format!("No {} can be reached.", target(&history.maze))
        }
        Verdict::WalledIn => {
            format!("No {} could be reached, even with no fire.", target(&history.maze))
        }
        Verdict::CutOff(miss) => {
            format!(
                "Nearest miss: {} {} burns at minute {}; Joe needs {}.",
                if history.maze.has_goal() { "beside the goal," } else { "the exit at" },
                at(miss.exit),
                miss.burns,
                miss.needs
            )
        }
        Verdict::Impossible => {
            format!("This search finds no way out. {}", missed_way(history)).trim_end().to_owned()
        }
        Verdict::Stopped { enqueues } => format!(
            "It reached the work limit with no answer, after adding {} entries. A sound search adds at most {}.",
            grouped(*enqueues),
            grouped(2 * history.maze.size().cells() as u64)
        ),
    }
}

/// Why a depth-first search has found no way out although there is one. Empty for any other ending.
pub fn missed_way(history: &History) -> String {
    match (history.author, &history.verdict) {
        (Author::Algorithm(algorithm), Verdict::Impossible)
            if algorithm.method == Method::DepthFirst =>
        {
            format!("{CAN_MISS} It comes to a cell late, and never tries that cell again.")
        }
        _ => String::new(),
    }
}

/// What Joe is trying to do.
pub fn task(maze: &Maze) -> &'static str {
    if maze.is_flood() {
        return "Joe spreads to every cell that he can reach.";
    }
    match (maze.has_fire(), maze.has_goal()) {
        (true, true) => "Joe must reach the goal before the fire cuts him off.",
        (true, false) => "Joe must get out before the fire cuts him off.",
        (false, true) => "Joe must reach the goal, one cell a minute.",
        (false, false) => "Joe must reach the edge, one cell a minute.",
    }
}

/// What happened in `minute`, a sentence a line.
pub fn minute(history: &History, minute: Minute) -> String {
    let run = &history.run;
    let has_fire = history.maze.has_fire();
    if minute >= history.last_minute() {
        return ending(history);
    } else if minute == 0 {
        return task(&history.maze).to_owned();
    }
    let fire = match run.frontier(Side::Fire, minute).len() {
        0 if has_fire => "The fire spreads no more.\n".to_owned(),
        0 => String::new(),
        cells => format!("The fire takes {}.\n", count(cells, "cell")),
    };
    let reached = count(run.frontier(Side::Joe, minute).len(), "new cell");
    match history.verdict.route().last() {
        Some(&exit) if run.arrival(Side::Joe, exit) == minute => {
            format!(
                "{fire}Joe reaches {reached}, and is on the exit at {}.",
                history.maze.pos(exit)
            )
        }
        _ => format!("{fire}Joe reaches {reached}."),
    }
}

/// Why the open `cell` is or is not in Joe's frontier at `minute`, which is at least 1.
pub fn frontier_reason(history: &History, cell: Cell, minute: Minute) -> String {
    let [burns, joe] = Side::BOTH.map(|side| history.run.arrival(side, cell));
    match history.run.parents().of(&history.maze, cell) {
        Some(from) if joe == minute => {
            format!("is new, and next to {} of his frontier", history.maze.pos(from))
        }
        _ if joe < minute => format!("was reached at minute {joe}"),
        _ if burns == minute => format!("catches fire at minute {burns}, when he would arrive"),
        _ if burns < minute => format!("has burnt since minute {burns}"),
        _ => "shares no side with a cell of his frontier".to_owned(),
    }
}

/// The lengths of two algorithms' routes. `names` are theirs.
pub fn routes(first: &History, rival: &History, [name, rivals_name]: [&str; 2]) -> String {
    match [first, rival].map(|history| history.run.outcome().minutes()) {
        [Some(firsts), Some(rivals)] if firsts == rivals => {
            format!("Both routes take {}.", count(firsts, "minute"))
        }
        [Some(firsts), Some(rivals)] => {
            format!(
                "It takes {} by {name}, and {rivals} by {rivals_name}.",
                count(firsts, "minute")
            )
        }
        _ => missed_way(rival),
    }
}

/// For two searches that differ only in their work.
pub fn repeats(repeats: &Repeats, maze: &Maze, name: &str) -> String {
    let queue = match (repeats.side, maze.has_fire()) {
        (Side::Fire, _) => "the fire's queue",
        (Side::Joe, true) => "Joe's queue",
        (Side::Joe, false) => "the queue",
    };
    format!("With {name}, a cell joins {queue} up to {} times.", grouped(repeats.most().into()))
}

/// Where a mistake first departs from the truth, or that neither algorithm does. With `so_far`, it
/// says only what has shown by that minute.
pub fn comparison(
    first: &History,
    Comparison { rival, difference, counters, .. }: &Comparison,
    so_far: Option<Minute>,
) -> String {
    let known =
        |minute: Minute| if so_far.is_some_and(|now| minute > now) { NEVER } else { minute };
    let has_shown = |found: Difference| found.side().is_some() && known(found.minute) != NEVER;
    if so_far.is_some() && !difference.is_some_and(|(_, found)| has_shown(found)) {
        return String::new();
    }
    let Some((mistake, difference)) = *difference else {
        let work = if counters[0] == counters[1] { "" } else { " Only their work differs." };
        let stopped = [rival, first]
            .into_iter()
            .find(|history| matches!(history.verdict, Verdict::Stopped { .. }));
        return stopped.map_or(
            format!("The two agree on this maze: the same cells, minutes and answer.{work}"),
            |stopped| format!("{}: {}", stopped.author.name(), ending(stopped)),
        );
    };
    let at = first.maze.pos(difference.cell);
    let name = mistake.name;
    match difference.departure {
        Departure::Route => format!("First difference: the route of {name} ends at {at}."),
        Departure::Exit { right, wrong } => format!(
            "First difference: the {} at {at}, reached at minute {}. The answer is {}, but {name} says {}.",
            target(&first.maze),
            difference.minute,
            answer(right),
            answer(wrong)
        ),
        Departure::Arrival { side, right, wrong } => {
            let right = known(right);
            let wrong = known(wrong);
            let (who, pronoun) =
                if side == Side::Fire { ("the fire", "it") } else { ("Joe", "he") };
            let in_truth = match right {
                NEVER => format!("{who} does not reach {at}"),
                _ => format!("{who} reaches {at} at minute {right}"),
            };
            let in_mistake = if wrong == NEVER {
                "does not".to_owned()
            } else {
                format!("does at minute {wrong}")
            };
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
