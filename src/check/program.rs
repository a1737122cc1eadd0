//! Running a contestant's program once, within limits, and leaving nothing of it behind.

use super::family::Family;
use super::launch::explain_failure;
use crate::platform::{self, Signal};
use anyhow::Result;
use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Resident memory, not address space: a JVM reserves far more than it uses.
pub const MOST_MEMORY: u64 = 1 << 30;
/// Twenty times the longest right answer.
pub const MOST_OUTPUT: usize = 16 << 20;
/// How much of the end of standard error is kept.
const ERROR_TAIL: usize = 2000;
/// How often memory is measured. Most runs are over before the first time.
const WEIGHING: Duration = Duration::from_millis(30);

/// The user has stopped the check. Holds the exit status that says so.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

pub struct Execution {
    pub ending: Ending,
    pub output: String,
    pub error_tail: String,
    pub time: Duration,
}

pub struct Program {
    command: Vec<OsString>,
    family: Family,
    /// The exit status that a signal has asked for, or 0.
    interrupted: Arc<AtomicU8>,
}

impl Program {
    /// `command` is the program and its arguments.
    pub fn new(command: &[OsString]) -> Result<Self> {
        let interrupted = Arc::new(AtomicU8::new(0));
        let flag = Arc::clone(&interrupted);
        // In its own process group the program misses Ctrl+C, so we must stop it ourselves.
        platform::on_signal(move |signal| {
            if let Signal::End(status) = signal {
                flag.store(status, Ordering::Relaxed);
            }
        })?;
        Ok(Self { command: command.to_vec(), family: Family::new()?, interrupted })
    }

    pub fn run(&mut self, input: &str, limit: Duration) -> Result<Execution> {
        // From a file, as on a judge. A pipe that the program does not read would block us.
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(file).stdout(Stdio::piped()).stderr(Stdio::piped());
        let started = Instant::now();
        let mut child =
            platform::spawn_contained(&mut command).map_err(|error| explain_failure(&self.command[0], &error))?;
        let output = Capture::start(child.stdout.take(), MOST_OUTPUT);
        let errors = Capture::start(child.stderr.take(), ERROR_TAIL);
        let ending = self.watch(&mut child, &output, started, limit);
        let time = started.elapsed();
        self.family.kill(&mut child);
        let (output, flooded) = output.finish();
        Ok(Execution {
            ending: if flooded { Ending::Flooded } else { ending? },
            output,
            error_tail: errors.finish().0,
            time,
        })
    }

    fn watch(&mut self, child: &mut Child, output: &Capture, started: Instant, limit: Duration) -> Result<Ending> {
        let mut weighed = started;
        loop {
            match (self.interrupted.load(Ordering::Relaxed), child.try_wait()?) {
                (status @ 1.., _) => return Err(Interrupted(status).into()),
                (_, Some(status)) => return Ok(Ending::Exited(status)),
                _ if output.has_overflowed() => return Ok(Ending::Flooded),
                _ if started.elapsed() > limit => return Ok(Ending::OutOfTime),
                _ if weighed.elapsed() < WEIGHING => thread::sleep((started.elapsed() / 16).min(WEIGHING / 4)),
                _ if self.family.memory() > MOST_MEMORY => return Ok(Ending::OutOfMemory),
                _ => weighed = Instant::now(),
            }
        }
    }
}

/// The end of a stream, read on its own thread so that the writer never blocks.
struct Capture {
    /// The bytes, and whether earlier ones were thrown away.
    kept: Arc<Mutex<(Vec<u8>, bool)>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn start(stream: Option<impl Read + Send + 'static>, most: usize) -> Self {
        let kept = Arc::new(Mutex::default());
        let mut tail = Tail { kept: Arc::clone(&kept), most };
        Self { kept, reader: thread::spawn(move || _ = stream.map(|mut stream| io::copy(&mut stream, &mut tail))) }
    }

    fn has_overflowed(&self) -> bool {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).1
    }

    /// A process that could not be stopped may hold the stream open, so this waits only briefly.
    fn finish(self) -> (String, bool) {
        let asked = Instant::now();
        while !self.reader.is_finished() && asked.elapsed() < Duration::from_secs(2) {
            thread::sleep(asked.elapsed() / 4);
        }
        let kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        (String::from_utf8_lossy(&kept.0).into_owned(), kept.1)
    }
}

struct Tail {
    kept: Arc<Mutex<(Vec<u8>, bool)>>,
    most: usize,
}

impl Write for Tail {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let (kept, has_overflowed) = &mut *self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        kept.extend_from_slice(bytes);
        if kept.len() > self.most {
            *has_overflowed = true;
            kept.drain(..kept.len() - self.most / 2);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
