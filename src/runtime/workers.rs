//! Searching off the thread that answers keys. The newest job wins, and older ones are abandoned.

use crate::maze::Maze;
use crate::player::Event;
use crate::scene::{Analyst, Query, sentence};
use crate::search::Cancel;
use crate::source::snapshot::Snapshot;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};

pub struct Workers {
    queries: Sender<(Query, Cancel, Cancel)>,
    lists: Sender<(Arc<Snapshot>, Vec<usize>, Cancel)>,
    /// The maze of the latest query. Its search goes on if only the rest of the query changes.
    maze: Weak<Maze>,
    cancel_maze: Cancel,
    cancel_query: Cancel,
    cancel_list: Cancel,
}

impl Workers {
    /// `deliver` gets each result, or a worker's panic.
    pub fn start(deliver: impl Fn(thread::Result<Event>) + Clone + Send + 'static) -> Self {
        let (mut analyst, mut latest) = (Analyst::default(), None);
        let (queries, _) =
            spawn(deliver.clone(), move |(query, other_maze, other_query), deliver| {
                // Freeing a large analysis takes a while. By holding on to it, this thread gets
                // that job.
                drop(latest.take());
                if let Ok(analysis) = analyst.analyse(query, &other_maze, &other_query) {
                    deliver(Event::Analysed(Arc::clone(latest.insert(Arc::new(analysis)))));
                }
            });
        let (lists, _) = spawn(
            deliver,
            |(snapshot, cases, cancel): (Arc<Snapshot>, Vec<usize>, Cancel), deliver| {
                for case in cases.into_iter().take_while(|_| cancel.check().is_ok()) {
                    deliver(Event::Solved(
                        Arc::clone(&snapshot),
                        case,
                        sentence::in_short(&snapshot.maze(case)),
                    ));
                }
            },
        );
        let (cancel_maze, cancel_query, cancel_list) = Default::default();
        Self { queries, lists, maze: Weak::new(), cancel_maze, cancel_query, cancel_list }
    }

    pub fn analyse(&mut self, query: Query) {
        let maze = Arc::downgrade(&query.maze);
        if !maze.ptr_eq(&self.maze) {
            std::mem::take(&mut self.cancel_maze).raise();
            self.maze = maze;
        }
        std::mem::take(&mut self.cancel_query).raise();
        self.queries.send((query, self.cancel_maze.clone(), self.cancel_query.clone())).ok();
    }

    pub fn solve(&mut self, snapshot: Arc<Snapshot>, cases: Vec<usize>) {
        std::mem::take(&mut self.cancel_list).raise();
        self.lists.send((snapshot, cases, self.cancel_list.clone())).ok();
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
