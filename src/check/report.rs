//! A check's result in words.

use super::diagnose::Cause;
use super::grade::Kind;
use super::shrink::Witness;
use crate::judge::Judge;
use crate::search::Algorithm;
use crate::text::{count, grouped};
use std::fmt;
use std::time::Duration;

/// A judge-size run that takes longer than this would be at risk on a real judge.
const SLOW: Duration = Duration::from_secs(3);

/// A failure, shrunk and explained.
pub struct Finding {
    /// Which mazes it was found among, and the index of the case there.
    pub found_in: String,
    pub case: usize,
    pub(super) is_extreme: bool,
    pub(super) judge: &'static Judge,
    pub(super) witness: Witness,
    pub(super) cause: Cause,
    pub(super) is_steady: bool,
}

pub(super) fn is_printable(witness: &Witness) -> bool {
    witness.mazes.len() <= 3 && witness.mazes.iter().all(|maze| maze.size().rows <= 20 && maze.size().cols <= 40)
}

impl Finding {
    /// The failing input, as the program was given it.
    pub fn input(&self) -> String {
        self.judge.input(&self.witness.mazes)
    }

    pub fn mistake(&self) -> Option<&'static Algorithm> {
        if let Cause::Mistake(mistake) = self.cause { Some(mistake) } else { None }
    }

    fn cause(&self) -> String {
        let needs_size = !is_printable(&self.witness);
        let general = match (self.cause, self.witness.failure.kind) {
            _ if !self.is_steady => {
                "The failure is unsteady: it did not repeat on the same input. Look for uninitialised memory, a read out of bounds, or randomness."
            }
            (Cause::Mistake(Algorithm { name, summary, mistake, .. }), _) => {
                return format!(
                    "Likely cause ({name}): {summary} {}",
                    mistake.as_ref().map_or("", |mistake| mistake.fix)
                );
            }
            (Cause::IgnoresInput, _) => {
                "Likely cause: a freopen left in, since its output is empty or never changes. If it has none, check how it reads the count and the maze."
            }
            (Cause::SwappedSize, _) if self.judge.symbols.width_first => {
                "Likely cause: rows and columns swapped, since square mazes pass. This judge gives the width first."
            }
            (Cause::SwappedSize, _) => {
                "Likely cause: rows and columns swapped, since square mazes pass. This judge gives the rows first."
            }
            (Cause::StateNotReset, _) => {
                "Likely cause: state not reset between cases. The last case fails only after the earlier one: clear the grid, queues and tables each time."
            }
            (_, Kind::WrongAnswer | Kind::Crash) if needs_size => {
                "It needs size: look for an array that is too small, a small \"infinity\", or deep recursion."
            }
            (_, Kind::TimeOut | Kind::Memory) if needs_size => {
                "It needs size: look for a search for each fire, a slow queue, cells marked only when they leave the queue, or an overflow that makes it loop."
            }
            (_, Kind::WrongAnswer) => "The cause is not one that firemaze knows.",
            _ => "",
        };
        general.to_owned()
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Witness { mazes, failure } = &self.witness;
        // A program that answers other mazes has merely left this one out.
        let is_omission = failure.kind == Kind::NoOutput && self.cause != Cause::IgnoresInput;
        let (title, name) = (if is_omission { Kind::TooFew } else { failure.kind }.title(), &self.found_in);
        let sizes = match &mazes[..] {
            [maze] => maze.size().to_string(),
            [first, second] => format!("two cases, {} and {}", first.size(), second.size()),
            _ => count(mazes.len(), "case"),
        };
        match failure.kind {
            _ if is_printable(&self.witness) => writeln!(f, "{title}, shrunk to {sizes}:\n\n{}", self.input())?,
            Kind::TimeOut if self.is_extreme => writeln!(
                f,
                "Right but slow on {name}: a time-out from about {sizes}. Every answer that it gave was right."
            )?,
            _ if self.is_extreme => writeln!(f, "{title} on {name}, starting at about {sizes}.")?,
            _ => writeln!(f, "{title}, shrunk to {sizes}, which is too large to print.")?,
        }
        let place = failure.case.filter(|_| mazes.len() > 1).map(|case| format!("case {}: ", case + 1));
        write!(f, "{}{}\n{}", place.unwrap_or_default(), failure.detail, self.cause())
    }
}

/// What a program has passed.
#[derive(Default)]
pub struct Summary {
    tried: Vec<(String, usize)>,
    slowest: (Duration, String),
}

impl Summary {
    pub(super) fn note(&mut self, name: &str, mazes: usize, time: Duration, is_extreme: bool) {
        let group = if is_extreme { "judge-size extremes" } else { name };
        match self.tried.last_mut() {
            Some((last, tried)) if last == group => *tried += mazes,
            _ => self.tried.push((group.to_owned(), mazes)),
        }
        if time > self.slowest.0 {
            self.slowest = (time, name.to_owned());
        }
    }

    pub fn mazes(&self) -> usize {
        self.tried.iter().map(|(_, mazes)| mazes).sum()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Passed: every answer was right, on {}.", count(self.mazes(), "maze"))?;
        for (name, mazes) in &self.tried {
            writeln!(f, "{:>7}  {name}", grouped(*mazes as u64))?;
        }
        let (time, name) = &self.slowest;
        let remark = if *time > SLOW { format!("Right but slow on {name}. ") } else { String::new() };
        write!(f, "{remark}The slowest run took {:.2} s, on {name}.", time.as_secs_f64())
    }
}
