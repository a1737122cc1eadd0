//! The whole player. It owns every part of the state, and routes each event to the part that it is
//! for.

use super::action::{ANYWHERE, Action, ActionError, ActionResult, ON_TEXT, Towards};
use super::camera::Camera;
use super::deck::{CaseStart, Deck, Fit, StartOptions};
use super::dialogs::{Choice, Dialog, Page, Picker, Prompt, Purpose, Reply, Symbols};
use super::display::{Display, Geometry};
use super::event::{Effect, Event, Response};
use super::help;
use super::keys::{Key, look_up};
use super::modes::{ActiveMode, ChosenBy, Command, Pointer, Situation};
use super::pointer::{Gesture, Mouse};
use super::saving::{Intent, Next, Saving};
use super::screen::{self, Screen};
use super::screen_info::ScreenInfo;
use super::session::{OpenFile, Session};
use super::start::Start;
use super::waiting::Waiting;
use crate::generate::{self, Random, seeded};
use crate::judge::UVA;
use crate::maze::{Maze, Size};
use crate::platform::CAN_SUSPEND;
use crate::reader::ReadOptions;
use crate::scene::Analysis;
use crate::scene::view::{Outline, View};
use crate::source::snapshot::{Saved, Snapshot};
use crate::source::{Origin, Source};
use crate::text::count;
use crate::widgets::{Cuts, TextScreens, Timeline};
use anyhow::Result;
use crossterm::event::{KeyEvent, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use std::sync::Arc;
use std::time::Duration;

const NO_MAZE: &str = "This screen has no maze. PageDown goes on.";
const THE_END: &str = "This is the end of the deck. PageUp goes back, and q quits.";

pub struct App {
    session: Session,
    mode: ActiveMode,
    deck: Deck,
    display: Display,
    dialog: Option<Dialog>,
    saving: Saving,
    waiting: Waiting,
    mouse: Mouse,
    /// Shown in the footer until the next key.
    notice: Option<String>,
    /// How to open an input again as the user has said it is meant.
    told: Option<String>,
    /// `--at`, which also holds for the case that a program first fails.
    first_minute: Option<usize>,
    random: Random,
    effects: Vec<Effect>,
}

impl App {
    /// Send it an [`Event::Resize`] first. That returns its first query.
    pub fn new(start: Start, reminder: Option<String>) -> Self {
        let case_start = CaseStart::new(start.start_options, !start.paused);
        let file = OpenFile::new(Arc::clone(&start.source), start.first_slide());
        let mut session = Session::new(file, start.contestant);
        let mut app = Self {
            deck: Deck::new(case_start, start.speed, start.tour, &mut session),
            mode: ActiveMode::home(&mut session),
            session,
            display: Display::new(start.styles, start.start_options.numbers, reminder),
            dialog: start.unknown.map(|symbols| Dialog::Symbols(Box::new(symbols))),
            told: None,
            saving: Saving::default(),
            waiting: Waiting::default(),
            mouse: Mouse::default(),
            notice: None,
            first_minute: start.start_options.at,
            random: seeded(start.seed),
            effects: Vec::new(),
        };
        app.begin_case(case_start);
        if start.edit {
            app.mode.open_editor(&mut app.session);
        }
        app
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let result = self.handle(event);
        self.report(result);
        self.reload();
        self.mode.refresh_query(&mut self.session);
        self.resume_waiting();

        let geometry = self.geometry();
        self.display.camera.follow(geometry.focus, &geometry.mazes[0]);
        if let Some(Dialog::Picker(picker)) = &mut self.dialog {
            picker.note_marks(
                self.session.contestant.as_ref().and_then(|contestant| contestant.marks.clone()),
            );
            picker.request_answers(self.display.screen, &mut self.session.requests);
        }
        self.session.requests.take_unsent().chain(self.effects.drain(..)).collect()
    }

    /// What there is to show, for any layout.
    pub fn view(&self) -> View<'_> {
        let outline = self.outline();
        let mut view = View::new(outline, &self.display.picture(&self.session, outline));
        if let Ok(analysis) = self.session.analysis()
            && self.deck.outline().is_none()
        {
            self.mode.fill(&self.session, analysis, &mut view);
            if self.mode.chosen_by() == ChosenBy::Nobody {
                self.deck.introduce(&self.session, &mut view);
            }
        }
        view
    }

    pub fn draw(&self) -> Buffer {
        let situation = Situation {
            is_deck: self.session.is_presented(),
            is_text: self.deck.outline().is_some(),
            is_tour: self.deck.tour_stop().is_some(),
            lacks_numbers: self.display.lacks_room_for_numbers(&self.session, self.outline()),
            has_other_cases: self.deck.has_other_cases(&self.session.file),
        };
        let hints = match &self.dialog {
            Some(dialog) => dialog.hints(),
            None => self.mode.hints(&self.session, situation),
        };
        Screen { hints, notice: self.footer_notice(), ..self.screen() }.draw().0
    }

    /// What the screen has no room for.
    pub fn cuts(&self) -> Cuts {
        self.screen().draw().1
    }

    fn screen(&self) -> Screen<'_> {
        Screen {
            session: &self.session,
            display: &self.display,
            view: self.view(),
            tour_stop: self.deck.tour_stop(),
            dialog: self.dialog.as_ref(),
            hints: Vec::new(),
            notice: None,
            can_play: self.mode.has_key_for(Action::PlayOrPause),
        }
    }

    fn footer_notice(&self) -> Option<String> {
        if self.notice.is_some() || self.dialog.is_some() {
            self.notice.clone()
        } else if self.waiting.len() > 0 {
            Some(format!("Waiting for the search: {}.", count(self.waiting.len(), "key")))
        } else {
            self.deck.is_over(&self.session, || self.fit()).then(|| THE_END.to_owned())
        }
    }

    pub fn screen_info(&self) -> ScreenInfo {
        ScreenInfo::of(&self.session, &self.display, self.outline())
    }

    /// Such as `minute 2/7`, for this app's `view`.
    pub fn clock(&self, view: &View<'_>) -> String {
        self.session.clock(view.moment)
    }

    /// How soon after `now` a tick will change something, if ever.
    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        self.analysis()?;
        if self.session.is_at_end() {
            self.deck.next_call(now)
        } else if self.display.motion(&self.session).is_some() {
            Some(Duration::ZERO)
        } else {
            self.session.playback.next_step_in()
        }
    }

    pub fn source(&self) -> &Source {
        &self.session.file.source
    }

    /// The options that say what the user has said of a grid's symbols, if they were asked.
    pub fn told(&self) -> Option<&str> {
        self.told.as_deref()
    }

    /// The shown case, edits included.
    pub fn maze(&self) -> &Maze {
        self.session.maze()
    }

    /// `None` while a search runs.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.session.analysis().ok().map(|analysis| &**analysis)
    }

    /// The edits that have been neither saved nor given up, if there are any.
    pub fn unsaved(&self) -> Option<Snapshot> {
        self.session.file.has_unsaved().then(|| self.session.file.snapshot())
    }

    fn outline(&self) -> Outline<'_> {
        self.deck.outline().unwrap_or_else(|| self.mode.outline(&self.session))
    }

    /// How the words of the slide fit the window.
    fn fit(&self) -> Fit {
        let area = self.geometry().panes.mazes[0];
        let screens = TextScreens::new(self.display.styles, self.outline(), area).count();
        Fit { cuts: self.cuts(), screens }
    }

    fn geometry(&self) -> Geometry {
        self.display.geometry(&self.session, self.outline())
    }

    // Events

    fn handle(&mut self, event: Event) -> ActionResult {
        match event {
            Event::Key(key) => return self.press(key),
            Event::Mouse(mouse) => return self.point(mouse),
            Event::Paste(text) => return self.paste(text),
            Event::Act(action) => return self.act(action),
            Event::Resize(columns, rows) => self.display.screen = Rect::new(0, 0, columns, rows),
            Event::Tick(now) => return self.tick(now),
            Event::Response(id, response) => {
                if self.session.requests.is_current(id) {
                    self.receive(response);
                }
            }
            Event::ProgramChanged => {
                if let Some(contestant) = &mut self.session.contestant {
                    contestant.note_change_on_disk();
                }
            }
            Event::Saved(saved) => self.saved(saved),
            Event::Reloaded(source) => self.session.file.note_change_on_disk(source),
        }
        Ok(())
    }

    fn report(&mut self, result: ActionResult) {
        if let Err(ActionError::Because(why)) = result {
            self.notice = Some(why);
        }
    }

    fn receive(&mut self, response: Response) {
        match (response, &mut self.session.contestant, &mut self.dialog) {
            (Response::Analysis(analysis), ..) => {
                self.session.receive(analysis);
            }
            (Response::Solved(case, answer), _, Some(Dialog::Picker(picker))) => {
                picker.note_answer(case, answer);
            }
            (Response::Attempt(attempt), Some(contestant), _) => contestant.attempt = Some(attempt),
            (Response::Marks(marks), Some(contestant), _) => {
                if let Some(case) = contestant.receive_marks(marks) {
                    self.session.file.show_case(case);
                    self.begin_case(CaseStart::paused_at(self.first_minute));
                }
            }
            _ => {}
        }
    }

    fn tick(&mut self, now: Duration) -> ActionResult {
        self.session.analysis()?;
        self.session.playback.tick(now);
        if self.session.is_at_end() && self.deck.is_tour_due(now) {
            self.change_case(Towards::Forward, true)?;
        }
        Ok(())
    }

    fn reload(&mut self) {
        let file = &mut self.session.file;
        let before = (file.slide.case, file.start_options.clone());
        if file.reload() {
            // A teacher who changes how a slide opens wants to see that.
            if before == (file.slide.case, file.start_options.clone()) {
                self.mode.on_reload();
                self.deck.on_reload(&self.session);
            } else {
                self.begin_case(CaseStart::playing(false));
            }
            self.dialog.take_if(|dialog| matches!(dialog, Dialog::Picker(_) | Dialog::Question(_)));
            self.mouse.let_go();
            self.notice = Some("Reloaded: the file changed on disk.".into());
        }
    }

    /// The user is here, so nothing moves on by itself, and the last notice has been read.
    fn wake(&mut self) {
        self.notice = self.deck.hold_tour().map(String::from);
        if let Some(contestant) = &mut self.session.contestant {
            contestant.seeks_wrong_case = false;
        }
    }

    fn press(&mut self, event: KeyEvent) -> ActionResult {
        self.wake();
        self.mouse.let_go();
        let key = Key::from(event);
        if let Some(action) = look_up(ANYWHERE, key) {
            return self.act(action);
        }
        if let Some(dialog) = &mut self.dialog {
            let reply = dialog.press(event, &self.display)?;
            return reply.map_or(Ok(()), |reply| self.reply(reply));
        }
        let unknown = key.likely_slip().unwrap_or("That key does nothing here. ? lists the keys.");
        let command = match self.deck.outline() {
            Some(_) => Command::Common(look_up(ON_TEXT, key).ok_or(NO_MAZE)?),
            None => self.mode.command_for(key).ok_or(unknown)?,
        };
        // While a page turn waits, the place on screen is not the one to come back to.
        if self.waiting.len() == 0 {
            self.deck.keep_place(key, command, &mut self.session, &mut self.mode);
        }
        self.perform(command)
    }

    fn point(&mut self, mouse: MouseEvent) -> ActionResult {
        use MouseEventKind::{Down, ScrollDown, ScrollUp};
        let point = Position::new(mouse.column, mouse.row);
        if matches!(mouse.kind, Down(_) | ScrollUp | ScrollDown) {
            self.wake();
        }
        if let Some(dialog) = &mut self.dialog {
            let reply = dialog.point(mouse.kind, point, &self.display)?;
            return reply.map_or(Ok(()), |reply| self.reply(reply));
        }
        if self.deck.outline().is_some() {
            return Ok(());
        }
        let geometry = self.geometry();
        let camera = &mut self.display.camera;
        match self.mouse.gesture(mouse.kind, point, &geometry, camera) {
            Some(Gesture::Wheel(towards, Some(pane))) => {
                camera.zoom(towards, &pane, geometry.focus, Some(point))?;
            }
            Some(Gesture::Wheel(towards, None)) => self.act(Action::Zoom(towards))?,
            Some(Gesture::Scrub(column)) => self.scrub(geometry.panes.timeline, column)?,
            Some(Gesture::OnMaze(pointer)) => {
                let is_taken = self.mode.point(pointer, &mut self.session)?;
                if !is_taken && matches!(pointer, Pointer::Drag(_)) {
                    self.mouse.pan(point, &geometry, camera);
                }
            }
            None => {}
        }
        Ok(())
    }

    fn scrub(&mut self, area: Rect, column: u16) -> ActionResult {
        let timeline = screen::timeline(&self.session, self.session.analysis()?, &self.display);
        let mut minute = Timeline::minute_at(area, column, timeline.last);
        if timeline.hides_future {
            minute = minute.min(timeline.minute);
        }
        self.session.go_to_minute(minute as usize);
        Ok(())
    }

    fn paste(&mut self, text: String) -> ActionResult {
        self.wake();
        match &mut self.dialog {
            Some(Dialog::Prompt(prompt)) => prompt.paste(&text),
            Some(Dialog::Question(_)) => return Err("Answer the question first.".into()),
            _ => {
                self.open_paste(Origin::of_text("paste", text).map_err(|error| error.to_string())?)
            }
        }
        Ok(())
    }

    fn open_paste(&mut self, origin: Origin) {
        let options = ReadOptions::default();
        let error = match origin.clone().read(&options) {
            Ok(source) => return self.intend(Intent::Open(source)),
            Err(error) => error,
        };
        self.dialog = Some(match Symbols::of_error(origin, &error, &options) {
            Some(symbols) => Dialog::Symbols(Box::new(symbols)),
            None => Dialog::Page(Page::message("The paste was not opened", &error.to_string())),
        });
    }

    // Commands

    /// Carries `command` out, or puts it off if it needs the search.
    fn perform(&mut self, command: Command) -> ActionResult {
        let result = if self.waiting.holds_up(command) {
            Err(ActionError::Searching)
        } else {
            self.carry_out(command)
        };
        if let Err(ActionError::Searching) = result {
            self.waiting.add(command);
            return Ok(());
        }
        result
    }

    fn resume_waiting(&mut self) {
        while let Some(command) = self.waiting.first() {
            let result = self.carry_out(command);
            if let Err(ActionError::Searching) = result {
                return;
            }
            self.waiting.remove_first();
            self.report(result);
            self.mode.refresh_query(&mut self.session);
        }
    }

    fn carry_out(&mut self, command: Command) -> ActionResult {
        match command {
            Command::Common(Action::Page(towards)) if self.session.is_presented() => {
                self.click(towards)
            }
            Command::Common(action) => self.act(action),
            Command::Private(key) => self.mode.press(key, &mut self.session),
            Command::Enter(key) => {
                self.waiting.leave_mode();
                let first = self.mode.enter_by(key, &mut self.session);
                first.map_or(Ok(()), |action| self.perform(Command::Common(action)))
            }
        }
    }

    /// A clicker first goes through any words that take more than this screen.
    fn click(&mut self, towards: Towards) -> ActionResult {
        if self.deck.turn_text(towards, &self.session, self.fit()) {
            Ok(())
        } else if self.deck.outline().is_some() {
            self.page(towards)
        } else {
            self.act(Action::Page(towards))
        }
    }

    fn act(&mut self, action: Action) -> ActionResult {
        if let Some(result) =
            self.mode.intercept(action, &mut self.session, &mut self.display.camera)
        {
            return result;
        }
        let Geometry { mazes, focus, .. } = self.geometry();
        let session = &mut self.session;
        let camera = &mut self.display.camera;
        match action {
            Action::PlayOrPause => session.play_or_pause(),
            Action::Minute(towards) | Action::Step(towards) => session.step(towards, 1)?,
            Action::Tenth(towards) => {
                session.step(towards, session.playback.last.div_ceil(10) as usize)?
            }
            Action::End(towards) => session.go_to_minute(towards.pick(0, usize::MAX)),
            Action::GoToMinute(minute) => session.go_to_minute(minute),
            Action::Seek(position, fraction) => session.playback.seek(position, fraction),
            Action::RewindIfOver => {
                session.analysis()?;
                if session.is_at_end() {
                    session.go_to_minute(0);
                }
            }
            Action::Speed(towards) => session.change_speed(towards)?,
            Action::Page(towards) => self.page(towards)?,
            Action::Case(towards) => {
                self.change_case(towards, self.session.playback.wants_to_play)?
            }
            Action::Difference => {
                return Err("There is nothing to compare: v sets a mistake beside this.".into());
            }
            Action::Zoom(towards) => camera.zoom(towards, &mazes[0], focus, None)?,
            Action::Fit => *camera = Camera::default(),
            Action::Pan(direction) => camera.pan(direction, &mazes[0])?,
            Action::Cursor(direction) => {
                session.cursor = camera.moved(session.cursor, direction, &mazes[0])?;
            }
            Action::PlaceCursor(pos) => session.cursor = pos,
            Action::Numbers => {
                let shown = self.display.cycle_numbers(session, self.mode.outline(session));
                self.notice = Some(shown);
            }
            Action::Leave => {
                self.mode.leave(session)?;
                self.waiting.leave_mode();
            }
            Action::RandomMaze => self.open_random_maze()?,
            Action::Save => self.go_on(Saving::save(&self.session.file, None)),
            Action::Suspend if CAN_SUSPEND => self.effects.push(Effect::Suspend),
            Action::Suspend => return Err("This system cannot suspend a program.".into()),
            Action::Quit => self.intend(Intent::Quit),
            Action::AskMinute => self.prompt(Purpose::Minute),
            Action::AskCell => self.prompt(Purpose::Cell(self.maze().size())),
            Action::SaveAs => self.prompt(Purpose::FileName),
            Action::Help => {
                let mut groups = help::key_groups();
                groups.sort_by_key(|(title, _)| *title != self.mode.title());
                self.dialog = Some(Dialog::Page(Page::help(groups)));
            }
            Action::ListMazes => {
                let file = &session.file;
                let picker = Picker::mazes(
                    file.snapshot(),
                    file.slide_number(),
                    session.hides_future() || session.is_presented(),
                );
                self.dialog = Some(Dialog::Picker(picker));
            }
            Action::AskSymbols => {
                let symbols = Symbols::of_case(&session.file.source, session.file.case())?;
                self.dialog = Some(Dialog::Symbols(Box::new(symbols)));
            }
            Action::PickAlgorithm => {
                let picker = Picker::algorithms(Choice::Algorithm, session.algorithm);
                self.dialog = Some(Dialog::Picker(picker));
            }
            Action::PickRival => {
                let rival = self.mode.extras(session).rival.unwrap_or(session.algorithm);
                self.dialog = Some(Dialog::Picker(Picker::algorithms(Choice::Rival, rival)));
            }
        }
        Ok(())
    }

    fn prompt(&mut self, purpose: Purpose) {
        self.dialog = Some(Dialog::Prompt(Prompt::new(purpose)));
    }

    fn reply(&mut self, reply: Reply) -> ActionResult {
        self.dialog = None;
        match reply {
            Reply::Closed => self.saving.cancel(),
            Reply::Refused(why) => return Err(why.into()),
            Reply::Act(action) => return self.perform(Command::Common(action)),
            Reply::Slide(slide) => {
                self.waiting.clear();
                self.session.file.show_slide(slide);
                self.begin_case(CaseStart::playing(true));
            }
            Reply::BuiltIn(built_in) => self.intend(Intent::Open(built_in.open())),
            Reply::Told(source) => {
                self.told = Some(format!("Read with {}", source.document.options()));
                self.intend(Intent::Open(*source));
                self.display.reminder.clone_from(&self.told);
            }
            Reply::Algorithm(choice, picked) => {
                let (algorithm, versus) = match choice {
                    Choice::Algorithm => (Some(picked), None),
                    Choice::Rival => (Some(self.session.algorithm), Some(picked)),
                };
                let options = StartOptions { algorithm, versus, ..StartOptions::default() };
                self.waiting.clear();
                self.mode.open_as(options, ChosenBy::User, &mut self.session);
                self.session.go_to_minute(0);
            }
            Reply::SaveTo(path) => self.go_on(Saving::save(&self.session.file, path)),
            Reply::Consent(save) => self.go_on(Next::Save(save)),
            Reply::Discard => {
                let next = self.saving.discard(&mut self.session.file);
                self.go_on(next);
            }
        }
        Ok(())
    }

    // Cases and files

    fn begin_case(&mut self, case_start: CaseStart) {
        let caption = self.deck.begin(case_start, &mut self.session, &mut self.mode);
        self.display.begin_case(caption.numbers);
    }

    fn page(&mut self, towards: Towards) -> ActionResult {
        if let Some(case_start) = self.deck.page(towards, &mut self.session)? {
            self.begin_case(case_start);
        }
        Ok(())
    }

    fn change_case(&mut self, towards: Towards, plays: bool) -> ActionResult {
        self.deck.change_case(towards, &mut self.session.file)?;
        self.waiting.clear();
        self.begin_case(CaseStart::playing(plays));
        Ok(())
    }

    fn open_random_maze(&mut self) -> ActionResult {
        let (name, text) = match self.mode.practice_maze(&self.session, &mut self.random) {
            Some(maze) => {
                let flood = if self.maze().is_flood() { "--flood\n" } else { "" };
                let has_numbers =
                    self.session.file.start_options.as_ref().is_ok_and(|options| options.numbers);
                let numbers = if has_numbers { "--numbers\n" } else { "" };
                ("practice", format!("{flood}{numbers}{}", UVA.input(&[maze])))
            }
            None => {
                let room = self.display.geometry(&self.session, Outline::PLAIN).panes.mazes[0];
                // A cell is two columns wide, and the arrows need a margin.
                let odd = |cells: u16| usize::from(cells).saturating_sub(3).max(5) | 1;
                let size = Size::new(odd(room.height), odd(room.width / 2));
                let maze = generate::MazeKind::named("close").make(size, None, &mut self.random);
                ("random", format!("A close race. Will he make it?\n\n{}", UVA.input(&[maze])))
            }
        };
        let source = Source::from_text(name, text).map_err(|error| error.to_string())?;
        self.intend(Intent::Open(source));
        Ok(())
    }

    /// Does something that ends the current input, after asking about any unsaved edits.
    fn intend(&mut self, intent: Intent) {
        let next = self.saving.intend(intent, &self.session.file);
        self.go_on(next);
    }

    fn saved(&mut self, saved: Result<Saved>) {
        self.notice = None;
        if let Ok(Saved::As(source)) = &saved {
            self.notice = Some(format!("Saved {}.", source.name));
            self.deck.end_tour();
            self.display.reminder = None;
        }
        let next = self.saving.saved(saved, &mut self.session.file);
        self.go_on(next);
    }

    fn go_on(&mut self, next: Next) {
        self.dialog = None;
        self.mouse.let_go();
        match next {
            Next::Ask(dialog) => self.dialog = Some(dialog),
            Next::Save(save) => {
                self.effects.push(Effect::Save(save));
                self.notice = Some("Saving...".to_owned());
            }
            Next::CarryOut(Some(Intent::Quit)) => self.effects.push(Effect::Quit),
            Next::CarryOut(Some(Intent::Open(source))) => {
                self.session.file = OpenFile::new(source, 0);
                self.deck.end_tour();
                self.display.reminder = None;
                self.waiting.clear();
                self.begin_case(CaseStart::playing(true));
            }
            Next::CarryOut(None) => {}
        }
    }
}
