//! The processes that a contestant's program consists of.

use crate::platform;
use std::process::Child;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// A program that forks as fast as it is killed gets this many rounds.
const MOST_ROUNDS: usize = 200;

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
        self.system.refresh_processes_specifics(
            ProcessesToUpdate::All,
            true,
            ProcessRefreshKind::nothing().without_tasks().with_memory(),
        );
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

    /// Their resident memory, in bytes.
    pub fn memory(&mut self) -> u64 {
        self.members().iter().map(|member| member.memory()).sum()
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
