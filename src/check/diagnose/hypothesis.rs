//! What a program would answer if it made one known mistake, or two.

use super::known::{KnownMistake, Misreading, takes_any_route};
use crate::judge::Judge;
use crate::maze::{Cell, Maze, Tile};
use crate::search::{Faults, Method, NEVER, Step, textbook};
use std::ops::ControlFlow::Continue;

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
        let pairs = (0..known.len()).flat_map(|a| (a + 1..known.len()).map(move |b| vec![&known[a], &known[b]]));
        known.iter().map(|one| vec![one]).chain(pairs).map(|mistakes| Self { mistakes, judge }).collect()
    }

    /// The hypotheses that have one mistake less.
    pub fn simpler(&self) -> impl Iterator<Item = Self> {
        let without = |gone: usize| [&self.mistakes[..gone], &self.mistakes[gone + 1..]].concat();
        (0..self.mistakes.len()).map(move |gone| Self { mistakes: without(gone), judge: self.judge })
    }

    pub fn answer(&self, maze: &Maze) -> Answer {
        self.predict(maze).answer
    }

    /// Whether a program with these mistakes can give `answer`. Two such programs can differ in details.
    pub fn allows(&self, maze: &Maze, answer: Answer) -> bool {
        let prediction = self.predict(maze);
        let fits = |ours: Answer| ours == answer || takes_any_route(self.judge) && ours.is_some() && answer.is_some();
        if fits(prediction.answer) {
            return true;
        }
        // It may test Joe's own cell against the fire's table too.
        if self.faults().unreached_is_burnt && !prediction.start_burns && answer.is_none() {
            return true;
        }
        // A fire that does not spread may not block the way either. If none does, Joe ignores them: another mistake.
        let idle = &prediction.idle_fires;
        (1..maze.fires().count()).contains(&idle.len())
            && fits(self.answer(&maze.with(idle.iter().map(|&fire| maze.pos(fire)), Tile::Floor)))
    }

    fn predict(&self, maze: &Maze) -> Prediction {
        let has = |misreading| self.mistakes.iter().any(|mistake| mistake.misreading == Some(misreading));
        let fireless = has(Misreading::NoFire).then(|| maze.without_fire());
        let maze = fireless.as_ref().unwrap_or(maze);
        let method = self.mistakes.iter().map(|mistake| mistake.method).find(|&method| method != Method::TwoPass);
        let (mut exits, mut idle_fires) = (Vec::new(), Vec::new());
        let (reached, _) = textbook::search(maze, method.unwrap_or(Method::TwoPass), self.faults(), |op| {
            match op.step {
                Step::Leave { extra } => exits.push(i64::from(op.entry.minute) + i64::from(extra)),
                Step::Idle => idle_fires.push(op.entry.cell),
                _ => {}
            }
            Continue(())
        });
        let exit = if has(Misreading::LastExit) { exits.last() } else { exits.first() };
        let is_in_time = |&&minutes: &&i64| {
            self.mistakes.iter().all(|mistake| match mistake.misreading {
                Some(Misreading::EndsWithFire(more)) => {
                    maze.has_fire() && minutes <= i64::from(reached.fire.latest()) + more
                }
                _ => true,
            })
        };
        let answer = exit.filter(is_in_time).map(|minutes| minutes + i64::from(has(Misreading::OneTooMany)));
        Prediction { answer, idle_fires, start_burns: reached.fire.get(maze.start()) != NEVER }
    }

    fn faults(&self) -> Faults {
        self.mistakes.iter().map(|mistake| mistake.faults).fold(Faults::NONE, |a, b| Faults {
            spreading: if a.spreading == Faults::NONE.spreading { b.spreading } else { a.spreading },
            fire_passes_walls: a.fire_passes_walls || b.fire_passes_walls,
            fire_enters_goal: a.fire_enters_goal || b.fire_enters_goal,
            unreached_is_burnt: a.unreached_is_burnt || b.unreached_is_burnt,
            tie_is_safe: a.tie_is_safe || b.tie_is_safe,
            step_out_is_free: a.step_out_is_free || b.step_out_is_free,
            start_is_no_exit: a.start_is_no_exit || b.start_is_no_exit,
            two_sides_only: a.two_sides_only || b.two_sides_only,
            fires_first: a.fires_first || b.fires_first,
            takes_newest: a.takes_newest || b.takes_newest,
            marks_on_take: a.marks_on_take || b.marks_on_take,
            rare: a.rare.and(b.rare),
        })
    }
}
