//! Everything that differs between operating systems.

pub use system::*;

/// The commands that may start Python 3. On Windows, `python` can be a stub that only opens the
/// store.
pub const PYTHONS: &[&str] = if cfg!(windows) { &["python", "py"] } else { &["python3"] };

/// Lets Node.js use most of the stack that it has. On Windows that is 8 MB, whatever is asked for.
pub const NODE_STACK: &str = if cfg!(windows) { "--stack-size=7000" } else { "--stack-size=60000" };

/// Whether a process can be copied, which is far quicker than starting an interpreter again.
pub const CAN_FORK: bool = cfg!(unix);

/// What a program printed, with the line ends that it would have on a judge.
pub fn with_unix_line_ends(output: String) -> String {
    if cfg!(windows) { output.replace("\r\n", "\n") } else { output }
}

/// The most bytes that process `id` has had resident. Only Linux tells.
pub fn peak_memory(id: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: u64 = line.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes << 10)
}

/// At least `bytes` of zeroes, which take up memory only as they are written.
pub fn large_pages(bytes: usize) -> std::io::Result<memmap2::MmapMut> {
    const LARGE_PAGE: usize = 2 << 20;
    let memory = memmap2::MmapMut::map_anon(bytes.next_multiple_of(LARGE_PAGE))?;
    #[cfg(target_os = "linux")]
    if bytes >= LARGE_PAGE {
        memory.advise(memmap2::Advice::HugePage).ok();
    }
    Ok(memory)
}

/// Lets whatever writes to standard input run further ahead, if that is a pipe.
pub fn widen_input_pipe() {
    #[cfg(target_os = "linux")]
    rustix::pipe::fcntl_setpipe_size(std::io::stdin(), 1 << 20).ok();
}

/// What the system asks of the process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals"))]
pub enum Signal {
    /// End, and let the shell see this exit status.
    End(u8),
    /// Stop until further notice. Call [`stop`] when ready.
    Stop,
    /// It was stopped, and runs again.
    Resume,
}

#[cfg(unix)]
mod system {
    use super::Signal;
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    use rustix::process::{
        self, Pid, Resource, Rlimit, Signal as Number, WaitOptions, kill_current_process_group,
    };
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use std::io;
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::{Child, Command};
    use std::time::Duration;

    /// The keys that end typed input.
    pub const END_OF_INPUT: &str = "Ctrl+D";
    pub const CAN_SUSPEND: bool = true;

    /// Calls `handle`, on another thread, in place of each signal's own effect.
    /// A signal that was ignored at the start, as under `nohup`, stays ignored.
    pub fn on_signal(handle: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        let caught = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP]
            .into_iter()
            .filter(|&number| !is_ignored(number));
        let mut signals = signal_hook::iterator::Signals::new(caught.chain([SIGCONT]))?;
        let meaning = |number: i32| match number {
            SIGTSTP => Signal::Stop,
            SIGCONT => Signal::Resume,
            _ => Signal::End(128 + number as u8),
        };
        std::thread::spawn(move || signals.forever().map(meaning).for_each(handle));
        Ok(())
    }

    /// Only Linux tells, since asking `sigaction` takes unsafe code.
    fn is_ignored(signal: i32) -> bool {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status
            .lines()
            .find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
        mask.is_some_and(|mask| mask & (1 << (signal - 1)) != 0)
    }

    /// Gives the programs that we start a stack of `bytes`, or the most that the system allows.
    pub fn set_stack_limit(bytes: u64) -> io::Result<()> {
        let maximum = process::getrlimit(Resource::Stack).maximum;
        let current = Some(bytes.min(maximum.unwrap_or(bytes)));
        Ok(process::setrlimit(Resource::Stack, Rlimit { current, maximum })?)
    }

    /// The CPU time of all the children that have been waited for, and of theirs.
    pub fn children_cpu_time() -> Duration {
        let time = getrusage(UsageWho::RUSAGE_CHILDREN)
            .map(|usage| usage.user_time() + usage.system_time());
        Duration::from_micros(time.map_or(0, |time| time.num_microseconds().unsigned_abs()))
    }

    pub fn is_executable(path: &Path) -> bool {
        path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
    }

    /// Stops the whole job, as the terminal's own Ctrl+Z would.
    pub fn suspend() -> io::Result<()> {
        Ok(kill_current_process_group(Number::TSTP)?)
    }

    /// Stops this process, and returns when it runs again. In its session's first group, as under
    /// `ssh -t`, no shell could wake it, so there it goes on.
    pub fn stop() {
        if process::getsid(None).is_ok_and(|session| session != process::getpgrp()) {
            signal_hook::low_level::emulate_default_handler(SIGTSTP).ok();
        }
    }

    /// Whether no other job has the terminal.
    pub fn is_in_foreground() -> bool {
        rustix::termios::tcgetpgrp(io::stdout())
            .ok()
            .is_none_or(|group| group == process::getpgrp())
    }

    /// Starts `command` so that whatever it starts can be found and stopped.
    pub fn spawn_contained(command: &mut Command) -> io::Result<Child> {
        // Orphans then become our children, even those that have left the group.
        #[cfg(target_os = "linux")]
        process::set_child_subreaper(Some(process::getpid()))?;
        command.process_group(0).spawn()
    }

    /// Whether process `id` is `leader`, or is in the group that it was started with.
    pub fn is_in_group(id: u32, leader: u32) -> bool {
        let pid = |id: u32| Pid::from_raw(id.try_into().ok()?);
        id == leader || process::getpgid(pid(id)).is_ok_and(|group| Some(group) == pid(leader))
    }

    pub fn kill_group(leader: &Child) {
        process::kill_process_group(Pid::from_child(leader), Number::KILL).ok();
    }

    /// Collects the children that have ended, and returns whether any is still running.
    pub fn has_children() -> bool {
        std::iter::repeat_with(|| process::wait(WaitOptions::NOHANG))
            .map_while(Result::ok)
            .any(|ended| ended.is_none())
    }
}

#[cfg(not(unix))]
mod system {
    use super::Signal;
    use std::io;
    use std::path::Path;
    use std::process::{Child, Command};
    use std::time::Duration;

    pub const END_OF_INPUT: &str = "Ctrl+Z, then Enter";
    pub const CAN_SUSPEND: bool = false;

    pub fn on_signal(_: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        Ok(())
    }

    pub fn stop() {}

    /// A Windows program's stack is fixed when it is linked.
    pub fn set_stack_limit(_: u64) -> io::Result<()> {
        Ok(())
    }

    pub fn children_cpu_time() -> Duration {
        Duration::ZERO
    }

    /// No script starts by its first line here.
    pub fn is_executable(_: &Path) -> bool {
        false
    }

    pub fn suspend() -> io::Result<()> {
        Ok(())
    }

    pub fn is_in_foreground() -> bool {
        true
    }

    pub fn spawn_contained(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn is_in_group(id: u32, leader: u32) -> bool {
        id == leader
    }

    pub fn kill_group(_: &Child) {}

    pub fn has_children() -> bool {
        false
    }
}
