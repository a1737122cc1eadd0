//! Running the player with no terminal, worker or clock.

use crate::deck::Slide;
use crate::player::{
    Action, App, Contestant, Effect, Event, Response, ScreenInfo, Start, StartOptions, Towards,
    Trial,
};
use crate::scene::view::View;
use crate::scene::{Analyst, Theme};
use crate::search::{Cancel, Minute};
use crate::source::Source;
use crate::widgets::{Cuts, SMALLEST, Styles};
use anyhow::Result;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use std::collections::VecDeque;
use std::sync::Arc;

/// Runs the user's program, and returns what came of that.
pub type RunTrial<'a> = &'a dyn Fn(Arc<Trial>) -> Result<Vec<Event>>;

/// What is to be exported.
#[derive(Clone)]
pub struct Job<'a> {
    pub source: Arc<Source>,
    pub case: usize,
    pub start_options: StartOptions,
    pub theme: &'static Theme,
    /// `None` for one that suits the maze and its caption.
    pub size: Option<Size>,
    /// Minutes a second, or `None` for the player's own choice.
    pub speed: Option<f64>,
    /// Only the maze is wanted.
    pub is_bare: bool,
    pub program: Option<(Contestant, RunTrial<'a>)>,
}

/// One screen, as plain data for a layout.
pub struct PlainFrame<'a> {
    pub view: View<'a>,
    /// Such as `minute 2/7`. It may be empty.
    pub clock: String,
    pub true_answer: Option<Minute>,
}

pub struct Headless<'a> {
    pub job: &'a Job<'a>,
    app: App,
    analyst: Analyst,
}

impl<'a> Headless<'a> {
    /// Paused, where the player would open.
    pub fn open(job: &'a Job<'a>, size: Size) -> Result<Self> {
        let start = Start {
            case: job.case,
            names_case: true,
            start_options: job.start_options,
            paused: true,
            speed: job.speed,
            contestant: job.program.as_ref().map(|(contestant, _)| contestant.clone()),
            ..Start::new(Arc::clone(&job.source), Styles::picture(job.theme))
        };
        let mut player = Self { job, app: App::new(start, None), analyst: Analyst::default() };
        player.resize(size)?;
        Ok(player)
    }

    /// Goes through the slides in order, from the first that has the job's case. With `is_whole`,
    /// those are all the slides. `visit` gets the player only with a slide that has a maze.
    pub fn each_slide(
        job: &'a Job<'a>,
        is_whole: bool,
        mut visit: impl FnMut(&Slide, Option<&mut Self>) -> Result<()>,
    ) -> Result<()> {
        let source = &job.source;
        // A document has its own layout, so any size will do.
        let mut player = Self::open(job, SMALLEST)?;
        let mut shown = source.slide_of(job.case);
        for number in if is_whole { 0..source.slides() } else { shown..shown + 1 } {
            let slide = source.slide(number);
            while slide.case.is_some() && shown < number {
                player.act(Action::Case(Towards::Forward))?;
                shown += 1;
            }
            visit(&slide, slide.case.is_some().then_some(&mut player))?;
        }
        Ok(())
    }

    /// Delivers `event`, and then the result of everything that the player asks for.
    fn send(&mut self, event: Event) -> Result<()> {
        let mut events = VecDeque::from([event]);
        while let Some(event) = events.pop_front() {
            for effect in self.app.update(event) {
                match (effect, &self.job.program) {
                    (Effect::Analyse(id, query), _) => {
                        let analysis =
                            Cancel::never(|cancel| self.analyst.analyse(query, cancel, cancel));
                        events
                            .push_back(Event::Response(id, Response::Analysis(Arc::new(analysis))));
                    }
                    (Effect::Try(trial), Some((_, run))) => events.extend(run(trial)?),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    pub fn resize(&mut self, size: Size) -> Result<()> {
        self.send(Event::Resize(size.width, size.height))
    }

    pub fn act(&mut self, action: Action) -> Result<()> {
        self.send(Event::Act(action))
    }

    /// Goes to `position`, or to the last, and `fraction` of the way to the next.
    pub fn seek(&mut self, position: u32, fraction: f64) -> Result<()> {
        self.act(Action::Seek(position, fraction))
    }

    pub fn frame(&self) -> PlainFrame<'_> {
        let view = self.app.view();
        PlainFrame {
            clock: self.app.clock(&view),
            view,
            true_answer: self.app.analysis().and_then(|analysis| analysis.true_answer),
        }
    }

    /// The frame, laid out as a terminal would have it.
    pub fn draw(&self) -> Buffer {
        self.app.draw()
    }

    pub fn screen_info(&self) -> ScreenInfo {
        self.app.screen_info()
    }

    /// What the screen has no room for. A bare maze needs none for words.
    pub fn cuts(&self) -> Cuts {
        if self.job.is_bare { Cuts::default() } else { self.app.cuts() }
    }

    /// The positions that PageDown goes through from here to the verdict, and whether those are all
    /// of them. If there are more than `most`, it gives so many, evenly spaced.
    pub fn pages(&mut self, most: usize) -> Result<(Vec<u32>, bool)> {
        let ScreenInfo { position: first, last, .. } = self.screen_info();
        let mut pages = vec![first];
        while pages[pages.len() - 1] < last {
            if pages.len() == most {
                let along =
                    |page: u64| first + (page * u64::from(last - first) / (most as u64 - 1)) as u32;
                return Ok(((0..most as u64).map(along).collect(), false));
            }
            self.act(Action::Page(Towards::Forward))?;
            pages.push(self.screen_info().position);
        }
        Ok((pages, true))
    }
}
