//! A check's result in words.

use super::blemish::Blemish;
use super::diagnose::{Cause, Clues};
use super::grade::Kind;
use super::program::Usage;
use super::shrink::{Smaller, Witness};
use crate::judge::Judge;
use crate::maze::Maze;
use crate::search::Algorithm;
use crate::text::{count, grouped};
use std::fmt;
use std::time::Duration;

/// A run that takes longer than this is at risk on a judge whose limit we do not know.
const SLOW: Duration = Duration::from_secs(3);

/// A failure, shrunk and explained.
pub struct Finding {
    /// Which mazes it was found among, and the index of the case there, if one case is to blame.
    pub(super) found_in: String,
    pub case: Option<usize>,
    pub(super) is_extreme: bool,
    pub(super) judge: &'static Judge,
    pub(super) witness: Witness,
    pub(super) cause: Cause,
    pub(super) clues: Clues,
    pub(super) smaller: Smaller,
    /// What was set aside to find this.
    pub(super) forgiven: Option<Blemish>,
}

impl Finding {
    /// The failing input, as the program was given it.
    pub fn input(&self) -> String {
        self.judge.input(&self.witness.mazes)
    }

    pub fn mistake(&self) -> Option<&'static Algorithm> {
        self.cause.algorithm()
    }

    /// This finding, which has a `blemish`, or else the one that was found `behind` that.
    pub fn or_behind(self, blemish: Blemish, behind: Option<Self>) -> Self {
        // Printing the tables may be what is slow, or what floods the output.
        let is_in_search = |behind: &Self| matches!(behind.witness.failure.kind, Kind::WrongAnswer | Kind::Crash);
        match blemish {
            Blemish::Tables => behind.filter(is_in_search).unwrap_or(Self { cause: Cause::PrintsTables, ..self }),
            Blemish::NoLineEnd => behind.unwrap_or(self),
        }
    }

    /// The verdict, such as `Wrong answer`.
    pub fn title(&self) -> &str {
        match self.witness.failure.kind {
            // A program that answers other mazes has merely left this one out.
            Kind::NoOutput if self.cause != Cause::SameOutput(None) => Kind::TooFew.title(),
            Kind::TimeOut if self.is_extreme && !self.witness.is_printable() => "Right but slow",
            kind => kind.title(),
        }
    }

    /// The cause and its line in a few words, for a row of a table, if one was found.
    pub fn cause_in_short(&self) -> Option<String> {
        let place = self.clues.sites.first().map(|site| site.place.clone());
        let parts = Vec::from_iter(self.cause.in_short().into_iter().chain(place));
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    /// What the experiments showed, and where to look.
    fn remarks(&self) -> Vec<String> {
        let (kind, is_large) = (self.witness.failure.kind, !self.witness.is_printable());
        let Smaller { passes_at, is_minimal, ran_out_of_time } = self.smaller;
        let mut remarks = Vec::from_iter(self.cause.describe(self.judge));
        remarks.extend(self.clues.sites.iter().map(ToString::to_string));
        if is_large && matches!(self.cause, Cause::Limit(_) | Cause::Unknown) {
            remarks.extend(passes_at.map(|size| format!("The same kind of maze passes at {size}.")));
        }
        let advice = match (&self.cause, kind) {
            _ if !self.clues.sites.is_empty() => "",
            (Cause::OnlyTogether, Kind::WrongAnswer | Kind::Crash) => {
                "Look at what one case leaves for the next: the grid, queues, tables, and input that was not read."
            }
            (Cause::Unknown, _) if is_large && (is_minimal || passes_at.is_some()) => {
                remarks.extend(is_minimal.then(|| "It needs size: no row or column could be taken away.".to_owned()));
                if kind.is_like(Kind::TimeOut) && self.witness.mazes.iter().all(|maze| maze.fires().count() < 2) {
                    "Look for work at each step that grows with the maze: a list of visited cells that is searched, a route or grid that is copied or scanned, or a slow queue."
                } else if kind.is_like(Kind::TimeOut) {
                    "Look for a search for each fire, a slow queue, cells marked only when they leave the queue, or an overflow that makes it loop."
                } else {
                    "Look for an array that is too small, a small \"infinity\", or deep recursion."
                }
            }
            (Cause::Unknown, Kind::WrongAnswer) => "The cause is not one that firemaze knows.",
            _ => "",
        };
        remarks.extend((!advice.is_empty()).then(|| advice.to_owned()));
        let may_shrink = ran_out_of_time && !matches!(self.cause, Cause::Limit(_));
        remarks.extend(may_shrink.then(|| "Shrinking ran out of time, so a smaller input may fail too.".to_owned()));
        remarks.extend(self.clues.remarks.iter().cloned());
        remarks.extend(self.forgiven.map(|blemish| format!("It also {}.", blemish.describe())));
        remarks
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Witness { mazes, failure } = &self.witness;
        let (title, name) = (self.title(), &self.found_in);
        let sizes = match &mazes[..] {
            [maze] => maze.size().to_string(),
            [first, second] => format!("two cases, {} and {}", first.size(), second.size()),
            _ => count(mazes.len(), "case"),
        };
        match failure.kind {
            _ if self.witness.is_printable() => writeln!(f, "{title}, shrunk to {sizes}:\n\n{}", self.input())?,
            Kind::TimeOut if self.is_extreme => {
                writeln!(f, "{title} on {name}: a time-out from about {sizes}. It passed the small mazes.")?
            }
            _ if self.is_extreme => writeln!(f, "{title} on {name}, starting at about {sizes}.")?,
            _ => writeln!(f, "{title}, shrunk to {sizes}, which is too large to print.")?,
        }
        let place = failure.case.filter(|_| mazes.len() > 1).map(|case| format!("case {}: ", case + 1));
        write!(f, "{}{}", place.unwrap_or_default(), failure.detail)?;
        self.remarks().iter().try_for_each(|remark| write!(f, "\n{remark}"))
    }
}

/// What a program has passed.
#[derive(Default)]
pub struct Summary {
    tried: Vec<(String, usize)>,
    /// The run that took the most CPU time, with its name and its input.
    pub(super) slowest: (Usage, String, Vec<Maze>),
}

impl Summary {
    /// Counts the run called `name` under the heading `group`.
    pub(super) fn note(&mut self, group: &str, name: &str, mazes: &[Maze], usage: Usage) {
        match self.tried.last_mut() {
            Some((last, tried)) if last == group => *tried += mazes.len(),
            _ => self.tried.push((group.to_owned(), mazes.len())),
        }
        if usage.cpu_time >= self.slowest.0.cpu_time {
            self.slowest = (usage, name.to_owned(), mazes.to_vec());
        }
    }

    pub fn mazes(&self) -> usize {
        self.tried.iter().map(|(_, mazes)| mazes).sum()
    }

    pub(super) fn is_slow(&self, judge: &Judge) -> bool {
        self.slowest.0.cpu_time > judge.seconds.map_or(SLOW, Duration::from_secs)
    }

    /// `cause` is that of the slowest run's time.
    pub(super) fn describe(&self, judge: &Judge, cause: Option<Cause>) -> String {
        let (Usage { cpu_time, .. }, name, _) = &self.slowest;
        let mut lines = vec![format!("Passed: every answer was right, on {}.", count(self.mazes(), "maze"))];
        lines.extend(self.tried.iter().map(|(name, mazes)| format!("{:>7}  {name}", grouped(*mazes as u64))));
        lines.push(format!("The slowest run took {:.2} s of CPU time, on {name}.", cpu_time.as_secs_f64()));
        lines.extend(self.is_slow(judge).then(|| match judge.seconds {
            Some(limit) => format!("Right but slow: {} allows {}.", judge.name, count(limit, "second")),
            None => "Right but slow: compare that with the judge's limit.".to_owned(),
        }));
        lines.extend(cause.and_then(|cause| cause.describe(judge)));
        lines.join("\n")
    }
}
