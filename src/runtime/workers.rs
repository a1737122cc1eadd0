//! Searching off the thread that answers keys. The newest job wins, and older ones are abandoned.

use crate::maze::Maze;
use crate::player::{Event, RequestId, Response};
use crate::scene::{Analyst, Query, sentence};
use crate::search::Cancel;
use crate::source::snapshot::Snapshot;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};

pub struct Workers {
    searches: Sender<Search>,
    lists: Sender<List>,
    /// The maze of the latest query. Its search goes on if only the rest of the query changes.
    maze: Weak<Maze>,
    cancel_maze: Cancel,
    cancel_query: Cancel,
    cancel_list: Cancel,
}

struct Search {
    id: RequestId,
    query: Query,
    cancel_maze: Cancel,
    cancel_query: Cancel,
}

struct List {
    id: RequestId,
    snapshot: Arc<Snapshot>,
    cases: Vec<usize>,
    cancel: Cancel,
}

impl Workers {
    /// `deliver` gets each result, or a worker's panic.
    pub fn start(deliver: impl Fn(thread::Result<Event>) + Clone + Send + 'static) -> Self {
        let mut analyst = Analyst::default();
        // Freeing a large analysis takes a while. By holding on to it, this thread gets that job.
        let mut latest = None;
        let (searches, _) = spawn(deliver.clone(), move |job: Search, deliver| {
            drop(latest.take());
            if let Ok(analysis) = analyst.analyse(job.query, &job.cancel_maze, &job.cancel_query) {
                let analysis = Arc::clone(latest.insert(Arc::new(analysis)));
                deliver(Event::Response(job.id, Response::Analysis(analysis)));
            }
        });
        let (lists, _) = spawn(deliver, |job: List, deliver| {
            for case in job.cases {
                if job.cancel.check().is_err() {
                    break;
                }
                let answer = sentence::in_short(&job.snapshot.maze(case));
                deliver(Event::Response(job.id, Response::Solved(case, answer)));
            }
        });
        Self {
            searches,
            lists,
            maze: Weak::new(),
            cancel_maze: Cancel::default(),
            cancel_query: Cancel::default(),
            cancel_list: Cancel::default(),
        }
    }

    pub fn analyse(&mut self, id: RequestId, query: Query) {
        let maze = Arc::downgrade(&query.maze);
        if !maze.ptr_eq(&self.maze) {
            std::mem::take(&mut self.cancel_maze).raise();
            self.maze = maze;
        }
        std::mem::take(&mut self.cancel_query).raise();
        let cancel_maze = self.cancel_maze.clone();
        let cancel_query = self.cancel_query.clone();
        self.searches.send(Search { id, query, cancel_maze, cancel_query }).ok();
    }

    pub fn solve(&mut self, id: RequestId, snapshot: Arc<Snapshot>, cases: Vec<usize>) {
        std::mem::take(&mut self.cancel_list).raise();
        self.lists.send(List { id, snapshot, cases, cancel: self.cancel_list.clone() }).ok();
    }
}

/// Starts a thread that does the newest of the jobs that it has been sent, over and over.
pub fn spawn<Job: Send + 'static>(
    deliver: impl Fn(thread::Result<Event>) + Send + 'static,
    mut work: impl FnMut(Job, &dyn Fn(Event)) + Send + 'static,
) -> (Sender<Job>, JoinHandle<()>) {
    let (sender, jobs) = mpsc::channel();
    let thread = thread::spawn(move || {
        let work_all = AssertUnwindSafe(|| {
            while let Ok(first) = jobs.recv() {
                let newest = jobs.try_iter().last().unwrap_or(first);
                work(newest, &|event| deliver(Ok(event)));
            }
        });
        panic::catch_unwind(work_all).unwrap_or_else(|panic| deliver(Err(panic)));
    });
    (sender, thread)
}
