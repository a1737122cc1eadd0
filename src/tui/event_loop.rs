//! Feeds the app from the world, and carries out its effects.

use super::terminal::{self, PATIENCE, Screen};
use super::{App, Effect, Event, Guard, Save, Start};
use crate::platform::{self, Signal};
use crate::source::watch::Watch;
use crate::source::{Source, name_of, recovery, save};
use anyhow::{Context, Result};
use crossterm::event::{self, MouseEventKind};
use std::io::{self, IsTerminal, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// The clock alone causes a frame no more often than this. A key is answered at once.
const FRAME: Duration = Duration::from_millis(15);
/// How often the open file and the terminal are looked at.
const PATROL: Duration = Duration::from_millis(200);
/// How long a terminal gets to take the last bytes when the process has been told to end.
const HASTE: Duration = Duration::from_millis(400);
/// The exit status of a hang-up.
const TERMINAL_GONE: Signal = Signal::End(129);

enum Message {
    Event(Event),
    Signal(Signal),
    FrameWritten,
}

/// Runs the player until it ends, and returns the exit status.
pub fn play(start: Start) -> Result<u8> {
    let (sender, messages) = mpsc::channel();
    let signals = sender.clone();
    platform::on_signal(move |signal| _ = signals.send(Message::Signal(signal)))?;
    // Left to itself, crossterm would obey NO_COLOR even against `--theme`.
    crossterm::style::force_color_output(!start.look.theme.is_mono);
    let (columns, rows) = crossterm::terminal::size()?;
    let mut app = App::new(start, columns, rows);
    let recovered: Vec<String> = recovery::take_unmentioned().iter().map(|path| name_of(path)).collect();
    let mut last_words = (!recovered.is_empty())
        .then(|| format!("Unsaved edits from last time are in the recovery file {}", recovered.join(" and ")));
    app.disk_warning.clone_from(&last_words);

    let ending = panic::catch_unwind(AssertUnwindSafe(|| {
        terminal::take_over().context("cannot take over the terminal")?;
        Loop::new(&mut app, sender).run(&messages)
    }));
    // The edits come first: the terminal may be stuck, and the process may not have long.
    let rescued = app.rescue().map(|text| recovery::keep(&text)).transpose();
    terminal::hand_back(if matches!(ending, Ok(Ok(0))) { PATIENCE } else { HASTE });
    if let Some(path) = rescued.context("the unsaved edits could not be kept")? {
        last_words = Some(format!("Unsaved edits are in the recovery file {}", name_of(&path)));
    }
    if let Some(words) = last_words {
        writeln!(io::stderr(), "{words}").ok();
    }
    ending.unwrap_or_else(|panic| panic::resume_unwind(panic))
}

struct Loop<'a> {
    app: &'a mut App,
    screen: Screen,
    watch: Option<Watch>,
    started: Instant,
    last_patrol: Instant,
}

impl<'a> Loop<'a> {
    fn new(app: &'a mut App, sender: Sender<Message>) -> Self {
        let input = sender.clone();
        thread::spawn(move || read_input(&input));
        let screen = Screen::new(move |is_alive| {
            _ = sender.send(if is_alive { Message::FrameWritten } else { Message::Signal(TERMINAL_GONE) })
        });
        let watch = app.source().path.as_deref().map(Watch::new);
        Self { app, screen, watch, started: Instant::now(), last_patrol: Instant::now() }
    }

    fn run(&mut self, messages: &Receiver<Message>) -> Result<u8> {
        let (mut has_changed, mut last_tick) = (true, Duration::ZERO);
        loop {
            if has_changed && !self.screen.is_busy {
                self.app.settle();
                self.screen.show(self.app.draw())?;
                has_changed = false;
            }
            let due = self.app.next_change(last_tick).map(|wait| last_tick.saturating_add(wait.max(FRAME)));
            let wait = due.map_or(PATROL, |due| due.saturating_sub(self.started.elapsed()).min(PATROL));
            let first = messages.recv_timeout(wait).ok();
            let now = self.started.elapsed();
            let tick = due.is_some_and(|due| now >= due || matches!(first, Some(Message::Event(_)))).then(|| {
                last_tick = now;
                Message::Event(Event::Tick(now))
            });
            // Everything that has arrived is handled before the next frame, so no backlog can build.
            // The patrol comes last, so that it never sees a file as it was before a save.
            let mut arrived = tick.into_iter().chain(first).chain(messages.try_iter()).fuse();
            while let Some(message) = arrived.next().or_else(|| self.patrol()) {
                has_changed |= !matches!(message, Message::FrameWritten);
                if let Some(status) = self.handle(message)? {
                    return Ok(status);
                }
            }
        }
    }

    /// Returns the exit status, if `message` ends the player.
    fn handle(&mut self, message: Message) -> Result<Option<u8>> {
        match message {
            Message::FrameWritten => self.screen.is_busy = false,
            Message::Signal(Signal::End(status)) => return Ok(Some(status)),
            Message::Signal(Signal::Resume) => self.resume()?,
            Message::Event(event) => {
                if matches!(event, Event::Resize(..)) {
                    self.screen.forget();
                }
                match self.app.update(event) {
                    Some(Effect::Quit) => return Ok(Some(0)),
                    Some(Effect::Save(save)) => return self.handle(Message::Event(write(save, self.app.source()))),
                    Some(Effect::Suspend) => {
                        let (before, clock) = (Instant::now(), self.started);
                        terminal::hand_back(PATIENCE);
                        platform::suspend()?;
                        // The run does not go on while nobody can see it.
                        self.started = clock + before.elapsed();
                        self.resume()?;
                    }
                    None => {}
                }
            }
        }
        Ok(None)
    }

    fn resume(&mut self) -> Result<()> {
        terminal::take_over()?;
        let (columns, rows) = crossterm::terminal::size()?;
        self.handle(Message::Event(Event::Resize(columns, rows))).map(drop)
    }

    /// Looks for what sends no message: a changed file, or a terminal that closed with no signal.
    fn patrol(&mut self) -> Option<Message> {
        if self.last_patrol.elapsed() < PATROL {
            return None;
        }
        self.last_patrol = Instant::now();
        if !io::stdout().is_terminal() {
            return Some(Message::Signal(TERMINAL_GONE));
        }
        let path = self.app.source().path.as_deref();
        if self.watch.as_ref().map(|watch| &*watch.path) != path {
            self.watch = path.map(Watch::new);
        }
        let watch = self.watch.as_mut()?;
        watch.has_changed().then(|| Message::Event(Event::Reloaded(Source::from_file(&watch.path))))
    }
}

fn read_input(sender: &Sender<Message>) {
    while let Ok(event) = event::read() {
        let event = match event {
            event::Event::Key(key) => Event::Key(key),
            event::Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => Event::Mouse(mouse),
            event::Event::Paste(text) => Event::Paste(text),
            event::Event::Resize(columns, rows) => Event::Resize(columns, rows),
            _ => continue,
        };
        sender.send(Message::Event(event)).ok();
    }
    sender.send(Message::Signal(TERMINAL_GONE)).ok();
}

/// Carries out a save of `source`, if its guard holds.
fn write(mut save: Save, source: &Source) -> Event {
    if save.guard == Guard::Absent {
        save.path = save::expand_home(&save.path);
    }
    let may_replace = match save.guard {
        Guard::Unchanged => {
            !save.path.exists() || fs::read(&save.path).is_ok_and(|bytes| bytes == source.document.text().as_bytes())
        }
        Guard::Absent => !save.path.exists(),
        Guard::Consented => true,
    };
    if !may_replace {
        return Event::SaveNeedsConsent(save);
    }
    match save::replace(&save.path, |file| Ok(file.write_all(save.document.text().as_bytes())?)) {
        Ok(()) => Event::Saved(save),
        Err(error) => Event::SaveFailed(error),
    }
}
