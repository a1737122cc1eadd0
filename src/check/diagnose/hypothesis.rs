//! What a program would answer if it made one known mistake, or two.

use super::known::{KnownMistake, Misreading, takes_any_route};
use crate::judge::Judge;
use crate::maze::{Cell, Maze, Tile};
use crate::search::{Faults, FaultyRules, Method, NEVER, Op, Run, Side, Step, textbook};
use std::ops::ControlFlow;

/// In our way of counting. `None` for "impossible".
pub type Answer = Option<i64>;

/// With no mistakes, it stands for a right program.
#[derive(Clone)]
pub struct Hypothesis<'a> {
    pub mistakes: Vec<&'a KnownMistake>,
    judge: &'a Judge,
}

struct Prediction {
    answer: Answer,
    idle_fires: Vec<Cell>,
    start_burns: bool,
}

impl<'a> Hypothesis<'a> {
    /// Each of `known` alone, and then every two.
    pub fn all(known: &'a [KnownMistake], judge: &'a Judge) -> Vec<Self> {
        let pairs = (0..known.len())
            .flat_map(|a| (a + 1..known.len()).map(move |b| vec![&known[a], &known[b]]));
        known
            .iter()
            .map(|one| vec![one])
            .chain(pairs)
            .map(|mistakes| Self { mistakes, judge })
            .collect()
    }

    /// Each mistake of two alone, and last a right program, since two mistakes can undo each other.
    pub fn simpler(&self) -> impl Iterator<Item = Self> {
        let alone = self.mistakes.iter().filter(|_| self.mistakes.len() > 1).map(|&one| vec![one]);
        alone.chain([Vec::new()]).map(|mistakes| Self { mistakes, judge: self.judge })
    }

    pub fn answer(&self, maze: &Maze) -> Answer {
        self.predict(maze).answer
    }

    /// Whether a program with these mistakes can give `answer`. Two such programs can differ in
    /// details.
    pub fn allows(&self, maze: &Maze, answer: Answer) -> bool {
        let prediction = self.predict(maze);
        let fits = |ours: Answer| {
            ours == answer || takes_any_route(self.judge) && ours.is_some() && answer.is_some()
        };
        if fits(prediction.answer) {
            return true;
        }
        // It may test Joe's own cell against the fire's table too.
        if self.faults().unreached_is_burnt && !prediction.start_burns && answer.is_none() {
            return true;
        }
        // Of several nearest exits it may take one that burns.
        if self.has(Misreading::NearestExitOnly) && answer.is_none() && loses_a_nearest_exit(maze) {
            return true;
        }
        // A fire that does not spread may not block the way either. If none does, Joe ignores them:
        // another mistake.
        let idle = &prediction.idle_fires;
        (1..maze.fires().count()).contains(&idle.len())
            && fits(self.answer(&maze.with(idle.iter().map(|&fire| maze.pos(fire)), Tile::Floor)))
    }

    fn predict(&self, maze: &Maze) -> Prediction {
        let has = |misreading| self.has(misreading);
        let fireless = has(Misreading::NoFire).then(|| maze.without_fire());
        let maze = fireless.as_ref().unwrap_or(maze);
        let method = self
            .mistakes
            .iter()
            .map(|mistake| mistake.method)
            .find(|&method| method != Method::TwoPass);
        // The answer at each exit that Joe takes, in order.
        let mut exits = Vec::new();
        let mut idle_fires = Vec::new();
        let rules = FaultyRules::new(maze, self.faults());
        let (reached, _) = textbook::search(
            maze,
            method.unwrap_or(Method::TwoPass),
            rules,
            |Op { entry, step }| {
                match step {
                    Step::Leave { extra } => exits.push(i64::from(entry.minute) + i64::from(extra)),
                    Step::Idle => idle_fires.push(entry.cell),
                    _ => {}
                }
                ControlFlow::Continue(())
            },
        );
        let exit = if has(Misreading::LastExit) { exits.last() } else { exits.first() };
        let is_in_time = |&&minutes: &&i64| {
            self.mistakes.iter().all(|mistake| match mistake.misreading {
                Some(Misreading::EndsWithFire(more)) => {
                    maze.has_fire() && minutes <= i64::from(reached.fire.latest()) + more
                }
                _ => true,
            })
        };
        let mut answer =
            exit.filter(is_in_time).map(|minutes| minutes + i64::from(has(Misreading::OneTooMany)));
        if has(Misreading::NearestExitOnly)
            && maze.has_fire()
            && answer > self.answer(&with_fires_as(maze, Tile::Wall))
        {
            answer = None;
        }
        if has(Misreading::ZeroOnBorder) && maze.is_exit(maze.start()) {
            answer = Some(0);
        }
        Prediction { answer, idle_fires, start_burns: reached.fire.get(maze.start()) != NEVER }
    }

    fn has(&self, misreading: Misreading) -> bool {
        self.mistakes.iter().any(|mistake| mistake.misreading == Some(misreading))
    }

    fn faults(&self) -> Faults {
        self.mistakes.iter().map(|mistake| mistake.faults).fold(Faults::NONE, Faults::and)
    }
}

/// Whether the fire keeps Joe from one of the exits that are nearest to him, through the starting
/// fires or round them.
fn loses_a_nearest_exit(maze: &Maze) -> bool {
    let with_fire = Run::of(maze);
    [Tile::Floor, Tile::Wall].into_iter().any(|tile| {
        let without = Run::of(&with_fires_as(maze, tile));
        let distance = |exit: Cell| without.arrival(Side::Joe, exit);
        let least = maze.exits().map(distance).min();
        maze.exits().any(|exit| {
            Some(distance(exit)) == least && with_fire.arrival(Side::Joe, exit) != distance(exit)
        })
    })
}

fn with_fires_as(maze: &Maze, tile: Tile) -> Maze {
    maze.with(maze.fires().map(|fire| maze.pos(fire)), tile)
}
