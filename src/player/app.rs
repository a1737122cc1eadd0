//! The whole player: it routes each event to the dialog or the workspace, and sees that no edit is
//! lost.

use super::action::{ANYWHERE, Action, ActionError, ActionResult, Way};
use super::camera::Camera;
use super::dialogs::{Choice, Dialog, Page, Picker, Prompt, Purpose, Question, Reply};
use super::event::{Effect, Event};
use super::keys::{Key, look_up};
use super::modes::{self, Change, Entry};
use super::pointer::{self, Drag};
use super::screen_info::ScreenInfo;
use super::session::{Contestant, OpenFile, Session, StartOptions, Tour};
use super::start::Start;
use super::workspace::{Meaning, Workspace};
use super::{help, screen};
use crate::generate::{self, Random, seeded};
use crate::judge::UVA;
use crate::maze::{Maze, Size};
use crate::platform::CAN_SUSPEND;
use crate::scene::Analysis;
use crate::source::snapshot::{Save, Saved, Snapshot};
use crate::source::{Decoding, Source};
use crate::text::count;
use anyhow::Result;
use crossterm::event::{KeyEvent, KeyEventKind, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub struct App {
    workspace: Workspace,
    dialog: Option<Dialog>,
    /// What waits for the edits to be saved or given up.
    intent: Option<Intent>,
    /// The first of these needs the result of the search. The others keep their order behind it.
    waiting: VecDeque<Input>,
    drag: Option<Drag>,
    /// Shown in the footer until the next key.
    notice: Option<String>,
    /// `--at`, which also holds for the case that a program first fails.
    first_minute: Option<usize>,
    random: Random,
    effects: Vec<Effect>,
}

/// Something that would lose unsaved edits.
enum Intent {
    Quit,
    Open(Source),
}

enum Input {
    Key(KeyEvent),
    Mouse(MouseEvent),
    Paste(String),
}

impl App {
    /// Send it an [`Event::Resize`] first. That returns its first query.
    pub fn new(start: Start, reminder: Option<String>) -> Self {
        let tour = start
            .tour
            .then(|| Tour::new(!start.paused && start.start_options == StartOptions::default()));
        let session = Session::new(OpenFile::new(start.source, start.case), tour, start.contestant);
        let mut workspace = Workspace::new(session, start.start_options, start.speed, start.look);
        workspace.reminder = reminder;
        workspace.start_case(start.start_options, !start.paused);
        if start.edit {
            workspace.enter(modes::EDITOR);
        }
        Self {
            workspace,
            dialog: None,
            intent: None,
            waiting: VecDeque::new(),
            drag: None,
            notice: None,
            first_minute: start.start_options.at,
            random: seeded(start.seed),
            effects: Vec::new(),
        }
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        match event {
            // Windows reports releases too.
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            Event::Key(key) => self.queue_key(key),
            Event::Mouse(mouse) => self.waiting.push_back(Input::Mouse(mouse)),
            Event::Paste(text) => self.waiting.push_back(Input::Paste(text)),
            Event::Resize(columns, rows) => self.workspace.screen = Rect::new(0, 0, columns, rows),
            Event::Tick(now) => self.tick(now),
            Event::Seek(position, fraction) => {
                self.workspace.session.playback.seek(position, fraction)
            }
            Event::Analysed(analysis) => self.workspace.receive(analysis),
            Event::Solved(snapshot, case, answer) => {
                if let Some(Dialog::Picker(picker)) = &mut self.dialog {
                    picker.note_answer(&snapshot, case, answer);
                }
            }
            Event::Tried(trial, attempt) => {
                _ = self.contestant().map(|own| own.receive(&trial, attempt))
            }
            Event::Marked(trial, marks) => {
                if let Some(case) =
                    self.contestant().and_then(|own| own.receive_marks(&trial, marks))
                {
                    self.workspace.session.file.show(case);
                    self.workspace.start_case(
                        StartOptions { at: self.first_minute, ..StartOptions::default() },
                        false,
                    );
                }
            }
            Event::ProgramChanged => _ = self.contestant().map(Contestant::note_change_on_disk),
            Event::Saved(saved) => self.saved(saved),
            Event::Reloaded(source) => self.workspace.session.file.note_change_on_disk(source),
        }
        self.handle_waiting();
        let workspace = &mut self.workspace;
        workspace.camera.follow(workspace.focus(), &workspace.main_pane());
        self.effects.extend(workspace.take_query().map(Effect::Analyse));
        self.effects.extend(workspace.take_trial().map(|trial| Effect::Try(Arc::new(trial))));
        if let Some(Dialog::Picker(picker)) = &mut self.dialog {
            picker.note_marks(workspace.session.contestant.as_ref().and_then(Contestant::marks));
            self.effects.extend(picker.wants(workspace.screen));
        }
        std::mem::take(&mut self.effects)
    }

    pub fn draw(&self) -> Buffer {
        let waiting = self.waiting.iter().filter(|input| matches!(input, Input::Key(_))).count();
        let waiting =
            (waiting > 0).then(|| format!("Waiting for the search: {}.", count(waiting, "key")));
        screen::draw(
            &self.workspace,
            self.dialog.as_ref(),
            waiting.as_deref().or(self.notice.as_deref()),
        )
    }

    pub fn screen_info(&self) -> ScreenInfo {
        ScreenInfo::of(&self.workspace)
    }

    /// How soon after `now` a tick will change something, if ever.
    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        let session = &self.workspace.session;
        self.analysis()?;
        match self.workspace.motion() {
            _ if session.is_at_end() => session.tour?.next_call(now),
            Some(_) => Some(Duration::ZERO),
            None => session.playback.next_step_in(),
        }
    }

    pub fn source(&self) -> &Source {
        &self.workspace.session.file.source
    }

    /// The shown case, edits included.
    pub fn maze(&self) -> &Maze {
        self.workspace.session.maze()
    }

    /// `None` while a search runs.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.workspace.session.analysis().ok().map(|analysis| &**analysis)
    }

    /// The edits that have been neither saved nor given up, if there are any.
    pub fn unsaved(&self) -> Option<Snapshot> {
        Some(self.workspace.session.file.snapshot()).filter(|snapshot| !snapshot.edits.is_empty())
    }

    fn contestant(&mut self) -> Option<&mut Contestant> {
        self.workspace.session.contestant.as_mut()
    }

    fn tick(&mut self, now: Duration) {
        let session = &mut self.workspace.session;
        if session.analysis().is_ok() {
            session.playback.tick(now);
            if session.is_at_end() && session.tour.as_mut().is_some_and(|tour| tour.is_due(now)) {
                self.workspace.change_case(Way::Forward, None, true).ok();
            }
        }
    }

    // Input

    /// Input keeps its order, with two exceptions: Ctrl+C and Ctrl+Z always go first, and a key
    /// that leaves the case replaces those that would only have moved through it.
    fn queue_key(&mut self, key: KeyEvent) {
        use Action::{Case, End, Minute, Page, Quit, Speed, Step, Tenth};
        if look_up(ANYWHERE, key.into()).is_some() {
            return self.waiting.push_front(Input::Key(key));
        }
        let action = |key: KeyEvent| self.workspace.action_for(key.into());
        let leaves = match action(key) {
            Some(Case(way)) => self.workspace.has_case(way),
            other => other == Some(Quit),
        };
        let only_moves = |input: &Input| match input {
            Input::Key(waiting) => match action(*waiting) {
                Some(Minute(_) | Step(_) | Tenth(_) | End(_)) => true,
                Some(Page(_) | Speed(_)) => action(key) == Some(Quit),
                _ => false,
            },
            _ => false,
        };
        if leaves && self.waiting.iter().all(only_moves) {
            self.waiting.clear();
        }
        self.waiting.push_back(Input::Key(key));
    }

    /// Handles input until some needs the search, or the world has to save or quit first.
    fn handle_waiting(&mut self) {
        loop {
            if self.workspace.session.file.reload() {
                self.workspace.mode.on_maze_changed(Change::Reload);
                self.dialog
                    .take_if(|dialog| matches!(dialog, Dialog::Picker(_) | Dialog::Question(_)));
                (self.drag, self.notice) =
                    (None, Some("Reloaded: the file changed on disk.".into()));
            }
            self.workspace.refresh_query();
            let must_stop =
                self.effects.iter().any(|effect| matches!(effect, Effect::Save(_) | Effect::Quit));
            let Some(input) = self.waiting.pop_front_if(|_| !must_stop) else { return };
            let acted = match &input {
                Input::Key(key) => self.press(*key),
                Input::Mouse(mouse) => self.point(*mouse),
                Input::Paste(text) => self.paste(text),
            };
            match acted {
                Ok(()) => {}
                Err(ActionError::Because(why)) => self.notice = Some(why),
                Err(ActionError::Searching) => return self.waiting.push_front(input),
            }
        }
    }

    /// The user is here, so the tour waits and the last notice has been read.
    fn wake(&mut self) {
        self.notice = None;
        if let Some(contestant) = self.contestant() {
            contestant.seeks_wrong_case = false;
        }
        if let Some(tour) = &mut self.workspace.session.tour {
            tour.is_automatic = false;
        }
    }

    fn press(&mut self, key: KeyEvent) -> ActionResult {
        self.wake();
        self.drag = None;
        let slip = Key::from(key).likely_slip();
        if let Some(action) = look_up(ANYWHERE, key.into()) {
            return self.act(action);
        } else if let Some(dialog) = &mut self.dialog {
            self.notice = slip.filter(|_| !matches!(dialog, Dialog::Prompt(_))).map(String::from);
            let Some(reply) = dialog.press(key, self.workspace.screen) else { return Ok(()) };
            self.notice = None;
            return self.reply(reply);
        }
        let meaning = self.workspace.meaning(key.into());
        let meaning =
            meaning.ok_or(slip.unwrap_or("That key does nothing here. ? lists the keys."))?;
        self.workspace.update_bookmark(key.into())?;
        let acted = self.carry_out(meaning, key.into());
        // A key that must wait for a search comes here again, and counts then.
        if !matches!(acted, Err(ActionError::Searching)) {
            self.workspace.expire_bookmark(key.into());
        }
        acted
    }

    fn carry_out(&mut self, meaning: Meaning, key: Key) -> ActionResult {
        let workspace = &mut self.workspace;
        match meaning {
            Meaning::Own => return workspace.mode.press(key, &mut workspace.session),
            Meaning::Common(action) => return self.act(action),
            Meaning::Enter(kind, Entry::With(action)) => {
                workspace.enter(kind);
                return self.act(action);
            }
            Meaning::Enter(kind, _) if kind == workspace.mode.kind() => {
                workspace.enter(modes::DEFAULT)
            }
            Meaning::Enter(_, Entry::ToggleOnceSearched)
                if workspace.session.analysis().is_err() =>
            {
                return Err(ActionError::Searching);
            }
            Meaning::Enter(kind, _) => workspace.enter(kind),
        }
        Ok(())
    }

    fn point(&mut self, mouse: MouseEvent) -> ActionResult {
        let point = Position::new(mouse.column, mouse.row);
        if matches!(
            mouse.kind,
            MouseEventKind::Down(_) | MouseEventKind::ScrollUp | MouseEventKind::ScrollDown
        ) {
            self.wake();
        }
        match &mut self.dialog {
            Some(dialog) => dialog
                .point(mouse.kind, point, self.workspace.screen)
                .map_or(Ok(()), |reply| self.reply(reply)),
            None => pointer::point(&mut self.workspace, &mut self.drag, mouse.kind, point),
        }
    }

    fn paste(&mut self, text: &str) -> ActionResult {
        self.wake();
        match &mut self.dialog {
            Some(Dialog::Prompt(prompt)) => prompt.paste(text),
            Some(Dialog::Question(_)) => return Err("Answer the question first.".into()),
            _ => match Source::from_text("paste", text.to_owned()) {
                Ok(source) => self.intend(Intent::Open(source)),
                Err(error) => {
                    self.dialog = Some(Dialog::Page(Page::message(
                        "The paste was not opened",
                        &format!("{error:#}"),
                    )))
                }
            },
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> ActionResult {
        let workspace = &mut self.workspace;
        if let Some(acted) =
            workspace.mode.intercept(action, &mut workspace.session, &mut workspace.camera)
        {
            return acted;
        }
        let (pane, focus, session) =
            (workspace.main_pane(), workspace.focus(), &mut workspace.session);
        match action {
            Action::PlayOrPause => session.play_or_pause(),
            Action::Minute(way) | Action::Step(way) => session.step(way, 1)?,
            Action::Tenth(way) => {
                session.step(way, (session.playback.last as usize).div_ceil(10))?
            }
            Action::End(way) => session.go_to_minute(way.moved(0, usize::MAX)),
            Action::Speed(way) => session.change_speed(way)?,
            Action::Page(way) => workspace.page(way)?,
            Action::Case(way) => {
                workspace.change_case(way, None, workspace.session.playback.wants_to_play)?
            }
            Action::Difference if session.contestant.is_some() => {
                // The home mode is the one that shows a program, and it takes this action.
                workspace.enter(super::modes::DEFAULT);
                return self.act(action);
            }
            Action::Difference => {
                return Err("There is nothing to compare: v sets a mistake beside this.".into());
            }
            Action::Zoom(way) => workspace.camera.zoom(way, &pane, focus, None)?,
            Action::Fit => workspace.camera = Camera::default(),
            Action::Pan(direction) => workspace.camera.pan(direction, &pane)?,
            Action::Cursor(direction) => workspace.move_cursor(direction)?,
            Action::Numbers => self.notice = Some(workspace.cycle_numbers().to_owned()),
            Action::Leave => workspace.leave()?,
            Action::RandomMaze => self.open_random_maze()?,
            Action::Save => self.save(None),
            Action::Suspend if CAN_SUSPEND => self.effects.push(Effect::Suspend),
            Action::Suspend => return Err("This system cannot suspend a program.".into()),
            Action::Quit => self.intend(Intent::Quit),
            Action::GoTo
            | Action::SaveAs
            | Action::Help
            | Action::ListMazes
            | Action::PickAlgorithm
            | Action::PickRival => self.dialog = Some(dialog_for(action, workspace)),
        }
        Ok(())
    }

    fn reply(&mut self, reply: Reply) -> ActionResult {
        let workspace = &mut self.workspace;
        self.dialog = None;
        match reply {
            Reply::Closed => self.intent = None,
            Reply::Refused(why) => return Err(why.into()),
            Reply::Quit => self.intend(Intent::Quit),
            Reply::Minute(minute) => workspace.session.go_to_minute(minute),
            Reply::Cell(pos) => workspace.session.cursor = pos,
            Reply::Case(case) => {
                workspace.session.file.show(case);
                workspace.start_case(StartOptions::default(), true);
            }
            Reply::BuiltIn(built_in) => self.intend(Intent::Open(built_in.open())),
            Reply::Algorithm(choice, algorithm) => {
                let (algorithm, versus) = match choice {
                    Choice::Algorithm => (Some(algorithm), None),
                    Choice::Rival => (Some(workspace.session.algorithm), Some(algorithm)),
                };
                workspace.open_as(StartOptions { algorithm, versus, ..StartOptions::default() });
                workspace.session.go_to_minute(0);
            }
            Reply::SaveTo(path) => self.save(path),
            Reply::AskName => self.dialog = Some(Dialog::Prompt(Prompt::new(Purpose::FileName))),
            Reply::Consent(save) => self.effects.push(Effect::Save(save)),
            Reply::Discard => {
                workspace.session.file.discard_edits();
                self.carry_out_intent();
            }
        }
        Ok(())
    }

    // Files

    fn open_random_maze(&mut self) -> ActionResult {
        let room = (modes::DEFAULT.open)(&mut self.workspace.session)
            .panes(self.workspace.room(), &self.workspace.session)
            .mazes[0];
        let odd = |cells: u16| usize::from(cells).saturating_sub(1).max(5) | 1;
        let size =
            Size::new(odd(room.height.saturating_sub(2)), odd((room.width / 2).saturating_sub(2)));
        let maze = generate::Kind::named("close").make(size, None, &mut self.random);
        let text = format!("A close race. Will he make it?\n\n{}", UVA.input(&[maze]));
        self.intend(Intent::Open(
            Source::from_text("random", text).map_err(|error| error.to_string())?,
        ));
        Ok(())
    }

    /// Does something that ends the current input, after asking about any unsaved edits.
    fn intend(&mut self, intent: Intent) {
        // A second Ctrl+C insists, and the edits go to a recovery file.
        let insists = matches!((&intent, &self.intent), (Intent::Quit, Some(Intent::Quit)));
        self.intent = Some(intent);
        if self.workspace.session.file.has_unsaved() && !insists {
            self.dialog = Some(Dialog::Question(Question::save_first(&self.source().name)));
        } else {
            self.carry_out_intent();
        }
    }

    fn carry_out_intent(&mut self) {
        (self.dialog, self.drag) = (None, None);
        match self.intent.take() {
            Some(Intent::Quit) => self.effects.push(Effect::Quit),
            Some(Intent::Open(source)) => self.workspace.open(source),
            None => {}
        }
    }

    /// With no `new_path`, it saves to the input's own file, or asks for a name if it cannot.
    fn save(&mut self, new_path: Option<PathBuf>) {
        if new_path.is_none()
            && (self.source().path.is_none() || self.source().decoding != Decoding::Verbatim)
        {
            self.dialog = Some(Dialog::Prompt(Prompt::new(Purpose::FileName)));
            return;
        }
        let snapshot = self.workspace.session.file.snapshot();
        self.effects.push(Effect::Save(Save { snapshot, new_path, consents: Vec::new() }));
        self.notice = Some("Saving...".to_owned());
    }

    fn saved(&mut self, saved: Result<Saved>) {
        self.notice = None;
        match saved {
            Ok(Saved::As(source)) => {
                self.notice = Some(format!("Saved {}.", source.name));
                self.workspace.session.file.saved_as(source);
                (self.workspace.session.tour, self.workspace.reminder) = (None, None);
                self.carry_out_intent();
            }
            Ok(Saved::NotWithoutConsent(save, concern)) => {
                self.dialog = Some(Dialog::Question(Question::consent(save, concern)))
            }
            Ok(Saved::NeedsNewName) => {
                self.dialog = Some(Dialog::Question(Question::new_name(&self.source().name)))
            }
            Err(error) => {
                let text = format!(
                    "{error:#}\n\nYour edits are kept. In the editor, Ctrl+W saves under another name."
                );
                (self.intent, self.dialog) =
                    (None, Some(Dialog::Page(Page::message("Not saved", &text))));
            }
        }
    }
}

fn dialog_for(action: Action, workspace: &Workspace) -> Dialog {
    let (session, kind) = (&workspace.session, workspace.mode.kind());
    match action {
        Action::GoTo if kind.has_cursor => {
            Dialog::Prompt(Prompt::new(Purpose::Cell(session.maze().size())))
        }
        Action::GoTo => Dialog::Prompt(Prompt::new(Purpose::Minute)),
        Action::SaveAs => Dialog::Prompt(Prompt::new(Purpose::FileName)),
        Action::ListMazes => Dialog::Picker(Picker::mazes(
            session.file.snapshot(),
            session.file.case(),
            workspace.hides_future(),
        )),
        Action::PickAlgorithm => {
            Dialog::Picker(Picker::algorithms(Choice::Algorithm, session.algorithm))
        }
        Action::PickRival => Dialog::Picker(Picker::algorithms(
            Choice::Rival,
            workspace.mode.extras(session).rival.unwrap_or(session.algorithm),
        )),
        _ => {
            let mut groups = help::key_groups();
            groups.sort_by_key(|(title, _)| *title != kind.title);
            Dialog::Page(Page::help(groups))
        }
    }
}
