//! Collecting what a program prints.

use std::io::Read;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// The end of a stream, read on its own thread so that the writer never blocks.
pub struct Capture {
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
    pub fn start(stream: Option<impl Read + Send + 'static>, most: usize) -> Self {
        let tail = Arc::new(Mutex::new(Tail::default()));
        let shared = Arc::clone(&tail);
        let reader = thread::spawn(move || {
            let Some(mut stream) = stream else { return };
            let mut chunk = [0; 8192];
            while let Ok(read @ 1..) = stream.read(&mut chunk) {
                let Tail { bytes, total } =
                    &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
                bytes.extend_from_slice(&chunk[..read]);
                *total += read;
                if bytes.len() > most {
                    bytes.drain(..bytes.len() - most / 2);
                }
            }
        });
        Self { tail, reader }
    }

    pub fn total(&self) -> usize {
        self.tail.lock().unwrap_or_else(PoisonError::into_inner).total
    }

    /// Its text, and how many bytes there were in all.
    ///
    /// A process that could not be stopped may hold the stream open, so this waits only briefly.
    pub fn finish(self) -> (String, usize) {
        let mut waited = Duration::from_micros(100);
        while !self.reader.is_finished() && waited < Duration::from_secs(2) {
            thread::sleep(waited / 4);
            waited += waited / 4;
        }
        let tail = self.tail.lock().unwrap_or_else(PoisonError::into_inner);
        (String::from_utf8_lossy(&tail.bytes).into_owned(), tail.total)
    }
}
