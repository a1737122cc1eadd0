//! The processes that one run of a contestant's program consists of. Several runs may go on at
//! once.

use crate::platform;
use std::collections::HashMap;
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// A program that forks as fast as it is killed gets this many rounds.
const MOST_ROUNDS: usize = 200;

/// Held while a child is started or waited for, since the system keeps one sum of CPU time for all
/// of them.
static RUNS: Mutex<Runs> = Mutex::new(Runs { going: 0, started: 0 });

/// Children that we had from the start, such as a shell's `<(...)`. They are not ours to stop.
static INHERITED: LazyLock<Vec<Pid>> = LazyLock::new(|| {
    let mut processes = Processes::default();
    if platform::has_children() {
        processes.below(|_| true).iter().map(|process| process.pid()).collect()
    } else {
        Vec::new()
    }
});

struct Runs {
    going: usize,
    started: u64,
}

fn runs() -> MutexGuard<'static, Runs> {
    RUNS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A child, its process group, and all that they start.
///
/// A process may leave the group and outlive its parent, as `setsid sleep 300 &` does. Then nothing
/// tells which run started it. If only one run has been going, it counts for that run. Otherwise
/// the last run to end stops it.
pub struct ProcessTree {
    pub child: Child,
    /// The most that was seen to be resident, in bytes.
    pub peak_memory: u64,
    /// Whether no member has run between the last two measurements, or is waiting for a core.
    pub is_asleep: bool,
    /// Members that have ended stay in it.
    cpu_millis: HashMap<Pid, u64>,
    /// The exact CPU time of the members that we have waited for.
    collected: Duration,
    /// Its number, if no other run was going when it started.
    alone_as: Option<u64>,
    processes: Processes,
}

impl ProcessTree {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let mut runs = runs();
        LazyLock::force(&INHERITED);
        let child = platform::spawn_contained(command)?;
        runs.going += 1;
        runs.started += 1;
        Ok(Self {
            child,
            peak_memory: 0,
            is_asleep: false,
            cpu_millis: HashMap::new(),
            collected: Duration::ZERO,
            alone_as: (runs.going == 1).then_some(runs.started),
            processes: Processes::default(),
        })
    }

    pub fn cpu_time(&self) -> Duration {
        Duration::from_millis(self.cpu_millis.values().sum()).max(self.collected)
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let _runs = runs();
        let (status, time) = collecting(|| self.child.try_wait());
        self.collected += time;
        status
    }

    /// Asks about the child alone, which is cheap enough to do all the time.
    pub fn glance(&mut self) {
        self.peak_memory =
            self.peak_memory.max(platform::peak_memory(self.child.id()).unwrap_or(0));
    }

    /// Asks about every member.
    pub fn measure(&mut self) {
        let before = self.cpu_time();
        let leader = self.child.id();
        let is_own = |pid: Pid| {
            platform::is_in_group(pid.as_u32(), leader) || self.alone_as == Some(runs().started)
        };
        let members = self.processes.below(|pid| !INHERITED.contains(&pid) && is_own(pid));
        self.peak_memory = self.peak_memory.max(members.iter().map(|member| member.memory()).sum());
        self.cpu_millis
            .extend(members.iter().map(|member| (member.pid(), member.accumulated_cpu_time())));
        // On Windows every process has this status.
        let wants_core =
            cfg!(unix) && members.iter().any(|member| member.status() == ProcessStatus::Run);
        self.is_asleep = !wants_core && self.cpu_time() == before;
    }

    /// Stops every member, and returns the CPU time of them all.
    pub fn kill(mut self) -> Duration {
        let mut runs = runs();
        let leader = self.child.id();
        let ((), time) = collecting(|| {
            if matches!(self.child.try_wait(), Ok(None)) {
                self.processes.kill_below(|pid| platform::is_in_group(pid.as_u32(), leader));
            }
            platform::kill_group(&self.child);
            self.child.kill().and_then(|()| self.child.wait()).ok();
        });
        self.collected += time;
        runs.going -= 1;
        // Waiting for any child would take the exit status of another run.
        if runs.going == 0 {
            let ((), time) = collecting(|| self.kill_orphans());
            let was_only_run = self.alone_as == Some(runs.started);
            if was_only_run {
                self.collected += time;
            }
        }
        self.cpu_time()
    }

    fn kill_orphans(&mut self) {
        for _ in 0..MOST_ROUNDS {
            if !platform::has_children() {
                break;
            }
            let killed = self.processes.kill_below(|pid| !INHERITED.contains(&pid));
            if killed == 0 {
                break;
            }
        }
    }
}

/// What `wait` returns, and the CPU time of the children that it has waited for.
fn collecting<T>(wait: impl FnOnce() -> T) -> (T, Duration) {
    let before = platform::children_cpu_time();
    let result = wait();
    (result, platform::children_cpu_time().saturating_sub(before))
}

/// The system's list of processes. Most runs are over before it is first needed.
#[derive(Default)]
struct Processes(Option<System>);

impl Processes {
    /// Those of our children that are `wanted`, and all their descendants.
    fn below(&mut self, wanted: impl Fn(Pid) -> bool) -> Vec<&Process> {
        if self.0.is_none() {
            self.0 = System::new().ok();
        }
        let Some(system) = &mut self.0 else { return Vec::new() };
        let details = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
        let all = system.processes();
        let children_of =
            |parent: Pid| all.values().filter(move |process| process.parent() == Some(parent));
        let ours = children_of(Pid::from_u32(std::process::id()));
        let mut found: Vec<&Process> = ours.filter(|child| wanted(child.pid())).collect();
        let mut next = 0;
        while next < all.len()
            && let Some(parent) = found.get(next)
        {
            found.extend(children_of(parent.pid()));
            next += 1;
        }
        found
    }

    fn kill_below(&mut self, wanted: impl Fn(Pid) -> bool) -> usize {
        let mut killed = 0;
        for process in self.below(wanted) {
            if process.kill() {
                killed += 1;
            }
        }
        killed
    }
}
