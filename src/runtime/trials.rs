//! Building and running the user's program, off the thread that answers keys. The newest trial
//! wins.

use super::workers::spawn;
use crate::check::{
    CompileError, Detection, Recording, Submission, TestRunner, attempt_alone, mark_answers,
    mark_cases, prepare,
};
use crate::judge::Target;
use crate::player::{Event, RequestId, Response, Trial};
use crate::scene::tables::{Attempt, Marks};
use crate::search::{Cancel, Cancelled};
use crate::source::watch::Watch;
use anyhow::Result;
use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// Of CPU time, for one run.
const TIME_LIMIT: Duration = Duration::from_secs(5);

/// What the command line has set beside the truth.
pub struct ProgramSpec {
    pub work: Work,
    /// `None` to find it by trying.
    pub target: Option<Target>,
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
    cancel_build: Cancel,
    cancel_run: Cancel,
}

struct Job {
    trial: Arc<Trial>,
    cancel_build: Cancel,
    cancel_run: Cancel,
}

/// Builds the program, and puts trials to it.
pub struct Runner {
    program_spec: ProgramSpec,
    /// For one version of the program.
    built: Option<(u32, Result<TestRunner>)>,
    /// The request for marks that has been answered in full.
    marked: Option<RequestId>,
}

impl Trials {
    pub fn start(
        program_spec: ProgramSpec,
        deliver: impl Fn(thread::Result<Event>) + Send + 'static,
    ) -> Self {
        let files = match &program_spec.work {
            Work::Program(submission) => submission.files(),
            Work::Answers(path) => vec![path.clone()],
        };
        let watches = files.iter().map(|path| Watch::new(path)).collect();
        let mut runner = Runner::new(program_spec);
        let worker = spawn(deliver, move |job: Job, deliver| match runner.try_out(&job, deliver) {
            Err(error) if !error.is::<Cancelled>() => deliver(failure(&job.trial, &error)),
            _ => {}
        });
        Self {
            worker: Some(worker),
            watches,
            version: 0,
            cancel_build: Cancel::default(),
            cancel_run: Cancel::default(),
        }
    }

    pub fn run(&mut self, trial: Arc<Trial>) {
        if std::mem::replace(&mut self.version, trial.version) != trial.version {
            std::mem::take(&mut self.cancel_build).raise();
        }
        std::mem::take(&mut self.cancel_run).raise();
        let job = Job {
            trial,
            cancel_build: self.cancel_build.clone(),
            cancel_run: self.cancel_run.clone(),
        };
        if let Some((jobs, _)) = &self.worker {
            jobs.send(job).ok();
        }
    }

    pub fn has_changed(&mut self) -> bool {
        // Every watch is asked, so that one change is not reported twice.
        self.watches.iter_mut().map(Watch::has_changed).filter(|&has_changed| has_changed).count()
            > 0
    }
}

/// Waits until the program and its children are stopped, and its folder is removed.
impl Drop for Trials {
    fn drop(&mut self) {
        self.cancel_build.raise();
        self.cancel_run.raise();
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}

impl Runner {
    pub fn new(program_spec: ProgramSpec) -> Self {
        Self { program_spec, built: None, marked: None }
    }

    /// Waits for all that comes of `trial`. A program that cannot be built is an error here.
    pub fn run(&mut self, trial: Arc<Trial>, cancel: &Cancel) -> Result<Vec<Event>> {
        let events = RefCell::new(Vec::new());
        self.try_out(
            &Job { trial, cancel_build: cancel.clone(), cancel_run: cancel.clone() },
            &|event| events.borrow_mut().push(event),
        )?;
        if let Some((_, Err(error))) = self.built.take_if(|(_, built)| built.is_err()) {
            return Err(error);
        }
        Ok(events.into_inner())
    }

    fn try_out(&mut self, job: &Job, deliver: &dyn Fn(Event)) -> Result<()> {
        let trial = &job.trial;
        let document = &trial.source.document;
        let deliver_attempt = |attempt: Attempt| {
            deliver(Event::Response(trial.attempt_id, Response::Attempt(Arc::new(attempt))))
        };
        let deliver_marks = |marks: &Marks| {
            deliver(Event::Response(trial.marks_id, Response::Marks(marks.clone())))
        };
        let submission = match &self.program_spec.work {
            Work::Program(submission) => submission,
            Work::Answers(path) => {
                let recording = Recording::read(path)?;
                let judge = self
                    .program_spec
                    .target
                    .map_or_else(|| recording.likely_judge(document), |target| target.judge);
                let (attempt, marks) = mark_answers(
                    &recording.output,
                    document,
                    trial.case,
                    Arc::clone(&trial.maze),
                    judge,
                );
                deliver_attempt(attempt);
                deliver_marks(&marks);
                return Ok(());
            }
        };
        self.built.take_if(|(version, _)| *version != trial.version);
        let build = || {
            let (mut runner, detection) =
                prepare(submission, self.program_spec.target, Some(TIME_LIMIT), &job.cancel_build)?;
            if detection == Detection::Failed {
                // It is shown failing on the file as it stands.
                runner.target = document.judge().into();
            }
            Ok(runner)
        };
        let runner = match &mut self.built.get_or_insert_with(|| (trial.version, build())).1 {
            Ok(runner) => runner,
            Err(error) => {
                deliver(failure(trial, error));
                return Ok(());
            }
        };
        runner.program.cancels = vec![job.cancel_run.clone()];
        deliver_attempt(attempt_alone(runner, Arc::clone(&trial.maze))?);
        if document.cases() > 1 && self.marked != Some(trial.marks_id) {
            deliver_marks(&mark_cases(runner, document, &deliver_marks)?);
            self.marked = Some(trial.marks_id);
        }
        Ok(())
    }
}

fn failure(trial: &Arc<Trial>, error: &anyhow::Error) -> Event {
    let (title, detail) = match error.downcast_ref::<CompileError>() {
        Some(error) => ("Compile error", error.words.clone()),
        None => ("Not run", format!("{error:#}")),
    };
    let attempt = Attempt::failed(Arc::clone(&trial.maze), title, &detail);
    Event::Response(trial.attempt_id, Response::Attempt(Arc::new(attempt)))
}
