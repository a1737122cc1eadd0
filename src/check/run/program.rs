//! Running a contestant's program once, within limits, and leaving nothing of it behind.

use super::capture::Capture;
use super::files::Files;
use super::launch::NotStarted;
use super::process_tree::ProcessTree;
use super::submission::Submission;
use crate::platform;
use crate::search::{Cancel, Cancelled};
use crate::source::name_of;
use anyhow::Result;
use std::ffi::OsString;
use std::io::{Seek, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, thread};
use tempfile::TempDir;

/// Resident memory, not address space: a JVM reserves far more than it uses.
pub const MOST_MEMORY: u64 = 1 << 30;
/// Twenty times the longest right answer.
pub const MOST_OUTPUT: usize = 16 << 20;
/// How much of the end of standard error is kept: enough for a long stack trace.
const ERROR_TAIL: usize = 1 << 20;
/// Judges let a recursive search use all of its memory as stack.
pub(super) const STACK: u64 = 256 << 20;
/// A program may sleep for this many times its limit of CPU time.
const SLEEP_FACTOR: u32 = 3;
/// Where a sleeping process seems to run, as it may on macOS, only the clock can stop it. This many
/// times the limit is reached on no machine that is merely busy.
const CLOCK_FACTOR: u32 = 15;
/// How often a program is measured. Most runs are over before the first time.
const MEASURE_INTERVAL: Duration = Duration::from_millis(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    /// It slept or waited for this long.
    Asleep(Duration),
    OutOfMemory,
    Flooded,
}

impl Ending {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

/// What a run cost.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu_time: Duration,
    /// How long it slept, or waited for anything but a core.
    pub slept: Duration,
    /// The most bytes that were seen to be resident. A run can end before it is first looked at.
    pub peak_memory: u64,
    /// How much it wrote to standard error.
    pub error_bytes: usize,
}

pub struct Execution {
    pub ending: Ending,
    pub output: String,
    pub error_tail: String,
    /// What it wrote to those of its [`Files`] that it changed.
    pub files_written: Vec<String>,
    /// Whether it was seen to read standard input. Opening `/dev/stdin` does not show.
    pub has_read: bool,
    pub usage: Usage,
}

impl Execution {
    /// A run that ended well, of which nothing is known but its output.
    pub fn printing(output: String) -> Self {
        let ending = Ending::Exited(ExitStatus::default());
        Self {
            ending,
            output,
            error_tail: String::new(),
            files_written: Vec::new(),
            has_read: true,
            usage: Usage::default(),
        }
    }
}

/// The temporary folder of a source that we build. Its runs have their own folders inside it.
#[derive(Debug)]
pub(super) struct BuildFolder {
    /// It is removed when this is dropped.
    pub _guard: TempDir,
    /// With no symlink in it, since that is how a program sees it.
    pub path: PathBuf,
    /// The file that the compiler is given.
    pub source: PathBuf,
    /// Whether that is a script. Each run then gets a copy, since scripts look for files beside
    /// themselves.
    pub is_script: bool,
}

/// Where a command runs.
#[derive(Clone, Debug)]
pub(super) enum Place {
    /// Where the user is, as their own commands do.
    Here,
    /// In a new folder for each run.
    Private(Arc<BuildFolder>),
}

/// A submission that is ready to run, any number of times and from any number of threads.
#[derive(Clone, Debug)]
pub struct Program {
    pub submission: Submission,
    /// Once any of these is raised, a run kills its processes and fails with [`Cancelled`].
    pub cancels: Vec<Cancel>,
    /// Only a program that runs in private is given files.
    pub files: Files,
    pub(super) command: Vec<OsString>,
    pub(super) place: Place,
    pub(super) env: Vec<(String, String)>,
}

impl Program {
    /// The same program, with more environment variables.
    pub fn with_env(mut self, variables: &[(&str, &str)]) -> Self {
        self.env.extend(variables.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())));
        self
    }

    /// `limit` is of CPU time. Standard error goes to `errors`, and is kept if that is a pipe.
    pub fn run(&self, input: &str, limit: Duration, errors: Stdio) -> Result<Execution> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).envs(self.env.clone()).stderr(errors);
        let Place::Private(built) = &self.place else {
            return self.run_command(command, input, limit);
        };
        // Two levels, so that `../output.txt` is private too.
        let outer = tempfile::Builder::new().prefix("run-").tempdir_in(&built.path)?;
        let folder = outer.path().join("work");
        fs::create_dir(&folder)?;
        if built.is_script {
            fs::copy(&built.source, folder.join(built.source.file_name().unwrap_or_default()))?;
        }
        self.files.provide(input, &folder);
        command.current_dir(&folder);

        let mut execution = self.run_command(command, input, limit)?;
        let written = self.files.written(input, &folder, MOST_OUTPUT);
        execution.files_written = written.into_iter().map(platform::with_unix_line_ends).collect();
        execution.error_tail = self.with_own_name(&execution.error_tail, built, &folder);
        Ok(execution)
    }

    /// `text` with the user's name for the source in place of ours, and without the run's `folder`.
    pub(super) fn with_own_name(&self, text: &str, built: &BuildFolder, folder: &Path) -> String {
        let given = name_of(self.submission.first_word());
        let mut text = text.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
        if built.source.starts_with(&built.path) {
            text = text.replace(&format!("{}{MAIN_SEPARATOR}", built.path.display()), "");
            // Go gives the way to it from the run's folder.
            text = text.replace(&format!("..{MAIN_SEPARATOR}..{MAIN_SEPARATOR}"), "");
            text.replace(&*built.source.file_name().unwrap_or_default().to_string_lossy(), &given)
        } else {
            text.replace(&*built.source.to_string_lossy(), &given)
        }
    }

    fn run_command(&self, mut command: Command, input: &str, limit: Duration) -> Result<Execution> {
        self.check_cancels()?;
        platform::set_stack_limit(STACK)?;
        // From a file, as on a judge. A pipe that the program does not read would block us.
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        command.stdin(file.try_clone()?).stdout(Stdio::piped());

        let not_started = |cause| NotStarted { program: (&self.command[0]).into(), cause };
        let mut tree = ProcessTree::start(&mut command).map_err(not_started)?;
        let output = Capture::start(tree.child.stdout.take(), MOST_OUTPUT);
        let errors = Capture::start(tree.child.stderr.take(), ERROR_TAIL);
        let ending = self.watch(&mut tree, &output, limit);
        let peak_memory = tree.peak_memory;
        let cpu_time = tree.kill();
        let (ending, slept) = ending?;

        let (output, output_bytes) = output.finish();
        let (error_tail, error_bytes) = errors.finish();
        Ok(Execution {
            ending: if output_bytes > MOST_OUTPUT { Ending::Flooded } else { ending },
            output: platform::with_unix_line_ends(output),
            error_tail,
            files_written: Vec::new(),
            has_read: file.stream_position()? > 0,
            usage: Usage { cpu_time, slept, peak_memory, error_bytes },
        })
    }

    fn check_cancels(&self) -> Result<(), Cancelled> {
        self.cancels.iter().try_for_each(Cancel::check)
    }

    /// Waits until the program ends, or reaches a limit. Also returns how long it slept.
    fn watch(
        &self,
        tree: &mut ProcessTree,
        output: &Capture,
        limit: Duration,
    ) -> Result<(Ending, Duration)> {
        let started = Instant::now();
        let mut measured = started;
        // These are counted, and not read from the clock, which goes on while Ctrl+Z has stopped us.
        let (mut elapsed, mut slept) = (Duration::ZERO, Duration::ZERO);
        loop {
            self.check_cancels()?;
            tree.glance();
            let ending = if let Some(status) = tree.try_wait()? {
                Some(Ending::Exited(status))
            } else if output.total() > MOST_OUTPUT {
                Some(Ending::Flooded)
            } else if tree.peak_memory > MOST_MEMORY {
                Some(Ending::OutOfMemory)
            } else {
                ending_by_time(limit, tree.cpu_time(), slept, elapsed)
            };
            if let Some(ending) = ending {
                return Ok((ending, slept));
            }
            if measured.elapsed() < MEASURE_INTERVAL {
                thread::sleep((started.elapsed() / 16).min(MEASURE_INTERVAL / 4));
                continue;
            }
            tree.measure();
            elapsed += MEASURE_INTERVAL;
            if tree.is_asleep {
                slept += MEASURE_INTERVAL;
            }
            measured = Instant::now();
        }
    }
}

fn ending_by_time(
    limit: Duration,
    cpu_time: Duration,
    slept: Duration,
    elapsed: Duration,
) -> Option<Ending> {
    if cpu_time > limit {
        Some(Ending::OutOfTime)
    } else if slept / SLEEP_FACTOR > limit {
        Some(Ending::Asleep(slept))
    } else if elapsed / CLOCK_FACTOR > limit {
        Some(Ending::Asleep(elapsed - cpu_time))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_stops_a_program_that_never_seems_to_sleep() {
        let [none, limit, busy, long] = [0, 2, 20, 31].map(Duration::from_secs);
        assert_eq!(ending_by_time(limit, none, none, busy), None);
        assert_eq!(ending_by_time(limit, none, none, long), Some(Ending::Asleep(long)));
    }
}
