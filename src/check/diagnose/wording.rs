//! The words for every kind of [`Evidence`]: first what was seen, then where to look.
//!
//! No advice speaks of a part that the program may not have. A recursive search has no queue.

use super::evidence::{
    Evidence, FireFault, Limit, LineReason, Oblongs, Part, RaceKind, Timing, Unexplained,
};
use crate::check::grade::indented;
use crate::judge::Judge;
use crate::maze::Axis;
use crate::search::Algorithm;
use crate::search::Side;
use crate::text::{grouped, shorten};
use std::time::Duration;

impl Evidence {
    /// For a row of a table. Mere advice has none.
    pub fn in_short(&self) -> Option<String> {
        let words = match self {
            Self::Mistakes(mistakes) => {
                &Vec::from_iter(mistakes.iter().map(|mistake| mistake.name)).join(" and ")
            }
            Self::Copies(..) => "enters a cell many times",
            Self::Limit(limit) => &format!("fails above {} {}", number(limit.most()), unit(*limit)),
            Self::ManyFires { .. } => "slow with many fires",
            Self::OpenFloor { .. } => "slow on open floor",
            Self::LongRoute { .. } => "slow on a long route",
            Self::WorkEachMinute => "works on the whole maze each minute",
            Self::LimitFromSize => "a limit on the minutes that follows from the size",
            Self::SameOutput(_) => "the same output for different inputs",
            Self::Backwards => "route printed backwards",
            Self::OnlyTogether => "each case passes alone",
            Self::ErrorOutput { .. } => "prints to standard error",
            Self::SwappedSize { .. } => "rows and columns swapped",
            Self::PrintsTables => "prints its tables",
            Self::Unsteady => "unsteady",
            Self::Part(Part::Edge(_)) => "fails at an open edge",
            Self::Part(Part::BorderStart(_)) => "fails when Joe starts on the border",
            Self::Part(Part::ChoiceOfExit(_)) => "fails with several exits",
            Self::Part(Part::SeveralFires(_)) => "fails with several fires",
            Self::Part(Part::Route(_)) => "knows if there is a way, and prints a wrong one",
            Self::Part(Part::NoFireOneExit) => "fails even with no fire",
            Self::Part(Part::Fire(_)) => "fails only with fire",
            Self::Fire(FireFault::Race { .. }) => "the fire comes too early or too late",
            Self::Fire(FireFault::WrapsAround) => "the fire wraps around the edge",
            Self::Fire(FireFault::SpreadsOutside) => "the fire spreads outside the maze",
            Self::Fire(FireFault::StartIsPassable) => "Joe enters a cell where a fire starts",
            Self::Line(line, _) => &line.place,
            Self::OwnTables(words) => {
                words.lines().next()?.strip_prefix("First difference: ")?.trim_end_matches('.')
            }
            Self::NoKnownCause(_) | Self::NoTables => return None,
        };
        Some(words.to_owned())
    }

    pub fn describe(&self, judge: &Judge) -> String {
        match self {
            Self::Mistakes(mistakes) => describe_mistakes(mistakes),
            Self::Copies(_, sides) => format!(
                "Likely cause: {} enters a cell once for each shortest way to it, since it copes with a straight \
                 passage and not with a diagonal one. Mark a cell as soon as it is reached, not when it is taken up \
                 later, and never enter it again for an equal minute.",
                match sides[..] {
                    [Side::Fire] => "the fire's search",
                    [Side::Joe] => "Joe's search",
                    _ => "each side's search",
                }
            ),
            Self::Limit(limit) => describe_limit(*limit, judge),
            Self::SameOutput(Some(algorithm)) => format!(
                "It printed the same for three inputs whose answers differ. If it does read its input, one known \
                 mistake gives these answers {}",
                named(algorithm)
            ),
            Self::SameOutput(None) => "It printed the same for three inputs whose answers differ. Check that it \
                                       reads standard input and writes standard output."
                .to_owned(),
            Self::Backwards => "Likely cause: the route is printed backwards, since it is right when read from its \
                                end. Reverse it before you print it."
                .to_owned(),
            Self::OnlyTogether => "Each of these cases passes in a run of its own.".to_owned(),
            Self::ErrorOutput { bytes, quiet: Some(time) } => format!(
                "Most of the time went into writing {} bytes to standard error. With those thrown away, it takes {}.",
                number(*bytes),
                seconds(*time)
            ),
            Self::ErrorOutput { bytes, quiet: None } => format!(
                "That time includes writing {} bytes to standard error. Take those prints out, and time it again.",
                number(*bytes)
            ),
            Self::ManyFires { fires, with_one } => format!(
                "With one fire in place of {}, the same maze takes {}. Look for a search for each fire, where one \
                 search from all of them will do, or for a list of cells that is slow when it is long.",
                number(*fires),
                seconds(*with_one)
            ),
            Self::OpenFloor { in_corridor } => format!(
                "It is open floor that costs: one winding corridor of the same size takes {}. Look for a search \
                 that enters a cell again whenever it comes sooner, as a recursive one does, or for work at each \
                 step that grows with the frontier. Breadth-first search enters each cell once.",
                seconds(*in_corridor)
            ),
            Self::LongRoute { minutes, on_open_floor } => format!(
                "It is the route of {} minutes that costs: open floor of the same size takes {}. Look for a route \
                 that is copied, or added to at its front, for each cell, or for work on the whole maze each minute.",
                number(*minutes as usize),
                seconds(*on_open_floor)
            ),
            Self::WorkEachMinute => "It is slow even if the maze is all wall but for one straight corridor, and quick \
                                     if that is short. Look for a scan or a copy of the whole maze in each minute."
                .to_owned(),
            Self::LimitFromSize => "Likely cause: a limit on the minutes that follows from the size, since it finds \
                                    the same route once more walls stand beside the maze. Look for an \"infinity\" \
                                    or a last minute such as rows + columns. A route can be far longer."
                .to_owned(),
            Self::SwappedSize { oblongs, only_at_border } => describe_swap(*oblongs, *only_at_border, judge),
            Self::PrintsTables => "It prints its tables to standard output. With those set aside, no wrong answer \
                                   was found. Take the prints out, or send them to standard error."
                .to_owned(),
            Self::Unsteady => "The failure is unsteady: it did not repeat on the same input. Look for uninitialised \
                               memory, a read out of bounds, or randomness."
                .to_owned(),
            Self::Line(line, reason) => format!("{}: {}{}", line.place, describe_line(reason), indented(&line.code)),
            Self::NoKnownCause(failure) => describe_unexplained(*failure, judge),
            Self::Part(part) => describe_part(*part),
            Self::Fire(fault) => describe_fire(fault),
            Self::OwnTables(words) => words.clone(),
            Self::NoTables => print_tables(judge).to_owned(),
        }
    }
}

fn number(number: usize) -> String {
    grouped(number as u64)
}

fn seconds(time: Duration) -> String {
    format!("{:.2} s", time.as_secs_f64())
}

fn named(Algorithm { name, summary, mistake, .. }: &Algorithm) -> String {
    let fix = mistake.as_ref().map_or("", |mistake| mistake.fix);
    format!("({name}): {summary} {fix}")
}

fn describe_mistakes(mistakes: &[&Algorithm]) -> String {
    match mistakes {
        [one] => format!("Likely cause {}", named(one)),
        _ => format!(
            "Likely cause: two mistakes at once.\n  {}",
            Vec::from_iter(mistakes.iter().copied().map(named)).join("\n  ")
        ),
    }
}

fn describe_line(reason: &LineReason) -> String {
    match reason {
        LineReason::Crash(what) => shorten(what, 200),
        LineReason::Sanitizer(what) => format!("under the sanitizers, {}", shorten(what, 200)),
        LineReason::SanitizerOnPasses(what) => {
            format!(
                "under the sanitizers, {}. That also happens on mazes that it gets right",
                shorten(what, 200)
            )
        }
        LineReason::HasNumber(number) => format!("this line has the number {number}"),
        LineReason::HasStrayText(text) => {
            format!("this line has the text \"{}\" that it prints", shorten(text, 60))
        }
        LineReason::NamesFile(name) => {
            format!("this line names {name}, and a judge has no such file")
        }
        LineReason::NeedsFile(name) => format!(
            "it needs {name}, and a judge has no such file. Before you submit, take this line out, and use standard \
             input and output"
        ),
    }
}

fn unit(limit: Limit) -> &'static str {
    match limit {
        Limit::Minutes { .. } => "minutes",
        Limit::Fires { .. } => "fires",
        Limit::Lines { axis: Axis::Row, .. } => "rows",
        Limit::Lines { axis: Axis::Column, .. } => "columns",
    }
}

fn describe_limit(limit: Limit, judge: &Judge) -> String {
    let most = number(limit.most());
    let next = number(limit.most() + 1);
    match limit {
        Limit::Lines { axis, .. } => format!(
            "Likely cause: a limit of {most} {}. In mazes of two shapes it is right with {most}, and fails with \
             {next}. Look at the sizes of the arrays, and at how a position is stored and compared.{}",
            unit(limit),
            if axis == Axis::Column {
                " A buffer for a row needs room for the line end and a closing zero too."
            } else {
                ""
            }
        ),
        Limit::Fires { .. } => format!(
            "Likely cause: room for only about {most} fires. In mazes of two sizes it is right with {most} fires, and \
             fails with {next}. Any cell can be a fire, so look at whatever holds them."
        ),
        Limit::Minutes { gives_up, .. } => format!(
            "Likely cause: a limit of about {most} minutes. In mazes of two sizes it is right when Joe needs {most}, \
             and {} when he needs {next}. {}",
            if gives_up { "finds no way" } else { "fails" },
            advice_on_minutes(limit.most(), gives_up, judge)
        ),
    }
}

fn advice_on_minutes(most: usize, gives_up: bool, judge: &Judge) -> String {
    // Signed, or unsigned.
    let fills = |bits: &u32| [bits - 1, *bits].iter().any(|power| most.abs_diff(1 << power) <= 3);
    match [8, 16].into_iter().find(fills) {
        Some(bits) => format!(
            "That is about the most that {bits} bits hold, so look at the type of the minutes."
        ),
        None if gives_up => format!(
            "Look for an \"infinity\" of about that value: a route can take over {} minutes.",
            number((judge.largest.rows - 2) * (judge.largest.cols - 2) / 2)
        ),
        None => "Look for an \"infinity\", an array or a depth of recursion of about that size."
            .to_owned(),
    }
}

fn describe_swap(oblongs: Oblongs, only_at_border: bool, judge: &Judge) -> String {
    let failing = match oblongs {
        Oblongs::Wide => "wide ones",
        Oblongs::Tall => "tall ones",
        Oblongs::Both => "others",
    };
    let advice = if only_at_border {
        "Its search crosses those rightly, so look at where it scans or tests the border."
            .to_owned()
    } else {
        let first = if judge.symbols.width_first { "width" } else { "rows" };
        format!(
            "Look for one in the place of the other, in a bound, an index or the input. This judge gives the {first} first."
        )
    };
    format!(
        "Likely cause: rows and columns swapped, since square mazes pass and many {failing} fail. {advice}"
    )
}

fn describe_unexplained(failure: Unexplained, judge: &Judge) -> String {
    let words = match failure {
        Unexplained::WrongAnswer => {
            &format!("The cause is not one that firemaze knows. {}", print_tables(judge))
        }
        Unexplained::BetweenCases => {
            "Look at what one case leaves for the next: the grid, tables, cells that still wait, and input that was not read."
        }
        Unexplained::SmallAndSlow => {
            "On so small a maze, look for a loop that never ends, as when a search enters the same cells again and again."
        }
        Unexplained::LargeAndSlow => {
            "Look for work at each step that grows with the maze: a list that is searched or shifted, a route or grid \
             that is copied or scanned, or a cell that is entered more than once."
        }
        Unexplained::Large => {
            "Look for an array that is too small, a small \"infinity\", or deep recursion."
        }
    };
    words.to_owned()
}

fn print_tables(judge: &Judge) -> &'static str {
    if judge.has_fire() {
        "To see where it first goes wrong, print its tables of minutes to standard error, one row a line, below the \
         labels \"fire\" and \"joe\". Then check again."
    } else {
        "To see where it first goes wrong, print its table of distances to standard error, one row a line, below the \
         label \"joe\". Then check again."
    }
}

fn describe_part(part: Part) -> String {
    match part {
        Part::Edge(mazes) => format!(
            "With a wall all round, it is right on this maze and {} others. Look at the test that a neighbour is inside \
             the maze.",
            mazes - 1
        ),
        Part::BorderStart(mazes) => format!(
            "It is right on {mazes} mazes in which Joe starts inside. Look at what it does when he starts on the border."
        ),
        Part::Route(mazes) => format!(
            "Its YES or NO is right on {mazes} mazes. Look at which route it keeps, and at how that and its length \
             are printed."
        ),
        Part::NoFireOneExit => {
            "It fails even with no fire and one way out. Look at Joe's search and its directions, \
                                at what ends it, at the test for the way out, and at what a \
                                cell that never burns holds."
                .to_owned()
        }
        Part::ChoiceOfExit(mazes) => format!(
            "With no fire it is right on {mazes} mazes that have one exit, and not when they have several. Look at \
             how it chooses among the exits."
        ),
        Part::Fire(mazes) => format!(
            "With no fire it is right on {}. Look at the fire's search, and at where Joe's step is tested against it.",
            if mazes == 1 {
                "this maze".to_owned()
            } else {
                format!("this maze and {} others", mazes - 1)
            }
        ),
        Part::SeveralFires(mazes) => format!(
            "With only one fire it is right on this maze and {} others. Look at how several fires start, and at what \
             happens where two meet.",
            mazes - 1
        ),
    }
}

fn describe_fire(fault: &FireFault) -> String {
    match fault {
        FireFault::Race { distance, timing, only } => describe_race(*distance, *timing, only),
        FireFault::WrapsAround => "In another maze, a walled-in fire on one edge stops Joe at the opposite edge, unless a wall stands \
                                   behind it. Look at the fire's test of the bounds: an index wraps around."
            .to_owned(),
        FireFault::SpreadsOutside => "In another maze, a walled-in fire on an edge stops Joe further along that edge, unless a wall \
                                      stands behind it. Look at the fire's test of the bounds: it spreads outside the \
                                      maze, as into a ring of padding."
            .to_owned(),
        FireFault::StartIsPassable => "Joe steps onto a cell where a fire starts. Look at the test of a cell that \
                                       burns at minute 0: a 0 may be taken for never."
            .to_owned(),
    }
}

fn describe_race(distance: usize, timing: Timing, only: &RaceKind) -> String {
    let race = format!(
        "In another maze, a fire {distance} cells from a junction closes it at minute {distance}"
    );
    let timing = match timing {
        Timing::Stops(1) => "it stops Joe there even at minute 1".to_owned(),
        Timing::Stops(minute) => format!("it stops Joe there from minute {minute} on"),
        Timing::NeverStops(minute) => format!("it lets Joe through even at minute {minute}"),
    };
    match only {
        RaceKind::Any => format!(
            "{race}, but {timing}. Look at how the fire's minutes are counted and compared."
        ),
        RaceKind::FireMoves(directions) => format!(
            "{race}, but when that fire moves {}, {timing}. Look at what sets the directions apart: their table, what \
             ends the loop over them, or who goes first within a minute.",
            Vec::from_iter(
                directions.iter().map(|&way| ["up", "right", "down", "left"][way as usize])
            )
            .join(" or ")
        ),
        RaceKind::WithRoom(Side::Fire) => format!(
            "{race}. It gets that right in corridors, but when the fire also has a room to fill, {timing}. Look at \
             how many of the fire's cells move in one minute, as when a loop reads the size of a list that it changes."
        ),
        RaceKind::WithRoom(Side::Joe) => format!(
            "{race}. It gets that right in corridors, but when Joe also has a room to fill, {timing}. Look at when \
             the fire moves: it must be once a minute, however many cells Joe has."
        ),
    }
}
