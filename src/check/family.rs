//! The processes that a contestant's program consists of.

use crate::platform;
use std::collections::HashMap;
use std::process::Child;
use std::time::Duration;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// A program that forks as fast as it is killed gets this many rounds.
const MOST_ROUNDS: usize = 200;

/// What the processes of one run were doing when they were last measured.
#[derive(Default)]
pub struct Activity {
    /// Resident, in bytes.
    pub memory: u64,
    /// Whether none has run since the time before, or is waiting for a core.
    pub is_asleep: bool,
    /// Those that have ended stay in it.
    cpu_millis: HashMap<Pid, u64>,
}

impl Activity {
    pub fn cpu_time(&self) -> Duration {
        Duration::from_millis(self.cpu_millis.values().sum())
    }
}

/// Our descendants, since only one program runs at a time.
pub struct Family {
    system: System,
    /// Children that we had from the start, such as a shell's `<(...)`. They are not ours to stop.
    inherited: Vec<Pid>,
}

impl Family {
    pub fn new() -> anyhow::Result<Self> {
        let mut family = Self { system: System::new()?, inherited: Vec::new() };
        if platform::has_children() {
            family.inherited = family.members().iter().map(|member| member.pid()).collect();
        }
        Ok(family)
    }

    fn members(&mut self) -> Vec<&Process> {
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let children_of =
            |parent: Pid| self.system.processes().values().filter(move |process| process.parent() == Some(parent));
        let mut members: Vec<&Process> = children_of(Pid::from_u32(std::process::id())).collect();
        members.retain(|member| !self.inherited.contains(&member.pid()));
        let mut next = 0;
        while let Some(parent) = members.get(next).filter(|_| next < self.system.processes().len()) {
            members.extend(children_of(parent.pid()));
            next += 1;
        }
        members
    }

    pub fn measure(&mut self, activity: &mut Activity) {
        let (members, before) = (self.members(), activity.cpu_time());
        activity.memory = members.iter().map(|member| member.memory()).sum();
        activity.cpu_millis.extend(members.iter().map(|member| (member.pid(), member.accumulated_cpu_time())));
        // On Windows every process has this status.
        let wants_core = cfg!(unix) && members.iter().any(|member| member.status() == ProcessStatus::Run);
        activity.is_asleep = !wants_core && activity.cpu_time() == before;
    }

    /// Stops `child` and all that it started, and waits for them.
    pub fn kill(&mut self, child: &mut Child) {
        if matches!(child.try_wait(), Ok(None)) {
            self.kill_members();
        }
        platform::kill_group(child);
        child.kill().and_then(|()| child.wait()).ok();
        for _ in 0..MOST_ROUNDS {
            if !platform::has_children() || self.kill_members() == 0 {
                break;
            }
        }
    }

    fn kill_members(&mut self) -> usize {
        self.members().iter().filter(|member| member.kill()).count()
    }
}
