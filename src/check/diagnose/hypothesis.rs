//! What a program would answer if it made one known mistake, or two.

use crate::check::grade::Minutes;
use crate::judge::Judge;
use crate::maze::{Cell, Maze, Tile};
use crate::search::textbook::Rules;
use crate::search::{
    Algorithm, Fault, FaultyRules, Findings, MISTAKES, Method, NEVER, Recipe, Run, Side,
};

/// With no mistakes, it stands for a right program.
#[derive(Clone)]
pub struct Hypothesis<'a> {
    pub mistakes: Vec<&'static Algorithm>,
    /// Those of all its mistakes.
    faults: Vec<Fault>,
    judge: &'a Judge,
}

impl<'a> Hypothesis<'a> {
    fn new(mistakes: Vec<&'static Algorithm>, judge: &'a Judge) -> Self {
        let faults = mistakes.iter().flat_map(|mistake| mistake.faults).copied().collect();
        Self { mistakes, faults, judge }
    }

    /// Each mistake that answers can give away, alone, and then every two.
    pub fn all(judge: &'a Judge) -> Vec<Self> {
        let known: Vec<&Algorithm> =
            MISTAKES.iter().filter(|mistake| shows_in_answers(mistake, judge)).collect();
        let mut all: Vec<Self> = known.iter().map(|&one| Self::new(vec![one], judge)).collect();
        for (at, &first) in known.iter().enumerate() {
            for &second in &known[at + 1..] {
                all.push(Self::new(vec![first, second], judge));
            }
        }
        all
    }

    /// Each mistake of two alone, and last a right program, since two mistakes can undo each other.
    pub fn simpler(&self) -> impl Iterator<Item = Self> {
        let mut simpler = Vec::new();
        if self.mistakes.len() > 1 {
            simpler.extend(self.mistakes.iter().map(|&one| Self::new(vec![one], self.judge)));
        }
        simpler.push(Self::new(Vec::new(), self.judge));
        simpler.into_iter()
    }

    pub fn answer(&self, maze: &Maze) -> Minutes {
        self.search(maze).outcome.minutes().map(i64::from)
    }

    /// Whether a program with these mistakes can give `answer`. Two such programs can differ in
    /// details.
    pub fn allows(&self, maze: &Maze, answer: Minutes) -> bool {
        let found = self.search(maze);
        let fits = |ours: Minutes| {
            let both_escape = ours.is_some() && answer.is_some();
            ours == answer || takes_any_route(self.judge) && both_escape
        };
        if fits(found.outcome.minutes().map(i64::from)) {
            return true;
        }
        if answer.is_none() && self.may_give_up(maze, &found) {
            return true;
        }
        // A fire that does not spread may not block the way either. If none does, Joe ignores them:
        // another mistake.
        let idle = self.idle_fires(maze);
        (1..maze.fires().count()).contains(&idle.len())
            && fits(self.answer(&maze.with(idle.iter().map(|&fire| maze.pos(fire)), Tile::Floor)))
    }

    /// Whether it may find no way out, although our own search with its faults has `found` one.
    fn may_give_up(&self, maze: &Maze, found: &Findings) -> bool {
        // It may test Joe's own cell against the fire's table too.
        let start_looks_burnt = self.faults.contains(&Fault::UnreachedIsBurnt)
            && found.tables.fire.get(maze.start()) == NEVER;
        // Of several nearest exits it may take one that burns.
        start_looks_burnt
            || self.faults.contains(&Fault::NearestExitOnly) && loses_a_nearest_exit(maze)
    }

    fn idle_fires(&self, maze: &Maze) -> Vec<Cell> {
        let fires: Vec<Cell> = maze.fires().collect();
        let rules = FaultyRules::new(maze, &self.faults);
        (0..fires.len()).filter(|&at| !rules.spreads(&fires, at)).map(|at| fires[at]).collect()
    }

    fn search(&self, maze: &Maze) -> Findings {
        // The order of a shared queue is nothing to a Joe who ignores the fire.
        let shares_queue = self.mistakes.iter().any(|mistake| mistake.method == Method::OneQueue)
            && !self.faults.contains(&Fault::IgnoresFire);
        let method = if shares_queue { Method::OneQueue } else { Method::TwoPass };
        Recipe { method, faults: &self.faults }.run(maze, u64::MAX, |_, _| true)
    }
}

/// Whether a program for `judge` can make `algorithm`'s mistake, and its answers then be worked out
/// exactly.
fn shows_in_answers(algorithm: &Algorithm, judge: &Judge) -> bool {
    // A stack's answers depend on the order of the directions, and copies change no answer.
    let is_hidden = |fault: &Fault| {
        matches!(fault, Fault::TakesNewest | Fault::MarksOnTake)
            || takes_any_route(judge) && fault.changes_only_the_length()
    };
    algorithm.is_possible(judge.has_fire(), judge.has_goal)
        && !algorithm.faults.iter().any(is_hidden)
}

/// Then a program may leave by any exit, and the length of its route is no evidence.
fn takes_any_route(judge: &Judge) -> bool {
    judge.answers.needs_route() && !judge.has_goal
}

/// Whether the fire keeps Joe from one of the exits that are nearest to him, through the starting
/// fires or round them.
fn loses_a_nearest_exit(maze: &Maze) -> bool {
    let with_fire = Run::of(maze);
    [Tile::Floor, Tile::Wall].into_iter().any(|tile| {
        let without = Run::of(&maze.with(maze.fires().map(|fire| maze.pos(fire)), tile));
        let distance = |exit: Cell| without.arrival(Side::Joe, exit);
        let least = maze.exits().map(distance).min();
        maze.exits().any(|exit| {
            Some(distance(exit)) == least && with_fire.arrival(Side::Joe, exit) != distance(exit)
        })
    })
}
