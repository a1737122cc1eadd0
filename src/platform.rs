//! Everything that differs between operating systems.

pub use system::*;

/// At least `bytes` of zeroes, which take up memory only as they are written.
pub fn large_pages(bytes: usize) -> std::io::Result<memmap2::MmapMut> {
    const LARGE_PAGE: usize = 2 << 20;
    let memory = memmap2::MmapMut::map_anon(bytes.next_multiple_of(LARGE_PAGE))?;
    #[cfg(target_os = "linux")]
    memory.advise(memmap2::Advice::HugePage).ok();
    Ok(memory)
}

/// Lets whatever writes to standard input run further ahead, if that is a pipe.
pub fn widen_input_pipe() {
    #[cfg(target_os = "linux")]
    rustix::pipe::fcntl_setpipe_size(std::io::stdin(), 1 << 20).ok();
}

/// What the system asks of the process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Signal {
    /// End, and let the shell see this exit status.
    End(u8),
    /// It was stopped, and runs again.
    Resume,
}

#[cfg(unix)]
mod system {
    use super::Signal;
    use rustix::process::{self, Pid, Signal as Number, WaitOptions, kill_current_process_group};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    /// The keys that end typed input.
    pub const END_OF_INPUT: &str = "Ctrl+D";
    pub const CAN_SUSPEND: bool = true;

    /// Calls `handle`, on another thread, in place of each signal's own effect.
    pub fn on_signal(handle: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT])?;
        let meaning = |number: i32| if number == SIGCONT { Signal::Resume } else { Signal::End(128 + number as u8) };
        std::thread::spawn(move || signals.forever().map(meaning).for_each(handle));
        Ok(())
    }

    /// Stops the whole job, as the terminal's own Ctrl+Z would, and returns when it runs again.
    pub fn suspend() -> io::Result<()> {
        Ok(kill_current_process_group(Number::TSTP)?)
    }

    /// Starts `command` so that whatever it starts can be found and stopped.
    pub fn spawn_contained(command: &mut Command) -> io::Result<Child> {
        // Orphans then become our children, even those that have left the group.
        #[cfg(target_os = "linux")]
        process::set_child_subreaper(Some(process::getpid()))?;
        command.process_group(0).spawn()
    }

    pub fn kill_group(leader: &Child) {
        process::kill_process_group(Pid::from_child(leader), Number::KILL).ok();
    }

    /// Collects the children that have ended, and returns whether any is still running.
    pub fn has_children() -> bool {
        std::iter::repeat_with(|| process::wait(WaitOptions::NOHANG)).map_while(Result::ok).any(|ended| ended.is_none())
    }
}

#[cfg(not(unix))]
mod system {
    use super::Signal;
    use std::io;
    use std::process::{Child, Command};

    pub const END_OF_INPUT: &str = "Ctrl+Z, then Enter";
    pub const CAN_SUSPEND: bool = false;

    pub fn on_signal(_: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        Ok(())
    }

    pub fn suspend() -> io::Result<()> {
        Ok(())
    }

    pub fn spawn_contained(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn kill_group(_: &Child) {}

    pub fn has_children() -> bool {
        false
    }
}
