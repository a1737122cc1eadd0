//! Building and running the user's program, off the thread that answers keys. The newest trial wins.

use super::workers::spawn;
use crate::check::beside::{Attempt, Trial};
use crate::check::{CompileError, Examiner, Interrupted, Recording, Stop, Submission, detect};
use crate::judge::Judge;
use crate::player::Event;
use crate::source::Source;
use crate::source::watch::Watch;
use anyhow::Result;
use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// Of CPU time, for one run.
const TIME_LIMIT: Duration = Duration::from_secs(5);

/// What the command line has set beside the truth.
pub struct Entrant {
    pub work: Work,
    /// `None` to find it by trying.
    pub judge: Option<&'static Judge>,
}

pub enum Work {
    Program(Submission),
    /// A file with a program's output.
    Answers(PathBuf),
}

pub struct Trials {
    /// `None` once they are over.
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
    watches: Vec<Watch>,
    version: u32,
    /// A build goes on when only the maze changes.
    stop_build: Stop,
    stop_run: Stop,
}

struct Job {
    trial: Arc<Trial>,
    stop_build: Stop,
    stop_run: Stop,
}

/// Builds the program, and puts trials to it.
pub struct Runner {
    entrant: Entrant,
    /// For one version of the program.
    built: Option<(u32, Result<Examiner>)>,
    /// The input whose cases that build has been marked on.
    marked: Weak<Source>,
}

impl Trials {
    pub fn start(entrant: Entrant, deliver: impl Fn(thread::Result<Event>) + Send + 'static) -> Self {
        let files = match &entrant.work {
            Work::Program(submission) => submission.files(),
            Work::Answers(path) => vec![path.clone()],
        };
        let watches = files.iter().map(|path| Watch::new(path)).collect();
        let mut runner = Runner::new(entrant);
        let worker = spawn(deliver, move |job: Job, deliver| match runner.try_out(&job, deliver) {
            Err(error) if !error.is::<Interrupted>() => deliver(failure(&job.trial, &error)),
            _ => {}
        });
        Self { worker: Some(worker), watches, version: 0, stop_build: Stop::default(), stop_run: Stop::default() }
    }

    pub fn run(&mut self, trial: Arc<Trial>) {
        if std::mem::replace(&mut self.version, trial.version) != trial.version {
            std::mem::take(&mut self.stop_build).raise();
        }
        std::mem::take(&mut self.stop_run).raise();
        let job = Job { trial, stop_build: self.stop_build.clone(), stop_run: self.stop_run.clone() };
        self.worker.as_ref().map(|(jobs, _)| jobs.send(job));
    }

    pub fn has_changed(&mut self) -> bool {
        // Every watch is asked, so that one change is not reported twice.
        self.watches.iter_mut().map(Watch::has_changed).filter(|&has_changed| has_changed).count() > 0
    }
}

/// Waits until the program and its children are stopped, and its folder is removed.
impl Drop for Trials {
    fn drop(&mut self) {
        self.stop_build.raise();
        self.stop_run.raise();
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}

impl Runner {
    pub fn new(entrant: Entrant) -> Self {
        Self { entrant, built: None, marked: Weak::new() }
    }

    /// Waits for all that comes of `trial`. A program that cannot be built is an error here.
    pub fn run(&mut self, trial: Arc<Trial>, stop: &Stop) -> Result<Vec<Event>> {
        let events = RefCell::new(Vec::new());
        self.try_out(&Job { trial, stop_build: stop.clone(), stop_run: stop.clone() }, &|event| {
            events.borrow_mut().push(event)
        })?;
        self.built.take_if(|(_, built)| built.is_err()).map(|(_, built)| built).transpose()?;
        Ok(events.into_inner())
    }

    fn try_out(&mut self, job: &Job, deliver: &dyn Fn(Event)) -> Result<()> {
        let trial = &job.trial;
        let files_judge = trial.source.document.judge();
        let submission = match &self.entrant.work {
            Work::Program(submission) => submission,
            Work::Answers(path) => {
                let recording = Recording::read(path)?;
                let judge = self.entrant.judge.unwrap_or_else(|| recording.likely_judge(files_judge));
                let (attempt, marks) = trial.by_answers(&recording.execution.output, judge);
                deliver(Event::Tried(Arc::clone(trial), Arc::new(attempt)));
                deliver(Event::Marked(Arc::clone(trial), marks));
                return Ok(());
            }
        };
        if self.built.take_if(|(version, _)| *version != trial.version).is_some() {
            self.marked = Weak::new();
        }
        let build = || {
            let judge = self.entrant.judge;
            let mut examiner = Examiner::new(submission.build(&job.stop_build)?, files_judge, TIME_LIMIT);
            let found = if judge.is_none() { detect(&mut examiner)? } else { judge };
            // One that fits no judge is shown failing on the file as it stands.
            examiner.judge = found.unwrap_or(files_judge);
            Ok(examiner)
        };
        let examiner = match &mut self.built.get_or_insert_with(|| (trial.version, build())).1 {
            Ok(examiner) => examiner,
            Err(error) => {
                deliver(failure(trial, error));
                return Ok(());
            }
        };
        examiner.program.stop = job.stop_run.clone();
        deliver(Event::Tried(Arc::clone(trial), Arc::new(trial.attempt(examiner)?)));
        if trial.source.document.cases() > 1 && !self.marked.ptr_eq(&Arc::downgrade(&trial.source)) {
            deliver(Event::Marked(Arc::clone(trial), trial.marks(examiner)?));
            self.marked = Arc::downgrade(&trial.source);
        }
        Ok(())
    }
}

fn failure(trial: &Arc<Trial>, error: &anyhow::Error) -> Event {
    let (title, detail) = match error.downcast_ref::<CompileError>() {
        Some(error) => ("Compile error", error.words.clone()),
        None => ("Not run", format!("{error:#}")),
    };
    Event::Tried(Arc::clone(trial), Arc::new(Attempt::failed(Arc::clone(&trial.maze), title, detail)))
}
