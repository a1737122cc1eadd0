//! A way to search together with its rules, and how to run it.

use super::queued::Search;
use super::{ALGORITHMS, Extent, Lockstep, Method, Outcome, Recorder, Rules, Run, escape_route};
use crate::maze::{Cell, Maze};

/// How many enqueues a search may make beyond the two a cell that a sound one can need.
pub const SPARE_ENQUEUES: u64 = 2_000_000;

/// One row of [`ALGORITHMS`].
///
/// ```
/// # use firemaze::{maze::Maze, search::Algorithm};
/// let maze: Maze = "###\n#J#\n#.F".parse().unwrap();
/// assert_eq!(Algorithm::named("two-pass").unwrap().outcome(&maze).minutes(), None);
/// assert_eq!(Algorithm::named("tie-is-safe").unwrap().outcome(&maze).minutes(), Some(2));
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Algorithm {
    pub name: &'static str,
    pub summary: &'static str,
    pub method: Method,
    pub rules: Rules,
    pub mistake: Option<Mistake>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How to mend a program that makes it.
    pub fix: &'static str,
    /// The lines of the method's pseudocode that it changes, and what they become.
    pub faulty_lines: &'static [(usize, &'static str)],
}

/// Hears nothing, but lets a search fill its tables to the end.
struct ToTheEnd;

impl Recorder for ToTheEnd {
    const EXTENT: Extent = Extent::Exhaustive;
}

impl Algorithm {
    pub fn named(name: &str) -> Option<&'static Self> {
        ALGORITHMS.iter().find(|algorithm| algorithm.name == name)
    }

    pub fn mistakes() -> impl Iterator<Item = &'static Self> + Clone {
        ALGORITHMS.iter().filter(|algorithm| algorithm.mistake.is_some())
    }

    /// Its pseudocode, each line with whether it is faulty.
    pub fn code(&self) -> [(&'static str, bool); 12] {
        let mut code = self.method.code().map(|line| (line, false));
        for &(number, line) in self.mistake.iter().flat_map(|mistake| mistake.faulty_lines) {
            code[number] = (line, true);
        }
        code
    }

    /// Its answer, however long that takes. Only a queue that would exhaust memory is stopped.
    pub fn outcome(&self, maze: &Maze) -> Outcome {
        self.solve(maze).0
    }

    /// [`Self::outcome`], with the route that it found.
    pub fn solve(&self, maze: &Maze) -> (Outcome, Vec<Cell>) {
        let most_enqueues = if self.rules.marks_on_take { work_limit(maze) } else { u64::MAX };
        match self.queued(maze, &mut (), most_enqueues) {
            Some(search) => (search.outcome, search.outcome.route(maze, &search.tables.joe)),
            None => escape_route(&mut Lockstep::default(), maze),
        }
    }

    /// Searches `maze` within the work limit, and reports to `recorder`.
    pub fn search(&self, maze: &Maze, recorder: &mut impl Recorder) -> Outcome {
        let outcome = self.queued(maze, recorder, work_limit(maze)).map(|search| search.outcome);
        outcome.unwrap_or_else(|| Lockstep::default().search(maze, recorder))
    }

    /// Its history in maze minutes, within the work limit.
    pub fn run(&self, maze: &Maze) -> Run {
        let mut recorder = ToTheEnd;
        match self.queued(maze, &mut recorder, work_limit(maze)) {
            Some(search) => Run::from_tables(search.tables, search.outcome),
            None => Run::new(maze),
        }
    }

    /// The finished search, for every method but the kernel's.
    fn queued<'a, R: Recorder>(
        &'a self,
        maze: &'a Maze,
        recorder: &'a mut R,
        most_enqueues: u64,
    ) -> Option<Search<'a, R>> {
        (self.method != Method::Lockstep).then(|| {
            let mut search = Search::new(maze, &self.rules, recorder, most_enqueues);
            // Whether it broke off is in its outcome.
            let _ = match self.method {
                Method::OneQueue => search.one_queue(),
                method => search.two_passes(method == Method::PerFire),
            };
            search
        })
    }
}

fn work_limit(maze: &Maze) -> u64 {
    2 * maze.size().cells() as u64 + SPARE_ENQUEUES
}
