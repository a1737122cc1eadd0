//! Feeds the app from the world, and carries out its effects.

use super::input;
use super::terminal::{self, PATIENCE, Screen};
use super::trials::{ProgramSpec, Trials};
use super::workers::Workers;
use crate::platform::{self, Signal};
use crate::player::{App, Effect, Event, Start};
use crate::source::watch::Watch;
use crate::source::{Source, name_of, recovery};
use anyhow::{Context, Result};
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// The clock alone causes a frame no more often than this. A key is answered at once.
const FRAME: Duration = Duration::from_millis(16);
/// How long the frame waits for a search that it has begun, so that a quick one is never seen to run.
const GRACE: Duration = Duration::from_millis(5);
/// How often the open file and the terminal are looked at.
const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// How long a terminal gets to take the last bytes when the process has been told to end.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(400);
/// The exit status of a hang-up.
const TERMINAL_GONE: Signal = Signal::End(129);

enum Message {
    Event(Event),
    Signal(Signal),
    FrameWritten,
    WorkerPanicked(Box<dyn std::any::Any + Send>),
}

/// Runs the player until it ends, and returns the exit status.
pub fn play(start: Start, program_spec: Option<ProgramSpec>) -> Result<u8> {
    let (sender, messages) = mpsc::channel();
    let signals = sender.clone();
    platform::on_signal(move |signal| _ = signals.send(Message::Signal(signal)))?;
    // Left to itself, crossterm would obey NO_COLOR even against `--theme`.
    crossterm::style::force_color_output(!start.styles.theme.is_mono);
    let recovered: Vec<String> =
        recovery::take_unmentioned().iter().map(|path| name_of(path)).collect();
    let mut last_words = (!recovered.is_empty()).then(|| {
        format!("Unsaved edits from last time are in the recovery file {}", recovered.join(" and "))
    });
    let mut app = App::new(start, last_words.clone());

    let ending = panic::catch_unwind(AssertUnwindSafe(|| {
        terminal::take_over().context("cannot take over the terminal")?;
        Loop::new(&mut app, sender, program_spec).run(&messages)
    }));
    // The edits come first: the terminal may be stuck, and the process may not have long.
    let rescued =
        app.unsaved().map(|snapshot| recovery::keep(snapshot.whole()?.document.text())).transpose();
    terminal::hand_back(if matches!(ending, Ok(Ok(0))) { PATIENCE } else { SHUTDOWN_TIMEOUT });
    if let Some(path) = rescued.context("the unsaved edits could not be kept")? {
        last_words = Some(format!("Unsaved edits are in the recovery file {}", name_of(&path)));
    }
    for words in app.told().into_iter().chain(last_words.as_deref()) {
        writeln!(io::stderr(), "{words}").ok();
    }
    ending.unwrap_or_else(|panic| panic::resume_unwind(panic))
}

struct Loop<'a> {
    app: &'a mut App,
    screen: Screen,
    workers: Workers,
    trials: Option<Trials>,
    watch: Option<Watch>,
    /// The app's clock counts from here.
    started: Instant,
    last_poll: Instant,
    /// When the first thing happened that the screen does not show yet.
    changed_at: Option<Instant>,
    /// When the thing happened that began the latest search.
    asked_at: Option<Instant>,
    /// When the terminal was handed back for Ctrl+Z, until it is ours again.
    suspended_at: Option<Instant>,
}

/// Breaks with the exit status when the player is to end.
type Flow = Result<ControlFlow<u8>>;

impl<'a> Loop<'a> {
    fn new(app: &'a mut App, sender: Sender<Message>, program_spec: Option<ProgramSpec>) -> Self {
        let keys = sender.clone();
        let results = sender.clone();
        thread::spawn(move || read_input(&keys));
        let deliver = move |result: thread::Result<Event>| {
            _ = results.send(result.map_or_else(Message::WorkerPanicked, Message::Event))
        };
        let trials = program_spec.map(|program_spec| Trials::start(program_spec, deliver.clone()));
        let workers = Workers::start(deliver);
        let screen = Screen::new(move |is_alive| {
            _ = sender.send(if is_alive {
                Message::FrameWritten
            } else {
                Message::Signal(TERMINAL_GONE)
            })
        });
        let watch = app.source().path.as_deref().map(Watch::new);
        let now = Instant::now();
        Self {
            app,
            screen,
            workers,
            trials,
            watch,
            started: now,
            last_poll: now,
            changed_at: None,
            asked_at: None,
            suspended_at: None,
        }
    }

    fn run(&mut self, messages: &Receiver<Message>) -> Result<u8> {
        let mut last_tick = Duration::ZERO;
        _ = self.redraw_all()?;
        loop {
            let grace = self.grace();
            if grace.is_none() {
                self.show()?;
            }
            let due = self.next_tick(last_tick);
            let until_due = due.map(|due| due.saturating_sub(self.started.elapsed()));
            let patience = grace.or(until_due).unwrap_or(POLL_INTERVAL).min(POLL_INTERVAL);
            let first = messages.recv_timeout(patience).ok();
            let now = self.started.elapsed();
            // An event must find a running clock up to date.
            let has_event = matches!(first, Some(Message::Event(_)));
            let mut tick = None;
            if due.is_some_and(|due| now >= due || has_event) {
                last_tick = now;
                tick = Some(Message::Event(Event::Tick(now)));
            }
            // Everything that has arrived is handled before the next frame, so no backlog can
            // build. The poll comes last, so that it never sees a file as it was before a save.
            let mut arrived = tick.into_iter().chain(first).chain(messages.try_iter()).fuse();
            while let Some(message) = arrived.next().or_else(|| self.poll()) {
                if let Break(status) = self.handle(message)? {
                    return Ok(status);
                }
            }
        }
    }

    /// How much longer the next frame waits for a search, if it does.
    fn grace(&self) -> Option<Duration> {
        if self.app.analysis().is_some() {
            return None;
        }
        (self.asked_at? + GRACE).checked_duration_since(Instant::now())
    }

    /// When the app next needs to know the time, by its own clock.
    fn next_tick(&self, last_tick: Duration) -> Option<Duration> {
        if self.suspended_at.is_some() {
            return None;
        }
        let wait = self.app.next_change(last_tick)?;
        Some(last_tick.saturating_add(wait.max(FRAME)))
    }

    fn show(&mut self) -> Result<()> {
        if !self.screen.is_busy && self.suspended_at.is_none() && self.changed_at.take().is_some() {
            self.screen.show(self.app.draw())?;
        }
        Ok(())
    }

    fn handle(&mut self, message: Message) -> Flow {
        match message {
            Message::Event(event) => return self.deliver(event),
            Message::FrameWritten => self.screen.is_busy = false,
            Message::WorkerPanicked(panic) => panic::resume_unwind(panic),
            Message::Signal(Signal::End(status)) => return Ok(Break(status)),
            Message::Signal(Signal::Stop) => {
                self.step_aside();
                platform::stop();
            }
            // In the background, as after `kill %1`, touching the terminal would stop us again.
            Message::Signal(Signal::Resume) if !platform::is_in_foreground() => {}
            Message::Signal(Signal::Resume) => {
                // The run does not go on while nobody can see it.
                self.started +=
                    self.suspended_at.take().map_or(Duration::ZERO, |then| then.elapsed());
                terminal::take_over()?;
                return self.redraw_all();
            }
        }
        Ok(Continue(()))
    }

    fn step_aside(&mut self) {
        self.suspended_at.get_or_insert_with(Instant::now);
        terminal::hand_back(PATIENCE);
    }

    fn redraw_all(&mut self) -> Flow {
        let (columns, rows) = crossterm::terminal::size()?;
        self.deliver(Event::Resize(columns, rows))
    }

    /// Gives `event` to the app, and performs the effects.
    fn deliver(&mut self, event: Event) -> Flow {
        self.changed_at.get_or_insert_with(Instant::now);
        if matches!(event, Event::Resize(..)) {
            self.screen.forget();
        }
        let mut save = None;
        for effect in self.app.update(event) {
            match effect {
                Effect::Analyse(id, query) => {
                    self.asked_at = self.changed_at;
                    self.workers.analyse(id, query);
                }
                Effect::Solve(id, snapshot, cases) => self.workers.solve(id, snapshot, cases),
                Effect::Try(trial) => {
                    if let Some(trials) = &mut self.trials {
                        trials.run(trial);
                    }
                }
                Effect::Save(wanted) => save = Some(wanted),
                Effect::Quit => return Ok(Break(0)),
                Effect::Suspend => {
                    // The rest of the job stops at once, and the shell must find its terminal free.
                    self.step_aside();
                    platform::suspend()?;
                }
            }
        }
        let Some(save) = save else { return Ok(Continue(())) };
        // A large file takes a while, and the screen says so first.
        self.show()?;
        self.deliver(Event::Saved(save.perform()))
    }

    /// Looks for what sends no message: a changed file, a terminal that closed, or one that is ours
    /// again.
    fn poll(&mut self) -> Option<Message> {
        if self.last_poll.elapsed() < POLL_INTERVAL {
            return None;
        }
        self.last_poll = Instant::now();
        if !io::stdout().is_terminal() {
            return Some(Message::Signal(TERMINAL_GONE));
        } else if self.suspended_at.is_some() {
            return Some(Message::Signal(Signal::Resume));
        } else if self.trials.as_mut().is_some_and(Trials::has_changed) {
            return Some(Message::Event(Event::ProgramChanged));
        }
        let path = self.app.source().path.as_deref();
        if self.watch.as_ref().map(|watch| &*watch.path) != path {
            self.watch = path.map(Watch::new);
        }
        let watch = self.watch.as_mut()?;
        watch.has_changed().then(|| {
            Message::Event(Event::Reloaded(Source::from_file(
                &watch.path,
                self.app.source().document.options(),
            )))
        })
    }
}

fn read_input(sender: &Sender<Message>) {
    while let Ok(events) = input::read_burst() {
        for event in events {
            sender.send(Message::Event(event)).ok();
        }
    }
    sender.send(Message::Signal(TERMINAL_GONE)).ok();
}
