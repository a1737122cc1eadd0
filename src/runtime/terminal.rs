//! Taking over the terminal, writing frames to it, and handing it back.

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Once, mpsc};
use std::time::Duration;
use std::{panic, thread};

/// How long a slow link gets to take the last bytes, when nothing is hurrying the process.
pub const PATIENCE: Duration = Duration::from_secs(20);

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Switches on everything that the player needs. From here on, a panic hands the terminal back.
pub fn take_over() -> io::Result<()> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            hand_back(PATIENCE);
            report(panic);
        }));
    });
    let was_taken = IS_TAKEN.swap(true, Ordering::SeqCst);
    // After `kill -STOP` and `fg`, the shell has switched raw mode off, but crossterm remembers it
    // as on and would do nothing. Switching it off first makes crossterm forget.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    if !was_taken {
        execute!(io::stdout(), EnterAlternateScreen)?;
    }
    execute!(io::stdout(), Hide, EnableMouseCapture)?;
    // An old Windows console has no such mode.
    execute!(io::stdout(), EnableBracketedPaste).ok();
    Ok(())
}

/// Undoes [`take_over`]. Quitting, errors, panics, signals and Ctrl+Z all come here.
///
/// The terminal may be dead or stuck, so errors are ignored, and writing gets only `patience`.
pub fn hand_back(patience: Duration) {
    if !IS_TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    let (done, wait) = mpsc::channel();
    thread::spawn(move || {
        execute!(io::stdout(), DisableBracketedPaste).ok();
        execute!(
            io::stdout(),
            DisableMouseCapture,
            SetAttribute(Attribute::Reset),
            LeaveAlternateScreen,
            Show
        )
        .ok();
        done.send(()).ok();
    });
    wait.recv_timeout(patience).ok();
    // In the background the modes are the shell's, and setting them would stop us.
    if crate::platform::is_in_foreground() {
        terminal::disable_raw_mode().ok();
    }
}

/// Sends frames from a thread of its own, one at a time, so that a slow link holds up no key.
pub(super) struct Screen {
    frames: mpsc::Sender<Vec<u8>>,
    shown: Buffer,
    /// A frame is still being written. The next must wait, and is drawn from the state it finds
    /// then.
    pub is_busy: bool,
}

impl Screen {
    /// `written` is called after each frame, with whether the terminal took it.
    pub fn new(written: impl Fn(bool) + Send + 'static) -> Self {
        let (frames, queue) = mpsc::channel::<Vec<u8>>();
        thread::spawn(move || {
            for frame in queue {
                let mut stdout = io::stdout().lock();
                if IS_TAKEN.load(Ordering::SeqCst) {
                    let result = stdout.write_all(&frame).and_then(|()| stdout.flush());
                    written(result.is_ok());
                } else {
                    // The shell has the terminal again. Dropping the frame is no failure.
                    written(true);
                }
            }
        });
        Self { frames, shown: Buffer::default(), is_busy: false }
    }

    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    /// Sends what has changed since the last frame, if anything, as one synchronized write.
    pub fn show(&mut self, frame: Buffer) -> io::Result<()> {
        if self.shown.area != frame.area {
            // No frame holds this character, so every cell counts as changed.
            self.shown = Buffer::filled(frame.area, Cell::new("\u{fffe}"));
        }
        let changes = self.shown.diff(&frame);
        if !changes.is_empty() {
            let mut bytes = Vec::new();
            queue!(bytes, BeginSynchronizedUpdate)?;
            CrosstermBackend::new(&mut bytes).draw(changes.into_iter())?;
            queue!(bytes, EndSynchronizedUpdate)?;
            self.is_busy = self.frames.send(bytes).is_ok();
        }
        self.shown = frame;
        Ok(())
    }
}
