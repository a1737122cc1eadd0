//! The causes that can be named, and their words.

use super::known::KnownMistake;
use super::limit::Limit;
use crate::judge::Judge;
use crate::maze::Axis;
use crate::search::{Algorithm, Side};
use crate::text::grouped;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// One, or two at once.
    Mistakes(Vec<KnownMistake>),
    /// The searches of these sides add a cell once for each shortest way to it, as this mistake does.
    Copies(&'static Algorithm, Vec<Side>),
    Limit(Limit),
    /// It prints the same for inputs whose answers differ, as this mistake also does.
    SameOutput(Option<&'static Algorithm>),
    /// Its routes are right when they are read from the end.
    Backwards,
    /// Each case passes alone.
    OnlyTogether,
    /// A slow run wrote much to standard error. Without that it took `quiet`, if that was far less.
    ErrorOutput {
        bytes: usize,
        quiet: Option<Duration>,
    },
    /// A slow maze with so many `fires` takes far less time with one.
    ManyFires {
        fires: usize,
        with_one: Duration,
    },
    /// It is right on square mazes, and wrong on most of these.
    SwappedSize(&'static str),
    /// Debug tables on standard output, behind which no wrong answer was found.
    PrintsTables,
    /// The same input did not fail again.
    Unsteady,
    Unknown,
}

impl Cause {
    /// The row of the catalogue that behaves like the program.
    pub fn algorithm(&self) -> Option<&'static Algorithm> {
        match self {
            Self::Mistakes(mistakes) if mistakes.len() == 1 => mistakes[0].algorithm,
            Self::Copies(algorithm, _) | Self::SameOutput(Some(algorithm)) => Some(algorithm),
            _ => None,
        }
    }

    pub fn in_short(&self) -> Option<String> {
        Some(match self {
            Self::Mistakes(mistakes) => Vec::from_iter(mistakes.iter().map(|mistake| &*mistake.name)).join(" and "),
            Self::Copies(..) => "copies in the queue".to_owned(),
            Self::Limit(Limit::Minutes { most, .. }) => format!("fails above {} minutes", grouped(*most as u64)),
            Self::Limit(Limit::Fires { most }) => format!("fails above {} fires", grouped(*most as u64)),
            Self::Limit(Limit::Lines { most, axis }) => {
                format!("fails above {} {}", grouped(*most as u64), lines(*axis))
            }
            Self::ManyFires { .. } => "slow with many fires".to_owned(),
            Self::SameOutput(_) => "the same output for different inputs".to_owned(),
            Self::Backwards => "route printed backwards".to_owned(),
            Self::OnlyTogether => "each case passes alone".to_owned(),
            Self::ErrorOutput { quiet: Some(_), .. } => "prints to standard error".to_owned(),
            Self::SwappedSize(_) => "rows and columns swapped".to_owned(),
            Self::PrintsTables => "prints its tables".to_owned(),
            Self::Unsteady => "unsteady".to_owned(),
            Self::ErrorOutput { quiet: None, .. } | Self::Unknown => return None,
        })
    }

    pub fn describe(&self, judge: &Judge) -> Option<String> {
        Some(match self {
            Self::Mistakes(mistakes) => match &mistakes[..] {
                [one] => format!("Likely cause {}", named(one)),
                _ => mistakes.iter().fold("Likely cause: two mistakes at once.".to_owned(), |text, mistake| {
                    format!("{text}\n  {}", named(mistake))
                }),
            },
            Self::Copies(_, sides) => format!(
                "Likely cause: {} a cell once for each shortest way to it, since it copes with a straight passage and not with a diagonal one. Mark a cell when it joins the queue, not when it leaves, and never add it again for an equal minute.",
                match sides[..] {
                    [Side::Fire] => "the fire's search adds",
                    [Side::Joe] => "Joe's search adds",
                    _ => "each side's search adds",
                }
            ),
            Self::Limit(limit) => describe_limit(*limit, judge),
            Self::SwappedSize(oblongs) => format!(
                "Likely cause: rows and columns swapped, since square mazes pass and most {oblongs} fail. Look for one in the place of the other, in a bound, an index or the input. This judge gives the {} first.",
                if judge.symbols.width_first { "width" } else { "rows" }
            ),
            Self::ErrorOutput { bytes, quiet: Some(time) } => format!(
                "Most of the time went into writing {} bytes to standard error. With those thrown away, it takes {:.2} s.",
                grouped(*bytes as u64),
                time.as_secs_f64()
            ),
            Self::ErrorOutput { bytes, quiet: None } => format!(
                "That time includes writing {} bytes to standard error. Take those prints out, and time it again.",
                grouped(*bytes as u64)
            ),
            Self::ManyFires { fires, with_one } => format!(
                "With one fire in place of {}, the same maze takes {:.2} s. Look for a search for each fire, where one search from all of them will do, or for a queue that is slow when it is long.",
                grouped(*fires as u64),
                with_one.as_secs_f64()
            ),
            Self::Backwards => "Likely cause: the route is printed backwards, since it is right when read from its end. Reverse it before you print it.".to_owned(),
            Self::SameOutput(Some(algorithm)) => format!(
                "It printed the same for three inputs whose answers differ. If it does read its input, one known mistake gives these answers {}",
                named(&KnownMistake::of(algorithm))
            ),
            Self::SameOutput(None) => "It printed the same for three inputs whose answers differ. Check that it reads standard input and writes standard output.".to_owned(),
            Self::OnlyTogether => "Each of these cases passes in a run of its own.".to_owned(),
            Self::PrintsTables => "It prints its tables to standard output. With those set aside, no wrong answer was found. Take the prints out, or send them to standard error.".to_owned(),
            Self::Unsteady => "The failure is unsteady: it did not repeat on the same input. Look for uninitialised memory, a read out of bounds, or randomness.".to_owned(),
            Self::Unknown => return None,
        })
    }
}

fn named(KnownMistake { name, summary, fix, .. }: &KnownMistake) -> String {
    format!("({name}): {summary} {fix}")
}

fn lines(axis: Axis) -> &'static str {
    if axis == Axis::Row { "rows" } else { "columns" }
}

fn describe_limit(limit: Limit, judge: &Judge) -> String {
    let (most, next) = (grouped(limit.most() as u64), grouped(limit.most() as u64 + 1));
    if let Limit::Lines { axis, .. } = limit {
        let (lines, buffer) = (lines(axis), " A buffer for a row needs room for the line end and a closing zero too.");
        return format!(
            "Likely cause: a limit of {most} {lines}. In mazes of two shapes it is right with {most}, and fails with {next}. Look at the sizes of the arrays, and at how a position is stored and compared.{}",
            if axis == Axis::Column { buffer } else { "" }
        );
    }
    let Limit::Minutes { gives_up, .. } = limit else {
        return format!(
            "Likely cause: room for only about {most} fires. In mazes of two sizes it is right with {most} fires, and fails with {next}. Any cell can be a fire, so look at the list or queue that holds them."
        );
    };
    let fills = |bits: &u32| [bits - 1, *bits].iter().any(|power| limit.most().abs_diff(1 << power) <= 3);
    let advice = match [8, 16].into_iter().find(fills) {
        Some(bits) => format!("That is about the most that {bits} bits hold, so look at the type of the minutes."),
        None if gives_up => format!(
            "Look for an \"infinity\" of about that value: a route can take over {} minutes.",
            grouped((judge.largest_side - 2).pow(2) as u64 / 2)
        ),
        None => "Look for an \"infinity\", an array or a depth of recursion of about that size.".to_owned(),
    };
    let failure = if gives_up { "finds no way" } else { "fails" };
    format!(
        "Likely cause: a limit of about {most} minutes. In mazes of two sizes it is right when Joe needs {most}, and {failure} when he needs {next}. {advice}"
    )
}
