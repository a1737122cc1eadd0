//! Running a contestant's program once, within limits, and leaving nothing of it behind.

use super::family::Family;
use super::launch::NotStarted;
use super::stop::Stop;
use super::submission::Submission;
use crate::platform;
use anyhow::Result;
use std::ffi::OsString;
use std::io::{Read, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Resident memory, not address space: a JVM reserves far more than it uses.
pub const MOST_MEMORY: u64 = 1 << 30;
/// Twenty times the longest right answer.
pub const MOST_OUTPUT: usize = 16 << 20;
/// How much of the end of standard error is kept: enough for a long stack trace.
const ERROR_TAIL: usize = 1 << 20;
/// Judges let a recursive search use all of its memory as stack.
const STACK: u64 = 256 << 20;
/// A program may sleep for this many times its limit of CPU time.
const SLEEP_FACTOR: u32 = 3;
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

/// What a run cost.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu_time: Duration,
    pub wall_time: Duration,
    /// How much it wrote to standard error.
    pub error_bytes: usize,
}

pub struct Execution {
    pub ending: Ending,
    pub output: String,
    pub error_tail: String,
    pub usage: Usage,
}

/// A submission that is ready to run, any number of times and from any number of threads.
#[derive(Clone, Debug)]
pub struct Program {
    pub submission: Submission,
    /// Give it a fresh one to run it again after this one was raised.
    pub stop: Stop,
    command: Vec<OsString>,
    env: Vec<(String, String)>,
    /// Where it was built. The last clone to go removes it.
    _folder: Option<Arc<TempDir>>,
}

impl Program {
    pub(super) fn new(submission: &Submission, command: Vec<OsString>, stop: &Stop) -> Self {
        Self { submission: submission.clone(), stop: stop.clone(), command, env: Vec::new(), _folder: None }
    }

    pub(super) fn owning(self, folder: TempDir) -> Self {
        Self { _folder: Some(Arc::new(folder)), ..self }
    }

    /// The same program, with more environment variables.
    pub fn with_env(mut self, variables: &[(&str, &str)]) -> Self {
        self.env.extend(variables.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())));
        self
    }

    /// `limit` is of CPU time. Standard error goes to `errors`, and is kept if that is a pipe.
    pub fn run(&self, input: &str, limit: Duration, errors: Stdio) -> Result<Execution> {
        self.stop.check()?;
        platform::set_stack_limit(STACK)?;
        // From a file, as on a judge. A pipe that the program does not read would block us.
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).envs(self.env.clone()).stdin(file).stdout(Stdio::piped()).stderr(errors);
        let started = Instant::now();
        let mut family =
            Family::start(&mut command).map_err(|cause| NotStarted { program: (&self.command[0]).into(), cause })?;
        let output = Capture::start(family.child.stdout.take(), MOST_OUTPUT);
        let errors = Capture::start(family.child.stderr.take(), ERROR_TAIL);
        let ending = self.watch(&mut family, &output, limit);
        let wall_time = started.elapsed();
        let cpu_time = family.kill();
        let ending = ending?;
        let ((output, output_bytes), (error_tail, error_bytes)) = (output.finish(), errors.finish());
        let ending = if output_bytes > MOST_OUTPUT { Ending::Flooded } else { ending };
        Ok(Execution { ending, output, error_tail, usage: Usage { cpu_time, wall_time, error_bytes } })
    }

    fn watch(&self, family: &mut Family, output: &Capture, limit: Duration) -> Result<Ending> {
        let (started, mut measured, mut slept) = (Instant::now(), Instant::now(), Duration::ZERO);
        loop {
            self.stop.check()?;
            match family.try_wait()? {
                Some(status) => return Ok(Ending::Exited(status)),
                _ if output.total() > MOST_OUTPUT => return Ok(Ending::Flooded),
                _ if family.memory > MOST_MEMORY => return Ok(Ending::OutOfMemory),
                _ if family.cpu_time() > limit => return Ok(Ending::OutOfTime),
                _ if slept / SLEEP_FACTOR > limit => return Ok(Ending::Asleep(slept)),
                _ if measured.elapsed() < MEASURE_INTERVAL => {
                    thread::sleep((started.elapsed() / 16).min(MEASURE_INTERVAL / 4));
                }
                _ => {
                    family.measure();
                    // Counted, not read from the clock, which goes on while Ctrl+Z has stopped us.
                    slept += MEASURE_INTERVAL * u32::from(family.is_asleep);
                    measured = Instant::now();
                }
            }
        }
    }
}

/// The end of a stream, read on its own thread so that the writer never blocks.
struct Capture {
    tail: Arc<Mutex<Tail>>,
    reader: JoinHandle<()>,
}

#[derive(Default)]
struct Tail {
    bytes: Vec<u8>,
    /// How many bytes the stream has had in all.
    total: usize,
}

impl Capture {
    fn start(stream: Option<impl Read + Send + 'static>, most: usize) -> Self {
        let tail = Arc::new(Mutex::new(Tail::default()));
        let shared = Arc::clone(&tail);
        let reader = thread::spawn(move || {
            let Some(mut stream) = stream else { return };
            let mut chunk = [0; 8192];
            while let Ok(read @ 1..) = stream.read(&mut chunk) {
                let Tail { bytes, total } = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
                bytes.extend_from_slice(&chunk[..read]);
                *total += read;
                if bytes.len() > most {
                    bytes.drain(..bytes.len() - most / 2);
                }
            }
        });
        Self { tail, reader }
    }

    fn total(&self) -> usize {
        self.tail.lock().unwrap_or_else(PoisonError::into_inner).total
    }

    /// A process that could not be stopped may hold the stream open, so this waits only briefly.
    fn finish(self) -> (String, usize) {
        let mut waited = Duration::from_micros(100);
        while !self.reader.is_finished() && waited < Duration::from_secs(2) {
            thread::sleep(waited / 4);
            waited += waited / 4;
        }
        let tail = self.tail.lock().unwrap_or_else(PoisonError::into_inner);
        (String::from_utf8_lossy(&tail.bytes).into_owned(), tail.total)
    }
}
