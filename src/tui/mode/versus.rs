//! Versus mode: two algorithms on one maze, under one set of controls.

use super::Mode;
use crate::scene::{Story, sentence};
use crate::search::{Algorithm, Counters, Difference, Verdict};
use crate::tui::App;
use crate::tui::keys::Scope;

pub struct Versus {
    pub rival: Story,
    /// The left one's, then the rival's.
    pub counters: [Counters; 2],
    /// Where a mistake among the two first departs from the truth.
    pub difference: Option<Difference>,
    /// The difference in words, or that there is none.
    pub comparison: String,
}

impl Versus {
    fn new(truth: &Story, left: &Story, rival: &'static Algorithm) -> Self {
        let (maze, algorithms) = (&*truth.maze, [left.algorithm, rival]);
        let mut counters = [Counters::default(); 2];
        // Counting takes two more searches, so another core does it.
        let rival = rayon::in_place_scope(|scope| {
            scope.spawn(|_| counters = algorithms.map(|algorithm| Counters::of(algorithm, maze)));
            truth.retold_by(rival)
        });
        let both = [&rival, left];
        let departure = both
            .iter()
            .filter(|story| story.algorithm.mistake.is_some())
            .find_map(|&story| Some((story, Difference::between(&truth.run, &story.run)?)));
        let stopped = both.iter().find(|story| matches!(story.verdict, Verdict::Stopped { .. }));
        let comparison = match (departure, stopped) {
            (Some((mistaken, difference)), _) => sentence::difference(truth, mistaken, difference),
            (None, Some(story)) => format!("{}: {}", story.algorithm.name, sentence::ending(story)),
            (None, None) => "The two agree on this maze: the same cells, minutes and answer.".to_owned(),
        };

        Self { difference: departure.map(|(_, difference)| difference), comparison, counters, rival }
    }
}

impl App {
    pub(in crate::tui) fn set_beside(&mut self, rival: &'static Algorithm) {
        self.enter(Scope::Common);
        let versus = Versus::new(&self.truth, self.story(), rival);
        self.playback.set_last(self.story().last_minute().max(versus.rival.last_minute()), false);
        self.mode = Mode::Versus(Box::new(versus));
    }

    pub(in crate::tui) fn go_to_difference(&mut self) -> Result<(), String> {
        let Mode::Versus(versus) = &self.mode else {
            return Err("There is nothing to compare: v sets a mistake beside this.".into());
        };
        let difference = versus.difference.ok_or("There is no difference to go to.")?;
        self.playback.go_to(difference.minute as usize);
        (self.camera.centre, self.camera.is_panned) = (self.truth.maze.pos(difference.cell), true);
        Ok(())
    }
}
