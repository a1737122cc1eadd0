//! The real binary on a real pseudo-terminal.

use crate::cli::BINARY;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use std::io::{Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Only so that a broken test ends. Nothing is timed against it.
const GIVE_UP: Duration = Duration::from_secs(120);

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Option<Box<dyn MasterPty + Send>>,
    writer: Option<Box<dyn Write + Send>>,
    reader: Option<JoinHandle<()>>,
    keeps_reading: Arc<AtomicBool>,
    received: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
    first_modes: String,
}

#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool, describe: impl Fn() -> String) {
    let asked = Instant::now();
    while !holds() {
        assert!(asked.elapsed() < GIVE_UP, "{}", describe());
        thread::sleep(Duration::from_millis(5));
    }
}

pub fn signal(name: &str, pid: u32) -> bool {
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -{name} {pid} 2>/dev/null")])
        .status()
        .unwrap()
        .success()
}

impl Pty {
    pub fn firemaze(folder: impl AsRef<Path>, args: &str) -> Self {
        Self::shell(folder, &format!("exec firemaze {args}"))
    }

    /// Runs `script` in `folder`, which is also its home, with `firemaze` on its PATH.
    pub fn shell(folder: impl AsRef<Path>, script: &str) -> Self {
        let pair = portable_pty::native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
        let mut command = CommandBuilder::from_argv(["sh", "-c", script].map(Into::into).to_vec());
        let path = format!(
            "{}:{}",
            Path::new(BINARY).parent().unwrap().display(),
            std::env::var("PATH").unwrap()
        );
        command.env_clear();
        command.cwd(folder.as_ref());
        [("PATH", &*path), ("TERM", "xterm-256color"), ("COLORTERM", "truecolor")]
            .into_iter()
            .for_each(|(name, value)| command.env(name, value));
        ["HOME", "TMPDIR"].into_iter().for_each(|name| command.env(name, folder.as_ref()));
        let first_modes = modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let received = Arc::new(Mutex::new((
            vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
            Vec::new(),
        )));
        let keeps_reading = Arc::new(AtomicBool::new(true));
        let (mut source, sink, goes_on) = (
            pair.master.try_clone_reader().unwrap(),
            Arc::clone(&received),
            Arc::clone(&keeps_reading),
        );
        let reader = thread::spawn(move || {
            let mut bytes = [0; 4096];
            while goes_on.load(Ordering::SeqCst)
                && let Ok(count @ 1..) = source.read(&mut bytes)
            {
                let mut sink = sink.lock().unwrap();
                sink.0.process(&bytes[..count]);
                sink.1.extend(&bytes[..count]);
            }
        });
        let writer = pair.master.take_writer().ok();
        Self {
            child,
            master: Some(pair.master),
            writer,
            reader: Some(reader),
            keeps_reading,
            received,
            first_modes,
        }
    }

    pub fn send(&mut self, bytes: &str) -> &mut Self {
        self.writer.as_mut().unwrap().write_all(bytes.as_bytes()).unwrap();
        self
    }

    pub fn text(&self) -> String {
        self.received.lock().unwrap().0.screen().contents()
    }

    /// Every byte so far.
    pub fn raw(&self) -> String {
        String::from_utf8_lossy(&self.received.lock().unwrap().1).into_owned()
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        eventually(|| self.text().contains(text), || format!("no {text:?} in\n{}", self.text()));
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.received
            .lock()
            .unwrap()
            .0
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.as_ref().unwrap().resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        assert!(signal(name, self.child.process_id().unwrap()));
        self
    }

    /// From now on every write to the terminal blocks, as it does on a stalled link.
    pub fn stall(&mut self) -> &mut Self {
        let path = self.master.as_ref().unwrap().tty_name().unwrap();
        let terminal = std::fs::File::open(path).unwrap();
        rustix::termios::tcflow(terminal, rustix::termios::Action::OOff).unwrap();
        self
    }

    pub fn close(&mut self) -> &mut Self {
        // The reader holds the terminal open until its next read returns, so make the player draw.
        self.keeps_reading.store(false, Ordering::SeqCst);
        self.send("?").reader.take().unwrap().join().unwrap();
        (self.writer, self.master) = (None, None);
        self
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    pub fn exit_status(&mut self) -> u32 {
        let screen = self.text();
        eventually(|| self.has_ended(), || format!("still running:\n{screen}"));
        self.child.wait().unwrap().exit_code()
    }

    /// Main screen, cursor shown, no mouse or paste mode.
    pub fn has_plain_screen(&self) -> bool {
        let received = self.received.lock().unwrap();
        let screen = received.0.screen();
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    #[track_caller]
    pub fn ends_cleanly_with(&mut self, status: u32) -> &mut Self {
        assert_eq!(self.exit_status(), status, "{}", self.text());
        self.reader.take().unwrap().join().unwrap();
        assert!(self.has_plain_screen());
        assert_eq!(modes(&**self.master.as_ref().unwrap()), self.first_modes);
        self
    }
}

/// Echo, line editing and the rest.
fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    format!("{:?} {:?} {:?}", modes.local_flags, modes.input_flags, modes.output_flags)
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let (Ok(None), Some(pid)) = (self.child.try_wait(), self.child.process_id()) {
            signal("KILL", pid);
        }
    }
}
